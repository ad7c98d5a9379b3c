### Traditional Chinese, as used in Taiwan. Written by a language model. Analysis 分析, line 變化, locked 鎖定.

analyse-position = 分析目前盤面
analyse = 分析
analysis-board = 分析盤

analysis-title = 分析
analysis-set-up = 擺盤面
analysis-done = 完成
analysis-close = 關閉分析
analysis-opened = 分析盤。用方向鍵試走，按 Escape 關閉。
analysis-closed = 已關閉分析。
analysis-sentence = { $words }。

analysis-chance-of = 合出 { $tile } 的機率
analysis-exact = 精確值，依完美走法
analysis-estimate = 估計值，依良好走法
analysis-no-estimate = 這裡無法估計
analysis-thinking = 思考中…
analysis-locked = { $tile } 以上的方塊已鎖定。
analysis-formation = 32768 方塊不會合併。
analysis-makes = 合出 { $tile }。
analysis-shifts-lock = 會移動鎖定的方塊。
analysis-made = 已合出 { $tile }。
analysis-shifted-lock = 這一步移動了鎖定的方塊。
analysis-no-move = 無路可走：盤面已滿，也沒有能合併的方塊。
analysis-no-tiles = 盤面上沒有方塊。請至少放一個。

analysis-to-start = 回到開頭
analysis-move-number = 第 { $number } 步
analysis-at-start = 已到這個變化的開頭。
analysis-at-end = 已到這個變化的結尾。
analysis-roll-again = 重新隨機
analysis-tile-odds = 各格機率
analysis-new-tile = 新方塊
analysis-random = 隨機
analysis-worst = 最差
analysis-by-hand = 手動
analysis-place-tile = 請為新方塊選一個格子。
analysis-map-exact = 數字是出現該方塊後合出 { $tile } 的精確機率。
analysis-map-estimate = 數字是出現該方塊後合出 { $tile } 的估計機率。
analysis-map-risk = 數字是出現該方塊後 { $turns } 步內輸掉的機率。
analysis-place-worst = 放最差的
analysis-is-worst = 最差的情況。
analysis-lines = 變化：{ $count }
analysis-no-lines = 先走一步。退回去換一種走法，就會多出一個變化。
analysis-line-from = 從第 { $number } 步起
analysis-delete-line = 刪除變化 { $number }
analysis-line-deleted = 已刪除變化。
analysis-full = 一份分析最多容納 { $most } 步。請刪除一個變化再繼續。

analysis-solve = 求解
analysis-listing = 已找到盤面：{ $count }
analysis-valuing = 正在計算機率：{ $percent }
analysis-solved = 求解完成，數字都是精確值。
analysis-too-large = 盤面太多，無法求解。
analysis-offer = 合出 { $goal } 的精確機率
analysis-offer-locked = 鎖定 { $lock } 以上，合出 { $goal } 的精確機率
analysis-goal-and-lock = 目標與鎖定
analysis-goal = 要合出的方塊
analysis-lock = 鎖定此值以上
analysis-no-lock = 不鎖定
analysis-lock-help = 移動鎖定的方塊就算失敗。鎖定得越多，要求解的盤面越少。
analysis-large-tiles = 32768 方塊
analysis-never-merge = 不合併
analysis-merge = 可合併

analysis-play-out = 實戰演練
analysis-show-figures = 顯示數字
analysis-drill-intro = 請合出 { $tile }。每一步都會與完美走法對照。
analysis-perfect = { $direction }：完美。
analysis-imperfect = { $direction }：{ $chance }。最佳：{ $best }，{ $bestchance }。
analysis-tally = 完美步數：{ $moves } 步中有 { $perfect } 步。保住的機率：{ $kept }。

analysis-set-up-help = 先選數值，再點格子。
analysis-set-up-keys = 用鍵盤：方向鍵選格子，Enter 放入數值。Page Up 加倍，Page Down 減半，Delete 清空格子。
analysis-set-up-digits = 也可以直接輸入數字，用空白鍵移到下一格，0 表示空格子。
analysis-value = 要放的數值
analysis-erase = 擦除
analysis-clear = 清空
analysis-turn = 旋轉
analysis-mirror = 鏡射
analysis-rows = 列數
analysis-columns = 欄數
analysis-code = 盤面代碼

analysis-earlier = 先前的分析
analysis-deleted = 已刪除分析。
analysis-link-not-copied = 瀏覽器無法複製連結：{ $link }
analysis-newer = 已儲存的分析來自較新的版本，已維持原狀。這份分析不會儲存。
analysis-damaged = 已儲存的分析在第 { $line } 行損毀，已另外存放。

cause-goal = 目標「{ $found }」不是 4 以上的方塊（例如 256）
cause-lock = 鎖定值「{ $found }」不是 8 以上的方塊（例如 1024）
cause-goal-above-lock = 目標大於鎖定值，合出它一定會移動鎖定的方塊
cause-analysis-not-alone = 「{ $name }」不能與 analyse 並用
