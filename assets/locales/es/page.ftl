page-loading = Cargando 2048…
page-no-webgl = Este juego necesita WebGL 2, que este navegador no tiene o ha desactivado.
page-old-browser = Este navegador es demasiado antiguo para el juego. Actualízalo.
page-download-failed = No se pudo descargar el juego. Revisa la conexión e inténtalo de nuevo.
page-crashed = El juego se detuvo de forma inesperada. Tus partidas guardadas están a salvo.
page-retry = Reintentar

starter-loading = Las pistas y los menús están en camino.
starter-waiting = Un momento: aún se está cargando.
starter-no-webgl = Las pistas y los menús necesitan WebGL 2, que este navegador no tiene.
starter-download-failed = No se pudieron descargar las pistas y los menús.
starter-crashed = No se pudieron iniciar las pistas y los menús.
