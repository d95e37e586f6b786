# The web page, before the game runs. These are plain one-line texts.

page-loading = Loading 2048…
page-no-webgl = This game needs WebGL 2, which this browser lacks or has turned off.
page-old-browser = This browser is too old for the game. Please update it.
page-download-failed = The game could not be downloaded. Check the connection and try again.
page-crashed = The game stopped unexpectedly. Your saved games are safe.
page-retry = Try again
