### Polish. Model-written: no native speaker has checked it.
### Glossary: tile = kafelek; board = plansza; merge = łączyć; move = ruch; hint = rada; coach = trener;
### review = przegląd; replay = powtórka; race = wyścig; seed = ziarno; assisted = z pomocą.

language-direction = ltr
language-name = Polski
fault-title = Gra nie działa
fault-reload = Odśwież
fault-from-file = Gra nie uruchomi się z pliku. Udostępnij jej folder, np. przez „python3 -m http.server”, i otwórz podany adres.
fault-no-wasm = Gra wymaga WebAssembly, którego w tej przeglądarce nie ma lub jest wyłączone. Włącz je albo zaktualizuj przeglądarkę i odśwież.
fault-not-downloaded = Nie udało się pobrać gry. Sprawdź połączenie i odśwież.
fault-panic = Gra zatrzymała się z powodu błędu. Zapis jest bezpieczny: odśwież, aby grać dalej.

fault-sandboxed = Strona z tą ramką blokuje część gry. Jej sandbox wymaga allow-same-origin.
title = 2048
description = 2048 w przeglądarce: offline, dostępna, z cofaniem, powtórkami, planszą 3D i trenerem

score = Wynik
best = Rekord
kind-practice = Trening: bez rekordów
kind-imported = Import: bez rekordów
kind-autoplay = Autogra: bez rekordów
kind-race = Wyścig
kind-challenge = Wyzwanie
daily = Gra dnia
back-to-my-game = Do mojej gry

new-game = Nowa gra
undo = Cofnij
redo = Ponów
hint = Rada
menu = Menu

move-up = W górę
move-down = W dół
move-left = W lewo
move-right = W prawo
tip-swipe = Przesuwaj kafelki palcem. Łącz równe liczby, aż powstanie 2048.
tip-keys = Przesuwaj kafelki strzałkami. Łącz równe liczby, aż powstanie 2048.
first-tile = Twoje pierwsze { $tile }!

dismiss = Zamknij
retry = Ponów
keep-going = Graj dalej
reload-to-update = Odśwież
take-back = Przywróć
game-put-away = Ostatnia gra jest w Moich grach.
daily-left = To twoja gra. Gra dnia jest w menu.
side-game-left = Z powrotem w twojej grze.
played-elsewhere = Ta gra toczyła się dalej w innej karcie.
replaced-elsewhere = Inna karta zmieniła grę. Poprzednia jest w Moich grach.
storage-blocked = Pamięć jest zablokowana, więc gra się nie zapisze. Potrwa do zamknięcia strony.
storage-full = Pamięć jest pełna, więc gra się nie zapisuje. Graj dalej: zapis wróci, gdy będzie miejsce.
save-is-newer = Zapis pochodzi z nowszej wersji i pozostał nietknięty. Odśwież z internetem, aby zaktualizować.
save-is-damaged = Zapis gry jest uszkodzony i został odłożony.
game-too-long = Gra mieści najwyżej 1 000 000 ruchów, a ta ma już wszystkie.
link-refused = Nie udało się otworzyć linku.
downloading = Pobieranie… { $percent }%
part-not-downloaded = Nie udało się pobrać części gry.

board = Plansza. Ruch strzałkami.
board-with-letters = Plansza. Ruch strzałkami, B czyta planszę, od 1 do 8 czyta rząd.
tiles = Kafelki
empty-cell = puste
up = Góra
down = Dół
left = Lewo
right = Prawo
moved = { $direction }.
merged = Połączono: { $tiles }.
new-tile = Nowe { $tile }: rząd { $row }, kolumna { $column }.
undid =
    { $direction ->
        [up] Cofnięto ruch w górę.
        [down] Cofnięto ruch w dół.
        [left] Cofnięto ruch w lewo.
       *[right] Cofnięto ruch w prawo.
    }
nothing-moves =
    { $direction ->
        [up] Nic nie rusza się w górę.
        [down] Nic nie rusza się w dół.
        [left] Nic nie rusza się w lewo.
       *[right] Nic nie rusza się w prawo.
    }
