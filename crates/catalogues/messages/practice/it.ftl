### Model-written.

lessons = Lezioni
lesson-corner = L’angolo
lesson-row = La riga piena
lesson-chain = La catena
lesson-direction = La direzione da evitare
lesson-rescue = Il salvataggio
lesson-second-row = La seconda riga
lesson-turn = La curva del serpente
lesson-recovery = L’angolo perduto
rule-corner = Tieni la tessera più grande in un angolo.
rule-row = Tieni piena la sua riga, così non può scorrere.
rule-chain = Tieni in ordine le tessere grandi, così un’unione porta all’altra.
rule-direction = Non spingere via dalle tessere grandi, e tieni aperta un’altra mossa.
rule-rescue = Riprendi presto un angolo perduto, e guarda avanti a tabellone pieno.
rule-second-row = Ordina la seconda riga al contrario, dal lato piccolo della prima.
rule-turn = Nella seconda riga, unisci verso il lato dove il serpente curva.
rule-recovery = Riprendi subito un angolo vuoto, e fai crescere una tessera incastrata lì.
lesson-done = Lezione finita.
missed-positions = Posizioni sbagliate
positions-due =
    { $count ->
        [one] { $count } posizione da provare oggi.
       *[other] { $count } posizioni da provare oggi.
    }
positions-tomorrow =
    { $count ->
        [one] Domani torna { $count } posizione.
       *[other] Domani tornano { $count } posizioni.
    }
practise-now = Esercitati ora
delete-positions = Elimina le posizioni sbagliate
positions-deleted = Posizioni eliminate.
restore-positions = Ripristinale
positions-restored = Posizioni ripristinate.
practice-damaged = Dati di pratica danneggiati ed esclusi: { $count }.
next-milestone = Prossima meta
game-rating = Voto partite
puzzle-rating = Livello problemi
puzzles = Problemi
daily-puzzle = Problema del giorno
puzzle-number = Problema { $number }
puzzle-make = Fai { $tile } in { $moves }, qualunque tessera arrivi.
puzzle-keep = Salvati: tieni il { $tile } nell’angolo per { $moves }, qualunque tessera arrivi.
puzzle-out-of-reach = Con le tessere peggiori, { $tile } diventa irraggiungibile.
puzzle-forced-out = Le tessere peggiori spingono poi il { $tile } fuori dall’angolo.
puzzle-game-over = Le tessere peggiori chiudono poi la partita.
puzzle-solved = Risolto.
puzzle-rating-is = Il tuo livello: { $rating }
cause-no-such-puzzle = l’ultimo problema è il numero { $last }
stages = Tappe
stage = Tappa
stage-snake = Serpente
stage-title = { $name }: fai { $tile }
endings-explained = Nei finali degli esperti le celle segnate non devono muoversi. 442 conta le celle libere di ogni riga, e L3 è la loro forma.
stage-task = Gioca fino a { $tile }. Il coach annulla le mosse rovinose.
stage-task-locked = Fai { $tile } senza muovere le tessere cerchiate.
stage-passed = Superata.
stage-passed-with-help = Superata, con aiuti.
stage-tally = Senza aiuti: { $alone } su { $tries }
taken-back = { $direction }: annullata.
fault-crowded = Lascia troppo poco spazio.
insist = Giocala comunque
setting-coach = Il coach osserva
claim-game = Era una mia partita

offer-lessons = Brevi lezioni e problemi insegnano ad andare oltre.

learn-from-mistakes = Impara dagli errori
your-mistakes = I tuoi errori
exercise-place = { $number } di { $total }
exercise-begins = { $title }.
exercise-closed = Di nuovo alla tua partita.
answer-right = { $direction }: giusto.
answer-wrong = { $direction }: non proprio.
show-the-move = Mostra la mossa
exercise-next = Avanti
back-to-review = Alla revisione
exercise-done = Fatto

ask-mistake = La mossa { $number } della partita era { $direction }, la freccia rossa. Trovane una migliore.
make-the-move = Fai quella mossa per continuare.
try-another-move = Prova un’altra mossa.
same-as-in-game = È la mossa della partita. Provane un’altra.
worse-by-chance = Lascia una probabilità { $odds } di fare { $goal }, e si poteva avere { $other }.
worse-by-share = Perde circa { $percent } del valore della mossa migliore.
the-coachs-move = È anche la mossa del coach.
nearly-as-good = Vale quasi quanto la mossa del coach.
against-the-game = La probabilità di fare { $goal } è { $odds }, contro { $other } dopo la mossa della partita.
found-at-first-try = Trovate al primo colpo: { $found } su { $total }.

