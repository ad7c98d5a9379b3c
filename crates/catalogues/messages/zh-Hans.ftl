### Simplified Chinese. Written by a language model.
### Glossary: tile 方块, board 棋盘 (position 局面), merge 合并 (make a tile 合出), move 移动 (counted in 步),
### score 分数, best score 最高分, undo 撤销, hint 提示, coach 教练, review 复盘, replay 回放,
### daily 每日挑战 (每日 on its button), seed 种子, practice 练习, autoplay 自动演示, backup 备份, assisted 有辅助.

language-direction = ltr
language-name = 简体中文
fault-title = 游戏无法运行
fault-reload = 刷新
fault-from-file = 浏览器无法直接从文件运行本游戏。请在游戏文件夹中启动服务器（如“python3 -m http.server”），再打开它显示的地址。
fault-no-wasm = 本游戏需要 WebAssembly，但此浏览器不支持或已将其禁用。请启用它或更新浏览器，然后刷新。
fault-not-downloaded = 游戏下载失败，请检查网络后刷新。
fault-panic = 游戏出错，已停止运行。存档还在，刷新即可继续。

fault-sandboxed = 包含此框架的页面拦截了游戏的一部分。其 sandbox 需要 allow-same-origin。
title = 2048
description = 网页版 2048：可离线玩，支持无障碍，有撤销、回放、3D 棋盘和教练

score = 分数
best = 最高分
kind-practice = 练习：不计纪录
kind-imported = 导入：不计纪录
kind-autoplay = 自动演示：不计纪录
kind-race = 竞速
kind-challenge = 好友挑战
daily = 每日
back-to-my-game = 回到我的对局

new-game = 新游戏
undo = 撤销
redo = 重做
hint = 提示
menu = 菜单

move-up = 上移
move-down = 下移
move-left = 左移
move-right = 右移
tip-swipe = 滑动屏幕，合并相同数字，凑出 2048。
tip-keys = 按方向键，合并相同数字，凑出 2048。
first-tile = 首次合出 { $tile }！

you-win = 你赢了！
game-over = 游戏结束
new-record = 新纪录！
no-move-after-win = 已经无路可走了。
highest-tile = 最大方块
moves = 步数
time = 用时
keep-going = 继续玩
try-again = 再来一局
review = 复盘
share = 分享

dismiss = 关闭通知
retry = 重试
reload-to-update = 刷新
take-back = 回到刚才那局
game-put-away = 上一局已存入“我的对局”。
daily-left = 这是你自己的对局，每日挑战在菜单里。
side-game-left = 已回到你的对局。
played-elsewhere = 这局在另一个标签页有了新进度。
replaced-elsewhere = 另一个标签页换了对局，上一局在“我的对局”里。
storage-blocked = 存储被禁用，无法存档。关闭页面后进度会丢失。
storage-full = 存储已满，无法存档。可以接着玩，有空间后会恢复存档。
save-is-newer = 有存档来自较新版本，已原样保留。请联网刷新以更新游戏。
save-is-damaged = 存档已损坏，已单独保留。
game-too-long = 本局已达 1,000,000 步的上限。
link-refused = 无法打开链接。
downloading = 下载中… { $percent }%
part-not-downloaded = 部分游戏内容下载失败。
language-not-downloaded = 语言包下载失败，暂以简体中文显示。

board = 棋盘。按方向键移动。
board-with-letters = 棋盘。按方向键移动，按 B 朗读棋盘，按 1 到 8 朗读一行。
tiles = 方块
empty-cell = 空
up = 向上
down = 向下
left = 向左
right = 向右
moved = { $direction }。
merged = 合出 { $tiles }。
new-tile = 第 { $row } 行第 { $column } 列出现 { $tile }。
undid =
    { $direction ->
        [up] 已撤销上移。
        [down] 已撤销下移。
        [left] 已撤销左移。
       *[right] 已撤销右移。
    }
