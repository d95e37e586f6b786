share = Compartir
copy-link = Copiar enlace
copy-code = Copiar código
save-file = Guardar archivo
save-picture = Guardar imagen
open-file = Abrir archivo
paste = Pegar
back-up = Copia de seguridad
copied = Copiado. Pégalo en un mensaje.
file-saved = Guardado como { $name }
restored = { $games ->
    [0] Ya tienes todas las partidas de esa copia.
    [one] Se restauró una partida.
   *[other] Se restauraron { $games } partidas.
}
codes-and-files = Códigos y archivos
back-up-note = Un archivo con todas las partidas, récords y ajustes.
paste-site = Pegar dirección
friend-gets = Lo que envías
gets-link = Un enlace que se abre en cualquier navegador, sin instalar nada.
gets-code = Un código para pegar en silk2048.
gets-game = Esta partida, para verla jugada a jugada o seguir desde aquí.
gets-challenge = El mismo reto, para jugarlo cualquier día.
gets-challenge-and-result = El mismo reto, con tu primer intento como marca a batir.

top-tile = ficha más alta: { $tile }
post-daily = Reto de silk2048 · { $date }
post-invitation = ¿Puedes llegar a { $tile } desde esta posición?
post-won = Llegué a { $tile } en { moves } ({ $help }). ¿Puedes superarlo?
post-lost = Duré { moves } y no llegué a { $tile } ({ $help }). ¿Puedes tú?
post-how-to-open = Para abrirlo, pega este mensaje en silk2048.
gets-file = Un archivo, porque la partida no cabe en un enlace.
post-how-to-open-file = Para verla, abre el archivo en silk2048.
