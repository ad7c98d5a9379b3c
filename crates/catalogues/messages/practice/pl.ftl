### Model-written.

lessons = Lekcje
lesson-corner = Róg
lesson-row = Pełny rząd
lesson-chain = Łańcuch
lesson-direction = Zakazany kierunek
lesson-rescue = Ratunek
lesson-second-row = Drugi rząd
lesson-turn = Zakręt węża
lesson-recovery = Stracony róg
rule-corner = Trzymaj największy kafelek w jednym rogu.
rule-row = Trzymaj jego rząd pełny, aby się nie przesuwał.
rule-chain = Trzymaj duże kafelki po kolei, aby jedno połączenie dawało następne.
rule-direction = Nie pchaj w stronę przeciwną do dużych kafelków i miej w zapasie inny ruch.
rule-rescue = Szybko odzyskuj róg, a na pełnej planszy patrz naprzód.
rule-second-row = Drugi rząd układaj odwrotnie, od małego końca pierwszego.
rule-turn = W drugim rzędzie łącz w stronę zakrętu węża.
rule-recovery = Pusty róg zajmij od razu, a kafelek, który tam utknął, powiększaj.
lesson-done = Lekcja ukończona.
missed-positions = Nierozwiązane pozycje
positions-due =
    { $count ->
        [one] Na dziś: { $count } pozycja.
        [few] Na dziś: { $count } pozycje.
       *[many] Na dziś: { $count } pozycji.
    }
positions-tomorrow =
    { $count ->
        [one] Na jutro: { $count } pozycja.
        [few] Na jutro: { $count } pozycje.
       *[many] Na jutro: { $count } pozycji.
    }
practise-now = Ćwicz teraz
delete-positions = Usuń nierozwiązane pozycje
positions-deleted = Usunięto pozycje.
restore-positions = Przywróć je
positions-restored = Przywrócono pozycje.
practice-damaged = Pominięte uszkodzone wpisy treningu: { $count }.
next-milestone = Następny cel
game-rating = Ocena gier
puzzle-rating = Ranking zadań
puzzles = Zadania
daily-puzzle = Zadanie dnia
puzzle-number = Zadanie { $number }
puzzle-make = Ułóż { $tile } w { $moves }, cokolwiek wypadnie.
puzzle-keep = Przetrwaj: utrzymaj { $tile } w rogu przez { $moves }, cokolwiek wypadnie.
puzzle-out-of-reach = Przy najgorszych kafelkach { $tile } jest wtedy poza zasięgiem.
puzzle-forced-out = Najgorsze kafelki wypychają wtedy { $tile } z rogu.
puzzle-game-over = Najgorsze kafelki kończą wtedy grę.
puzzle-solved = Rozwiązane.
puzzle-rating-is = Twój ranking zadań: { $rating }
cause-no-such-puzzle = ostatnie zadanie ma numer { $last }
stages = Etapy
stage = Etap
stage-snake = Wąż
stage-title = { $name }: ułóż { $tile }
endings-explained = W końcówkach ekspertów oznaczone pola nie mogą się ruszyć. 442 to wolne pola kolejnych rzędów, a L3 to ich kształt.
stage-task = Graj do { $tile }. Trener cofnie zgubny ruch.
stage-task-locked = Ułóż { $tile }, nie ruszając obwiedzionych kafelków.
stage-passed = Zaliczone.
stage-passed-with-help = Zaliczone, z pomocą.
stage-tally = Bez pomocy: { $alone } z { $tries }
taken-back = { $direction }: cofnięto.
fault-crowded = Zostawia za mało miejsca.
insist = Zagraj mimo to
setting-coach = Trener czuwa
claim-game = To była moja gra

offer-lessons = Krótkie lekcje i zadania pokażą, jak zajść dalej.

learn-from-mistakes = Ucz się na błędach
your-mistakes = Twoje błędy
exercise-place = { $number } z { $total }
exercise-begins = { $title }.
exercise-closed = Z powrotem w twojej grze.
answer-right = { $direction }: dobrze.
answer-wrong = { $direction }: nie całkiem.
show-the-move = Pokaż ruch
exercise-next = Dalej
back-to-review = Do przeglądu
exercise-done = Gotowe

ask-mistake = Ruch { $number } w grze to „{ $direction }”, czerwona strzałka. Znajdź lepszy.
make-the-move = Wykonaj ten ruch, aby iść dalej.
try-another-move = Spróbuj innego ruchu.
same-as-in-game = To ruch z gry. Spróbuj innego.
worse-by-chance = Zostawia szansę { $odds } na { $goal }, a mogło być { $other }.
worse-by-share = Traci około { $percent } wartości najlepszego ruchu.
the-coachs-move = Trener zagrałby tak samo.
nearly-as-good = Jest prawie tak dobry jak ruch trenera.
against-the-game = Szansa na { $goal } to { $odds }, a po ruchu z gry { $other }.
found-at-first-try = Za pierwszym razem: { $found } z { $total }.

