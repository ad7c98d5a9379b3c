### Korean. Written by a language model.
### Glossary: tile 타일, board 보드, merge 합치다, move 이동 (in the review and replays 수), score 점수,
### best score 최고 점수, undo 무르기, hint 힌트, coach 코치, review 복기, replay 리플레이, daily 데일리 (도전),
### seed 시드, practice 연습, autoplay 자동 플레이, backup 백업, assisted 도움 받음.

language-direction = ltr
language-name = 한국어
fault-title = 게임을 실행할 수 없어요
fault-reload = 새로고침
fault-from-file = 파일을 직접 열면 실행되지 않아요. 게임 폴더에서 “python3 -m http.server” 등으로 서버를 켜고, 표시된 주소를 여세요.
fault-no-wasm = WebAssembly가 필요한데, 이 브라우저에서는 꺼져 있거나 지원되지 않아요. 기능을 켜거나 브라우저를 업데이트한 뒤 새로고침하세요.
fault-not-downloaded = 게임을 다운로드하지 못했어요. 연결을 확인하고 새로고침하세요.
fault-panic = 오류로 게임이 멈췄어요. 저장된 게임은 안전하니 새로고침해서 이어 하세요.

fault-sandboxed = 이 프레임을 담은 페이지가 게임 일부를 차단합니다. sandbox에 allow-same-origin이 필요합니다.
title = 2048
description = 브라우저에서 즐기는 2048: 오프라인, 접근성, 무르기, 리플레이, 3D 보드, 코치 지원

score = 점수
best = 최고 점수
kind-practice = 연습: 기록 제외
kind-imported = 가져온 게임: 기록 제외
kind-autoplay = 자동 플레이: 기록 제외
kind-race = 타임 어택
kind-challenge = 대결
daily = 데일리
back-to-my-game = 내 게임으로

new-game = 새 게임
undo = 무르기
redo = 다시 실행
hint = 힌트
menu = 메뉴

move-up = 위로 이동
move-down = 아래로 이동
move-left = 왼쪽으로 이동
move-right = 오른쪽으로 이동
tip-swipe = 화면을 밀어 같은 숫자를 합치고 2048을 만드세요.
tip-keys = 방향키로 같은 숫자를 합치고 2048을 만드세요.
first-tile = 첫 { $tile } 달성!

you-win = 승리!
game-over = 게임 오버
new-record = 신기록!
no-move-after-win = 더 움직일 수 없어요.
highest-tile = 최고 타일
moves = 이동 횟수
time = 시간
keep-going = 계속하기
try-again = 다시 도전
review = 복기
share = 공유

dismiss = 알림 닫기
retry = 재시도
reload-to-update = 새로고침
take-back = 이전 게임으로
game-put-away = 이전 게임은 ‘내 게임’에 있어요.
daily-left = 지금은 내 게임이에요. 데일리 도전은 메뉴에 있어요.
side-game-left = 내 게임으로 돌아왔어요.
played-elsewhere = 이 게임은 다른 탭에서 더 진행됐어요.
replaced-elsewhere = 다른 탭에서 게임이 바뀌었어요. 이전 게임은 ‘내 게임’에 있어요.
storage-blocked = 저장소가 차단되어 저장할 수 없어요. 페이지를 닫으면 게임이 사라져요.
storage-full = 공간이 부족해 저장할 수 없어요. 계속 플레이해도 돼요. 공간이 생기면 다시 저장해요.
save-is-newer = 새 버전에서 저장한 게임은 그대로 두었어요. 온라인에서 새로고침해 업데이트하세요.
save-is-damaged = 저장된 게임이 손상되어 따로 보관했어요.
game-too-long = 이동 한도인 1,000,000회에 도달했어요.
link-refused = 링크를 열지 못했어요.
downloading = 다운로드 중… { $percent }%
part-not-downloaded = 게임 일부를 다운로드하지 못했어요.
language-not-downloaded = 언어를 다운로드하지 못해 한국어로 표시해요.

