### Japanese. Written by a language model. Analysis 検討, line 手順, locked 固定.

analyse-position = この局面を検討
analyse = 検討する
analysis-board = 検討盤

analysis-title = 検討
analysis-set-up = 盤面編集
analysis-done = 完了
analysis-close = 検討を閉じる
analysis-opened = 検討盤です。矢印キーで手を試し、Escapeで閉じます。
analysis-closed = 検討を閉じました。
analysis-sentence = { $words }。

analysis-chance-of = { $tile }を作れる確率
analysis-exact = 厳密値（最善手の場合）
analysis-estimate = 推定値（上手に動かす場合）
analysis-no-estimate = ここでは推定できません
analysis-thinking = 考え中…
analysis-locked = { $tile }以上のタイルは固定です。
analysis-formation = 32768のタイルは合体しません。
analysis-makes = { $tile }ができます。
analysis-shifts-lock = 固定タイルが動きます。
analysis-made = { $tile }ができました。
analysis-shifted-lock = 固定タイルが動いてしまいました。
analysis-no-move = 動かせる手がありません。盤面が埋まり、合体もできません。
analysis-no-tiles = 盤面にタイルがありません。1枚以上置いてください。

analysis-to-start = 最初に戻る
analysis-move-number = { $number }手目
analysis-at-start = 手順の最初です。
analysis-at-end = 手順の最後です。
analysis-roll-again = 引き直す
analysis-tile-odds = マス別の確率
analysis-new-tile = 新しいタイル
analysis-random = ランダム
analysis-worst = 最悪
analysis-by-hand = 手動
analysis-place-tile = 新しいタイルを置くマスを選んでください。
analysis-map-exact = 数字は、そのタイルが出たあとに{ $tile }を作れる確率の厳密値です。
analysis-map-estimate = 数字は、そのタイルが出たあとに{ $tile }を作れる確率の推定値です。
analysis-map-risk = 数字は、そのタイルが出たあと{ $turns }手以内に詰む確率です。
analysis-place-worst = 最悪のタイルを置く
analysis-is-worst = 最悪のタイルです。
analysis-lines = 手順：{ $count }
analysis-no-lines = 動かしてみましょう。戻って別の手を選ぶと、新しい手順になります。
analysis-line-from = { $number }手目から
analysis-delete-line = 手順{ $number }を削除
analysis-line-deleted = 手順を削除しました。
analysis-full = 1つの検討に入るのは{ $most }手までです。続けるには手順を削除してください。

analysis-solve = 完全解析
analysis-listing = 見つけた局面：{ $count }
analysis-valuing = 確率を計算中：{ $percent }
analysis-solved = 解析できました。数値は厳密値です。
analysis-too-large = 局面が多すぎて解析できません。
analysis-offer = { $goal }を作れる確率を解析
analysis-offer-locked = { $lock }以上を固定して、{ $goal }を作れる確率を解析
analysis-goal-and-lock = 目標と固定
analysis-goal = 作るタイル
analysis-lock = この値以上を固定
analysis-no-lock = 固定なし
analysis-lock-help = 固定タイルを動かす手は失敗になります。固定を増やすと、解析する局面が減ります。
analysis-large-tiles = 32768のタイル
analysis-never-merge = 合体しない
analysis-merge = 合体する

analysis-play-out = 最後まで挑戦
analysis-show-figures = 数値を表示
analysis-drill-intro = { $tile }を作りましょう。1手ごとに最善手と比べます。
analysis-perfect = { $direction }：最善手です。
analysis-imperfect = { $direction }：{ $chance }。最善は{ $best }で{ $bestchance }。
analysis-tally = 最善手：{ $moves }手中{ $perfect }手。保った確率：{ $kept }。

analysis-set-up-help = 値を選んで、マスをタップします。
analysis-set-up-keys = キーボードでは、矢印キーでマスを選び、Enterで値を置きます。Page Upで2倍、Page Downで半分、Deleteで空になります。
analysis-set-up-digits = 数字を直接入力することもできます。スペースで次のマスに進み、空きマスは0です。
analysis-value = 置く値
analysis-erase = 消しゴム
analysis-clear = 全消去
analysis-turn = 回転
analysis-mirror = 反転
analysis-rows = 行
analysis-columns = 列
analysis-code = 盤面コード

analysis-earlier = 以前の検討
analysis-deleted = 検討を削除しました。
analysis-link-not-copied = リンクをコピーできませんでした：{ $link }
analysis-newer = 新しいバージョンの検討データがあるため、変更せず残しました。この検討は保存されません。
analysis-damaged = 保存された検討は{ $line }行目が壊れていたため、退避しました。

cause-goal = 目標「{ $found }」は、256のような4以上のタイルではありません
cause-lock = 固定「{ $found }」は、1024のような8以上のタイルではありません
cause-goal-above-lock = 目標が固定する値より大きいため、作ると固定タイルが動いてしまいます
cause-analysis-not-alone = 「{ $name }」はanalyseと一緒には使えません
