### Brazilian Portuguese. Model-written; no native speaker has checked it.
### Address: você, and vocês for several. A name takes no article, since that would have a gender.
### table: mesa · seat: lugar, but assento when it has a number · lobby: sala · host: quem comanda a sala
### game: partida · turn: vez, or turno for its length · move: jogada · hand: mão · bank: monte · ask: pedir, pedido · draw a card: comprar
### quartet: quarteto · lay: baixar · token: ficha · wild: curinga · square: casa · winning row: linha
### a draw: empate · tiebreak: desempate · rating: rating · rated: ranqueada · standings, board: classificação
### friendly: amistosa · practice: treino · hint: dica · review: análise · replay: replay · log: registro
### thread: tópico · ping: mencionar · DM: DM · role: cargo · puzzle: desafio · streak: sequência
### tournament: torneio · round: rodada · season: temporada · computer: computador
### A color cannot agree with a number, so it is "2 cartas de vermelho", or "vermelho ×2" in a list.
### Singulars are [1], since CLDR's [one] takes in zero, and people say "0 cartas".
### league: liga · time bank: banco de tempo · check-in: check-in · blitz: blitz · break: intervalo
### Event: evento · time zone: fuso horário · Another: Mais um · weekly night: torneio semanal, and one night is an edição

## Words that many screens share

language-name = Português (Brasil)
list-separator = { ", " }
former-player = Ex-participante
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: junte quartetos
command-quartets-start = Abra uma partida de Color Quartets
command-quartets-ask = Peça a alguém uma cor que você tem
command-quartets-hand = Veja suas cartas. Ninguém mais vai ver
command-quartets-table = Traga a mesa para o fim do canal
command-befour = BeFOUR You Know: um quatro em linha secreto
command-befour-start = Abra uma partida de BeFOUR You Know
command-befour-place = Coloque a ficha sorteada em uma casa livre
command-befour-color = Veja sua cor secreta. Ninguém mais vai ver
command-befour-board = Traga o tabuleiro para o fim do canal
command-befour-lines = O tabuleiro em palavras, ou as linhas abertas que passam por uma casa
command-join = Pegue um lugar, ou retome o que você perdeu por tempo
command-leave = Deixe seu lugar. No meio da partida, um computador assume
command-begin = Faça a distribuição e comece a partida
command-stop = Feche sua sala, ou vote para encerrar a partida
command-remove = Para a moderação: remova alguém da mesa
command-rules = Como jogar, com uma imagem
command-help = Como jogar, uma partida de treino e sua privacidade
command-settings = Suas DMs, seu idioma e, para quem gerencia, as configurações do servidor
option-computers = Quantos computadores colocar na mesa
option-level = O nível dos computadores (médio, se você não escolher)
option-pace = Quanto pode durar cada turno
option-first = Quem começa
option-language = O idioma da mesa
option-invite = Alguém para mencionar, com lugar reservado
option-invite-another = Mais alguém para convidar
option-removed = Quem remover
option-moderator-reason = Para a moderação: o motivo, que todo mundo vai ver
option-asked = Para quem pedir
option-color = Uma cor da sua mão
option-square = Uma coluna e uma linha, como d4
quartets-option-open_log = Regra da casa: todos os pedidos anteriores podem ser consultados
befour-option-tiebreak = Regra da casa: em vez de empate, vence quem tiver mais linhas de três

## Paces, and the levels of computer players

pace-blitz = 30 segundos por turno
pace-live = 2 minutos por turno
pace-relaxed = 15 minutos por turno
pace-slow = um dia por turno
pace-none = sem relógio
pace-blitz-choice = blitz: 30 segundos por turno
pace-live-choice = ao vivo: 2 minutos por turno
pace-relaxed-choice = tranquilo: 15 minutos por turno
pace-slow-choice = lento: um dia por turno
pace-none-choice = sem relógio: anulada após 30 dias sem jogadas
level-easy-choice = fácil
level-medium-choice = médio
level-hard-choice = difícil
level-easy-option = Computadores no fácil
level-medium-option = Computadores no médio
level-hard-option = Computadores no difícil
level-easy-about = Se distrai e esquece rápido
level-medium-about = Presta atenção e não esquece nada
level-hard-about = Deduz seus segredos
level-easy-seat = { $name } (computador fácil)
level-medium-seat = { $name } (computador médio)
level-hard-seat = { $name } (computador difícil)

## The lobby

lobby-join-button = Entrar
lobby-leave-button = Sair
lobby-begin-button = Começar
lobby-add-button = Adicionar computador
lobby-drop-button = Remover computador
lobby-options-button = Opções
lobby-level-menu = Nível dos computadores
lobby-rematch-heading = **{ $title }**: revanche!
# "Anfitrião" and "convidado" would have a gender.
lobby-seat-host = { $name } (comanda a sala)
lobby-seat-invited = { $name } (com convite)
lobby-seat-unpinged = { $name } (com convite, sem menção)
lobby-seat-asked = { $name } (ainda está aí?)
lobby-needs-players = { $count ->
    [1] Falta { $count } jogador: toque em **Entrar** ou em **Adicionar computador**.
   *[other] Faltam { $count } jogadores: toque em **Entrar** ou em **Adicionar computador**.
}
lobby-seats-held = Quem recebeu convite tem lugar reservado: é só tocar em **Entrar**.
lobby-changed-pace = Quem comanda a sala mudou o ritmo para { $pace }.
lobby-changed-rules = Quem comanda a sala mudou as regras da casa.
lobby-changed-to-no-rules = Quem comanda a sala desativou as regras da casa.
lobby-changed-to-rated = Quem comanda a sala tornou esta partida ranqueada.
lobby-changed-to-friendly = Quem comanda a sala tornou esta partida amistosa: não vale rating e tem dicas para todo mundo.
lobby-changed-to-unrated = Agora esta partida não vale rating e não tem dicas.
lobby-changed-join-again = { $count ->
    [1] Toque em **Entrar** de novo para manter seu lugar em { $title }.
   *[other] Toquem em **Entrar** de novo para manter seus lugares em { $title }.
}
lobby-awaits-rematch = Começa quando todo mundo tocar em **Entrar**.
lobby-begin-without = **Começar** inicia sem esperar quem falta.
lobby-awaits-answers = Esta partida é ranqueada, então começa quando quem entrou há algum tempo tocar em **Entrar** de novo.
lobby-begin-without-from = A partir de { $time }, **Começar** inicia sem essas pessoas.
lobby-open = Toque em **Entrar** para pegar um lugar, e em **Começar** quando não faltar ninguém.
lobby-full = A mesa está cheia. Toque em **Começar**!
lobby-ready = Toque em **Começar** quando quiser.
lobby-first = { $name } começa.
lobby-first-if-joins = { $name } começa, se entrar.
lobby-summary = De { $fewest } a { $most } jogadores · { $pace } · fecha { $closes } se nada acontecer
lobby-brings-dm = Cada pessoa recebe seu segredo em uma única DM silenciosa, que pode ser desativada em `/settings`.
lobby-closed = Esta sala foi fechada. Abra outra com `/{ $game } start`.
lobby-closed-idle = Esta sala fechou porque ninguém começou a partida. Ache outra com `/play`.
lobby-closed-deserted = Esta sala fechou porque todo mundo saiu. Abra outra com `/{ $game } start`.
lobby-closed-unreachable = Esta sala fechou porque ficou inacessível por uma semana. Abra outra com `/{ $game } start`.
befour-offer-tiebreak = Com três ou quatro pessoas, partidas bem jogadas costumam terminar empatadas. Com o desempate, elas ficam com quem tiver mais linhas de três.
befour-use-tiebreak = Usar desempate
befour-drop-tiebreak = Tirar desempate
quartets-use-open_log = Usar registro aberto
quartets-drop-open_log = Tirar o registro
options-heading = **Opções da sua sala.** Uma partida amistosa não vale rating, tem dicas para todo mundo e pode ser sem relógio.
options-friendly-button = Mudar para amistosa
options-rated-button = Mudar para normal
options-remove-menu = Remover alguém

## The table, during a game

table-turn = **Vez de { $name }.** O tempo acaba { $ends }.
table-turn-still = ⏰ Ainda é a **vez de { $name }**. O tempo acaba { $ends }.
table-turn-no-clock = **Vez de { $name }.**
quartets-prompt = { $mention }, para quem você vai pedir?
befour-prompt = { $mention }, você tirou { $token }. Em qual coluna?
table-covered = ⏰ O tempo de **{ $name }** acabou, então um computador joga este turno.
table-thinking = 🤖 **{ $name }** está pensando…
table-thinking-for = 🤖 Um computador está pensando por **{ $name }**…
table-bank = ⏳ Seu banco de tempo acaba { $ends }.
table-bank-last = ⏳ Seu banco de tempo acaba neste turno. Jogue a tempo, ou você perde o lugar.
table-missed-last = Você não jogou na sua última vez. Se não jogar nesta também, perde o lugar.
table-missed-before = Seu tempo já acabou pelo menos duas vezes. Se não jogar nesta vez, você perde o lugar.
table-played-on = { $count ->
    [1] Um computador segue jogando nesse lugar.
   *[other] Computadores seguem jogando nesses lugares.
}
table-votes = Votos para encerrar: { $votes } de { $needed }. Dê o seu com `/{ $game } stop`.
table-first-absent = A pessoa escolhida para começar não entrou, então valeu a regra de sempre.
table-restored = Esta partida foi restaurada de um backup, então segue em frente, mas não vale rating.
table-friendly = Partida amistosa: não vale rating e tem dicas para todo mundo.
table-busy = Estou com muito trabalho, então mesas e DMs podem demorar. Seu tempo só começa a contar quando a mesa mostrar sua vez.
table-no-dm = { $count ->
    [1] { $names }: não consigo te mandar DM, mas tudo bem. Toque em **{ $button }** ou digite `{ $command }`, e só você vai ver.
   *[other] { $names }: não consigo mandar DM para vocês, mas tudo bem. Toquem em **{ $button }** ou digitem `{ $command }`, e ninguém mais vai ver.
}
table-not-posted = Está salvo, mas não consegui mostrar a mesa. O relógio fica parado até eu conseguir.
table-hint-button = Dica
table-log-button = Registro
table-rules-button = Regras
table-quit-button = Encerrar treino
table-return-button = Retomar meu lugar
quartets-secret-button = Minha mão
befour-secret-button = Minha cor
quartets-ask-button = Pedir para { $name }
log-heading = Todas as jogadas
log-empty = Ninguém jogou ainda.
log-earlier-button = Anteriores
log-later-button = Seguintes

## A player's private panel

