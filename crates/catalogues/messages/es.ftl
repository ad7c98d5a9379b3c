### Spanish, neutral between Spain and Latin America, with tú. Model-written.
### Glossary: tile = ficha; board = tablero; merge = unirse; move = jugada; score = puntos, puntuación;
### best score = récord; undo = deshacer; hint = pista; coach = entrenador; review = análisis, analizar;
### replay = repetición; daily = partida del día; seed = semilla; practice = práctica;
### autoplay = modo auto; backup = copia de seguridad; assisted = con ayuda.

language-direction = ltr
language-name = Español
fault-title = El juego no puede ejecutarse
fault-reload = Recargar
fault-from-file = Los navegadores no ejecutan este juego desde un archivo. Inicia un servidor en su carpeta, por ejemplo con “python3 -m http.server”, y abre la dirección que aparezca.
fault-no-wasm = El juego necesita WebAssembly, pero este navegador no lo tiene o está desactivado. Actívalo o actualiza el navegador y recarga la página.
fault-not-downloaded = No se pudo descargar el juego. Revisa la conexión y recarga la página.
fault-panic = El juego se detuvo por un error. Tu partida guardada está a salvo: recarga para seguir.

fault-sandboxed = La página que contiene este marco bloquea parte del juego. Su sandbox necesita allow-same-origin.
title = 2048
description = 2048 en tu navegador: sin conexión, accesible, con opción de deshacer, repeticiones, tablero 3D y entrenador

score = Puntos
best = Récord
kind-practice = Práctica: no cuenta
kind-imported = Importada: no cuenta
kind-autoplay = Modo auto: no cuenta
kind-race = Contrarreloj
kind-challenge = Reto
daily = Del día
back-to-my-game = Volver a mi partida

new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
menu = Menú

move-up = Mover hacia arriba
move-down = Mover hacia abajo
move-left = Mover a la izquierda
move-right = Mover a la derecha
tip-swipe = Desliza y une números iguales hasta llegar a 2048.
tip-keys = Usa las flechas y une números iguales hasta llegar a 2048.
first-tile = ¡Tu primer { $tile }!

you-win = ¡Ganaste!
game-over = Fin de la partida
new-record = ¡Nuevo récord!
no-move-after-win = No quedan jugadas.
highest-tile = Mejor ficha
moves = Jugadas
time = Tiempo
keep-going = Continuar
try-again = Otra vez
review = Analizar
share = Compartir

dismiss = Cerrar aviso
retry = Reintentar
reload-to-update = Recargar
take-back = Recuperar
game-put-away = Tu última partida está en Mis partidas.
daily-left = Esta es tu partida. La del día está en el menú.
side-game-left = De vuelta en tu partida.
played-elsewhere = Esta partida continuó en otra pestaña.
replaced-elsewhere = Otra pestaña cambió de partida. La anterior está en Mis partidas.
storage-blocked = Almacenamiento bloqueado: no se puede guardar la partida. Se perderá al cerrar la página.
storage-full = Almacenamiento lleno: no se puede guardar la partida. Sigue jugando; se guardará cuando haya espacio.
save-is-newer = Una partida guardada es de una versión más nueva y sigue intacta. Recarga con conexión para actualizar.
save-is-damaged = La partida guardada está dañada y se dejó aparte.
game-too-long = Esta partida llegó al límite de un millón de jugadas.
link-refused = No se pudo abrir el enlace.
downloading = Descargando… { $percent } %
part-not-downloaded = No se pudo descargar una parte del juego.
language-not-downloaded = No se pudo descargar un idioma, así que el juego está en español.

board = Tablero. Mueve con las flechas.
board-with-letters = Tablero. Mueve con las flechas. La B lee el tablero; las teclas 1 a 8, una fila.
tiles = Fichas
empty-cell = vacía
up = Arriba
down = Abajo
left = Izquierda
right = Derecha
moved = { $direction }.
merged = Formaste { $tiles }.
new-tile = Nuevo { $tile } en fila { $row }, columna { $column }.
undid =
    { $direction ->
        [up] Jugada hacia arriba deshecha.
        [down] Jugada hacia abajo deshecha.
        [left] Jugada a la izquierda deshecha.
       *[right] Jugada a la derecha deshecha.
    }
