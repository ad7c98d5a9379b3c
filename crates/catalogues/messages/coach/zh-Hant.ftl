fault-left-corner = 這一步讓 { $tile } 離開角落，新方塊可能佔走它的位置。
fault-forced-out = 這樣走之後，有 { $odds } 的機率不管怎麼走都會讓 { $tile } 離開角落。
fault-opened-row =
    { $line ->
        [column] 這一步讓 { $tile } 所在的那一欄不再填滿，露出了空位。
       *[row] 這一步讓 { $tile } 所在的那一列不再填滿，露出了空位。
    }
fault-missed-chain = 這一步錯過了連續合併：新合出的 { $tile } 原本可以落在另一個 { $tile } 旁邊。
fault-buried-tile = 這一步把 { $tile } 困在大得多的方塊之間，無法合併。
fault-split-pair = 這一步讓兩個原本可以湊在一起的 { $tile } 仍然分開。
fault-missed-corner = 這一步錯過了把 { $tile } 移進角落的機會。
fault-less-room = 這一步只留下 { $count } 個空格，原本可以有 { $most } 個（新方塊出現之前）。
fault-no-merge = 這一步之後盤面擁擠，沒有任何兩個方塊可以合併。
fault-risk = 這樣走，{ $turns } 步內輸掉的機率是 { $odds }，更好的走法則是 { $other }。

merit-only-move = 這是唯一能走的一步。
merit-makes-goal = 這一步能合出 { $goal }。
merit-left-corner = 這一步讓 { $tile } 留在角落。
merit-forced-out = 這樣走，下一步更有機會把 { $tile } 留在角落。
merit-opened-row =
    { $line ->
        [column] 這一步讓 { $tile } 所在的那一欄保持填滿。
       *[row] 這一步讓 { $tile } 所在的那一列保持填滿。
    }
merit-missed-chain = 這一步展開連續合併：新合出的 { $tile } 會落在另一個 { $tile } 旁邊。
merit-buried-tile = 這一步避免 { $tile } 被困在更大的方塊之間。
merit-split-pair = 這一步把兩個 { $tile } 湊在一起。
merit-missed-corner = 這一步把 { $tile } 移進角落。
merit-no-merge = 這一步留下了下一步可以合併的方塊。
merit-risk = 這一步比較安全：{ $turns } 步內輸掉的機率是 { $odds }，而不是 { $other }。
merit-all-alike = 這裡各種走法都差不多。
merit-chance = 這一步合出 { $goal } 的機率最高：{ $odds }。
merit-points = 這一步的預期得分最高。
merit-safest = 沒有比這更安全的走法。

move-safe = 安全
hint-chance = 這樣走，合出 { $goal } 的機率是 { $odds }。
hint-because = { $direction }：{ $reason }

better-by-points = { $direction }比較好：實際走法損失了後續得分的約 { $percent }。
better-in-games = 每 { $games } 局中，走{ $direction }約有 { $more } 局能合成 { $goal }，走{ $played }則是 { $fewer } 局。
better-by-risk = { $direction }比較安全。
rating = 評分 { $rating }
safety = 安全度 { $rating }
level-beginner = 新手
level-casual = 休閒
level-steady = 穩健
level-strong = 高手
level-expert = 大師
rating-few-moves = 步數太少，無法評定
rating-risk-only = 這個尺寸只評判風險
turning-points = 轉捩點
move-number = 第 { $number } 步
next-mark = 下一處標記
review-details = 詳情
try-from-move = 從第 { $number } 步再試一次
graph-of-goal = 合出 { $goal } 的機率
graph-of-goals = 依序合出各個方塊的機率
chance-here = 此時合出 { $goal } 的機率是 { $odds }。
review-lost = 無路可走了。代價最大的轉捩點在第 { $number } 步。
review-no-turning-point = 沒有哪一步單獨改變了這局的走向。
review-worn-down = 逐漸拖垮這局的原因：{ $fault }。
fair-gamble = 第 { $number } 步冒了 { $odds } 的風險，值得一試，但沒能成功。
luck-kind = 這局新方塊出得很順。
luck-even = 運氣不好也不壞。
luck-unkind = 這局新方塊出得不順。
habit-title = 值得練習的一個習慣
habit-left-corner = 把最大的方塊固定在一個角落，避免任何會讓它離開的走法。
habit-forced-out = 移動前，先確認走完後還有一步能守住角落。
habit-opened-row = 讓最大方塊所在的那一列保持填滿，它就不會滑動。
habit-missed-chain = 留意合併後還能再合併的機會，並優先走這一步。
habit-buried-tile = 讓小方塊遠離大方塊，留在盤面空曠的一側。
habit-split-pair = 兩個大方塊相同時，先把它們湊在一起。
habit-missed-corner = 最大的方塊離開角落後，一有機會就把它移進某個角落。
habit-less-room = 盤面擁擠時，選擇能騰出最多空格的走法。
habit-no-merge = 盤面擁擠時，選擇能為下一步留下合併機會的走法。
habit-risk = 盤面快滿時，先設想新方塊的每種可能，再移動。
habit-strong-corner = 在合併讓主要那一列出現空位之前，先想好把它重新填滿的兩步。
habit-strong-order = 第二列也要保持有序，讓其中最大的方塊緊鄰第一列的末端。
habit-strong-room = 局面緊張時，往後算兩步，數一數每種走法能應付哪些新方塊。
habit-none = 教練沒有發現需要改進的地方。繼續保持。

name-left-corner = 離開角落
name-forced-out = 被迫離開角落
name-opened-row = 讓填滿的列露出空位
name-missed-chain = 錯過連續合併
name-buried-tile = 困住小方塊
name-split-pair = 成對的大方塊沒湊在一起
name-missed-corner = 沒有回到角落
name-less-room = 讓盤面變擁擠
name-no-merge = 沒有留下可合併的方塊
name-risk = 冒不必要的風險

method-chance = 機率是你自己的：也就是與你程度相當的模擬玩家的機率。程度取自你最近的對局，沒有則取自本局。這是估計值。幾步之內輸掉的機率是精確的。
method-marks = 一步棋損失最佳走法價值的 10% 是小失誤，20% 是失誤，40% 是重大失誤。轉捩點是其中代價最大的幾步，並透過把兩種走法都繼續走下去加以確認。
method-rating = 評分比較的是你的走法造成的損失，與相同盤面下隨機走法會造成的損失。在已結束的 4×4 對局中，得分佔同樣的比重。隨機亂走約得 0 分。
method-other-sizes = 4x4 以及放得進 4x4 的盤面可以得知機率。其他盤面只標記不必要的輸局風險。
