analyse = 分析
analyse-position = 分析局面
paste-board = 粘贴棋盘
copy-board = 复制为文本
play-position = 从这里开始玩
empty-board = 在下方选一个方块放到棋盘上，或粘贴一个棋盘。
values-unavailable = 教练无法评估这个棋盘。
values-are-a-hint = 这是你正在玩的棋局。查看评估算作提示，这一局将不再计入纪录。
values-ruled-out = 这是你正在玩的棋局，它不能用提示。改动棋盘后才能看到评估。
show-values = 显示评估

## Setting tiles

edit-board = 编辑
edit-by-touch = 选一个方块，再点格子来放置或清除。
edit-by-keys = 选一个方块再点击格子，或按 E 用键盘输入。
edit-typing = 方向键选格子。输入方块的数字，0 清除，也可用 + 和 −。
done-editing = 完成
clear-board = 从空棋盘开始
new-tiles = 新方块
tiles-by-chance = 随机
tiles-by-hand = 我来放
place-new-tile = 放置新方块
place-by-touch = 点它所在的格子放 2，再点一次改为 4。
place-by-keys = 点击它所在的格子，点两次为 4。也可用方向键选格子，再输入 2 或 4。
place-tile = 放置 { $tile }
key-edit = 分析、编辑棋盘

## Bookmarks

bookmarks = 书签
add-bookmark = 把这个局面加入书签
remove-bookmark = 移除书签
bookmark-title = { $size }，最大方块 { $tile }
no-bookmarks = 在分析棋盘上加入书签的局面会保存在这里。
bookmarks-full = 你已有 { $count } 个书签。请先移除一个。
