### Model-written. Glossary: clock = Chrono; splits = Temps intermédiaires; race = Course;
### streak = Série; challenge = défi.

setting-clock = Chrono
splits = Temps intermédiaires
split-ahead = { $time } d’avance sur votre meilleur temps
split-behind = { $time } de retard sur votre meilleur temps

race = Course
race-to = Objectif { $tile }
race-best = Record { $time }
race-no-best = Aucun record
race-unranked = Non comptée
race-rules = Le chrono part à votre premier coup et s’arrête à la tuile visée. Nouvelle partie, ou R, relance la course. Une course ne compte pas après une annulation ou un indice, si vous la quittez ou masquez la page, ou si sa graine a été choisie. Votre propre partie reste telle quelle.
race-begins = Course jusqu’à { $tile }. Le chrono part à votre premier coup.
race-seeded = Cette course ne compte pas : sa graine était connue d’avance.
race-interrupted = Cette course ne compte pas : elle a été interrompue.
race-helped = Cette course ne compte pas : elle a été jouée avec aide.
race-finished = { $tile } en { $time }
race-first-record = Votre premier record pour cette tuile.
race-new-record = Nouveau record ! Le précédent était de { $time }.
race-record-stands = Votre record est de { $time }.
race-first-finish = Seule votre première arrivée compte.
race-again = Rejouer
race-hides-seed = Les liens et les fichiers contiennent la graine : ils sont proposés une fois la course finie.
shared-race = Course 2048 en { $size } : { $tile } en { $time }
shared-streak = série { $count }
tag-race = course jusqu’à { $tile }
filter-races = Courses

calendar = Calendrier
daily-of-today = Partie du jour
daily-of-earlier = Jour passé
daily-is-late = Partie du jour ({ $date }). Elle ne compte pas pour la série.
daily-of = Partie du jour ({ $date }).
daily-streak = Série : { $count }.
daily-at-midnight = La prochaine arrive à minuit.
daily-is-ready = Une nouvelle partie du jour est prête.
play-today = Jouer celle du jour
daily-again = Seule votre première tentative compte. Vous jouez cette fois contre son score.
streak = Série
longest-streak = Plus longue
days-played = Joués
previous-month = Mois précédent
next-month = Mois suivant
day-unplayed = non jouée
day-played-late = jouée plus tard
calendar-rules = Chaque jour montre la plus haute tuile de votre première tentative. Choisissez un jour pour le jouer. Un jour compte pour la série si vous commencez sa partie le jour même ; ceux joués plus tard sont en pointillé.

score-to-beat = Score à battre
score-beaten = Battu
challenge-begins = Ferez-vous mieux que { $score } ? Vous avez les mêmes tuiles.
challenge-passed = Vous avez dépassé { $score } !
challenge-won = Défi relevé !
challenge-ahead = { $points } d’avance
challenge-behind = { $points } de retard
challenge-tied = Égalité
send-back = Riposter
challenge-a-friend = Lancer un défi
tag-challenge = défi
filter-challenges = Défis

cause-race-tile = « { $found } » n’est pas une tuile à viser : en { $size }, « race » est une puissance de deux entre 8 et { $most }
cause-race-not-alone = « race » ne va pas avec « board », « replay » ou « beat »
cause-beat = le score à battre, « { $found } », n’est pas un nombre entier
cause-beat-without-seed = « beat » demande « seed » et ne va pas avec « board »
