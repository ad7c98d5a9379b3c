### Korean. Written by a language model. Analysis 분석, line 수순, locked 고정.

analyse-position = 현재 배치 분석
analyse = 분석
analysis-board = 분석 보드

analysis-title = 분석
analysis-set-up = 배치 편집
analysis-done = 완료
analysis-close = 분석 닫기
analysis-opened = 분석 보드예요. 방향키로 수를 두어 보고, Escape로 닫아요.
analysis-closed = 분석을 닫았어요.
analysis-sentence = { $words }.

analysis-chance-of = { $tile } 달성 확률
analysis-exact = 정확한 값, 최선의 플레이 기준
analysis-estimate = 추정값, 좋은 플레이 기준
analysis-no-estimate = 여기서는 추정할 수 없어요
analysis-thinking = 생각 중…
analysis-locked = { $tile } 이상 타일은 고정이에요.
analysis-formation = 32768 타일은 합쳐지지 않아요.
analysis-makes = { $tile } 타일을 만들어요.
analysis-shifts-lock = 고정 타일이 움직여요.
analysis-made = { $tile } 타일을 만들었어요.
analysis-shifted-lock = 고정 타일이 움직였어요.
analysis-no-move = 둘 수가 없어요. 보드가 가득 찼고 합칠 타일도 없어요.
analysis-no-tiles = 보드에 타일이 없어요. 하나 이상 놓아 주세요.

analysis-to-start = 처음으로
analysis-move-number = { $number }수
analysis-at-start = 수순의 처음이에요.
analysis-at-end = 수순의 끝이에요.
analysis-roll-again = 다시 뽑기
analysis-tile-odds = 칸별 확률
analysis-new-tile = 새 타일
analysis-random = 무작위
analysis-worst = 최악
analysis-by-hand = 직접
analysis-place-tile = 새 타일을 놓을 칸을 고르세요.
analysis-map-exact = 각 새 타일이 나온 뒤의 정확한 { $tile } 달성 확률이에요.
analysis-map-estimate = 각 새 타일이 나온 뒤의 { $tile } 달성 확률 추정값이에요.
analysis-map-risk = 각 새 타일이 나온 뒤 { $turns }수 안에 질 확률이에요.
analysis-place-worst = 최악의 타일 놓기
analysis-is-worst = 최악이에요.
analysis-lines = 수순: { $count }
analysis-no-lines = 수를 두어 보세요. 뒤로 가서 다른 수를 두면 새 수순이 생겨요.
analysis-line-from = { $number }수부터
analysis-delete-line = { $number }번 수순 삭제
analysis-line-deleted = 수순을 삭제했어요.
analysis-full = 분석 하나에는 { $most }수까지 담을 수 있어요. 계속하려면 수순을 삭제하세요.

analysis-solve = 풀기
analysis-listing = 찾은 배치: { $count }
analysis-valuing = 확률 계산 중: { $percent }
analysis-solved = 다 풀었어요. 정확한 값이에요.
analysis-too-large = 배치가 너무 많아 풀 수 없어요.
analysis-offer = 정확한 { $goal } 달성 확률
analysis-offer-locked = { $lock } 이상을 고정한 정확한 { $goal } 달성 확률
analysis-goal-and-lock = 목표와 고정
analysis-goal = 만들 타일
analysis-lock = 이 값부터 고정
analysis-no-lock = 고정 안 함
analysis-lock-help = 고정 타일을 움직이는 수는 실패예요. 많이 고정할수록 풀어야 할 배치가 줄어요.
analysis-large-tiles = 32768 타일
analysis-never-merge = 합치지 않음
analysis-merge = 합침

analysis-play-out = 끝까지 두기
analysis-show-figures = 수치 보기
analysis-drill-intro = { $tile } 타일을 만드세요. 매 수를 최선의 수와 비교해요.
analysis-perfect = { $direction }: 최선이에요.
analysis-imperfect = { $direction }: { $chance }. 최선: { $best }, { $bestchance }.
analysis-tally = 최선의 수: { $moves }수 중 { $perfect }수. 지킨 확률: { $kept }.

analysis-set-up-help = 값을 고른 뒤 칸을 누르세요.
analysis-set-up-keys = 키보드: 방향키로 칸을 고르고 Enter로 값을 놓아요. Page Up은 두 배로, Page Down은 절반으로 바꾸고, Delete는 칸을 비워요.
analysis-set-up-digits = 숫자를 직접 입력해도 돼요. 스페이스로 다음 칸에 가고, 빈칸은 0이에요.
analysis-value = 놓을 값
analysis-erase = 지우개
analysis-clear = 비우기
analysis-turn = 회전
analysis-mirror = 뒤집기
analysis-rows = 행
analysis-columns = 열
analysis-code = 보드 코드

analysis-earlier = 이전 분석
analysis-deleted = 분석을 삭제했어요.
analysis-link-not-copied = 브라우저가 링크를 복사하지 못했어요: { $link }
analysis-newer = 새 버전에서 저장한 분석은 그대로 두었어요. 이 분석은 저장되지 않아요.
analysis-damaged = 저장된 분석의 { $line }번째 줄이 손상되어 따로 보관했어요.

cause-goal = 목표 “{ $found }” 값은 256 같은 4 이상의 타일이 아니에요
cause-lock = 고정 “{ $found }” 값은 1024 같은 8 이상의 타일이 아니에요
cause-goal-above-lock = 목표가 고정 값보다 커서, 만들려면 고정 타일을 움직여야 해요
cause-analysis-not-alone = “{ $name }” 항목은 analyse와 함께 쓸 수 없어요