board = 보드. 방향키로 움직여요.
board-with-letters = 보드. 방향키로 이동, B로 보드 읽기, 1부터 8로 한 행 읽기.
tiles = 타일
empty-cell = 빈칸
up = 위쪽
down = 아래쪽
left = 왼쪽
right = 오른쪽
moved = { $direction }.
merged = 합쳐서 { $tiles }.
new-tile = { $row }행 { $column }열에 새 타일 { $tile }.
undid =
    { $direction ->
        [up] 위쪽 이동을 물렀어요.
        [down] 아래쪽 이동을 물렀어요.
        [left] 왼쪽 이동을 물렀어요.
       *[right] 오른쪽 이동을 물렀어요.
    }
nothing-moves =
    { $direction ->
        [up] 위로는 못 움직여요.
        [down] 아래로는 못 움직여요.
        [left] 왼쪽으로는 못 움직여요.
       *[right] 오른쪽으로는 못 움직여요.
    }
nothing-to-undo = 더 이상 무를 수 없어요.
nothing-to-redo = 다시 실행할 이동이 없어요.
undo-is-off = 되돌리기가 꺼져 있어요.
win-waits = 승리했어요. 계속하기나 새 게임을 선택하세요.
no-move-left = 게임 오버. 더 움직일 수 없어요.
spoken-new-game = 새 게임 시작.
spoken-keep-going = 게임을 계속해요. 다시 움직일 수 있어요.
spoken-win = 승리! { $tile } 타일을 만들었어요.
spoken-end = 게임 오버. { $score }점.
spoken-score = { $score }점.
spoken-row = { $row }행: { $cells }.
spoken-cell = { $row }행 { $column }열: { $tile }.
no-such-row = { $rows }행까지만 있어요.

back = 뒤로
close = 닫기
this-game = 이번 게임
other-boards = 다른 보드
no-move-yet = 먼저 한 수 두세요.
menu-learn = 배우기
menu-my-games = 내 게임
menu-settings = 설정
daily-begins = { $date } 데일리 도전: 모두에게 같은 타일이 나와요.
how-to-play = 게임 방법
replay = 리플레이
autoplay = 자동 플레이
past-games = 지난 게임
statistics = 통계
import-and-backup = 가져오기 및 백업
language = 언어
translated-by-a-model = 언어 모델이 번역했어요.

setting-board = 보드
setting-theme = 테마
setting-palette = 색상
setting-animation = 애니메이션
setting-buttons = 방향 버튼
setting-swipe = 스와이프 영역
setting-letters = 문자 단축키
setting-sound = 효과음
setting-vibration = 진동
choice-flat = 2D
choice-blocks = 3D
choice-system = 시스템
choice-light = 라이트
choice-dark = 다크
choice-warm = 따뜻한 색
choice-classic = 클래식
choice-colour-blind = 색각 보정
choice-black = 블랙
choice-off = 끄기
choice-on = 켜기
choice-auto = 자동
choice-fast = 빠르게
choice-normal = 보통
choice-board = 보드
choice-screen = 화면 전체

help-example = 2 타일 두 개가 만나 4로 합쳐지고, 새로운 2가 나타나요.
help-push-by-keys = 방향키를 누르거나 화면을 밀면 모든 타일이 움직여요.
help-push-by-swipes = 화면을 밀면 모든 타일이 움직여요.
help-rules = 숫자가 같은 두 타일은 하나로 합쳐지고, 움직일 때마다 새 타일이 나와요. { $goal } 타일을 만들면 승리하고, 그 뒤에도 계속할 수 있어요. 더 움직일 수 없으면 게임이 끝나요.
help-saving = 움직일 때마다 자동으로 저장돼요.
help-keys = 단축키
key-column-action = 동작
key-column-keys = 키
key-move = 이동
keys-move = 방향키, WASD 또는 HJKL
keys-undo = U, Backspace, Ctrl+Z 또는 ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z 또는 ⇧⌘Z
key-restart = 새 게임(게임이 끝난 뒤)
keys-restart = R
key-hint = 코치에게 묻기
keys-hint = C
key-read-board = 보드 읽기
keys-read-board = B
key-read-row = 한 행 읽기
keys-read-row = 1~8
key-step = 리플레이 한 수씩 보기
keys-step = 좌우 방향키
key-close = 대화 상자나 리플레이 닫기
keys-close = Escape
key-help = 이 페이지 열기
keys-help = ?
help-screen-reader = 스크린 리더로 플레이하기
help-screen-reader-text = 보드에 초점을 맞추면 키보드로 조작할 수 있어요. 움직일 때마다 음성으로 알려 주고, ‘타일’ 표에서 한 칸씩 읽을 수도 있어요. 브라우즈 모드에서 플레이하려면 메뉴에서 ‘방향 버튼’을 켜세요.
help-credit = 원작은 Gabriele Cirulli의 2048이에요. 플레이 내용은 이 기기 밖으로 전송되지 않아요.

