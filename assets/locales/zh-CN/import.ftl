import = 导入棋局
import-replays = 回放
import-replays-detail = 来自 2048verse、2048 联赛或 2048 Open Fun Game
import-boards = 棋盘
import-boards-detail = 2,0/4,4 这样的数字、表格、局面链接或存档
import-ours = 来自本游戏
import-ours-detail = 链接、分享码、棋谱或备份
import-sets-no-records = 当前棋局会保留。导入的棋局不计入纪录。
import-by-dropping = 也可以把文件拖进窗口，或在任何页面粘贴。
import-part-title = 此前的部分
import-part = 导入这一部分
import-cancel = 取消
read-as-exponents = 这些数字已按指数读取，11 即 2048。

## Why it could not be opened

cause-no-game-in-link = 链接本身不含棋局：请从该网站复制回放。
cause-flat-length = 一行 { $cells } 格排不成正方形：请用 / 分行。
cause-blank-rows = 无法确定哪些空行属于棋盘：请在这些行里写 0。
cause-several-boards = 其中有不止一个棋盘：请只粘贴一个。
cause-slip-or-exponents = 第 { $row } 行第 { $cell } 格：{ $value } 可能是笔误，也可能是指数。请写方块的数值。
cause-replay-size = 它的棋盘是 { $size }，这里玩不了。
cause-replay-too-long = 它超过了 { $moves } 步。
cause-replay-start = 回放在第一步之前就已损坏。
cause-replay-cut-short = 回放在第 { $move } 步中断。
cause-replay-blocked = 第 { $move } 步走不了：没有方块能朝那个方向移动。
cause-replay-cell-taken = 第 { $move } 步走不了：新方块落在第 { $row } 行第 { $cell } 格，但那里已有方块。
cause-replay-off-the-board = 第 { $move } 步走不了：新方块落在棋盘之外。
cause-replay-not-two-or-four = 第 { $move } 步走不了：新方块不是 2 或 4。
cause-replay-unreadable = 第 { $move } 步无法读取。如果文件另存过，请改用原文件。
