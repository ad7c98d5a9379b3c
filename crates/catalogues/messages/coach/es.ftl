fault-left-corner = Saca el { $tile } de su esquina, y una ficha nueva puede ocupar su lugar.
fault-forced-out = Tras esta jugada, hay un { $odds } de probabilidad de que todas las jugadas posibles saquen el { $tile } de su esquina.
fault-opened-row =
    { $line ->
        [column] Abre un hueco en la columna llena donde está el { $tile }.
       *[row] Abre un hueco en la fila llena donde está el { $tile }.
    }
fault-missed-chain = Deja pasar una cadena de uniones: un nuevo { $tile } podía haber quedado junto a otro.
fault-buried-tile = Encierra el { $tile } entre fichas mucho mayores, donde no puede unirse.
fault-split-pair = Deja separadas dos fichas de { $tile } que podían haberse juntado.
fault-missed-corner = Deja pasar la ocasión de llevar el { $tile } a una esquina.
fault-less-room =
    { $count ->
        [one] Deja solo { $count } casilla vacía, y podían haber sido { $most } (antes de la ficha nueva).
        [many] Deja solo { $count } de casillas vacías, y podían haber sido { $most } (antes de la ficha nueva).
       *[other] Deja solo { $count } casillas vacías, y podían haber sido { $most } (antes de la ficha nueva).
    }
fault-no-merge = Deja el tablero con poco espacio y sin dos fichas que puedan unirse.
fault-risk = Su riesgo de perder en { $turns } jugadas o menos es del { $odds }, frente al { $other } de la jugada mejor.

merit-only-move = Es la única jugada posible.
merit-makes-goal = Forma el { $goal }.
merit-left-corner = Mantiene el { $tile } en su esquina.
merit-forced-out = Ayuda a que después quede una jugada que mantenga el { $tile } en su esquina.
merit-opened-row =
    { $line ->
        [column] Mantiene llena la columna del { $tile }.
       *[row] Mantiene llena la fila del { $tile }.
    }
merit-missed-chain = Inicia una cadena de uniones: un nuevo { $tile } queda junto a otro.
merit-buried-tile = Evita que el { $tile } quede encerrado entre fichas mayores.
merit-split-pair = Junta dos fichas de { $tile }.
merit-missed-corner = Lleva el { $tile } a una esquina.
merit-no-merge = Deja fichas que pueden unirse en la siguiente jugada.
merit-risk = Es una jugada más segura: el riesgo de perder en { $turns } jugadas o menos es del { $odds }, y no del { $other }.
merit-all-alike = Aquí las jugadas son más o menos igual de buenas.
merit-chance = Da la mayor probabilidad de llegar a { $goal }: { $odds }.
merit-points = Es la jugada con la que se esperan más puntos.
merit-safest = No hay jugada más segura.

move-safe = segura
hint-chance = Tras esta jugada, la probabilidad de llegar a { $goal } es del { $odds }.
hint-because = { $direction }: { $reason }

better-by-points = { $direction } era mejor: la jugada elegida costó cerca del { $percent } de los puntos que quedaban por ganar.
better-in-games = Lograrías el { $goal } en cerca de { $more } de cada { $games } partidas tras { $direction }, y en { $fewer } tras { $played }.
better-by-risk = { $direction } era una opción más segura.
rating = Valoración: { $rating }
safety = Seguridad: { $rating }
level-beginner = Principiante
level-casual = Aficionado
level-steady = Sólido
level-strong = Avanzado
level-expert = Experto
rating-few-moves = Muy pocas jugadas para valorar
rating-risk-only = En este tamaño solo se valoran los riesgos
turning-points = Momentos clave
move-number = Jugada { $number }
next-mark = Siguiente jugada marcada
review-details = Detalles
try-from-move = Reintentar desde la jugada { $number }
graph-of-goal = Probabilidad de llegar a { $goal }
graph-of-goals = Probabilidad de llegar a cada ficha, una tras otra
chance-here = Aquí la probabilidad de llegar a { $goal } es del { $odds }.
review-lost = No quedan jugadas. El momento clave más costoso fue la jugada { $number }.
review-no-turning-point = Ninguna jugada cambió por sí sola el rumbo de esta partida.
review-worn-down = Lo que la fue desgastando: { $fault }.
fair-gamble = La jugada { $number } corrió un riesgo del { $odds }, que valía la pena, y salió mal.
luck-kind = En esta partida hubo suerte con las fichas nuevas.
luck-even = La suerte no fue ni buena ni mala.
luck-unkind = En esta partida hubo mala suerte con las fichas nuevas.
habit-title = Un hábito para practicar
habit-left-corner = Mantén tu ficha mayor en una esquina y evita toda jugada que la saque de ahí.
habit-forced-out = Antes de mover, comprueba que después te quedará una jugada que conserve tu esquina.
habit-opened-row = Mantén llena la fila de tu ficha mayor, para que no pueda deslizarse.
habit-missed-chain = Busca una unión cuyo resultado pueda volver a unirse, y hazla primero.
habit-buried-tile = Mantén las fichas pequeñas lejos de las grandes, en el lado despejado del tablero.
habit-split-pair = Cuando dos fichas grandes sean iguales, júntalas antes que nada.
habit-missed-corner = Si tu ficha mayor está fuera de su esquina, llévala a una en cuanto puedas.
habit-less-room = Cuando haya poco espacio, elige la jugada que libere más casillas.
habit-no-merge = Cuando haya poco espacio, elige una jugada que deje fichas por unir para la siguiente.
habit-risk = Con el tablero casi lleno, imagina cada posible ficha nueva antes de mover.
habit-strong-corner = Antes de que una unión abra tu fila principal, planea las dos jugadas que volverán a llenarla.
habit-strong-order = Mantén en orden también la segunda fila, para que su ficha mayor quede junto al final de la primera.
habit-strong-room = En un apuro, cuenta a qué fichas nuevas sobrevive cada jugada, con dos jugadas de antelación.
habit-none = El entrenador no encontró nada que corregir. Sigue jugando así.

name-left-corner = Salir de la esquina
name-forced-out = Tener que salir de la esquina
name-opened-row = Abrir la fila llena
name-missed-chain = Dejar pasar una cadena de uniones
name-buried-tile = Encerrar una ficha pequeña
name-split-pair = Dejar separadas parejas grandes
name-missed-corner = No volver a una esquina
name-less-room = Saturar el tablero
name-no-merge = No dejar nada que unir
name-risk = Correr un riesgo innecesario

method-chance = La probabilidad es la tuya: la de jugadores simulados de tu nivel, que se toma de tus partidas recientes o, si no, de esta. Es una estimación. Las probabilidades de perder en pocos turnos son exactas.
method-marks = Una jugada que cede el 10 % de lo que vale la mejor es una imprecisión; el 20 %, un error; y el 40 %, un error grave. Los momentos clave son las más costosas de estas jugadas, confirmadas jugando ambas opciones.
method-rating = La valoración compara el daño que hicieron tus jugadas con el que habrían hecho jugadas al azar en las mismas posiciones. En una partida de 4×4 terminada, la puntuación pesa lo mismo. Jugar al azar da alrededor de 0.
method-other-sizes = Las probabilidades se conocen en 4x4 y en los tableros que caben en él. En los demás solo se marca el riesgo innecesario de perder.
