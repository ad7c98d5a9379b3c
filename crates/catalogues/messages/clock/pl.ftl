### Model-written.

setting-clock = Stoper
splits = Międzyczasy
split-ahead = o { $time } szybciej od rekordu
split-behind = o { $time } wolniej od rekordu

race = Wyścig
race-to = Wyścig do { $tile }
race-best = Rekord { $time }
race-no-best = Brak rekordu
race-unranked = Poza rekordami
race-rules = Stoper rusza z pierwszym ruchem i staje na kafelku. Nowa gra lub R zaczyna od nowa. Wyścig nie daje rekordu po cofnięciu lub radzie, po jego opuszczeniu lub ukryciu strony ani z wybranym ziarnem. Twoja gra zostaje bez zmian.
race-begins = Wyścig do { $tile }. Stoper rusza z pierwszym ruchem.
race-seeded = Ten wyścig nie daje rekordu: ziarno było znane.
race-interrupted = Ten wyścig nie daje rekordu: przerwano go.
race-helped = Ten wyścig nie daje rekordu: było cofnięcie lub rada.
race-finished = { $tile } w { $time }
race-first-record = Twój pierwszy rekord dla tego kafelka.
race-new-record = Nowy rekord! Poprzedni: { $time }.
race-record-stands = Twój rekord to { $time }.
race-first-finish = Liczy się tylko pierwszy finisz.
race-again = Jeszcze raz
race-hides-seed = Linki i pliki zawierają ziarno, więc będą dostępne po wyścigu.
shared-race = 2048, wyścig na { $size }: { $tile } w { $time }
shared-streak = seria { $count }
tag-race = wyścig do { $tile }
filter-races = Wyścigi

calendar = Kalendarz
daily-of-today = Gra dnia
daily-of-earlier = Miniony dzień
daily-is-late = Gra dnia, { $date }. Nie liczy się do serii.
daily-of = Gra dnia, { $date }.
daily-streak = Seria: { $count }.
daily-at-midnight = Następna o północy.
daily-is-ready = Nowa gra dnia czeka.
play-today = Dzisiejsza
daily-again = Liczy się tylko pierwsza próba. Teraz grasz przeciw jej wynikowi.
streak = Seria
longest-streak = Najdłuższa
days-played = Rozegrane
previous-month = Poprzedni miesiąc
next-month = Następny miesiąc
day-unplayed = nierozegrana
day-played-late = rozegrana później
calendar-rules = Każdy dzień pokazuje największy kafelek pierwszej próby. Wybierz dzień, aby zagrać. Do serii liczy się gra zaczęta tego dnia; rozegrane później mają tylko obrys.

score-to-beat = Do pobicia
score-beaten = Pobity
challenge-begins = Pobijesz { $score }? Dostajesz te same kafelki.
challenge-passed = Masz już ponad { $score }!
challenge-won = Pobite!
challenge-ahead = Więcej o { $points }
challenge-behind = Mniej o { $points }
challenge-tied = Remis
send-back = Odeślij
challenge-a-friend = Wyzwij znajomego
tag-challenge = wyzwanie
filter-challenges = Wyzwania

cause-race-tile = „{ $found }” nie jest celem wyścigu: na { $size } „race” to potęga dwójki od 8 do { $most }
cause-race-not-alone = „race” nie łączy się z „board”, „replay” ani „beat”
cause-beat = wynik do pobicia, „{ $found }”, nie jest liczbą całkowitą
cause-beat-without-seed = „beat” wymaga „seed” i nie łączy się z „board”
