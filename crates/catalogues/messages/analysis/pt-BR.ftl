### Brazilian Portuguese, with você. Model-written. Review is already análise, so analysis = estudo,
### estudar; line = variante; locked = travada.

analyse-position = Estudar esta posição
analyse = Estudar
analysis-board = Tabuleiro de estudo

analysis-title = Estudo
analysis-set-up = Montar
analysis-done = Pronto
analysis-close = Fechar o estudo
analysis-opened = Tabuleiro de estudo. As setas testam jogadas, e Esc fecha.
analysis-closed = Estudo fechado.
analysis-sentence = { $words }.

analysis-chance-of = Chance de { $tile }
analysis-exact = Exata, com jogo perfeito
analysis-estimate = Estimada, com bom jogo
analysis-no-estimate = Sem estimativa aqui
analysis-thinking = Pensando…
analysis-locked = As peças de { $tile } para cima estão travadas.
analysis-formation = As peças de 32768 nunca se juntam.
analysis-makes = Forma o { $tile }.
analysis-shifts-lock = Move uma peça travada.
analysis-made = Você formou o { $tile }.
analysis-shifted-lock = Isso moveu uma peça travada.
analysis-no-move = Não há jogada possível: o tabuleiro está cheio e nada se junta.
analysis-no-tiles = O tabuleiro não tem peças. Coloque pelo menos uma.

analysis-to-start = Ir para o início
analysis-move-number = Jogada { $number }
analysis-at-start = Este é o início da variante.
analysis-at-end = Este é o fim da variante.
analysis-roll-again = Sortear de novo
analysis-tile-odds = Chances por casa
analysis-new-tile = Peça nova
analysis-random = Ao acaso
analysis-worst = A pior
analysis-by-hand = À mão
analysis-place-tile = Escolha uma casa para a peça nova.
analysis-map-exact = A chance exata de { $tile } após cada peça nova.
analysis-map-estimate = A chance estimada de { $tile } após cada peça nova.
analysis-map-risk = O risco de perder em até { $turns } jogadas após cada peça nova.
analysis-place-worst = Colocar a pior
analysis-is-worst = A pior.
analysis-lines = Variantes: { $count }
analysis-no-lines = Faça uma jogada. Volte e faça outra para começar uma nova variante.
analysis-line-from = A partir da jogada { $number }
analysis-delete-line = Excluir a variante { $number }
analysis-line-deleted = Variante excluída.
analysis-full = Um estudo comporta no máximo { $most } jogadas. Exclua uma variante para continuar.

analysis-solve = Resolver
analysis-listing = Posições encontradas: { $count }
analysis-valuing = Calculando as chances: { $percent }
analysis-solved = Resolvido. Os números são exatos.
analysis-too-large = Há posições demais para resolver isto.
analysis-offer = Chance exata de { $goal }
analysis-offer-locked = Chance exata de { $goal }, travando de { $lock } para cima
analysis-goal-and-lock = Meta e trava
analysis-goal = Peça a formar
analysis-lock = Travar a partir de
analysis-no-lock = Sem trava
analysis-lock-help = Uma jogada que move uma peça travada fracassa. Com mais peças travadas, há menos posições a resolver.
analysis-large-tiles = Peças de 32768
analysis-never-merge = Nunca se juntam
analysis-merge = Juntam-se

analysis-play-out = Jogar o final
analysis-show-figures = Mostrar os números
analysis-drill-intro = Forme o { $tile }. Cada jogada é comparada com o jogo perfeito.
analysis-perfect = { $direction }: perfeita.
analysis-imperfect = { $direction }: { $chance }. A melhor: { $best }, { $bestchance }.
analysis-tally = Jogadas perfeitas: { $perfect } de { $moves }. Chance mantida: { $kept }.

analysis-set-up-help = Escolha um valor e toque nas casas.
analysis-set-up-keys = Pelo teclado: as setas escolhem a casa, e Enter coloca o valor. Page Up dobra uma peça, Page Down a reduz à metade, e Delete esvazia a casa.
analysis-set-up-digits = Ou digite cada número, com Espaço entre as casas e 0 para uma casa vazia.
analysis-value = Valor a colocar
analysis-erase = Apagar
analysis-clear = Limpar
analysis-turn = Girar
analysis-mirror = Espelhar
analysis-rows = Linhas
analysis-columns = Colunas
analysis-code = Código de tabuleiro

analysis-earlier = Estudos anteriores
analysis-deleted = Estudo excluído.
analysis-link-not-copied = O navegador não copiou o link: { $link }
analysis-newer = Os estudos salvos são de uma versão mais nova e ficaram intactos. Este não será salvo.
analysis-damaged = Os estudos salvos estão danificados na linha { $line } e foram postos de lado.

cause-goal = a meta “{ $found }” não é uma peça de 4 para cima, como 256
cause-lock = a trava “{ $found }” não é uma peça de 8 para cima, como 1024
cause-goal-above-lock = a meta está acima da trava, então formá-la moveria uma peça travada
cause-analysis-not-alone = “{ $name }” não pode ser usado com analyse
