### Model-written. Glossary: clock = Reloj; splits = Parciales; race = Contrarreloj;
### streak = Racha; challenge = reto.

setting-clock = Reloj
splits = Parciales
split-ahead = { $time } por delante de tu mejor tiempo
split-behind = { $time } por detrás de tu mejor tiempo

race = Contrarreloj
race-to = Meta: { $tile }
race-best = Récord { $time }
race-no-best = Aún sin récord
race-unranked = No cuenta
race-rules = El reloj arranca con tu primera jugada y se detiene al lograr la ficha. Nueva partida, o R, empieza de nuevo. Una contrarreloj no cuenta para el récord si deshaces o pides una pista, si sales de ella u ocultas la página, o si su semilla fue elegida. Tu propia partida queda como está.
race-begins = Contrarreloj hasta { $tile }. El reloj arranca con tu primera jugada.
race-seeded = Esta contrarreloj no cuenta: su semilla ya se conocía.
race-interrupted = Esta contrarreloj no cuenta: se interrumpió.
race-helped = Esta contrarreloj no cuenta: se jugó con ayuda.
race-finished = { $tile } en { $time }
race-first-record = Tu primer récord con esta ficha.
race-new-record = ¡Nuevo récord! El anterior era { $time }.
race-record-stands = Tu récord es { $time }.
race-first-finish = Solo cuenta tu primera llegada.
race-again = Otra vez
race-hides-seed = Los enlaces y los archivos contienen la semilla, así que se ofrecen al terminar la contrarreloj.
shared-race = 2048 contrarreloj en { $size }: { $tile } en { $time }
shared-streak = racha { $count }
tag-race = contrarreloj hasta { $tile }
filter-races = Contrarreloj

calendar = Calendario
daily-of-today = Del día
daily-of-earlier = Día anterior
daily-is-late = Partida del día ({ $date }). No cuenta para la racha.
daily-of = Partida del día ({ $date }).
daily-streak = Racha: { $count }.
daily-at-midnight = La siguiente llega a medianoche.
daily-is-ready = Ya hay una nueva partida del día.
play-today = Jugar la de hoy
daily-again = Solo cuenta tu primer intento. Ahora juegas contra su puntuación.
streak = Racha
longest-streak = Más larga
days-played = Jugados
previous-month = Mes anterior
next-month = Mes siguiente
day-unplayed = sin jugar
day-played-late = jugada más tarde
calendar-rules = Cada día muestra la ficha más alta de tu primer intento. Elige un día para jugarlo. Un día cuenta para la racha si empiezas su partida ese mismo día; los jugados más tarde tienen un borde discontinuo.

score-to-beat = Marca a superar
score-beaten = Superada
challenge-begins = ¿Puedes superar { $score }? Tienes las mismas fichas.
challenge-passed = ¡Superaste { $score }!
challenge-won = ¡Reto superado!
challenge-ahead = { $points } por encima
challenge-behind = { $points } por debajo
challenge-tied = Empate
send-back = Devolver reto
challenge-a-friend = Retar a alguien
tag-challenge = reto
filter-challenges = Retos

cause-race-tile = “{ $found }” no sirve de meta: en { $size }, “race” es una potencia de dos entre 8 y { $most }
cause-race-not-alone = “race” no se combina con “board”, “replay” ni “beat”
cause-beat = la puntuación a superar, “{ $found }”, no es un número entero
cause-beat-without-seed = “beat” necesita “seed” y no se combina con “board”
