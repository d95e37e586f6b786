learn = Apprendre
start-lesson = Commencer une leçon
review-this-game-detail = Voyez ce qui vous a coûté le plus.
your-mistakes = Revoir vos erreurs
no-mistakes-due = Partez du bilan d’une partie. Ce que vous ratez revient ici.
mistakes-due = { $count } à revoir
practise-due = Revoir ({ $count })
live-coach = Coach en direct
live-coach-detail = Signale aussitôt un coup coûteux. L’annuler compte comme un indice : la partie ne bat plus de record.
marked-taken-back = Essayez un autre coup
marked-moves-ago = { $grade ->
    [inaccuracy] Une imprécision
    [blunder] Une gaffe
   *[mistake] Une erreur
} il y a { moves }

practice = Entraînement
find-better-move = Trouvez un meilleur coup.
from-todays-game = Coup { $move } d’une partie du jour. Vous avez joué { played-way }.
from-earlier-game = Coup { $move } d’une partie du { $date }. Vous avez joué { played-way }.
answer-by-keys = Jouez avec les flèches, ou en balayant.
answer-by-touch = Balayez l’écran pour jouer.
answer-by-gamepad = Jouez avec la croix ou le stick.
answer-right = Bien joué.
answer-right-at-last = C’est le bon coup. Cette position reviendra.
answer-wrong = Pas par là. Essayez { best-way }.
show-answer = Voir la réponse
play-on = Continuer
next = Suivant
done = Terminé
practice-result = Vous en avez trouvé { $found } sur { $count } au premier essai.
practice-all-found = Guettez ce genre de position dans votre prochaine partie.
practice-comes-back = { $count ->
    [one] La position ratée revient demain.
   *[other] Les { $count } positions ratées reviennent demain.
}
