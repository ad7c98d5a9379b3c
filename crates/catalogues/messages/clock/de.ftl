### Model-written. Glossary: clock = Uhr; splits = Zwischenzeiten; race = Zeitrennen;
### streak = Serie; challenge = Duell.

setting-clock = Uhr
splits = Zwischenzeiten
split-ahead = { $time } vor deiner Bestzeit
split-behind = { $time } hinter deiner Bestzeit

race = Zeitrennen
race-to = Rennen bis { $tile }
race-best = Rekord { $time }
race-no-best = Noch kein Rekord
race-unranked = Zählt nicht
race-rules = Die Uhr startet mit deinem ersten Zug und stoppt, sobald der Stein da ist. Mit „Neues Spiel“ oder R fängst du von vorn an. Ein Rennen zählt nicht, wenn du einen Zug zurücknimmst oder einen Tipp holst, es verlässt oder die Seite ausblendest, oder wenn sein Seed gewählt wurde. Dein eigenes Spiel bleibt, wie es ist.
race-begins = Rennen bis { $tile }. Die Uhr startet mit deinem ersten Zug.
race-seeded = Dieses Rennen zählt nicht: Sein Seed war vorher bekannt.
race-interrupted = Dieses Rennen zählt nicht: Es wurde unterbrochen.
race-helped = Dieses Rennen zählt nicht: Es wurde mit Hilfe gespielt.
race-finished = { $tile } in { $time }
race-first-record = Dein erster Rekord für diesen Stein.
race-new-record = Neuer Rekord! Der alte lag bei { $time }.
race-record-stands = Dein Rekord liegt bei { $time }.
race-first-finish = Nur deine erste Zielzeit zählt.
race-again = Noch mal
race-hides-seed = Links und Dateien enthalten den Seed. Deshalb gibt es sie erst nach dem Rennen.
shared-race = 2048-Zeitrennen auf { $size }: { $tile } in { $time }
shared-streak = Serie { $count }
tag-race = Rennen bis { $tile }
filter-races = Zeitrennen

calendar = Kalender
daily-of-today = Tagesspiel
daily-of-earlier = Früherer Tag
daily-is-late = Tagesspiel vom { $date }. Es zählt nicht für die Serie.
daily-of = Tagesspiel vom { $date }.
daily-streak = Serie: { $count }.
daily-at-midnight = Das nächste kommt um Mitternacht.
daily-is-ready = Ein neues Tagesspiel ist da.
play-today = Heutiges spielen
daily-again = Nur dein erster Versuch zählt. Jetzt spielst du gegen seine Punkte.
streak = Serie
longest-streak = Längste
days-played = Gespielt
previous-month = Voriger Monat
next-month = Nächster Monat
day-unplayed = nicht gespielt
day-played-late = später gespielt
calendar-rules = Jeder Tag zeigt den höchsten Stein deines ersten Versuchs. Wähle einen Tag, um ihn zu spielen. Für die Serie zählt ein Tag, wenn du sein Spiel am selben Tag beginnst; später gespielte Tage sind gestrichelt umrandet.

score-to-beat = Zu schlagen
score-beaten = Geschlagen
challenge-begins = Schaffst du mehr als { $score }? Du bekommst dieselben Steine.
challenge-passed = Du hast { $score } übertroffen!
challenge-won = Geschafft!
challenge-ahead = { $points } Vorsprung
challenge-behind = { $points } Rückstand
challenge-tied = Gleichstand
send-back = Kontern
challenge-a-friend = Zum Duell fordern
tag-challenge = Duell
filter-challenges = Duelle

cause-race-tile = „{ $found }“ ist kein Zielstein: Auf { $size } ist „race“ eine Zweierpotenz von 8 bis { $most }
cause-race-not-alone = „race“ passt nicht zu „board“, „replay“ oder „beat“
cause-beat = Der zu schlagende Punktestand „{ $found }“ ist keine ganze Zahl
cause-beat-without-seed = „beat“ braucht einen „seed“ und passt nicht zu „board“
