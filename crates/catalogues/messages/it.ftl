### Italian. Model-written: no native speaker has checked it.
### Glossary: tile = tessera; board = tabellone; merge = unire; move = mossa; game = partita; hint = aiuto;
### review = revisione; race = corsa; challenge = sfida; seed = seme; assisted = con aiuti.

language-direction = ltr
language-name = Italiano
fault-title = Il gioco non può avviarsi
fault-reload = Ricarica
fault-from-file = I browser non eseguono questo gioco da un file. Servi la sua cartella, ad esempio con «python3 -m http.server», e apri l’indirizzo indicato.
fault-no-wasm = Il gioco richiede WebAssembly, che in questo browser è disattivato o assente. Attivalo o aggiorna il browser, poi ricarica.
fault-not-downloaded = Impossibile scaricare il gioco. Controlla la connessione e ricarica.
fault-panic = Il gioco si è fermato per un errore. La partita salvata è al sicuro: ricarica per continuare.

fault-sandboxed = La pagina che contiene questo frame blocca parte del gioco. La sua sandbox richiede allow-same-origin.
title = 2048
description = 2048 per il browser: offline, accessibile, con annulla, replay, tabellone 3D e un coach

score = Punti
best = Record
kind-practice = Pratica: senza record
kind-imported = Importata: no record
kind-autoplay = Auto: senza record
kind-race = Corsa
kind-challenge = Sfida
daily = Del giorno
back-to-my-game = Alla mia partita

new-game = Nuova
undo = Annulla
redo = Ripeti
hint = Aiuto
menu = Menu

move-up = Muovi su
move-down = Muovi giù
move-left = Muovi a sinistra
move-right = Muovi a destra
tip-swipe = Scorri per muovere le tessere. Unisci numeri uguali fino a 2048.
tip-keys = Muovi le tessere con le frecce. Unisci numeri uguali fino a 2048.
first-tile = Il tuo primo { $tile }!

dismiss = Chiudi
retry = Riprova
keep-going = Continua
reload-to-update = Ricarica
take-back = Riprendi
game-put-away = L’ultima partita è in Le mie partite.
daily-left = Questa è la tua partita. Quella del giorno è nel menu.
side-game-left = Di nuovo alla tua partita.
played-elsewhere = La partita è continuata in un’altra scheda.
replaced-elsewhere = Un’altra scheda ha cambiato partita. L’ultima è in Le mie partite.
storage-blocked = La memoria è bloccata: la partita non si salva e dura finché la pagina è aperta.
storage-full = La memoria è piena: la partita non si salva. Continua: si salverà quando ci sarà spazio.
save-is-newer = Una partita salvata è di una versione più recente e resta intatta. Ricarica online per aggiornare.
save-is-damaged = La partita salvata è danneggiata ed è stata messa da parte.
game-too-long = Una partita ha al massimo 1.000.000 di mosse, e questa le ha tutte.
link-refused = Impossibile aprire il link.
downloading = Download… { $percent }%
part-not-downloaded = Impossibile scaricare parte del gioco.

board = Tabellone. Muovi con le frecce.
board-with-letters = Tabellone. Muovi con le frecce, B lo legge, da 1 a 8 leggono una riga.
tiles = Tessere
empty-cell = vuota
up = Su
down = Giù
left = Sinistra
right = Destra
moved = { $direction }.
merged = Unite: { $tiles }.
new-tile = Nuovo { $tile } in riga { $row }, colonna { $column }.
undid =
    { $direction ->
        [up] Annullata la mossa in su.
        [down] Annullata la mossa in giù.
        [left] Annullata la mossa a sinistra.
       *[right] Annullata la mossa a destra.
    }
nothing-moves =
    { $direction ->
        [up] Nulla si muove in su.
        [down] Nulla si muove in giù.
        [left] Nulla si muove a sinistra.
       *[right] Nulla si muove a destra.
    }
nothing-to-undo = Niente da annullare.
nothing-to-redo = Niente da ripetere.
undo-is-off = Annulla è disattivato.
win-waits = Hai vinto. Scegli Continua o una nuova partita.
no-move-left = Partita finita. Non ci sono più mosse.
spoken-new-game = Nuova partita.
spoken-keep-going = Continua. Puoi muovere di nuovo.
spoken-win = Hai vinto! Hai fatto { $tile }.
spoken-end = Partita finita. Punti { $score }.
spoken-score = Punti { $score }.
spoken-row = Riga { $row }: { $cells }.
spoken-cell = Riga { $row }, colonna { $column }: { $tile }.
no-such-row = L’ultima riga è la { $rows }.