nothing-to-undo = Nie ma czego cofnąć.
nothing-to-redo = Nie ma czego ponowić.
undo-is-off = Cofanie jest wyłączone.
win-waits = Wygrana. Wybierz Graj dalej lub nową grę.
no-move-left = Koniec gry. Brak ruchów.
spoken-new-game = Nowa gra.
spoken-keep-going = Graj dalej. Znów możesz się ruszać.
spoken-win = Wygrana! Masz { $tile }.
spoken-end = Koniec gry. Wynik { $score }.
spoken-score = Wynik { $score }.
spoken-row = Rząd { $row }: { $cells }.
spoken-cell = Rząd { $row }, kolumna { $column }: { $tile }.
no-such-row = Ostatni rząd to { $rows }.

you-win = Wygrana!
game-over = Koniec gry
new-record = Nowy rekord!
no-move-after-win = Brak ruchów.
highest-tile = Maks. kafelek
moves = Ruchy
time = Czas
try-again = Jeszcze raz
review = Przegląd
share = Udostępnij

back = Wstecz
close = Zamknij
this-game = Ta gra
other-boards = Inne plansze
no-move-yet = Najpierw wykonaj ruch.
menu-learn = Nauka
menu-my-games = Moje gry
menu-settings = Ustawienia
daily-begins = Gra dnia, { $date }: te same kafelki dla wszystkich.
how-to-play = Jak grać
replay = Powtórka
autoplay = Autogra
past-games = Poprzednie gry
statistics = Statystyki
import-and-backup = Import i kopia
language = Język
language-not-downloaded = Nie udało się pobrać języka, więc gra jest po polsku.
translated-by-a-model = Tłumaczenia napisał model językowy.

setting-board = Plansza
setting-theme = Motyw
setting-palette = Kolory
setting-animation = Animacja
setting-buttons = Przyciski ruchu
setting-swipe = Obszar gestów
setting-letters = Klawisze liter
setting-sound = Dźwięk
setting-vibration = Wibracje
choice-flat = Płaska
choice-blocks = 3D
choice-system = System
choice-light = Jasny
choice-dark = Ciemny
choice-warm = Ciepłe
choice-classic = Klasyczne
choice-colour-blind = Daltonizm
choice-black = Czerń
choice-off = Wył.
choice-on = Wł.
choice-auto = Auto
choice-fast = Szybka
choice-normal = Zwykła
choice-board = Plansza
choice-screen = Cały ekran

help-example = Dwa kafelki 2 łączą się w 4 i pojawia się nowe 2.
help-push-by-keys = Naciśnij strzałkę lub przesuń palcem, aby pchnąć wszystkie kafelki.
help-push-by-swipes = Przesuń palcem, aby pchnąć wszystkie kafelki.
help-rules = Dwa z tą samą liczbą łączą się w jeden i pojawia się nowy. Ułóż { $goal }, aby wygrać, i graj dalej. Gra kończy się, gdy nic nie może się ruszyć.
help-saving = Gra zapisuje się po każdym ruchu.
help-keys = Klawisze
key-column-action = Aby
key-column-keys = Naciśnij
key-move = Ruch
keys-move = Strzałki, WASD lub HJKL
keys-undo = U, Backspace, Ctrl+Z lub ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z lub ⇧⌘Z
key-restart = Nowa gra po końcu tej
keys-restart = R
key-hint = Zapytaj trenera
keys-hint = C
key-read-board = Odczytaj planszę
keys-read-board = B
key-read-row = Odczytaj rząd
keys-read-row = Od 1 do 8
key-step = Kroki w powtórce
keys-step = Strzałki w lewo i w prawo
key-close = Zamknij okno lub powtórkę
keys-close = Escape
key-help = Ta strona
keys-help = ?
help-screen-reader = Z czytnikiem ekranu
help-screen-reader-text = Ustaw fokus na planszy, a klawisze trafią do gry. Każdy ruch jest odczytywany, a tabelę Kafelki można czytać pole po polu. Aby grać w trybie przeglądania, włącz w menu przyciski ruchu.
help-credit = Na podstawie 2048 Gabriele Cirullego. Nic, co tu robisz, nie opuszcza tego urządzenia.

