### Model-written.

analyse-position = Analizza questa posizione
analyse = Analizza
analysis-board = Tabellone di analisi

analysis-title = Analisi
analysis-set-up = Imposta
analysis-done = Fatto
analysis-close = Chiudi l’analisi
analysis-opened = Tabellone di analisi. Le frecce provano le mosse, Esc lo chiude.
analysis-closed = Analisi chiusa.
analysis-sentence = { $words }.

analysis-chance-of = Probabilità di { $tile }
analysis-exact = Esatta, con gioco perfetto
analysis-estimate = Stima, con buon gioco
analysis-no-estimate = Nessuna stima qui
analysis-thinking = Calcolo…
analysis-locked = Le tessere da { $tile } in su sono bloccate.
analysis-formation = Le tessere da 32768 non si uniscono.
analysis-makes = Fa { $tile }.
analysis-shifts-lock = Sposta una tessera bloccata.
analysis-made = Hai fatto { $tile }.
analysis-shifted-lock = Si è spostata una tessera bloccata.
analysis-no-move = Nessuna mossa possibile: il tabellone è pieno e nulla si unisce.
analysis-no-tiles = Il tabellone non ha tessere. Mettine almeno una.

analysis-to-start = All’inizio
analysis-move-number = Mossa { $number }
analysis-at-start = Questo è l’inizio della variante.
analysis-at-end = Questa è la fine della variante.
analysis-roll-again = Estrai di nuovo
analysis-tile-odds = Per cella
analysis-new-tile = Nuova tessera
analysis-random = A caso
analysis-worst = Peggiore
analysis-by-hand = A mano
analysis-place-tile = Scegli una cella per la nuova tessera.
analysis-map-exact = La probabilità esatta di { $tile } dopo ogni nuova tessera.
analysis-map-estimate = La probabilità stimata di { $tile } dopo ogni nuova tessera.
analysis-map-risk = Il rischio di perdere entro { $turns } turni dopo ogni nuova tessera.
analysis-place-worst = Metti la peggiore
analysis-is-worst = La peggiore.
analysis-lines = Varianti: { $count }
analysis-no-lines = Fai una mossa. Torna indietro e fanne un’altra: inizia una nuova variante.
analysis-line-from = Dalla mossa { $number }
analysis-delete-line = Elimina la variante { $number }
analysis-line-deleted = Variante eliminata.
analysis-full = Un’analisi ha al massimo { $most } mosse. Elimina una variante per continuare.

analysis-solve = Risolvi
analysis-listing = Posizioni trovate: { $count }
analysis-valuing = Calcolo delle probabilità: { $percent }
analysis-solved = Risolto. I valori sono esatti.
analysis-too-large = Ci sono troppe posizioni per risolverlo.
analysis-offer = Probabilità esatta di fare { $goal }
analysis-offer-locked = Probabilità esatta di { $goal }, bloccando da { $lock } in su
analysis-goal-and-lock = Obiettivo e blocco
analysis-goal = Tessera da fare
analysis-lock = Blocca da
analysis-no-lock = Nessun blocco
analysis-lock-help = Una mossa che sposta una tessera bloccata fallisce. Più tessere blocchi, meno posizioni restano da risolvere.
analysis-large-tiles = Tessere da 32768
analysis-never-merge = Mai unite
analysis-merge = Si uniscono

analysis-play-out = Giocala
analysis-show-figures = Mostra i valori
analysis-drill-intro = Fai { $tile }. Ogni mossa è confrontata con il gioco perfetto.
analysis-perfect = { $direction }: perfetta.
analysis-imperfect = { $direction }: { $chance }. Migliore: { $best }, { $bestchance }.
analysis-tally = Mosse perfette: { $perfect } su { $moves }. Probabilità conservata: { $kept }.

analysis-set-up-help = Scegli un valore, poi tocca le celle.
analysis-set-up-keys = Da tastiera: le frecce scelgono una cella e Invio mette il valore. Pag su raddoppia una tessera, Pag giù la dimezza, Canc svuota la cella.
analysis-set-up-digits = Oppure digita ogni numero, con Spazio tra le celle e 0 per una vuota.
analysis-value = Valore da mettere
analysis-erase = Cancella
analysis-clear = Svuota
analysis-turn = Ruota
analysis-mirror = Specchia
analysis-rows = Righe
analysis-columns = Colonne
analysis-code = Codice

analysis-earlier = Analisi precedenti
analysis-deleted = Analisi eliminata.
analysis-link-not-copied = Il browser non ha copiato il link: { $link }
analysis-newer = Le analisi salvate sono di una versione più recente e restano intatte. Questa non sarà salvata.
analysis-damaged = Le analisi salvate sono danneggiate alla riga { $line } e sono state messe da parte.

cause-goal = l’obiettivo «{ $found }» non è una tessera da 4 in su, come 256
cause-lock = il blocco «{ $found }» non è una tessera da 8 in su, come 1024
cause-goal-above-lock = l’obiettivo supera il blocco, quindi farlo sposterebbe una tessera bloccata
cause-analysis-not-alone = «{ $name }» non va con analyse