nothing-moves =
    { $direction ->
        [up] Nada se mueve hacia arriba.
        [down] Nada se mueve hacia abajo.
        [left] Nada se mueve a la izquierda.
       *[right] Nada se mueve a la derecha.
    }
nothing-to-undo = Nada que deshacer.
nothing-to-redo = Nada que rehacer.
undo-is-off = Deshacer está desactivado.
win-waits = Ganaste. Elige Continuar o Nueva partida.
no-move-left = Fin de la partida. No quedan jugadas.
spoken-new-game = Nueva partida.
spoken-keep-going = La partida continúa. Ya puedes mover.
spoken-win = ¡Ganaste! Llegaste a { $tile }.
spoken-end = Fin de la partida. Puntos: { $score }.
spoken-score = Puntos: { $score }.
spoken-row = Fila { $row }: { $cells }.
spoken-cell = Fila { $row }, columna { $column }: { $tile }.
no-such-row = La última fila es la { $rows }.

back = Atrás
close = Cerrar
this-game = Esta partida
other-boards = Otros tableros
no-move-yet = Primero haz una jugada.
menu-learn = Aprender
menu-my-games = Mis partidas
menu-settings = Ajustes
daily-begins = Partida del día ({ $date }): las mismas fichas para todos.
how-to-play = Cómo jugar
replay = Repetición
autoplay = Modo auto
past-games = Historial
statistics = Estadísticas
import-and-backup = Importar y guardar copia
language = Idioma
translated-by-a-model = Las traducciones son obra de un modelo de lenguaje.

setting-board = Tablero
setting-theme = Tema
setting-palette = Colores
setting-animation = Animación
setting-buttons = Botones de dirección
setting-swipe = Zona para deslizar
setting-letters = Teclas de letras
setting-sound = Sonido
setting-vibration = Vibración
choice-flat = Plano
choice-blocks = 3D
choice-system = Sistema
choice-light = Claro
choice-dark = Oscuro
choice-warm = Cálidos
choice-classic = Clásicos
choice-colour-blind = Daltonismo
choice-black = Negro
choice-off = No
choice-on = Sí
choice-auto = Auto
choice-fast = Rápida
choice-normal = Normal
choice-board = Tablero
choice-screen = Pantalla

help-example = Dos fichas de 2 se deslizan y se unen en un 4, y aparece un nuevo 2.
help-push-by-keys = Usa las flechas o desliza el dedo para mover todas las fichas.
help-push-by-swipes = Desliza el dedo para mover todas las fichas.
help-rules = Dos con el mismo número se unen en una, y aparece una ficha nueva. Llega a { $goal } para ganar y, si quieres, sigue jugando. La partida termina cuando ya no se puede mover nada.
help-saving = La partida se guarda después de cada jugada.
help-keys = Teclado
key-column-action = Acción
key-column-keys = Teclas
key-move = Mover
keys-move = Flechas, WASD o HJKL
keys-undo = U, Retroceso, Ctrl+Z o ⌘Z
keys-redo = Ctrl+Y, Ctrl+Mayús+Z o ⇧⌘Z
key-restart = Nueva partida, al terminar la actual
keys-restart = R
key-hint = Preguntar al entrenador
keys-hint = C
key-read-board = Escuchar el tablero
keys-read-board = B
key-read-row = Escuchar una fila
keys-read-row = 1 a 8
key-step = Ver una repetición paso a paso
keys-step = Flechas izquierda y derecha
key-close = Cerrar una ventana o repetición
keys-close = Esc
key-help = Esta página
keys-help = ?
help-screen-reader = Con lector de pantalla
help-screen-reader-text = Pon el foco en el tablero para jugar con el teclado. Cada jugada se anuncia, y la tabla Fichas se puede leer celda por celda. Para jugar en modo exploración, activa los botones de dirección en el menú.
help-credit = Basado en el 2048 de Gabriele Cirulli. Nada de lo que haces aquí sale de este dispositivo.

