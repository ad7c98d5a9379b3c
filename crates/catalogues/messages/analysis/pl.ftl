### Model-written.

analyse-position = Analizuj tę pozycję
analyse = Analizuj
analysis-board = Plansza analizy

analysis-title = Analiza
analysis-set-up = Ustaw
analysis-done = Gotowe
analysis-close = Zamknij analizę
analysis-opened = Plansza analizy. Strzałki próbują ruchów, Escape ją zamyka.
analysis-closed = Zamknięto analizę.
analysis-sentence = { $words }.

analysis-chance-of = Szansa na { $tile }
analysis-exact = Dokładna, przy idealnej grze
analysis-estimate = Szacunek, przy dobrej grze
analysis-no-estimate = Brak szacunku
analysis-thinking = Liczenie…
analysis-locked = Kafelki od { $tile } są zablokowane.
analysis-formation = Kafelki 32768 się nie łączą.
analysis-makes = Daje { $tile }.
analysis-shifts-lock = Rusza zablokowany kafelek.
analysis-made = Powstało { $tile }.
analysis-shifted-lock = Ruszył się zablokowany kafelek.
analysis-no-move = Brak ruchu: plansza jest pełna i nic się nie łączy.
analysis-no-tiles = Na planszy nie ma kafelków. Połóż choć jeden.

analysis-to-start = Na początek
analysis-move-number = Ruch { $number }
analysis-at-start = To początek wariantu.
analysis-at-end = To koniec wariantu.
analysis-roll-again = Losuj ponownie
analysis-tile-odds = Szanse pól
analysis-new-tile = Nowy kafelek
analysis-random = Losowo
analysis-worst = Najgorszy
analysis-by-hand = Ręcznie
analysis-place-tile = Wybierz pole dla nowego kafelka.
analysis-map-exact = Dokładna szansa na { $tile } po każdym nowym kafelku.
analysis-map-estimate = Szacowana szansa na { $tile } po każdym nowym kafelku.
analysis-map-risk = Ryzyko przegranej w { $turns } ruchy po każdym nowym kafelku.
analysis-place-worst = Połóż najgorszy
analysis-is-worst = Najgorszy.
analysis-lines = Warianty: { $count }
analysis-no-lines = Wykonaj ruch. Cofnij się i wykonaj inny, a zacznie się nowy wariant.
analysis-line-from = Od ruchu { $number }
analysis-delete-line = Usuń wariant { $number }
analysis-line-deleted = Usunięto wariant.
analysis-full = Analiza mieści najwyżej { $most } ruchów. Usuń wariant, aby kontynuować.

analysis-solve = Rozwiąż
analysis-listing = Znalezione pozycje: { $count }
analysis-valuing = Liczenie szans: { $percent }
analysis-solved = Rozwiązano. Liczby są dokładne.
analysis-too-large = Za dużo pozycji, aby to rozwiązać.
analysis-offer = Dokładna szansa na { $goal }
analysis-offer-locked = Dokładna szansa na { $goal }, z blokadą od { $lock }
analysis-goal-and-lock = Cel i blokada
analysis-goal = Kafelek docelowy
analysis-lock = Blokuj od
analysis-no-lock = Bez blokady
analysis-lock-help = Ruch, który rusza zablokowany kafelek, przegrywa. Im więcej blokad, tym mniej pozycji do rozwiązania.
analysis-large-tiles = Kafelki 32768
analysis-never-merge = Nie łączą się
analysis-merge = Łączą się

analysis-play-out = Rozegraj
analysis-show-figures = Pokaż liczby
analysis-drill-intro = Ułóż { $tile }. Każdy ruch jest porównywany z idealną grą.
analysis-perfect = { $direction }: idealnie.
analysis-imperfect = { $direction }: { $chance }. Najlepiej: { $best }, { $bestchance }.
analysis-tally = Idealne ruchy: { $perfect } z { $moves }. Zachowana szansa: { $kept }.

analysis-set-up-help = Wybierz wartość i dotykaj pól.
analysis-set-up-keys = Klawiaturą: strzałki wybierają pole, a Enter kładzie wartość. Page Up podwaja kafelek, Page Down dzieli go na pół, a Delete czyści pole.
analysis-set-up-digits = Albo wpisuj liczby, ze spacją między polami i 0 dla pustego.
analysis-value = Wartość do położenia
analysis-erase = Wymaż
analysis-clear = Wyczyść
analysis-turn = Obróć
analysis-mirror = Odbij
analysis-rows = Rzędy
analysis-columns = Kolumny
analysis-code = Kod planszy

analysis-earlier = Wcześniejsze analizy
analysis-deleted = Usunięto analizę.
analysis-link-not-copied = Przeglądarka nie skopiowała linku: { $link }
analysis-newer = Zapisane analizy są z nowszej wersji i pozostały nietknięte. Ta nie zostanie zapisana.
analysis-damaged = Zapisane analizy są uszkodzone w wierszu { $line } i zostały odłożone.

cause-goal = cel „{ $found }” nie jest kafelkiem od 4 wzwyż, np. 256
cause-lock = blokada „{ $found }” nie jest kafelkiem od 8 wzwyż, np. 1024
cause-goal-above-lock = cel jest wyższy niż blokada, więc wymagałby ruszenia zablokowanego kafelka
cause-analysis-not-alone = „{ $name }” nie łączy się z analyse
