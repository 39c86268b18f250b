### Spanish. Model-written; no native speaker has checked it.
### Neutral, since it serves es-419 too: tú, ustedes for several, and the simple past. Never "coger".
### table: mesa · seat: asiento · lobby: sala · host: quien dirige la sala · game: partida · move: jugada
### hand: mano · bank: mazo · ask: pedir, petición · draw a card: robar · quartet: cuarteto · lay: bajar
### token: ficha · wild: comodín · square: casilla · winning row: línea · a draw: empate · tiebreak: desempate
### rating: puntuación · rated: puntuable · standings, board: clasificación · friendly: amistosa
### practice: práctica · hint: pista · review: análisis · replay: repetición · log: registro
### thread: hilo · ping: mencionar · DM: MD · role: rol · tap: tocar · puzzle: reto · streak: racha
### tournament: torneo · round: ronda · season: temporada · levels: fácil, normal, difícil
### computer: la CPU ("ordenador" and "computadora" are each foreign to one side)
### A color cannot agree with a number, so it is "2 cartas de color rojo", or "rojo ×2" in a list.
### A token's name is a masculine noun: "un rojo", "el comodín".
### league: liga · time bank: banco de tiempo · check in: confirmar (asistencia) · blitz: blitz · break: descanso
### Event: evento · time zone: zona horaria · Another: Otro · weekly night: torneo semanal, and one night is an edición

## Words that many screens share

language-name = Español
list-separator = { ", " }
former-player = Exparticipante
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: reúne cuartetos
command-quartets-start = Abre una partida de Color Quartets
command-quartets-ask = Pide a alguien un color que tengas
command-quartets-hand = Mira tus cartas. Nadie más las verá
command-quartets-table = Trae la mesa al final del canal
command-befour = BeFOUR You Know: un cuatro en línea secreto
command-befour-start = Abre una partida de BeFOUR You Know
command-befour-place = Pon la ficha que salió en una casilla libre
command-befour-color = Mira tu color secreto. Nadie más lo verá
command-befour-board = Trae el tablero al final del canal
command-befour-lines = El tablero en palabras, o las líneas abiertas que pasan por una casilla
command-join = Toma asiento, o recupera el que perdiste por tiempo
command-leave = Deja tu asiento. En plena partida, lo ocupa una CPU
command-begin = Reparte y empieza la partida
command-stop = Cierra tu sala, o vota para detener la partida
command-remove = Para la moderación: quítale el asiento a alguien
command-rules = Cómo se juega, con una imagen
command-help = Cómo se juega, una partida de práctica y tu privacidad
command-settings = Tus MD, tu idioma y, si gestionas el servidor, sus ajustes
option-computers = Cuántas CPU se sientan a la mesa
option-level = El nivel de las CPU (normal, si no eliges otro)
option-pace = Cuánto puede durar cada turno
option-first = Quién empieza
option-language = El idioma de la mesa
option-invite = A quién mencionar y guardarle un asiento
option-invite-another = Otra persona a quien invitar
option-removed = A quién quitar de la mesa
option-moderator-reason = Para la moderación: el motivo, que verá todo el mundo
option-asked = A quién pedirle
option-color = Un color de tu mano
option-square = Una columna y una fila, como d4
quartets-option-open_log = Regla de la casa: se pueden consultar todas las peticiones anteriores
befour-option-tiebreak = Regla de la casa: en vez de empatar, gana quien tenga más líneas de tres

## Paces, and the levels of computer players

pace-blitz = 30 segundos por turno
pace-live = 2 minutos por turno
pace-relaxed = 15 minutos por turno
pace-slow = un día por turno
pace-none = sin reloj
pace-blitz-choice = blitz: 30 segundos por turno
pace-live-choice = en vivo: 2 minutos por turno
pace-relaxed-choice = tranquilo: 15 minutos por turno
pace-slow-choice = lento: un día por turno
pace-none-choice = sin reloj: se anula tras 30 días sin jugadas
level-easy-choice = fácil
level-medium-choice = normal
level-hard-choice = difícil
level-easy-option = CPU de nivel fácil
level-medium-option = CPU de nivel normal
level-hard-option = CPU de nivel difícil
level-easy-about = Se distrae y olvida rápido
level-medium-about = Presta atención y no olvida nada
level-hard-about = Deduce tus secretos
level-easy-seat = { $name } (CPU fácil)
level-medium-seat = { $name } (CPU normal)
level-hard-seat = { $name } (CPU difícil)

## The lobby

lobby-join-button = Unirme
lobby-leave-button = Salir
lobby-begin-button = Empezar
lobby-add-button = Añadir CPU
lobby-drop-button = Quitar CPU
lobby-options-button = Opciones
lobby-level-menu = Nivel de las CPU
lobby-rematch-heading = **{ $title }**: ¡revancha!
# "Anfitrión" and "invitado" would have a gender.
lobby-seat-host = { $name } (dirige la sala)
lobby-seat-invited = { $name } (con invitación)
lobby-seat-unpinged = { $name } (con invitación, sin mención)
lobby-seat-asked = { $name } (¿sigue ahí?)
lobby-needs-players = { $count ->
    [one] Falta { $count } jugador: toca **Unirme** o **Añadir CPU**.
   *[other] Faltan { $count } jugadores: toca **Unirme** o **Añadir CPU**.
}
lobby-seats-held = Cada invitación tiene su asiento reservado: basta con tocar **Unirme**.
lobby-changed-pace = Quien dirige la sala cambió el ritmo a { $pace }.
lobby-changed-rules = Quien dirige la sala cambió las reglas de la casa.
lobby-changed-to-no-rules = Quien dirige la sala desactivó las reglas de la casa.
lobby-changed-to-rated = Quien dirige la sala hizo puntuable esta partida.
lobby-changed-to-friendly = Quien dirige la sala hizo amistosa esta partida: no puntúa y hay pistas para toda la mesa.
lobby-changed-to-unrated = Ahora es una partida que no puntúa y sin pistas.
lobby-changed-join-again = { $count ->
    [1] Vuelve a tocar **Unirme** para conservar tu asiento en { $title }.
   *[other] Vuelvan a tocar **Unirme** para conservar sus asientos en { $title }.
}
lobby-awaits-rematch = Empieza cuando todo el mundo toque **Unirme**.
lobby-begin-without = Con **Empezar** se juega sin esperar al resto.
lobby-awaits-answers = Esta partida es puntuable, así que empieza cuando quienes se unieron hace rato vuelvan a tocar **Unirme**.
lobby-begin-without-from = Con **Empezar** se podrá jugar sin esas personas (desde: { $time }).
lobby-open = Toca **Unirme** para sentarte, y **Empezar** cuando no falte nadie.
lobby-full = La mesa está completa. ¡Toca **Empezar**!
lobby-ready = Toca **Empezar** cuando quieras.
lobby-first = Empieza { $name }.
lobby-first-if-joins = Empieza { $name }, si se une.
lobby-summary = De { $fewest } a { $most } jugadores · { $pace } · sin actividad, se cierra { $closes }
lobby-brings-dm = Cada persona recibe su secreto en un solo MD silencioso, que se puede desactivar en `/settings`.
lobby-closed = Esta sala se cerró. Abre otra con `/{ $game } start`.
lobby-closed-idle = Esta sala se cerró porque nadie empezó la partida. Busca otra con `/play`.
lobby-closed-deserted = Esta sala se cerró porque se quedó vacía. Abre otra con `/{ $game } start`.
lobby-closed-unreachable = Esta sala se cerró porque estuvo inaccesible una semana. Abre otra con `/{ $game } start`.
befour-offer-tiebreak = Con tres o cuatro jugadores, si se juega con cuidado, lo habitual es empatar. Con el desempate, esas partidas las gana quien tenga más líneas de tres.
befour-use-tiebreak = Usar desempate
befour-drop-tiebreak = Quitar desempate
quartets-use-open_log = Usar el registro
quartets-drop-open_log = Quitar el registro
options-heading = **Opciones de tu sala.** Una partida amistosa no puntúa, ofrece pistas a toda la mesa y puede jugarse sin reloj.
options-friendly-button = Cambiar a amistosa
options-rated-button = Cambiar a estándar
options-remove-menu = Quitar a alguien

## The table, during a game

table-turn = **Turno de { $name }**: termina { $ends }.
table-turn-still = ⏰ Sigue siendo el **turno de { $name }**: termina { $ends }.
table-turn-no-clock = **Turno de { $name }.**
quartets-prompt = { $mention }, ¿a quién le pides?
befour-prompt = { $mention }, sacaste un { $token }. ¿En qué columna?
table-covered = ⏰ **{ $name }** se quedó sin tiempo, así que una CPU juega este turno.
table-thinking = 🤖 **{ $name }** está pensando…
table-thinking-for = 🤖 Una CPU está pensando por **{ $name }**…
table-bank = ⏳ Tu banco de tiempo se agota { $ends }.
table-bank-last = ⏳ Tu banco de tiempo se agota con este turno. Juega a tiempo o pierdes el asiento.
table-missed-last = No jugaste tu turno anterior. Si tampoco juegas este, pierdes el asiento.
table-missed-before = Ya te quedaste sin tiempo al menos dos veces. Si no juegas este turno, pierdes el asiento.
table-played-on = { $count ->
    [one] Una CPU sigue jugando en ese asiento.
   *[other] Las CPU siguen jugando en esos asientos.
}
table-votes = Votos para detener la partida: { $votes } de { $needed }. Suma el tuyo con `/{ $game } stop`.
table-first-absent = La persona elegida para empezar no se unió, así que se aplicó la regla habitual.
table-restored = Esta partida se restauró de una copia de seguridad, así que continúa sin puntuar.
table-friendly = Partida amistosa: no puntúa y hay pistas para toda la mesa.
table-busy = Tengo mucho trabajo, así que las mesas y los MD pueden tardar. Tu tiempo empieza a correr cuando la mesa muestra tu turno.
table-no-dm = { $count ->
    [one] { $names }: no puedo enviarte un MD, pero no pasa nada. Toca **{ $button }** o escribe `{ $command }`, y solo tú lo verás.
   *[other] { $names }: no puedo enviarles un MD, pero no pasa nada. Toquen **{ $button }** o escriban `{ $command }`, y nadie más lo verá.
}
table-not-posted = Quedó guardado, pero no pude mostrar la mesa. El reloj espera hasta que pueda.
table-hint-button = Pista
table-log-button = Registro
table-rules-button = Reglas
table-quit-button = Terminar práctica
table-return-button = Recuperar mi asiento
quartets-secret-button = Mi mano
befour-secret-button = Mi color
quartets-ask-button = Pedir a { $name }
log-heading = Todas las jugadas
log-empty = Todavía no hay jugadas.
log-earlier-button = Anteriores
log-later-button = Siguientes

## A player's private panel