looking = Buscando…
no-games = Aún no hay partidas. Todas las que juegues se guardarán aquí.
games =
    { $count ->
        [one] { $count } partida
        [many] { $count } de partidas
       *[other] { $count } partidas
    }
move-count =
    { $count ->
        [one] { $count } jugada
        [many] { $count } de jugadas
       *[other] { $count } jugadas
    }
moves-in =
    { $count ->
        [one] { $count } jugada en { $time }
        [many] { $count } de jugadas en { $time }
       *[other] { $count } jugadas en { $time }
    }
size = Tamaño
kind = Tipo
sort-by = Ordenar
all-sizes = Tamaño: todos
all-kinds = Tipo: todos
filter-own = Propias
filter-practice = Práctica
filter-imported = Importadas
newest-first = Por fecha
highest-first = Por puntos
tag-current = actual
tag-won = ganada
tag-daily = del día
tag-practice = práctica
tag-imported = importada
tag-autoplayed = modo auto
tag-assisted = con ayuda
resume = Reanudar
watch = Ver
delete = Eliminar
show-more = Mostrar más
games-deleted =
    { $count ->
        [1] Partida eliminada.
        [one] { $count } partida eliminada.
        [many] { $count } de partidas eliminadas.
       *[other] { $count } partidas eliminadas.
    }
restore-deleted = Restaurar partida eliminada
game-restored = Partida restaurada.
not-done = No funcionó: { $cause }.
game-not-opened = No se pudo abrir la partida: { $cause }.
games-missing = Faltan partidas antiguas: { $cause }.

no-games-at-size = Aún no hay partidas de este tamaño.
games-played = Partidas
win-rate = Victorias
best-score = Récord
reset-best = Borrar el récord
best-was-reset = Récord borrado.
best-from-elsewhere = Tu récord, { $score }, es de una partida borrada o jugada en otro lugar.
scores-over-time = Evolución de la puntuación
small-dots = Círculos pequeños: con ayuda
chart-of-scores =
    { $count ->
        [one] Puntuación de { $count } partida, del { $first } al { $last }, con un máximo de { $top }
        [many] Puntuaciones de { $count } de partidas, del { $first } al { $last }, con un máximo de { $top }
       *[other] Puntuaciones de { $count } partidas, del { $first } al { $last }, con un máximo de { $top }
    }
unassisted-records = Récords sin ayuda
assisted-records = Récords con ayuda
record-score = Récord: { $score }
column-tile = Ficha
column-fastest = Mejor tiempo
column-fewest = Menos jugadas
statistics-rules = No cuentan las contrarrelojes, los retos ni las partidas de práctica, importadas ni en modo auto. El porcentaje de victorias se calcula sobre las ganadas y las perdidas. Lo que logres en una partida antes de deshacer o pedir una pista por primera vez cuenta como logrado sin ayuda.

share-picture = Compartir imagen
save-picture = Guardar imagen
send-result = Enviar el resultado
links-and-files = Enlaces y archivos
shared-game = 2048 en { $size }
shared-daily = 2048, partida del día { $date }
shared-score = Puntos: { $score }
shared-tile = mejor ficha: { $tile }
shared-autoplayed = con jugadas del entrenador
shared-assisted = con pistas o jugadas deshechas
link-to-position = Enlace a esta posición
position-for-page = Esta posición para una página web
click-to-play = Haz clic para jugar
not-saved-here = Sin guardar
open-full-game = Abrir el juego completo
link-to-move = Enlace a esta jugada
link-to-replay = Enlace a la repetición completa
too-long-for-link = Esta partida es demasiado larga para un enlace. Guárdala como archivo.
copied = Copiado.
not-copied = El navegador no permitió copiar. Copia el texto del cuadro.
what-was-copied = Texto copiado
game-file = Archivo de partida (.txt)
verse-file = Repetición de 2048verse (.vrs)
file-saved = Se guardó como { $name }.
file-sent = Busca { $name } en tus descargas.
file-not-saved = El navegador no permitió guardar el archivo.

