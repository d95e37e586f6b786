page-loading = 正在加载 2048…
page-no-webgl = 游戏需要 WebGL 2，但这个浏览器不支持或已将它关闭。
page-old-browser = 浏览器版本太旧，请先更新。
page-download-failed = 游戏下载失败。请检查网络后重试。
page-crashed = 游戏意外停止。已保存的棋局不受影响。
page-retry = 重试

starter-loading = 提示和菜单正在加载。
starter-waiting = 请稍候，仍在加载。
starter-no-webgl = 提示和菜单需要 WebGL 2，此浏览器不支持。
starter-download-failed = 提示和菜单下载失败。
starter-crashed = 提示和菜单无法启动。