looking = Szukanie…
no-games = Nie ma jeszcze gier. Każda twoja gra trafi tutaj.
games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
moves-in =
    { $count ->
        [one] { $count } ruch w { $time }
        [few] { $count } ruchy w { $time }
       *[many] { $count } ruchów w { $time }
    }
size = Rozmiar
kind = Rodzaj
sort-by = Sortuj
all-sizes = Każdy rozmiar
all-kinds = Każdy rodzaj
filter-own = Moje
filter-practice = Trening
filter-imported = Importowane
newest-first = Wg daty
highest-first = Wg wyniku
tag-current = bieżąca
tag-won = wygrana
tag-daily = gra dnia
tag-practice = trening
tag-imported = import
tag-autoplayed = autogra
tag-assisted = z pomocą
resume = Wznów
watch = Obejrzyj
delete = Usuń
show-more = Pokaż więcej
games-deleted =
    { $count ->
        [one] Usunięto { $count } grę.
        [few] Usunięto { $count } gry.
       *[many] Usunięto { $count } gier.
    }
restore-deleted = Przywróć usuniętą grę
game-restored = Przywrócono grę.
not-done = Nie udało się: { $cause }.
game-not-opened = Nie udało się otworzyć gry: { $cause }.
games-missing = Brakuje starszych gier: { $cause }.

no-games-at-size = Nie ma jeszcze gier w tym rozmiarze.
games-played = Gry
win-rate = Wygrane
best-score = Rekord
reset-best = Wyzeruj rekord
best-was-reset = Wyzerowano rekord.
best-from-elsewhere = Twój rekord, { $score }, pochodzi z gry usuniętej lub rozegranej gdzie indziej.
scores-over-time = Wyniki w czasie
small-dots = Małe kropki to gry z pomocą
chart-of-scores =
    { $count ->
        [one] Wyniki { $count } gry od { $first } do { $last }, najwyżej { $top }
        [few] Wyniki { $count } gier od { $first } do { $last }, najwyżej { $top }
       *[many] Wyniki { $count } gier od { $first } do { $last }, najwyżej { $top }
    }
unassisted-records = Rekordy bez pomocy
assisted-records = Rekordy z pomocą
record-score = Rekord: { $score }
column-tile = Kafelek
column-fastest = Najszybciej
column-fewest = Najmniej ruchów
statistics-rules = Wyścigi, wyzwania, treningi, gry importowane i autogry się nie liczą. Odsetek wygranych dotyczy gier wygranych lub przegranych. To, co osiągniesz przed pierwszym cofnięciem lub radą, liczy się jako bez pomocy.

share-picture = Udostępnij obraz
save-picture = Zapisz obraz
send-result = Wyślij wynik
links-and-files = Linki i pliki
shared-game = 2048 na { $size }
shared-daily = 2048, gra dnia { $date }
shared-score = Wynik { $score }
shared-tile = największy kafelek { $tile }
shared-autoplayed = z ruchami trenera
shared-assisted = z cofaniem lub radami
link-to-position = Link do tej pozycji
position-for-page = Ta pozycja na stronę WWW
click-to-play = Kliknij, aby grać
not-saved-here = Bez zapisu
open-full-game = Otwórz pełną grę
link-to-move = Link do tego ruchu
link-to-replay = Link do całej powtórki
too-long-for-link = Ta gra jest za długa na link. Zapisz ją jako plik.
copied = Skopiowano.
not-copied = Przeglądarka nie skopiowała. Skopiuj z pola.
what-was-copied = Skopiowany tekst
game-file = Plik gry (.txt)
verse-file = Powtórka 2048verse (.vrs)
file-saved = Zapisano jako { $name }.
file-sent = Poszukaj { $name } w pobranych plikach.
file-not-saved = Przeglądarka nie zapisała pliku.