import = Importar
import-what = Un tablero en números o en código, un enlace, una copia de seguridad o una partida de aquí, del 2048 original, de 2048verse, 2048-next, andstatus o GNOME. También puedes soltarlos o pegarlos en el tablero. Si son varios archivos, van al Historial.
choose-files = Elegir un archivo
text-to-import = Texto para importar
paste-here = O pega el texto aquí
import-text = Importar texto
paste-first = Primero pega algo en el cuadro.
backup = Copia de seguridad
backup-why = La copia lo guarda todo. Al importarla, se suma a lo que ya tienes. Los navegadores pueden borrar los datos de un sitio; Safari, tras una semana sin visitas.
browser-may-erase = Este navegador puede borrar tus partidas si no vuelves en un tiempo.
home-screen-is-empty = En la pantalla de inicio la app empieza vacía, hasta que importes una copia.
save-backup = Guardar copia de seguridad
gathering = Reuniendo tus partidas…
backup-lacks-games = Faltan partidas antiguas en la copia de seguridad: { $cause }.
reading = Leyendo… { $percent }
reading-file = Leyendo archivo { $number } de { $total }…
restoring = Restaurando… { $percent }
refused =
    { $source ->
        [file] No se pudo abrir el archivo: { $cause }.
        [link] No se pudo abrir el enlace: { $cause }.
       *[text] No se pudo abrir el texto: { $cause }.
    }
no-such-language = No se pudo abrir el enlace: el juego no tiene el idioma “{ $tag }”.
save-damaged-by = La partida guardada está dañada y se dejó aparte: { $cause }.
opened-game-file = Se abrió un archivo de partida.
opened-seed = Se inició una partida a partir de su semilla.
opened-board-code = Se abrió una posición a partir de un código de tablero.
opened-tile-values = Se abrió una posición a partir de valores de fichas.
opened-replay-link = Se abrió un enlace de repetición.
opened-verse = Se abrió una repetición de 2048verse.
opened-next = Se abrió una repetición de 2048-next.
opened-andstatus = Se abrió una partida de andstatus.
opened-gnome = Se abrió una partida de GNOME 2048.
opened-original = Se abrió una partida del juego original.
read-as-values = Leer como valores
read-as-code = Leer como código
imported-moves =
    { $count ->
        [one] Se importó { $count } jugada.
        [many] Se importaron { $count } de jugadas.
       *[other] Se importaron { $count } jugadas.
    }
imported-best = También se importó su récord: { $score }.
imported-only-best = El juego original no tenía una partida en curso. Se importó su récord: { $score }.
restored =
    { $count ->
        [one] Se restauró { $count } partida.
        [many] Se restauraron { $count } de partidas.
       *[other] Se restauraron { $count } partidas.
    }
restored-some =
    { $count ->
        [one] Se restauró { $count } partida; ya guardadas: { $known }.
        [many] Se restauraron { $count } de partidas; ya guardadas: { $known }.
       *[other] Se restauraron { $count } partidas; ya guardadas: { $known }.
    }
damaged-game = Se omitió la partida { $number } de la copia de seguridad: { $cause }.
more-damaged-games = Otras partidas omitidas: { $count }.
backup-incomplete = Una parte de la copia de seguridad falta o está dañada.
game-held-back = Tu partida en curso se queda; la de la copia está en Mis partidas.
settings-kept = Se conservan los ajustes de aquí.
analyses-restored = Análisis recuperados: { $count }.
restore-stopped = La restauración se interrumpió: { $cause }.
games-added =
    { $count ->
        [one] Se añadió { $count } partida.
        [many] Se añadieron { $count } de partidas.
       *[other] Se añadieron { $count } partidas.
    }
games-known = Ya guardadas: { $count }.
file-refused = Se omitió “{ $name }”: { $cause }.
more-files-refused = Otros archivos omitidos: { $count }.

