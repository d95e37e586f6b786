page-loading = 2048 wird geladen …
page-no-webgl = Dieses Spiel braucht WebGL 2. In diesem Browser fehlt es oder ist abgeschaltet.
page-old-browser = Dieser Browser ist zu alt für das Spiel. Bitte aktualisiere ihn.
page-download-failed = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.
page-crashed = Das Spiel wurde unerwartet beendet. Deine gespeicherten Partien sind sicher.
page-retry = Wiederholen

starter-loading = Tipps und Menüs sind unterwegs.
starter-waiting = Einen Moment, das lädt noch.
starter-no-webgl = Tipps und Menüs brauchen WebGL 2, das diesem Browser fehlt.
starter-download-failed = Tipps und Menüs konnten nicht geladen werden.
starter-crashed = Tipps und Menüs konnten nicht starten.
