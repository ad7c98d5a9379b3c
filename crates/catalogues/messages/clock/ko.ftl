### Model-written. Glossary: clock = 타이머; splits = 구간 기록; race = 타임 어택;
### streak = 연속 일수; challenge = 대결.

setting-clock = 타이머
splits = 구간 기록
split-ahead = 최고 기록보다 { $time } 빠름
split-behind = 최고 기록보다 { $time } 느림

race = 타임 어택
race-to = 목표 { $tile }
race-best = 최고 { $time }
race-no-best = 아직 기록 없음
race-unranked = 기록 제외
race-rules = 타이머는 첫 이동에 시작해 목표 타일을 만들면 멈춰요. 새 게임이나 R 키로 다시 시작해요. 무르기나 힌트를 쓰거나, 도중에 나가거나 페이지를 가리거나, 시드를 직접 정하면 기록에서 제외돼요. 내 게임은 그대로 남아요.
race-begins = { $tile } 타임 어택. 첫 이동에 타이머가 시작돼요.
race-seeded = 시드가 미리 알려져 있어 기록에서 제외돼요.
race-interrupted = 도중에 중단되어 기록에서 제외돼요.
race-helped = 무르기나 힌트를 써서 기록에서 제외돼요.
race-finished = { $tile }까지 { $time }
race-first-record = 이 타일의 첫 기록이에요.
race-new-record = 신기록! 이전 기록: { $time }
race-record-stands = 내 최고 기록: { $time }
race-first-finish = 처음 완주한 기록만 인정돼요.
race-again = 다시 도전
race-hides-seed = 링크와 파일에는 시드가 들어 있어 타임 어택이 끝난 뒤에 쓸 수 있어요.
shared-race = 2048 타임 어택({ $size }): { $tile }까지 { $time }
shared-streak = 연속 { $count }일
tag-race = { $tile } 타임 어택
filter-races = 타임 어택

calendar = 달력
daily-of-today = 데일리
daily-of-earlier = 지난 데일리
daily-is-late = { $date } 데일리 도전. 연속 일수에는 들어가지 않아요.
daily-of = { $date } 데일리 도전.
daily-streak = 연속 { $count }일.
daily-at-midnight = 다음 게임은 자정에 열려요.
daily-is-ready = 새 데일리 도전이 열렸어요.
play-today = 오늘의 도전
daily-again = 첫 시도만 인정돼요. 이번에는 그 점수와 겨뤄요.
streak = 연속 일수
longest-streak = 최장
days-played = 참여 일수
previous-month = 이전 달
next-month = 다음 달
day-unplayed = 플레이 안 함
day-played-late = 나중에 플레이
calendar-rules = 날짜마다 첫 시도의 최고 타일이 표시돼요. 날짜를 고르면 플레이할 수 있어요. 그날 안에 시작해야 연속 일수에 들어가고, 나중에 플레이한 날은 점선으로 표시돼요.

score-to-beat = 목표 점수
score-beaten = 돌파
challenge-begins = { $score }점을 넘을 수 있을까요? 같은 타일이 나와요.
challenge-passed = { $score }점을 넘었어요!
challenge-won = 대결 승리!
challenge-ahead = { $points }점 앞섬
challenge-behind = { $points }점 뒤짐
challenge-tied = 동점
send-back = 되받아치기
challenge-a-friend = 친구와 대결
tag-challenge = 대결
filter-challenges = 대결

cause-race-tile = “{ $found }” 값은 목표 타일이 될 수 없어요. { $size }에서 “race” 값은 8부터 { $most }까지의 2의 거듭제곱이에요
cause-race-not-alone = “race” 항목은 “board”, “replay”, “beat” 항목과 함께 쓸 수 없어요
cause-beat = 목표 점수 “{ $found }” 값은 0 이상의 정수가 아니에요
cause-beat-without-seed = “beat” 항목에는 “seed” 항목이 필요하고, “board” 항목과 함께 쓸 수 없어요
