page-loading = Carregando o 2048…
page-no-webgl = Este jogo precisa de WebGL 2, que este navegador não tem ou desativou.
page-old-browser = Este navegador é antigo demais para o jogo. Atualize-o.
page-download-failed = Não foi possível baixar o jogo. Verifique a conexão e tente de novo.
page-crashed = O jogo parou de repente. Suas partidas salvas estão seguras.
page-retry = Tentar de novo

starter-loading = As dicas e os menus estão a caminho.
starter-waiting = Um momento: ainda está carregando.
starter-no-webgl = As dicas e os menus precisam de WebGL 2, que este navegador não tem.
starter-download-failed = Não foi possível baixar as dicas e os menus.
starter-crashed = Não foi possível iniciar as dicas e os menus.
