### Simplified Chinese. Written by a language model. Analysis 分析, line 变化, locked 锁定, formation 定式.

analyse-position = 分析当前局面
analyse = 分析
analysis-board = 分析棋盘

analysis-title = 分析
analysis-set-up = 摆局面
analysis-done = 完成
analysis-close = 关闭分析
analysis-opened = 分析棋盘。用方向键试走，按 Escape 关闭。
analysis-closed = 分析已关闭。
analysis-sentence = { $words }。

analysis-chance-of = 合出 { $tile } 的概率
analysis-exact = 精确值，按完美走法
analysis-estimate = 估计值，按良好走法
analysis-no-estimate = 这里无法估计
analysis-thinking = 思考中…
analysis-locked = { $tile } 及以上的方块已锁定。
analysis-formation = 32768 方块不会合并。
analysis-makes = 合出 { $tile }。
analysis-shifts-lock = 会移动锁定的方块。
analysis-made = 已合出 { $tile }。
analysis-shifted-lock = 这一步移动了锁定的方块。
analysis-no-move = 无路可走：棋盘已满，也没有能合并的方块。
analysis-no-tiles = 棋盘上没有方块。请至少放一个。

analysis-to-start = 回到开头
analysis-move-number = 第 { $number } 步
analysis-at-start = 已到这个变化的开头。
analysis-at-end = 已到这个变化的末尾。
analysis-roll-again = 重新随机
analysis-tile-odds = 各格概率
analysis-new-tile = 新方块
analysis-random = 随机
analysis-worst = 最坏
analysis-by-hand = 手动
analysis-place-tile = 请为新方块选一个格子。
analysis-map-exact = 数字是出现该方块后合出 { $tile } 的精确概率。
analysis-map-estimate = 数字是出现该方块后合出 { $tile } 的估计概率。
analysis-map-risk = 数字是出现该方块后 { $turns } 步内死局的概率。
analysis-place-worst = 放最坏的
analysis-is-worst = 最坏的情况。
analysis-lines = 变化：{ $count }
analysis-no-lines = 先走一步。退回去换一种走法，就会多出一个变化。
analysis-line-from = 从第 { $number } 步起
analysis-delete-line = 删除变化 { $number }
analysis-line-deleted = 变化已删除。
analysis-full = 一份分析最多容纳 { $most } 步。请删除一个变化再继续。

analysis-solve = 求解
analysis-listing = 已找到局面：{ $count }
analysis-valuing = 正在计算概率：{ $percent }
analysis-solved = 求解完成，数字都是精确值。
analysis-too-large = 局面太多，无法求解。
analysis-offer = 合出 { $goal } 的精确概率
analysis-offer-locked = 锁定 { $lock } 及以上，合出 { $goal } 的精确概率
analysis-goal-and-lock = 目标与锁定
analysis-goal = 要合出的方块
analysis-lock = 锁定此值及以上
analysis-no-lock = 不锁定
analysis-lock-help = 移动锁定的方块即算失败。锁定得越多，要求解的局面越少。
analysis-large-tiles = 32768 方块
analysis-never-merge = 不合并
analysis-merge = 可合并

analysis-play-out = 实战演练
analysis-show-figures = 显示数字
analysis-drill-intro = 请合出 { $tile }。每一步都会与完美走法对照。
analysis-perfect = { $direction }：完美。
analysis-imperfect = { $direction }：{ $chance }。最佳：{ $best }，{ $bestchance }。
analysis-tally = 完美步数：{ $moves } 步中有 { $perfect } 步。保住的概率：{ $kept }。

analysis-set-up-help = 先选数值，再点格子。
analysis-set-up-keys = 用键盘：方向键选格子，Enter 放入数值。Page Up 加倍，Page Down 减半，Delete 清空格子。
analysis-set-up-digits = 也可以直接输入数字，用空格进入下一格，0 表示空格子。
analysis-value = 要放的数值
analysis-erase = 擦除
analysis-clear = 清空
analysis-turn = 旋转
analysis-mirror = 镜像
analysis-rows = 行数
analysis-columns = 列数
analysis-code = 局面代码

analysis-earlier = 以前的分析
analysis-deleted = 分析已删除。
analysis-link-not-copied = 浏览器未能复制链接：{ $link }
analysis-newer = 已保存的分析来自较新版本，已原样保留。这份分析不会保存。
analysis-damaged = 已保存的分析在第 { $line } 行损坏，已另行存放。

cause-goal = 目标“{ $found }”不是 4 及以上的方块（如 256）
cause-lock = 锁定值“{ $found }”不是 8 及以上的方块（如 1024）
cause-goal-above-lock = 目标大于锁定值，合出它必然会移动锁定的方块
cause-analysis-not-alone = “{ $name }”不能与 analyse 同用
