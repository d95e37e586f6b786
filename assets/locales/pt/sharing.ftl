share = Compartilhar
copy-link = Copiar link
copy-code = Copiar código
save-file = Salvar arquivo
save-picture = Salvar imagem
open-file = Abrir arquivo
paste = Colar
back-up = Fazer backup
copied = Copiado. Cole em uma mensagem.
file-saved = Salvo como { $name }
restored = { $games ->
    [0] Você já tem todas as partidas desse backup.
    [one] Uma partida restaurada.
   *[other] { $games } partidas restauradas.
}
codes-and-files = Códigos e arquivos
back-up-note = Um arquivo com todas as partidas, recordes e configurações.
paste-site = Colar endereço
friend-gets = O que você envia
gets-link = Um link que abre em qualquer navegador, sem instalar nada.
gets-code = Um código para colar no silk2048.
gets-game = Esta partida, para assistir jogada a jogada ou continuar daqui.
gets-challenge = O mesmo desafio, para jogar em qualquer dia.
gets-challenge-and-result = O mesmo desafio, com sua primeira tentativa como marca a bater.

top-tile = maior peça: { $tile }
post-daily = Desafio do silk2048 · { $date }
post-invitation = Você consegue chegar a { $tile } a partir desta posição?
post-won = Cheguei a { $tile } em { moves } ({ $help }). Consegue fazer melhor?
post-lost = Durei { moves } e não cheguei a { $tile } ({ $help }). Você consegue?
post-how-to-open = Para abrir, cole esta mensagem no silk2048.
gets-file = Um arquivo, pois a partida não cabe em um link.
post-how-to-open-file = Para assistir, abra o arquivo no silk2048.
