### Model-written.

setting-clock = Cronometro
splits = Intertempi
split-ahead = { $time } meglio del tuo record
split-behind = { $time } peggio del tuo record

race = Corsa
race-to = Corsa a { $tile }
race-best = Record { $time }
race-no-best = Nessun record
race-unranked = Senza record
race-rules = Il cronometro parte alla prima mossa e si ferma alla tessera. Nuova, o R, ricomincia. Una corsa non fa record dopo un annullamento o un aiuto, se la lasci o nascondi la pagina, o se il seme è stato scelto. La tua partita resta com’è.
race-begins = Corsa a { $tile }. Il cronometro parte alla prima mossa.
race-seeded = Questa corsa non fa record: il seme era già noto.
race-interrupted = Questa corsa non fa record: è stata interrotta.
race-helped = Questa corsa non fa record: c’è stato un annullamento o un aiuto.
race-finished = { $tile } in { $time }
race-first-record = Il tuo primo record per questa tessera.
race-new-record = Nuovo record! Il precedente era { $time }.
race-record-stands = Il tuo record è { $time }.
race-first-finish = Conta solo il primo arrivo.
race-again = Corri ancora
race-hides-seed = Link e file contengono il seme, quindi sono offerti a corsa finita.
shared-race = 2048, corsa su { $size }: { $tile } in { $time }
shared-streak = serie { $count }
tag-race = corsa a { $tile }
filter-races = Corse

calendar = Calendario
daily-of-today = Del giorno
daily-of-earlier = Giorno passato
daily-is-late = Partita del { $date }. Non conta per la serie.
daily-of = Partita del { $date }.
daily-streak = Serie: { $count }.
daily-at-midnight = La prossima arriva a mezzanotte.
daily-is-ready = C’è una nuova partita del giorno.
play-today = Gioca oggi
daily-again = Conta solo il primo tentativo. Questo è contro quel punteggio.
streak = Serie
longest-streak = Massima
days-played = Giocate
previous-month = Mese precedente
next-month = Mese successivo
day-unplayed = non giocata
day-played-late = giocata dopo
calendar-rules = Ogni giorno mostra la tessera più alta del primo tentativo. Scegli un giorno per giocarlo. Conta per la serie se lo inizi quel giorno; quelli giocati dopo hanno solo il contorno.

score-to-beat = Da battere
score-beaten = Battuto
challenge-begins = Riesci a battere { $score }? Hai le stesse tessere.
challenge-passed = Hai superato { $score }!
challenge-won = Battuto!
challenge-ahead = Avanti di { $points }
challenge-behind = Indietro di { $points }
challenge-tied = Pareggio
send-back = Rilancia
challenge-a-friend = Sfida un amico
tag-challenge = sfida
filter-challenges = Sfide

cause-race-tile = «{ $found }» non è una tessera da corsa: su { $size }, «race» è una potenza di due da 8 a { $most }
cause-race-not-alone = «race» non va con «board», «replay» né «beat»
cause-beat = il punteggio da battere, «{ $found }», non è un intero
cause-beat-without-seed = «beat» richiede «seed», e non va con «board»
