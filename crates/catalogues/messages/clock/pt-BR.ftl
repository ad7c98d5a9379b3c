### Model-written. Glossary: clock = Relógio; splits = Parciais; race = Corrida;
### streak = Sequência; challenge = desafio.

setting-clock = Relógio
splits = Parciais
split-ahead = { $time } à frente do seu melhor tempo
split-behind = { $time } atrás do seu melhor tempo

race = Corrida
race-to = Meta: { $tile }
race-best = Recorde { $time }
race-no-best = Sem recorde
race-unranked = Não conta
race-rules = O relógio começa na sua primeira jogada e para quando você forma a peça. Nova partida, ou R, recomeça. Uma corrida não vale recorde se você desfizer ou pedir dica, se sair dela ou ocultar a página, ou se a semente tiver sido escolhida. O seu jogo fica como está.
race-begins = Corrida até { $tile }. O relógio começa na sua primeira jogada.
race-seeded = Esta corrida não conta: a semente já era conhecida.
race-interrupted = Esta corrida não conta: ela foi interrompida.
race-helped = Esta corrida não conta: ela foi jogada com ajuda.
race-finished = { $tile } em { $time }
race-first-record = Seu primeiro recorde com esta peça.
race-new-record = Novo recorde! O anterior era { $time }.
race-record-stands = Seu recorde é { $time }.
race-first-finish = Só a sua primeira chegada conta.
race-again = Correr de novo
race-hides-seed = Links e arquivos contêm a semente, por isso só aparecem quando a corrida termina.
shared-race = Corrida de 2048 em { $size }: { $tile } em { $time }
shared-streak = sequência { $count }
tag-race = corrida até { $tile }
filter-races = Corridas

calendar = Calendário
daily-of-today = Do dia
daily-of-earlier = Dia anterior
daily-is-late = Partida do dia ({ $date }). Ela não conta para a sequência.
daily-of = Partida do dia ({ $date }).
daily-streak = Sequência: { $count }.
daily-at-midnight = A próxima chega à meia-noite.
daily-is-ready = Já tem uma nova partida do dia.
play-today = Jogar a de hoje
daily-again = Só a primeira tentativa conta. Agora você joga contra a pontuação dela.
streak = Sequência
longest-streak = Mais longa
days-played = Jogados
previous-month = Mês anterior
next-month = Próximo mês
day-unplayed = não jogada
day-played-late = jogada depois
calendar-rules = Cada dia mostra a maior peça da sua primeira tentativa. Escolha um dia para jogá-lo. Um dia conta para a sequência se você começar a partida naquele mesmo dia; os jogados depois têm borda tracejada.

score-to-beat = Marca a bater
score-beaten = Batida
challenge-begins = Consegue passar de { $score }? As peças são as mesmas.
challenge-passed = Você passou de { $score }!
challenge-won = Desafio vencido!
challenge-ahead = { $points } à frente
challenge-behind = { $points } atrás
challenge-tied = Empate
send-back = Revidar
challenge-a-friend = Desafiar alguém
tag-challenge = desafio
filter-challenges = Desafios

cause-race-tile = “{ $found }” não serve de meta: em { $size }, “race” é uma potência de dois de 8 a { $most }
cause-race-not-alone = “race” não combina com “board”, “replay” nem “beat”
cause-beat = a pontuação a bater, “{ $found }”, não é um número inteiro
cause-beat-without-seed = “beat” precisa de “seed” e não combina com “board”