import = Import
import-what = Plansza jako liczby lub kod, link, kopia zapasowa albo gra stąd, z oryginalnego 2048, 2048verse, 2048-next, andstatus lub GNOME. Możesz też upuścić ją lub wkleić na planszę. Kilka plików trafia do Moich gier.
choose-files = Wybierz plik
text-to-import = Tekst do importu
paste-here = Albo wklej tu tekst
import-text = Importuj tekst
paste-first = Najpierw wklej coś w pole.
backup = Kopia zapasowa
backup-why = Kopia zawiera wszystko. Jej import dodaje do tego, co tu jest. Przeglądarki mogą kasować dane stron, Safari po tygodniu nieobecności.
browser-may-erase = Ta przeglądarka może skasować twoje gry, gdy długo cię nie będzie.
home-screen-is-empty = Na ekranie początkowym aplikacja jest pusta, dopóki nie zaimportujesz kopii.
save-backup = Zapisz kopię
gathering = Zbieranie gier…
backup-lacks-games = W kopii brakuje starszych gier: { $cause }.
reading = Odczyt… { $percent }
reading-file = Odczyt pliku { $number } z { $total }…
restoring = Przywracanie… { $percent }
refused =
    { $source ->
        [file] Nie udało się otworzyć pliku: { $cause }.
        [link] Nie udało się otworzyć linku: { $cause }.
       *[text] Nie udało się otworzyć tekstu: { $cause }.
    }
no-such-language = Nie udało się otworzyć linku: gra nie ma języka „{ $tag }”.
save-damaged-by = Zapis gry jest uszkodzony i został odłożony: { $cause }.
opened-game-file = Otwarto plik gry.
opened-seed = Rozpoczęto grę z jej ziarna.
opened-board-code = Otwarto pozycję z kodu planszy.
opened-tile-values = Otwarto pozycję z wartości kafelków.
opened-replay-link = Otwarto link do powtórki.
opened-verse = Otwarto powtórkę z 2048verse.
opened-next = Otwarto powtórkę z 2048-next.
opened-andstatus = Otwarto grę z andstatus.
opened-gnome = Otwarto zapis z GNOME 2048.
opened-original = Otwarto zapis z oryginalnej gry.
read-as-values = Czytaj jako wartości
read-as-code = Czytaj jako kod
imported-moves =
    { $count ->
        [one] Zaimportowano { $count } ruch.
        [few] Zaimportowano { $count } ruchy.
       *[many] Zaimportowano { $count } ruchów.
    }
imported-best = Przeniesiono też rekord: { $score }.
imported-only-best = W oryginalnej grze nie było rozpoczętej partii. Przeniesiono rekord: { $score }.
restored =
    { $count ->
        [one] Przywrócono { $count } grę.
        [few] Przywrócono { $count } gry.
       *[many] Przywrócono { $count } gier.
    }
restored-some =
    { $count ->
        [one] Przywrócono { $count } grę; już były: { $known }.
        [few] Przywrócono { $count } gry; już były: { $known }.
       *[many] Przywrócono { $count } gier; już były: { $known }.
    }
damaged-game = Pominięto grę { $number } z kopii: { $cause }.
more-damaged-games = Inne pominięte gry: { $count }.
backup-incomplete = Części kopii brakuje lub jest uszkodzona.
game-held-back = Twoja bieżąca gra zostaje; ta z kopii jest w Moich grach.
settings-kept = Zachowano tutejsze ustawienia.
analyses-restored = Przywrócone analizy: { $count }.
restore-stopped = Przywracanie przerwano: { $cause }.
games-added =
    { $count ->
        [one] Dodano { $count } grę.
        [few] Dodano { $count } gry.
       *[many] Dodano { $count } gier.
    }
games-known = Już były: { $count }.
file-refused = Pominięto „{ $name }”: { $cause }.
more-files-refused = Inne pominięte pliki: { $count }.

