# For screen readers.

said-moved = Moved { $direction }.
said-blocked = Cannot move { $direction }.
said-merged = Made { $tile }.
said-spawned = New { $tile } in row { $row }, column { $column }.
said-score = Score { $score }.
said-undone = Undone.
said-game = A { $size } game.
said-move = After move { $move }.
said-cell = { $tile }, row { $row }, column { $column }
said-row = Row { $row }: { $cells }.