you-win = Hai vinto!
game-over = Partita finita
new-record = Nuovo record!
no-move-after-win = Non ci sono più mosse.
highest-tile = Tessera max
moves = Mosse
time = Tempo
try-again = Riprova
review = Revisione
share = Condividi

back = Indietro
close = Chiudi
this-game = Questa partita
other-boards = Altri tabelloni
no-move-yet = Fai prima una mossa.
menu-learn = Impara
menu-my-games = Le mie partite
menu-settings = Impostazioni
daily-begins = Partita del { $date }: le stesse tessere per tutti.
how-to-play = Come si gioca
replay = Replay
autoplay = Gioco automatico
past-games = Partite passate
statistics = Statistiche
import-and-backup = Importa e backup
language = Lingua
language-not-downloaded = Impossibile scaricare una lingua: il gioco resta in italiano.
translated-by-a-model = Le traduzioni sono scritte da un modello linguistico.

setting-board = Tabellone
setting-theme = Tema
setting-palette = Colori
setting-animation = Animazione
setting-buttons = Tasti direzionali
setting-swipe = Area di scorrimento
setting-letters = Tasti lettera
setting-sound = Suono
setting-vibration = Vibrazione
choice-flat = Piatto
choice-blocks = 3D
choice-system = Sistema
choice-light = Chiaro
choice-dark = Scuro
choice-warm = Caldi
choice-classic = Classici
choice-colour-blind = Daltonici
choice-black = Nero
choice-off = No
choice-on = Sì
choice-auto = Auto
choice-fast = Veloce
choice-normal = Normale
choice-board = Tabellone
choice-screen = Tutto lo schermo

help-example = Due tessere da 2 si uniscono in un 4, e compare un nuovo 2.
help-push-by-keys = Premi una freccia o scorri per spingere tutte le tessere.
help-push-by-swipes = Scorri per spingere tutte le tessere.
help-rules = Due con lo stesso numero si uniscono, e ne compare una nuova. Fai { $goal } per vincere, poi continua. La partita finisce quando nulla può muoversi.
help-saving = La partita si salva dopo ogni mossa.
help-keys = Tasti
key-column-action = Per
key-column-keys = Premi
key-move = Muovere
keys-move = Frecce, WASD o HJKL
keys-undo = U, Backspace, Ctrl+Z o ⌘Z
keys-redo = Ctrl+Y, Ctrl+Maiusc+Z o ⇧⌘Z
key-restart = Nuova partita, finita questa
keys-restart = R
key-hint = Chiedere al coach
keys-hint = C
key-read-board = Ascoltare il tabellone
keys-read-board = B
key-read-row = Ascoltare una riga
keys-read-row = Da 1 a 8
key-step = Scorrere un replay
keys-step = Frecce sinistra e destra
key-close = Chiudere una finestra o un replay
keys-close = Esc
key-help = Questa pagina
keys-help = ?
help-screen-reader = Con uno screen reader
help-screen-reader-text = Porta il focus sul tabellone e i tasti vanno al gioco. Ogni mossa viene letta, e la tabella Tessere si legge cella per cella. Per giocare in modalità navigazione, attiva i tasti direzionali nel menu.
help-credit = Dal 2048 di Gabriele Cirulli. Nulla di ciò che fai qui lascia questo dispositivo.

looking = Ricerca…
no-games = Ancora nessuna partita. Qui restano tutte quelle che giochi.
games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
move-count =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
moves-in =
    { $count ->
        [one] { $count } mossa in { $time }
       *[other] { $count } mosse in { $time }
    }
size = Dimensione
kind = Tipo
sort-by = Ordina per
all-sizes = Ogni dimensione
all-kinds = Ogni tipo
filter-own = Le mie
filter-practice = Pratica
filter-imported = Importate
newest-first = Per data
highest-first = Per punti
tag-current = in corso
tag-won = vinta
tag-daily = del giorno
tag-practice = pratica
tag-imported = importata
tag-autoplayed = automatica
tag-assisted = con aiuti
resume = Riprendi
watch = Guarda
delete = Elimina
show-more = Mostra altre
games-deleted =
    { $count ->
        [one] { $count } partita eliminata.
       *[other] { $count } partite eliminate.
    }
