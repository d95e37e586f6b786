share = Teilen
copy-link = Link kopieren
copy-code = Code kopieren
save-file = Als Datei speichern
save-picture = Als Bild speichern
open-file = Datei öffnen
paste = Einfügen
back-up = Alles sichern
copied = Kopiert. Füge es in eine Nachricht ein.
file-saved = Gespeichert als { $name }
restored = { $games ->
    [0] Du hast schon alle Partien dieser Sicherung.
    [one] Eine Partie wiederhergestellt.
   *[other] { $games } Partien wiederhergestellt.
}
codes-and-files = Codes und Dateien
back-up-note = Eine Datei mit allen Partien, Rekorden und Einstellungen.
paste-site = Adresse einfügen
friend-gets = Das verschickst du
gets-link = Einen Link, der sich in jedem Browser öffnet, ohne Installation.
gets-code = Einen Code zum Einfügen in silk2048.
gets-game = Diese Partie, zum Ansehen Zug für Zug oder zum Weiterspielen.
gets-challenge = Dasselbe Rätsel, spielbar an jedem Tag.
gets-challenge-and-result = Dasselbe Rätsel, mit deinem ersten Versuch als Messlatte.

top-tile = größte Kachel { $tile }
post-daily = silk2048-Tagesrätsel · { $date }
post-invitation = Schaffst du aus dieser Stellung die { $tile }?
post-won = Ich habe die { $tile } in { moves-dative } geschafft ({ $help }). Kannst du das schlagen?
post-lost = Ich habe { moves } durchgehalten und die { $tile } verpasst ({ $help }). Schaffst du sie?
post-how-to-open = Füge diese Nachricht zum Öffnen in silk2048 ein.
gets-file = Eine Datei, denn die Partie ist zu lang für einen Link.
post-how-to-open-file = Öffne die Datei zum Ansehen in silk2048.
