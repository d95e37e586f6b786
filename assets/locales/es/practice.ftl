learn = Aprender
start-lesson = Empezar una lección
review-this-game-detail = Mira qué te costó más.
your-mistakes = Practica tus errores
no-mistakes-due = Empieza por la revisión de una partida. Lo que falles vuelve aquí.
mistakes-due = { $count } por practicar
practise-due = Practicar ({ $count })
live-coach = Entrenador en vivo
live-coach-detail = Señala al instante una jugada costosa. Deshacerla cuenta como pista, y la partida ya no bate récords.
marked-taken-back = Prueba otra jugada
marked-moves-ago = { $grade ->
    [inaccuracy] Una imprecisión
    [blunder] Un error grave
   *[mistake] Un error
} hace { moves }

practice = Práctica
find-better-move = Busca una jugada mejor.
from-todays-game = Jugada { $move } de una partida de hoy. Fuiste { played-way }.
from-earlier-game = Jugada { $move } de una partida del { $date }. Fuiste { played-way }.
answer-by-keys = Juega con las flechas o deslizando.
answer-by-touch = Desliza el dedo para jugar.
answer-by-gamepad = Juega con la cruceta o el stick.
answer-right = ¡Bien hecho!
answer-right-at-last = Esa es la jugada. Esta posición volverá.
answer-wrong = Por ahí no. Prueba { best-way }.
show-answer = Ver la respuesta
play-on = Seguir jugando
next = Siguiente
done = Listo
practice-result = Acertaste { $found } de { $count } a la primera.
practice-all-found = Fíjate en tableros así en tu próxima partida.
practice-comes-back = { $count ->
    [one] La que fallaste vuelve mañana.
   *[other] Las { $count } que fallaste vuelven mañana.
}
