said-moved = 已向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}移动。
said-blocked = 不能向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}移动。
said-merged = 合成 { $tile }。
said-spawned = 新方块 { $tile }，第 { $row } 行第 { $column } 列。
said-score = 得分 { $score }。
said-undone = 已撤销。
said-game = { $size } 棋局。
said-move = 第 { $move } 步之后。
said-cell = { $tile }，第 { $row } 行第 { $column } 列
said-row = 第 { $row } 行：{ $cells }。