restore-deleted = Ripristina la partita
game-restored = Partita ripristinata.
not-done = Non ha funzionato: { $cause }.
game-not-opened = Impossibile aprire la partita: { $cause }.
games-missing = Mancano le partite più vecchie: { $cause }.

no-games-at-size = Ancora nessuna partita di questa dimensione.
games-played = Partite
win-rate = Vittorie
best-score = Record
reset-best = Azzera il record
best-was-reset = Record azzerato.
best-from-elsewhere = Il tuo record, { $score }, viene da una partita eliminata o giocata altrove.
scores-over-time = Punti nel tempo
small-dots = I punti piccoli sono con aiuti
chart-of-scores =
    { $count ->
        [one] I punti di { $count } partita dal { $first } al { $last }, fino a { $top }
       *[other] I punti di { $count } partite dal { $first } al { $last }, fino a { $top }
    }
unassisted-records = Record senza aiuti
assisted-records = Record con aiuti
record-score = Record: { $score }
column-tile = Tessera
column-fastest = Più veloce
column-fewest = Meno mosse
statistics-rules = Corse, sfide e partite di pratica, importate o automatiche non contano. Le vittorie sono calcolate sulle partite vinte o perse. Ciò che raggiungi prima del primo annullamento o aiuto vale come senza aiuti.

share-picture = Condividi immagine
save-picture = Salva immagine
send-result = Invia il risultato
links-and-files = Link e file
shared-game = 2048 su { $size }
shared-daily = 2048 del giorno { $date }
shared-score = Punti { $score }
shared-tile = tessera massima { $tile }
shared-autoplayed = con mosse del coach
shared-assisted = con annullamenti o aiuti
link-to-position = Link a questa posizione
position-for-page = Questa posizione per una pagina web
click-to-play = Clicca per giocare
not-saved-here = Non salvata
open-full-game = Apri il gioco completo
link-to-move = Link a questa mossa
link-to-replay = Link all’intero replay
too-long-for-link = La partita è troppo lunga per un link. Salvala come file.
copied = Copiato.
not-copied = Il browser non l’ha copiato. Copialo dal riquadro.
what-was-copied = Testo copiato
game-file = File della partita (.txt)
verse-file = Replay 2048verse (.vrs)
file-saved = Salvato come { $name }.
file-sent = Cerca { $name } nei download.
file-not-saved = Il browser non ha salvato il file.

import = Importa
import-what = Un tabellone in numeri o in codice, un link, un backup o una partita da qui, dal 2048 originale, da 2048verse, 2048-next, andstatus o GNOME. Puoi anche trascinarlo o incollarlo sul tabellone. Più file vanno in Le mie partite.
choose-files = Scegli un file
text-to-import = Testo da importare
paste-here = O incolla qui il testo
import-text = Importa il testo
paste-first = Prima incolla qualcosa nel riquadro.
backup = Backup
backup-why = Un backup contiene tutto. Importarlo aggiunge a ciò che c’è qui. I browser possono cancellare i dati di un sito, Safari dopo una settimana di assenza.
browser-may-erase = Se non torni, questo browser può cancellare le tue partite.
home-screen-is-empty = Nella schermata Home l’app parte vuota, finché non importi un backup.
save-backup = Salva un backup
gathering = Raccolta delle partite…
backup-lacks-games = Nel backup mancano le partite più vecchie: { $cause }.
reading = Lettura… { $percent }
reading-file = Lettura del file { $number } di { $total }…
restoring = Ripristino… { $percent }
refused =
    { $source ->
        [file] Impossibile aprire il file: { $cause }.
        [link] Impossibile aprire il link: { $cause }.
       *[text] Impossibile aprire il testo: { $cause }.
    }
no-such-language = Impossibile aprire il link: il gioco non ha la lingua «{ $tag }».
save-damaged-by = La partita salvata è danneggiata ed è stata messa da parte: { $cause }.
opened-game-file = Aperto un file di partita.
opened-seed = Partita avviata dal suo seme.
opened-board-code = Aperta una posizione da un codice.
opened-tile-values = Aperta una posizione dai valori delle tessere.
opened-replay-link = Aperto il link di un replay.
opened-verse = Aperto un replay di 2048verse.
opened-next = Aperto un replay di 2048-next.
opened-andstatus = Aperta una partita di andstatus.
opened-gnome = Aperto un salvataggio di GNOME 2048.
opened-original = Aperto un salvataggio del gioco originale.
read-as-values = Leggi come valori
read-as-code = Leggi come codice
imported-moves =
    { $count ->
        [one] Importata { $count } mossa.
       *[other] Importate { $count } mosse.
    }