nothing-moves =
    { $direction ->
        [up] 无法上移。
        [down] 无法下移。
        [left] 无法左移。
       *[right] 无法右移。
    }
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
undo-is-off = 撤销已关闭。
win-waits = 你赢了。请选择“继续玩”或开始新游戏。
no-move-left = 无路可走，游戏结束。
spoken-new-game = 新游戏开始。
spoken-keep-going = 游戏继续，可以移动了。
spoken-win = 你赢了！合出了 { $tile }。
spoken-end = 游戏结束，分数 { $score }。
spoken-score = 分数 { $score }。
spoken-row = 第 { $row } 行：{ $cells }。
spoken-cell = 第 { $row } 行第 { $column } 列：{ $tile }。
no-such-row = 棋盘只有 { $rows } 行。

back = 返回
close = 关闭
this-game = 本局
other-boards = 其他棋盘
no-move-yet = 请先走一步。
menu-learn = 学习
menu-my-games = 我的对局
menu-settings = 设置
daily-begins = { $date }的每日挑战：所有人的出块顺序都一样。
how-to-play = 玩法说明
replay = 回放
autoplay = 自动演示
past-games = 历史对局
statistics = 统计
import-and-backup = 导入与备份
language = 语言
translated-by-a-model = 译文由语言模型生成。

setting-board = 棋盘
setting-theme = 主题
setting-palette = 配色
setting-animation = 动画
setting-buttons = 方向按钮
setting-swipe = 滑动区域
setting-letters = 字母快捷键
setting-sound = 音效
setting-vibration = 振动
choice-flat = 平面
choice-blocks = 3D
choice-system = 跟随系统
choice-light = 浅色
choice-dark = 深色
choice-warm = 暖色
choice-classic = 经典
choice-colour-blind = 色盲友好
choice-black = 纯黑
choice-off = 关
choice-on = 开
choice-auto = 自动
choice-fast = 快速
choice-normal = 标准
choice-board = 棋盘
choice-screen = 整个屏幕

help-example = 两个 2 滑到一起合并成 4，随后出现一个新的 2。
help-push-by-keys = 按方向键或滑动屏幕，所有方块会一起移动。
help-push-by-swipes = 滑动屏幕，所有方块会一起移动。
help-rules = 两个数字相同的方块会合并成一个，每走一步还会出现一个新方块。合出 { $goal } 就算获胜，之后可以继续玩。无路可走时，游戏结束。
help-saving = 每走一步都会自动存档。
help-keys = 快捷键
key-column-action = 操作
key-column-keys = 按键
key-move = 移动
keys-move = 方向键、WASD 或 HJKL
keys-undo = U、Backspace、Ctrl+Z 或 ⌘Z
keys-redo = Ctrl+Y、Ctrl+Shift+Z 或 ⇧⌘Z
key-restart = 新游戏（本局结束后）
keys-restart = R
key-hint = 请教练提示
keys-hint = C
key-read-board = 朗读棋盘
keys-read-board = B
key-read-row = 朗读一行
keys-read-row = 1 到 8
key-step = 逐步查看回放
keys-step = 左右方向键
key-close = 关闭对话框或回放
keys-close = Escape
key-help = 打开本页
keys-help = ?
help-screen-reader = 使用读屏软件
help-screen-reader-text = 把焦点移到棋盘上，就能用键盘操作游戏。每一步都会播报，也可以逐格阅读名为“方块”的表格。想在浏览模式下玩，请在菜单中开启“方向按钮”。
help-credit = 改编自 Gabriele Cirulli 的 2048。你的所有游戏数据都只留在本设备上。