quartets-whom = ¿A quién le pides?
quartets-which-color = ¿Cuál de tus colores le pides a { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Pedir { $color } a { $name }
quartets-color-suggestion = { $card }, { $drawing } (tienes { $count })
befour-which-column = Sacaste un { $token }. ¿En qué columna?
befour-which-square = ¿En qué casilla pones el { $token }? También puedes elegir otra columna.
befour-move-button = Poner en { $square }
panel-turn-ends = Tu turno termina { $ends }.
panel-turn-missed = ⏰ Se agotó tu tiempo y ese turno ya pasó.
panel-bank-ends = ⏳ Juega o pierdes el asiento { $ends }.
panel-seat-back = Recuperaste tu asiento.
panel-vote-withdrawn = Seguiste jugando, así que se retira tu voto para detener la partida.
done-joined = Ya tienes asiento.
done-asked = Pregunté a quienes se unieron hace rato si siguen ahí. La partida empieza cuando respondan.
done-left = Saliste de la mesa.
done-voted = Tu voto para detener la partida ya cuenta. Hace falta el de toda la gente que juega, y el tuyo se retira si haces una jugada.
done-removed = Esa persona perdió su asiento.

## Pings

ping-turn = Es tu turno en { $title }.
ping-reminder = Sigue siendo tu turno en { $title }, y solo quedan unas horas.
ping-invited = { $count ->
    [1] { $name } te invita a jugar a { $title }. Toca **Unirme** para sentarte.
   *[other] { $name } les propone jugar a { $title }. Toquen **Unirme** para sentarse.
}
ping-rematch = { $count ->
    [one] { $name } quiere la revancha en { $title }. Toca **Unirme** para aceptar.
   *[other] { $name } quiere la revancha en { $title }. Toquen **Unirme** para aceptar.
}
ping-can-begin = { $count ->
    [one] Ya hay gente suficiente para { $title }. Toca **Empezar** para jugar.
   *[other] Ya hay gente suficiente para { $title }. Toquen **Empezar** para jugar.
}
ping-still-there = { $count ->
    [1] { $title } está a punto de empezar. ¿Sigues ahí? Toca **Unirme** para jugar.
   *[other] { $title } está a punto de empezar. ¿Siguen ahí? Toquen **Unirme** para jugar.
}

## The ending

verdict-win = 🏆 **¡Gana { $name }!**
verdict-forfeit = 🏆 **Gana { $name }**, al no quedar nadie más en la mesa.
verdict-shared = 🏆 **¡{ $names } comparten la victoria!**
verdict-draw = 🤝 **Es un empate.**
void-stopped = **La moderación detuvo esta partida, así que no cuenta para nadie.**
void-voted = **La mesa acordó detener esta partida, así que no cuenta para nadie.**
void-stopped-alone = **{ $name } detuvo esta partida, así que no cuenta para nadie.**
void-deserted = **No queda ninguna persona jugando, así que esta partida no cuenta para nadie.**
void-idle = **Pasaron 30 días sin jugadas, así que esta partida no cuenta para nadie.**
void-no_channel = **Se eliminó el canal de esta partida, así que no cuenta para nadie.**
void-unreachable = **Esta partida estuvo inaccesible una semana, así que no cuenta para nadie.**
void-called_off = **El torneo anuló esta partida, así que no cuenta para nadie.**
void-dealt_again = **Esta partida se restauró de una copia de seguridad, así que su torneo la reparte otra vez en un hilo nuevo.**
void-practice_ended = **Fin de la práctica. ¡Vuelve cuando quieras!**
void-practice-idle = **Esta práctica terminó porque se agotó el tiempo del turno.**
ending-rating = puntuación { $rating } ({ $gain })
ending-seat-unrated = no puntúa (sin jugadas)
ending-provisional = El signo ? marca la puntuación provisional de quien lleva pocas partidas.
unrated-computers = Las partidas con CPU se cuentan aparte y no cambian la puntuación.
unrated-friendly = Las partidas amistosas se cuentan aparte y no cambian la puntuación.
unrated-restored = Esta partida se restauró de una copia de seguridad, así que no cambia la puntuación.
unrated-too_short = Esta partida terminó antes de que todo el mundo tuviera un turno, así que no cuenta.
unrated-unplayed = Menos de dos personas hicieron alguna jugada por su cuenta, así que esta partida no cambia la puntuación.
unrated-practice = Las prácticas no cuentan.
ending-rematch-button = Revancha
ending-review-button = Análisis
ending-replay-button = Repetición

## DMs

dm-heading = **{ $title }** en **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** en { $channel }
dm-back-button = Volver a la mesa
dm-departure-left = Saliste de esta partida.
dm-departure-timed_out = Te quedaste sin tiempo demasiadas veces y perdiste el asiento.
dm-departure-empty-bank = Agotaste tu banco de tiempo y perdiste el asiento.
dm-departure-removed = La moderación te sacó de esta partida.
dm-departure-unknown = Ya no tenías asiento en esta partida.

## Refusals

refusal-no-table = No hay ninguna partida en este canal. Busca mesa con `/play`, abre una con `/{ $game } start` o mira las tuyas en `/games`.
refusal-other-game = En este canal se juega a { $title }, así que los comandos empiezan por `/{ $game }`.
refusal-channel_busy = Este canal ya tiene una partida de { $title }. Tráela aquí con `/{ $game } { $table }`.
refusal-server_full = Este servidor llegó a su límite de mesas abiertas ({ $limit }). Espera a que termine alguna.
refusal-too_many_tables = Llegaste al límite de mesas por persona aquí ({ $limit }). Primero termina o deja alguna.
refusal-too_fast = Llegaste al límite de mesas nuevas por minuto ({ $limit }). Vuelve a intentarlo en un momento.
refusal-too_many_seats = Hay más jugadores que asientos en { $title } ({ $limit }). Invita a menos gente o añade menos CPU.
refusal-over = Esa partida ya terminó. Abre otra con `/{ $game } start`.
refusal-gone = Ese botón es de una mesa que ya no existe. Mira las tuyas en `/games`.
refusal-unreadable = Ya no puedo leer esa partida, así que la aparté. Puedes empezar otra.
refusal-begun = Esta partida ya empezó, así que no entra nadie más. Puedes mirar, o buscar otra mesa con `/play`.
refusal-not_begun = Esta partida todavía no ha empezado. Toca **Empezar** cuando no falte nadie.
refusal-not_over = Esa partida no ha terminado, así que sus secretos siguen siendo secretos.
refusal-already_seated = Ya tienes asiento. Toca **Empezar** cuando no falte nadie.
refusal-already_playing = Esta partida ya empezó, y estás jugando en ella.
refusal-table_full = Todos los asientos están ocupados o reservados. Puedes mirar, o buscar otra mesa con `/play`.
refusal-no_room_for_computer = Tu mesa está completa, así que no cabe una CPU. Toca **Empezar**.
refusal-seats_held = Todos los asientos están ocupados o reservados. Para que quepa una CPU, quita a alguien en **Opciones**.
refusal-too_few = { $limit ->
    [one] { $title } necesita al menos { $limit } jugador. Espera a alguien más, o pide a quien dirige la sala que toque **Añadir CPU**.
   *[other] { $title } necesita al menos { $limit } jugadores. Espera a alguien más, o pide a quien dirige la sala que toque **Añadir CPU**.
}
refusal-too_few_for_host = { $limit ->
    [one] { $title } necesita al menos { $limit } jugador. Espera a alguien más, o toca **Añadir CPU**.
   *[other] { $title } necesita al menos { $limit } jugadores. Espera a alguien más, o toca **Añadir CPU**.
}
refusal-no_computer = En esta mesa no hay ninguna CPU que quitar.
refusal-join_first = No tienes asiento aquí. Primero toca **Unirme**.
refusal-no_seat_to_leave = Aquí no tienes ningún asiento que dejar.
refusal-accept_first = Tienes un asiento reservado. Primero toca **Unirme** para ocuparlo.
refusal-watching = No estás jugando en esta partida. Puedes mirar y unirte a la próxima.
refusal-gave_up = Ya no tienes asiento en esta partida. Puedes unirte a la próxima.
refusal-can_return = Puedes volver a tu asiento, una sola vez: toca **Recuperar mi asiento** en la mesa, o escribe allí `/{ $game } join`.
refusal-not_seated = Esa persona no tiene asiento en esta mesa.
refusal-not_your_turn = Ahora es el turno de { $name }.
refusal-covered = Te quedaste sin tiempo, así que una CPU juega este turno. El próximo vuelve a ser tuyo.
refusal-stale = La mesa cambió desde que apareció ese botón. Usa el más reciente.
refusal-host_closes = Solo { $name }, que dirige la sala, o la moderación pueden cerrarla. El resto puede tocar **Salir**.
refusal-host_arranges = Solo { $name }, que dirige la sala, puede añadir CPU o hacer cambios.
refusal-barred = { $name } tiene un veto en las partidas puntuables de este servidor, y solo puede jugar partidas amistosas o con CPU. El motivo está en `/referee log`.
refusal-clock_needed = Solo las partidas amistosas pueden jugarse sin reloj.
refusal-moderators-only = Solo quien tiene el permiso Gestionar mensajes puede quitar a alguien de la mesa.
refusal-players_cannot_remove = Si entraste en el reparto de una partida, en ella solo eres participante, aunque dejes tu asiento. Eso le corresponde a otra persona de la moderación. Quien se ausenta pierde el asiento tras dos turnos.
refusal-cannot_void_own_game = Eso anularía una partida en la que jugaste, así que le corresponde a otra persona de la moderación.
refusal-already_voted = Ya votaste para detener la partida. Hace falta el voto de toda la gente que juega.
refusal-no_hints = Solo hay pistas en las partidas amistosas, o si no hay otra persona en la mesa. Prueba **Practicar** en `/help`.
refusal-not_in_that_game = Eso es para quienes jugaron esa partida. Abre otra con `/{ $game } start`.
refusal-too_busy_to_think = Ahora tengo demasiado trabajo para pensarlo. Vuelve a intentarlo en un momento.
refusal-no-bots = Los bots no pueden sentarse a la mesa. Para jugar con una CPU, usa la opción `computers`.
refusal-invite-in-dm = Nadie más puede ver este MD. Para jugar con amigos, abre una partida en un servidor.
refusal-managers-only = Solo quien tiene el permiso Gestionar servidor puede cambiar eso.
refusal-servers-only = Eso solo funciona en un servidor, no en mis mensajes directos.

## Where a table cannot open

place-missing-permissions = { $count ->
    [one] Necesito el permiso { $permissions } en este canal. Puede dármelo quien administre el servidor.
   *[other] Necesito los permisos { $permissions } en este canal. Puede dármelos quien administre el servidor.
}
permission-view_channel = Ver canal
permission-attach_files = Adjuntar archivos
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-create_public_threads = Crear hilos públicos
permission-connect = Conectar
place-not-invited = Mis comandos están aquí, pero yo no, así que no podría llevar una partida. Quien administre el servidor puede [invitarme](<{ $link }>).
place-locked-thread = Este hilo está bloqueado, así que nadie podría jugar aquí. Desbloquéalo o empieza en otro lugar.
place-private-thread = No formo parte de este hilo privado, así que no podría llevar una partida. Menciona aquí a { $bot } para añadirme y vuelve a intentarlo.

## When something goes wrong

reply-hold-on = ⏳ Estoy tardando un poco más de lo normal. Un momento…
reply-done = Aquí tienes.
error-restarting = Me estoy reiniciando, pero no se perderá ninguna partida. Vuelve a intentarlo en un momento.
error-unknown-control = Ese botón ya no hace nada. En `/help` verás qué puedes usar.
error-not-saved = No pude guardarlo, así que no cambió nada. Vuelve a intentarlo en un momento.
error-not-sent = Discord no aceptó mi respuesta. Si era una jugada, mira la mesa antes de volver a intentarlo.
error-outdated-command = Ese comando cambió. Escríbelo de nuevo y elígelo en la lista que muestra Discord.
error-broken = Algo falló por mi parte. Tu partida está a salvo; vuelve a intentarlo.

## /play

command-play = Encuentra una mesa y gente con quien jugar
play-option-game = Qué juego (el que tenga gente esperando, si no eliges uno)
play-seated = Tienes asiento para **{ $title }** en { $channel }
play-rated = puntuable
play-waiting = { $count ->
    [one] Falta { $count } jugador. Te mencionaré cuando se pueda empezar.
   *[other] Faltan { $count } jugadores. Te mencionaré cuando se pueda empezar.
}
play-waiting-pinged = { $count ->
    [one] Falta { $count } jugador.
   *[other] Faltan { $count } jugadores.
}
play-meanwhile = Juega mientras, sin perder tu asiento:
play-can-begin = Ya hay gente suficiente. Toca **Empezar** en la mesa.
play-begun = La partida ya empezó.
play-puzzle-button = Un reto
play-computer-button = Con la CPU
play-leave-button = Salir
play-live-button = Mejor en vivo
play-also-waiting = { $name } ya está esperando para jugar a { $title } en { $channel } ({ $pace }).
play-switch-button = Sentarme allí
play-computer-in-dm = Aquí no puedo abrir una segunda mesa. Para jugar con la CPU mientras esperas, escríbeme `/play` por MD. No pierdes tu asiento.
play-in-dm = Por MD juegas contra la CPU. Para encontrar gente, escribe `/play` en un servidor.

## /help

help-play = **¿Primera vez?** `/play` te busca mesa.
help-play-button = Jugar
help-other-ways = En **Practicar** hay CPU fáciles y pistas. Con `/{ $game } start` abres una mesa a tu gusto.
help-start-in-dm = Toca **Practicar** para jugar aquí con pistas contra CPU fáciles, o usa `/{ $game } start` para subir el nivel.
help-more = Además: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` y `/forget-me`
help-more-in-dm = Además: `/daily`, `/games`, `/settings` y `/forget-me`
help-screen-reader = ¿Lector de pantalla? Modo texto: `/settings`
help-commands-button = Comandos
help-practice-button = Practicar
help-rules-button = Reglas completas
help-other-button = Cómo jugar a { $title }
help-privacy-button = Privacidad y contacto
help-policy-button = Política de privacidad
help-privacy-heading = Tu privacidad
help-privacy =
    Guardo tu ID de Discord, tu nombre para mostrar, tu idioma y tus ajustes, y tus partidas, retos y puntuaciones. No puedo leer tus mensajes, y no envío nada fuera de Discord.
    Los datos de un servidor se borran 30 días después de que yo salga de él. `/forget-me` borra los tuyos al instante, en todas partes.
help-contact = Para preguntar por tus datos o informar de un problema, contacta con quien aloja este bot: { $contact }

## /settings

settings-dms-on = **Tus MD están activados.** En cada partida te envío lo que solo tú puedes ver.
settings-dms-off = **Tus MD están desactivados.** En su lugar, toca { $buttons } en la mesa.
settings-dms-turn-on = Activar MD
settings-dms-turn-off = Desactivar MD
settings-text-on = **El modo texto está activado.** Tu turno y tus retos llegan en palabras, en vez de imágenes.
settings-text-off = **El modo texto está desactivado.** Describe tu turno y tus retos con palabras, para un lector de pantalla.
settings-text-turn-on = Activar modo texto
settings-text-turn-off = Desactivar modo texto
settings-own-language = Mi idioma: { $language }
settings-own-language-automatic = Mi idioma: el mismo que en Discord
settings-server = Este servidor va por la **temporada { $season }**. Su ritmo predeterminado es **{ $pace }**.
settings-pace = Ritmo predeterminado: { $pace }
settings-server-language = Idioma de las mesas: { $language }
settings-server-language-automatic = Idioma de las mesas: el de quien las abre
settings-for-managers = Quien tenga el permiso Gestionar servidor puede cambiar esos ajustes.
settings-server-button = Ajustes del servidor
settings-season-button = Nueva temporada
season-confirm = ¿Empezar la temporada { $season }? Todas las puntuaciones y estadísticas se reinician, y lo anuncio en este canal. La clasificación anterior queda en `/standings`.
season-start-button = Empezar temporada { $season }
season-begun = 🏁 **¡Empieza la temporada { $season }!** Las puntuaciones y estadísticas se reinician. Las temporadas anteriores quedan en `/standings` y `/profile`.
season-champions =
    { $count ->
        [1] 👑 { $names } gana el campeonato de { $title } de la temporada { $season }.
       *[other] 👑 { $names } ganan el campeonato de { $title } de la temporada { $season }.
    }
season-champions-many = 👑 { $count } participantes comparten el primer puesto de { $title } en la temporada { $season }.
cancel-button = Cancelar
default-rules-button = Reglas de la casa
quartets-default-open_log-on = En { $title }, el registro abierto está **activado** por defecto.
quartets-default-open_log-off = En { $title }, el registro abierto está **desactivado** por defecto.
befour-default-tiebreak-on = En { $title }, el desempate está **activado** por defecto.
befour-default-tiebreak-off = En { $title }, el desempate está **desactivado** por defecto.
default-rules-about = Las salas nuevas empiezan con estas reglas, aunque quien dirige la sala puede cambiarlas. Los torneos también las usan, pero siempre tienen desempate.
champion-role-button = Rol de campeón
champion-role-menu = Elige un rol para quien gane
champion-role-clear-button = No dar rol
champion-role-none = No doy ningún rol a quien gana el campeonato.
champion-role = El rol para quien ganó el último campeonato es { $role }.
champion-role-about = El rol que elijas será para quien quede en primer lugar en cada juego al terminar una temporada, y para quien gane al terminar un torneo. Se lo quito a quienes se lo di antes.
champion-role-unknown = No puedo ver ese rol. Puede que se haya eliminado, o que yo no sea miembro de este servidor.
champion-role-not-givable = Discord decide quién tiene { $role }, así que no puedo darlo. Elige otro rol.
champion-role-has-permissions = No daré { $role } mientras tenga permisos. Quítaselos, o elige un rol que no tenga ninguno.
champion-role-has-overwrites = No daré { $role } mientras algún canal tenga permisos definidos para ese rol. Quítalos, o elige otro rol.
champion-role-not-yours = Tú no podrías dar { $role }. Para eso necesitas el permiso Gestionar roles y tener un rol por encima de ese.
champion-role-needs-permission = No puedo dar ni quitar { $role } sin el permiso **Gestionar roles**. Actívalo para mi rol en Ajustes del servidor, en Roles.
champion-role-above-bot = No puedo dar ni quitar { $role } hasta que mi rol esté por encima. Arrastra el mío más arriba en Ajustes del servidor, en Roles.

## The server's time zone

zone-option = Para quien gestiona el servidor: su zona horaria. Escribe una ciudad, un país o una zona
zone-button = Zona horaria
zone-is = Este servidor usa la hora de **{ $zone }**. Ahora allí: **{ $time }**.
zone-none = Este servidor todavía no tiene zona horaria.
zone-about = La uso para entender las horas que escribe la organización, y para todo lo que ocurre a una hora fija. Los torneos ya anunciados mantienen su horario.
zone-how = Elige una ciudad con tu misma hora. Si no hay ninguna, usa `/settings` y escribe la tuya en la opción `timezone`.
zone-menu = Elige una ciudad con tu hora
zone-choice = { $zone } · { $time }
zone-which = ¿A cuál te refieres con **{ $typed }**? Todavía no cambié nada.
zone-unknown = No conozco ninguna zona horaria para **{ $typed }**. Prueba con tu país o con la ciudad grande más cercana.
zone-back-button = Volver

## Either game

computer-for = 🤖 CPU (por { $name })
departure-left = { $name } salió de la partida.
departure-timed_out = { $name } se quedó sin tiempo y perdió el asiento.
departure-removed = La moderación sacó a { $name } de la partida.
departure-unknown = { $name } no terminó la partida.
given-up-cannot-win = Quien deja o pierde su asiento no puede ganar.
move-after-the-end = Esta partida ya terminó.

## Color Quartets: the cards

quartets-color-red = rojo
quartets-color-orange = naranja
quartets-color-yellow = amarillo
quartets-color-green = verde
quartets-color-blue = azul
quartets-color-purple = morado
quartets-color-pink = rosa
quartets-color-brown = marrón
quartets-drawing-red = manzana
quartets-drawing-orange = zanahoria
quartets-drawing-yellow = estrella
quartets-drawing-green = rana
quartets-drawing-blue = ballena
quartets-drawing-purple = uvas
quartets-drawing-pink = cerdito
quartets-drawing-brown = oso
quartets-spellings-red = roja, rojos, rojas, colorado, colorada, colorados, coloradas, manzanas, manzanita
quartets-spellings-orange = naranjas, anaranjado, anaranjada, anaranjados, anaranjadas, naranjo, zanahorias
quartets-spellings-yellow = amarilla, amarillos, amarillas, estrellas, estrellita
quartets-spellings-green = verdes, ranas, ranita, sapo, sapos, sapito
quartets-spellings-blue = azules, celeste, celestes, ballenas, ballenita
quartets-spellings-purple = morada, morados, moradas, violeta, violetas, púrpura, púrpuras, lila, lilas, uva
quartets-spellings-pink = rosas, rosado, rosada, rosados, rosadas, cerditos, cerdita, cerdo, cerdos, chancho, chanchos, chanchito, puerco, puercos, puerquito, cochino, cochinito, marrano, marranito
quartets-spellings-brown = marrones, café, cafés, pardo, parda, pardos, pardas, castaño, castaña, carmelita, osos, osa, osito, ositos
quartets-cards = { $card } ×{ $count }
quartets-no-cards = ninguna carta

## Color Quartets: how to play

quartets-pitch = Pide colores, recuerda quién tiene qué y reúne cuartetos.
quartets-rules =
    Reúne las cuatro cartas de un color. ¡Gana quien tenga más cuartetos!
    1. En tu turno, elige a alguien y pídele un color que tengas.
    2. Si tiene cartas de ese color, te las da todas y vuelves a pedir.
    3. Si no, robas una carta. Si es del color que pediste, vuelves a pedir. Si es de otro, termina tu turno.
    4. Cuatro cartas de un color se bajan a la mesa. La partida termina al bajar los ocho cuartetos.
    -# Fíjate en lo que piden los demás: así sabrás qué tienen. De 3 a 6 jugadores.
quartets-coaching = Reúne las cuatro cartas de un color. Elige a alguien y luego un color que tengas. Si lo tiene, te lo da y vuelves a pedir. **Pista** te sugiere una jugada.
quartets-rule-open_log = Regla de la casa: registro abierto. **Registro** muestra todas las peticiones hasta ahora.

## Color Quartets: the moves

quartets-asked-got = { $name } pidió { $card } a { $asked } y recibió { $count }.
quartets-asked-drew = { $name } pidió { $card } a { $asked }, sin éxito, y robó una carta.
quartets-asked-lucky = { $name } pidió { $card } a { $asked }, sin éxito, pero robó justo ese color. ¡Qué suerte!
quartets-asked-no = { $name } pidió { $card } a { $asked }, sin éxito.
quartets-laid = ¡Cuarteto { $card } para { $name }!
quartets-refilled = { $name } no tenía cartas y robó una.
quartets-passed = { $name } no tenía a quién pedir.
quartets-you-asked-got = { $count ->
    [one] { $asked } te dio { $count } carta de color { $card }.
   *[other] { $asked } te dio { $count } cartas de color { $card }.
}
quartets-you-asked-drew = { $asked } no tenía { $card }. Robaste { $drawn }.
quartets-you-asked-lucky = { $asked } no tenía { $card }, pero robaste ese color. ¡Qué suerte!
quartets-you-asked-no = { $asked } no tenía { $card }, y el mazo está vacío.
quartets-you-laid = ¡Bajaste el cuarteto { $card }!
quartets-you-refilled = No tenías cartas, así que robaste { $drawn }.
quartets-you-passed = No tenías a quién pedir.
quartets-your-hand = Tu mano: { $cards }.
quartets-no-more-turns = No quedan cartas en tu mano ni en el mazo, así que ya no tienes más turnos. Tus cuartetos siguen contando.
quartets-all-laid = Los ocho cuartetos están en la mesa.
quartets-out-of-asks = Una partida termina tras { $limit } peticiones, así que la deciden los cuartetos que hay en la mesa.
quartets-showdown = { $count ->
    [0] { $name } no bajó ningún cuarteto.
    [one] { $name } bajó { $count } cuarteto: { $emoji }
   *[other] { $name } bajó { $count } cuartetos: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } no bajó ningún cuarteto. En la mano: { $cards }.
    [one] { $name } bajó { $count } cuarteto { $emoji }. En la mano: { $cards }.
   *[other] { $name } bajó { $count } cuartetos { $emoji }. En la mano: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = No sé a quién te refieres. Puedes pedir a { $players }.
quartets-several-players = Ese nombre coincide con más de una persona. Usa el número de asiento: { $players }.
quartets-asked-self = No puedes pedirte tus propias cartas. Puedes pedir a { $players }.
quartets-empty-handed = Esa persona no tiene cartas. Puedes pedir a { $players }.
quartets-no-such-color = No conozco ese color. Puedes pedir { $cards }.
quartets-several-colors = Pide un solo color cada vez: { $cards }.
quartets-color-not-held = Solo puedes pedir un color que tengas: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Lo pedido hasta ahora demuestra que { $name } tiene el resto de tu cuarteto { $card }.
quartets-hint-sure = Lo pedido hasta ahora demuestra que { $name } tiene { $card }, así que te lo dará y volverás a pedir.
quartets-hint-only-ask = Solo tienes { $card }, y solo puedes pedir a { $name }.
quartets-hint-probable = A juzgar por lo pedido hasta ahora, es probable que { $name } tenga { $card }.
quartets-hint-draws = { $name } no tiene { $card }, así que al pedírselo robas una carta del mazo.
quartets-hint-already-known = Toda la mesa sabe ya que tienes { $card }, así que pedírselo a { $name } no revela ningún color nuevo.
quartets-hint-likeliest = Del resto de la mesa, { $name } es quien con más probabilidad tiene { $card }.
quartets-hint-small-risk = Pedir { $card } a { $name } arriesga una sola carta y no delata tu grupo más grande.
quartets-hint-best-tried = No es seguro, pero pedir { $card } a { $name } parece tu mejor jugada.

## Color Quartets: the review

quartets-review-heading = Tu análisis
quartets-review-moment = **Jugada { $number }:** pediste { $askedCard } a { $asked }. Era mejor pedir { $card } a { $name }.
quartets-lesson-completes = Por las peticiones anteriores, podías saber que { $name } tenía el resto de tu cuarteto { $card }.
quartets-lesson-sure = Por las peticiones anteriores, podías saber que { $name } tenía { $card }.
quartets-lesson-had-none = Por las peticiones anteriores, podías saber que { $asked } no tenía { $askedCard }.
quartets-lesson-likelier = Por las peticiones anteriores, podías saber que así era mucho más probable conseguir una carta.
quartets-lesson-gave-away = Toda la mesa sabía ya que tenías { $card }. Al pedir { $askedCard }, revelaste que también tenías ese color.
quartets-review-none-missed = ¡Bien jugado! No encontré ningún error claro.
quartets-review-no-asks = En esta partida no pediste ninguna carta, así que no hay nada que analizar.
quartets-review-note = Solo cuenta lo que podías saber.

## BeFOUR You Know: the tokens

befour-token-red = rojo
befour-token-yellow = amarillo
befour-token-green = verde
befour-token-blue = azul
befour-token-wild = comodín

## BeFOUR You Know: how to play

befour-pitch = Cuatro en línea, pero nadie sabe cuál es tu color.
befour-rules =
    Tienes un color secreto. ¡Consigue cuatro en línea de ese color sin que nadie adivine cuál es!
    1. En tu turno sale una ficha de la bolsa. Puede ser de cualquier color.
    2. Ponla en cualquier casilla libre: para formar tu línea, estropear otra o despistar.
    3. Un 🌈 comodín vale por todos los colores.
    4. Con cuatro en línea (horizontal, vertical o diagonal) gana quien tenga ese color, sin importar quién complete la línea.
    -# Si ya no se puede formar ninguna línea, hay empate. De 2 a 4 jugadores.
befour-coaching = Ganas con cuatro en línea de tu color secreto, así que junta tus fichas y separa las demás. Toca una columna y luego una casilla. **Pista** te sugiere una jugada.
befour-rule-tiebreak = Regla de la casa: desempate. En vez de empatar, gana quien tenga más líneas de tres.

## BeFOUR You Know: the moves

befour-placed = { $name } puso un { $token } en { $square }.
befour-you-placed = Pusiste un { $token } en { $square }.
befour-row = ¡{ $count } en línea de { $color }, desde { $start } hasta { $end }!
befour-row-of = { $count } en línea de { $color }, desde { $start } hasta { $end }: ¡el color de { $name }!
befour-row-nobodys = { $count } en línea de { $color }, desde { $start } hasta { $end }, pero ese color no es de nadie.
befour-your-color = Tu color secreto es { $color }.
befour-no-row-left = Ya no se puede formar ninguna línea de cuatro.
befour-own-row-first = Si un comodín completa las líneas de varias personas, tiene prioridad la de quien lo puso.
befour-threes-decide = Se decide por desempate: gana quien tenga más líneas de tres.
befour-showdown = { $name } tenía el color { $color }.
befour-showdown-threes = { $count ->
    [one] { $name } tenía el color { $color }, con { $count } línea de tres.
   *[other] { $name } tenía el color { $color }, con { $count } líneas de tres.
}

## BeFOUR You Know: refusals

befour-no-such-square = Una casilla es una columna (a–h) y una fila (1–8), como `{ $square }`.
befour-square-taken = Esa casilla está ocupada. Elige una libre, como `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = En { $square }, esta ficha forma cuatro en línea de tu color, así que ganas.
befour-hint-only-square = La única casilla libre es { $square }.
befour-hint-makes-three = En { $square }, esta ficha te da una línea de tres, que cuenta en el desempate.
befour-hint-builds = Con esta ficha en { $square }, llevas { $count } de tus 4 en línea.
befour-hint-blocks = En { $square }, esta ficha bloquea una línea de { $color } que lleva { $count } de 4, y ese color podría ser de alguien más.
befour-hint-blocks-rival = En { $square }, esta ficha bloquea una línea de { $color } que lleva { $count } de 4, y ese color probablemente es el de { $name }.
befour-hint-bluffs = Es probable que el color de esta ficha no sea de nadie, así que formar una línea de { $color } en { $square } puede engañar a alguien para que la bloquee.
befour-hint-harmless = En { $square }, esta ficha no estorba a ninguna línea que hayas empezado.
befour-hint-best-tried = Comparé todas las casillas libres, y la mejor para tu color resultó ser { $square }.

## BeFOUR You Know: the review

befour-review-heading = ¿Fue fácil adivinar cada color?
befour-review-seat = { $name } tenía el color { $color }. En promedio, quien miraba tenía un { $percent }% de probabilidad de adivinarlo.
befour-review-button = Engaños
befour-review-bluffer = 🎭 **{ $name }** fue quien mejor despistó.
befour-review-note = Solo cuenta lo que cualquiera podía ver. Al azar se acierta 1 de cada 4 veces.
befour-review-covered = No se incluyen las jugadas que una CPU hizo por alguien.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Jugada { $number }:** pusiste un { $token } en { $made }, pero era mejor { $better }.
befour-lesson-wins = En { $better } habrías hecho cuatro en línea y ganado la partida.
befour-lesson-finished-row = Completaste cuatro en línea de { $color }, que no era tu color.
befour-lesson-spoiled-three = Te faltaba una ficha para cuatro en línea, y bloqueaste tu propia línea.
befour-lesson-left-three = A una línea de { $color } le faltaba una sola ficha, y en { $better } la habrías bloqueado.
befour-lesson-two-ways = En { $better } habrías quedado a una ficha de hacer cuatro en línea, con más de una casilla para ganar.
befour-lesson-gave-three = Tu jugada dejó una línea de { $color } a solo una ficha de completarse.
befour-lesson-makes-three = En { $better } habrías quedado a una ficha de hacer cuatro en línea.
befour-lesson-scores = En { $better } habrías hecho una línea de tres, que cuenta en el desempate.
befour-lesson-gave-score = Le hiciste al { $color } una línea de tres, que cuenta en el desempate.
befour-lesson-spoiled-two = Llevabas dos de las cuatro fichas, y bloqueaste tu propia línea.
befour-lesson-left-two = Una línea de { $color } llevaba dos de sus cuatro fichas, y en { $better } la habrías bloqueado.
befour-lesson-makes-two = En { $better } habrías juntado dos fichas para una línea.
befour-lesson-gave-two = Le diste a una línea de { $color } la segunda de sus cuatro fichas.
befour-lesson-none = No hay un motivo sencillo, pero { $better } te daba más posibilidades.
befour-lesson-maybe-rival = Ese color podía ser de alguien más.
befour-moment-board = Tu color era { $color }. Así estaba el tablero antes de tu jugada:
befour-moment-note = Solo cuenta lo que podías saber.
befour-moment-none = ¡Bien jugado! No encontré ningún error claro en tus jugadas.
befour-moment-button = Jugada { $number }

## BeFOUR You Know in words

befour-words-row = Fila { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] La fila { $rows } está vacía.
   *[other] Las filas { $rows } están vacías.
}
befour-words-empty = El tablero está vacío. Sus columnas van desde la a hasta la h, y sus filas, del 1 al 8.
befour-words-yours = { $color } (tu color)
befour-words-nobodys = { $color } (de nadie)
befour-words-any = cualquier color
befour-words-threat = Falta una ficha para cuatro en línea: { $color }, en { $squares }.
befour-words-across = Horizontal, de { $start } a { $end }: { $color } lleva { $count } de 4 y necesita { $free }.
befour-words-down = Vertical, de { $start } a { $end }: { $color } lleva { $count } de 4 y necesita { $free }.
befour-words-diagonal = Diagonal, de { $start } a { $end }: { $color } lleva { $count } de 4 y necesita { $free }.
befour-words-through = **Líneas abiertas que pasan por { $square }**, que está libre:
befour-words-through-token = **Líneas abiertas que pasan por { $square }**, que tiene un { $token }:
befour-words-untouched = { $count ->
    [one] { $count } línea todavía no tiene fichas.
   *[other] { $count } líneas todavía no tienen fichas.
}
befour-words-dead = Ninguna. Ya no se puede formar ninguna línea de cuatro que pase por ahí.
befour-words-best = **Líneas abiertas con dos fichas o más**, empezando por las más llenas:
befour-words-no-best = Ninguna línea abierta tiene dos fichas todavía.
befour-words-more = { $count ->
    [one] Hay { $count } más. Indica una casilla en `/befour lines` para oír todas sus líneas.
   *[other] Hay { $count } más. Indica una casilla en `/befour lines` para oír todas sus líneas.
}
befour-lines-button = Líneas abiertas
befour-lines-menu = Líneas abiertas de una casilla