imported-best = È arrivato anche il suo record, { $score }.
imported-only-best = Il gioco originale non aveva partite in corso. È stato preso il suo record, { $score }.
restored =
    { $count ->
        [one] Ripristinata { $count } partita.
       *[other] Ripristinate { $count } partite.
    }
restored-some =
    { $count ->
        [one] Ripristinata { $count } partita; già presenti: { $known }.
       *[other] Ripristinate { $count } partite; già presenti: { $known }.
    }
damaged-game = La partita { $number } del backup è stata esclusa: { $cause }.
more-damaged-games = Altre partite escluse: { $count }.
backup-incomplete = Parte del backup manca o è danneggiata.
game-held-back = La tua partita in corso resta; quella del backup è in Le mie partite.
settings-kept = Le impostazioni attuali restano.
analyses-restored = Analisi ripristinate: { $count }.
restore-stopped = Il ripristino si è interrotto: { $cause }.
games-added =
    { $count ->
        [one] Aggiunta { $count } partita.
       *[other] Aggiunte { $count } partite.
    }
games-known = Già presenti: { $count }.
file-refused = «{ $name }» è stato escluso: { $cause }.
more-files-refused = Altri file esclusi: { $count }.

play = Riproduci
pause = Pausa
step-back = Un passo indietro
step-forward = Un passo avanti
speed = Velocità
as-played = Come giocata
moves-a-second = { $count } al secondo
share-replay = Condividi il replay
close-replay = Chiudi il replay
position-in-game = Punto della partita
replay-place =
    { $total ->
        [one] { $shown } di { $total } mossa
       *[other] { $shown } di { $total } mosse
    }
play-from-here = Gioca da qui
replay-opened =
    { $count ->
        [one] Replay di { $count } mossa. Sinistra e destra lo scorrono, Esc lo chiude.
       *[other] Replay di { $count } mosse. Sinistra e destra lo scorrono, Esc lo chiude.
    }
replay-closed = Replay chiuso. Di nuovo alla tua partita.
replay-start = Questo è l’inizio della partita.
replay-end = Questa è la fine della partita.
before-move =
    { $direction ->
        [up] Prima della mossa in su.
        [down] Prima della mossa in giù.
        [left] Prima della mossa a sinistra.
       *[right] Prima della mossa a destra.
    }

coach-playing = Gioca il coach
counts-as-hint = Un consiglio su una partita che può continuare conta come aiuto.
stop = Ferma
speed-slow = Lento
speed-steady = Medio
speed-fast = Veloce
speed-flat-out = Massimo
autoplay-started = Il coach gioca una copia. Un tasto qualsiasi lo ferma.
autoplay-stopped = Gioco automatico fermato.
coach-not-downloaded = Il coach non è disponibile: impossibile scaricarlo.
coach-data-damaged = Il coach non è disponibile: i suoi dati sono danneggiati.
coach-stopped = Il coach non è disponibile: si è fermato inaspettatamente.
blocks-not-downloaded = Il tabellone piatto sostituisce quello 3D, che non si è potuto scaricare.
blocks-need-webgl = Il tabellone piatto sostituisce quello 3D, che richiede WebGL2.
blocks-lost = Il tabellone piatto sostituisce quello 3D: il browser gli ha tolto la grafica.

move-best = migliore
move-as-good = pari
move-weaker = debole
move-bad = cattiva
move-very-bad = pessima
move-blocked = bloccata
move-risk = rischio { $odds }
odds-under = meno di { $percent }
odds-over = più di { $percent }
hint-is =
    { $direction ->
        [up] Aiuto: su.
        [down] Aiuto: giù.
        [left] Aiuto: sinistra.
       *[right] Aiuto: destra.
    }
hint-other-move = { $direction }: { $grade }.
hint-risk = La probabilità di perdere entro { $turns } turni è { $odds }.

reviewing = Revisione in corso
cancel = Annulla
try-from-here = Riprova da qui
inaccuracies =
    { $count ->
        [one] { $count } imprecisione
       *[other] { $count } imprecisioni
    }
mistakes =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
blunders =
    { $count ->
        [one] { $count } errore grave
       *[other] { $count } errori gravi
    }
