### Model-written.

fault-left-corner = Wyprowadza { $tile } z rogu, a jego miejsce może zająć nowy kafelek.
fault-forced-out = Po nim z szansą { $odds } każdy możliwy ruch wyprowadzi { $tile } z rogu.
fault-opened-row =
    { $line ->
        [column] Robi lukę w pełnej kolumnie z kafelkiem { $tile }.
       *[row] Robi lukę w pełnym rzędzie z kafelkiem { $tile }.
    }
fault-missed-chain = Pomija łańcuch połączeń: nowe { $tile } mogło stanąć obok drugiego.
fault-buried-tile = Zakopuje { $tile } wśród dużo większych kafelków, gdzie się nie połączy.
fault-split-pair = Zostawia osobno dwa kafelki { $tile }, które mogły się zejść.
fault-missed-corner = Traci okazję, by wstawić { $tile } do rogu.
fault-less-room =
    { $count ->
        [one] Zostawia tylko { $count } puste pole, a mogło być { $most } (przed nowym kafelkiem).
        [few] Zostawia tylko { $count } puste pola, a mogło być { $most } (przed nowym kafelkiem).
       *[many] Zostawia tylko { $count } pustych pól, a mogło być { $most } (przed nowym kafelkiem).
    }
fault-no-merge = Zostawia ciasną planszę bez pary do połączenia.
fault-risk = Szansa przegranej w { $turns } ruchy to { $odds }, a po lepszym ruchu { $other }.

merit-only-move = To jedyny ruch.
merit-makes-goal = Daje { $goal }.
merit-left-corner = Trzyma { $tile } w rogu.
merit-forced-out = Pomaga zachować następny ruch, który utrzyma { $tile } w rogu.
merit-opened-row =
    { $line ->
        [column] Utrzymuje pełną kolumnę z kafelkiem { $tile }.
       *[row] Utrzymuje pełny rząd z kafelkiem { $tile }.
    }
merit-missed-chain = Zaczyna łańcuch połączeń: nowe { $tile } staje obok drugiego.
merit-buried-tile = Chroni { $tile } przed zakopaniem wśród większych kafelków.
merit-split-pair = Zbliża dwa kafelki { $tile }.
merit-missed-corner = Wstawia { $tile } do rogu.
merit-no-merge = Zostawia kafelki do połączenia w następnym ruchu.
merit-risk = Jest bezpieczniejszy: szansa przegranej w { $turns } ruchy to { $odds }, a nie { $other }.
merit-all-alike = Ruchy są tu podobnie dobre.
merit-chance = Daje największą szansę na { $goal }: { $odds }.
merit-points = Średnio daje najwięcej punktów.
merit-safest = Nie ma bezpieczniejszego ruchu.

move-safe = pewny
hint-chance = Po nim szansa na { $goal } to { $odds }.
hint-because = { $direction }: { $reason }

better-by-points = Lepiej: { $direction }. Wykonany ruch kosztował około { $percent } przyszłych punktów.
better-in-games = Po ruchu „{ $direction }” { $goal } wychodzi w około { $more } na { $games } gier, a po „{ $played }” w { $fewer }.
better-by-risk = Bezpieczniej: { $direction }.
rating = Ocena { $rating }
safety = Ostrożność { $rating }
level-beginner = Początkujący
level-casual = Amator
level-steady = Solidny
level-strong = Mocny
level-expert = Ekspert
rating-few-moves = Za mało ruchów
rating-risk-only = W tym rozmiarze ocenia się tylko ryzyko
turning-points = Punkty zwrotne
move-number = Ruch { $number }
next-mark = Następny oznaczony ruch
review-details = Szczegóły
try-from-move = Spróbuj od ruchu { $number }
graph-of-goal = Szansa na { $goal }
graph-of-goals = Szansa na kolejne kafelki
chance-here = Tu szansa na { $goal } to { $odds }.
review-lost = Brak ruchów. Najwięcej kosztował ruch { $number }.
review-no-turning-point = Żaden pojedynczy ruch nie przesądził gry.
review-worn-down = Co ją osłabiało: { $fault }.
fair-gamble = Ruch { $number } niósł ryzyko { $odds }, warte podjęcia, i się nie udał.
luck-kind = W tej grze nowe kafelki sprzyjały.
luck-even = Szczęście było przeciętne.
luck-unkind = W tej grze nowe kafelki nie sprzyjały.
habit-title = Jeden nawyk do ćwiczenia
habit-left-corner = Trzymaj największy kafelek w jednym rogu i unikaj ruchów, które go stamtąd wyciągają.
habit-forced-out = Przed ruchem sprawdź, czy po nim zostanie ruch, który utrzyma róg.
habit-opened-row = Trzymaj rząd największego kafelka pełny, aby się nie przesuwał.
habit-missed-chain = Szukaj połączenia, którego wynik połączy się dalej, i rób je najpierw.
habit-buried-tile = Trzymaj małe kafelki z dala od dużych, po wolnej stronie planszy.
habit-split-pair = Gdy dwa duże kafelki są równe, najpierw je połącz.
habit-missed-corner = Gdy największy kafelek jest poza rogiem, wstaw go tam przy pierwszej okazji.
habit-less-room = Na ciasnej planszy wybieraj ruch, który zwalnia najwięcej pól.
habit-no-merge = Na ciasnej planszy wybieraj ruch, który zostawia połączenie na następny.
habit-risk = Gdy plansza jest prawie pełna, przed ruchem wyobraź sobie każdy nowy kafelek.
habit-strong-corner = Zanim połączenie otworzy główny rząd, zaplanuj dwa ruchy, które go znów wypełnią.
habit-strong-order = Utrzymuj porządek także w drugim rzędzie, z największym kafelkiem przy końcu pierwszego.
habit-strong-room = W ciasnocie licz, ile nowych kafelków przetrwa każdy ruch, dwa ruchy naprzód.
habit-none = Trener nie znalazł nic do poprawy. Graj tak dalej.

name-left-corner = Opuszczanie rogu
name-forced-out = Wymuszone wyjście z rogu
name-opened-row = Otwieranie pełnego rzędu
name-missed-chain = Pominięty łańcuch
name-buried-tile = Zakopany mały kafelek
name-split-pair = Rozdzielone duże pary
name-missed-corner = Brak powrotu do rogu
name-less-room = Zapełnianie planszy
name-no-merge = Brak czego łączyć
name-risk = Zbędne ryzyko

method-chance = Szansa jest twoja: taka jak u symulowanych graczy na twoim poziomie, ustalonym z ostatnich gier albo z tej. To szacunek. Szanse przegranej w kilka ruchów są dokładne.
method-marks = Ruch, który traci 10% wartości najlepszego, to niedokładność, 20% to błąd, a 40% gruby błąd. Punkty zwrotne to najkosztowniejsze z nich, potwierdzone rozegraniem obu ruchów.
method-rating = Ocena porównuje szkody twoich ruchów ze szkodami losowych ruchów w tych samych pozycjach. W skończonej grze 4×4 tyle samo waży wynik. Losowa gra dostaje około 0.
method-other-sizes = Szanse są znane na 4x4 i planszach, które się w niej mieszczą. Na innych oznacza się tylko zbędne ryzyko przegranej.