looking = 查找中…
no-games = 还没有对局。你玩的每一局都会保存在这里。
games = { $count } 局
move-count = { $count } 步
moves-in = { $count } 步，用时 { $time }
size = 尺寸
kind = 类型
sort-by = 排序
all-sizes = 全部尺寸
all-kinds = 全部类型
filter-own = 我的对局
filter-practice = 练习
filter-imported = 导入
newest-first = 按日期
highest-first = 按分数
tag-current = 当前
tag-won = 获胜
tag-daily = 每日挑战
tag-practice = 练习
tag-imported = 导入
tag-autoplayed = 自动演示
tag-assisted = 有辅助
resume = 接着玩
watch = 看回放
delete = 删除
show-more = 显示更多
games-deleted =
    { $count ->
        [1] 对局已删除。
       *[other] 已删除 { $count } 局。
    }
restore-deleted = 恢复已删除的对局
game-restored = 对局已恢复。
not-done = 操作失败：{ $cause }。
game-not-opened = 无法打开对局：{ $cause }。
games-missing = 较早的对局未能显示：{ $cause }。

no-games-at-size = 还没有这个尺寸的对局。
games-played = 局数
win-rate = 胜率
best-score = 最高分
reset-best = 重置最高分
best-was-reset = 最高分已重置。
best-from-elsewhere = 最高分 { $score } 来自已删除或在别处玩的对局。
scores-over-time = 分数走势
small-dots = 小圆点表示有辅助
chart-of-scores = { $first }至{ $last }共 { $count } 局的分数，最高 { $top }
unassisted-records = 无辅助纪录
assisted-records = 有辅助纪录
record-score = 最高分：{ $score }
column-tile = 方块
column-fastest = 最短用时
column-fewest = 最少步数
statistics-rules = 竞速、好友挑战、练习、导入和自动演示的对局不计入统计。胜率只计算已分出胜负的对局。每局首次使用撤销或提示之前的成绩，仍算作无辅助。

share-picture = 分享图片
save-picture = 保存图片
send-result = 发送成绩
links-and-files = 链接与文件
shared-game = 2048（{ $size }）
shared-daily = 2048 每日挑战 { $date }
shared-score = 分数 { $score }
shared-tile = 最大方块 { $tile }
shared-autoplayed = 含教练代走
shared-assisted = 用过撤销或提示
link-to-position = 当前局面链接
position-for-page = 将此局面嵌入网页
click-to-play = 点击开始
not-saved-here = 不保存
open-full-game = 打开完整游戏
link-to-move = 这一步的链接
link-to-replay = 完整回放链接
too-long-for-link = 这局太长，无法生成链接，请保存为文件。
copied = 已复制。
not-copied = 浏览器不允许自动复制，请从文本框中手动复制。
what-was-copied = 复制的内容
game-file = 对局文件（.txt）
verse-file = 2048verse 回放（.vrs）
file-saved = 已保存为 { $name }。
file-sent = 请在下载内容中查找 { $name }。
file-not-saved = 浏览器未能保存文件。

import = 导入
import-what = 可导入局面（数字或代码）、链接、备份，以及本游戏、原版 2048、2048verse、2048-next、andstatus 或 GNOME 的对局。也可以直接拖放或粘贴到棋盘上。一次导入多个文件时，会存入“历史对局”。
choose-files = 选择文件
text-to-import = 要导入的文本
paste-here = 或在此粘贴文本
import-text = 导入文本
paste-first = 请先在文本框中粘贴内容。
backup = 备份
backup-why = 备份包含全部数据，导入时会添加到现有数据中。浏览器可能清除网站数据（Safari 一周不访问就会清除）。
browser-may-erase = 久未访问时，浏览器可能清除你的对局。
home-screen-is-empty = 主屏幕上的应用在导入备份前是空的。
save-backup = 保存备份
gathering = 正在整理对局…
backup-lacks-games = 备份中缺少较早的对局：{ $cause }。
reading = 读取中… { $percent }
reading-file = 正在读取第 { $number } 个文件，共 { $total } 个…
restoring = 恢复中… { $percent }
refused =
    { $source ->
        [file] 无法打开文件：{ $cause }。
        [link] 无法打开链接：{ $cause }。
       *[text] 无法导入文本：{ $cause }。
    }