## Words in pictures

picture-alphabet = abcdefghijklmnñopqrstuvwxyzáéíóúü
picture-color-count = { $color } ×{ $count }
picture-winner = ¡Victoria!
picture-shared-win = ¡Victoria compartida!
picture-game-over = Fin de la partida

## Color Quartets: the table and the hand

picture-bank = Mazo: { $count }
picture-ask = ¿Tienes { $color }?
picture-lucky = ¡Qué suerte!
picture-no-cards = Sin cartas
picture-quartets =
    { $count ->
        [one] { $count } cuarteto
       *[other] { $count } cuartetos
    }
picture-goal = ¡Reúne cuatro de un color!
picture-nobody-wins = Esta vez no gana nadie
picture-hand =
    { $count ->
        [one] Tienes { $count } carta
       *[other] Tienes { $count } cartas
    }
picture-empty-hand = No tienes cartas en la mano
picture-still-in = ¡Sigues en la partida!

## The rules posters

picture-ask-heading = Pide
picture-ask-step = Pide a alguien un color que tengas.
picture-yes-heading = ¿Sí?
picture-yes-step = Te las da todas y vuelves a pedir.
picture-no-heading = ¿No?
picture-no-step = Roba una carta. ¿Es de ese color? ¡Pide otra vez!
picture-collect-heading = Reúne cuatro
picture-collect-step = Cuatro forman un cuarteto. ¡Gana quien tenga más!
picture-quartets-tip = Presta atención: ¡cada petición es una pista!
picture-secret-heading = Guarda el secreto
picture-secret-step = Un color es solo tuyo. ¡No se lo digas a nadie!
picture-place-heading = Saca y coloca
picture-place-step = Pon la ficha que salga en una casilla libre.
picture-wild-heading = Comodines
picture-wild-step = El arcoíris vale por todos los colores.
picture-row-heading = Cuatro en línea
picture-row-step = ¡Ganas con tu color, lo ponga quien lo ponga!
picture-befour-tip = En horizontal, vertical o diagonal. ¡Despista!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Coloca
picture-bag = Bolsa
picture-own-color = Tu color
picture-nobodys = de nadie
picture-draw = Empate
picture-tiebreak = Desempate: gana quien tenga más líneas de tres
picture-your-color = ¡Shh! Tu color secreto:
picture-four-wins = ¡Cuatro en línea y ganas!
picture-moment-token = Sacaste
picture-moment-made = Jugaste
picture-moment-better = Mejor
picture-chart-title = ¿Quién se delató?
picture-chart-subtitle = ¿Podía el público adivinar cada color?
picture-blind-guess = al azar
picture-chart-start = inicio
picture-chart-end = jugada { $number }
picture-percent = { $percent }%
picture-average = en promedio
picture-best-bluffer = ¡Mejor engaño!

