share = Partager
copy-link = Copier le lien
copy-code = Copier le code
save-file = Enregistrer
save-picture = Enregistrer une image
open-file = Ouvrir un fichier
paste = Coller
back-up = Tout sauvegarder
copied = Copié. Collez-le dans un message.
file-saved = Enregistré sous { $name }
restored = { $games ->
    [0] Vous avez déjà toutes les parties de cette sauvegarde.
    [one] Une partie restaurée.
   *[other] { $games } parties restaurées.
}
codes-and-files = Codes et fichiers
back-up-note = Un seul fichier avec vos parties, records et réglages.
paste-site = Coller l’adresse
friend-gets = Ce que vous envoyez
gets-link = Un lien qui s’ouvre dans tout navigateur, sans rien installer.
gets-code = Un code à coller dans silk2048.
gets-game = Cette partie, à revoir coup par coup ou à poursuivre.
gets-challenge = Le même défi, à jouer n’importe quel jour.
gets-challenge-and-result = Le même défi, avec votre premier essai comme résultat à battre.

top-tile = plus grosse tuile : { $tile }
post-daily = Défi silk2048 · { $date }
post-invitation = Sauras-tu atteindre { $tile } depuis cette position ?
post-won = J’ai atteint { $tile } en { moves } ({ $help }). Feras-tu mieux ?
post-lost = J’ai tenu { moves } sans atteindre { $tile } ({ $help }). Y arriveras-tu ?
post-how-to-open = Pour l’ouvrir, colle ce message dans silk2048.
gets-file = Un fichier, car la partie est trop longue pour un lien.
post-how-to-open-file = Pour la voir, ouvre le fichier dans silk2048.
