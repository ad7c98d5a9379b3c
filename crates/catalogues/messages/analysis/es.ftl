### Spanish, with tú. Model-written. Review is already análisis, so analysis = estudio, estudiar; line =
### variante; locked = fija.

analyse-position = Estudiar esta posición
analyse = Estudiar
analysis-board = Tablero de estudio

analysis-title = Estudio
analysis-set-up = Colocar
analysis-done = Listo
analysis-close = Cerrar el estudio
analysis-opened = Tablero de estudio. Las flechas prueban jugadas y Esc lo cierra.
analysis-closed = Estudio cerrado.
analysis-sentence = { $words }.

analysis-chance-of = Probabilidad de { $tile }
analysis-exact = Exacta, con juego perfecto
analysis-estimate = Estimada, con buen juego
analysis-no-estimate = Aquí no hay estimación
analysis-thinking = Pensando…
analysis-locked = Las fichas de { $tile } o más están fijas.
analysis-formation = Las fichas de 32768 nunca se unen.
analysis-makes = Forma el { $tile }.
analysis-shifts-lock = Mueve una ficha fija.
analysis-made = Has formado el { $tile }.
analysis-shifted-lock = Eso movió una ficha fija.
analysis-no-move = No hay jugada posible: el tablero está lleno y nada se une.
analysis-no-tiles = El tablero no tiene fichas. Pon al menos una.

analysis-to-start = Ir al inicio
analysis-move-number = Jugada { $number }
analysis-at-start = Es el inicio de la variante.
analysis-at-end = Es el final de la variante.
analysis-roll-again = Sortear de nuevo
analysis-tile-odds = Mapa de fichas
analysis-new-tile = Ficha nueva
analysis-random = Al azar
analysis-worst = La peor
analysis-by-hand = A mano
analysis-place-tile = Elige una casilla para la ficha nueva.
analysis-map-exact = La probabilidad exacta de { $tile } tras cada ficha nueva.
analysis-map-estimate = La probabilidad estimada de { $tile } tras cada ficha nueva.
analysis-map-risk = El riesgo de perder en { $turns } jugadas o menos tras cada ficha nueva.
analysis-place-worst = Poner la peor
analysis-is-worst = La peor.
analysis-lines = Variantes: { $count }
analysis-no-lines = Haz una jugada. Si retrocedes y haces otra, empieza una variante nueva.
analysis-line-from = Desde la jugada { $number }
analysis-delete-line = Eliminar la variante { $number }
analysis-line-deleted = Variante eliminada.
analysis-full = Un estudio admite como máximo { $most } jugadas. Elimina una variante para seguir.

analysis-solve = Resolver
analysis-listing = Posiciones halladas: { $count }
analysis-valuing = Calculando: { $percent }
analysis-solved = Resuelto. Las cifras son exactas.
analysis-too-large = Hay demasiadas posiciones para resolverlo.
analysis-offer = Probabilidad exacta de { $goal }
analysis-offer-locked = Probabilidad exacta de { $goal }, con fichas fijas desde { $lock }
analysis-goal-and-lock = Meta y fichas fijas
analysis-goal = Ficha que formar
analysis-lock = Fijar fichas desde
analysis-no-lock = Ninguna
analysis-lock-help = Una jugada que mueve una ficha fija fracasa. Con más fichas fijas hay menos posiciones que resolver.
analysis-large-tiles = Fichas de 32768
analysis-never-merge = Nunca se unen
analysis-merge = Se unen

analysis-play-out = Jugar el final
analysis-show-figures = Mostrar las cifras
analysis-drill-intro = Forma el { $tile }. Cada jugada se compara con el juego perfecto.
analysis-perfect = { $direction }: perfecta.
analysis-imperfect = { $direction }: { $chance }. La mejor: { $best }, { $bestchance }.
analysis-tally = Jugadas perfectas: { $perfect } de { $moves }. Probabilidad conservada: { $kept }.

analysis-set-up-help = Elige un valor y toca las casillas.
analysis-set-up-keys = Con el teclado: las flechas eligen casilla e Intro pone el valor. Re Pág duplica una ficha, Av Pág la reduce a la mitad y Supr vacía la casilla.
analysis-set-up-digits = O escribe cada número, con un espacio entre casillas y 0 para una vacía.
analysis-value = Valor que poner
analysis-erase = Borrar
analysis-clear = Vaciar
analysis-turn = Girar
analysis-mirror = Reflejar
analysis-rows = Filas
analysis-columns = Columnas
analysis-code = Código de tablero

analysis-earlier = Estudios anteriores
analysis-deleted = Estudio eliminado.
analysis-link-not-copied = El navegador no copió el enlace: { $link }
analysis-newer = Los estudios guardados son de una versión más nueva y siguen intactos. Este no se guardará.
analysis-damaged = Los estudios guardados están dañados en la línea { $line } y se han apartado.

cause-goal = la meta “{ $found }” no es una ficha de 4 o más, como 256
cause-lock = el valor para fijar “{ $found }” no es una ficha de 8 o más, como 1024
cause-goal-above-lock = la meta supera el valor de las fichas fijas, así que formarla movería una de ellas
cause-analysis-not-alone = “{ $name }” no se puede combinar con analyse
