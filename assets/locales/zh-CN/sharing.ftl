share = 分享
copy-link = 复制链接
copy-code = 复制分享码
save-file = 存为文件
save-picture = 存为图片
open-file = 打开文件
paste = 粘贴
back-up = 全部备份
copied = 已复制，粘贴到消息里即可。
file-saved = 已保存为 { $name }
restored = { $games ->
    [0] 备份里的棋局你都已经有了。
   *[other] 已恢复 { $games } 局。
}
codes-and-files = 分享码和文件
back-up-note = 一个文件，包含所有棋局、纪录和设置。
paste-site = 粘贴网址
friend-gets = 朋友会收到
gets-link = 一个链接，任何浏览器都能打开，无需安装。
gets-code = 一段分享码，粘贴到 silk2048 即可打开。
gets-game = 这一局，可以逐步观看，也可以接着玩。
gets-challenge = 同一个挑战，哪天玩都可以。
gets-challenge-and-result = 同一个挑战，以你首次尝试的成绩为目标。

top-tile = 最大方块 { $tile }
post-daily = silk2048 每日挑战，{ $date }
post-invitation = 你能从这个局面合成 { $tile } 吗？
post-won = 我用 { moves }合成了 { $tile }（{ $help }）。你能超过我吗？
post-lost = 我走了 { moves }，没能合成 { $tile }（{ $help }）。你能做到吗？
post-how-to-open = 把这条消息粘贴到 silk2048 即可打开。
gets-file = 一个文件，因为这一局太长，放不进链接。
post-how-to-open-file = 用 silk2048 打开文件即可观看。
