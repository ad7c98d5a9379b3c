fault-left-corner = 이 수로 { $tile } 타일이 구석에서 벗어나고, 그 자리에 새 타일이 나올 수 있어요.
fault-forced-out = 이 수 다음에는 { $odds } 확률로, 어느 쪽으로 움직여도 { $tile } 타일이 구석에서 벗어나요.
fault-opened-row =
    { $line ->
        [column] 이 수로 { $tile } 타일이 있는 꽉 찬 열에 빈칸이 생겨요.
       *[row] 이 수로 { $tile } 타일이 있는 꽉 찬 행에 빈칸이 생겨요.
    }
fault-missed-chain = 이 수는 연속으로 합칠 기회를 놓쳐요. 새 { $tile } 타일이 같은 타일 옆에 놓일 수 있었어요.
fault-buried-tile = 이 수로 { $tile } 타일이 훨씬 큰 타일 사이에 갇혀 합칠 수 없게 돼요.
fault-split-pair = 이 수는 모을 수 있었던 { $tile } 타일 두 개를 떨어뜨려 놓아요.
fault-missed-corner = 이 수는 { $tile } 타일을 구석에 넣을 기회를 놓쳐요.
fault-less-room = 이 수는 빈칸을 { $count }개만 남겨요. { $most }개를 남길 수도 있었어요(새 타일이 나오기 전).
fault-no-merge = 이 수는 붐비는 보드에 합칠 수 있는 타일을 남기지 않아요.
fault-risk = 이 경우 { $turns }수 안에 질 확률은 { $odds }, 더 나은 수라면 { $other }예요.

merit-only-move = 둘 수 있는 유일한 수예요.
merit-makes-goal = { $goal } 타일이 만들어져요.
merit-left-corner = { $tile } 타일을 구석에 그대로 둘 수 있어요.
merit-forced-out = 다음에도 { $tile } 타일을 구석에 지킬 수를 남기는 데 도움이 돼요.
merit-opened-row =
    { $line ->
        [column] { $tile } 타일이 있는 열을 꽉 찬 상태로 유지해요.
       *[row] { $tile } 타일이 있는 행을 꽉 찬 상태로 유지해요.
    }
merit-missed-chain = 연속 합치기가 시작돼요. 새 { $tile } 타일이 같은 타일 옆에 놓여요.
merit-buried-tile = { $tile } 타일이 더 큰 타일 사이에 갇히지 않게 해요.
merit-split-pair = { $tile } 타일 두 개를 한데 모아요.
merit-missed-corner = { $tile } 타일을 구석에 넣어요.
merit-no-merge = 다음 수에 합칠 수 있는 타일을 남겨요.
merit-risk = 더 안전해요. { $turns }수 안에 질 확률이 { $other }가 아닌 { $odds }예요.
merit-all-alike = 여기서는 어느 수든 비슷해요.
merit-chance = { $goal } 타일을 만들 확률이 { $odds }로 가장 높아요.
merit-points = 기대 점수가 가장 높아요.
merit-safest = 이보다 안전한 수는 없어요.

move-safe = 안전
hint-chance = 이 경우 { $goal } 타일을 만들 확률은 { $odds }예요.
hint-because = { $direction }: { $reason }

