progress = 进步
progress-empty-title = 你在进步吗？
progress-empty = 在这个尺寸上玩完两局，这里就会出现你的得分图表。
progress-note = 统计自 { $games } 局获胜或玩到结束、且未用提示和自动走棋的对局。曲线是最多十局的平均值。
change-on-earlier = 比之前 { $games } 局 **{ $change }**
games-ago = { $games } 局前
latest-game = 最近
latest-figures = 最近的对局，从新到旧：{ $figures }
largest-tile = 最大方块
tiles-made = 合成过的方块
share-of-games = 对局比例
share-and-fastest = 对局比例 · 最快用时
records = 纪录
records-by-size = 各尺寸纪录
game-count = { $games ->
    [0] 还没有对局
   *[other] { $games } 局
}
score-without-undo = 未用撤销 { $score }
games-played = 已开局数
win-rate = 胜率
best-tile = 最大方块
best-score = 最高分
best-without-undo = 未用撤销