quartets-whom = Para quem você vai pedir?
quartets-which-color = Qual das suas cores você vai pedir para { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Pedir { $color } para { $name }
quartets-color-suggestion = { $card }, { $drawing } (você tem { $count })
befour-which-column = Você tirou { $token }. Em qual coluna?
befour-which-square = Colocar { $token } em qual casa? Ou escolha outra coluna.
befour-move-button = Colocar em { $square }
panel-turn-ends = Sua vez termina { $ends }.
panel-turn-missed = ⏰ Seu tempo acabou, e aquela vez passou.
panel-bank-ends = ⏳ Jogue ou perca o lugar { $ends }.
panel-seat-back = Você retomou seu lugar.
panel-vote-withdrawn = Você continuou jogando, então seu voto para encerrar foi retirado.
done-joined = Você entrou na mesa.
done-asked = Perguntei a quem entrou há algum tempo se ainda está aí. A partida começa quando responderem.
done-left = Você saiu da mesa.
done-voted = Seu voto para encerrar foi contado. É preciso o voto de todo mundo que está jogando, e o seu é retirado se você fizer uma jogada.
done-removed = Essa pessoa perdeu o lugar.

## Pings

ping-turn = É sua vez em { $title }.
ping-reminder = Ainda é sua vez em { $title }, e só restam algumas horas.
ping-invited = { $count ->
    [1] { $name } convidou você para jogar { $title }. Toque em **Entrar** para pegar seu lugar.
   *[other] { $name } convidou vocês para jogar { $title }. Toquem em **Entrar** para pegar seus lugares.
}
ping-rematch = { $count ->
    [1] { $name } quer uma revanche em { $title }. Toque em **Entrar** para aceitar.
   *[other] { $name } quer uma revanche em { $title }. Toquem em **Entrar** para aceitar.
}
ping-can-begin = { $count ->
    [1] Já tem gente suficiente para { $title }. Toque em **Começar** para jogar.
   *[other] Já tem gente suficiente para { $title }. Toquem em **Começar** para jogar.
}
ping-still-there = { $count ->
    [1] { $title } já vai começar. Você ainda está aí? Toque em **Entrar** para jogar.
   *[other] { $title } já vai começar. Vocês ainda estão aí? Toquem em **Entrar** para jogar.
}

## The ending

verdict-win = 🏆 **{ $name } venceu!**
verdict-forfeit = 🏆 **{ $name } venceu**, pois não sobrou mais ninguém na mesa.
verdict-shared = 🏆 **{ $names } dividiram a vitória!**
verdict-draw = 🤝 **Deu empate.**
void-stopped = **A moderação encerrou esta partida, então ela não conta para ninguém.**
void-voted = **A mesa concordou em encerrar, então esta partida não conta para ninguém.**
void-stopped-alone = **{ $name } encerrou esta partida, então ela não conta para ninguém.**
void-deserted = **Não sobrou nenhuma pessoa jogando, então esta partida não conta para ninguém.**
void-idle = **Foram 30 dias sem jogadas, então esta partida não conta para ninguém.**
void-no_channel = **O canal desta partida foi excluído, então ela não conta para ninguém.**
void-unreachable = **Esta partida ficou inacessível por uma semana, então não conta para ninguém.**
void-called_off = **O torneio cancelou esta partida, então ela não conta para ninguém.**
void-dealt_again = **Esta partida foi restaurada de um backup, então o torneio a recomeça do zero em um novo tópico.**
void-practice_ended = **Fim do treino. Volte quando quiser!**
void-practice-idle = **Este treino terminou porque o tempo da jogada acabou.**
ending-rating = rating { $rating } ({ $gain })
ending-seat-unrated = sem rating (não jogou)
ending-provisional = O sinal ? marca o rating provisório de quem jogou poucas partidas.
unrated-computers = Partidas com computadores são contadas à parte e não mudam o rating.
unrated-friendly = Partidas amistosas são contadas à parte e não mudam o rating.
unrated-restored = Esta partida foi restaurada de um backup, então não muda o rating.
unrated-too_short = Esta partida terminou antes de todo mundo ter sua vez, então não conta.
unrated-unplayed = Menos de duas pessoas fizeram alguma jogada por conta própria, então esta partida não muda o rating.
unrated-practice = Treinos não contam.
ending-rematch-button = Revanche
ending-review-button = Análise
ending-replay-button = Replay

## DMs

dm-heading = **{ $title }** em **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** em { $channel }
dm-back-button = Voltar para a mesa
dm-departure-left = Você saiu desta partida.
dm-departure-timed_out = Seu tempo acabou vezes demais, e você perdeu o lugar.
dm-departure-empty-bank = Seu banco de tempo acabou, e você perdeu o lugar.
dm-departure-removed = A moderação removeu você desta partida.
dm-departure-unknown = Você já não tinha lugar nesta partida.

## Refusals

refusal-no-table = Não há partida neste canal. Ache uma mesa com `/play`, abra uma com `/{ $game } start` ou veja as suas em `/games`.
refusal-other-game = Neste canal o jogo é { $title }, então os comandos começam com `/{ $game }`.
refusal-channel_busy = Este canal já tem uma partida de { $title }. Use `/{ $game } { $table }` para trazê-la aqui para baixo.
refusal-server_full = Este servidor atingiu o limite de mesas abertas ({ $limit }). Espere alguma terminar.
refusal-too_many_tables = Você atingiu o limite de mesas por pessoa aqui ({ $limit }). Antes, termine uma ou saia dela.
refusal-too_fast = Você atingiu o limite de mesas novas por minuto ({ $limit }). Tente de novo daqui a pouco.
refusal-too_many_seats = Não há lugares para tanta gente em { $title } (o máximo é { $limit }). Convide menos pessoas ou use menos computadores.
refusal-over = Essa partida já terminou. Abra outra com `/{ $game } start`.
refusal-gone = Esse botão é de uma mesa que não existe mais. Veja as suas em `/games`.
refusal-unreadable = Não consigo mais ler essa partida, então a deixei de lado. Você pode começar outra.
refusal-begun = Esta partida já começou, então não entra mais ninguém. Você pode assistir, ou achar outra mesa com `/play`.
refusal-not_begun = Esta partida ainda não começou. Toque em **Começar** quando não faltar ninguém.
refusal-not_over = Essa partida não terminou, então os segredos dela continuam guardados.
refusal-already_seated = Você já tem um lugar. Toque em **Começar** quando não faltar ninguém.
refusal-already_playing = Esta partida já começou, e você está jogando nela.
refusal-table_full = Todos os lugares estão ocupados ou reservados. Você pode assistir, ou achar outra mesa com `/play`.
refusal-no_room_for_computer = Sua mesa está cheia, então não há lugar para um computador. Toque em **Começar**.
refusal-seats_held = Todos os lugares estão ocupados ou reservados. Para caber um computador, remova alguém em **Opções**.
refusal-too_few = { $limit ->
    [1] { $title } precisa de pelo menos { $limit } jogador. Espere mais alguém, ou peça para quem comanda a sala tocar em **Adicionar computador**.
   *[other] { $title } precisa de pelo menos { $limit } jogadores. Espere mais alguém, ou peça para quem comanda a sala tocar em **Adicionar computador**.
}
refusal-too_few_for_host = { $limit ->
    [1] { $title } precisa de pelo menos { $limit } jogador. Espere mais alguém, ou toque em **Adicionar computador**.
   *[other] { $title } precisa de pelo menos { $limit } jogadores. Espere mais alguém, ou toque em **Adicionar computador**.
}
refusal-no_computer = Não há computador nesta mesa para remover.
refusal-join_first = Você não tem lugar aqui. Primeiro, toque em **Entrar**.
refusal-no_seat_to_leave = Você não está nesta mesa, então não tem de onde sair.
refusal-accept_first = Há um lugar reservado para você. Primeiro, toque em **Entrar** para ocupá-lo.
refusal-watching = Você não está jogando nesta partida. Pode assistir e entrar na próxima.
refusal-gave_up = Você não tem mais lugar nesta partida. Pode entrar na próxima.
refusal-can_return = Você pode voltar ao seu lugar, uma única vez: toque em **Retomar meu lugar** na mesa, ou digite `/{ $game } join` lá.
refusal-not_seated = Essa pessoa não tem lugar nesta mesa.
refusal-not_your_turn = Agora é a vez de { $name }.
refusal-covered = Seu tempo acabou, então um computador está jogando este turno. O próximo volta a ser seu.
refusal-stale = A mesa mudou desde que esse botão apareceu. Use o mais recente.
refusal-host_closes = Só { $name }, que comanda a sala, ou a moderação podem fechá-la. As outras pessoas podem **Sair**.
refusal-host_arranges = Só { $name }, que comanda a sala, pode adicionar computadores ou fazer mudanças.
refusal-barred = { $name } cumpre suspensão das partidas ranqueadas neste servidor, e só pode jogar partidas amistosas ou com computadores. O motivo está em `/referee log`.
refusal-clock_needed = Só uma partida amistosa pode ser sem relógio.
refusal-moderators-only = Só quem tem a permissão Gerenciar mensagens pode remover alguém da mesa.
refusal-players_cannot_remove = Se a partida começou com você na mesa, nela você é só participante, mesmo depois de deixar o lugar. Isso cabe a outra pessoa da moderação. Quem se ausenta perde o lugar depois de dois turnos.
refusal-cannot_void_own_game = Isso anularia uma partida em que você jogou, então cabe a outra pessoa da moderação.
refusal-already_voted = Você já votou para encerrar. É preciso o voto de todo mundo que está jogando.
refusal-no_hints = Só há dicas em partidas amistosas, ou quando não há outra pessoa na mesa. Experimente **Treinar** em `/help`.
refusal-not_in_that_game = Isso é para quem jogou essa partida. Abra outra com `/{ $game } start`.
refusal-too_busy_to_think = Estou com trabalho demais para pensar nisso agora. Tente de novo daqui a pouco.
refusal-no-bots = Bots não podem entrar na mesa. Para jogar com um computador, use a opção `computers`.
refusal-invite-in-dm = Ninguém mais pode ver esta DM. Para jogar com amigos, abra uma partida em um servidor.
refusal-managers-only = Só quem tem a permissão Gerenciar servidor pode mudar isso.
refusal-servers-only = Isso só funciona em um servidor, e não na minha DM.

## Where a table cannot open

place-missing-permissions = { $count ->
    [1] Preciso da permissão { $permissions } neste canal. Quem administra o servidor pode concedê-la.
   *[other] Preciso das permissões { $permissions } neste canal. Quem administra o servidor pode concedê-las.
}
permission-view_channel = Ver canal
permission-attach_files = Anexar arquivos
permission-send_messages = Enviar mensagens
permission-send_messages_in_threads = Enviar mensagens em tópicos
permission-create_public_threads = Criar tópicos públicos
permission-connect = Conectar
place-not-invited = Meus comandos estão aqui, mas eu não, então não conseguiria conduzir uma partida. Quem administra o servidor pode [me convidar](<{ $link }>).
place-locked-thread = Este tópico está trancado, então ninguém conseguiria jogar aqui. Destranque-o ou comece em outro lugar.
place-private-thread = Não faço parte deste tópico privado, então não conseguiria conduzir uma partida. Mencione { $bot } aqui para me adicionar e tente de novo.

## When something goes wrong

reply-hold-on = ⏳ Estou demorando um pouco mais que o normal. Só um instante…
reply-done = Aqui está.
error-restarting = Estou reiniciando, e nenhuma partida será perdida. Tente de novo daqui a pouco.
error-unknown-control = Esse botão não faz mais nada. Veja em `/help` o que você pode usar.
error-not-saved = Não consegui salvar, então nada mudou. Tente de novo daqui a pouco.
error-not-sent = O Discord não aceitou minha resposta. Se era uma jogada, confira a mesa antes de tentar de novo.
error-outdated-command = Esse comando mudou. Digite de novo, escolhendo na lista que o Discord mostra.
error-broken = Algo deu errado do meu lado. Sua partida está a salvo; tente de novo.

## /play

command-play = Ache uma mesa e gente para jogar
play-option-game = Qual jogo (o que tiver gente esperando, se você não escolher)
play-seated = Você tem lugar na mesa de **{ $title }** em { $channel }
play-rated = ranqueada
play-waiting = { $count ->
    [1] Falta { $count } jogador. Vou te mencionar quando der para começar.
   *[other] Faltam { $count } jogadores. Vou te mencionar quando der para começar.
}
play-waiting-pinged = { $count ->
    [1] Falta { $count } jogador.
   *[other] Faltam { $count } jogadores.
}
play-meanwhile = Jogue enquanto espera, sem perder o lugar:
play-can-begin = Já tem gente suficiente. Toque em **Começar** na mesa.
play-begun = A partida começou.
play-puzzle-button = Desafio
play-computer-button = Computador
play-leave-button = Sair
play-live-button = Prefiro ao vivo
play-also-waiting = { $name } já está esperando para jogar { $title } em { $channel } ({ $pace }).
play-switch-button = Mudar para lá
play-computer-in-dm = Não consigo abrir uma segunda mesa aqui. Para jogar com um computador enquanto espera, digite `/play` na minha DM. Você não perde o lugar.
play-in-dm = Na minha DM você joga contra computadores. Para achar gente, digite `/play` em um servidor.

## /help

help-play = **Primeira vez?** `/play` acha uma mesa.
help-play-button = Jogar
help-other-ways = **Treinar** tem computadores fáceis e dicas. `/{ $game } start` monta uma mesa do seu jeito.
help-start-in-dm = Toque em **Treinar** para jogar aqui contra computadores fáceis, com dicas, ou use `/{ $game } start` para subir o nível.
help-more = Veja também: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` e `/forget-me`
help-more-in-dm = Veja também: `/daily`, `/games`, `/settings` e `/forget-me`
help-screen-reader = Leitor de tela? Modo texto: `/settings`
help-commands-button = Comandos
help-practice-button = Treinar
help-rules-button = Regras completas
help-other-button = Como jogar { $title }
help-privacy-button = Privacidade e contato
help-policy-button = Política de privacidade
help-privacy-heading = Sua privacidade
help-privacy =
    Guardo seu ID do Discord, seu nome exibido, seu idioma e suas configurações, além das suas partidas, desafios e ratings. Não consigo ler suas mensagens e não envio nada para fora do Discord.
    Os dados de um servidor são apagados 30 dias depois que eu saio dele. `/forget-me` apaga os seus na hora, em todos os lugares.
help-contact = Para perguntar sobre seus dados ou relatar um problema, fale com quem hospeda este bot: { $contact }

## /settings

settings-dms-on = **Suas DMs estão ativadas.** Em cada partida, envio o que só você pode ver.
settings-dms-off = **Suas DMs estão desativadas.** Em vez delas, toque em { $buttons } na mesa.
settings-dms-turn-on = Ativar DMs
settings-dms-turn-off = Desativar DMs
settings-text-on = **O modo texto está ativado.** Sua vez e seus desafios vêm em palavras, em vez de imagens.
settings-text-off = **O modo texto está desativado.** Ele descreve sua vez e seus desafios em palavras, para um leitor de tela.
settings-text-turn-on = Ativar modo texto
settings-text-turn-off = Desativar modo texto
settings-own-language = Meu idioma: { $language }
settings-own-language-automatic = Meu idioma: o mesmo do Discord
settings-server = Este servidor está na **temporada { $season }**. O ritmo padrão é **{ $pace }**.
settings-pace = Ritmo padrão: { $pace }
settings-server-language = Idioma das mesas: { $language }
settings-server-language-automatic = Idioma das mesas: o de quem abrir
settings-for-managers = Quem tem a permissão Gerenciar servidor pode mudar essas opções.
settings-server-button = Config. do servidor
settings-season-button = Nova temporada
season-confirm = Começar a temporada { $season }? O rating e as estatísticas de todo mundo recomeçam, e eu anuncio isso neste canal. A classificação antiga continua em `/standings`.
season-start-button = Começar temporada { $season }
season-begun = 🏁 **Começou a temporada { $season }!** Ratings e estatísticas recomeçam. As temporadas anteriores continuam em `/standings` e `/profile`.
season-champions =
    { $count ->
        [1] 👑 { $names } conquistou o título de { $title } da temporada { $season }.
       *[other] 👑 { $names } conquistaram o título de { $title } da temporada { $season }.
    }
season-champions-many = 👑 { $count } participantes dividem o primeiro lugar de { $title } na temporada { $season }.
cancel-button = Cancelar
default-rules-button = Regras da casa
quartets-default-open_log-on = Em { $title }, o registro aberto fica **ativado** por padrão.
quartets-default-open_log-off = Em { $title }, o registro aberto fica **desativado** por padrão.
befour-default-tiebreak-on = Em { $title }, o desempate fica **ativado** por padrão.
befour-default-tiebreak-off = Em { $title }, o desempate fica **desativado** por padrão.
default-rules-about = Salas novas começam com estas regras, mas quem comanda a sala pode mudá-las. Os torneios também as usam, mas sempre têm desempate.
champion-role-button = Cargo de campeão
champion-role-menu = Escolha um cargo para quem vencer
champion-role-clear-button = Não dar cargo
champion-role-none = Não dou nenhum cargo a quem conquista o título.
champion-role = O cargo de quem conquistou o último título é { $role }.
champion-role-about = O cargo que você escolher vai para quem conquistar o título de cada jogo no fim de uma temporada, e para quem vencer no fim de um torneio. Eu o tiro de quem o recebeu de mim antes.
champion-role-unknown = Não consigo ver esse cargo. Talvez ele tenha sido excluído, ou eu não seja membro deste servidor.
champion-role-not-givable = É o Discord que decide quem tem { $role }, então não posso dar esse cargo. Escolha outro.
champion-role-has-permissions = Não vou dar { $role } enquanto esse cargo tiver permissões. Remova-as, ou escolha um cargo sem nenhuma.
champion-role-has-overwrites = Não vou dar { $role } enquanto algum canal tiver permissões definidas para esse cargo. Remova-as, ou escolha outro cargo.
champion-role-not-yours = Você não poderia dar { $role } por conta própria. Para isso, precisa da permissão Gerenciar cargos e de um cargo acima desse.
champion-role-needs-permission = Não posso dar nem tirar { $role } sem a permissão **Gerenciar cargos**. Ative-a para o meu cargo nas Configurações do servidor, em Cargos.
champion-role-above-bot = Só posso dar ou tirar { $role } quando o meu cargo estiver acima desse. Arraste o meu para cima nas Configurações do servidor, em Cargos.

## The server's time zone

zone-option = Para quem gerencia: o fuso horário do servidor. Digite uma cidade, um país ou um fuso
zone-button = Fuso horário
zone-is = Este servidor segue o horário de **{ $zone }**. Agora lá: **{ $time }**.
zone-none = Este servidor ainda não tem fuso horário.
zone-about = Uso o fuso para entender os horários que a organização digita, e para tudo que tem hora marcada. Torneios já anunciados mantêm o horário.
zone-how = Escolha uma cidade com o mesmo horário que o seu. Para qualquer outra, use `/settings` e digite-a na opção `timezone`.
zone-menu = Escolha uma cidade do seu fuso
zone-choice = { $zone } · { $time }
zone-which = Qual destes você quis dizer com **{ $typed }**? Nada mudou ainda.
zone-unknown = Não conheço nenhum fuso horário para **{ $typed }**. Tente seu país, ou a cidade grande mais próxima.
zone-back-button = Voltar

## Either game

computer-for = 🤖 Computador (por { $name })
departure-left = { $name } saiu da partida.
departure-timed_out = { $name } estourou o tempo e perdeu o lugar.
departure-removed = A moderação removeu { $name }.
departure-unknown = { $name } não terminou a partida.
given-up-cannot-win = Quem deixa ou perde o lugar não pode vencer.
move-after-the-end = Esta partida já terminou.

## Color Quartets: the cards

quartets-color-red = vermelho
quartets-color-orange = laranja
quartets-color-yellow = amarelo
quartets-color-green = verde
quartets-color-blue = azul
quartets-color-purple = roxo
quartets-color-pink = rosa
quartets-color-brown = marrom
quartets-drawing-red = maçã
quartets-drawing-orange = cenoura
quartets-drawing-yellow = estrela
quartets-drawing-green = sapo
quartets-drawing-blue = baleia
quartets-drawing-purple = uvas
quartets-drawing-pink = porco
quartets-drawing-brown = urso
quartets-spellings-red = vermelha, vermelhos, vermelhas, encarnado, maçãs, maçãzinha
quartets-spellings-orange = laranjas, alaranjado, alaranjada, alaranjados, alaranjadas, cenouras, cenourinha
quartets-spellings-yellow = amarela, amarelos, amarelas, estrelas, estrelinha
quartets-spellings-green = verdes, sapos, sapinho, rã, rãs
quartets-spellings-blue = azuis, baleias, baleinha
quartets-spellings-purple = roxa, roxos, roxas, violeta, violetas, lilás, púrpura, uva
quartets-spellings-pink = rosas, cor-de-rosa, rosado, rosada, porcos, porca, porquinho, porquinhos, porquinha
quartets-spellings-brown = marrons, marron, castanho, castanha, castanhos, castanhas, ursos, ursa, ursinho, ursinhos
quartets-cards = { $card } ×{ $count }
quartets-no-cards = nenhuma carta

## Color Quartets: how to play

quartets-pitch = Peça cores, lembre quem tem o quê e junte quartetos.
quartets-rules =
    Junte as quatro cartas de uma cor. Vence quem tiver mais quartetos!
    1. Na sua vez, escolha alguém e peça uma cor que você tem.
    2. Se a pessoa tiver cartas dessa cor, você recebe todas e pede de novo.
    3. Se não, compre uma carta. Se for da cor que você pediu, peça de novo. Se for de outra, sua vez acaba.
    4. Quatro cartas de uma cor são baixadas na mesa. A partida termina quando os oito quartetos forem baixados.
    -# Preste atenção no que os outros pedem: isso mostra o que eles têm. De 3 a 6 jogadores.
quartets-coaching = Junte as quatro cartas de uma cor. Escolha alguém e depois uma cor que você tem. Se a pessoa tiver, você recebe e pede de novo. **Dica** sugere uma jogada.
quartets-rule-open_log = Regra da casa: registro aberto. **Registro** mostra todos os pedidos até agora.

## Color Quartets: the moves

quartets-asked-got = { $name } pediu { $card } para { $asked } e recebeu { $count }.
quartets-asked-drew = { $name } pediu { $card } para { $asked }, não conseguiu e comprou uma carta.
quartets-asked-lucky = { $name } pediu { $card } para { $asked } e não conseguiu, mas comprou essa cor. Que sorte!
quartets-asked-no = { $name } pediu { $card } para { $asked } e não conseguiu.
quartets-laid = { $name } baixou o quarteto { $card }!
quartets-refilled = { $name } estava sem cartas e comprou uma.
quartets-passed = { $name } não tinha para quem pedir.
quartets-you-asked-got = { $count ->
    [1] { $asked } te passou { $count } carta de { $card }.
   *[other] { $asked } te passou { $count } cartas de { $card }.
}
quartets-you-asked-drew = { $asked } não tinha { $card }. Você comprou { $drawn }.
quartets-you-asked-lucky = { $asked } não tinha { $card }, mas você comprou essa cor. Que sorte!
quartets-you-asked-no = { $asked } não tinha { $card }, e o monte acabou.
quartets-you-laid = Você baixou o quarteto { $card }!
quartets-you-refilled = Sua mão estava vazia, então você comprou { $drawn }.
quartets-you-passed = Você não tinha para quem pedir.
quartets-your-hand = Sua mão: { $cards }.
quartets-no-more-turns = Sua mão e o monte estão vazios, então você não joga mais. Seus quartetos continuam valendo.
quartets-all-laid = Os oito quartetos estão na mesa.
quartets-out-of-asks = Uma partida termina após { $limit } pedidos, então os quartetos na mesa decidem o resultado.
quartets-showdown = { $count ->
    [0] { $name } não baixou nenhum quarteto.
    [1] { $name } baixou { $count } quarteto: { $emoji }
   *[other] { $name } baixou { $count } quartetos: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } não baixou nenhum quarteto. Na mão: { $cards }.
    [1] { $name } baixou { $count } quarteto { $emoji }. Na mão: { $cards }.
   *[other] { $name } baixou { $count } quartetos { $emoji }. Na mão: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Não entendi quem é. Você pode pedir para { $players }.
quartets-several-players = Esse nome serve para mais de uma pessoa. Use o número do assento: { $players }.
quartets-asked-self = Não dá para pedir suas próprias cartas. Você pode pedir para { $players }.
quartets-empty-handed = Essa pessoa está sem cartas. Você pode pedir para { $players }.
quartets-no-such-color = Não conheço essa cor. Você pode pedir { $cards }.
quartets-several-colors = Peça uma cor de cada vez: { $cards }.
quartets-color-not-held = Você só pode pedir uma cor que tem na mão: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Os pedidos até agora mostram que { $name } tem o resto do seu quarteto { $card }.
quartets-hint-sure = Os pedidos até agora mostram que { $name } tem { $card }, então você vai receber e pedir de novo.
quartets-hint-only-ask = Você só tem { $card }, e só pode pedir para { $name }.
quartets-hint-probable = Pelos pedidos até agora, { $name } provavelmente tem { $card }.
quartets-hint-draws = { $name } não tem { $card }, então esse pedido rende uma carta do monte.
quartets-hint-already-known = Todo mundo já sabe que você tem { $card }, então pedir essa cor para { $name } não revela nenhuma outra.
quartets-hint-likeliest = Do resto da mesa, { $name } é quem tem mais chance de ter { $card }.
quartets-hint-small-risk = Pedir { $card } para { $name } arrisca só uma carta e não entrega seu grupo maior.
quartets-hint-best-tried = Não dá para ter certeza, mas pedir { $card } para { $name } parece sua melhor jogada.

## Color Quartets: the review

quartets-review-heading = Sua análise
quartets-review-moment = **Jogada { $number }:** você pediu { $askedCard } para { $asked }. Era melhor pedir { $card } para { $name }.
quartets-lesson-completes = Pelos pedidos anteriores, dava para saber que { $name } tinha o resto do seu quarteto { $card }.
quartets-lesson-sure = Pelos pedidos anteriores, dava para saber que { $name } tinha { $card }.
quartets-lesson-had-none = Pelos pedidos anteriores, dava para saber que { $asked } não tinha { $askedCard }.
quartets-lesson-likelier = Pelos pedidos anteriores, dava para saber que a chance de conseguir uma carta era bem maior.
quartets-lesson-gave-away = Todo mundo já sabia que você tinha { $card }. Ao pedir { $askedCard }, você revelou que tinha essa cor também.
quartets-review-none-missed = Mandou bem! Não achei nenhum erro claro.
quartets-review-no-asks = Você não pediu nenhuma carta nesta partida, então não há o que analisar.
quartets-review-note = Com base só no que você podia saber.

## BeFOUR You Know: the tokens

befour-token-red = vermelho
befour-token-yellow = amarelo
befour-token-green = verde
befour-token-blue = azul
befour-token-wild = curinga

## BeFOUR You Know: how to play

befour-pitch = Quatro em linha, mas ninguém sabe qual é a sua cor.
befour-rules =
    Você tem uma cor secreta. Faça quatro em linha com ela, sem deixar ninguém adivinhar qual é!
    1. Na sua vez, uma ficha é sorteada da sacola. Pode ser de qualquer cor.
    2. Coloque-a em qualquer casa livre: para montar sua linha, estragar outra ou blefar.
    3. Um 🌈 curinga vale por todas as cores.
    4. Quatro em linha (na horizontal, vertical ou diagonal) dão a vitória a quem tem essa cor, não importa quem completou.
    -# Se não der mais para formar nenhuma linha, é empate. De 2 a 4 jogadores.
befour-coaching = Você vence com quatro em linha da sua cor secreta, então junte suas fichas e separe as outras. Toque em uma coluna e depois em uma casa. **Dica** sugere uma jogada.
befour-rule-tiebreak = Regra da casa: desempate. Em vez de empate, vence quem tiver mais linhas de três.

## BeFOUR You Know: the moves

befour-placed = { $name } colocou { $token } em { $square }.
befour-you-placed = Você colocou { $token } em { $square }.
befour-row = Deu { $color }: { $count } em linha, de { $start } até { $end }!
befour-row-of = Deu { $color }, a cor de { $name }: { $count } em linha, de { $start } até { $end }!
befour-row-nobodys = Deu { $color }: { $count } em linha, de { $start } até { $end }. Mas essa cor não é de ninguém.
befour-your-color = Sua cor secreta é { $color }.
befour-no-row-left = Não dá mais para formar nenhuma linha de quatro.
befour-own-row-first = Quando um curinga completa as linhas de várias pessoas, tem prioridade a de quem o colocou.
befour-threes-decide = O desempate decide: vence quem tiver mais linhas de três.
befour-showdown = { $name } jogou com { $color }.
befour-showdown-threes = { $count ->
    [0] { $name } jogou com { $color } e ficou sem linhas de três.
    [1] { $name } jogou com { $color } e ficou com { $count } linha de três.
   *[other] { $name } jogou com { $color } e ficou com { $count } linhas de três.
}

## BeFOUR You Know: refusals

befour-no-such-square = Uma casa é uma coluna (a–h) e uma linha (1–8), como `{ $square }`.
befour-square-taken = Essa casa está ocupada. Escolha uma livre, como `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = Em { $square }, esta ficha faz quatro em linha da sua cor, e você vence.
befour-hint-only-square = A única casa livre é { $square }.
befour-hint-makes-three = Em { $square }, esta ficha te dá uma linha de três, que conta no desempate.
befour-hint-builds = Com esta ficha em { $square }, sua linha fica com { $count } de 4.
befour-hint-blocks = Em { $square }, esta ficha bloqueia uma linha de { $color } que já tem { $count } de 4, e essa cor pode ser de outra pessoa.
befour-hint-blocks-rival = Em { $square }, esta ficha bloqueia uma linha de { $color } que já tem { $count } de 4, e essa cor provavelmente é de { $name }.
befour-hint-bluffs = A cor desta ficha provavelmente não é de ninguém, então montar uma linha de { $color } em { $square } pode levar alguém a bloqueá-la à toa.
befour-hint-harmless = Em { $square }, esta ficha não atrapalha nenhuma linha que você começou.
befour-hint-best-tried = Comparei todas as casas livres, e { $square } foi a melhor para a sua cor.

## BeFOUR You Know: the review

befour-review-heading = Foi fácil adivinhar cada cor?
befour-review-seat = { $name } jogou com { $color }. Quem assistia tinha, em média, { $percent }% de chance de adivinhar.
befour-review-button = Blefes
befour-review-bluffer = 🎭 **{ $name }** foi quem blefou melhor.
befour-review-note = Com base só no que todo mundo podia ver. Um chute acerta 1 vez em cada 4.
befour-review-covered = As jogadas que um computador fez por alguém ficam de fora.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Jogada { $number }:** você colocou { $token } em { $made }, mas { $better } era melhor.
befour-lesson-wins = Em { $better }, você teria feito quatro em linha e vencido a partida.
befour-lesson-finished-row = Você completou quatro em linha de { $color }, que não era a sua cor.
befour-lesson-spoiled-three = Faltava uma ficha para fazer quatro em linha, e você bloqueou sua própria linha.
befour-lesson-left-three = Faltava só uma ficha para fechar uma linha de { $color }, e dava para bloquear em { $better }.
befour-lesson-two-ways = Em { $better }, você ficaria a uma ficha de fazer quatro em linha, com mais de uma casa para vencer.
befour-lesson-gave-three = Depois da sua jogada, faltava só uma ficha para fechar uma linha de { $color }.
befour-lesson-makes-three = Em { $better }, você ficaria a uma ficha de fazer quatro em linha.
befour-lesson-scores = Em { $better }, você teria feito uma linha de três, que conta no desempate.
befour-lesson-gave-score = Você fez para o { $color } uma linha de três, que conta no desempate.
befour-lesson-spoiled-two = Você já tinha duas das quatro fichas, e bloqueou sua própria linha.
befour-lesson-left-two = Uma linha de { $color } tinha duas das quatro fichas, e dava para bloquear em { $better }.
befour-lesson-makes-two = Em { $better }, você teria juntado duas fichas para uma linha.
befour-lesson-gave-two = Você deu a uma linha de { $color } a segunda das quatro fichas.
befour-lesson-none = Não há um motivo simples, mas { $better } te dava mais chances.
befour-lesson-maybe-rival = Essa cor podia ser de outra pessoa.
befour-moment-board = Sua cor era { $color }. O tabuleiro estava assim antes da sua jogada:
befour-moment-note = Com base só no que você podia saber.
befour-moment-none = Mandou bem! Não achei nenhum erro claro nas suas jogadas.
befour-moment-button = Jogada { $number }

## BeFOUR You Know in words

befour-words-row = Linha { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [1] A linha { $rows } está vazia.
   *[other] As linhas { $rows } estão vazias.
}
befour-words-empty = O tabuleiro está vazio. As colunas vão de a até h, e as linhas, de 1 até 8.
befour-words-yours = { $color } (sua cor)
befour-words-nobodys = { $color } (de ninguém)
befour-words-any = qualquer cor
befour-words-threat = Falta uma ficha para quatro em linha: { $color }, em { $squares }.
befour-words-across = Horizontal, de { $start } até { $end }: { $color } tem { $count } de 4 e precisa de { $free }.
befour-words-down = Vertical, de { $start } até { $end }: { $color } tem { $count } de 4 e precisa de { $free }.
befour-words-diagonal = Diagonal, de { $start } até { $end }: { $color } tem { $count } de 4 e precisa de { $free }.
befour-words-through = **Linhas abertas que passam por { $square }**, que está livre:
befour-words-through-token = **Linhas abertas que passam por { $square }**, que tem { $token }:
befour-words-untouched = { $count ->
    [1] { $count } linha ainda não tem fichas.
   *[other] { $count } linhas ainda não têm fichas.
}
befour-words-dead = Nenhuma. Não dá mais para formar uma linha de quatro passando por ela.
befour-words-best = **Linhas abertas com duas fichas ou mais**, começando pelas mais cheias:
befour-words-no-best = Nenhuma linha aberta tem duas fichas ainda.
befour-words-more = { $count ->
    [1] Há mais { $count }. Informe uma casa em `/befour lines` para ouvir todas as linhas dela.
   *[other] Há mais { $count }. Informe uma casa em `/befour lines` para ouvir todas as linhas dela.
}
befour-lines-button = Linhas abertas
befour-lines-menu = Linhas abertas de uma casa

## Words in pictures

picture-alphabet = abcdefghijklmnopqrstuvwxyzáàâãçéêíóôõú
picture-color-count = { $color } ×{ $count }
picture-winner = Vitória!
picture-shared-win = Vitória dividida!
picture-game-over = Fim de jogo

## Color Quartets: the table and the hand

picture-bank = Monte: { $count }
picture-ask = Tem { $color }?
picture-lucky = Que sorte!
picture-no-cards = Sem cartas
picture-quartets =
    { $count ->
        [1] { $count } quarteto
       *[other] { $count } quartetos
    }
picture-goal = Junte quatro de uma cor!
picture-nobody-wins = Desta vez ninguém vence
picture-hand =
    { $count ->
        [1] Você tem { $count } carta
       *[other] Você tem { $count } cartas
    }
picture-empty-hand = Nenhuma carta na sua mão
picture-still-in = Você ainda está no jogo!

## The rules posters

picture-ask-heading = Peça
picture-ask-step = Peça a alguém uma cor que você tem.
picture-yes-heading = Tem?
picture-yes-step = Você recebe todas e pede de novo.
picture-no-heading = Não tem?
picture-no-step = Compre uma carta. Veio essa cor? Peça de novo!
picture-collect-heading = Junte quatro
picture-collect-step = Quatro fazem um quarteto. Vence quem tiver mais!
picture-quartets-tip = Preste atenção: todo pedido é uma pista!
picture-secret-heading = Guarde segredo
picture-secret-step = Uma cor é sua. Não conte para ninguém!
picture-place-heading = Tire e coloque
picture-place-step = Seja qual for a ficha, ponha em uma casa livre.
picture-wild-heading = Curingas
picture-wild-step = O arco-íris vale por todas as cores.
picture-row-heading = Quatro em linha
picture-row-step = Deu sua cor? Você vence, não importa quem jogou!
picture-befour-tip = Na horizontal, vertical ou diagonal. Blefe!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Coloque
picture-bag = Sacola
picture-own-color = Sua cor
picture-nobodys = de ninguém
picture-draw = Empate
picture-tiebreak = Desempate: vence quem tiver mais linhas de três
picture-your-color = Shh! Sua cor secreta:
picture-four-wins = Quatro em linha e você vence!
picture-moment-token = Você tirou
picture-moment-made = Você jogou
picture-moment-better = Melhor
picture-chart-title = Quem se entregou?
picture-chart-subtitle = Dava para a plateia adivinhar cada cor?
picture-blind-guess = no chute
picture-chart-start = início
picture-chart-end = jogada { $number }
picture-percent = { $percent }%
picture-average = em média
picture-best-bluffer = Melhor blefe!

## Alt text

alt-seat = Assento { $seat } { $name }.
alt-turn = Vez: assento { $seat }.
alt-computers =
    { $count ->
        [1] Computador no assento { $seats }.
       *[other] Computadores nos assentos { $seats }.
    }
alt-winners =
    { $count ->
        [1] Fim de jogo. Vitória do assento { $seats }.
       *[other] Fim de jogo. Vitória dos assentos { $seats }.
    }
alt-no-winner = Fim de jogo. Ninguém venceu.
alt-table = Mesa de Color Quartets.
alt-lit-seat = Escolhido: assento { $seat }.
alt-bank =
    { $count ->
        [1] Monte: { $count } carta.
       *[other] Monte: { $count } cartas.
    }
alt-ask-got = Último pedido: o assento { $seat } pediu { $color } ao { $target } e recebeu { $count }.
alt-ask-drew = Último pedido: o assento { $seat } pediu { $color } ao { $target }, não recebeu nada e comprou uma carta.
alt-ask-lucky = Último pedido: o assento { $seat } pediu { $color } ao { $target }, não recebeu nada e comprou justo essa cor.
alt-ask-no-bank = Último pedido: o assento { $seat } pediu { $color } ao { $target } e não recebeu nada; o monte estava vazio.
alt-seat-cards =
    { $count ->
        [1] Assento { $seat } { $name }: { $count } carta; sem quartetos.
       *[other] Assento { $seat } { $name }: { $count } cartas; sem quartetos.
    }
alt-seat-quartets =
    { $count ->
        [1] Assento { $seat } { $name }: { $count } carta; quartetos: { $quartets }.
       *[other] Assento { $seat } { $name }: { $count } cartas; quartetos: { $quartets }.
    }
alt-open-hand = Mão do assento { $seat }: { $cards }.
alt-hand = Sua mão: { $cards }.
alt-cards = { $count } de { $color } ({ $drawing })
alt-empty-hand = Sua mão: sem cartas.
alt-quartets-replay =
    { $count ->
        [1] Replay de uma partida de Color Quartets em { $count } pedido, com todas as mãos à mostra.
       *[other] Replay de uma partida de Color Quartets em { $count } pedidos, com todas as mãos à mostra.
    }
alt-quartets-rules = Como jogar Color Quartets. 1: Peça a alguém uma cor que você tem. 2: Se a pessoa tiver cartas dessa cor, você recebe todas e pede de novo. 3: Se não, compre uma carta. Se for da cor que você pediu, peça de novo. 4: Quatro de uma cor fazem um quarteto. Vence quem tiver mais quartetos.
alt-quartets-banner = Color Quartets: cartas com maçã, cenoura, estrela, sapo, baleia, uvas, porco e urso.
alt-board = Tabuleiro de BeFOUR You Know, de a1 (no alto, à esquerda) a h8.
alt-drawn = Ficha sorteada: { $token }.
alt-last-move = Última jogada: o assento { $seat } colocou { $token } em { $square }.
alt-squares = Casas com { $token }: { $squares }.
alt-bag = Sacola: { $tokens }.
alt-nobodys = De ninguém: { $colors }.
alt-lit-column = Escolhida: coluna { $column }.
alt-tiebreak = Desempate: mais linhas de três.
alt-rows =
    { $count ->
        [1] Linha vencedora de { $color }: { $lines }.
       *[other] Linhas vencedoras de { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [1] O desempate ficou com { $color }, com esta linha de três: { $lines }.
       *[other] O desempate ficou com { $color }, com estas linhas de três: { $lines }.
    }
alt-seat-color = Assento { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [1] Assento { $seat } { $name }: { $color }, { $count } linha de três.
       *[other] Assento { $seat } { $name }: { $color }, { $count } linhas de três.
    }
alt-secret-red = Sua cor secreta: vermelho (coração).
alt-secret-yellow = Sua cor secreta: amarelo (estrela).
alt-secret-green = Sua cor secreta: verde (trevo).
alt-secret-blue = Sua cor secreta: azul (diamante).
alt-befour-replay =
    { $count ->
        [1] Replay de uma partida de BeFOUR You Know em { $count } jogada, com todas as cores à mostra.
       *[other] Replay de uma partida de BeFOUR You Know em { $count } jogadas, com todas as cores à mostra.
    }
alt-befour-rules = Como jogar BeFOUR You Know. 1: Você tem uma cor secreta. 2: Tire uma ficha e coloque-a em qualquer casa livre, seja qual for a cor. 3: O curinga arco-íris vale por todas as cores. 4: Você vence com quatro fichas da sua cor em linha, na horizontal, vertical ou diagonal, não importa quem as colocou.
alt-befour-banner = BeFOUR You Know: um coração vermelho, uma estrela amarela, um curinga arco-íris, um trevo verde e um diamante azul.
alt-moment = Antes da jogada { $number }. Sua cor: { $color }. Você colocou { $token } em { $made }, marcada com um xis. Melhor: { $better }, marcada com um sinal de certo.
alt-chart = Gráfico da chance de a plateia adivinhar cada cor, jogada a jogada.
alt-chart-seat = Assento { $seat } { $name }: { $color }, de { $first }% a { $last }%, { $mean }% em média.
alt-best-bluffer = Melhor blefe: assento { $seat }.

## Tables in threads

threads-line-opening = { $name } está abrindo uma mesa de **{ $title }** em um tópico…
threads-line-lobby = { $name } abriu uma mesa de **{ $title }**. Entre em { $channel }
threads-line-rematch = { $name } quer uma revanche de **{ $title }** em { $channel }
threads-line-practice = { $name } está treinando **{ $title }** em { $channel }
threads-line-playing = { $names } estão jogando **{ $title }** em { $channel }
threads-line-closed = A sala de **{ $title }** em { $channel } fechou sem partida.
threads-game-in = **{ $title }** em { $channel }
threads-your-table = Sua mesa está em { $channel }
threads-go-button = Ir para a mesa
threads-ping-role = { $name } procura gente para jogar { $title } em { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [1] Para abrir partidas em tópicos, preciso da permissão { $permissions } neste canal. Quem administra o servidor pode concedê-la.
   *[other] Para abrir partidas em tópicos, preciso das permissões { $permissions } neste canal. Quem administra o servidor pode concedê-las.
}
threads-none-here = Não consigo criar um tópico a partir daqui. Abra sua partida em um canal de texto.
threads-none-in-dm = Termine ou encerre essa partida antes de abrir outra.
threads-capped = Este servidor já tem todos os tópicos ativos que o Discord permite. Feche um, ou abra sua partida em outro canal.
threads-failed = O Discord não me deixou criar um tópico. Tente de novo, ou abra sua partida em outro canal.

## /settings

threads-settings-button = Tópicos e menções
threads-when-busy = A partida abre em um tópico **quando o canal está ocupado**.
threads-always = **Toda partida** abre em um tópico.
threads-when-busy-button = Tópico só se ocupado
threads-always-button = Sempre em um tópico
threads-role-none = Salas novas não mencionam **nenhum cargo**.
threads-role = Salas novas mencionam { $role }, no máximo uma vez a cada dez minutos. Torneios agendados também o mencionam.
threads-role-unmentionable = Ainda não posso mencionar esse cargo. Ative **Permitir que qualquer um @mencione este cargo** nas configurações dele.
threads-role-everyone = Nunca menciono o servidor inteiro. Escolha um cargo para quem quer saber das partidas.
threads-role-menu = Cargo que as salas novas mencionam
threads-role-clear-button = Não mencionar cargo
threads-back-button = Voltar

## /games

command-games = Onde é sua vez, suas mesas, lugares livres e partidas para assistir
games-turn-heading = Sua vez
games-invited-heading = Convites
games-own-heading = Suas mesas
games-entered-heading = Seus torneios
games-sign-ups-heading = Torneios abertos
games-check-in = **Falta o seu check-in.** Faça no cartão do torneio, ou você fica sem lugar.
games-watch-heading = Partidas para assistir
games-open-heading = Lugares livres
games-free-seats = { $count ->
    [1] { $count } lugar livre
   *[other] { $count } lugares livres
}
games-more-button = Mais
games-none = Você não tem mesa aqui, e não há lugar livre. Abra uma com `/play`.
games-none-in-dm = Você não tem mesa em lugar nenhum. Abra uma com `/play`.

## Tournaments

command-tournament = Rodadas de partidas para até 200 pessoas, com placar
command-tournament-create = Para a organização: abra um torneio neste canal
command-tournament-join = Entre no torneio deste canal, a partir da próxima rodada
command-tournament-leave = Fique de fora das próximas rodadas do torneio
command-tournament-begin-round = Para a organização: comece agora a primeira rodada, ou a próxima
command-tournament-scores = Sua mesa, seus pontos e os de todo mundo
command-tournament-cancel = Para a organização: cancele o torneio deste canal
command-tournament-finish = Para a organização: encerre o torneio agora, com o placar atual
command-tournament-remove = Para a organização: remova alguém do torneio de vez
tournament-option-reason = O motivo, para todo mundo ler
tournament-option-game = Qual será o jogo
tournament-option-rounds = Quantas partidas cada pessoa joga

tournament-join-button = Entrar
tournament-leave-button = Sair
tournament-begin-button = Começar
tournament-scores-button = Placar
tournament-file-button = Baixar o placar
tournament-file = Aqui está o placar do torneio { $number }, em uma planilha.
tournament-table-button = Minha mesa
tournament-go-button = Ir para minha mesa
tournament-cancel-button = Cancelar
tournament-cancel-confirm-button = Cancelar o torneio
tournament-keep-button = Manter
tournament-finish-confirm-button = Encerrar o torneio
tournament-keep_out-confirm-button = Remover de vez
tournament-stop-confirm-button = Encerrar partida
tournament-remove-confirm-button = Tirar o lugar
tournament-refrain-button = Não mudar nada

tournament-name = Torneio { $number }
tournament-name-and-round = Torneio { $number }, rodada { $round } de { $rounds }
tournament-thread = Mesa { $table } · Rodada { $round } · Torneio { $number }
tournament-format = { $count ->
    [1] { $count } rodada ({ $pace }).
   *[other] { $count } rodadas ({ $pace }).
}
tournament-starts-at = Início: { $time } ({ $wait }).
tournament-starts-by-hand = Inicia quando alguém da organização tocar em Começar.
tournament-players = **Participantes: { $count } de { $limit }**
tournament-scoring = Cada partida vale até 1 ponto, proporcional ao número de pessoas que você superar na sua mesa.
tournament-ties = O desempate é por “rivais”: o desempenho das pessoas que você enfrentou.
tournament-join-brings = Se você entrar, a cada rodada eu te menciono no tópico da sua mesa e posso te mandar uma DM.
tournament-tables-left = { $count ->
    [1] Falta { $count } mesa para terminar.
   *[other] Faltam { $count } mesas para terminar.
}
tournament-round-ends = Esta rodada vai no máximo até { $time } ({ $wait }).
tournament-banks = Cada pessoa também tem um banco de tempo para todos os seus turnos de uma partida. Quem gastar tudo perde o lugar.
tournament-line = #{ $rank } { $name }: { $points } (rivais: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rivais: { $rivals }), ainda jogando.
tournament-picture-points = Pontos
tournament-picture-rivals = Rivais
tournament-picture-no-scores = Os pontos aparecem ao fim de cada partida.
tournament-picture-more = { $count ->
    [1] e mais { $count } participante
   *[other] e mais { $count } participantes
}
tournament-call = Esta é a mesa de vocês na rodada { $round } de { $rounds }.
tournament-table-playing = { $table } Em jogo: { $players }
tournament-table-over = { $table } Terminou: { $players }

tournament-own = **Seus pontos: { $points }. Posição { $rank } de { $count }.**
tournament-own-table = Sua mesa: { $table }
tournament-own-opening = Sua mesa já vai abrir. Vou te mencionar lá.
tournament-own-kept-out = Você está fora deste torneio de vez.
tournament-name-kept-out = { $name } (fora)
tournament-scores-as-they-stood = Ninguém venceu. O placar ficou assim.
tournament-own-done = Você não tem mais partidas para jogar.
tournament-own-out = Você fica de fora da próxima rodada, a não ser que entre de novo.
tournament-created = O torneio está aberto. Toque em **{ $button }** no cartão dele se também quiser jogar.

tournament-joined = Você entrou no torneio. Vou te mencionar na sua mesa quando a próxima rodada começar.
tournament-left = Você está fora das próximas rodadas.
tournament-left-mid-game = Você está fora das próximas rodadas. Sua partida atual ainda conta, então, por favor, jogue até o fim.
tournament-begun = Estou montando as mesas da primeira rodada.
tournament-cancel-confirm = Cancelar este torneio? As partidas em andamento serão encerradas, e ninguém leva o título.
tournament-finish-confirm = Encerrar este torneio agora? Não haverá mais rodadas, e vale o placar atual.
tournament-finish-winners = A vitória ficaria com: { $names }.
tournament-finish-stops = { $count ->
    [1] { $count } partida em andamento será encerrada e não dará pontos.
   *[other] { $count } partidas em andamento serão encerradas e não darão pontos.
}
tournament-keep_out-confirm = Remover { $name } deste torneio de vez? Essa pessoa perde qualquer partida que esteja jogando, e não pode entrar de novo nem vencer.
tournament-stop-confirm = Encerrar esta partida? Ela não vai mudar o rating. Cada participante recebe meio ponto, ou 0 se deixou o lugar ou se teve a vez e nunca jogou.
tournament-remove-confirm = Tirar o lugar de { $name }? Essa pessoa fica com 0 nesta partida, e pode entrar de novo em qualquer rodada seguinte. `/tournament remove` deixa alguém de fora de vez.
tournament-ruler-stays-out = Depois de tomar esta decisão, você não poderá entrar neste torneio nem vencê-lo.
tournament-ruled = Sua decisão foi tomada, e todo mundo pode lê-la.
tournament-question-expired = Esta pergunta expirou. Se ainda precisar, use o comando de novo.
tournament-kept = Nada mudou.

tournament-won = **{ $name } venceu o torneio { $number }!**
tournament-won-shared = **{ $names } dividiram a vitória no torneio { $number }!**
tournament-won-by-many = { $count ->
   *[other] **{ $count } participantes dividiram a vitória no torneio { $number }!**
}
tournament-profile-wins = Torneios vencidos: { $count }.
tournament-finished-too_few = Terminou mais cedo porque não sobraram participantes suficientes.
tournament-finished-no_games = Terminou mais cedo porque nenhuma mesa de uma rodada pôde ser aberta.
tournament-finished-organizer = A organização o encerrou mais cedo.
tournament-walkovers = Quem ficou ganhou um ponto por rodada não jogada.
tournament-called_off-no_points = Ninguém venceu o torneio, pois ninguém que podia vencê-lo pontuou.
tournament-called_off-organizer = A organização encerrou o torneio mais cedo, e não resta nenhum resultado que possa decidi-lo.
tournament-called_off-cancelled = O torneio foi cancelado.
tournament-called_off-too_few = O torneio foi cancelado por falta de participantes.
tournament-called_off-never_begun = O torneio foi cancelado porque ninguém o iniciou em uma semana.
tournament-called_off-no_games = O torneio foi cancelado porque nenhuma partida dele chegou ao fim.
tournament-called_off-no_channel = O torneio foi cancelado porque o canal dele foi excluído.
tournament-game-counts = Estas posições valem para o torneio: { $channel }
tournament-game-void = Se o torneio continuar, quem manteve o lugar recebe meio ponto, a não ser que tenha optado por não jogar: { $channel }
tournament-game-too-short = Esta partida terminou antes de todo mundo ter sua vez, então não muda o rating.

tournament-trouble = Algumas mesas ainda não podem ser abertas.
tournament-trouble-rationed = O Discord está me fazendo esperar alguns minutos para criar mais tópicos.
tournament-trouble-threads = Este servidor tem tópicos ativos demais. Fechar alguns ajudaria.
tournament-trouble-other = O Discord recusou um tópico, ou uma mensagem nele.

tournament-organizers-only = Isso é para a organização: quem tem a permissão **Gerenciar eventos** ou **Gerenciar servidor**.
tournament-needs-text-channel = Um torneio abre um tópico para cada mesa, então crie-o em um canal de texto comum.
tournament-refusal-none_here = Não há torneio neste canal. A organização pode abrir um com `/tournament create`.
tournament-refusal-channel_busy = Este canal já tem um torneio. Espere terminar, cancele-o ou use outro canal.
tournament-refusal-over = Este torneio já terminou.
tournament-refusal-begun = Este torneio já começou.
tournament-refusal-barred = Você cumpre suspensão dos torneios neste servidor. O motivo está em `/referee log`.
tournament-refusal-full = Este torneio está lotado. O limite é de { $limit } participantes.
tournament-refusal-last_round = A última rodada já começou, então não dá mais para entrar.
tournament-refusal-already_in = Você já está neste torneio.
tournament-refusal-kept_out = A organização removeu você deste torneio, então você não pode entrar.
tournament-refusal-already_kept_out = Essa pessoa já está fora deste torneio de vez.
tournament-refusal-has_ruled = Você tomou uma decisão de arbitragem neste torneio, então não pode jogar nele.
tournament-refusal-has_place = Você tem vaga neste torneio, então não pode arbitrar nele. Peça a outra pessoa da organização, ou deixe sua vaga com `/tournament leave`.
tournament-refusal-own_game = Uma partida em que você jogou continua em andamento, então você ainda não pode arbitrar neste torneio.
tournament-refusal-no_scores = Se terminasse agora, ninguém venceria. Espere alguma partida terminar, ou use `/tournament cancel`.
tournament-refusal-not_in = Você não está jogando neste torneio.
tournament-refusal-too_few = Este torneio precisa de pelo menos { $limit } participantes para começar.
tournament-refusal-start_past = O início deve ser daqui a pelo menos um minuto, para dar tempo de o pessoal entrar.
tournament-refusal-start_too_far = O início pode ser daqui a no máximo { $limit } dias.

## The break between a tournament's rounds

command-tournament-break = Para a organização: aumente este intervalo, ou o próximo
tournament-option-minutes = Minutos até a próxima rodada, a partir de agora ou do fim desta
break-button = Intervalo de { $count } min
break-end-button = Começar já
next-round-after-games = A rodada { $round } começa quando todas as mesas terminarem.
next-round-after-break = { $count ->
    [1] A rodada { $round } começa { $count } minuto depois que todas as mesas terminarem.
   *[other] A rodada { $round } começa { $count } minutos depois que todas as mesas terminarem.
}
next-round-at = A rodada { $round } começa { $wait }.
next-round-too-few = Faltam participantes para a rodada { $round }. Se não entrar mais gente, o torneio termina { $wait }.
tournament-long_break-confirm = { $count ->
    [1] Fazer todo mundo esperar mais { $count } minuto pela rodada { $round }?
   *[other] Fazer todo mundo esperar mais { $count } minutos pela rodada { $round }?
}
tournament-long_break-confirm-button = Aumentar o intervalo
tournament-end_break-confirm = Começar a rodada { $round } agora? O relógio vai correr também para quem ainda não voltou.
tournament-end_break-confirm-button = Começar a rodada
tournament-refusal-no_break_yet = A primeira rodada não começou, então ainda não há intervalo para aumentar.
tournament-refusal-no_next_round = Não há outra rodada depois desta, então não há intervalo.
tournament-refusal-round_running = Esta rodada já começou. A próxima só pode começar quando todas as mesas terminarem.
tournament-refusal-break_longer = O intervalo já dura isso ou mais.
tournament-refusal-players_break = Você joga neste torneio, então só pode aumentar um intervalo até { $limit } minutos no total. Alguém da organização que não esteja jogando pode aumentar mais.
tournament-refusal-players_wait = Você joga neste torneio, então não pode começar uma rodada antes do anunciado. Alguém da organização que não esteja jogando pode.

## Leagues

command-tournament-league = Para a organização: abra uma liga, com todas as partidas ao mesmo tempo, ao longo de dias
league-option-games = Quantas partidas cada pessoa joga
league-option-days = Quantos dias as partidas podem durar, por exemplo 28
league-format = { $count ->
    [1] É uma liga: cada pessoa joga { $count } partida, quando tiver um tempinho.
   *[other] É uma liga: cada pessoa joga { $count } partidas ao mesmo tempo, quando tiver um tempinho.
}
league-days = Dura até { $count } dias. Em cada mesa, esses dias são divididos por igual em bancos de tempo. Quem esgotar o seu perde o lugar.
league-turn-hours = { $count ->
    [1] Seu banco dá para uma partida longa se você levar { $count } hora por turno, em média. Nenhum turno pode passar de 2 dias.
   *[other] Seu banco dá para uma partida longa se você levar { $count } horas por turno, em média. Nenhum turno pode passar de 2 dias.
}
league-join-brings = Se você entrar, eu te menciono sempre que for sua vez, a não ser que você escolha um resumo silencioso por dia. Posso te mandar uma DM por partida.
league-days-needed = Em uma partida longa, quem só aparece uma vez por dia pode ficar sem tempo, a não ser que a liga dure { $once } dias. Quem aparece duas vezes por dia precisa de { $twice } dias. Se o pessoal precisar de mais tempo, cancele esta liga e abra outra.
league-begun = Estou montando as mesas da liga.
league-ends = A liga vai no máximo até { $time } ({ $wait }).
league-thread = Mesa { $table } · Torneio { $number }
league-call = { $count ->
    [1] A liga começou, e esta é a mesa de vocês.
   *[other] A liga começou, e esta é uma das { $count } mesas de vocês. Talvez já seja a vez de vocês em outras.
}
league-joined = Você entrou na liga. Quando ela começar, todas as suas partidas abrem, e eu te menciono uma vez.
league-tables-button = Minhas mesas
league-all-tables-button = Todas as mesas
league-next-button = Outra mesa ({ $count } à espera)
league-no-turns-left = Nenhuma outra partida da liga está esperando você agora.
league-own-games = Suas partidas terminadas: { $over } de { $count }.
league-games-over = Jogou { $over } de { $count }.
league-table-turn = { $table } **Sua vez**, que termina { $ends }. Com { $players }.
league-table-waiting = { $table } Não é sua vez. Com { $players }.
league-table-gone = { $table } Você não tem mais lugar. Com { $players }.
league-table-over = { $table } Terminou. Seus pontos lá: { $points }. Com { $players }.
league-table-unopened = Esta mesa ainda não abriu. Com { $players }.
league-table-never-opened = Esta mesa não chegou a abrir. Seus pontos lá: { $points }. Com { $players }.
league-summary-on-button = Só resumo diário
league-summary-off-button = Menção a cada turno
league-summary-on = Você recebe no máximo uma DM silenciosa por dia, com as mesas em que é sua vez. Só te menciono se seu banco de tempo em uma mesa cair para 4 dias, se perder a vez for custar seu lugar ou se eu não conseguir te mandar DM.
league-look-more-often = { $count ->
    [0] Dê uma olhada várias vezes por dia. Seu banco de tempo em cada mesa é de menos de um dia.
    [1] Dê uma olhada mais de uma vez por dia. Levando um dia por turno, seu banco de tempo dura só { $count } turno, e uma partida pode precisar de mais.
   *[other] Dê uma olhada mais de uma vez por dia. Levando um dia por turno, seu banco de tempo dura só { $count } turnos, e uma partida pode precisar de mais.
}
league-summary-off = Vou te mencionar sempre que for sua vez.
league-summary-needs-dms = O resumo é uma DM, e você desativou minhas DMs. Primeiro, ative-as em `/settings`.
league-summary = { $count ->
    [1] **Sua liga de { $title }** em { $channel } ({ $time }): é sua vez em { $count } mesa.
   *[other] **Sua liga de { $title }** em { $channel } ({ $time }): é sua vez em { $count } mesas.
}
league-summary-line = { $table } Sua vez termina { $ends }, e seu banco de tempo, { $bank }.
league-summary-foot = Se preferir menções, toque em **{ $button }** no cartão da liga.
league-leave-confirm = { $count ->
    [1] Sair da liga? Você desiste de { $count } partida não terminada, que conta como derrota, e não pode entrar de novo. Seus pontos até aqui continuam valendo.
   *[other] Sair da liga? Você desiste de { $count } partidas não terminadas, que contam como derrotas, e não pode entrar de novo. Seus pontos até aqui continuam valendo.
}
league-leave-confirm-button = Desistir das partidas
league-stay-button = Ficar
league-left = Você saiu da liga.
tournament-refusal-league_full = Esta liga está lotada. Cada partida precisa de uma mesa própria desde o início, e as mesas de um servidor só dão para { $limit } participantes. Com menos partidas por pessoa, cabe mais gente.
tournament-refusal-league_no_room = Cada partida de uma liga precisa de uma mesa própria desde o início, e não cabem tantas neste servidor. Mesas livres para esta liga: { $limit }. Tente de novo quando outras partidas terminarem.
tournament-refusal-league_begun = Todas as partidas desta liga já foram distribuídas, então não dá mais para entrar.

## What comes next, in the thread of a tournament's table

next-button = E agora?
next-no-rematch = Você ainda tem partidas no torneio. A revanche pode esperar até elas terminarem.
next-scores-heading = Os pontos de vocês no torneio até agora
next-final-heading = A pontuação final de vocês:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, posição { $rank } de { $count }
next-with-gain = { $points } (+{ $gained } aqui)
next-night = Próxima edição: { $time } ({ $wait }).
next-will-ping = Vou mencionar vocês na próxima mesa.
next-last-round = Essa foi a última partida de vocês. As posições finais aparecem aqui quando todas as mesas terminarem.
next-league-goes-on = As posições finais saem quando todas as partidas da liga terminarem.
next-round-begun = **A rodada { $round } começou.**
next-table = { $name } joga em { $table }
next-table-opening = Vou mencionar { $name } quando a mesa abrir.
next-table-void = Não foi possível abrir a mesa de { $name }, então essa partida conta como empate.
next-left-out = { $count ->
    [1] { $names } fica de fora das próximas rodadas. Para continuar jogando, toque em **Ficar**.
   *[other] { $names } ficam de fora das próximas rodadas. Para continuar jogando, cada pessoa precisa tocar em **Ficar**.
}
next-stay-button = Ficar
next-stay-refused = Esse botão é para quem perdeu o lugar. Para jogar a partir da próxima rodada, use `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Para a organização: renomeie ou remarque o torneio, ou encerre a série semanal
schedule-option-name = O nome do torneio, como Copa de Sexta
schedule-option-start = Quando começa: sexta 20h, amanhã 19:30, ou uma espera como 45 (minutos) ou 1h 30m
schedule-option-repeat = Repetir toda semana, no mesmo dia e horário
schedule-option-repeat-edit = True: repetir toda semana no horário deste início. False: encerrar a série semanal
tournament-refusal-start_not_understood = Não entendi esse início. Tente um dia e um horário, como `sexta 20h` ou `8 de janeiro 20:00`, ou uma espera, como `45` ou `1h 30m`.
tournament-refusal-start_needs_zone = Para entender um horário, preciso do fuso deste servidor, que ainda não foi definido. Você também pode pôr no final uma cidade ou `UTC`, ou informar uma espera, como `45m` ou `1h 30m`.
schedule-weekly-needs-zone = Um torneio semanal mantém o horário local, então preciso do fuso deste servidor, que ainda não foi definido.
schedule-zone-ask-a-manager = Quem tem a permissão **Gerenciar servidor** pode defini-lo em `/settings`, em **Fuso horário**.
schedule-league-not-weekly = Uma liga não pode se repetir toda semana.
schedule-weekly-needs-start = Um torneio semanal precisa de um início em `start`, como `sexta 20h`.
schedule-name-blank = Esse nome não tem nada que eu consiga mostrar. Use um com letras ou números.
schedule-which = { $count ->
    [1] É isto que você quis dizer com **{ $typed }**?
   *[other] Qual destes você quis dizer com **{ $typed }**?
}
schedule-which-other = Nada muda até você tocar em um horário. Se quiser outro, use o comando de novo com um dia e um horário.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Preencha `name`, `start` ou `repeat` para dizer o que deve mudar.
schedule-edited = Atualizei **{ $tournament }**.
schedule-event-needs-permission = Se eu receber a permissão **Criar eventos**, também coloco o torneio nos eventos deste servidor.
schedule-event = Para jogar, toque em Entrar no cartão do torneio, em { $channel }. Marcar interesse aqui não vale como inscrição.
schedule-announcement = Inscrições abertas para **{ $tournament }**. Início: { $time }.
schedule-moved = A organização remarcou **{ $tournament }**. Novo início: { $time } ({ $wait }).
schedule-cannot-come-button = Não posso ir
schedule-named-won = **{ $name } venceu { $tournament }!** (Torneio { $number })
schedule-named-won-shared = **{ $names } dividiram a vitória em { $tournament }!** (Torneio { $number })
schedule-named-won-by-many = **{ $count } participantes dividiram a vitória em { $tournament }!** (Torneio { $number })

schedule-check-in-button = Check-in
schedule-check-in-ahead = O check-in abre às { $time }. Só joga quem fizer check-in.
schedule-check-in-open = **O check-in está aberto.** Só joga quem fizer check-in. Entrar agora já vale como check-in.
schedule-check-in-count = Check-ins: { $count } de { $players }.
schedule-joined = Você entrou no torneio. Vou te mencionar para o check-in ({ $time }). Sem check-in, você fica sem lugar.
schedule-own-check-in = Começa { $wait }, e falta o seu check-in. Para manter seu lugar, toque em **Check-in** no cartão do torneio, ou use `/tournament join`.
schedule-checked-in = Check-in feito. A primeira rodada começa { $wait }, e vou te mencionar na sua mesa.
schedule-check-in-call = **{ $tournament }** começa { $wait }. Toque em **Check-in** para manter seu lugar.
schedule-check-in-done = Todo mundo que chamei aqui já respondeu.
schedule-check-in-closed = O check-in fechou. Se você perdeu o prazo, toque em **Entrar** para jogar a partir da próxima rodada.
schedule-begin-ask = { $count ->
    [1] { $count } participante ainda não fez check-in. Se você começar agora, quem joga?
   *[other] { $count } participantes ainda não fizeram check-in. Se você começar agora, quem joga?
}
schedule-begin-early = O início foi anunciado para { $time }. Quem não estiver aqui agora pode estourar o tempo e perder a partida. Começar mesmo assim?
schedule-short-notice-keeps-out = Antecipar o início em cima da hora conta como decisão de arbitragem. Depois disso, você não poderá jogar neste torneio.
tournament-refusal-short_notice = Você joga neste torneio, então não pode antecipar o início em cima da hora (menos de { $limit } horas de aviso) enquanto pode haver participantes ausentes. Alguém da organização que não esteja jogando pode.
tournament-refusal-moved_too_often = O início só pode ser mudado { $limit } vezes, pois cada mudança menciona quem participa. Para outro horário, cancele este torneio e crie um novo.
schedule-begin-everyone-button = Todo mundo
schedule-begin-present-button = Só quem fez check-in
tournament-called_off-no_shows = O torneio foi cancelado porque pouca gente fez check-in.
tournament-called_off-missed = O torneio foi cancelado porque eu estava offline na hora de começar.

schedule-weekly = Acontece toda semana: { $day }, { $hour }, horário de { $zone }.
schedule-weekly-goes-on = Acontece toda semana: { $day }, { $hour }, horário de { $zone }. As inscrições para a próxima edição abrem aqui seis dias antes.
schedule-weekly-lapsed = Ninguém apareceu nas últimas { $count } edições, então a série semanal terminou.
schedule-only-this-night = Só esta edição foi remarcada. Para remarcar também as seguintes, use `/tournament edit` com `repeat` em True.
schedule-cancel-one-night = A edição da semana que vem continua de pé. Para encerrar a série, use `/tournament edit` com `repeat` em False.
schedule-between-nights = A edição desta semana já terminou. Você pode mudar a próxima quando ela for anunciada, seis dias antes.
schedule-no-series = Este canal não tem torneio semanal.
schedule-series-ended = A organização encerrou a série semanal. Nenhuma outra edição será anunciada.
schedule-series-last-night = A organização encerrou a série semanal. O torneio atual é o último.
schedule-series-replaced = Ele substitui o torneio semanal que este canal tinha.
schedule-series-waits = O próximo torneio semanal deste canal será anunciado quando este terminar.

## /standings

command-standings = A classificação e os ratings deste servidor
standings-option-game = Qual jogo (os dois, se você não escolher)
standings-option-season = Uma temporada anterior
standings-season = Temporada { $season }
standings-season-unrated = Temporada { $season }, sem rating
standings-page = Página { $page } de { $pages }
standings-line = { $name }: rating { $rating }, jogou { $played }, venceu { $won }, dividiu { $shared }, empatou { $drawn }.
standings-line-unrated = { $name }: jogou { $played }, venceu { $won }, dividiu { $shared }, empatou { $drawn }.
standings-you = { $name } (você)
standings-empty = Ainda não há ninguém nesta classificação. Abra uma partida com { $command }.
standings-not-on-board = Você não está nesta classificação.
standings-no-such-season = Este servidor está na temporada { $season }, então não há nenhuma depois dela.
standings-all-of = Ver tudo: { $game }
standings-previous = Anterior
standings-next = Próxima
standings-rated = Ranqueadas
standings-unrated = Não ranqueadas
standings-manage = Gerenciar
standings-undo = Desfazer
standings-take-off = Tirar alguém da classificação
standings-taken-off = { $name } fica fora das classificações da temporada { $season } até jogar de novo aqui.
standings-no-such-player = Não há mais dados dessa pessoa aqui.
results-button = Baixar resultados
results-file = Aqui estão os resultados de todas as temporadas deste servidor, em uma planilha.
results-part = Aqui está a parte { $number } de { $total } dos resultados deste servidor, que não cabem em um só arquivo.
results-in-sight = O arquivo só tem partidas dos canais que você pode ver. As de tópicos privados, ou de tópicos de canais privados, podem exigir a permissão Gerenciar tópicos.
results-none = Nenhuma partida terminou em um canal que você possa ver.
results-too-large = Os resultados deste servidor são grandes demais para enviar pelo Discord. Quem hospeda este bot pode obtê-los com `fourfold export --csv`.
results-busy = Já estou preparando os resultados deste servidor. Tente de novo daqui a pouco.
results-managers-only = Só quem tem a permissão Gerenciar servidor pode baixar os resultados.

## The pictures of /standings and /profile

standings-picture-rating = Rating
standings-picture-played = Jogou
standings-picture-won = Venceu
standings-picture-shared = Dividiu
standings-picture-drawn = Empatou
standings-picture-streak = Sequência
standings-picture-best = Recorde
standings-picture-you = você
standings-picture-settling = O sinal ? marca um rating ainda provisório
standings-picture-yours = Pode ser seu
standings-picture-empty = Termine uma partida e inaugure a classificação.
profile-picture-provisional = Provisório
profile-picture-rivalry = { $ahead } à frente · { $level ->
    [1] { $level } empate
   *[other] { $level } empates
} · { $behind } atrás

## /profile

command-profile = Os ratings, estatísticas, sequências e rivais de alguém
profile-option-player = De quem é o perfil (o seu, se você não escolher)
profile-of = Perfil de { $name }.
profile-record = Rating { $rating }, jogou { $played }, venceu { $won }, dividiu { $shared }, empatou { $drawn }. Sequência de vitórias { $streak }, recorde { $best }.
profile-chart = O gráfico vai de { $first } a { $last }.
profile-rival = Contra { $name }: { $ahead } à frente, { $level ->
    [1] { $level } empate
   *[other] { $level } empates
}, { $behind } atrás.
profile-head-to-head = Confronto direto:
profile-no-games = Nenhuma partida ranqueada nesta temporada.
profile-unrated = Não ranqueadas: venceu { $won } de { $played }.
profile-computers = Vitórias contra computadores
profile-computers-in = Vitórias contra computadores em { $game }, por nível: { $scores }.
profile-score = { $won } de { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [1] { $count } partida somando todas as temporadas.
   *[other] { $count } partidas somando todas as temporadas.
}
profile-no-games-in-dm = Ainda sem resultados aqui. Treinos não contam.
profile-only-your-own = Aqui só posso mostrar o seu perfil. Peça o de outra pessoa em um servidor.
ruling-stop = { $referee } encerrou a partida { $number }.
ruling-remove = { $referee } removeu { $name } da partida { $number }.
ruling-keep_out = { $referee } removeu { $name } do torneio { $tournament }.
ruling-finish = { $referee } encerrou o torneio { $tournament } mais cedo, e o placar dele está valendo.
ruling-cancel = { $referee } cancelou o torneio { $tournament }.
ruling-long_break = { $referee } aumentou um intervalo do torneio { $tournament }.
ruling-end_break = { $referee } começou uma rodada do torneio { $tournament } mais cedo.
ruling-void = { $referee } anulou a partida { $number }, então o resultado dela não conta mais.
ruling-reinstate = { $referee } revalidou a partida { $number }, então o resultado dela volta a contar.
ruling-bar =
    { $count ->
        [0] { $referee } suspendeu { $name } das partidas ranqueadas e dos torneios.
        [1] { $referee } suspendeu { $name } das partidas ranqueadas e dos torneios, e anulou a partida dessa pessoa nesta temporada.
       *[other] { $referee } suspendeu { $name } das partidas ranqueadas e dos torneios, e anulou as { $count } partidas dessa pessoa nesta temporada.
    }
ruling-unbar = { $referee } retirou a suspensão de { $name }.
ruling-reason = Motivo: { $reason }
ruling-log-button = Ver decisões
command-referee = Corrija resultados e veja todas as decisões da arbitragem
command-referee-void = Anule uma partida terminada, para que ela não conte
command-referee-reinstate = Faça uma partida anulada voltar a contar
command-referee-bar = Suspenda alguém das partidas ranqueadas e dos torneios
command-referee-unbar = Retire uma suspensão
command-referee-log = Todas as decisões da arbitragem neste servidor
referee-option-number = O número da partida em /history
referee-option-player = Sobre quem é a decisão
referee-option-reason = O motivo. Todo mundo pode ler
referee-not-allowed = Só quem tem a permissão Gerenciar mensagens ou Gerenciar servidor pode arbitrar.
referee-not-yourself = Você não pode decidir seu próprio caso. Peça a outra pessoa da arbitragem.
referee-not-a-person = Bots não jogam aqui, então não há o que decidir.
referee-reason-needed = Informe um motivo que as outras pessoas possam ler.
referee-stake-in-game = Você jogou na partida { $number }, ou tem vaga no torneio dela, então a decisão cabe a outra pessoa da arbitragem.
referee-stake-in-rival = Você está em um torneio com essa pessoa, então, até ele terminar, as decisões sobre ela cabem a outra pessoa da arbitragem.
referee-stake-in-games =
    { $count ->
        [1] Só outro membro da arbitragem pode anular a partida dessa pessoa nesta temporada, pois você jogou nela ou tem vaga no torneio dela.
       *[other] Só outro membro da arbitragem pode anular as { $count } partidas dessa pessoa nesta temporada, pois você jogou em pelo menos uma, ou tem vaga no torneio dela.
    }
referee-counts-for-nothing = A partida { $number } não conta para nada, então não há o que anular.
referee-needless-void = A partida { $number } já foi anulada.
referee-needless-reinstate = A partida { $number } não foi anulada, então não há o que revalidar.
referee-needless-bar = Essa pessoa já está suspensa.
referee-needless-unbar = Essa pessoa não está suspensa.
referee-ask-void = **Anular a partida { $number } de { $game }?**
referee-ask-reinstate = **Revalidar a partida { $number } de { $game }?**
referee-ask-bar = **Suspender { $name }?**
referee-ask-unbar = **Retirar a suspensão de { $name }?** Essa pessoa volta às classificações e pode jogar partidas ranqueadas e torneios. As partidas anuladas continuam anuladas. A decisão será anunciada com o seu nome.
referee-effect-void = Ratings, classificações, sequências e confrontos diretos ficarão como se ela nunca tivesse sido jogada. Isso também pode mudar o rating de rivais de partidas posteriores.
referee-effect-reinstate = Ratings, classificações, sequências e confrontos diretos ficarão como se ela nunca tivesse sido anulada.
referee-effect-rating = O { $gain } que ela deu a { $name } será desfeito.
referee-effect-void-tournament = O torneio vai pontuá-la como uma partida interrompida, o que pode mudar quem vence.
referee-effect-reinstate-tournament = O torneio voltará a contar o resultado dela, o que pode mudar quem vence.
referee-effect-bar = Essa pessoa ficará fora das classificações, das salas ranqueadas e dos torneios. Poderá terminar as partidas já começadas, e continuar jogando amistosas e contra computadores.
referee-effect-bar-voids =
    { $count ->
        [1] Você também pode anular a partida dessa pessoa nesta temporada.
       *[other] Você também pode anular as { $count } partidas dessa pessoa nesta temporada.
    } Nesse caso, ratings, classificações e placares de torneios são recalculados, o que devolve os pontos a quem a enfrentou.
referee-effect-public = A decisão será anunciada e registrada, com o seu nome e o motivo, se houver.
referee-effect-stays-out = Depois desta decisão, você não poderá entrar no torneio { $number } nem vencê-lo.
referee-void-button = Anular partida
referee-reinstate-button = Revalidar partida
referee-bar-button = Suspender
referee-bar-and-void-button =
    { $count ->
        [1] Suspender e anular 1 partida
       *[other] Suspender e anular { $count } partidas
    }
referee-unbar-button = Tirar suspensão
referee-log-newest = Últimas
referee-following = Estou recalculando a classificação. Em uma temporada longa, isso pode levar alguns minutos.
referee-cancelled = Nenhuma decisão foi tomada.
referee-lapsed = Essa pergunta expirou. `/referee log` mostra as decisões tomadas, e você pode usar o comando de novo.
referee-log-empty = Nenhuma decisão de arbitragem foi tomada neste servidor.

## /history and /replay

command-history = As partidas que terminaram aqui
command-replay = Reveja uma partida terminada, com os segredos à mostra
history-option-number = O número de uma partida em /history (a última do canal, se você não escolher)
history-empty =
    Ainda não terminou aqui nenhuma partida que conte. Treinos não contam. `/help` mostra como jogar.
    -# Partidas de um canal que nem todo mundo pode ver só aparecem lá.
history-game = { $game }, partida { $number }
history-players = Quem jogou: { $players }.
history-voided = A arbitragem anulou esta partida, então ela não conta.
history-none-in-channel = Nenhuma partida terminou neste canal ainda. As outras estão em `/history`.
history-not-shown = Não há partida terminada com o número { $number } que eu possa mostrar aqui. Veja a lista em `/history`.
history-busy = Estou desenhando vários replays agora. Tente de novo daqui a pouco.
history-gone = Essa partida não está mais guardada. As que restam estão em `/history`.
history-record = O arquivo da partida { $number }: a distribuição e todas as jogadas.
history-watch = Ver um replay
history-newer = Mais recentes
history-older = Mais antigas
history-read = Ler as jogadas
history-get-record = Obter o arquivo

## The Quartets puzzle

puzzle-quartets-lines = Cada linha mostra quem pediu a quem. Só dá para pedir uma cor que você tem.
puzzle-quartets-goal = Quem com certeza tem uma das suas cores?
puzzle-might-hold = O assento { $seat } pode não ter { $card }, e sim só { $cards }.
puzzle-might-be = { $count ->
    [1] O assento { $seat } pode não ter { $card }. A que falta pode estar { $places }.
   *[other] O assento { $seat } pode não ter { $card }. As outras { $count } podem estar { $places }.
}
puzzle-with-seat = com o assento { $seat }
puzzle-in-the-bank = no monte
puzzle-rules-quartets =
    Há quatro cartas de cada cor. Você pede a alguém uma cor, **que você também precisa ter**. Se a pessoa tiver, você recebe todas. Se não, compra do monte.
    Só um pedido é garantido agora. Descubra qual pelos pedidos anteriores, e toque em um assento e em uma cor.
puzzle-reading-quartets =
    A imagem mostra no alto quantas cartas cada assento tem, e embaixo, a sua mão.
    1️⃣ → 2️⃣ 🍎 ✓ +1 quer dizer que o assento 1 pediu vermelho ao 2 e recebeu uma carta.
puzzle-asked-for-it = Na linha { $number }, o assento { $seat } pediu { $card }. Só pode pedir uma cor quem a tem na mão.
puzzle-kept-it = Desde então, ninguém pediu { $card } ao assento { $seat }.
puzzle-missing = { $count ->
    [1] O monte acabou, então a carta de { $card } que falta para você está com outra pessoa.
   *[other] O monte acabou, então as { $count } cartas de { $card } que faltam para você estão em outras mãos.
}
puzzle-emptied = { $count ->
    [0] O assento { $seat } não tinha { $card } depois da linha { $number }, e desde então não comprou nenhuma carta desconhecida.
    [1] O assento { $seat } não tinha { $card } depois da linha { $number }, e desde então só comprou { $count } carta desconhecida.
   *[other] O assento { $seat } não tinha { $card } depois da linha { $number }, e desde então só comprou { $count } cartas desconhecidas.
}
puzzle-counted = { $count ->
    [0] Os pedidos revelam a mão inteira do assento { $seat }: { $cards }.
    [1] Os pedidos revelam que o assento { $seat } tem { $cards }, então só resta { $count } carta desconhecida.
   *[other] Os pedidos revelam que o assento { $seat } tem { $cards }, então só restam { $count } cartas desconhecidas.
}
puzzle-few-cards = { $count ->
    [1] O assento { $seat } só tem { $count } carta.
   *[other] O assento { $seat } só tem { $count } cartas.
}
puzzle-cannot-fail = Logo, **o assento { $seat } com certeza tem { $card }**, e esse pedido não tem como falhar.

## The BeFOUR puzzle. The rival is the bot's side, not a person.

puzzle-befour-first = **Faça quatro em linha de { $color } em { $count } jogadas,** não importa o que o rival faça. Onde vai a ficha 1, { $token }?
puzzle-befour-goal = Faça quatro em linha de { $color } em { $count } jogadas.
puzzle-befour-next = { $count ->
    [1] **Vença agora.** Onde colocar { $token }?
   *[other] **Vença em mais { $count } jogadas.** Onde colocar { $token }?
}
puzzle-rules-befour =
    Você e o rival têm uma cor cada, e se revezam colocando a próxima ficha em uma casa livre. A ficha pode ser de qualquer cor.
    - **Quatro em linha da sua cor vencem:** na horizontal, vertical ou diagonal, não importa quem pôs a última.
    - Um 🌈 curinga vale por todas as cores.
    Ache as jogadas que vencem a tempo, **por melhor que o rival jogue**. Toque em uma coluna e depois em uma casa. Eu sou o rival.
puzzle-reading-befour = À direita da imagem estão as próximas fichas, numeradas, e quem coloca cada uma.
puzzle-right-so-far = Até aqui, tudo certo! O rival coloca { $token } em { $square }.
puzzle-own-goal = Colocar { $token } em { $square } completa a linha do rival.
puzzle-drawn = Depois de { $square } não dá mais para formar nenhuma linha, então é empate.
puzzle-no-row = Colocar { $token } em { $square } não completa nenhuma linha sua, e era sua última jogada.
puzzle-outrun = Depois da sua jogada em { $yours }, o rival coloca { $token } em { $square } e vence.
puzzle-stopped = Depois da sua jogada em { $yours }, o rival coloca { $token } em { $square }. Assim você não vence a tempo.
puzzle-prepares = Coloque { $token } em **{ $square }**. Isso ainda não ameaça nada, mas o rival não consegue impedir tudo o que a jogada prepara.
puzzle-forces = Coloque { $token } em **{ $square }**. Você ameaça vencer em { $threats }, então o rival precisa bloquear ali.
puzzle-forks = Coloque { $token } em **{ $square }**. Você ameaça vencer em { $threats }, e o rival não consegue bloquear tudo.
puzzle-unblockable = Coloque { $token } em **{ $square }**. Você ameaça vencer em { $threats }, e o rival não pode bloquear: a ficha dele completaria a sua linha.
puzzle-averts = Isso também ocupa a casa em que o rival venceria.
puzzle-reply = A melhor defesa é { $token } em { $square }.
puzzle-finishes = Coloque { $token } em **{ $square }**: quatro em linha!

## The puzzles' pictures

puzzle-picture-you = Você
puzzle-picture-rival = Rival
puzzle-picture-bank = Monte
puzzle-picture-drew = comprou carta
puzzle-picture-lucky = compra de sorte
puzzle-picture-laid = baixou quatro
puzzle-picture-asked = pediu uma cor
puzzle-picture-got = +2: levou 2 cartas
puzzle-picture-none = não levou nada
puzzle-picture-wins = Quatro em linha vence
puzzle-picture-wild = Qualquer cor

## The puzzles' alt text

puzzle-alt-quartets = Qual pedido não tem como falhar? Você é o assento { $seat }, com { $cards }. Cartas na mão, desde o assento 1: { $sizes }. Monte: { $bank }. Pedidos, por assento:
puzzle-alt-got = { $seat } pede { $color } ao { $target }, recebe { $count }.
puzzle-alt-no = { $seat } pede { $color } ao { $target }, nada.
puzzle-alt-drew = { $seat } pede { $color } ao { $target }, compra.
puzzle-alt-lucky = { $seat } pede { $color } ao { $target }, compra a cor.
puzzle-alt-laid = { $seat } baixa 4 de { $color }.
puzzle-alt-befour = Force a vitória com as próximas fichas. Sua cor: { $color }. A do rival: { $rival }.
puzzle-alt-line = Últimas jogadas, começando pela sua: { $squares }.
puzzle-alt-tokens = Próximas fichas: { $tokens }.
puzzle-alt-yours = { $token } para você
puzzle-alt-rivals = { $token } para o rival

## /daily

command-daily = Resolva os desafios de hoje, um de cada jogo
daily-heading = 🧩 **Desafios diários** · { $date } · dificuldade { $level } de { $levels }
daily-next = Novos desafios chegam às { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Não resolvido.
    [1] Resta { $count } tentativa.
   *[other] Restam { $count } tentativas.
}
daily-solved-on-try = Resolvido na { $number }ª tentativa.
daily-streak = { $count ->
    [1] 🔥 Sequência: { $count } dia.
   *[other] 🔥 Sequência: { $count } dias.
}
daily-which-seat = Toque em um assento e depois em uma cor.
daily-ask-which-color = Pedir qual cor ao assento { $seat }?
daily-pick-square = Em qual casa?
daily-solved = **Resolvido!** Veja por que funciona:
daily-failed = **Essa foi sua última tentativa.** Veja a solução:
daily-closed = Os desafios desse dia já acabaram. Os de hoje estão em `/daily`.
daily-shared = **{ $name }** jogou o desafio de { $title } ({ $date }).
daily-seat-button = Assento { $seat }
daily-button = Desafios de hoje
daily-again-button = Tentar de novo
daily-share-button = Compartilhar
daily-solution-button = Solução
daily-next-button = Seguir
daily-profile-streak = Desafios seguidos em { $title }: { $count } (recorde { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [1] 🔥 Resolva o de ontem para manter sua sequência de { $count } dia. O prazo acaba { $countdown }.
   *[other] 🔥 Resolva o de ontem para manter sua sequência de { $count } dias. O prazo acaba { $countdown }.
}
daily-today-status = O de hoje: { $status }
daily-yesterday-button = { $title } de ontem
daily-yesterday-too = 🔥 Falta o de ontem na sequência.
daily-today-too = Agora, o de hoje.
daily-rules-back-button = Voltar ao desafio
daily-older-button = Outros dias
daily-older-menu = Escolha outro dia
daily-older-solved = Você resolveu: { $titles }
daily-still-counts = Estes são os de ontem, então ainda contam para suas sequências.
daily-no-streak = Estes são só por diversão, e não mudam suas sequências.
daily-late = Não muda sua sequência.
daily-no-older = Ainda não há desafios anteriores. Experimente **Mais um**.
daily-another-button = Mais um
daily-difficulty-button = Dificuldade
daily-another-heading = 🧩 **Mais um desafio**, quantas vezes quiser
daily-another-about = Resolva um de primeira, e o próximo fica mais difícil. Se as tentativas acabarem, fica mais fácil. Nenhum deles muda suas sequências.
daily-difficulty = Dificuldade { $level } de { $levels }
daily-difficulty-menu = { $title }: qual dificuldade?
daily-easiest = A mais fácil
daily-hardest = A mais difícil
daily-next-difficulty = A seguir: dificuldade { $level }.
daily-resume-button = Terminar { $title }
daily-replaced = Esse desafio deu lugar a um mais novo. Para continuar, use `/daily` e toque em **Mais um**.
daily-busy = Tem tanta gente resolvendo desafios que não estou dando conta. Tente de novo em um minuto.

## A server's daily post, and its screen in /settings

daily-post-solvers = Quem resolveu aqui o desafio de { $title } de ontem: { $names }.
daily-post-earlier-solvers = Quem resolveu aqui o desafio de { $title } ({ $date }): { $names }.
daily-post-turn = Novos desafios chegam todo dia às { $time }.
daily-post-others = { $count ->
    [1] mais { $count } pessoa
   *[other] mais { $count } pessoas
}
daily-post-streak = { $count ->
    [0] Resolva um hoje para começar a sequência deste servidor.
    [1] 🔥 Sequência do servidor: { $count } dia.
   *[other] 🔥 Sequência do servidor: { $count } dias.
}
daily-post-button = Aviso de desafios
daily-post-off = **O aviso diário de desafios está desativado.**
daily-post-on = **O aviso diário de desafios é publicado em { $channel }.**
daily-post-about = É uma única mensagem silenciosa por dia, às { $time }, que mostra a sequência do servidor e quem resolveu os desafios da véspera.
daily-post-coming = O próximo sai { $countdown }.
daily-post-no-zone = Este servidor ainda não tem fuso horário, então os horários abaixo estão em UTC.
daily-post-menu = Escolha o canal
daily-post-hour-menu = Escolha o horário
daily-post-hour = Todo dia às { $time }
daily-post-off-button = Desativar
daily-post-back-button = Voltar
daily-post-cannot = Não posso publicar em { $channel } sem permissão para { $permissions }. Fale com quem administra o servidor, ou escolha outro canal.
permission-read_message_history = Ver histórico de mensagens

## /forget-me

command-forget-me = Apague o que o Fourfold guarda sobre você
forget-confirm = Isto apaga do Fourfold seu ID do Discord, seus nomes e suas configurações, em todos os servidores. Você perde seus ratings e suas sequências de desafios, e sai de qualquer partida que esteja jogando. As outras pessoas mantêm os resultados delas, nos quais você vira “Ex-participante”. Se a arbitragem suspendeu você, a suspensão continua, como um código sem nome que consigo associar ao seu ID. Não dá para desfazer.
forget-backups = Seus dados podem ficar nos meus backups por até mais { $days } dias. Se eu estiver fora do ar nessa hora, eles são apagados quando eu voltar.
forget-button = Esquecer meus dados
forget-cancelled = Nada foi apagado.
forget-done = Pronto, esqueci você. Volte quando quiser, para começar do zero.
forget-done-within-a-day = Esqueci você. Os vestígios que restarem no meu disco serão sobrescritos em até um dia. Volte quando quiser, para começar do zero.
forget-done-but-not-overwritten = Esqueci você. Ainda pode haver vestígios no meu disco, que não consigo sobrescrever agora. Vou continuar tentando até que sumam.

## What a host's `fourfold check --channel` posts for a moment

check-table = Quem hospeda o Fourfold está fazendo um teste. Esta mensagem some sozinha.
check-thread-name = Teste do Fourfold