looking = 찾는 중…
no-games = 아직 게임이 없어요. 플레이한 게임은 모두 여기에 보관돼요.
games = { $count }판
move-count = { $count }회 이동
moves-in = { $count }회 이동({ $time })
size = 크기
kind = 종류
sort-by = 정렬
all-sizes = 모든 크기
all-kinds = 모든 종류
filter-own = 내 게임
filter-practice = 연습
filter-imported = 가져온 게임
newest-first = 날짜순
highest-first = 점수순
tag-current = 현재 게임
tag-won = 승리
tag-daily = 데일리
tag-practice = 연습
tag-imported = 가져옴
tag-autoplayed = 자동 플레이
tag-assisted = 도움 받음
resume = 이어 하기
watch = 보기
delete = 삭제
show-more = 더 보기
games-deleted =
    { $count ->
        [1] 게임을 삭제했어요.
       *[other] 게임 { $count }개를 삭제했어요.
    }
restore-deleted = 삭제한 게임 복원
game-restored = 게임을 복원했어요.
not-done = 처리하지 못했어요: { $cause }.
game-not-opened = 게임을 열지 못했어요: { $cause }.
games-missing = 예전 게임을 불러오지 못했어요: { $cause }.

no-games-at-size = 아직 이 크기로 플레이한 게임이 없어요.
games-played = 게임 수
win-rate = 승률
best-score = 최고 점수
reset-best = 최고 점수 초기화
best-was-reset = 최고 점수를 초기화했어요.
best-from-elsewhere = 최고 점수 { $score }점은 삭제했거나 다른 곳에서 한 게임의 점수예요.
scores-over-time = 점수 변화
small-dots = 작은 점은 도움을 받은 게임
chart-of-scores = { $first }부터 { $last }까지 게임 { $count }개의 점수, 최고 { $top }
unassisted-records = 도움 없이 세운 기록
assisted-records = 도움을 받아 세운 기록
record-score = 최고 점수: { $score }
column-tile = 타일
column-fastest = 최단 시간
column-fewest = 최소 이동
statistics-rules = 타임 어택, 대결, 연습, 가져온 게임, 자동 플레이는 집계하지 않아요. 승률은 승패가 정해진 게임만으로 계산해요. 각 게임에서 무르기나 힌트를 처음 쓰기 전까지의 성적은 도움 없이 세운 기록으로 인정돼요.

share-picture = 이미지 공유
save-picture = 이미지 저장
send-result = 결과 보내기
links-and-files = 링크와 파일
shared-game = 2048 ({ $size })
shared-daily = 2048 데일리 도전 { $date }
shared-score = { $score }점
shared-tile = 최고 타일 { $tile }
shared-autoplayed = 코치가 둔 수 포함
shared-assisted = 무르기 또는 힌트 사용
link-to-position = 현재 배치 링크
position-for-page = 웹 페이지에 이 국면 넣기
click-to-play = 클릭해서 플레이
not-saved-here = 저장 안 됨
open-full-game = 전체 게임 열기
link-to-move = 이 수의 링크
link-to-replay = 전체 리플레이 링크
too-long-for-link = 게임이 너무 길어 링크로 만들 수 없어요. 파일로 저장하세요.
copied = 복사했어요.
not-copied = 자동으로 복사하지 못했어요. 입력란에서 직접 복사하세요.
what-was-copied = 복사한 내용
game-file = 게임 파일(.txt)
verse-file = 2048verse 리플레이(.vrs)
file-saved = { $name } 파일로 저장했어요.
file-sent = 다운로드에서 { $name } 파일을 확인하세요.
file-not-saved = 브라우저에서 파일을 저장하지 못했어요.

