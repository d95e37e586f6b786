language-name = 简体中文

## Playing

score = 得分
best = 最高分
board = 棋盘
empty = 空
undo = 撤销
redo = 重做
hint = 提示
new = 新局
menu = 菜单
move = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}移动
how-to-keys = 用方向键或滑动，合并相同的方块。
how-to-touch = 滑动屏幕，合并相同的方块。
how-to-gamepad = 用十字键或摇杆，合并相同的方块。
won = 合成了 { $tile }！
over = 无路可走
keep-going = 继续玩
points = { $score } 分
moves = { $moves } 步
tally = { points } · { moves }
last-game-kept = 上一局已保留。
undone-moves-kept = 撤销的走法已保留。
go-back = 返回该局
mark-daily = 每日挑战
mark-position = 自定局面
mark-imported = 导入
mark-practice = 练习
mark-hints = 用过提示
mark-autoplay = 用过自动走棋

## Hints and autoplay

thinking = 思考中…
hint-best = 提示：向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}。
hint-close = 提示：向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}。向{ $other ->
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

## Menu

back = 返回
new-game = 新游戏
daily = 每日挑战
previous-game = 上一局
this-game = 本局
more = 更多

## Settings

settings = 设置
theme = 主题
system = 跟随系统
light = 浅色
dark = 深色
contrast = 高对比
motion = 动画
normal = 正常
fast = 快速
on = 开
off = 关
sound = 声音
mute = 静音
language = 语言
arrows = 屏幕方向键
trackpad = 触控板滑动
inverted = 反向
vibration = 振动
site = 链接使用的网站
no-site = 复制网页版的网址，然后粘贴到这里。
not-an-address = 剪贴板里没有网址。网址以 https:// 开头。

## Keys

keys = 按键
keyboard = 键盘
screen-readers = 使用读屏软件时
gamepad = 手柄
key-move = 移动
key-copy = 复制、粘贴棋局
key-menu = 菜单、返回
key-confirm = 按下按钮
key-read-cell = 朗读相邻格
key-read-row = 朗读一行
key-read-board = 朗读棋盘

## My games and statistics

games = 我的棋局
game = 棋局
no-games = 你玩过的每一局都会保存在这里。
finished = 已结束
unfinished = 未结束
resume = 继续
delete = 删除
game-deleted = 棋局已删除。
page = 第 { $page } 页，共 { $pages } 页
newer = 较新的棋局
older = 较早的棋局
statistics = 统计
games-played = 局数
win-rate = 胜率
best-tile = 最大方块
best-score = 最高分
best-without-undo = 无撤销最高分
score-over-time = 得分变化
latest-scores = 最近的得分，从新到旧：{ $scores }
statistics-note = 只统计没有用提示或自动走棋的新局和每日挑战。

## Sharing

share = 分享
send-game = 发送这一局
open-game = 打开棋局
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

## Replay and review

replay = 回放
review = 复盘
reviewing = 正在复盘… { $share }
accuracy = 准确度
approximate = 这个尺寸的复盘结果是近似的。
try-again = 从这里再试一次
to-start = 回到开头
to-end = 跳到结尾
previous-moment = 上一个关键时刻
next-moment = 下一个关键时刻
step-back = 后退一步
step-on = 前进一步
replay-speed = { $moves }/秒
move-of = 第 { $move } 步，共 { $moves } 步
safety = 再坚持 { $moves } 步的概率：{ $chance }
verdict = 第 { $move } 步：{ $grade ->
    [best] 最佳
    [good] 不错
    [inaccuracy] 欠准
    [mistake] 失误
    [blunder] 严重失误
    [unlucky] 运气不好
   *[forced] 唯一走法
}
way = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}{ $part ->
    [played] （实走）
    [best] （最佳）
   *[other] {""}
}
why-risked-loss = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}之后，有 { $chance } 的概率立刻输掉。
why-left-corner = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}让 { $tile } 离开了角落。
why-missed-merge = 向{ $best ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}本可以合并两个 { $tile }。
why-less-room = 向{ $best ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}本可以多留出 { $cells } 个空格。
why-unlucky-spawn = 这步没问题，只是新出的 { $tile } 位置不好。
why-unlucky-loss = 这步没问题。结束棋局的方块只有 { $chance } 的概率出现。

## Trouble

dismiss = 关闭
not-saved = 这一局没有保存。
save-failed = 保存失败，但你可以继续玩。{ $cause }
unreadable-kept = 无法读取，文件保持原样。{ $cause }
open-failed = 无法打开：{ $cause }
export-failed = 无法写入文件。{ $cause }
clipboard-failed = 无法使用剪贴板。{ $cause }
solver-failed = 求解器无法回答。{ $cause }
storage-short = 浏览器的存储空间快满了。请先备份，再删除一些棋局。

## For screen readers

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

## The web page, before the game runs

page-loading = 正在加载 2048…
page-no-webgl = 游戏需要 WebGL 2，但这个浏览器不支持或已将它关闭。
page-old-browser = 浏览器版本太旧，请先更新。
page-download-failed = 游戏下载失败。请检查网络后重试。
page-crashed = 游戏意外停止。已保存的棋局不受影响。
page-retry = 重试
