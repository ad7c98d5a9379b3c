### Model-written.

fault-left-corner = Toglie il { $tile } dal suo angolo, e una nuova tessera può prenderne il posto.
fault-forced-out = Dopo, con probabilità { $odds } ogni mossa rimasta toglie il { $tile } dal suo angolo.
fault-opened-row =
    { $line ->
        [column] Apre un vuoto nella colonna piena che contiene il { $tile }.
       *[row] Apre un vuoto nella riga piena che contiene il { $tile }.
    }
fault-missed-chain = Perde una catena di unioni: un nuovo { $tile } poteva finire accanto a un altro.
fault-buried-tile = Seppellisce il { $tile } tra tessere molto più grandi, dove non può unirsi.
fault-split-pair = Lascia separate due tessere { $tile } che potevano avvicinarsi.
fault-missed-corner = Perde l’occasione di mettere il { $tile } in un angolo.
fault-less-room =
    { $count ->
        [one] Lascia solo { $count } cella vuota, e potevano essere { $most } (prima della nuova tessera).
       *[other] Lascia solo { $count } celle vuote, e potevano essere { $most } (prima della nuova tessera).
    }
fault-no-merge = Lascia un tabellone affollato senza due tessere da unire.
fault-risk = La probabilità di perdere entro { $turns } turni è { $odds }, contro { $other } con la mossa migliore.

merit-only-move = È l’unica mossa.
merit-makes-goal = Fa il { $goal }.
merit-left-corner = Tiene il { $tile } nel suo angolo.
merit-forced-out = Aiuta a lasciare una mossa che tiene il { $tile } nel suo angolo.
merit-opened-row =
    { $line ->
        [column] Tiene piena la colonna del { $tile }.
       *[row] Tiene piena la riga del { $tile }.
    }
merit-missed-chain = Avvia una catena di unioni: un nuovo { $tile } finisce accanto a un altro.
merit-buried-tile = Evita che il { $tile } resti sepolto tra tessere più grandi.
merit-split-pair = Avvicina due tessere { $tile }.
merit-missed-corner = Mette il { $tile } in un angolo.
merit-no-merge = Lascia tessere da unire alla prossima mossa.
merit-risk = È più sicura: la probabilità di perdere entro { $turns } turni è { $odds }, non { $other }.
merit-all-alike = Qui le mosse si equivalgono.
merit-chance = Dà la migliore probabilità di fare { $goal }: { $odds }.
merit-points = In media fa più punti.
merit-safest = Nessuna mossa è più sicura.

move-safe = sicura
hint-chance = Dopo, la probabilità di fare { $goal } è { $odds }.
hint-because = { $direction }: { $reason }

better-by-points = Meglio { $direction }: la mossa giocata ha perso circa { $percent } dei punti futuri.
better-in-games = Faresti { $goal } in circa { $more } partite su { $games } dopo { $direction }, e in { $fewer } dopo { $played }.
better-by-risk = { $direction } era più sicura.
rating = Voto { $rating }
safety = Prudenza { $rating }
level-beginner = Principiante
level-casual = Amatore
level-steady = Solido
level-strong = Forte
level-expert = Esperto
rating-few-moves = Troppo poche mosse
rating-risk-only = Su questa dimensione contano solo i rischi
turning-points = Momenti decisivi
move-number = Mossa { $number }
next-mark = Prossima mossa segnata
review-details = Dettagli
try-from-move = Riprova dalla mossa { $number }
graph-of-goal = Probabilità di fare { $goal }
graph-of-goals = Probabilità di fare ogni tessera
chance-here = Qui la probabilità di fare { $goal } è { $odds }.
review-lost = Non ci sono più mosse. Il momento più costoso è stata la mossa { $number }.
review-no-turning-point = Nessuna singola mossa ha deciso la partita.
review-worn-down = Cosa l’ha logorata: { $fault }.
fair-gamble = La mossa { $number } ha corso un rischio di { $odds }, che valeva la pena, ed è andata male.
luck-kind = In questa partita le nuove tessere sono state favorevoli.
luck-even = La fortuna è stata nella media.
luck-unkind = In questa partita le nuove tessere sono state sfavorevoli.
habit-title = Un’abitudine da allenare
habit-left-corner = Tieni la tessera più grande in un angolo, ed evita le mosse che la tirano fuori.
habit-forced-out = Prima di muovere, controlla che dopo resti una mossa che tiene l’angolo.
habit-opened-row = Tieni piena la riga della tessera più grande, così non può scorrere.
habit-missed-chain = Cerca un’unione il cui risultato possa unirsi ancora, e falla per prima.
habit-buried-tile = Tieni le tessere piccole lontane dalle grandi, sul lato libero.
habit-split-pair = Quando due tessere grandi sono uguali, uniscile prima di tutto.
habit-missed-corner = Se la tessera più grande è fuori dall’angolo, rimetticela alla prima occasione.
habit-less-room = Su un tabellone affollato, scegli la mossa che libera più celle.
habit-no-merge = Su un tabellone affollato, scegli una mossa che lasci un’unione per la successiva.
habit-risk = Quando il tabellone è quasi pieno, immagina ogni nuova tessera prima di muovere.
habit-strong-corner = Prima che un’unione apra la riga principale, pianifica le due mosse che la riempiranno.
habit-strong-order = Tieni in ordine anche la seconda riga, con la sua tessera più grande accanto alla fine della prima.
habit-strong-room = Nelle strettoie, conta a quante nuove tessere sopravvive ogni mossa, due mosse avanti.
habit-none = Il coach non ha trovato difetti su cui lavorare. Continua così.

name-left-corner = Lasciare l’angolo
name-forced-out = Essere spinti fuori dall’angolo
name-opened-row = Aprire la riga piena
name-missed-chain = Perdere una catena
name-buried-tile = Seppellire una tessera piccola
name-split-pair = Separare le coppie grandi
name-missed-corner = Non tornare in un angolo
name-less-room = Affollare il tabellone
name-no-merge = Non lasciare unioni
name-risk = Rischiare inutilmente

method-chance = La probabilità è la tua: quella di giocatori simulati del tuo livello, preso dalle tue partite recenti o da questa. È una stima. Le probabilità di perdere entro pochi turni sono esatte.
method-marks = Una mossa che perde il 10% del valore della migliore è un’imprecisione, il 20% un errore, il 40% un errore grave. I momenti decisivi sono le più costose, confermate giocando entrambe le mosse.
method-rating = Il voto confronta il danno delle tue mosse con quello di mosse casuali nelle stesse posizioni. In una partita 4×4 finita il punteggio pesa altrettanto. Il gioco casuale prende circa 0.
method-other-sizes = Le probabilità sono note su 4x4 e sui tabelloni che vi stanno dentro. Sugli altri si segna solo un rischio inutile di perdere.