import = 가져오기
import-what = 보드(숫자 또는 코드), 링크, 백업은 물론 이 게임이나 원작 2048, 2048verse, 2048-next, andstatus, GNOME에서 한 게임도 가져올 수 있어요. 보드에 끌어다 놓거나 붙여 넣어도 돼요. 파일이 여러 개면 ‘지난 게임’에 추가돼요.
choose-files = 파일 선택
text-to-import = 가져올 텍스트
paste-here = 또는 여기에 텍스트 붙여넣기
import-text = 텍스트 가져오기
paste-first = 먼저 입력란에 내용을 붙여 넣으세요.
backup = 백업
backup-why = 백업에는 모든 것이 담기고, 가져오면 기존 데이터에 추가돼요. 브라우저는 사이트 데이터를 지울 수 있어요(Safari는 일주일간 방문이 없을 때).
browser-may-erase = 한동안 방문하지 않으면 브라우저가 게임을 지울 수 있어요.
home-screen-is-empty = 홈 화면의 앱은 백업을 가져오기 전까지 비어 있어요.
save-backup = 백업 저장
gathering = 게임을 모으는 중…
backup-lacks-games = 예전 게임이 백업에서 빠졌어요: { $cause }.
reading = 읽는 중… { $percent }
reading-file = 파일 읽는 중({ $number }/{ $total })…
restoring = 복원 중… { $percent }
refused =
    { $source ->
        [file] 파일을 열지 못했어요: { $cause }.
        [link] 링크를 열지 못했어요: { $cause }.
       *[text] 텍스트를 가져오지 못했어요: { $cause }.
    }
no-such-language = 링크를 열지 못했어요: “{ $tag }” 언어는 지원하지 않아요.
save-damaged-by = 저장된 게임이 손상되어 따로 보관했어요: { $cause }.
opened-game-file = 게임 파일을 열었어요.
opened-seed = 시드로 게임을 시작했어요.
opened-board-code = 보드 코드로 배치를 불러왔어요.
opened-tile-values = 타일 숫자로 배치를 불러왔어요.
opened-replay-link = 리플레이 링크를 열었어요.
opened-verse = 2048verse 리플레이를 열었어요.
opened-next = 2048-next 리플레이를 열었어요.
opened-andstatus = andstatus 게임을 열었어요.
opened-gnome = GNOME 2048 저장 데이터를 열었어요.
opened-original = 원작 2048의 저장 데이터를 열었어요.
read-as-values = 타일 숫자로 읽기
read-as-code = 코드로 읽기
imported-moves = 총 { $count }수를 가져왔어요.
imported-best = 최고 점수 { $score }점도 함께 가져왔어요.
imported-only-best = 원작 2048에 진행 중인 게임이 없어서 최고 점수 { $score }점만 가져왔어요.
restored = 게임 { $count }개를 복원했어요.
restored-some = 게임 { $count }개를 복원했어요. { $known }개는 이미 있어요.
damaged-game = 백업의 { $number }번째 게임을 건너뛰었어요: { $cause }.
more-damaged-games = 그 밖에 게임 { $count }개를 건너뛰었어요.
backup-incomplete = 백업 일부가 없거나 손상됐어요.
game-held-back = 진행 중인 게임은 그대로예요. 백업의 게임은 ‘내 게임’에 있어요.
settings-kept = 설정은 이 기기의 것을 유지했어요.
analyses-restored = 분석 { $count }개를 복원했어요.
restore-stopped = 복원이 도중에 멈췄어요: { $cause }.
games-added = 게임 { $count }개를 추가했어요.
games-known = { $count }개는 이미 있어요.
file-refused = “{ $name }” 파일을 건너뛰었어요: { $cause }.
more-files-refused = 그 밖에 파일 { $count }개를 건너뛰었어요.

