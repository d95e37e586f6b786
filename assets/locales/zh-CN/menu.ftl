back = 返回
new-game = 新游戏
daily = 每日挑战
previous-game = 上一局
this-game = 本局
more = 更多