play = Odtwórz
pause = Pauza
step-back = Krok wstecz
step-forward = Krok naprzód
speed = Tempo
as-played = Jak w grze
moves-a-second = { $count } na sekundę
share-replay = Udostępnij powtórkę
close-replay = Zamknij powtórkę
position-in-game = Miejsce w grze
replay-place =
    { $total ->
        [one] { $shown } z { $total } ruchu
        [few] { $shown } z { $total } ruchów
       *[many] { $shown } z { $total } ruchów
    }
play-from-here = Graj stąd
replay-opened =
    { $count ->
        [one] Powtórka: { $count } ruch. Strzałki w lewo i w prawo ją przewijają, Escape zamyka.
        [few] Powtórka: { $count } ruchy. Strzałki w lewo i w prawo ją przewijają, Escape zamyka.
       *[many] Powtórka: { $count } ruchów. Strzałki w lewo i w prawo ją przewijają, Escape zamyka.
    }
replay-closed = Zamknięto powtórkę. Z powrotem w twojej grze.
replay-start = To początek gry.
replay-end = To koniec gry.
before-move =
    { $direction ->
        [up] Przed ruchem w górę.
        [down] Przed ruchem w dół.
        [left] Przed ruchem w lewo.
       *[right] Przed ruchem w prawo.
    }

coach-playing = Gra trener
counts-as-hint = Wskazówki do gry, którą można kontynuować, liczą się jako rada.
stop = Stop
speed-slow = Wolno
speed-steady = Średnio
speed-fast = Szybko
speed-flat-out = Maks.
autoplay-started = Trener gra na kopii. Dowolny klawisz go zatrzyma.
autoplay-stopped = Zatrzymano autogrę.
coach-not-downloaded = Trener jest niedostępny: nie udało się go pobrać.
coach-data-damaged = Trener jest niedostępny: jego dane są uszkodzone.
coach-stopped = Trener jest niedostępny: nagle się zatrzymał.
blocks-not-downloaded = Płaska plansza zastępuje 3D, której nie udało się pobrać.
blocks-need-webgl = Płaska plansza zastępuje 3D, która wymaga WebGL2.
blocks-lost = Płaska plansza zastępuje 3D, bo przeglądarka odebrała jej grafikę.

move-best = najlepszy
move-as-good = równy
move-weaker = słabszy
move-bad = zły
move-very-bad = fatalny
move-blocked = blokada
move-risk = ryzyko { $odds }
odds-under = poniżej { $percent }
odds-over = ponad { $percent }
hint-is =
    { $direction ->
        [up] Rada: w górę.
        [down] Rada: w dół.
        [left] Rada: w lewo.
       *[right] Rada: w prawo.
    }
hint-other-move = { $direction }: { $grade }.
hint-risk = Szansa przegranej w { $turns } ruchy: { $odds }.

reviewing = Trwa przegląd
cancel = Anuluj
try-from-here = Spróbuj stąd
inaccuracies =
    { $count ->
        [one] { $count } niedokładność
        [few] { $count } niedokładności
       *[many] { $count } niedokładności
    }
mistakes =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
blunders =
    { $count ->
        [one] { $count } gruby błąd
        [few] { $count } grube błędy
       *[many] { $count } grubych błędów
    }
move-up-was = w górę
move-down-was = w dół
move-left-was = w lewo
move-right-was = w prawo
graded-move =
    { $fault ->
        [blunder] Ruch { $number }: { $direction } to gruby błąd.
        [mistake] Ruch { $number }: { $direction } to błąd.
       *[inaccuracy] Ruch { $number }: { $direction } to niedokładność.
    }
review-done = Przegląd: { $figures }.
review-unplayed = Nie ma ruchów do przejrzenia.
review-faultless = Trener nie ma uwag.

