kind: activity
language: de
cards:
  - {"color": "red", "prompt": "An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Schif", "answer": "sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller, überprüfte"}
  - {"color": "red", "activity": "Pick One", "prompt": "sämtliche Schiffslaternen, Ankerk", "choices": ["Anker", "Fass", "Laterne", "Kompass"], "answer": "Fass"}
  - {"color": "blue", "activity": "Sketch", "prompt": "An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Schif", "answer": "Donaudampfschifffahrtsgesellschaftskapitänsmützenhaltergesellschaftskapitänsmützenha"}
  - {"color": "blue", "activity": "Shape It", "prompt": "Donaudampfschifffahrtsgesellschaftskapitänsmützenhaltergesellschaftskapitänsmützenhaltergesells", "answer": "An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Sc", "all_play": false}
  - {"color": "yellow", "activity": "Unscramble", "prompt": "An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtlic: LAMPE", "answer": "Palme"}
  - {"color": "yellow", "activity": "Mind the Gaps", "prompt": "sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller: L _ U C H T T _ R M", "answer": "Leuchtturm"}
  - {"color": "green", "activity": "Act It", "prompt": "sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller, überprüfte die Fe", "answer": "An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Sc"}
  - {"color": "green", "activity": "Who Am I", "prompt": "Donaudampfschifffahrtsgesellschaftskapitänsmützenhaltergesel An einem verregneten Dienstagna", "answer": "Donaudampfschifffahrtsgesellschaftskapitänsmü sämtliche Schiffslaternen, Ankerketten u"}