play = 재생
pause = 일시정지
step-back = 이전 수
step-forward = 다음 수
speed = 속도
as-played = 실제 속도
moves-a-second = { $count }수/초
share-replay = 리플레이 공유
close-replay = 리플레이 닫기
position-in-game = 재생 위치
replay-place = { $shown } / { $total }수
play-from-here = 여기서부터 플레이
replay-opened = 총 { $count }수의 리플레이예요. 좌우 방향키로 한 수씩 넘기고, Escape 키로 닫아요.
replay-closed = 리플레이를 닫고 내 게임으로 돌아왔어요.
replay-start = 게임의 첫 장면이에요.
replay-end = 게임의 마지막 장면이에요.
before-move =
    { $direction ->
        [up] 위로 움직이기 전.
        [down] 아래로 움직이기 전.
        [left] 왼쪽으로 움직이기 전.
       *[right] 오른쪽으로 움직이기 전.
    }

coach-playing = 코치가 플레이 중
counts-as-hint = 끝나지 않은 게임에 대한 조언은 힌트로 쳐요.
stop = 중지
speed-slow = 느리게
speed-steady = 보통
speed-fast = 빠르게
speed-flat-out = 전속력
autoplay-started = 코치가 이 게임의 사본을 플레이하고 있어요. 아무 키나 누르면 멈춰요.
autoplay-stopped = 자동 플레이를 멈췄어요.
coach-not-downloaded = 다운로드에 실패해 코치를 이용할 수 없어요.
coach-data-damaged = 데이터가 손상되어 코치를 이용할 수 없어요.
coach-stopped = 코치가 갑자기 멈춰서 이용할 수 없어요.
blocks-not-downloaded = 3D 보드를 다운로드하지 못해 2D로 표시해요.
blocks-need-webgl = 3D 보드에는 WebGL2가 필요해서 2D로 표시해요.
blocks-lost = 브라우저가 3D 그래픽을 중단해서 2D로 표시해요.

move-best = 최선
move-as-good = 비슷함
move-weaker = 아쉬움
move-bad = 나쁨
move-very-bad = 매우 나쁨
move-blocked = 막힘
move-risk = 위험 { $odds }
odds-under = { $percent } 미만
odds-over = { $percent } 초과
hint-is =
    { $direction ->
        [up] 힌트: 위쪽.
        [down] 힌트: 아래쪽.
        [left] 힌트: 왼쪽.
       *[right] 힌트: 오른쪽.
    }
hint-other-move = { $direction }: { $grade }.
hint-risk = 이 경우 { $turns }수 안에 질 확률은 { $odds }.

reviewing = 복기 중
cancel = 취소
try-from-here = 여기서 재도전
inaccuracies = 아쉬운 수 { $count }회
mistakes = 실수 { $count }회
blunders = 큰 실수 { $count }회
move-up-was = 위쪽
move-down-was = 아래쪽
move-left-was = 왼쪽
move-right-was = 오른쪽
graded-move =
    { $fault ->
        [blunder] { $number }번째 수: { $direction }은 큰 실수였어요.
        [mistake] { $number }번째 수: { $direction }은 실수였어요.
       *[inaccuracy] { $number }번째 수: { $direction }은 아쉬운 수였어요.
    }
review-done = 복기 결과: { $figures }.
review-unplayed = 아직 둔 수가 없어 복기할 내용이 없어요.
review-faultless = 코치도 흠잡을 데가 없대요.

