share = 分享
open-note = 可以是链接、分享码、棋谱、备份，或 2,0/4,4 这样的棋盘。
copy-link = 复制链接
copy-code = 复制分享码
copy-result = 复制成绩
save-file = 存为文件
open-file = 打开文件
paste = 粘贴
back-up = 全部备份
copied = 已复制。
file-saved = 已保存。
restored = { $games ->
    [0] 备份里的棋局你都已经有了。
   *[other] 已恢复 { $games } 局。
}
result-daily = silk2048 每日挑战 { $date }
result-line = { $title }：{ tally } · 最大方块 { $tile } · { $undo ->
    [yes] 用过撤销
   *[no] 未用撤销
} · { $help ->
    [yes] 用过辅助
   *[no] 未用辅助
}
