kind: action
language: de
cards:
  - {"text": "sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller, überprüfte die Feuerversicherungsunterlagen und fragte sich, welcher Besucher das außergewöhnlich schwere Fernrohr zum Hauptbahnhof getragen hatte. An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller, überprüfte die Feuerversicherungsunterlagen und fragte sich, welcher Besucher das außergewöhnlich schwere Fernrohr zum Hauptbahnhof getragen hatte. An einem verregneten Dienstagnachmittag zählte die Museumswärterin sämtliche Schiffslaternen, Ankerketten und Heringsfässer im Gewölbekeller, überprüfte die Feuerversicherungsunterla", "no_speaking": true}