move-up-was = su
move-down-was = giù
move-left-was = sinistra
move-right-was = destra
graded-move =
    { $fault ->
        [blunder] Mossa { $number }: { $direction } è un errore grave.
        [mistake] Mossa { $number }: { $direction } è un errore.
       *[inaccuracy] Mossa { $number }: { $direction } è un’imprecisione.
    }
review-done = Revisione: { $figures }.
review-unplayed = Non ci sono mosse da rivedere.
review-faultless = Il coach non ha nulla da ridire.

cause-too-large = supera i 100 MB
cause-too-much-text = supera i 512 KB, e nei primi 64 KB non inizia una partita né un backup
cause-word-or-moves = «{ $found }» alla fine può essere una parola o delle mosse. Toglila, o togli lo spazio che la precede
cause-empty = è vuoto
cause-unrecognised = non è un replay, una partita salvata, un tabellone, un link né un backup
cause-unreadable-file = il browser non è riuscito a leggerlo
cause-only-position = è una posizione senza mosse, quindi aprila da sola
cause-rich-text = è testo formattato (RTF); salvalo come testo semplice
cause-image = è un’immagine
cause-archive = è un archivio; estrailo prima
cause-document = è un PDF o un documento d’ufficio
cause-recording = è un video o un audio
cause-web-page = è una pagina web
cause-link-without-game = il link non contiene tabellone, seme né replay
cause-several-games = contiene più di una partita
cause-best-score-only = contiene un record ma nessuna partita
cause-newer = è di una versione più recente (formato { $version })
cause-other-rules = è stata giocata con altre regole («{ $name }»)
cause-cut-short = il contenuto è troncato
cause-altered = il contenuto è stato modificato dopo la copia
cause-inconsistent = le mosse non portano al suo tabellone e ai suoi punti
cause-missing-part = manca una parte delle mosse
cause-damaged-header = l’intestazione è danneggiata
cause-damaged-start = le tessere iniziali mancano o sono danneggiate
cause-damaged-move = la mossa { $number } è illeggibile
cause-damaged-field = «{ $name }» è illeggibile
cause-damaged-cell = la tessera in riga { $row }, colonna { $column } è illeggibile
cause-damaged-character = c’è un danno al carattere { $number }
cause-damaged-text = c’è un danno a riga { $line }, colonna { $column }
cause-no-tiles = il tabellone non ha tessere
cause-too-long = la partita ha più di 1.000.000 di mosse
cause-slides-nothing = la mossa { $number } non sposta nulla
cause-spawn-off-board = la mossa { $number } mette la nuova tessera fuori dal tabellone
cause-spawn-on-tile = la mossa { $number } mette la nuova tessera su un’altra
cause-not-a-tile = «{ $found }» non è una tessera
cause-uneven-row = la riga { $row } non è lunga quanto la prima
cause-cell-count =
    { $cells ->
        [one] il tabellone ha { $cells } cella, e nessuna dimensione corrisponde
       *[other] il tabellone ha { $cells } celle, e nessuna dimensione corrisponde
    }
cause-not-square =
    { $cells ->
        [one] il codice ha { $cells } cella, che non è un quadrato, e manca la dimensione
       *[other] il codice ha { $cells } celle, che non è un quadrato, e manca la dimensione
    }
cause-wrong-length =
    { $cells ->
        [one] il codice ha { $cells } cella, ma { $size } ne ha { $area }
       *[other] il codice ha { $cells } celle, ma { $size } ne ha { $area }
    }
cause-size = «{ $found }» non è una dimensione: si scrive righe x colonne, da 2x2 a 8x8
cause-seed = il seme «{ $found }» non è un intero da 0 a { $most }
cause-view = la vista «{ $found }» non è né 3d né flat
cause-unknown-parameter = «{ $name }» non è seed, board, size, replay, race, beat, analyse, view né lang
cause-repeated-parameter = «{ $name }» compare due volte
cause-replay-not-alone = un replay ha già il suo seme, tabellone e dimensione
cause-no-database = il browser non dà accesso al suo database
cause-database-full = il database del browser è pieno o ha rifiutato la modifica
cause-unreadable-games =
    { $count ->
        [one] { $count } partita è danneggiata o di una versione più recente
       *[other] { $count } partite sono danneggiate o di una versione più recente
    }
cause-no-longer-stored = non è più in memoria
