### Model-written. The glossary is in ../es.ftl.

lessons = Lecciones
lesson-corner = La esquina
lesson-row = La fila llena
lesson-chain = La cadena
lesson-direction = La dirección que evitar
lesson-rescue = El rescate
lesson-second-row = La segunda fila
lesson-turn = El giro de la serpiente
lesson-recovery = La esquina perdida
rule-corner = Mantén tu ficha más alta en una esquina.
rule-row = Mantén llena la fila de esa ficha, para que no se deslice.
rule-chain = Mantén en orden las fichas altas, para que una unión lleve a la siguiente.
rule-direction = No muevas hacia el lado opuesto a tus fichas altas, y guárdate siempre otra jugada.
rule-rescue = Recupera pronto la esquina perdida, y anticípate con el tablero lleno.
rule-second-row = Ordena la segunda fila al revés, desde el extremo pequeño de la primera.
rule-turn = En la segunda fila, combina hacia el extremo donde gira la serpiente.
rule-recovery = Recupera enseguida una esquina vacía, y haz crecer la ficha atascada en ella.
lesson-done = Lección completada.
missed-positions = Posiciones falladas
positions-due =
    { $count ->
        [one] { $count } posición para hoy.
       *[other] { $count } posiciones para hoy.
    }
positions-tomorrow =
    { $count ->
        [one] { $count } posición vuelve mañana.
       *[other] { $count } posiciones vuelven mañana.
    }
practise-now = Practicar ahora
delete-positions = Eliminar las posiciones falladas
positions-deleted = Posiciones falladas eliminadas.
restore-positions = Recuperarlas
positions-restored = Posiciones falladas restauradas.
practice-damaged = Se omitieron registros de práctica dañados: { $count }.
next-milestone = Próxima meta
game-rating = Valoración de juego
puzzle-rating = Nivel en problemas
puzzles = Problemas
daily-puzzle = Problema del día
puzzle-number = Problema { $number }
puzzle-make = Forma un { $tile } en { $moves }, salgan las fichas que salgan.
puzzle-keep = Sobrevive: mantén el { $tile } en su esquina durante { $moves }, salgan las fichas que salgan.
puzzle-out-of-reach = Con las peores fichas, el { $tile } queda fuera de alcance.
puzzle-forced-out = Las peores fichas obligan entonces al { $tile } a dejar su esquina.
puzzle-game-over = Las peores fichas acaban entonces con la partida.
puzzle-solved = Resuelto.
puzzle-rating-is = Tu nivel en problemas: { $rating }
cause-no-such-puzzle = el último problema es el número { $last }
stages = Etapas
stage = Etapa
stage-snake = Serpiente
stage-title = { $name }: forma el { $tile }
endings-explained = En los finales de expertos, las casillas marcadas no deben moverse. 442 cuenta las casillas libres de cada fila, y L3 es su forma.
stage-task = Juega hasta el { $tile }. El entrenador deshace las jugadas desastrosas.
stage-task-locked = Forma un { $tile } sin mover las fichas resaltadas.
stage-passed = Superada.
stage-passed-with-help = Superada, con ayuda.
stage-tally = Sin ayuda: { $alone } de { $tries }
taken-back = { $direction }: jugada deshecha.
fault-crowded = Deja muy poco espacio.
insist = Jugarla igual
setting-coach = Entrenador atento
claim-game = Esta partida es mía

offer-lessons = Lecciones breves y problemas enseñan a llegar más lejos.
learn-from-mistakes = Aprende de tus errores
your-mistakes = Tus errores
exercise-place = { $number } de { $total }
exercise-begins = { $title }.
exercise-closed = De vuelta en tu partida.
answer-right = { $direction }: correcto.
answer-wrong = { $direction }: no es lo mejor.
show-the-move = Mostrar la jugada
exercise-next = Siguiente
back-to-review = Volver al análisis
exercise-done = Listo

ask-mistake = La jugada { $number } de la partida fue { $direction }, la flecha roja. Busca una mejor.
make-the-move = Haz esa jugada para seguir.
try-another-move = Prueba otra jugada.
same-as-in-game = Esa fue la jugada de la partida. Prueba otra.
worse-by-chance = Deja la probabilidad de llegar a { $goal } en { $odds }, y podía ser de { $other }.
worse-by-share = Pierde cerca del { $percent } de lo que vale la mejor jugada.
the-coachs-move = Es también la jugada del entrenador.
nearly-as-good = Es casi tan buena como la jugada del entrenador.
against-the-game = La probabilidad de llegar a { $goal } es de { $odds }, frente a { $other } tras la jugada de la partida.
found-at-first-try = Acertaste { $found } de { $total } al primer intento.

