fault-left-corner = 这一步让 { $tile } 离开角落，新方块可能占掉它的位置。
fault-forced-out = 这样走之后，有 { $odds } 的概率无论怎么走都会让 { $tile } 离开角落。
fault-opened-row =
    { $line ->
        [column] 这一步让 { $tile } 所在的那一列不再填满，露出了空位。
       *[row] 这一步让 { $tile } 所在的那一行不再填满，露出了空位。
    }
fault-missed-chain = 这一步错过了连续合并：新合出的 { $tile } 本可以落在另一个 { $tile } 旁边。
fault-buried-tile = 这一步把 { $tile } 困在大得多的方块之间，无法合并。
fault-split-pair = 这一步让两个本可以凑到一起的 { $tile } 仍然分开。
fault-missed-corner = 这一步错过了把 { $tile } 移进角落的机会。
fault-less-room = 这一步只留下 { $count } 个空格，本可以有 { $most } 个（新方块出现之前）。
fault-no-merge = 这一步之后棋盘拥挤，没有任何两个方块可以合并。
fault-risk = 这样走，{ $turns } 步内死局的概率是 { $odds }，更好的走法则是 { $other }。

merit-only-move = 这是唯一能走的一步。
merit-makes-goal = 这一步能合出 { $goal }。
merit-left-corner = 这一步让 { $tile } 留在角落。
merit-forced-out = 这样走，下一步更有可能把 { $tile } 留在角落。
merit-opened-row =
    { $line ->
        [column] 这一步让 { $tile } 所在的那一列保持填满。
       *[row] 这一步让 { $tile } 所在的那一行保持填满。
    }
merit-missed-chain = 这一步开启连续合并：新合出的 { $tile } 会落在另一个 { $tile } 旁边。
merit-buried-tile = 这一步避免 { $tile } 被困在更大的方块之间。
merit-split-pair = 这一步把两个 { $tile } 凑到一起。
merit-missed-corner = 这一步把 { $tile } 移进角落。
merit-no-merge = 这一步留下了下一步可以合并的方块。
merit-risk = 这一步更安全：{ $turns } 步内死局的概率是 { $odds }，而不是 { $other }。
merit-all-alike = 这里各种走法都差不多。
merit-chance = 这一步合出 { $goal } 的概率最高：{ $odds }。
merit-points = 这一步的预期得分最高。
merit-safest = 没有比这更安全的走法。

move-safe = 安全
hint-chance = 这样走，合出 { $goal } 的概率是 { $odds }。
hint-because = { $direction }：{ $reason }

better-by-points = { $direction }更好：实际走法损失了后续得分的约 { $percent }。
better-in-games = 每 { $games } 局中，走{ $direction }约有 { $more } 局能合成 { $goal }，走{ $played }则是 { $fewer } 局。
better-by-risk = { $direction }更安全。
rating = 评分 { $rating }
safety = 安全度 { $rating }
level-beginner = 新手
level-casual = 休闲
level-steady = 稳健
level-strong = 高手
level-expert = 大师
rating-few-moves = 步数太少，无法评定
rating-risk-only = 此尺寸只评判风险
turning-points = 转折点
move-number = 第 { $number } 步
next-mark = 下一处标记
review-details = 详情
try-from-move = 从第 { $number } 步重试
graph-of-goal = 合出 { $goal } 的概率
graph-of-goals = 依次合出各个方块的概率
chance-here = 此时合出 { $goal } 的概率是 { $odds }。
review-lost = 无路可走了。代价最大的转折点在第 { $number } 步。
review-no-turning-point = 没有哪一步单独改变了这局的走向。
review-worn-down = 逐渐拖垮这局的原因：{ $fault }。
fair-gamble = 第 { $number } 步冒了 { $odds } 的风险，值得一试，但没能成功。
luck-kind = 这局新方块出得很顺。
luck-even = 运气不好也不坏。
luck-unkind = 这局新方块出得不顺。
habit-title = 值得练习的一个习惯
habit-left-corner = 把最大的方块固定在一个角落，避免任何会让它离开的走法。
habit-forced-out = 移动前，先确认走完后仍有一步能守住角落。
habit-opened-row = 让最大方块所在的那一行保持填满，它就不会滑动。
habit-missed-chain = 留意合并后还能再合并的机会，并优先走这一步。
habit-buried-tile = 让小方块远离大方块，留在棋盘空旷的一侧。
habit-split-pair = 两个大方块相同时，先把它们凑到一起。
habit-missed-corner = 最大的方块离开角落后，一有机会就把它移进某个角落。
habit-less-room = 棋盘拥挤时，选择能腾出最多空格的走法。
habit-no-merge = 棋盘拥挤时，选择能给下一步留下合并机会的走法。
habit-risk = 棋盘快满时，先设想新方块的每种可能，再移动。
habit-strong-corner = 在合并让主行出现空位之前，先想好把它重新填满的两步。
habit-strong-order = 第二行也要保持有序，让其中最大的方块紧挨第一行的末端。
habit-strong-room = 局面紧张时，往后算两步，数一数每种走法能应付哪些新方块。
habit-none = 教练没有发现需要改进的地方。继续保持。

name-left-corner = 离开角落
name-forced-out = 被迫离开角落
name-opened-row = 让填满的行露出空位
name-missed-chain = 错过连续合并
name-buried-tile = 困住小方块
name-split-pair = 成对的大方块没凑到一起
name-missed-corner = 没有回到角落
name-less-room = 让棋盘变拥挤
name-no-merge = 没有留下可合并的方块
name-risk = 冒不必要的风险

method-chance = 概率是你自己的：即与你水平相当的模拟玩家的概率。水平取自你最近的对局，没有则取自本局。这是估计值。几步之内输掉的概率是精确的。
method-marks = 一步棋损失最佳走法价值的 10% 为小失误，20% 为失误，40% 为严重失误。转折点是其中代价最大的几步，并通过把两种走法都继续走下去加以确认。
method-rating = 评分比较的是你的走法造成的损失与相同局面下随机走法会造成的损失。在已结束的 4×4 对局中，得分占同样的比重。随机乱走约得 0 分。
method-other-sizes = 4x4 及能放进 4x4 的棋盘可以得知概率。其他棋盘只标记不必要的死局风险。