play = Reproducir
pause = Pausar
step-back = Jugada anterior
step-forward = Jugada siguiente
speed = Velocidad
as-played = Ritmo real
moves-a-second = { $count } jug./s
share-replay = Compartir repetición
close-replay = Cerrar repetición
position-in-game = Posición en la partida
replay-place =
    { $total ->
        [one] { $shown } de { $total } jugada
        [many] { $shown } de { $total } de jugadas
       *[other] { $shown } de { $total } jugadas
    }
play-from-here = Jugar desde aquí
replay-opened =
    { $count ->
        [one] Repetición de { $count } jugada. Recórrela con las flechas izquierda y derecha, y ciérrala con Escape.
        [many] Repetición de { $count } de jugadas. Recórrela con las flechas izquierda y derecha, y ciérrala con Escape.
       *[other] Repetición de { $count } jugadas. Recórrela con las flechas izquierda y derecha, y ciérrala con Escape.
    }
replay-closed = Repetición cerrada. De vuelta en tu partida.
replay-start = Aquí empieza la partida.
replay-end = Aquí termina la partida.
before-move =
    { $direction ->
        [up] Antes de mover hacia arriba.
        [down] Antes de mover hacia abajo.
        [left] Antes de mover a la izquierda.
       *[right] Antes de mover a la derecha.
    }

coach-playing = Juega el entrenador
counts-as-hint = Los consejos sobre una partida sin terminar cuentan como pista.
stop = Detener
speed-slow = Lenta
speed-steady = Media
speed-fast = Rápida
speed-flat-out = Máxima
autoplay-started = El entrenador juega una copia de la partida. Detenlo con cualquier tecla.
autoplay-stopped = Modo auto detenido.
coach-not-downloaded = El entrenador no está disponible: no se pudo descargar.
coach-data-damaged = El entrenador no está disponible: sus datos están dañados.
coach-stopped = El entrenador no está disponible: se detuvo de forma inesperada.
blocks-not-downloaded = Se usa el tablero plano porque no se pudo descargar el 3D.
blocks-need-webgl = Se usa el tablero plano porque el 3D necesita WebGL2.
blocks-lost = Se usa el tablero plano porque el navegador desactivó los gráficos 3D.

move-best = óptima
move-as-good = buena
move-weaker = regular
move-bad = mala
move-very-bad = muy mala
move-blocked = bloqueada
move-risk = riesgo: { $odds }
odds-under = menos del { $percent }
odds-over = más del { $percent }
hint-is =
    { $direction ->
        [up] Pista: arriba.
        [down] Pista: abajo.
        [left] Pista: izquierda.
       *[right] Pista: derecha.
    }
hint-other-move = { $direction }: jugada { $grade }.
hint-risk = Riesgo de perder en { $turns } jugadas o menos: { $odds }.

reviewing = Analizando
cancel = Cancelar
try-from-here = Reintentar desde aquí
inaccuracies =
    { $count ->
        [one] { $count } imprecisión
        [many] { $count } de imprecisiones
       *[other] { $count } imprecisiones
    }
mistakes =
    { $count ->
        [one] { $count } error
        [many] { $count } de errores
       *[other] { $count } errores
    }
blunders =
    { $count ->
        [one] { $count } error grave
        [many] { $count } de errores graves
       *[other] { $count } errores graves
    }
move-up-was = hacia arriba
move-down-was = hacia abajo
move-left-was = a la izquierda
move-right-was = a la derecha
graded-move =
    { $fault ->
        [blunder] Jugada { $number }: mover { $direction } fue un error grave.
        [mistake] Jugada { $number }: mover { $direction } fue un error.
       *[inaccuracy] Jugada { $number }: mover { $direction } fue una imprecisión.
    }
review-done = Análisis: { $figures }.
review-unplayed = No hay jugadas que analizar.
review-faultless = El entrenador no tiene nada que corregir.