task-keep-corner = En una esquina, tu ficha más alta no estorba a las pequeñas. Haz una jugada que deje el { $tile } donde está.
task-keep-corner-again = Esta vez nada se mueve a la izquierda. ¿Qué jugada deja aun así el { $tile } en su esquina?
task-merge-in-corner = Une las dos fichas de { $tile } de modo que el resultado quede en la misma esquina.
task-fill-row = La fila de abajo tiene un hueco, así que mover a la derecha sacaría el { $tile } de su esquina. Llena el hueco.
task-use-full-row = Nada se mueve a la izquierda ni abajo. Pero la fila de abajo está llena y sin parejas, así que hay una jugada segura. ¿Cuál?
task-line-up = Abajo, cada ficha es la mitad de la anterior: otro { $tile } las uniría todas. Coloca el { $tile } suelto encima de su pareja.
task-drop-into-row = Ya están alineadas. Une las dos fichas de { $tile } en la fila de abajo.
task-merge-along-row = Eso formó la siguiente pareja. Une las dos fichas de { $tile } hacia la esquina.
task-avoid-up = Con tus fichas altas abajo, evita mover hacia arriba, aunque el { $tile } se quede en su sitio. Mantén abajo toda la fila.
task-keep-a-move = Si nada se mueve a la izquierda, a la derecha ni abajo, tienes que subir. Aquí una jugada corre ese riesgo. Busca la segura.
task-free-corner = Una ficha pequeña le quitó la esquina al { $tile }. Las otras columnas están llenas, así que esta vez subir es seguro. Libera la esquina.
task-return-to-corner = La esquina está libre. Devuelve el { $tile } antes de que la ocupe una ficha nueva.
task-make-room = El tablero está lleno. Solo una jugada te asegura otra. Antes de mover, imagina cada resultado y la ficha nueva.
task-hold-second-row = El { $tile } es el siguiente eslabón de la cadena, y va sobre el extremo pequeño de la fila. Mantenlo ahí.
task-merge-to-turn = La cadena gira en el borde derecho. Combina los dos { $tile } de modo que el resultado quede sobre su gemela.
task-feed-corner = Un { $tile } está atascado en la esquina. Si no puede salir, hazlo crecer.

then-corner-kept = El { $tile } sigue en su esquina, y el resto del tablero queda libre para unir fichas.
then-merged-in-corner = El nuevo { $tile } está en la esquina, así que puedes seguir construyendo a su lado.
then-row-filled = La fila está llena y sin parejas: ya no se mueve ni a la izquierda ni a la derecha.
then-row-held = La fila llena no se movió; solo lo hicieron las fichas de encima.
then-chain-merged = Cuatro uniones seguidas convirtieron toda la fila en un solo { $tile }.
then-move-kept = Saliera donde saliera la ficha nueva, tendrías otra jugada que no fuera subir.
then-back-in-corner = El { $tile } ha vuelto a su esquina. Hace falta algo de suerte, así que inténtalo mientras quede espacio.
then-room-made = Saliera donde saliera la ficha nueva, habría una pareja que unir después.
then-second-row-held = El { $tile } sigue donde puede bajar a la cadena.
then-above-twin = El nuevo { $tile } está sobre su gemela, así que bajar inicia la cadena.
then-corner-fed = Ahora hay un { $tile } en la esquina. Cuanto más crece, menos estorba.
then-left-corner = El { $tile } salió de su esquina, y una ficha nueva ocupó su lugar.
then-merged-elsewhere = El nuevo { $tile } quedó fuera de la esquina, y en ella se coló una ficha pequeña.
then-row-open = La fila sigue con su hueco, así que el { $tile } aún puede salirse.
then-not-in-line = Las dos fichas de { $tile } no están alineadas, así que la cadena no puede empezar.
then-lifted = El { $tile } dejó la fila de abajo, y una ficha nueva se coló debajo.
then-only-up = La ficha nueva llenó el último hueco de su fila. Ahora solo queda subir, y eso saca tu ficha más alta de su esquina.
then-corner-taken = Hay una ficha pequeña en la esquina, y el { $tile } se queda fuera.
then-game-over = La ficha nueva llenó la última casilla, y nada puede unirse. La partida habría terminado.
then-second-row-left = El { $tile } se deslizó, y una ficha nueva lo separó de la cadena.

rating-over-time = Evolución de la valoración
no-ratings = Aún no hay partidas valoradas. El entrenador valora tus partidas propias y del día de 50 jugadas o más, sin deshacer ni pistas.
rate-games =
    { $count ->
        [one] Valorar { $count } partida
       *[other] Valorar { $count } partidas
    }
games-rated = Partidas valoradas: { $count }.
mean-of-recent =
    { $count ->
        [one] De { $count } partida valorada
       *[other] La media de tus últimas { $count } partidas valoradas
    }
dots-are-games = Puntos: partidas. Línea: media.
chart-of-ratings = Tu valoración media pasó de { $from } el { $first } a { $to } el { $last }
fault-count =
    { $count ->
        [one] { $count } jugada marcada en tus partidas recientes
       *[other] { $count } jugadas marcadas en tus partidas recientes
    }
take-lesson = Lección: { $title }