cause-too-large = 크기가 100 MB를 넘어요
cause-too-much-text = 512KB가 넘고, 처음 64KB 안에서 시작하는 게임이나 백업이 없어요
cause-word-or-moves = 끝에 있는 “{ $found }” 부분이 단어인지 이동인지 알 수 없어요. 그 부분이나 바로 앞의 공백을 지워 주세요
cause-empty = 내용이 비어 있어요
cause-unrecognised = 리플레이, 저장된 게임, 보드, 링크, 백업 중 어느 것도 아니에요
cause-unreadable-file = 브라우저가 읽지 못했어요
cause-only-position = 이동 기록 없이 배치만 있으니 따로 열어 주세요
cause-rich-text = 서식 있는 텍스트(RTF)예요. 일반 텍스트로 저장해 주세요
cause-image = 이미지 파일이에요
cause-archive = 압축 파일이에요. 먼저 압축을 풀어 주세요
cause-document = PDF나 오피스 문서예요
cause-recording = 동영상이나 오디오 파일이에요
cause-web-page = 웹 페이지예요
cause-link-without-game = 링크에 보드, 시드, 리플레이가 없어요
cause-several-games = 게임이 여러 개 들어 있어요
cause-best-score-only = 최고 점수만 있고 게임은 없어요
cause-newer = 새 버전에서 만든 데이터예요(형식 { $version })
cause-other-rules = 다른 규칙(“{ $name }”)으로 플레이한 게임이에요
cause-cut-short = 내용이 중간에 잘렸어요
cause-altered = 복사한 뒤에 내용이 바뀌었어요
cause-inconsistent = 이동 기록이 보드, 점수와 맞지 않아요
cause-missing-part = 이동 기록 일부가 빠져 있어요
cause-damaged-header = 헤더가 손상됐어요
cause-damaged-start = 시작 타일이 없거나 손상됐어요
cause-damaged-move = { $number }번째 수를 읽을 수 없어요
cause-damaged-field = “{ $name }” 항목을 읽을 수 없어요
cause-damaged-cell = { $row }행 { $column }열의 타일을 읽을 수 없어요
cause-damaged-character = { $number }번째 글자가 손상됐어요
cause-damaged-text = { $line }번째 줄 { $column }번째 글자가 손상됐어요
cause-no-tiles = 보드에 타일이 없어요
cause-too-long = 이동 횟수가 1,000,000회를 넘어요
cause-slides-nothing = { $number }번째 수에서 움직이는 타일이 없어요
cause-spawn-off-board = { $number }번째 수의 새 타일이 보드 밖에 있어요
cause-spawn-on-tile = { $number }번째 수의 새 타일이 다른 타일과 겹쳐요
cause-not-a-tile = “{ $found }” 값은 타일이 될 수 없어요
cause-uneven-row = { $row }행의 길이가 첫 행과 달라요
cause-cell-count = 보드가 { $cells }칸이라 맞는 크기가 없어요
cause-not-square = 보드 코드가 { $cells }칸이라 정사각형이 안 되고, 크기도 지정되지 않았어요
cause-wrong-length = 보드 코드는 { $cells }칸인데 { $size } 보드는 { $area }칸이에요
cause-size = “{ $found }” 크기는 쓸 수 없어요. 2x2~8x8(행x열)로 지정해 주세요
cause-seed = 시드 “{ $found }” 값은 0부터 { $most }까지의 정수가 아니에요
cause-view = 보기 방식 “{ $found }” 값은 3d도 flat도 아니에요
cause-unknown-parameter = “{ $name }” 항목은 seed, board, size, replay, race, beat, analyse, view, lang 중 어느 것도 아니에요
cause-repeated-parameter = “{ $name }” 항목이 두 번 지정됐어요
cause-replay-not-alone = 리플레이에는 시드, 보드, 크기가 들어 있어 따로 지정할 수 없어요
cause-no-database = 브라우저 데이터베이스에 접근할 수 없어요
cause-database-full = 브라우저 데이터베이스가 가득 찼거나 변경을 거부했어요
cause-unreadable-games = 게임 { $count }개가 손상됐거나 새 버전에서 저장됐어요
cause-no-longer-stored = 저장된 데이터가 남아 있지 않아요