task-keep-corner = In un angolo, la tessera più grande non intralcia le piccole. Fai una mossa che lasci il { $tile } dov’è.
task-keep-corner-again = Stavolta nulla va a sinistra. Quale mossa lascia comunque il { $tile } nell’angolo?
task-merge-in-corner = Unisci le due tessere { $tile } in modo che il risultato resti nello stesso angolo.
task-fill-row = La riga in basso ha un vuoto: spingendo a destra il { $tile } uscirebbe dall’angolo. Riempi il vuoto.
task-use-full-row = Nulla va a sinistra o in giù. Ma la riga in basso è piena e senza coppie, quindi una mossa è sicura. Quale?
task-line-up = Ogni tessera in basso è metà della precedente: un altro { $tile } le unirebbe tutte. Porta il { $tile } libero sopra il gemello.
task-drop-into-row = Ora sono allineate. Unisci le due tessere { $tile } nella riga in basso.
task-merge-along-row = Ecco la coppia successiva. Unisci le due tessere { $tile } verso l’angolo.
task-avoid-up = Con le tessere grandi in basso, su è la direzione da evitare, anche se il { $tile } resterebbe fermo. Tieni giù tutta la riga.
task-keep-a-move = Quando nulla va a sinistra, a destra o in giù, devi andare su. Qui una mossa lo rischia. Trova quella sicura.
task-free-corner = Una tessera piccola ha tolto l’angolo al { $tile }. Le altre colonne sono piene, quindi per una volta su è sicuro. Libera l’angolo.
task-return-to-corner = L’angolo è libero. Rimettici il { $tile } prima che lo prenda una nuova tessera.
task-make-room = Il tabellone è pieno. Solo una mossa te ne lascia di certo un’altra. Prima di muovere, immagina ogni esito e la nuova tessera.
task-hold-second-row = Il { $tile } è il prossimo anello della catena: va sopra il lato piccolo della riga. Tienilo lì.
task-merge-to-turn = La catena curva sul bordo destro. Unisci le due tessere { $tile } in modo che il risultato finisca sopra il gemello.
task-feed-corner = Un { $tile } è incastrato nell’angolo. Se non può uscire, fallo crescere.

then-corner-kept = Il { $tile } resta nell’angolo, e il resto del tabellone è libero per unire.
then-merged-in-corner = Il nuovo { $tile } è nell’angolo, e puoi continuare a costruirgli accanto.
then-row-filled = La riga è piena e senza coppie: ora né sinistra né destra la muovono.
then-row-held = La riga piena è rimasta ferma, e si sono mosse solo le tessere sopra.
then-chain-merged = Quattro unioni di fila hanno fatto dell’intera riga un solo { $tile }.
then-move-kept = Ovunque fosse finita la nuova tessera, avresti una mossa diversa da su.
then-back-in-corner = Il { $tile } è tornato nell’angolo. Serve un po’ di fortuna, quindi provaci finché c’è spazio.
then-room-made = Ovunque fosse finita la nuova tessera, ci sarebbe una coppia da unire.
then-second-row-held = Il { $tile } resta dove può scendere nella catena.
then-above-twin = Il nuovo { $tile } è sopra il gemello: giù avvia la catena.
then-corner-fed = Ora nell’angolo c’è un { $tile }. Più cresce, meno intralcia.

then-left-corner = Il { $tile } ha lasciato l’angolo, e una nuova tessera ne ha preso il posto.
then-merged-elsewhere = Il nuovo { $tile } è finito fuori dall’angolo, e ci è entrata una tessera piccola.
then-row-open = La riga ha ancora il vuoto, quindi il { $tile } può ancora scivolare via.
then-not-in-line = Le due tessere { $tile } non sono allineate, e la catena non parte.
then-lifted = Il { $tile } ha lasciato la riga in basso, e una nuova tessera gli è finita sotto.
then-only-up = La nuova tessera ha riempito l’ultimo vuoto della sua riga. Ora puoi solo andare su, e la tessera più grande lascia l’angolo.
then-corner-taken = Nell’angolo c’è una tessera piccola, e il { $tile } resta fuori.
then-game-over = La nuova tessera ha riempito l’ultima cella, e nulla si unisce. La partita sarebbe finita.
then-second-row-left = Il { $tile } è scivolato via, e una nuova tessera l’ha tagliato fuori dalla catena.

rating-over-time = Voto nel tempo
no-ratings = Nessuna partita valutata. Il coach valuta le tue partite e quelle del giorno da 50 mosse in su, senza annullamenti né aiuti.
rate-games =
    { $count ->
        [one] Valuta { $count } partita
       *[other] Valuta { $count } partite
    }
games-rated = Partite valutate: { $count }.
mean-of-recent =
    { $count ->
        [one] Da { $count } partita valutata
       *[other] La media delle ultime { $count } partite valutate
    }
dots-are-games = Punti: partite. Linea: media.
chart-of-ratings = Il tuo voto medio è passato da { $from } ({ $first }) a { $to } ({ $last })
fault-count =
    { $count ->
        [one] { $count } mossa segnata nelle partite recenti
       *[other] { $count } mosse segnate nelle partite recenti
    }
take-lesson = Lezione: { $title }
