fault-left-corner = この手で{ $tile }が角から離れ、そこに新しいタイルが出るおそれがあります。
fault-forced-out = この手のあとは、{ $odds }の確率で、どう動かしても{ $tile }が角から離れてしまいます。
fault-opened-row =
    { $line ->
        [column] この手で、埋まっていた{ $tile }の列に空きができます。
       *[row] この手で、埋まっていた{ $tile }の行に空きができます。
    }
fault-missed-chain = この手は合体の連鎖を逃しています。新しくできる{ $tile }を、別の{ $tile }の隣に置けました。
fault-buried-tile = この手で{ $tile }がはるかに大きいタイルの間に埋もれ、合体できなくなります。
fault-split-pair = この手では、寄せられたはずの2枚の{ $tile }が離れたままになります。
fault-missed-corner = この手は{ $tile }を角に入れる機会を逃しています。
fault-less-room = この手では空きが{ $count }マスしか残りません。{ $most }マス残すこともできました（新しいタイルが出る前）。
fault-no-merge = この手では、混んだ盤面に合体できるタイルが残りません。
fault-risk = この手で{ $turns }手以内に詰む確率は{ $odds }です。より良い手なら{ $other }です。

merit-only-move = 動かせるのはこの方向だけです。
merit-makes-goal = { $goal }ができます。
merit-left-corner = { $tile }を角に保てます。
merit-forced-out = { $tile }を角に保てる手が、次にも残りやすくなります。
merit-opened-row =
    { $line ->
        [column] { $tile }の列を埋めたままにできます。
       *[row] { $tile }の行を埋めたままにできます。
    }
merit-missed-chain = 合体の連鎖が始まります。新しくできる{ $tile }が別の{ $tile }の隣に来ます。
merit-buried-tile = { $tile }が大きいタイルの間に埋もれるのを防げます。
merit-split-pair = 2枚の{ $tile }を寄せられます。
merit-missed-corner = { $tile }を角に入れられます。
merit-no-merge = 次の手で合体できるタイルが残ります。
merit-risk = より安全です。{ $turns }手以内に詰む確率が{ $other }ではなく{ $odds }になります。
merit-all-alike = ここではどの手もほぼ互角です。
merit-chance = { $goal }を作れる確率が最も高く、{ $odds }です。
merit-points = 最も高いスコアが見込めます。
merit-safest = これより安全な手はありません。

move-safe = 安全
hint-chance = その場合、{ $goal }を作れる確率は{ $odds }です。
hint-because = { $direction }：{ $reason }

better-by-points = { $direction }のほうが良い手でした。実際の手は、この先見込めるスコアの約{ $percent }を失いました。
better-in-games = { $goal }を作れるのは、{ $direction }なら{ $games }回中約{ $more }回、{ $played }なら{ $fewer }回です。
better-by-risk = { $direction }のほうが安全でした。
rating = 評価 { $rating }
safety = 安全度 { $rating }
level-beginner = 入門
level-casual = 初級
level-steady = 中級
level-strong = 上級
level-expert = 達人
rating-few-moves = 手数が少なく評価できません
rating-risk-only = このサイズでは危険度のみ評価します
turning-points = 勝負の分かれ目
move-number = { $number }手目
next-mark = 印のある次の手
review-details = 詳細
try-from-move = { $number }手目からやり直す
graph-of-goal = { $goal }を作れる確率
graph-of-goals = 各タイルを順に作れる確率
chance-here = この局面で{ $goal }を作れる確率は{ $odds }です。
review-lost = もう動かせません。最も損の大きい分かれ目は{ $number }手目でした。
review-no-turning-point = 1手で流れが変わった場面はありませんでした。
review-worn-down = 少しずつ苦しくなった原因：{ $fault }。
fair-gamble = { $number }手目は危険度{ $odds }の妥当な勝負手でしたが、裏目に出ました。
luck-kind = このゲームは新しいタイルの出方に恵まれました。
luck-even = 運は良くも悪くもありませんでした。
luck-unkind = このゲームは新しいタイルの出方に恵まれませんでした。
habit-title = 身につけたい習慣
habit-left-corner = 最大のタイルは1つの角に置き、そこから離れる手は避けましょう。
habit-forced-out = 動かす前に、角を保てる手が次にも残るか確かめましょう。
habit-opened-row = 最大のタイルがずれないよう、その行は埋めておきましょう。
habit-missed-chain = できたタイルがさらに合体できる手を探し、それを優先しましょう。
habit-buried-tile = 小さいタイルは大きいタイルから離し、盤面の空いている側に置きましょう。
habit-split-pair = 同じ数の大きいタイルが2枚あれば、何よりも先に寄せましょう。
habit-missed-corner = 最大のタイルが角を離れたら、最初の機会にどこかの角へ入れましょう。
habit-less-room = 盤面が混んできたら、空きマスが最も増える手を選びましょう。
habit-no-merge = 盤面が混んできたら、次の手で合体できる形を残しましょう。
habit-risk = 盤面が埋まりそうなときは、新しいタイルの出方を一通り考えてから動かしましょう。
habit-strong-corner = 合体で主力の行が空く前に、その行を埋め直す2手を考えておきましょう。
habit-strong-order = 2行目も順に並べ、その最大のタイルが1行目の端の隣に来るようにしましょう。
habit-strong-room = 苦しい場面では、各手がどの新しいタイルに耐えられるかを2手先まで数えましょう。
habit-none = コーチから見て、直すべき点はありませんでした。この調子で続けましょう。

name-left-corner = 角を離れる
name-forced-out = 角から追い出される
name-opened-row = 埋まった行を崩す
name-missed-chain = 合体の連鎖を逃す
name-buried-tile = 小さいタイルを埋もれさせる
name-split-pair = 大きいペアを離したままにする
name-missed-corner = 角に戻らない
name-less-room = 盤面を混雑させる
name-no-merge = 合体できるタイルを残さない
name-risk = 不要な危険を冒す

method-chance = 確率はあなた自身のもので、同じレベルの模擬プレイヤーの成績です。レベルは最近のゲームから、なければこのゲームから求めます。これは推定値です。数手以内に負ける確率は正確です。
method-marks = 最善手の価値の10%を失う手が疑問手、20%が悪手、40%が大悪手です。勝負の分かれ目は、そのうち、両方の手の続きを実際に試して確認された特に損の大きい手です。
method-rating = 評価は、あなたの手による損を、同じ局面でランダムに動かした場合の損と比べたものです。終了した4×4のゲームでは、スコアも同じ重みで反映されます。ランダムなプレイは約0になります。
method-other-sizes = 確率がわかるのは、4x4とその中に収まる盤面です。それ以外では、不要に詰む危険を冒した手にだけ印が付きます。