cause-too-large = ocupa más de 100 MB
cause-too-much-text = ocupa más de 512 KB y en sus primeros 64 KB no empieza ninguna partida ni copia de seguridad
cause-word-or-moves = “{ $found }”, al final, puede ser una palabra o movimientos. Quita ese texto o el hueco que lo precede
cause-empty = no contiene nada
cause-unrecognised = no es una repetición, una partida guardada, un tablero, un enlace ni una copia de seguridad
cause-unreadable-file = el navegador no pudo leer su contenido
cause-only-position = es una posición sin jugadas; ábrela por separado
cause-rich-text = es texto enriquecido (RTF); guárdalo como texto sin formato
cause-image = es una imagen
cause-archive = es un archivo comprimido; descomprímelo primero
cause-document = es un PDF o un documento de Office
cause-recording = contiene video o audio
cause-web-page = es una página web
cause-link-without-game = el enlace no contiene un tablero, una semilla ni una repetición
cause-several-games = contiene más de una partida
cause-best-score-only = contiene un récord, pero ninguna partida
cause-newer = es de una versión más nueva (formato { $version })
cause-other-rules = se jugó con otras reglas (“{ $name }”)
cause-cut-short = le falta el final
cause-altered = se modificó después de copiarse
cause-inconsistent = sus jugadas no coinciden con el tablero y la puntuación
cause-missing-part = falta una parte de las jugadas
cause-damaged-header = el encabezado está dañado
cause-damaged-start = las fichas iniciales faltan o están dañadas
cause-damaged-move = no se puede leer la jugada { $number }
cause-damaged-field = no se puede leer el campo “{ $name }”
cause-damaged-cell = no se puede leer la ficha de la fila { $row }, columna { $column }
cause-damaged-character = hay un error en el carácter { $number }
cause-damaged-text = hay un error en la línea { $line }, columna { $column }
cause-no-tiles = el tablero no tiene fichas
cause-too-long = la partida tiene más de un millón de jugadas
cause-slides-nothing = la jugada { $number } no mueve nada
cause-spawn-off-board = la jugada { $number } pone la ficha nueva fuera del tablero
cause-spawn-on-tile = la jugada { $number } pone la ficha nueva encima de otra
cause-not-a-tile = “{ $found }” no es una ficha
cause-uneven-row = la fila { $row } no mide lo mismo que la primera
cause-cell-count =
    { $cells ->
        [one] el tablero tiene { $cells } casilla, lo que no corresponde a ningún tamaño
        [many] el tablero tiene { $cells } de casillas, lo que no corresponde a ningún tamaño
       *[other] el tablero tiene { $cells } casillas, lo que no corresponde a ningún tamaño
    }
cause-not-square =
    { $cells ->
        [one] el código de tablero tiene { $cells } casilla, que no forma un cuadrado, y no se indica el tamaño
        [many] el código de tablero tiene { $cells } de casillas, que no forman un cuadrado, y no se indica el tamaño
       *[other] el código de tablero tiene { $cells } casillas, que no forman un cuadrado, y no se indica el tamaño
    }
cause-wrong-length =
    { $cells ->
        [one] el código de tablero tiene { $cells } casilla, pero uno de { $size } tiene { $area }
        [many] el código de tablero tiene { $cells } de casillas, pero uno de { $size } tiene { $area }
       *[other] el código de tablero tiene { $cells } casillas, pero uno de { $size } tiene { $area }
    }
cause-size = “{ $found }” no es un tamaño válido; usa filas x columnas, de 2x2 a 8x8
cause-seed = la semilla “{ $found }” no es un número entero entre 0 y { $most }
cause-view = la vista “{ $found }” no es 3d ni flat
cause-unknown-parameter = “{ $name }” no es seed, board, size, replay, race, beat, analyse, view ni lang
cause-repeated-parameter = “{ $name }” aparece dos veces
cause-replay-not-alone = una repetición ya incluye su semilla, su tablero y su tamaño
cause-no-database = el navegador no da acceso a su base de datos
cause-database-full = la base de datos del navegador está llena o rechazó el cambio
cause-unreadable-games =
    { $count ->
        [one] { $count } partida está dañada o es de una versión más nueva
        [many] { $count } de partidas están dañadas o son de una versión más nueva
       *[other] { $count } partidas están dañadas o son de una versión más nueva
    }
cause-no-longer-stored = ya no está en el almacenamiento