cause-too-large = ma ponad 100 MB
cause-too-much-text = ma ponad 512 KB, a w pierwszych 64 KB nie zaczyna się gra ani kopia
cause-word-or-moves = „{ $found }” na końcu może być słowem lub ruchami. Usuń to albo odstęp przed tym
cause-empty = nic nie zawiera
cause-unrecognised = to nie powtórka, zapis gry, plansza, link ani kopia
cause-unreadable-file = przeglądarka nie mogła go odczytać
cause-only-position = to pozycja bez ruchów, więc otwórz ją osobno
cause-rich-text = to tekst sformatowany (RTF); zapisz go jako zwykły
cause-image = to obraz
cause-archive = to archiwum; najpierw je rozpakuj
cause-document = to PDF lub dokument biurowy
cause-recording = to film lub dźwięk
cause-web-page = to strona WWW
cause-link-without-game = link nie zawiera planszy, ziarna ani powtórki
cause-several-games = zawiera więcej niż jedną grę
cause-best-score-only = zawiera rekord, ale nie grę
cause-newer = pochodzi z nowszej wersji (format { $version })
cause-other-rules = grano według innych zasad („{ $name }”)
cause-cut-short = treść jest ucięta
cause-altered = treść zmieniono po skopiowaniu
cause-inconsistent = ruchy nie prowadzą do podanej planszy i wyniku
cause-missing-part = brakuje części ruchów
cause-damaged-header = nagłówek jest uszkodzony
cause-damaged-start = kafelków początkowych brak lub są uszkodzone
cause-damaged-move = nie można odczytać ruchu { $number }
cause-damaged-field = nie można odczytać „{ $name }”
cause-damaged-cell = nie można odczytać kafelka w rzędzie { $row }, kolumnie { $column }
cause-damaged-character = uszkodzenie przy znaku { $number }
cause-damaged-text = uszkodzenie w wierszu { $line }, kolumnie { $column }
cause-no-tiles = na planszy nie ma kafelków
cause-too-long = gra ma ponad 1 000 000 ruchów
cause-slides-nothing = ruch { $number } niczego nie przesuwa
cause-spawn-off-board = ruch { $number } kładzie nowy kafelek poza planszą
cause-spawn-on-tile = ruch { $number } kładzie nowy kafelek na innym
cause-not-a-tile = „{ $found }” nie jest kafelkiem
cause-uneven-row = rząd { $row } ma inną długość niż pierwszy
cause-cell-count =
    { $cells ->
        [one] plansza ma { $cells } pole, co nie pasuje do żadnego rozmiaru
        [few] plansza ma { $cells } pola, co nie pasuje do żadnego rozmiaru
       *[many] plansza ma { $cells } pól, co nie pasuje do żadnego rozmiaru
    }
cause-not-square =
    { $cells ->
        [one] kod ma { $cells } pole, co nie tworzy kwadratu, a nie podano rozmiaru
        [few] kod ma { $cells } pola, co nie tworzy kwadratu, a nie podano rozmiaru
       *[many] kod ma { $cells } pól, co nie tworzy kwadratu, a nie podano rozmiaru
    }
cause-wrong-length =
    { $cells ->
        [one] kod ma { $cells } pole, a { $size } ma { $area }
        [few] kod ma { $cells } pola, a { $size } ma { $area }
       *[many] kod ma { $cells } pól, a { $size } ma { $area }
    }
cause-size = „{ $found }” nie jest rozmiarem: podaj rzędy x kolumny, od 2x2 do 8x8
cause-seed = ziarno „{ $found }” nie jest liczbą całkowitą od 0 do { $most }
cause-view = widok „{ $found }” to ani 3d, ani flat
cause-unknown-parameter = „{ $name }” to nie seed, board, size, replay, race, beat, analyse, view ani lang
cause-repeated-parameter = „{ $name }” podano dwa razy
cause-replay-not-alone = powtórka ma własne ziarno, planszę i rozmiar
cause-no-database = przeglądarka nie daje dostępu do swojej bazy danych
cause-database-full = baza przeglądarki jest pełna lub odrzuciła zmianę
cause-unreadable-games =
    { $count ->
        [one] { $count } gra jest uszkodzona lub z nowszej wersji
        [few] { $count } gry są uszkodzone lub z nowszej wersji
       *[many] { $count } gier jest uszkodzonych lub z nowszej wersji
    }
cause-no-longer-stored = nie jest już zapisana