task-keep-corner = W rogu największy kafelek nie zawadza małym. Wykonaj ruch, który zostawi { $tile } na miejscu.
task-keep-corner-again = Tym razem nic nie idzie w lewo. Który ruch i tak zostawi { $tile } w rogu?
task-merge-in-corner = Połącz dwa kafelki { $tile } tak, aby wynik trafił do tego samego rogu.
task-fill-row = Dolny rząd ma lukę, więc ruch w prawo wysunąłby { $tile } z rogu. Wypełnij lukę.
task-use-full-row = Nic nie idzie w lewo ani w dół. Ale dolny rząd jest pełny i bez pary, więc jeden ruch jest pewny. Który?
task-line-up = Każdy kafelek na dole to połowa poprzedniego, więc jeszcze jedno { $tile } połączy wszystkie. Ustaw wolne { $tile } nad bliźniakiem.
task-drop-into-row = Teraz są w linii. Połącz dwa kafelki { $tile } w dolnym rzędzie.
task-merge-along-row = Powstała następna para. Połącz dwa kafelki { $tile } w stronę rogu.
task-avoid-up = Gdy duże kafelki są na dole, unikaj ruchu w górę, nawet jeśli { $tile } zostałoby na miejscu. Trzymaj cały rząd na dole.
task-keep-a-move = Gdy nic nie idzie w lewo, w prawo ani w dół, trzeba iść w górę. Jeden ruch tu tym grozi. Znajdź pewny.
task-free-corner = Mały kafelek zabrał róg kafelkowi { $tile }. Inne kolumny są pełne, więc wyjątkowo można iść w górę. Zwolnij róg.
task-return-to-corner = Róg jest wolny. Wstaw tam { $tile }, zanim zajmie go nowy kafelek.
task-make-room = Plansza jest pełna. Tylko jeden ruch na pewno zostawi ci następny. Najpierw wyobraź sobie każdy wynik i nowy kafelek.
task-hold-second-row = { $tile } to następne ogniwo łańcucha, więc jego miejsce jest nad małym końcem rzędu. Zostaw je tam.
task-merge-to-turn = Łańcuch zakręca przy prawej krawędzi. Połącz dwa kafelki { $tile } tak, aby wynik stanął nad bliźniakiem.
task-feed-corner = { $tile } utknęło w rogu. Skoro nie może wyjść, niech rośnie.

then-corner-kept = { $tile } zostaje w rogu, a reszta planszy jest wolna do łączenia.
then-merged-in-corner = Nowe { $tile } jest w rogu, więc możesz budować obok.
then-row-filled = Rząd jest pełny i bez pary, więc nie ruszy się ani w lewo, ani w prawo.
then-row-held = Pełny rząd stał w miejscu, a ruszyły się tylko kafelki nad nim.
then-chain-merged = Cztery połączenia z rzędu zmieniły cały rząd w jedno { $tile }.
then-move-kept = Gdziekolwiek padłby nowy kafelek, byłby ruch inny niż w górę.
then-back-in-corner = { $tile } wróciło do rogu. To wymaga szczęścia, więc próbuj, póki jest miejsce.
then-room-made = Gdziekolwiek padłby nowy kafelek, byłaby para do połączenia.
then-second-row-held = { $tile } zostaje tam, skąd może wpaść do łańcucha.
then-above-twin = Nowe { $tile } stoi nad bliźniakiem, więc ruch w dół zaczyna łańcuch.
then-corner-fed = W rogu jest teraz { $tile }. Im większe, tym mniej zawadza.

then-left-corner = { $tile } wyszło z rogu, a jego miejsce zajął nowy kafelek.
then-merged-elsewhere = Nowe { $tile } stanęło poza rogiem i wszedł tam mały kafelek.
then-row-open = Rząd wciąż ma lukę, więc { $tile } może się wysunąć.
then-not-in-line = Dwa kafelki { $tile } nie są w linii, więc łańcuch nie ruszy.
then-lifted = { $tile } opuściło dolny rząd, a pod nie wszedł nowy kafelek.
then-only-up = Nowy kafelek wypełnił ostatnią lukę w rzędzie. Zostaje tylko ruch w górę, który wyprowadza największy kafelek z rogu.
then-corner-taken = W rogu jest mały kafelek, a { $tile } zostało poza nim.
then-game-over = Nowy kafelek zajął ostatnie pole i nic się nie łączy. To byłby koniec gry.
then-second-row-left = { $tile } odjechało, a nowy kafelek odciął je od łańcucha.

rating-over-time = Ocena w czasie
no-ratings = Nie ma jeszcze ocen. Trener ocenia twoje gry i gry dnia od 50 ruchów, bez cofania i rad.
rate-games =
    { $count ->
        [one] Oceń { $count } grę
        [few] Oceń { $count } gry
       *[many] Oceń { $count } gier
    }
games-rated = Ocenione gry: { $count }.
mean-of-recent =
    { $count ->
        [one] Z { $count } ocenionej gry
        [few] Średnia z { $count } ostatnich ocenionych gier
       *[many] Średnia z { $count } ostatnich ocenionych gier
    }
dots-are-games = Kropki: gry. Linia: średnia.
chart-of-ratings = Twoja średnia ocena zmieniła się z { $from } ({ $first }) na { $to } ({ $last })
fault-count =
    { $count ->
        [one] { $count } oznaczony ruch w ostatnich grach
        [few] { $count } oznaczone ruchy w ostatnich grach
       *[many] { $count } oznaczonych ruchów w ostatnich grach
    }
take-lesson = Lekcja: { $title }
