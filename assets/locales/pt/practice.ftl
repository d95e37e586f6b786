learn = Aprender
start-lesson = Começar uma lição
review-this-game-detail = Veja o que custou mais caro.
your-mistakes = Treine seus erros
no-mistakes-due = Comece pela revisão de uma partida. O que você errar volta aqui.
mistakes-due = { $count } para treinar
practise-due = Treinar ({ $count })
live-coach = Treinador ao vivo
live-coach-detail = Aponta na hora uma jogada ruim. Desfazê-la conta como dica, e a partida não bate mais recordes.
marked-taken-back = Tente outra jogada
marked-moves-ago = { $grade ->
    [inaccuracy] Uma imprecisão
    [blunder] Um erro grave
   *[mistake] Um erro
} há { moves }

practice = Treino
find-better-move = Ache uma jogada melhor.
from-todays-game = Jogada { $move } de uma partida de hoje. Você foi { played-way }.
from-earlier-game = Jogada { $move } de uma partida de { $date }. Você foi { played-way }.
answer-by-keys = Jogue com as setas ou deslizando.
answer-by-touch = Deslize o dedo para jogar.
answer-by-gamepad = Jogue com o direcional ou o analógico.
answer-right = Muito bem.
answer-right-at-last = É essa a jogada. Esta posição vai voltar.
answer-wrong = Por aí não. Tente { best-way }.
show-answer = Ver a resposta
play-on = Continuar
next = Próxima
done = Pronto
practice-result = Você acertou { $found } de { $count } de primeira.
practice-all-found = Fique de olho em posições assim na próxima partida.
practice-comes-back = { $count ->
    [one] A que você errou volta amanhã.
   *[other] As { $count } que você errou voltam amanhã.
}
