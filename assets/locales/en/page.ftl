# The web page, while there is no board to show.

page-loading = Loading 2048…
page-no-webgl = This game needs WebGL 2, which this browser lacks or has turned off.
page-old-browser = This browser is too old for the game. Please update it.
page-download-failed = The game could not be downloaded. Check the connection and try again.
page-crashed = The game stopped unexpectedly. Your saved games are safe.
page-retry = Try again

# Under the board, while it can be played but the rest of the game is not there.

starter-loading = Hints and menus are on their way.
starter-waiting = One moment: that is still loading.
starter-no-webgl = Hints and menus need WebGL 2, which this browser lacks.
starter-download-failed = Hints and menus could not be downloaded.
starter-crashed = Hints and menus could not start.