no-such-language = 无法打开链接：游戏不支持语言“{ $tag }”。
save-damaged-by = 存档已损坏（{ $cause }），已单独保留。
opened-game-file = 已打开对局文件。
opened-seed = 已按种子开局。
opened-board-code = 已从代码载入局面。
opened-tile-values = 已从方块数值载入局面。
opened-replay-link = 已打开回放链接。
opened-verse = 已打开 2048verse 回放。
opened-next = 已打开 2048-next 回放。
opened-andstatus = 已打开 andstatus 对局。
opened-gnome = 已打开 GNOME 2048 存档。
opened-original = 已打开原版 2048 存档。
read-as-values = 按方块数值读取
read-as-code = 按局面代码读取
imported-moves = 已导入 { $count } 步。
imported-best = 最高分 { $score } 也已一并导入。
imported-only-best = 原版 2048 中没有进行中的对局，已导入最高分 { $score }。
restored = 已恢复 { $count } 局。
restored-some = 已恢复 { $count } 局，另有 { $known } 局已存在。
damaged-game = 已跳过备份中的第 { $number } 局：{ $cause }。
more-damaged-games = 另外还跳过了 { $count } 局。
backup-incomplete = 备份有部分内容缺失或损坏。
game-held-back = 当前对局保持不变，备份里的那局在“我的对局”中。
settings-kept = 保留了本机的设置。
analyses-restored = 已恢复 { $count } 份分析。
restore-stopped = 恢复中断：{ $cause }。
games-added = 已添加 { $count } 局。
games-known = 有 { $count } 局已存在。
file-refused = 已跳过“{ $name }”：{ $cause }。
more-files-refused = 另外还跳过了 { $count } 个文件。

play = 播放
pause = 暂停
step-back = 上一步
step-forward = 下一步
speed = 速度
as-played = 原速
moves-a-second = { $count }步/秒
share-replay = 分享回放
close-replay = 关闭回放
position-in-game = 回放进度
replay-place = 第 { $shown } 步，共 { $total } 步
play-from-here = 从这里接着玩
replay-opened = 回放共 { $count } 步。按左右方向键逐步查看，按 Escape 关闭。
replay-closed = 回放已关闭，回到你的对局。
replay-start = 已经回到开局了。
replay-end = 已经是最后一步了。
before-move =
    { $direction ->
        [up] 退回到上移之前。
        [down] 退回到下移之前。
        [left] 退回到左移之前。
       *[right] 退回到右移之前。
    }

coach-playing = 教练演示中
counts-as-hint = 对未结束对局的建议算作提示。
stop = 停止
speed-slow = 慢速
speed-steady = 中速
speed-fast = 快速
speed-flat-out = 极速
autoplay-started = 教练正在用本局的副本演示，按任意键停止。
autoplay-stopped = 自动演示已停止。
coach-not-downloaded = 教练暂不可用：下载失败。
coach-data-damaged = 教练暂不可用：数据已损坏。
coach-stopped = 教练暂不可用：运行意外中止。
blocks-not-downloaded = 3D 棋盘下载失败，已改用平面棋盘。
blocks-need-webgl = 3D 棋盘需要 WebGL2，已改用平面棋盘。
blocks-lost = 浏览器中止了 3D 渲染，已改用平面棋盘。

move-best = 最佳
move-as-good = 一样好
move-weaker = 稍差
move-bad = 差
move-very-bad = 很差
move-blocked = 走不动
move-risk = 风险 { $odds }
odds-under = 低于 { $percent }
odds-over = 高于 { $percent }
hint-is =
    { $direction ->
        [up] 提示：向上。
        [down] 提示：向下。
        [left] 提示：向左。
       *[right] 提示：向右。
    }
hint-other-move = { $direction }：{ $grade }。
hint-risk = 这样走，{ $turns } 步内死局的概率：{ $odds }。

