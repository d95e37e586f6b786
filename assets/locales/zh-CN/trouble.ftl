dismiss = 关闭
not-saved = 这一局没有保存。
save-failed = 保存失败，但你可以继续玩。{ $cause }
storage-short = 浏览器的存储空间快满了。请先备份，再删除一些棋局。
storage-may-be-cleared = 7 天不访问，Safari 就会删除你的对局。请备份，或添加到主屏幕再玩。
game-damaged = 这一局的存档已损坏，只恢复到第 { $moves } 步。
unreadable-kept = 有存档无法读取，已保持原样。{ $cause }
left-out-of-backup = 有一局无法读取，未包含在备份中。{ $cause }
partly-restored = 已恢复 { $written } 局，还有 { $left } 局未恢复。{ $cause }
open-failed = 无法打开。{ $cause }
export-failed = 无法写入文件。请换一个文件夹。
clipboard-failed = 无法使用剪贴板。请改用文件。
solver-not-loaded = 求解器下载失败。请检查网络后重试。
solver-stopped = 求解器没有响应。请重试。

## Causes

cause-full = 存储空间已满：请先备份，再删除一些棋局。
cause-blocked = 存储访问被禁止：请允许访问，或保存一份备份。
cause-unusable = 存储暂时无法使用：请保存一份备份。
cause-missing = 文件不存在。
cause-newer = 它来自较新版本的 silk2048：请更新游戏。
cause-damaged = 内容已损坏。
cause-cut-off = 内容不完整。
cause-too-long = 内容太大，不可能是棋局。
cause-illegal-move = 第 { $move } 步在当时的棋盘上走不了。
cause-damaged-code = 分享码缺少字符或被改动：请重新复制。
cause-damaged-link = 链接已损坏：请重新获取。
cause-not-a-game = 它不是链接、分享码、棋谱或棋盘。
cause-row-length = 第 { $row } 行应有 { $needed } 格，实际有 { $cells } 格。
cause-upright = { $rows } 行 { $columns } 列的棋盘需要横过来玩：请旋转它。
cause-not-a-number = 第 { $row } 行第 { $cell } 格不是数字。空格请写 0。
cause-not-a-tile = 第 { $row } 行第 { $cell } 格：{ $value } 不是方块。方块是 2、4、8 等。
cause-too-large = 数字太大。
cause-no-tiles = 棋盘上没有方块。

## Closing the window while saving fails

unsaved = 尚未保存
unsaved-warning = 最近的走法未能保存。
unsaved-advice = 可以存为文件，以后再打开。也可以先解决问题，游戏会自动保存并关闭。
quit-unsaved = 仍然退出
