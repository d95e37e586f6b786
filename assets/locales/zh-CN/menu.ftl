back = 返回
new-game = 新游戏
daily = 每日挑战
previous-game = 上一局
