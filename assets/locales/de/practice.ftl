learn = Lernen
start-lesson = Lektion starten
review-this-game-detail = Sieh, was dich am meisten gekostet hat.
your-mistakes = Deine Fehler üben
no-mistakes-due = Beginne bei der Auswertung einer Partie. Was du verpasst, kommt hier wieder.
mistakes-due = { $count } zu üben
practise-due = Üben: { $count } fällig
live-coach = Live-Coach
live-coach-detail = Markiert einen teuren Zug sofort. Nimmst du ihn zurück, gilt das als Tipp, und die Partie zählt für keine Rekorde mehr.
marked-taken-back = Versuch einen anderen Zug
marked-moves-ago = { $grade ->
    [inaccuracy] Eine Ungenauigkeit
    [blunder] Ein Patzer
   *[mistake] Ein Fehler
} vor { moves-dative }

practice = Übung
find-better-move = Finde einen besseren Zug.
from-todays-game = Zug { $move } von heute. Du zogst nach { played-way }.
from-earlier-game = Zug { $move } vom { $date }. Du zogst nach { played-way }.
answer-by-keys = Zieh mit den Pfeiltasten oder wische.
answer-by-touch = Wische, um zu ziehen.
answer-by-gamepad = Zieh mit Steuerkreuz oder Stick.
answer-right = Gut gemacht.
answer-right-at-last = Genau. Die Stellung kommt wieder.
answer-wrong = Nicht so. Versuch es nach { best-way }.
show-answer = Lösung zeigen
play-on = Weiterspielen
next = Weiter
done = Fertig
practice-result = Du hast { $found } von { $count } auf Anhieb gefunden.
practice-all-found = Achte in deiner nächsten Partie auf solche Stellungen.
practice-comes-back = { $count ->
    [one] Die verpasste Stellung kommt morgen wieder.
   *[other] Die { $count } verpassten Stellungen kommen morgen wieder.
}