## Alt text

alt-seat = Asiento { $seat } { $name }.
alt-turn = Turno: asiento { $seat }.
alt-computers =
    { $count ->
        [one] CPU en el asiento { $seats }.
       *[other] CPU en los asientos { $seats }.
    }
alt-winners =
    { $count ->
        [one] Fin de la partida. Gana el asiento { $seats }.
       *[other] Fin de la partida. Ganan los asientos { $seats }.
    }
alt-no-winner = Fin de la partida. No ganó nadie.
alt-table = Mesa de Color Quartets.
alt-lit-seat = Elegido: asiento { $seat }.
alt-bank =
    { $count ->
        [one] Mazo: { $count } carta.
       *[other] Mazo: { $count } cartas.
    }
alt-ask-got = Última petición: el asiento { $seat } pidió { $color } al { $target } y recibió { $count }.
alt-ask-drew = Última petición: el asiento { $seat } pidió { $color } al { $target }, no recibió nada y robó una carta.
alt-ask-lucky = Última petición: el asiento { $seat } pidió { $color } al { $target }, no recibió nada y robó justo ese color.
alt-ask-no-bank = Última petición: el asiento { $seat } pidió { $color } al { $target } y no recibió nada; el mazo estaba vacío.
alt-seat-cards =
    { $count ->
        [one] Asiento { $seat } { $name }: { $count } carta; sin cuartetos.
       *[other] Asiento { $seat } { $name }: { $count } cartas; sin cuartetos.
    }
alt-seat-quartets =
    { $count ->
        [one] Asiento { $seat } { $name }: { $count } carta; cuartetos: { $quartets }.
       *[other] Asiento { $seat } { $name }: { $count } cartas; cuartetos: { $quartets }.
    }
alt-open-hand = Mano del asiento { $seat }: { $cards }.
alt-hand = Tu mano: { $cards }.
alt-cards = { $count } de { $color } ({ $drawing })
alt-empty-hand = Tu mano: sin cartas.
alt-quartets-replay =
    { $count ->
        [one] Repetición de una partida de Color Quartets en { $count } petición, con todas las manos a la vista.
       *[other] Repetición de una partida de Color Quartets en { $count } peticiones, con todas las manos a la vista.
    }
