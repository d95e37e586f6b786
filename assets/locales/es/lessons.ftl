start-again = Reiniciar
next-lesson = Otra lección
lesson-finished = ¡Bien hecho! Terminaste la lección.

corner-title = Guarda la esquina
corner-summary = El sitio de tu ficha más alta
corner-1 = Tu ficha más alta estorba menos en una esquina. **Lleva el 128 a la esquina inferior izquierda.**
corner-2 = Con un hueco en la fila inferior, ir a la derecha sacaría el 128. **Llena el hueco.**
corner-3 = No puedes ir a la izquierda ni abajo. Pero una fila llena no se desliza de lado. **Busca la jugada que no mueve el 128.**
corner-4 = La fila aguantó y hay dos parejas alineadas. **Únelas en la fila inferior.**
corner-rule = **Juega hacia tu esquina.** Ve al otro lado solo si su fila está llena, y hacia arriba solo si no hay más remedio.

chain-title = Forma la cadena
chain-summary = En orden, las fichas se unen fácil
chain-1 = Tus fichas bajan de 512 a 32 y vuelven por la fila de arriba. Eso es una cadena. **Une los 8 a la cadena.**
chain-2 = La unión queda del lado hacia el que empujas. **Une los 16 para que el nuevo 32 quede sobre el otro.**
chain-3 = Cada ficha que formas queda junto a otra igual. **Une los 32.**
chain-4 = En la fila inferior, une siempre hacia la esquina. **Une los 64.**
chain-rule = **Une cada pareja hacia la ficha que le sigue en valor.** Así, una unión pequeña desencadena las demás.

recover-title = Recupera la esquina
recover-summary = Cuando la ocupa una ficha baja
recover-1 = Un 2 ocupa la esquina. Subir lo sacaría, pero solo las columnas llenas se quedan quietas. **Llena la columna del 64.**
recover-2 = Hay tres columnas llenas, así que solo sube la izquierda. **Saca el 2 de la esquina.**
recover-3 = La esquina está libre. **Devuelve el 256 antes de que caiga ahí una ficha nueva.**
recover-4 = Ha quedado un hueco en la fila inferior. **Llénalo para asegurar otra vez la esquina.**
recover-rule = **Llena las columnas de tus fichas altas, saca la baja y vuelve a la esquina.** Puede llevar varios intentos.
