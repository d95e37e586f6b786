start-again = Von vorn
next-lesson = Nächste Lektion
lesson-finished = Gut gemacht. Das war die ganze Lektion.

corner-title = Die Ecke halten
corner-summary = Wohin deine größte Kachel gehört
corner-1 = In einer Ecke stört deine größte Kachel am wenigsten. **Bring die 128 in die Ecke unten links.**
corner-2 = Die untere Reihe hat eine Lücke: Nach rechts würde die 128 herausrutschen. **Fülle die Lücke.**
corner-3 = Links und unten geht nichts. Doch eine volle Reihe rutscht nicht seitwärts. **Finde den Zug, bei dem die 128 liegen bleibt.**
corner-4 = Die Reihe hat gehalten, und zwei Paare liegen bereit. **Verbinde sie in die untere Reihe.**
corner-rule = **Spiele auf deine Ecke zu.** Zieh nur von ihr weg, wenn ihre Reihe voll ist, und nach oben nur im Notfall.

chain-title = Die Kette bauen
chain-summary = Mit Ordnung verbindest du leichter
chain-1 = Deine Kacheln fallen von 512 auf 32 und laufen eine Reihe höher zurück. Das ist eine Kette. **Verbinde die Achten mit ihr.**
chain-2 = Ein Paar landet auf der Seite, zu der du schiebst. **Verbinde die 16er so, dass die neue 32 über der alten liegt.**
chain-3 = Jede neue Kachel liegt neben einer gleichen. **Verbinde die 32er.**
chain-4 = Verbinde in der unteren Reihe immer zur Ecke hin. **Verbinde die 64er.**
chain-rule = **Verbinde jedes Paar zur nächstgrößeren Kachel hin.** Dann löst ein kleines Paar alle anderen aus.

recover-title = Die Ecke zurückholen
recover-summary = Wenn eine kleine Kachel sie besetzt
recover-1 = Eine 2 besetzt die Ecke. Nach oben käme sie heraus, aber nur volle Spalten bleiben stehen. **Fülle die Spalte über der 64.**
recover-2 = Drei Spalten sind voll, nur die linke kann nach oben. **Hol die 2 aus der Ecke.**
recover-3 = Die Ecke ist frei. **Bring die 256 zurück, bevor dort eine neue Kachel landet.**
recover-4 = Jetzt hat die untere Reihe eine Lücke. **Fülle sie, damit die Ecke wieder sicher ist.**
recover-rule = **Fülle die Spalten über den großen Kacheln, hol die kleine heraus und schieb zurück.** Das klappt nicht immer sofort.