alt-quartets-rules = Cómo jugar a Color Quartets. 1: Pide a alguien un color que tengas. 2: Si tiene cartas de ese color, te las da todas y vuelves a pedir. 3: Si no, roba una carta. Si es del color que pediste, vuelves a pedir. 4: Cuatro de un color forman un cuarteto. Gana quien tenga más cuartetos.
alt-quartets-banner = Color Quartets: cartas con una manzana, una zanahoria, una estrella, una rana, una ballena, uvas, un cerdito y un oso.
alt-board = Tablero de BeFOUR You Know, de a1 (arriba a la izquierda) a h8.
alt-drawn = Ficha sacada: { $token }.
alt-last-move = Última jugada: el asiento { $seat } puso un { $token } en { $square }.
alt-squares = Casillas con { $token }: { $squares }.
alt-bag = Bolsa: { $tokens }.
alt-nobodys = De nadie: { $colors }.
alt-lit-column = Elegida: columna { $column }.
alt-tiebreak = Desempate: más líneas de tres.
alt-rows =
    { $count ->
        [one] Línea ganadora de { $color }: { $lines }.
       *[other] Líneas ganadoras de { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [one] El desempate fue para { $color }, con esta línea de tres: { $lines }.
       *[other] El desempate fue para { $color }, con estas líneas de tres: { $lines }.
    }
alt-seat-color = Asiento { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Asiento { $seat } { $name }: { $color }, { $count } línea de tres.
       *[other] Asiento { $seat } { $name }: { $color }, { $count } líneas de tres.
    }
alt-secret-red = Tu color secreto: rojo (corazón).
alt-secret-yellow = Tu color secreto: amarillo (estrella).
alt-secret-green = Tu color secreto: verde (trébol).
alt-secret-blue = Tu color secreto: azul (diamante).
alt-befour-replay =
    { $count ->
        [one] Repetición de una partida de BeFOUR You Know en { $count } jugada, con todos los colores a la vista.
       *[other] Repetición de una partida de BeFOUR You Know en { $count } jugadas, con todos los colores a la vista.
    }
alt-befour-rules = Cómo jugar a BeFOUR You Know. 1: Tienes un color secreto. 2: Saca una ficha y ponla en cualquier casilla libre, sea del color que sea. 3: El comodín arcoíris vale por todos los colores. 4: Ganas con cuatro fichas de tu color en línea horizontal, vertical o diagonal, las ponga quien las ponga.
alt-befour-banner = BeFOUR You Know: un corazón rojo, una estrella amarilla, un comodín arcoíris, un trébol verde y un diamante azul.
alt-moment = Antes de la jugada { $number }. Tu color: { $color }. Pusiste un { $token } en { $made }, que lleva una cruz. Mejor: { $better }, que lleva una marca de acierto.
alt-chart = Gráfico de la probabilidad de que el público adivinara cada color, jugada a jugada.
alt-chart-seat = Asiento { $seat } { $name }: { $color }, de { $first }% a { $last }%, { $mean }% en promedio.
alt-best-bluffer = Mejor engaño: asiento { $seat }.

## Tables in threads

threads-line-opening = { $name } está abriendo una mesa de **{ $title }** en un hilo…
threads-line-lobby = { $name } abrió una mesa de **{ $title }**. Únete en { $channel }
threads-line-rematch = { $name } quiere la revancha de **{ $title }** en { $channel }
threads-line-practice = { $name } está practicando **{ $title }** en { $channel }
threads-line-playing = { $names } están jugando a **{ $title }** en { $channel }
threads-line-closed = La sala de **{ $title }** en { $channel } se cerró sin partida.
threads-game-in = **{ $title }** en { $channel }
threads-your-table = Tu mesa está en { $channel }
threads-go-button = Ir a la mesa
threads-ping-role = { $name } busca gente para jugar a { $title } en { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [one] Para abrir partidas en hilos, necesito el permiso { $permissions } en este canal. Puede dármelo quien administre el servidor.
   *[other] Para abrir partidas en hilos, necesito los permisos { $permissions } en este canal. Puede dármelos quien administre el servidor.
}
threads-none-here = Desde aquí no puedo crear un hilo. Abre tu partida en un canal de texto.
threads-none-in-dm = Termínala o detenla antes de abrir otra.
threads-capped = Este servidor ya tiene todos los hilos activos que permite Discord. Cierra uno, o abre tu partida en otro canal.
threads-failed = Discord no me dejó crear un hilo. Vuelve a intentarlo, o abre tu partida en otro canal.

## /settings

threads-settings-button = Hilos y menciones
threads-when-busy = Una partida se abre en un hilo **si su canal está ocupado**.
threads-always = **Todas las partidas** se abren en un hilo.
threads-when-busy-button = Hilo si hace falta
threads-always-button = Siempre en un hilo
threads-role-none = Las salas nuevas no mencionan a **ningún rol**.
threads-role = Las salas nuevas mencionan a { $role }, como máximo una vez cada diez minutos. Los torneos programados también lo mencionan.
threads-role-unmentionable = Todavía no puedo mencionar ese rol. Activa **Permitir que cualquiera @mencione este rol** en sus ajustes.
threads-role-everyone = Nunca menciono a todo el servidor. Elige un rol para quienes quieran enterarse de las partidas.
threads-role-menu = Rol que mencionan las salas nuevas
threads-role-clear-button = No mencionar roles
threads-back-button = Volver

## /games

command-games = Tus turnos y mesas, asientos libres y partidas para mirar
games-turn-heading = Tu turno
games-invited-heading = Invitaciones
games-own-heading = Tus mesas
games-entered-heading = Tus torneos
games-sign-ups-heading = Torneos abiertos
games-check-in = **Te falta confirmar asistencia.** Hazlo en su tarjeta, o no tendrás asiento.
games-watch-heading = Partidas para mirar
games-open-heading = Asientos libres
games-free-seats = { $count ->
    [one] { $count } asiento libre
   *[other] { $count } asientos libres
}
games-more-button = Más
games-none = Aquí no tienes mesa, y no hay asientos libres. Abre una con `/play`.
games-none-in-dm = No tienes mesa en ningún lado. Abre una con `/play`.

## Tournaments

command-tournament = Rondas de partidas para hasta 200 personas, con marcador
command-tournament-create = Para la organización: abre un torneo en este canal
command-tournament-join = Únete al torneo de este canal, desde su próxima ronda
command-tournament-leave = Quédate fuera de las próximas rondas del torneo
command-tournament-begin-round = Para la organización: empieza ya la primera ronda, o la siguiente
command-tournament-scores = Tu mesa, tus puntos y los de los demás
command-tournament-cancel = Para la organización: cancela el torneo de este canal
command-tournament-finish = Para la organización: termina ya el torneo, con el marcador actual
command-tournament-remove = Para la organización: saca a alguien del torneo para siempre
tournament-option-reason = El motivo, que podrá leer todo el mundo
tournament-option-game = A qué se juega
tournament-option-rounds = Cuántas partidas juega cada persona

tournament-join-button = Unirme
tournament-leave-button = Salir
tournament-begin-button = Empezar
tournament-scores-button = Marcador
tournament-file-button = Descargar marcador
tournament-file = Aquí tienes el marcador del torneo { $number }, en una hoja de cálculo.
tournament-table-button = Mi mesa
tournament-go-button = Ir a mi mesa
tournament-cancel-button = Cancelar
tournament-cancel-confirm-button = Cancelar el torneo
tournament-keep-button = Mantenerlo
tournament-finish-confirm-button = Terminar el torneo
tournament-keep_out-confirm-button = Sacar para siempre
tournament-stop-confirm-button = Detener partida
tournament-remove-confirm-button = Quitarle el asiento
tournament-refrain-button = No cambiar nada

tournament-name = Torneo { $number }
tournament-name-and-round = Torneo { $number }, ronda { $round } de { $rounds }
tournament-thread = Mesa { $table } · Ronda { $round } · Torneo { $number }
tournament-format = { $count ->
    [one] { $count } ronda ({ $pace }).
   *[other] { $count } rondas ({ $pace }).
}
tournament-starts-at = Inicio: { $time } ({ $wait }).
tournament-starts-by-hand = Comienza cuando alguien de la organización toque Empezar.
tournament-players = **Participantes: { $count } de { $limit }**
tournament-scoring = Cada partida da hasta 1 punto, en proporción a cuántas personas de tu mesa superes.
tournament-ties = Los empates se deciden por “rivales”: los resultados de las personas contra las que jugaste.
tournament-join-brings = Si te unes, en cada ronda te menciono en el hilo de tu mesa, y puede que te envíe un MD.
tournament-tables-left = { $count ->
    [one] Falta { $count } mesa por terminar.
   *[other] Faltan { $count } mesas por terminar.
}
tournament-round-ends = Fin de esta ronda, a más tardar: { $time } ({ $wait }).
tournament-banks = Además, cada persona tiene un banco de tiempo para todos sus turnos de una partida. Quien lo agota pierde el asiento.
tournament-line = #{ $rank } { $name }: { $points } (rivales: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rivales: { $rivals }), sigue jugando.
tournament-picture-points = Puntos
tournament-picture-rivals = Rivales
tournament-picture-no-scores = Los puntos aparecerán al terminar cada partida.
tournament-picture-more = { $count ->
    [one] y { $count } participante más
   *[other] y { $count } participantes más
}
tournament-call = Esta es su mesa para la ronda { $round } de { $rounds }.
tournament-table-playing = { $table } En juego: { $players }
tournament-table-over = { $table } Terminada: { $players }

tournament-own = **Tus puntos: { $points }. Puesto { $rank } de { $count }.**
tournament-own-table = Tu mesa: { $table }
tournament-own-opening = Tu mesa está a punto de abrirse. Te mencionaré allí.
tournament-own-kept-out = Quedas fuera de este torneo para siempre.
tournament-name-kept-out = { $name } (fuera)
tournament-scores-as-they-stood = Nadie lo ganó. Así quedó el marcador.
tournament-own-done = Ya no te quedan partidas por jugar.
tournament-own-out = Quedas fuera de la próxima ronda, a menos que vuelvas a unirte.
tournament-created = El torneo está abierto. Toca **{ $button }** en su tarjeta si también quieres jugar.

tournament-joined = Ya estás dentro. Te mencionaré en tu mesa cuando empiece la próxima ronda.
tournament-left = Quedas fuera de las próximas rondas.
tournament-left-mid-game = Quedas fuera de las próximas rondas. Tu partida actual sigue contando, así que termínala, por favor.
tournament-begun = Estoy preparando la primera ronda.
tournament-cancel-confirm = ¿Cancelar este torneo? Se detendrán las partidas en curso y nadie lo ganará.
tournament-finish-confirm = ¿Terminar ya este torneo? No se jugarán más rondas, y el marcador será definitivo.
tournament-finish-winners = La victoria sería para: { $names }.
tournament-finish-stops = { $count ->
    [one] Se detendrá { $count } partida sin terminar, que no dará puntos.
   *[other] Se detendrán { $count } partidas sin terminar, que no darán puntos.
}
tournament-keep_out-confirm = ¿Sacar a { $name } de este torneo para siempre? Perderá cualquier partida que esté jugando, y no podrá volver a unirse ni ganar.
tournament-stop-confirm = ¿Detener esta partida? No cambiará la puntuación de la temporada. Cada participante recibe medio punto, o 0 si dejó su asiento o si tuvo turnos y no jugó ninguno.
tournament-remove-confirm = ¿Quitarle el asiento a { $name }? Tendrá 0 puntos en esta partida, y podrá volver a unirse en cualquier ronda posterior. `/tournament remove` deja a alguien fuera para siempre.
tournament-ruler-stays-out = Cuando tomes esta decisión, ya no podrás unirte a este torneo ni ganarlo.
tournament-ruled = Tu decisión está tomada, y todo el mundo puede leerla.
tournament-question-expired = Esta pregunta ya caducó. Si todavía lo necesitas, vuelve a usar el comando.
tournament-kept = No cambió nada.

tournament-won = **¡{ $name } gana el torneo { $number }!**
tournament-won-shared = **¡{ $names } comparten la victoria en el torneo { $number }!**
tournament-won-by-many = { $count ->
   *[other] **¡{ $count } participantes comparten la victoria en el torneo { $number }!**
}
tournament-profile-wins = Torneos ganados: { $count }.
tournament-finished-too_few = Terminó antes de tiempo porque no quedaban suficientes participantes.
tournament-finished-no_games = Terminó antes de tiempo porque no se pudo abrir ninguna mesa de una ronda.
tournament-finished-organizer = La organización lo terminó antes de tiempo.
tournament-walkovers = Quienes se quedaron recibieron un punto por cada ronda que no se jugó.
tournament-called_off-no_points = Nadie gana el torneo, porque no sumó puntos nadie que pudiera ganarlo.
tournament-called_off-organizer = La organización terminó el torneo antes de tiempo, y no queda ningún resultado que pueda decidirlo.
tournament-called_off-cancelled = Se canceló el torneo.
tournament-called_off-too_few = Se canceló el torneo por falta de participantes.
tournament-called_off-never_begun = Se canceló el torneo porque pasó una semana sin que nadie lo empezara.
tournament-called_off-no_games = Se canceló el torneo porque no se terminó ninguna de sus partidas.
tournament-called_off-no_channel = Se canceló el torneo porque se eliminó su canal.
tournament-game-counts = Estos puestos cuentan para el torneo: { $channel }
tournament-game-void = Si el torneo continúa, quien conservó su asiento recibe medio punto, salvo que decidiera no jugar: { $channel }
tournament-game-too-short = Esta partida terminó antes de que todo el mundo tuviera un turno, así que no cambia la puntuación de la temporada.

tournament-trouble = Algunas mesas todavía no se pueden abrir.
tournament-trouble-rationed = Discord me hace esperar unos minutos para crear más hilos.
tournament-trouble-threads = Este servidor tiene demasiados hilos activos. Ayudaría cerrar algunos.
tournament-trouble-other = Discord rechazó un hilo, o un mensaje dentro de él.

tournament-organizers-only = Eso es para la organización: quienes tienen el permiso **Gestionar eventos** o **Gestionar servidor**.
tournament-needs-text-channel = Un torneo abre un hilo por mesa, así que créalo en un canal de texto normal.
tournament-refusal-none_here = No hay ningún torneo en este canal. La organización puede abrir uno con `/tournament create`.
tournament-refusal-channel_busy = Este canal ya tiene un torneo. Espera a que termine, cancélalo o usa otro canal.
tournament-refusal-over = Este torneo ya terminó.
tournament-refusal-begun = Este torneo ya empezó.
tournament-refusal-barred = Tienes un veto en los torneos de este servidor. El motivo está en `/referee log`.
tournament-refusal-full = Este torneo está completo. El límite es de { $limit } participantes.
tournament-refusal-last_round = Ya empezó la última ronda, así que es tarde para unirse.
tournament-refusal-already_in = Ya estás en este torneo.
tournament-refusal-kept_out = La organización te sacó de este torneo, así que no puedes unirte.
tournament-refusal-already_kept_out = Esa persona ya está fuera de este torneo para siempre.
tournament-refusal-has_ruled = Tomaste una decisión arbitral en este torneo, así que no puedes jugar en él.
tournament-refusal-has_place = Participas en este torneo, así que no puedes arbitrar en él. Pídeselo a otra persona de la organización, o deja tu lugar con `/tournament leave`.
tournament-refusal-own_game = Una partida en la que jugaste sigue en curso, así que todavía no puedes arbitrar en este torneo.
tournament-refusal-no_scores = Si terminara ahora, nadie lo ganaría. Espera a que termine alguna partida, o usa `/tournament cancel`.
tournament-refusal-not_in = No estás jugando en este torneo.
tournament-refusal-too_few = Este torneo necesita al menos { $limit } participantes para empezar.
tournament-refusal-start_past = Debe faltar al menos un minuto para el inicio, para que la gente pueda unirse.
tournament-refusal-start_too_far = El inicio puede ser, como máximo, dentro de { $limit } días.

## The break between a tournament's rounds

command-tournament-break = Para la organización: alarga este descanso, o el próximo
tournament-option-minutes = Minutos hasta la próxima ronda, desde ahora o desde que termine esta
break-button = Descanso de { $count } min
break-end-button = Empezar ya
next-round-after-games = La ronda { $round } empieza cuando terminen todas las mesas.
next-round-after-break = { $count ->
    [one] La ronda { $round } empieza { $count } minuto después de que terminen todas las mesas.
   *[other] La ronda { $round } empieza { $count } minutos después de que terminen todas las mesas.
}
next-round-at = La ronda { $round } empieza { $wait }.
next-round-too-few = Faltan participantes para la ronda { $round }. Si no se une más gente, el torneo termina { $wait }.
tournament-long_break-confirm = { $count ->
    [one] ¿Hacer que todo el mundo espere { $count } minuto más para la ronda { $round }?
   *[other] ¿Hacer que todo el mundo espere { $count } minutos más para la ronda { $round }?
}
tournament-long_break-confirm-button = Alargar el descanso
tournament-end_break-confirm = ¿Empezar ya la ronda { $round }? El reloj correrá también para quienes no hayan vuelto.
tournament-end_break-confirm-button = Empezar la ronda
tournament-refusal-no_break_yet = La primera ronda no ha empezado, así que todavía no hay descanso que alargar.
tournament-refusal-no_next_round = Después de esta ronda no hay otra, así que no hay descanso.
tournament-refusal-round_running = Esta ronda ya empezó. La siguiente no puede empezar hasta que terminen todas las mesas.
tournament-refusal-break_longer = El descanso ya dura eso o más.
tournament-refusal-players_break = Juegas en este torneo, así que solo puedes alargar un descanso hasta { $limit } minutos en total. Alguien de la organización que no juegue puede alargarlo más.
tournament-refusal-players_wait = Juegas en este torneo, así que no puedes empezar una ronda antes de lo anunciado. Alguien de la organización que no juegue sí puede.

## Leagues

command-tournament-league = Para la organización: abre una liga, con todas sus partidas a la vez durante días
league-option-games = Cuántas partidas juega cada persona
league-option-days = Cuántos días pueden durar las partidas, por ejemplo 28
league-format = { $count ->
    [one] Es una liga: cada persona juega { $count } partida, cuando tenga un rato.
   *[other] Es una liga: cada persona juega { $count } partidas a la vez, cuando tenga un rato.
}
league-days = Dura hasta { $count } días. En cada mesa, esos días se reparten a partes iguales como bancos de tiempo. Quien agota el suyo pierde el asiento.
league-turn-hours = { $count ->
    [one] Tu banco alcanza para una partida larga si tardas { $count } hora por turno, en promedio. Ningún turno puede pasar de 2 días.
   *[other] Tu banco alcanza para una partida larga si tardas { $count } horas por turno, en promedio. Ningún turno puede pasar de 2 días.
}
league-join-brings = Si te unes, te menciono en cada turno tuyo, salvo que elijas un resumen silencioso al día. Puede que te envíe un MD por partida.
league-days-needed = En una partida larga, quien solo se conecta una vez al día puede quedarse sin tiempo, salvo que la liga dure { $once } días. Quien se conecta dos veces al día necesita { $twice } días. Si tu gente necesita más tiempo, cancela esta liga y abre otra.
league-begun = Estoy preparando las partidas de la liga.
league-ends = Fin de la liga, a más tardar: { $time } ({ $wait }).
league-thread = Mesa { $table } · Torneo { $number }
league-call = { $count ->
    [one] Empezó la liga, y esta es su mesa.
   *[other] Empezó la liga, y esta es una de sus { $count } mesas. Puede que ya sea su turno en otras.
}
league-joined = Ya estás dentro. Cuando empiece la liga, se abrirán todas tus partidas y te mencionaré una vez.
league-tables-button = Mis mesas
league-all-tables-button = Todas las mesas
league-next-button = Otra mesa ({ $count } en espera)
league-no-turns-left = Ahora no te espera ninguna otra partida de la liga.
league-own-games = Tus partidas terminadas: { $over } de { $count }.
league-games-over = Jugó { $over } de { $count }.
league-table-turn = { $table } **Tu turno**, que termina { $ends }. Con { $players }.
league-table-waiting = { $table } No es tu turno. Con { $players }.
league-table-gone = { $table } Ya no tienes asiento. Con { $players }.
league-table-over = { $table } Terminada. Tus puntos allí: { $points }. Con { $players }.
league-table-unopened = Esta mesa todavía no está abierta. Con { $players }.
league-table-never-opened = Esta mesa no llegó a abrirse. Tus puntos allí: { $points }. Con { $players }.
league-summary-on-button = Solo resumen diario
league-summary-off-button = Mención en cada turno
league-summary-on = Recibirás como máximo un MD silencioso al día, con las mesas en las que es tu turno. Solo te mencionaré si tu banco de tiempo en una mesa baja a 4 días, si perder un turno te costaría el asiento o si no puedo enviarte un MD.
league-look-more-often = { $count ->
    [0] Conéctate varias veces al día. Tu banco de tiempo en cada mesa es de menos de un día.
    [one] Conéctate más de una vez al día. A un día por turno, tu banco de tiempo solo dura { $count } turno, y una partida puede necesitar más.
   *[other] Conéctate más de una vez al día. A un día por turno, tu banco de tiempo solo dura { $count } turnos, y una partida puede necesitar más.
}
league-summary-off = Te mencionaré en cada turno tuyo.
league-summary-needs-dms = El resumen es un MD, y desactivaste mis MD. Primero actívalos en `/settings`.
league-summary = { $count ->
    [one] **Tu liga de { $title }** en { $channel } ({ $time }): es tu turno en { $count } mesa.
   *[other] **Tu liga de { $title }** en { $channel } ({ $time }): es tu turno en { $count } mesas.
}
league-summary-line = { $table } Tu turno termina { $ends }, y tu banco de tiempo, { $bank }.
league-summary-foot = Si prefieres menciones, toca **{ $button }** en la tarjeta de la liga.
league-leave-confirm = { $count ->
    [one] ¿Salir de la liga? Abandonas { $count } partida sin terminar, que cuenta como derrota, y no podrás volver a unirte. Conservas los puntos que llevas.
   *[other] ¿Salir de la liga? Abandonas { $count } partidas sin terminar, que cuentan como derrotas, y no podrás volver a unirte. Conservas los puntos que llevas.
}
league-leave-confirm-button = Abandonar partidas
league-stay-button = Quedarme
league-left = Saliste de la liga.
tournament-refusal-league_full = Esta liga está completa. Cada partida necesita su propia mesa desde el inicio, y las mesas de un servidor solo alcanzan para { $limit } participantes. Con menos partidas por persona, cabe más gente.
tournament-refusal-league_no_room = Cada partida de una liga necesita su propia mesa desde el inicio, y en este servidor no caben tantas. Mesas libres para esta liga: { $limit }. Vuelve a intentarlo cuando terminen otras partidas.
tournament-refusal-league_begun = Ya se repartieron todas las partidas de esta liga, así que es tarde para unirse.

## What comes next, in the thread of a tournament's table

next-button = ¿Y ahora?
next-no-rematch = Te quedan partidas en el torneo. La revancha puede esperar a que terminen.
next-scores-heading = Sus puntos en el torneo hasta ahora
next-final-heading = Sus puntos finales:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, puesto { $rank } de { $count }
next-with-gain = { $points } (+{ $gained } aquí)
next-night = Próxima edición: { $time } ({ $wait }).
next-will-ping = Les llegará una mención en su próxima mesa.
next-last-round = Esa fue su última partida. Los puestos finales aparecerán aquí cuando terminen todas las mesas.
next-league-goes-on = Los puestos finales se sabrán cuando terminen todas las partidas de la liga.
next-round-begun = **Empezó la ronda { $round }.**
next-table = { $name } juega en { $table }
next-table-opening = { $name } recibirá una mención cuando se abra su mesa.
next-table-void = No se pudo abrir la mesa de { $name }, así que esa partida cuenta como empate.
next-left-out = { $count ->
    [1] { $names } queda fuera de las próximas rondas. Para seguir jugando, toca **Quedarme**.
   *[other] { $names } quedan fuera de las próximas rondas. Para seguir jugando, cada cual debe tocar **Quedarme**.
}
next-stay-button = Quedarme
next-stay-refused = Ese botón es para quienes perdieron su asiento. Para jugar desde la próxima ronda, usa `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Para la organización: cambia el nombre o el inicio del torneo, o termina su serie semanal
schedule-option-name = Cómo se llama, por ejemplo Copa de los Viernes
schedule-option-start = Cuándo empieza: viernes 20:00, mañana 19:30, o una espera como 45 (minutos) o 1h 30m
schedule-option-repeat = Repetirlo cada semana, el mismo día y a la misma hora
schedule-option-repeat-edit = True: repetirlo cada semana a la hora de este inicio. False: terminar la serie semanal
tournament-refusal-start_not_understood = No entendí ese inicio. Prueba con un día y una hora, como `viernes 20:00` o `8 de enero 20:00`, o con una espera, como `45` o `1h 30m`.
tournament-refusal-start_needs_zone = Para entender una hora necesito la zona horaria de este servidor, y todavía no tiene. También puedes añadir al final una ciudad o `UTC`, o indicar una espera, como `45m` o `1h 30m`.
schedule-weekly-needs-zone = Un torneo semanal mantiene su hora local, así que necesito la zona horaria de este servidor, y todavía no tiene.
schedule-zone-ask-a-manager = Quien tenga el permiso **Gestionar servidor** puede elegirla en `/settings`, en **Zona horaria**.
schedule-league-not-weekly = Una liga no puede repetirse cada semana.
schedule-weekly-needs-start = Un torneo semanal necesita un inicio en `start`, como `viernes 20:00`.
schedule-name-blank = Ese nombre no tiene nada que pueda mostrar. Escribe uno con letras o números.
schedule-which = { $count ->
    [1] ¿Te refieres a esto con **{ $typed }**?
   *[other] ¿A cuál te refieres con **{ $typed }**?
}
schedule-which-other = No cambia nada hasta que toques una hora. Si quieres otra, vuelve a usar el comando con un día y una hora.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Añade `name`, `start` o `repeat` para indicar qué quieres cambiar.
schedule-edited = Se actualizó **{ $tournament }**.
schedule-event-needs-permission = Si me dan el permiso **Crear eventos**, también lo añadiré a los eventos de este servidor.
schedule-event = Para jugar, toca Unirme en la tarjeta del torneo, en { $channel }. Marcar aquí que te interesa no te inscribe.
schedule-announcement = Ya está abierta la inscripción para **{ $tournament }**. Inicio: { $time }.
schedule-moved = La organización cambió el inicio de **{ $tournament }**. Nuevo inicio: { $time } ({ $wait }).
schedule-cannot-come-button = No puedo ir
schedule-named-won = **¡{ $name } gana { $tournament }!** (Torneo { $number })
schedule-named-won-shared = **¡{ $names } comparten la victoria en { $tournament }!** (Torneo { $number })
schedule-named-won-by-many = **¡{ $count } participantes comparten la victoria en { $tournament }!** (Torneo { $number })

schedule-check-in-button = Confirmar
schedule-check-in-ahead = Habrá que confirmar asistencia (desde: { $time }). Solo juega quien confirme.
schedule-check-in-open = **Ya se puede confirmar asistencia.** Solo juega quien confirme. Unirse ahora cuenta como confirmar.
schedule-check-in-count = Confirmaciones: { $count } de { $players }.
schedule-joined = Ya estás dentro. Te mencionaré para que confirmes asistencia ({ $time }), y tendrás que hacerlo para tener asiento.
schedule-own-check-in = Empieza { $wait }, y te falta confirmar asistencia. Para conservar tu asiento, toca **Confirmar** en su tarjeta, o usa `/tournament join`.
schedule-checked-in = Asistencia confirmada. La primera ronda empieza { $wait }, y te mencionaré en tu mesa.
schedule-check-in-call = **{ $tournament }** empieza { $wait }. Toca **Confirmar** para conservar tu asiento.
schedule-check-in-done = Ya respondieron todas las personas que mencioné aquí.
schedule-check-in-closed = Ya no se puede confirmar asistencia. Si no llegaste a tiempo, toca **Unirme** para jugar desde la próxima ronda.
schedule-begin-ask = { $count ->
    [one] Falta { $count } participante por confirmar. Si empiezas ya, ¿quién juega?
   *[other] Faltan { $count } participantes por confirmar. Si empiezas ya, ¿quién juega?
}
schedule-begin-early = El inicio anunciado es: { $time }. Quien no esté ahora puede quedarse sin tiempo y perder su partida. ¿Empezar de todos modos?
schedule-short-notice-keeps-out = Adelantar el inicio con poco aviso cuenta como decisión arbitral. Después no podrás jugar en este torneo.
tournament-refusal-short_notice = Juegas en este torneo, así que no puedes adelantar su inicio con poco aviso (menos de { $limit } horas) mientras pueda haber participantes ausentes. Alguien de la organización que no juegue sí puede.
tournament-refusal-moved_too_often = El inicio solo se puede cambiar { $limit } veces, porque cada cambio menciona a quienes participan. Para otra hora, cancela este torneo y crea uno nuevo.
schedule-begin-everyone-button = Todo el mundo
schedule-begin-present-button = Solo quien confirmó
tournament-called_off-no_shows = Se canceló el torneo porque muy poca gente confirmó su asistencia.
tournament-called_off-missed = Se canceló el torneo porque yo estaba sin conexión cuando debía empezar.

schedule-weekly = Se juega cada semana: { $day }, { $hour }, hora de { $zone }.
schedule-weekly-goes-on = Se juega cada semana: { $day }, { $hour }, hora de { $zone }. La inscripción para la próxima edición se abre aquí seis días antes.
schedule-weekly-lapsed = No vino nadie a las últimas { $count } ediciones, así que la serie semanal terminó.
schedule-only-this-night = Solo cambió esta edición. Para cambiar también las siguientes, usa `/tournament edit` con `repeat` en True.
schedule-cancel-one-night = La edición de la próxima semana sigue en pie. Para terminar la serie, usa `/tournament edit` con `repeat` en False.
schedule-between-nights = La edición de esta semana ya terminó. Podrás cambiar la próxima cuando se anuncie, seis días antes.
schedule-no-series = Este canal no tiene torneo semanal.
schedule-series-ended = La organización terminó la serie semanal. No se anunciarán más ediciones.
schedule-series-last-night = La organización terminó la serie semanal. El torneo actual es el último.
schedule-series-replaced = Sustituye al torneo semanal que tenía este canal.
schedule-series-waits = El próximo torneo semanal de este canal se anunciará cuando termine este.

## /standings

command-standings = La clasificación y las puntuaciones de este servidor
standings-option-game = Qué juego (los dos, si no eliges uno)
standings-option-season = Una temporada anterior
standings-season = Temporada { $season }
standings-season-unrated = Temporada { $season } · No puntuables
standings-page = Página { $page } de { $pages }
standings-line = { $name }: puntuación { $rating }, partidas { $played }, ganadas { $won }, compartidas { $shared }, empatadas { $drawn }.
standings-line-unrated = { $name }: partidas { $played }, ganadas { $won }, compartidas { $shared }, empatadas { $drawn }.
standings-you = { $name } (tú)
standings-empty = Todavía no hay nadie en esta clasificación. Abre una partida con { $command }.
standings-not-on-board = No estás en esta clasificación.
standings-no-such-season = Este servidor va por la temporada { $season }, así que no hay ninguna posterior.
standings-all-of = Ver todo: { $game }
standings-previous = Anterior
standings-next = Siguiente
standings-rated = Puntuables
standings-unrated = No puntuables
standings-manage = Gestionar
standings-undo = Deshacer
standings-take-off = Quitar a alguien de la clasificación
standings-taken-off = { $name } queda fuera de las clasificaciones de la temporada { $season } hasta su próxima partida aquí.
standings-no-such-player = Aquí ya no hay datos de esa persona.
results-button = Descargar resultados
results-file = Aquí tienes los resultados de todas las temporadas de este servidor, en una hoja de cálculo.
results-part = Aquí tienes la parte { $number } de { $total } de los resultados de este servidor, que no caben en un solo archivo.
results-in-sight = Solo incluye partidas de los canales que puedes ver. Para las de hilos privados, o de hilos de canales privados, puede hacer falta el permiso Gestionar hilos.
results-none = No ha terminado ninguna partida en un canal que puedas ver.
results-too-large = Los resultados de este servidor ocupan demasiado para enviarlos por Discord. Quien aloja este bot puede obtenerlos con `fourfold export --csv`.
results-busy = Ya estoy preparando los resultados de este servidor. Vuelve a intentarlo en un momento.
results-managers-only = Solo quien tiene el permiso Gestionar servidor puede descargar los resultados.

## The pictures of /standings and /profile

standings-picture-rating = Puntuación
# "Partidas" would run into the next heading and read as "games won".
standings-picture-played = Part.
standings-picture-won = Ganadas
standings-picture-shared = Comp.
standings-picture-drawn = Empates
standings-picture-streak = Racha
standings-picture-best = Récord
standings-picture-you = tú
standings-picture-settling = El signo ? marca una puntuación todavía provisional
standings-picture-yours = Podría ser tuyo
standings-picture-empty = Termina una partida y estrena la clasificación.
profile-picture-provisional = Provisional
profile-picture-rivalry = { $ahead } delante · { $level } a la par · { $behind } detrás

## /profile

command-profile = Las puntuaciones, estadísticas, rachas y rivales de alguien
profile-option-player = De quién es el perfil (el tuyo, si no eliges a nadie)
profile-of = Perfil de { $name }.
profile-record = Puntuación { $rating }, partidas { $played }, ganadas { $won }, compartidas { $shared }, empatadas { $drawn }. Racha de victorias { $streak }, récord { $best }.
profile-chart = El gráfico va de { $first } a { $last }.
profile-rival = Contra { $name }: { $ahead } por delante, { $level } a la par, { $behind } por detrás.
profile-head-to-head = Cara a cara:
profile-no-games = Sin partidas puntuables esta temporada.
profile-unrated = No puntuables: ganó { $won } de { $played }.
profile-computers = Victorias contra la CPU
profile-computers-in = Victorias contra la CPU en { $game }, por nivel: { $scores }.
profile-score = { $won } de { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [one] { $count } partida entre todas las temporadas.
   *[other] { $count } partidas entre todas las temporadas.
}
profile-no-games-in-dm = Aún sin resultados aquí. La práctica no cuenta.
profile-only-your-own = Aquí solo puedo mostrar tu perfil. Pide el de otra persona en un servidor.
ruling-stop = { $referee } detuvo la partida { $number }.
ruling-remove = { $referee } sacó a { $name } de la partida { $number }.
ruling-keep_out = { $referee } sacó a { $name } del torneo { $tournament }.
ruling-finish = { $referee } terminó el torneo { $tournament } antes de tiempo, y su marcador es definitivo.
ruling-cancel = { $referee } canceló el torneo { $tournament }.
ruling-long_break = { $referee } alargó un descanso del torneo { $tournament }.
ruling-end_break = { $referee } empezó una ronda del torneo { $tournament } antes de tiempo.
ruling-void = { $referee } anuló la partida { $number }, así que su resultado ya no cuenta.
ruling-reinstate = { $referee } restableció la partida { $number }, así que su resultado vuelve a contar.
ruling-bar =
    { $count ->
        [0] { $referee } vetó a { $name } en las partidas puntuables y los torneos.
        [one] { $referee } vetó a { $name } en las partidas puntuables y los torneos, y anuló su partida de esta temporada.
       *[other] { $referee } vetó a { $name } en las partidas puntuables y los torneos, y anuló sus { $count } partidas de esta temporada.
    }
ruling-unbar = { $referee } le levantó el veto a { $name }.
ruling-reason = Motivo: { $reason }
ruling-log-button = Ver decisiones
command-referee = Corrige resultados y consulta todas las decisiones arbitrales
command-referee-void = Anula una partida terminada, para que no cuente
command-referee-reinstate = Haz que una partida anulada vuelva a contar
command-referee-bar = Veta a alguien en las partidas puntuables y los torneos
command-referee-unbar = Levanta un veto
command-referee-log = Todas las decisiones arbitrales de este servidor
referee-option-number = El número de la partida en /history
referee-option-player = A quién afecta la decisión
referee-option-reason = El motivo. Todo el mundo puede leerlo
referee-not-allowed = Solo quien tiene el permiso Gestionar mensajes o Gestionar servidor puede arbitrar.
referee-not-yourself = No puedes decidir sobre tu propio caso. Pídeselo a otra persona que arbitre.
referee-not-a-person = Los bots no juegan aquí, así que no hay nada que decidir.
referee-reason-needed = Indica un motivo que los demás puedan leer.
referee-stake-in-game = Jugaste en la partida { $number }, o participas en su torneo, así que debe arbitrarla otra persona.
referee-stake-in-rival = Participas en un torneo con esa persona, así que, hasta que termine, su caso debe arbitrarlo alguien más.
referee-stake-in-games =
    { $count ->
        [one] Solo otra persona que arbitre puede anular su partida de esta temporada, porque jugaste en ella o participas en su torneo.
       *[other] Solo otra persona que arbitre puede anular sus { $count } partidas de esta temporada, porque jugaste en al menos una o participas en su torneo.
    }
referee-counts-for-nothing = La partida { $number } no cuenta para nada, así que no hay nada que anular.
referee-needless-void = La partida { $number } ya está anulada.
referee-needless-reinstate = La partida { $number } no está anulada, así que no hay nada que restablecer.
referee-needless-bar = Esa persona ya tiene un veto.
referee-needless-unbar = Esa persona no tiene ningún veto.
referee-ask-void = **¿Anular la partida { $number } de { $game }?**
referee-ask-reinstate = **¿Restablecer la partida { $number } de { $game }?**
referee-ask-bar = **¿Vetar a { $name }?**
referee-ask-unbar = **¿Levantarle el veto a { $name }?** Volverá a las clasificaciones y podrá jugar partidas puntuables y torneos. Las partidas anuladas seguirán anuladas. La decisión se anunciará con tu nombre.
referee-effect-void = Las puntuaciones, las clasificaciones, las rachas y los cara a cara quedarán como si nunca se hubiera jugado. Eso también puede cambiar la puntuación de rivales posteriores.
referee-effect-reinstate = Las puntuaciones, las clasificaciones, las rachas y los cara a cara quedarán como si nunca se hubiera anulado.
referee-effect-rating = Se deshará el { $gain } que le dio a { $name }.
referee-effect-void-tournament = Su torneo la contará como una partida detenida, lo que puede cambiar quién gana.
referee-effect-reinstate-tournament = Su torneo volverá a contar su resultado, lo que puede cambiar quién gana.
referee-effect-bar = Quedará fuera de las clasificaciones, de las salas puntuables y de los torneos. Podrá terminar las partidas ya empezadas, y seguir jugando amistosas y contra la CPU.
referee-effect-bar-voids =
    { $count ->
        [one] También puedes anular su partida de esta temporada.
       *[other] También puedes anular sus { $count } partidas de esta temporada.
    } En ese caso se recalculan las puntuaciones, las clasificaciones y los marcadores de los torneos, y sus rivales recuperan sus puntos.
referee-effect-public = La decisión se anunciará y quedará registrada, con tu nombre y el motivo, si lo hay.
referee-effect-stays-out = Tras esta decisión, no podrás unirte al torneo { $number } ni ganarlo.
referee-void-button = Anular partida
referee-reinstate-button = Restablecer partida
referee-bar-button = Vetar
referee-bar-and-void-button =
    { $count ->
        [one] Vetar y anular 1 partida
       *[other] Vetar y anular { $count } partidas
    }
referee-unbar-button = Levantar veto
referee-log-newest = Lo último
referee-following = Estoy recalculando la clasificación. Si la temporada es larga, puede tardar unos minutos.
referee-cancelled = No se tomó ninguna decisión.
referee-lapsed = Esa pregunta ya caducó. `/referee log` muestra las decisiones tomadas, y puedes volver a usar el comando.
referee-log-empty = No se ha tomado ninguna decisión arbitral en este servidor.

## /history and /replay

command-history = Las partidas que terminaron aquí
command-replay = Vuelve a ver una partida terminada, con sus secretos a la vista
history-option-number = El número de una partida en /history (la última del canal, si no eliges otra)
history-empty =
    Aquí todavía no ha terminado ninguna partida que cuente. Las prácticas no cuentan. En `/help` verás cómo se juega.
    -# Las partidas de un canal que no todo el mundo puede ver solo aparecen allí.
history-game = { $game }, partida { $number }
history-players = Jugaron: { $players }.
history-voided = Esta partida se anuló por decisión arbitral, así que no cuenta.
history-none-in-channel = En este canal todavía no ha terminado ninguna partida. Las demás están en `/history`.
history-not-shown = No hay una partida terminada con el número { $number } que pueda mostrar aquí. Mira la lista en `/history`.
history-busy = Ahora estoy dibujando varias repeticiones. Vuelve a intentarlo en un momento.
history-gone = Esa partida ya no está guardada. Las que quedan están en `/history`.
history-record = El archivo de la partida { $number }: el reparto y todas las jugadas.
history-watch = Ver una repetición
history-newer = Más recientes
history-older = Más antiguas
history-read = Leer las jugadas
history-get-record = Obtener el archivo

## The Quartets puzzle

puzzle-quartets-lines = Cada línea muestra quién pidió a quién. Solo puedes pedir un color que tengas.
puzzle-quartets-goal = ¿Quién tiene sí o sí uno de tus colores?
puzzle-might-hold = El asiento { $seat } podría no tener { $card }, sino solo { $cards }.
puzzle-might-be = { $count ->
    [one] El asiento { $seat } podría no tener { $card }. La que falta podría estar { $places }.
   *[other] El asiento { $seat } podría no tener { $card }. Las otras { $count } podrían estar { $places }.
}
puzzle-with-seat = en el asiento { $seat }
puzzle-in-the-bank = en el mazo
puzzle-rules-quartets =
    Hay cuatro cartas de cada color. Le pides a alguien un color, **que tú también debes tener**. Si tiene, te las da todas. Si no, robas del mazo.
    Ahora solo hay una petición segura. Dedúcela de las anteriores, y toca un asiento y un color.
puzzle-reading-quartets =
    La imagen muestra arriba cuántas cartas tiene cada asiento, y abajo, tu mano.
    1️⃣ → 2️⃣ 🍎 ✓ +1 significa que el asiento 1 pidió rojo al 2 y recibió una carta.
puzzle-asked-for-it = En la línea { $number }, el asiento { $seat } pidió { $card }. Solo se puede pedir un color que se tiene.
puzzle-kept-it = Desde entonces, nadie le ha pedido { $card } al asiento { $seat }.
puzzle-missing = { $count ->
    [one] El mazo está vacío, así que la carta de color { $card } que te falta está en otra mano.
   *[other] El mazo está vacío, así que las { $count } cartas de color { $card } que te faltan están en otras manos.
}
puzzle-emptied = { $count ->
    [0] El asiento { $seat } no tenía { $card } tras la línea { $number }, y desde entonces no ha robado ninguna carta desconocida.
    [one] El asiento { $seat } no tenía { $card } tras la línea { $number }, y desde entonces solo ha robado { $count } carta desconocida.
   *[other] El asiento { $seat } no tenía { $card } tras la línea { $number }, y desde entonces solo ha robado { $count } cartas desconocidas.
}
puzzle-counted = { $count ->
    [0] Las peticiones revelan toda la mano del asiento { $seat }: { $cards }.
    [one] Las peticiones revelan que el asiento { $seat } tiene { $cards }, así que solo queda { $count } carta desconocida.
   *[other] Las peticiones revelan que el asiento { $seat } tiene { $cards }, así que solo quedan { $count } cartas desconocidas.
}
puzzle-few-cards = { $count ->
    [one] El asiento { $seat } solo tiene { $count } carta.
   *[other] El asiento { $seat } solo tiene { $count } cartas.
}
puzzle-cannot-fail = Por lo tanto, **el asiento { $seat } tiene que tener { $card }**, y esa petición no puede fallar.

## The BeFOUR puzzle

puzzle-befour-first = **Haz cuatro en línea de { $color } en { $count } turnos,** haga lo que haga tu rival. ¿Dónde va la ficha 1, { $token }?
puzzle-befour-goal = Haz cuatro en línea de { $color } en { $count } turnos.
puzzle-befour-next = { $count ->
    [1] **Gana ahora.** ¿Dónde va el { $token }?
   *[other] **Gana en { $count } turnos más.** ¿Dónde va el { $token }?
}
puzzle-rules-befour =
    Tu rival y tú tienen un color cada cual, y se turnan para poner la siguiente ficha en una casilla libre. La ficha puede ser de cualquier color.
    - **Ganas con cuatro en línea de tu color:** horizontal, vertical o diagonal, ponga quien ponga la última.
    - Un 🌈 comodín vale por todos los colores.
    Busca cómo ganar a tiempo, **por bien que juegue tu rival**. Toca una columna y luego una casilla. Yo hago de rival.
puzzle-reading-befour = A la derecha de la imagen están las próximas fichas, numeradas, y quién pone cada una.
puzzle-right-so-far = ¡Vas bien! Tu rival pone un { $token } en { $square }.
puzzle-own-goal = En { $square }, el { $token } completa la línea de tu rival.
puzzle-drawn = Después de { $square } ya no se puede formar ninguna línea, así que hay empate.
puzzle-no-row = En { $square }, el { $token } no completa ninguna línea tuya, y era tu último turno.
puzzle-outrun = Tras tu jugada en { $yours }, tu rival pone un { $token } en { $square } y gana.
puzzle-stopped = Tras tu jugada en { $yours }, tu rival pone un { $token } en { $square }. Así ya no puedes ganar a tiempo.
puzzle-prepares = Pon el { $token } en **{ $square }**. Todavía no amenazas nada, pero tu rival no puede frenar todo lo que preparas.
puzzle-forces = Pon el { $token } en **{ $square }**. Amenazas con ganar en { $threats }, así que tu rival tiene que bloquear ahí.
puzzle-forks = Pon el { $token } en **{ $square }**. Amenazas con ganar en { $threats }, y tu rival no puede bloquearlo todo.
puzzle-unblockable = Pon el { $token } en **{ $square }**. Amenazas con ganar en { $threats }, y tu rival no puede bloquear: su ficha completaría tu línea.
puzzle-averts = Además, ocupas la casilla en la que tu rival habría ganado.
puzzle-reply = La mejor defensa es poner el { $token } en { $square }.
puzzle-finishes = Pon el { $token } en **{ $square }**: ¡cuatro en línea!

## The puzzles' pictures

puzzle-picture-you = Tú
puzzle-picture-rival = Rival
puzzle-picture-bank = Mazo
puzzle-picture-drew = robó una carta
puzzle-picture-lucky = robó con suerte
puzzle-picture-laid = bajó cuatro
puzzle-picture-asked = pidió un color
puzzle-picture-got = +2: recibió 2
puzzle-picture-none = no recibió nada
puzzle-picture-wins = Cuatro en línea gana
puzzle-picture-wild = Multicolor

## The puzzles' alt text

puzzle-alt-quartets = ¿Qué petición no puede fallar? Eres el asiento { $seat }, con { $cards }. Cartas en mano, desde el asiento 1: { $sizes }. Mazo: { $bank }. Peticiones, por asiento:
puzzle-alt-got = { $seat } pide { $color } a { $target }, recibe { $count }.
puzzle-alt-no = { $seat } pide { $color } a { $target }, nada.
puzzle-alt-drew = { $seat } pide { $color } a { $target }, roba.
# "Lo roba" would read as stealing it from the seat that was asked.
puzzle-alt-lucky = { $seat } pide { $color } a { $target }, roba y le sale.
puzzle-alt-laid = { $seat } baja 4 de { $color }.
puzzle-alt-befour = Fuerza la victoria con las próximas fichas. Tu color: { $color }. El de tu rival: { $rival }.
puzzle-alt-line = Últimas jugadas, empezando por la tuya: { $squares }.
puzzle-alt-tokens = Próximas fichas: { $tokens }.
puzzle-alt-yours = { $token } para ti
puzzle-alt-rivals = { $token } para tu rival

## /daily

command-daily = Resuelve los retos de hoy, uno de cada juego
daily-heading = 🧩 **Retos diarios** · { $date } · dificultad { $level } de { $levels }
# No "a las": one o'clock would need "a la".
daily-next = Próximos retos: { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Sin resolver.
    [one] Queda { $count } intento.
   *[other] Quedan { $count } intentos.
}
daily-solved-on-try = Resuelto en el intento { $number }.
daily-streak = { $count ->
    [one] 🔥 Racha: { $count } día.
   *[other] 🔥 Racha: { $count } días.
}
daily-which-seat = Toca un asiento y luego un color.
daily-ask-which-color = ¿Qué color pides al asiento { $seat }?
daily-pick-square = ¿En qué casilla?
daily-solved = **¡Resuelto!** Esta es la explicación:
daily-failed = **Era tu último intento.** Esta es la solución:
daily-closed = Los retos de ese día ya terminaron. Los de hoy están en `/daily`.
daily-shared = **{ $name }** jugó el reto de { $title } ({ $date }).
daily-seat-button = Asiento { $seat }
daily-button = Retos de hoy
daily-again-button = Reintentar
daily-share-button = Compartir
daily-solution-button = Solución
daily-next-button = Seguir
daily-profile-streak = Racha de retos de { $title }: { $count } (récord { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Resuelve el de ayer para mantener tu racha de { $count } día. El plazo termina { $countdown }.
   *[other] 🔥 Resuelve el de ayer para mantener tu racha de { $count } días. El plazo termina { $countdown }.
}
daily-today-status = El de hoy: { $status }
daily-yesterday-button = { $title } de ayer
daily-yesterday-too = 🔥 A tu racha le falta el de ayer.
daily-today-too = Ahora, el de hoy.
daily-rules-back-button = Volver al reto
daily-older-button = Días anteriores
daily-older-menu = Elige otro día
daily-older-solved = Resolviste: { $titles }
daily-still-counts = Son los de ayer, así que todavía cuentan para tus rachas.
daily-no-streak = Estos son solo por diversión, y no cambian tus rachas.
daily-late = No cambia tu racha.
daily-no-older = Todavía no hay retos anteriores. Prueba con **Otro**.
daily-another-button = Otro
daily-difficulty-button = Dificultad
daily-another-heading = 🧩 **Otro reto**, todas las veces que quieras
daily-another-about = Si resuelves uno al primer intento, el siguiente será más difícil. Si te quedas sin intentos, más fácil. Ninguno cambia tus rachas.
daily-difficulty = Dificultad { $level } de { $levels }
daily-difficulty-menu = { $title }: elige dificultad
daily-easiest = La más fácil
daily-hardest = La más difícil
daily-next-difficulty = El siguiente: dificultad { $level }.
daily-resume-button = Terminar { $title }
daily-replaced = Ese reto dejó paso a uno más nuevo. Para seguir, usa `/daily` y toca **Otro**.
daily-busy = Hay tanta gente resolviendo retos que no doy abasto. Vuelve a intentarlo en un minuto.

## A server's daily post, and its screen in /settings

daily-post-solvers = El reto de { $title } de ayer fue resuelto aquí por { $names }.
daily-post-earlier-solvers = El reto de { $title } ({ $date }) fue resuelto aquí por { $names }.
daily-post-turn = Hay retos nuevos cada día (hora: { $time }).
daily-post-others = { $count ->
    [one] { $count } persona más
   *[other] { $count } personas más
}
daily-post-streak = { $count ->
    [0] Resuelve uno hoy para empezar la racha de este servidor.
    [one] 🔥 Racha del servidor: { $count } día.
   *[other] 🔥 Racha del servidor: { $count } días.
}
daily-post-button = Aviso de retos
daily-post-off = **El aviso diario de retos está desactivado.**
daily-post-on = **El aviso diario de retos se publica en { $channel }.**
daily-post-about = Es un solo mensaje silencioso al día (hora: { $time }), con la racha del servidor y los nombres de quienes resolvieron los retos de ayer.
daily-post-coming = El próximo llega { $countdown }.
daily-post-no-zone = Este servidor todavía no tiene zona horaria, así que las horas de abajo están en UTC.
daily-post-menu = Elige el canal
daily-post-hour-menu = Elige la hora
daily-post-hour = Cada día, { $time }
daily-post-off-button = Desactivar
daily-post-back-button = Volver
daily-post-cannot = No puedo publicar en { $channel }. Permisos que me faltan: { $permissions }. Habla con quien administre el servidor, o elige otro canal.
permission-read_message_history = Leer el historial de mensajes

## /forget-me

command-forget-me = Borra lo que Fourfold guarda sobre ti
forget-confirm = Esto borra de Fourfold tu ID de Discord, tus nombres y tus ajustes, en todos los servidores. Pierdes tus puntuaciones y tus rachas de retos, y sales de cualquier partida que estés jugando. Los demás conservan sus resultados, en los que pasas a ser “Exparticipante”. Si tienes un veto arbitral, se mantiene, como un código sin nombre que puedo asociar a tu ID. No se puede deshacer.
forget-backups = Tus datos pueden quedar en mis copias de seguridad hasta { $days } días más. Si para entonces no estoy en marcha, se borran cuando vuelva a arrancar.
forget-button = Olvídame
forget-cancelled = No se borró nada.
forget-done = Listo, ya te olvidé. Puedes volver cuando quieras y empezar de cero.
forget-done-within-a-day = Ya te olvidé. Los rastros que queden en mi disco se sobrescribirán en un día como máximo. Puedes volver cuando quieras y empezar de cero.
forget-done-but-not-overwritten = Ya te olvidé. Puede que queden rastros en mi disco, que ahora mismo no puedo sobrescribir. Seguiré intentándolo hasta que desaparezcan.

## What a host's `fourfold check --channel` posts for a moment

check-table = Quien aloja Fourfold lo está probando. Este mensaje desaparecerá solo.
check-thread-name = Prueba de Fourfold
