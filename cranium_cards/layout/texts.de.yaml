sheet: "{pile} · Bogen {number} von {total}"
ruler: "{length} mm"
supplies: "Ihr braucht: {supplies}."
supply_timer: einen Timer
supply_paper: Papier und Stifte
supply_clay: Knete
box_cut: schneiden
box_fold: falten
box_glue: kleben
box_how: In Originalgröße auf Karton drucken. Ausschneiden, die gestrichelten Linien rillen und nach hinten falten. Die lange Lasche innen an die Gegenseite kleben, dann den Boden auf seine drei Laschen. Die zwei oberen Klappen einschlagen und den Deckel einstecken.
box_halves: Diese Schachtel hat zwei Teile. Klebe jede lange Lasche innen an die Seite des anderen Teils.
box_cards: "{pile} {numbers}"
box_cover: Deckkarte
box_blanks: "Blankokarten: {count}"
box_number: Schachtel {number} von {total}
box_set: Satz {number}
