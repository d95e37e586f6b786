start-again = Recomeçar
next-lesson = Próxima lição
lesson-finished = Muito bem. Você terminou a lição.

corner-title = Segure o canto
corner-summary = O lugar da sua maior peça
corner-1 = Sua maior peça atrapalha menos em um canto. **Leve o 128 ao canto inferior esquerdo.**
corner-2 = Com um buraco na linha de baixo, ir para a direita tiraria o 128 do canto. **Preencha o buraco.**
corner-3 = Esquerda e baixo estão bloqueados. Mas uma linha cheia não desliza de lado. **Ache a jogada que não mexe no 128.**
corner-4 = A linha ficou firme, e há dois pares alinhados. **Junte-os na linha de baixo.**
corner-rule = **Jogue em direção ao seu canto.** Vá para o outro lado só com a linha cheia, e para cima só em último caso.

chain-title = Monte a sequência
chain-summary = Peças em ordem se juntam fácil
chain-1 = Suas peças vão de 512 a 32 e voltam pela linha de cima. Isso é uma sequência. **Junte os 8 a ela.**
chain-2 = A peça nova fica do lado para onde você empurra. **Junte os 16 de modo que o novo 32 fique acima do outro.**
chain-3 = Cada peça que você forma fica ao lado de uma igual. **Junte os 32.**
chain-4 = Na linha de baixo, junte sempre em direção ao canto. **Junte os 64.**
chain-rule = **Junte cada par em direção à próxima peça maior.** Assim, uma junção pequena dispara todas as outras.

recover-title = Recupere o canto
recover-summary = Quando uma peça pequena o ocupa
recover-1 = Um 2 ocupou o canto. Subir o tiraria dali, mas só colunas cheias ficam paradas. **Preencha a coluna acima do 64.**
recover-2 = Três colunas estão cheias, então só a da esquerda sobe. **Tire o 2 do canto.**
recover-3 = O canto está livre. **Devolva o 256 antes que uma peça nova caia ali.**
recover-4 = Ficou um buraco na linha de baixo. **Preencha-o para proteger o canto de novo.**
recover-rule = **Preencha as colunas das peças grandes, tire a pequena e deslize de volta.** Pode levar algumas tentativas.