reviewing = 复盘中
cancel = 取消
try-from-here = 从这步重走
inaccuracies = { $count } 次小失误
mistakes = { $count } 次失误
blunders = { $count } 次严重失误
move-up-was = 向上
move-down-was = 向下
move-left-was = 向左
move-right-was = 向右
graded-move =
    { $fault ->
        [blunder] 第 { $number } 步：{ $direction }是严重失误。
        [mistake] 第 { $number } 步：{ $direction }是失误。
       *[inaccuracy] 第 { $number } 步：{ $direction }是小失误。
    }
review-done = 复盘结果：{ $figures }。
review-unplayed = 还没走过一步，无法复盘。
review-faultless = 教练挑不出毛病。

cause-too-large = 大小超过 100 MB
cause-too-much-text = 内容超过 512 KB，且前 64 KB 中没有对局或备份的开头
cause-word-or-moves = 末尾的“{ $found }”可能是单词，也可能是走法。请删除它，或删除它前面的空白
cause-empty = 内容为空
cause-unrecognised = 内容不是回放、存档、局面、链接或备份
cause-unreadable-file = 浏览器读取失败
cause-only-position = 只有局面，没有走法记录，请单独打开
cause-rich-text = 这是富文本（RTF），请另存为纯文本
cause-image = 这是一张图片
cause-archive = 这是压缩包，请先解压
cause-document = 这是 PDF 或办公文档
cause-recording = 这是视频或音频
cause-web-page = 这是一个网页
cause-link-without-game = 链接中没有局面、种子或回放
cause-several-games = 其中包含不止一局
cause-best-score-only = 其中只有最高分，没有对局
cause-newer = 内容来自较新版本（格式 { $version }）
cause-other-rules = 该局使用了其他规则（“{ $name }”）
cause-cut-short = 内容不完整
cause-altered = 内容在复制后被改动过
cause-inconsistent = 走法记录与局面、分数对不上
cause-missing-part = 走法记录缺了一部分
cause-damaged-header = 头部信息已损坏
cause-damaged-start = 开局方块缺失或损坏
cause-damaged-move = 第 { $number } 步无法读取
cause-damaged-field = 其中的“{ $name }”无法读取
cause-damaged-cell = 第 { $row } 行第 { $column } 列的方块无法读取
cause-damaged-character = 第 { $number } 个字符处有损坏
cause-damaged-text = 第 { $line } 行第 { $column } 列处有损坏
cause-no-tiles = 棋盘上没有方块
cause-too-long = 对局超过 1,000,000 步
cause-slides-nothing = 第 { $number } 步没有移动任何方块
cause-spawn-off-board = 第 { $number } 步的新方块落在棋盘之外
cause-spawn-on-tile = 第 { $number } 步的新方块与已有方块重叠
cause-not-a-tile = “{ $found }”不是有效的方块
cause-uneven-row = 第 { $row } 行与第一行长度不同
cause-cell-count = 棋盘有 { $cells } 格，不符合任何尺寸
cause-not-square = 局面代码有 { $cells } 格，排不成正方形，也没有指定尺寸
cause-wrong-length = 局面代码有 { $cells } 格，而 { $size } 应有 { $area } 格
cause-size = 尺寸“{ $found }”无效，应写作“行数x列数”，范围是 2x2 到 8x8
cause-seed = 种子“{ $found }”不是 0 到 { $most } 之间的整数
cause-view = 视图只能是 3d 或 flat，不能是“{ $found }”
cause-unknown-parameter = “{ $name }”不是 seed、board、size、replay、race、beat、analyse、view 或 lang
cause-repeated-parameter = “{ $name }”指定了两次
cause-replay-not-alone = 回放自带种子、局面和尺寸，不能另行指定
cause-no-database = 浏览器不允许访问数据库
cause-database-full = 浏览器数据库已满或拒绝了更改
cause-unreadable-games = 有 { $count } 局已损坏或来自较新版本
cause-no-longer-stored = 该局已不在存档中
