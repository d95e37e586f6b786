page-loading = Chargement de 2048…
page-no-webgl = Ce jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur.
page-old-browser = Ce navigateur est trop ancien pour le jeu. Veuillez le mettre à jour.
page-download-failed = Le jeu n’a pas pu être téléchargé. Vérifiez la connexion et réessayez.
page-crashed = Le jeu s’est arrêté de façon inattendue. Vos parties enregistrées sont intactes.
page-retry = Réessayer

starter-loading = Les indices et les menus arrivent.
starter-waiting = Un instant, le chargement continue.
starter-no-webgl = Les indices et les menus ont besoin de WebGL 2, absent de ce navigateur.
starter-download-failed = Les indices et les menus n’ont pas pu être téléchargés.
starter-crashed = Les indices et les menus n’ont pas pu démarrer.
