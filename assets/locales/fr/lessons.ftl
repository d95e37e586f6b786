start-again = Recommencer
next-lesson = Leçon suivante
lesson-finished = Bravo, la leçon est terminée.

corner-title = Garder le coin
corner-summary = La place de votre plus grosse tuile
corner-1 = C’est dans un coin que votre plus grosse tuile gêne le moins. **Placez le 128 dans le coin en bas à gauche.**
corner-2 = Avec un trou dans la ligne du bas, aller à droite sortirait le 128. **Comblez le trou.**
corner-3 = Gauche et bas sont bloqués. Mais une ligne pleine ne glisse pas de côté. **Trouvez le coup qui laisse le 128 en place.**
corner-4 = La ligne a tenu, et deux paires sont alignées. **Fusionnez-les dans la ligne du bas.**
corner-rule = **Jouez vers votre coin.** N’allez à l’opposé que si sa ligne est pleine, et en haut qu’en dernier recours.

chain-title = Bâtir la chaîne
chain-summary = Bien rangées, les tuiles fusionnent
chain-1 = Vos tuiles décroissent de 512 à 32, puis repartent sur la ligne du dessus. C’est une chaîne. **Fusionnez-y les 8.**
chain-2 = Une fusion se fait du côté où vous poussez. **Fusionnez les 16 pour que le nouveau 32 arrive au-dessus de l’ancien.**
chain-3 = Chaque tuile créée se retrouve à côté de sa jumelle. **Fusionnez les 32.**
chain-4 = Dans la ligne du bas, fusionnez toujours vers le coin. **Fusionnez les 64.**
chain-rule = **Fusionnez chaque paire vers la tuile juste supérieure.** Une petite fusion déclenche alors toutes les autres.

recover-title = Reprendre le coin
recover-summary = Quand une petite tuile l’a pris
recover-1 = Un 2 a pris le coin. Monter l’en sortirait, mais seules les colonnes pleines restent en place. **Remplissez la colonne du 64.**
recover-2 = Trois colonnes sont pleines : seule celle de gauche peut monter. **Sortez le 2 du coin.**
recover-3 = Le coin est libre. **Remettez-y le 256 avant qu’une nouvelle tuile n’y tombe.**
recover-4 = Il reste un trou dans la ligne du bas. **Comblez-le pour protéger de nouveau le coin.**
recover-rule = **Remplissez les colonnes des grosses tuiles, sortez la petite, puis revenez.** Il faut parfois plusieurs essais.