better-by-points = { $direction }이 더 나았어요. 실제로 둔 수는 앞으로 얻을 점수의 약 { $percent }를 잃었어요.
better-in-games = { $goal } 타일을 만드는 건 { $direction }이면 { $games }판 중 약 { $more }판, { $played }이면 { $fewer }판이에요.
better-by-risk = { $direction }이 더 안전했어요.
rating = 평점 { $rating }
safety = 안전도 { $rating }
level-beginner = 입문
level-casual = 초급
level-steady = 중급
level-strong = 상급
level-expert = 고수
rating-few-moves = 평가하기에는 둔 수가 너무 적어요
rating-risk-only = 이 크기에서는 위험만 평가해요
turning-points = 승부처
move-number = { $number }번째 수
next-mark = 표시된 다음 수
review-details = 자세히
try-from-move = { $number }번째 수부터 다시 하기
graph-of-goal = { $goal } 타일을 만들 확률
graph-of-goals = 각 타일을 차례로 만들 확률
chance-here = 여기서 { $goal } 타일을 만들 확률은 { $odds }예요.
review-lost = 더 둘 수가 없어요. 손해가 가장 컸던 승부처는 { $number }번째 수였어요.
review-no-turning-point = 한 수로 흐름이 바뀐 순간은 없었어요.
review-worn-down = 조금씩 무너진 원인: { $fault }.
fair-gamble = { $number }번째 수는 { $odds }의 위험을 감수할 만했지만 운이 따르지 않았어요.
luck-kind = 이번 게임은 새 타일 운이 좋았어요.
luck-even = 운은 좋지도 나쁘지도 않았어요.
luck-unkind = 이번 게임은 새 타일 운이 나빴어요.
habit-title = 연습할 습관 하나
habit-left-corner = 가장 큰 타일은 한쪽 구석에 두고, 거기서 빼내는 수는 피하세요.
habit-forced-out = 움직이기 전에, 구석을 지킬 수가 다음에도 남는지 확인하세요.
habit-opened-row = 가장 큰 타일이 밀리지 않도록 그 행을 꽉 채워 두세요.
habit-missed-chain = 합친 뒤에 또 합칠 수 있는 타일을 찾아 먼저 합치세요.
habit-buried-tile = 작은 타일은 큰 타일에서 떨어진, 보드의 트인 쪽에 두세요.
habit-split-pair = 큰 타일 두 개가 같으면 무엇보다 먼저 한데 모으세요.
habit-missed-corner = 가장 큰 타일이 구석을 벗어났다면 기회가 오는 즉시 구석에 넣으세요.
habit-less-room = 보드가 붐빌 때는 빈칸이 가장 많이 생기는 수를 고르세요.
habit-no-merge = 보드가 붐빌 때는 다음 수에 합칠 타일이 남는 수를 고르세요.
habit-risk = 보드가 거의 찼을 때는 나올 수 있는 새 타일을 하나씩 그려 본 뒤 움직이세요.
habit-strong-corner = 합치기로 주력 행이 열리기 전에, 그 행을 다시 채울 두 수를 미리 생각하세요.
habit-strong-order = 둘째 행도 순서대로 두어, 그 행의 가장 큰 타일이 첫 행의 끝 옆에 오게 하세요.
habit-strong-room = 빠듯할 때는 각 수가 어떤 새 타일을 버티는지 두 수 앞까지 세어 보세요.
habit-none = 코치가 고칠 점을 찾지 못했어요. 지금처럼 계속하세요.

name-left-corner = 구석에서 벗어나기
name-forced-out = 구석에서 밀려나기
name-opened-row = 꽉 찬 행에 틈 내기
name-missed-chain = 연속 합치기 놓치기
name-buried-tile = 작은 타일 가두기
name-split-pair = 큰 타일 짝 떨어뜨려 놓기
name-missed-corner = 구석으로 돌아가지 않기
name-less-room = 보드 붐비게 하기
name-no-merge = 합칠 타일 남기지 않기
name-risk = 불필요한 위험 감수하기

method-chance = 확률은 나의 확률이에요. 같은 수준의 모의 플레이어를 기준으로 하며, 수준은 최근 게임에서, 없으면 이 게임에서 정해요. 추정치예요. 몇 수 안에 질 확률은 정확해요.
method-marks = 최선의 수가 지닌 가치의 10%를 잃으면 아쉬운 수, 20%는 실수, 40%는 큰 실수예요. 승부처는 그중 두 수를 모두 이어 두어 확인한, 손해가 가장 큰 수들이에요.
method-rating = 평점은 내가 둔 수의 손해를 같은 상황에서 무작위로 뒀을 때의 손해와 비교해요. 끝난 4×4 게임에서는 점수도 같은 비중으로 반영돼요. 무작위로 두면 약 0점이에요.
method-other-sizes = 확률은 4x4와 그 안에 들어가는 보드에서 알 수 있어요. 그 밖의 보드에서는 불필요하게 질 위험을 감수한 수만 표시해요.
