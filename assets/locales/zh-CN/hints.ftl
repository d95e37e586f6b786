thinking = 思考中…
hint-best = **提示：向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}。**
hint-close = **提示：向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}。**向{ $other ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}也差不多。
autoplay = 自动走棋
play = 播放
pause = 暂停
slower = 减速
faster = 加速
moves-a-second = 每秒 { $moves } 步
full-speed = 全速
solver-loading = 加载中… { $share }
help-costs-records = 使用提示或自动走棋后，这一局不再计入纪录。
accept-help = 仍要使用
no-help = 暂时不用
