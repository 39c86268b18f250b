### Italian. Model-written; no native speaker has checked it.
### Address: tu (voi only for several people). No participle or adjective agrees with a person.
### No article before a number, which might need elision (l’8). Colors are masculine nouns.
### table = tavolo · seat = posto · lobby = lobby · host = host · board = tabellone
### hand = mano · bank = mazzo · ask = richiesta · quartet = quartetto · log = registro
### token = gettone · wild = jolly · square = casella · row (to win) = fila · row (of the board) = riga
### line of three = tris · tiebreak = spareggio · draw = pareggio · house rule = variante
### rating = rating · standings = classifica · rated = classificata · friendly = amichevole · rank = posizione
### practice = allenamento · hint = consiglio · review = analisi · replay = replay · move = mossa
### thread = thread · ping = menzionare · DM = MD · puzzle = enigma · streak = serie · clock = timer
### tournament = torneo · round = round · turn = turno · computer = computer · tap = premere
### league = campionato · time bank = riserva di tempo · check-in = check-in · blitz = blitz
### break = pausa · Event = evento · time zone = fuso orario · Another = Un altro
### weekly night = serata settimanale · a tournament's card = scheda · summary = riepilogo

## Words that many screens share

language-name = Italiano
list-separator = { ", " }
# "Ex giocatore" would give the person a gender.
former-player = Profilo cancellato
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: raccogli quattro carte dello stesso colore
command-quartets-start = Apri una partita a Color Quartets
command-quartets-ask = Chiedi a qualcuno un colore che hai in mano
command-quartets-hand = Guarda le tue carte. Nessun altro le vedrà
command-quartets-table = Riporta il tavolo in fondo al canale
command-befour = BeFOUR You Know: quattro in fila, in segreto
command-befour-start = Apri una partita a BeFOUR You Know
command-befour-place = Metti il gettone pescato su una casella libera
command-befour-color = Guarda il tuo colore segreto. Nessun altro lo vedrà
command-befour-board = Riporta il tabellone in fondo al canale
command-befour-lines = Il tabellone a parole, o le linee aperte che passano per una casella
command-join = Prendi posto, o riprendi quello che hai perso per tempo scaduto
command-leave = Lascia il tuo posto. A partita in corso, subentra un computer
command-begin = Distribuisci e inizia la partita
command-stop = Chiudi la tua lobby, o vota per interrompere la partita
command-remove = Per chi modera: togli il posto a qualcuno
command-rules = Come si gioca, con un’immagine
command-help = Come si gioca, una partita di allenamento e la tua privacy
command-settings = I tuoi MD, la tua lingua e, se gestisci il server, le sue impostazioni
option-computers = Quanti computer far sedere al tavolo
option-level = Il livello dei computer (medio, se non scegli)
option-pace = Quanto può durare ogni turno
option-first = Chi comincia
option-language = La lingua del tavolo
option-invite = Una persona da menzionare, a cui tenere un posto
option-invite-another = Un’altra persona da invitare
option-removed = Chi rimuovere
option-moderator-reason = Per chi modera: il motivo, che vedranno tutti
option-asked = A chi chiedere
option-color = Un colore che hai in mano
option-square = Una colonna e una riga, come d4
quartets-option-open_log = Variante: tutte le richieste passate restano consultabili
befour-option-tiebreak = Variante: invece di pareggiare, vince chi ha più tris

## Paces, and the levels of computer players

pace-blitz = 30 secondi a turno
pace-live = 2 minuti a turno
pace-relaxed = 15 minuti a turno
pace-slow = un giorno a turno
pace-none = senza timer
pace-blitz-choice = blitz: 30 secondi a turno
pace-live-choice = in diretta: 2 minuti a turno
pace-relaxed-choice = con calma: 15 minuti a turno
pace-slow-choice = lento: un giorno a turno
pace-none-choice = senza timer: partita annullata dopo 30 giorni senza mosse
level-easy-choice = facile
level-medium-choice = medio
level-hard-choice = difficile
level-easy-option = Computer facili
level-medium-option = Computer medi
level-hard-option = Computer difficili
level-easy-about = Si distraggono e dimenticano in fretta
level-medium-about = Stanno attenti e non dimenticano nulla
level-hard-about = Scoprono i tuoi segreti
level-easy-seat = { $name } (computer facile)
level-medium-seat = { $name } (computer medio)
level-hard-seat = { $name } (computer difficile)

## The lobby

lobby-join-button = Unisciti
lobby-leave-button = Esci
lobby-begin-button = Inizia
lobby-add-button = Aggiungi computer
lobby-drop-button = Togli computer
lobby-options-button = Opzioni
lobby-level-menu = Livello dei computer
lobby-rematch-heading = **{ $title }**: rivincita!
lobby-seat-host = { $name } (host)
lobby-seat-invited = { $name } (posto riservato)
lobby-seat-unpinged = { $name } (posto riservato, senza menzione)
lobby-seat-asked = { $name } (ci sei ancora?)
lobby-needs-players = { $count ->
    [one] Manca { $count } giocatore: premi **Unisciti** o **Aggiungi computer**.
   *[other] Mancano { $count } giocatori: premi **Unisciti** o **Aggiungi computer**.
}
lobby-seats-held = Chi ha un invito ha il posto riservato: basta premere **Unisciti**.
lobby-changed-pace = L’host ha cambiato il ritmo: { $pace }.
lobby-changed-rules = L’host ha cambiato le varianti.
lobby-changed-to-no-rules = L’host ha disattivato le varianti.
lobby-changed-to-rated = L’host ha reso classificata questa partita.
lobby-changed-to-friendly = L’host ha reso amichevole questa partita: non classificata, con consigli per tutti.
lobby-changed-to-unrated = Ora è una partita non classificata e senza consigli.
lobby-changed-join-again = { $count ->
    [1] Premi di nuovo **Unisciti** per tenere il tuo posto in { $title }.
   *[other] Premete di nuovo **Unisciti** per tenere i vostri posti in { $title }.
}
lobby-awaits-rematch = Si comincia quando tutti hanno premuto **Unisciti**.
lobby-begin-without = Con **Inizia** si parte senza aspettare gli altri.
lobby-awaits-answers = Questa partita è classificata, quindi inizia quando chi aspetta da un po’ preme di nuovo **Unisciti**.
lobby-begin-without-from = Dalle ore { $time }, con **Inizia** si parte senza di loro.
lobby-open = Premi **Unisciti** per prendere posto, e **Inizia** quando non manca nessuno.
lobby-full = Il tavolo è al completo. Premi **Inizia**!
lobby-ready = Premi **Inizia** quando vuoi.
lobby-first = Comincia { $name }.
lobby-first-if-joins = Comincia { $name }, se si unisce.
lobby-summary = Da { $fewest } a { $most } giocatori · { $pace } · se inattiva, la lobby si chiude { $closes }
lobby-brings-dm = Chi gioca riceve il proprio segreto in un solo MD silenzioso, disattivabile con `/settings`.
lobby-closed = Questa lobby è stata chiusa. `/{ $game } start` ne apre un’altra.
lobby-closed-idle = Questa lobby si è chiusa perché nessuno ha iniziato la partita. `/play` te ne trova un’altra.
lobby-closed-deserted = Questa lobby si è chiusa perché è rimasta vuota. `/{ $game } start` ne apre un’altra.
lobby-closed-unreachable = Questa lobby si è chiusa perché è rimasta irraggiungibile per una settimana. `/{ $game } start` ne apre un’altra.
befour-offer-tiebreak = In tre o in quattro, le partite prudenti finiscono per lo più in pareggio. Con lo spareggio le vince chi ha più tris.
befour-use-tiebreak = Usa lo spareggio
befour-drop-tiebreak = Togli lo spareggio
quartets-use-open_log = Usa il registro
quartets-drop-open_log = Togli il registro
options-heading = **Le opzioni della tua lobby.** Un’amichevole non è classificata, offre consigli a tutti e si può giocare senza timer.
options-friendly-button = Rendila amichevole
options-rated-button = Rendila normale
options-remove-menu = Rimuovi qualcuno

## The table, during a game

table-turn = **È il turno di { $name }**: il tempo scade { $ends }.
table-turn-still = ⏰ È ancora **il turno di { $name }**: il tempo scade { $ends }.
table-turn-no-clock = **È il turno di { $name }.**
quartets-prompt = { $mention }, a chi vuoi chiedere?
befour-prompt = { $mention }, hai pescato un gettone { $token }. Quale colonna?
table-covered = ⏰ Tempo scaduto per **{ $name }**: questo turno lo gioca un computer.
table-thinking = 🤖 **{ $name }** sta pensando…
table-thinking-for = 🤖 Un computer sta pensando per **{ $name }**…
table-bank = ⏳ La tua riserva di tempo finisce { $ends }.
table-bank-last = ⏳ La tua riserva di tempo finisce con questo turno. Gioca in tempo, o perdi il posto.
table-missed-last = Hai saltato il turno scorso. Se salti anche questo, perdi il posto.
table-missed-before = Hai già esaurito il tempo almeno due volte. Se salti questo turno, perdi il posto.
table-played-on = { $count ->
    [one] Al suo posto gioca un computer.
   *[other] Al loro posto giocano dei computer.
}
table-votes = Voti per interrompere la partita: { $votes } su { $needed }. Aggiungi il tuo con `/{ $game } stop`.
table-first-absent = La persona scelta per cominciare non si è unita, quindi vale la solita regola.
table-restored = Questa partita è stata ripristinata da un backup, quindi continua come non classificata.
table-friendly = Partita amichevole: non classificata, con consigli per tutti.
table-busy = Ho molto da fare, quindi tavoli e MD potrebbero tardare. Il tuo timer parte quando il tavolo mostra il tuo turno.
table-no-dm = { $count ->
    [one] { $names }: non posso mandarti un MD, ma non fa niente. Premi **{ $button }** o scrivi `{ $command }`: lo vedrai solo tu.
   *[other] { $names }: non posso mandarvi un MD, ma non fa niente. Premete **{ $button }** o scrivete `{ $command }`: nessun altro lo vedrà.
}
table-not-posted = Ho salvato, ma non riesco a mostrare il tavolo. Il timer resta fermo finché non ci riesco.
table-hint-button = Consiglio
table-log-button = Registro
table-rules-button = Regole
table-quit-button = Termina allenamento
table-return-button = Riprendi il posto
quartets-secret-button = Le mie carte
befour-secret-button = Il mio colore
quartets-ask-button = Chiedi a { $name }
log-heading = Tutte le mosse
log-empty = Ancora nessuna mossa.
log-earlier-button = Precedenti
log-later-button = Successive

## A player's private panel

quartets-whom = A chi vuoi chiedere?
quartets-which-color = Quale dei tuoi colori chiedi a { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Chiedi { $color } a { $name }
quartets-color-suggestion = { $card }, { $drawing } (ne hai { $count })
befour-which-column = Hai pescato un gettone { $token }. Quale colonna?
befour-which-square = Su quale casella metti il gettone { $token }? Puoi anche cambiare colonna.
befour-move-button = Mettilo in { $square }
panel-turn-ends = Il turno scade { $ends }.
panel-turn-missed = ⏰ Tempo scaduto: il turno è passato.
panel-bank-ends = ⏳ Gioca, o perdi il posto { $ends }.
panel-seat-back = Hai ripreso il tuo posto.
panel-vote-withdrawn = Hai continuato a giocare, quindi il tuo voto per interrompere è ritirato.
done-joined = Hai preso posto.
done-asked = Ho chiesto a chi aspetta da un po’ se c’è ancora. La partita inizia appena arrivano le risposte.
done-left = Hai lasciato il tavolo.
done-voted = Ho contato il tuo voto per interrompere la partita. Devono votare tutte le persone in gioco, e se fai una mossa il tuo voto viene ritirato.
done-removed = Quella persona ha perso il posto.

## Pings

ping-turn = Tocca a te in { $title }.
ping-reminder = Tocca ancora a te in { $title }, e restano solo poche ore.
ping-invited = { $count ->
    [1] { $name } ti invita a giocare a { $title }. Premi **Unisciti** per prendere posto.
   *[other] { $name } vi invita a giocare a { $title }. Premete **Unisciti** per prendere posto.
}
ping-rematch = { $count ->
    [one] { $name } propone una rivincita a { $title }. Premi **Unisciti** per accettare.
   *[other] { $name } propone una rivincita a { $title }. Premete **Unisciti** per accettare.
}
ping-can-begin = { $count ->
    [one] Ci sono abbastanza giocatori per { $title }. Premi **Inizia**.
   *[other] Ci sono abbastanza giocatori per { $title }. Premete **Inizia**.
}
ping-still-there = { $count ->
    [1] { $title } sta per iniziare. Ci sei ancora? Premi **Unisciti** per giocare.
   *[other] { $title } sta per iniziare. Ci siete ancora? Premete **Unisciti** per giocare.
}

## The ending

verdict-win = 🏆 **Vince { $name }!**
verdict-forfeit = 🏆 **Vince { $name }**, l’ultima persona rimasta al tavolo.
verdict-shared = 🏆 **{ $names } vincono a pari merito!**
verdict-draw = 🤝 **Pareggio.**
void-stopped = **La moderazione ha interrotto questa partita, che quindi non conta per nessuno.**
void-voted = **Chi giocava ha deciso di interrompere questa partita, che quindi non conta per nessuno.**
void-stopped-alone = **{ $name } ha interrotto questa partita, che quindi non conta per nessuno.**
void-deserted = **Non è rimasta nessuna persona in gioco, quindi questa partita non conta per nessuno.**
void-idle = **Nessuna mossa per 30 giorni, quindi questa partita non conta per nessuno.**
void-no_channel = **Questa partita non conta per nessuno, perché il suo canale è stato eliminato.**
void-unreachable = **Questa partita è rimasta irraggiungibile per una settimana, quindi non conta per nessuno.**
void-called_off = **Il torneo ha annullato questa partita, che quindi non conta per nessuno.**
void-dealt_again = **Questa partita è stata ripristinata da un backup, quindi il torneo la fa ripartire da capo in un nuovo thread.**
void-practice_ended = **L’allenamento è finito. Torna quando vuoi!**
void-practice-idle = **Questo allenamento è finito perché è scaduto il tempo per la mossa.**
ending-rating = rating { $rating } ({ $gain })
ending-seat-unrated = senza rating (nessuna mossa)
ending-provisional = Il «?» indica il rating provvisorio di chi ha appena cominciato.
unrated-computers = Le partite con i computer si contano a parte e non cambiano il rating.
unrated-friendly = Le amichevoli si contano a parte e non cambiano il rating.
unrated-restored = Questa partita è stata ripristinata da un backup, quindi non cambia il rating.
unrated-too_short = Questa partita è finita prima che tutti giocassero un turno, quindi non conta.
unrated-unplayed = Meno di due persone hanno fatto una mossa propria, quindi questa partita non cambia il rating.
unrated-practice = L’allenamento non conta.
ending-rematch-button = Rivincita
ending-review-button = Analisi
ending-replay-button = Replay

## DMs

dm-heading = **{ $title }** su **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** in { $channel }
dm-back-button = Torna al tavolo
dm-departure-left = Hai lasciato questa partita.
dm-departure-timed_out = Hai esaurito il tempo troppe volte e hai perso il posto.
dm-departure-empty-bank = Hai esaurito la tua riserva di tempo e hai perso il posto.
dm-departure-removed = La moderazione ti ha tolto il posto in questa partita.
dm-departure-unknown = Non avevi più il tuo posto in questa partita.

## Refusals

refusal-no-table = In questo canale non c’è nessuna partita. `/play` ti trova un tavolo, `/{ $game } start` ne apre uno, e `/games` elenca i tuoi.
refusal-other-game = In questo canale si gioca a { $title }, quindi i comandi iniziano con `/{ $game }`.
refusal-channel_busy = In questo canale c’è già una partita a { $title }. `/{ $game } { $table }` la riporta qui in fondo.
refusal-server_full = Questo server ha raggiunto il limite di tavoli aperti ({ $limit }). Aspetta che una partita finisca.
refusal-too_many_tables = Qui hai raggiunto il limite di tavoli a persona ({ $limit }). Prima finisci o lascia una partita.
refusal-too_fast = Hai raggiunto il limite di nuovi tavoli al minuto ({ $limit }). Riprova tra poco.
refusal-too_many_seats = { $title } non ha così tanti posti (al massimo { $limit }). Invita meno persone o metti meno computer.
refusal-over = Quella partita è finita. `/{ $game } start` ne apre un’altra.
refusal-gone = Quel pulsante è di un tavolo che non c’è più. `/games` elenca i tuoi.
refusal-unreadable = Non riesco più a leggere quella partita, quindi l’ho messa da parte. Puoi aprirne un’altra.
refusal-begun = Questa partita è già iniziata e i posti sono assegnati. Puoi guardare, o trovare un altro tavolo con `/play`.
refusal-not_begun = Questa partita non è ancora iniziata. Premi **Inizia** quando non manca nessuno.
refusal-not_over = Quella partita non è finita, quindi i suoi segreti restano segreti.
refusal-already_seated = Hai già un posto. Premi **Inizia** quando non manca nessuno.
refusal-already_playing = Questa partita è già iniziata, e la stai giocando.
refusal-table_full = Tutti i posti sono occupati o riservati. Puoi guardare, o trovare un altro tavolo con `/play`.
refusal-no_room_for_computer = Il tuo tavolo è al completo, quindi non c’è posto per un computer. Premi **Inizia**.
refusal-seats_held = Tutti i posti sono occupati o riservati. Per fare spazio a un computer, apri **Opzioni** e rimuovi qualcuno.
refusal-too_few = { $limit ->
    [one] Per { $title } serve almeno { $limit } giocatore. Aspetta qualcuno, o chiedi all’host di premere **Aggiungi computer**.
   *[other] Per { $title } servono almeno { $limit } giocatori. Aspetta qualcuno, o chiedi all’host di premere **Aggiungi computer**.
}
refusal-too_few_for_host = { $limit ->
    [one] Per { $title } serve almeno { $limit } giocatore. Aspetta qualcuno, o premi **Aggiungi computer**.
   *[other] Per { $title } servono almeno { $limit } giocatori. Aspetta qualcuno, o premi **Aggiungi computer**.
}
refusal-no_computer = A questo tavolo non ci sono computer da togliere.
refusal-join_first = Non hai un posto qui. Prima premi **Unisciti**.
refusal-no_seat_to_leave = Qui non hai un posto da lasciare.
refusal-accept_first = C’è un posto riservato per te. Prima premi **Unisciti** per occuparlo.
refusal-watching = Non stai giocando questa partita. Puoi guardare, e unirti alla prossima.
refusal-gave_up = Non hai più il tuo posto in questa partita. Puoi unirti alla prossima.
refusal-can_return = Puoi riavere il tuo posto, una volta sola: premi **Riprendi il posto** al tavolo, o scrivi lì `/{ $game } join`.
refusal-not_seated = Quella persona non ha un posto a questo tavolo.
refusal-not_your_turn = Adesso è il turno di { $name }.
refusal-covered = Il tuo tempo è scaduto, quindi questo turno lo gioca un computer. Il prossimo è di nuovo tuo.
refusal-stale = La partita è andata avanti da quando è comparso quel pulsante. Usa il più recente.
refusal-host_closes = Solo l’host, { $name }, o chi modera può chiudere questa lobby. Gli altri possono premere **Esci**.
refusal-host_arranges = Solo l’host, { $name }, può aggiungere computer o modificare questa lobby.
refusal-barred = { $name } ha una squalifica dalle partite classificate di questo server, e può giocare solo amichevoli e partite con i computer. Il motivo è in `/referee log`.
refusal-clock_needed = Solo un’amichevole si può giocare senza timer.
refusal-moderators-only = Solo chi ha il permesso «Gestire i messaggi» può rimuovere qualcuno.
refusal-players_cannot_remove = Non puoi moderare una partita a cui hai preso parte, nemmeno dopo aver lasciato il posto. Deve farlo un’altra persona della moderazione. Chi è assente perde il posto dopo due turni.
refusal-cannot_void_own_game = Così annulleresti una partita in cui hai giocato: deve pensarci un’altra persona della moderazione.
refusal-already_voted = Hai già votato per interrompere. Serve il voto di tutte le persone in gioco.
refusal-no_hints = I consigli sono per le amichevoli e per le partite senza altre persone al tavolo. Prova **Allenati** in `/help`.
refusal-not_in_that_game = È riservato a chi ha giocato quella partita. `/{ $game } start` ne apre un’altra.
refusal-too_busy_to_think = Ho troppo da fare per pensarci adesso. Riprova tra un attimo.
refusal-no-bots = I bot non possono prendere posto. Per giocare con un computer, usa l’opzione `computers`.
refusal-invite-in-dm = Nessun altro vede questo MD. Per giocare con gli amici, apri una partita in un server.
refusal-managers-only = Solo chi ha il permesso «Gestire il server» può modificarlo.
refusal-servers-only = Funziona solo in un server, non nei miei messaggi diretti.

## Where a table cannot open

place-missing-permissions = { $count ->
    [one] Mi serve il permesso { $permissions } in questo canale. Può darmelo chi amministra il server.
   *[other] Mi servono i permessi { $permissions } in questo canale. Può darmeli chi amministra il server.
}
permission-view_channel = Visualizzare il canale
permission-attach_files = Allegare file
permission-send_messages = Inviare messaggi
permission-send_messages_in_threads = Inviare messaggi nei thread
permission-create_public_threads = Creare thread pubblici
permission-connect = Connettersi
place-not-invited = Qui ci sono i miei comandi ma non io, quindi non potrei portare avanti una partita. Chi amministra il server può [invitarmi](<{ $link }>).
place-locked-thread = Questo thread è bloccato, quindi nessuno potrebbe giocarci. Sbloccalo, o apri la partita altrove.
place-private-thread = Non faccio parte di questo thread privato, quindi non potrei portare avanti una partita. Menziona { $bot } qui per aggiungermi, poi riprova.

## When something goes wrong

reply-hold-on = ⏳ Ci sto mettendo un po’ più del solito. Un attimo…
reply-done = Ecco qua.
error-restarting = Mi sto riavviando, e nessuna partita andrà persa. Riprova tra un attimo.
error-unknown-control = Quel pulsante non fa più nulla. `/help` mostra cosa puoi fare.
error-not-saved = Il salvataggio non è riuscito, quindi non è cambiato nulla. Riprova tra un attimo.
error-not-sent = Discord non ha accettato la mia risposta. Se era una mossa, guarda il tavolo prima di riprovare.
error-outdated-command = Quel comando è cambiato. Riscrivilo, scegliendolo dall’elenco che propone Discord.
error-broken = Qualcosa è andato storto da parte mia. La tua partita è al sicuro: riprova.

## /play

command-play = Trova un tavolo, e qualcuno con cui giocare
play-option-game = Quale gioco (se non scegli, quello dove qualcuno aspetta)
play-seated = Hai un posto al tavolo di **{ $title }** in { $channel }
play-rated = classificata
play-waiting = { $count ->
    [one] Manca ancora { $count } giocatore. Ti menziono appena si può iniziare.
   *[other] Mancano ancora { $count } giocatori. Ti menziono appena si può iniziare.
}
play-waiting-pinged = { $count ->
    [one] Manca ancora { $count } giocatore.
   *[other] Mancano ancora { $count } giocatori.
}
play-meanwhile = Intanto gioca, senza perdere il posto:
play-can-begin = Ci sono abbastanza giocatori. Premi **Inizia** al tavolo.
play-begun = La partita è iniziata.
play-puzzle-button = Enigma
play-computer-button = Computer
play-leave-button = Esci
play-live-button = Gioca in diretta
play-also-waiting = { $name } sta già aspettando di giocare a { $title } in { $channel } ({ $pace }).
play-switch-button = Spostati lì
play-computer-in-dm = Qui non posso aprire un secondo tavolo. Per sfidare un computer nell’attesa, scrivimi `/play` in MD. Il tuo posto resta tuo.
play-in-dm = In MD giochi contro i computer. Per trovare altre persone, scrivi `/play` in un server.

## /help

help-play = **Prima volta?** `/play` ti trova un tavolo.
help-play-button = Gioca
help-other-ways = **Allenati** con i consigli e contro computer facili, o apri un tavolo a modo tuo con `/{ $game } start`.
help-start-in-dm = **Allenati** qui, con i consigli e contro computer facili, o usa `/{ $game } start` per sfidarne di più forti.
help-more = E poi: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` e `/forget-me`
help-more-in-dm = E poi: `/daily`, `/games`, `/settings` e `/forget-me`
help-screen-reader = Screen reader? Tavoli testuali: `/settings`
help-commands-button = Comandi
help-practice-button = Allenati
help-rules-button = Regole complete
help-other-button = Scopri { $title }
help-privacy-button = Privacy e contatti
help-policy-button = Informativa privacy
help-privacy-heading = La tua privacy
help-privacy =
    Conservo il tuo ID Discord, il nome visualizzato, la lingua e le impostazioni, oltre alle tue partite, ai tuoi enigmi e ai tuoi rating. Non posso leggere i tuoi messaggi, e non invio nulla se non a Discord.
    I dati di un server vengono cancellati 30 giorni dopo che l’ho lasciato. `/forget-me` cancella i tuoi subito, ovunque.
help-contact = Per domande sui tuoi dati o per segnalare un problema, contatta chi ospita questo bot: { $contact }

## /settings

settings-dms-on = **I tuoi MD sono attivi.** In ogni partita ti mando ciò che puoi vedere solo tu.
settings-dms-off = **I tuoi MD sono disattivati.** Premi invece { $buttons } al tavolo.
settings-dms-turn-on = Attiva gli MD
settings-dms-turn-off = Disattiva gli MD
settings-text-on = **I tavoli testuali sono attivi.** Il tuo turno e i tuoi enigmi arrivano a parole, al posto delle immagini.
settings-text-off = **I tavoli testuali sono disattivati.** Descrivono a parole il tuo turno e i tuoi enigmi, per un lettore di schermo.
settings-text-turn-on = Attiva tavoli testuali
settings-text-turn-off = Disattiva tavoli testuali
settings-own-language = La mia lingua: { $language }
settings-own-language-automatic = La mia lingua: la stessa di Discord
settings-server = Questo server è alla **stagione { $season }**. Il suo ritmo predefinito è **{ $pace }**.
settings-pace = Ritmo predefinito: { $pace }
settings-server-language = Lingua dei tavoli: { $language }
settings-server-language-automatic = Lingua dei tavoli: quella di chi li apre
settings-for-managers = Può cambiare queste impostazioni chi ha il permesso «Gestire il server».
settings-server-button = Opzioni del server
settings-season-button = Nuova stagione
season-confirm = Iniziare la stagione { $season }? Rating e risultati di tutti ripartono da capo, e lo annuncio in questo canale. Le vecchie classifiche restano in `/standings`.
season-start-button = Inizia stagione { $season }
season-begun = 🏁 **È iniziata la stagione { $season }!** Rating e risultati ripartono da capo. Le stagioni passate restano in `/standings` e `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } vince la stagione { $season } di { $title }.
   *[other] 👑 { $names } vincono la stagione { $season } di { $title }.
}
season-champions-many = { $count ->
    [one] 👑 { $count } persona è in prima posizione a { $title } nella stagione { $season }.
   *[other] 👑 { $count } persone condividono la prima posizione a { $title } nella stagione { $season }.
}
cancel-button = Annulla
default-rules-button = Varianti
quartets-default-open_log-on = In { $title }, di base il registro aperto è **attivo**.
quartets-default-open_log-off = In { $title }, di base il registro aperto è **disattivato**.
befour-default-tiebreak-on = In { $title }, di base lo spareggio è **attivo**.
befour-default-tiebreak-off = In { $title }, di base lo spareggio è **disattivato**.
default-rules-about = Le nuove lobby partono con queste varianti. L’host può comunque cambiarle. Valgono anche nei tornei, che però hanno sempre lo spareggio.
champion-role-button = Ruolo di campione
champion-role-menu = Scegli un ruolo per chi vince
champion-role-clear-button = Nessun ruolo
champion-role-none = Non assegno nessun ruolo a chi vince.
champion-role = Il ruolo per chi ha vinto l’ultimo titolo è { $role }.
champion-role-about = Il ruolo che scegli va a chi è in testa in ciascun gioco a fine stagione, e a chi vince alla fine di un torneo. Lo tolgo a chi lo aveva ricevuto da me in precedenza.
champion-role-unknown = Non vedo quel ruolo. Forse è stato eliminato, o forse non faccio parte di questo server.
champion-role-not-givable = È Discord a decidere chi ha il ruolo { $role }, quindi non posso assegnarlo. Scegline un altro.
champion-role-has-permissions = Non assegno il ruolo { $role } finché ha dei permessi. Toglili, o scegli un ruolo che non ne ha.
champion-role-has-overwrites = Non assegno il ruolo { $role } finché un canale ha dei permessi impostati per quel ruolo. Toglili, o scegline un altro.
champion-role-not-yours = Tu non potresti assegnare il ruolo { $role }. Servono il permesso «Gestire i ruoli» e un tuo ruolo più in alto di quello.
champion-role-needs-permission = Non posso assegnare né togliere il ruolo { $role } senza il permesso **Gestire i ruoli**. Attivalo per il mio ruolo, in Impostazioni del server, alla voce Ruoli.
champion-role-above-bot = Non posso assegnare né togliere il ruolo { $role } finché il mio non sta più in alto. Trascina il mio più su, in Impostazioni del server, alla voce Ruoli.

## The server's time zone

zone-option = Per chi gestisce il server: il suo fuso orario. Scrivi una città, un paese o un fuso
zone-button = Fuso orario
zone-is = Questo server segue il fuso orario **{ $zone }**. Ora attuale: **{ $time }**.
zone-none = Questo server non ha ancora un fuso orario.
zone-about = Lo uso per leggere gli orari scritti da chi organizza, e per tutto ciò che avviene a un’ora fissa. I tornei già annunciati mantengono i loro orari.
zone-how = Scegli una città con la tua stessa ora. Per qualsiasi altra, scrivila nell’opzione `timezone` di `/settings`.
zone-menu = Scegli una città del tuo fuso
zone-choice = { $zone } · { $time }
zone-which = Quale di questi intendi con **{ $typed }**? Non è ancora cambiato nulla.
zone-unknown = Non conosco nessun fuso orario per **{ $typed }**. Prova con il tuo paese, o con la grande città più vicina.
zone-back-button = Indietro

## Either game

computer-for = 🤖 Un computer (per { $name })
departure-left = { $name } ha lasciato la partita.
departure-timed_out = { $name } ha fatto scadere il tempo e ha perso il posto.
departure-removed = La moderazione ha rimosso { $name }.
departure-unknown = { $name } non ha finito la partita.
given-up-cannot-win = Chi lascia o perde il posto non può vincere.
move-after-the-end = Questa partita è già finita.

## Color Quartets: the cards

quartets-color-red = rosso
quartets-color-orange = arancione
quartets-color-yellow = giallo
quartets-color-green = verde
quartets-color-blue = blu
quartets-color-purple = viola
quartets-color-pink = rosa
quartets-color-brown = marrone
quartets-drawing-red = mela
quartets-drawing-orange = carota
quartets-drawing-yellow = stella
quartets-drawing-green = rana
quartets-drawing-blue = balena
quartets-drawing-purple = uva
quartets-drawing-pink = maiale
quartets-drawing-brown = orso
quartets-spellings-red = rossa, rossi, rosse, mele
quartets-spellings-orange = arancioni, arancio, arancia, arance, carote
quartets-spellings-yellow = gialla, gialli, gialle, stelle, stellina
quartets-spellings-green = verdi, rane, ranocchio, ranocchia
quartets-spellings-blue = azzurro, azzurra, azzurri, azzurre, celeste, balene
quartets-spellings-purple = viole, violetto, violetta, lilla, porpora, uve, grappolo
quartets-spellings-pink = rosato, fucsia, maiali, maialino, maialini, porcellino, porcellini, porco
quartets-spellings-brown = marroni, bruno, bruna, orsi, orsa, orsetto, orsetti, orsacchiotto
# "2 🍎 rosso" would lack its plural.
quartets-cards = { $card } ×{ $count }
quartets-no-cards = nessuna carta

## Color Quartets: how to play

quartets-pitch = Chiedi colori, ricorda chi ha cosa e forma quartetti.
quartets-rules =
    Raccogli tutte e quattro le carte di un colore. Vince chi fa più quartetti!
    1. Al tuo turno, scegli una persona e chiedile un colore che hai in mano.
    2. Se ne ha, ti dà tutte le carte di quel colore, e tu chiedi ancora.
    3. Se non ne ha, peschi una carta. Se è del colore che hai chiesto, chiedi ancora. Altrimenti il tuo turno finisce.
    4. Quattro carte di un colore si calano sul tavolo. La partita finisce quando sono calati tutti e otto i quartetti.
    -# Ascolta cosa chiedono gli altri: capirai cos’hanno in mano. Da 3 a 6 giocatori.
quartets-coaching = Raccogli tutte e quattro le carte di un colore. Scegli una persona, poi un colore che hai in mano. Se ce l’ha, lo ricevi e tocca ancora a te. **Consiglio** ti suggerisce una mossa.
quartets-rule-open_log = Variante: registro aperto. **Registro** mostra tutte le richieste fatte finora.

## Color Quartets: the moves

quartets-asked-got = { $name } chiede { $card } a { $asked } e ne riceve { $count }.
quartets-asked-drew = { $name } chiede { $card } a { $asked }, non riceve nulla e pesca una carta.
quartets-asked-lucky = { $name } chiede { $card } a { $asked } e non riceve nulla, ma pesca proprio quel colore. Che fortuna!
quartets-asked-no = { $name } chiede { $card } a { $asked } e non riceve nulla.
quartets-laid = { $name } cala il quartetto { $card }!
quartets-refilled = { $name } non ha carte e ne pesca una.
quartets-passed = { $name } non ha nessuno a cui chiedere.
quartets-you-asked-got = { $count ->
    [one] { $asked } ti ha dato { $count } carta di colore { $card }.
   *[other] { $asked } ti ha dato { $count } carte di colore { $card }.
}
quartets-you-asked-drew = { $asked } non aveva nessun { $card }. Hai pescato un { $drawn }.
quartets-you-asked-lucky = { $asked } non aveva nessun { $card }, ma ne hai pescato uno. Che fortuna!
quartets-you-asked-no = { $asked } non aveva nessun { $card }, e il mazzo è finito.
quartets-you-laid = Hai calato il quartetto { $card }!
quartets-you-refilled = Non avevi carte, quindi hai pescato un { $drawn }.
quartets-you-passed = Non avevi nessuno a cui chiedere.
quartets-your-hand = La tua mano: { $cards }.
quartets-no-more-turns = Non hai carte e il mazzo è finito, quindi non hai altri turni. I tuoi quartetti contano comunque.
quartets-all-laid = Tutti e otto i quartetti sono sul tavolo.
quartets-out-of-asks = { $limit ->
    [one] Una partita finisce dopo { $limit } richiesta, quindi decidono i quartetti sul tavolo.
   *[other] Una partita finisce dopo { $limit } richieste, quindi decidono i quartetti sul tavolo.
}
quartets-showdown = { $count ->
    [0] { $name } non ha calato quartetti.
    [one] { $name } ha calato { $count } quartetto: { $emoji }
   *[other] { $name } ha calato { $count } quartetti: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } non ha calato quartetti. In mano: { $cards }.
    [one] { $name } ha calato { $count } quartetto { $emoji }. In mano: { $cards }.
   *[other] { $name } ha calato { $count } quartetti { $emoji }. In mano: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Non capisco chi intendi. Puoi chiedere a { $players }.
quartets-several-players = Quel nome corrisponde a più persone. Usa il numero del posto: { $players }.
quartets-asked-self = Devi chiedere a qualcun altro: { $players }.
quartets-empty-handed = Quella persona non ha carte. Puoi chiedere a { $players }.
quartets-no-such-color = Non conosco quel colore. Puoi chiedere { $cards }.
quartets-several-colors = Chiedi un colore alla volta: { $cards }.
quartets-color-not-held = Puoi chiedere solo un colore che hai in mano: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Le richieste fatte finora mostrano che { $name } ha il resto del tuo quartetto { $card }.
quartets-hint-sure = Le richieste fatte finora mostrano che { $name } ha almeno un { $card }, quindi lo riceverai e toccherà ancora a te.
quartets-hint-only-ask = Hai un solo colore, { $card }, e { $name } è l’unica persona a cui puoi chiederlo.
quartets-hint-probable = A giudicare dalle richieste fatte finora, { $name } ha probabilmente almeno un { $card }.
quartets-hint-draws = { $name } non ha nessun { $card }, quindi questa richiesta ti fa pescare una carta dal mazzo.
quartets-hint-already-known = Tutti sanno già che hai almeno un { $card }, quindi chiederlo a { $name } non svela altri colori.
quartets-hint-likeliest = Tra gli altri, è { $name } che ha più probabilità di avere un { $card }.
quartets-hint-small-risk = Chiedere { $card } a { $name } mette a rischio una sola carta, e non svela il colore di cui hai più carte.
quartets-hint-best-tried = Non posso garantirlo, ma chiedere { $card } a { $name } sembra la tua mossa migliore.

## Color Quartets: the review

quartets-review-heading = La tua analisi
quartets-review-moment = **Mossa { $number }:** hai chiesto { $askedCard } a { $asked }. Era meglio chiedere { $card } a { $name }.
quartets-lesson-completes = Dalle richieste precedenti potevi capire che { $name } aveva il resto del tuo quartetto { $card }.
quartets-lesson-sure = Dalle richieste precedenti potevi capire che { $name } aveva almeno un { $card }.
quartets-lesson-had-none = Dalle richieste precedenti potevi capire che { $asked } non aveva nessun { $askedCard }.
quartets-lesson-likelier = Dalle richieste precedenti potevi capire che così era molto più probabile ottenere una carta.
quartets-lesson-gave-away = Tutti sapevano già che avevi almeno un { $card }. Chiedendo { $askedCard } hai svelato anche questo colore.
quartets-review-none-missed = Ottima partita! Non ho trovato errori evidenti.
quartets-review-no-asks = In questa partita non hai chiesto nessuna carta, quindi non c’è nulla da analizzare.
quartets-review-note = Conta solo ciò che potevi sapere.

## BeFOUR You Know: the tokens

befour-token-red = rosso
befour-token-yellow = giallo
befour-token-green = verde
befour-token-blue = blu
befour-token-wild = jolly

## BeFOUR You Know: how to play

befour-pitch = Quattro in fila, ma nessuno sa qual è il tuo colore.
befour-rules =
    Hai un colore segreto. Metti in fila quattro gettoni di quel colore, senza farlo indovinare a nessuno!
    1. Al tuo turno si pesca un gettone dal sacchetto. Può essere di qualsiasi colore.
    2. Mettilo su una casella libera a tua scelta: per costruire la tua fila, rovinarne un’altra o bluffare.
    3. Un 🌈 jolly vale per tutti i colori.
    4. Con quattro in fila (in orizzontale, verticale o diagonale) vince chi ha quel colore, chiunque completi la fila.
    -# Se non si può più fare nessuna fila, è pareggio. Da 2 a 4 giocatori.
befour-coaching = Vinci con quattro gettoni del tuo colore segreto in fila: tieni vicini i tuoi e sparpaglia gli altri. Scegli una colonna, poi una casella. **Consiglio** ti suggerisce una mossa.
befour-rule-tiebreak = Variante: spareggio. Invece di pareggiare, vince chi ha più tris (tre in fila).

## BeFOUR You Know: the moves

befour-placed = { $name } mette un gettone { $token } in { $square }.
befour-you-placed = Hai messo un gettone { $token } in { $square }.
# A dash between the squares, since "da a1 a a4" reads badly.
befour-row = { $count } gettoni di colore { $color } in fila ({ $start }–{ $end })!
befour-row-of = { $count } gettoni di colore { $color } in fila ({ $start }–{ $end }): è il colore di { $name }!
befour-row-nobodys = { $count } gettoni di colore { $color } in fila ({ $start }–{ $end }), ma quel colore non è di nessuno.
befour-your-color = Il tuo colore segreto è { $color }.
befour-no-row-left = Non si può più fare nessuna fila di quattro.
befour-own-row-first = Quando un jolly completa le file di più persone, ha la precedenza la fila di chi lo ha messo.
befour-threes-decide = Decide lo spareggio: vince chi ha più tris.
befour-showdown = { $name } aveva il colore { $color }.
befour-showdown-threes = { $name } aveva il colore { $color }, con { $count } tris.

## BeFOUR You Know: refusals

befour-no-such-square = Una casella si indica con una colonna (a–h) e una riga (1–8), come `{ $square }`.
befour-square-taken = Quella casella è occupata. Scegline una libera, come `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = In { $square } questo gettone fa quattro in fila del tuo colore, quindi vinci.
befour-hint-only-square = L’unica casella libera è { $square }.
befour-hint-makes-three = In { $square } questo gettone ti dà un tris, che conta per lo spareggio.
befour-hint-builds = In { $square } questo gettone porta la tua fila a { $count } su 4.
befour-hint-blocks = In { $square } questo gettone blocca una fila di colore { $color } arrivata a { $count } su 4, e quel colore potrebbe essere di qualcun altro.
befour-hint-blocks-rival = In { $square } questo gettone blocca una fila di colore { $color } arrivata a { $count } su 4, e quel colore è probabilmente di { $name }.
befour-hint-bluffs = Il colore di questo gettone probabilmente non è di nessuno: costruire una fila di colore { $color } in { $square } può indurre qualcuno a bloccarla per niente.
befour-hint-harmless = In { $square } questo gettone non intralcia nessuna delle file che hai iniziato.
befour-hint-best-tried = Ho valutato tutte le caselle libere, e { $square } è la migliore per il tuo colore.

## BeFOUR You Know: the review

befour-review-heading = Quanto era facile indovinare ogni colore?
befour-review-seat = { $name } aveva il { $color }. Probabilità media che il pubblico lo indovinasse: { $percent }%.
befour-review-button = Bluff
befour-review-bluffer = 🎭 Il bluff migliore è di **{ $name }**.
befour-review-note = Conta solo ciò che tutti potevano vedere. A caso si indovina 1 volta su 4.
befour-review-covered = Sono escluse le mosse fatte da un computer al posto di qualcuno.

## BeFOUR You Know: a move in a player's own review, above its board

befour-moment = **Mossa { $number }:** hai messo un gettone { $token } in { $made }, ma era meglio { $better }.
befour-lesson-wins = In { $better } avrebbe fatto quattro in fila del tuo colore, e avresti vinto.
befour-lesson-finished-row = Hai completato una fila di quattro di colore { $color }, che non era il tuo.
befour-lesson-spoiled-three = Ti mancava un solo gettone per farne quattro in fila, e hai bloccato la tua stessa fila.
befour-lesson-left-three = A una fila di colore { $color } mancava un solo gettone, e { $better } l’avrebbe bloccata.
befour-lesson-two-ways = Con { $better } ti sarebbe mancato un solo gettone, con più di una casella per vincere.
befour-lesson-gave-three = Dopo la tua mossa, a una fila di colore { $color } mancava un solo gettone.
befour-lesson-makes-three = Con { $better } ti sarebbe mancato un solo gettone per farne quattro in fila.
befour-lesson-scores = In { $better } ti avrebbe dato un tris, che conta per lo spareggio.
befour-lesson-gave-score = Hai fatto un tris di colore { $color }, che conta per lo spareggio.
befour-lesson-spoiled-two = Avevi già due gettoni su quattro, e hai bloccato la tua stessa fila.
befour-lesson-left-two = Una fila di colore { $color } aveva due gettoni su quattro, e { $better } l’avrebbe bloccata.
befour-lesson-makes-two = In { $better } avrebbe portato la tua fila a due gettoni su quattro.
befour-lesson-gave-two = Hai portato una fila di colore { $color } a due gettoni su quattro.
befour-lesson-none = Non c’è un motivo semplice, ma { $better } ti dava più possibilità.
befour-lesson-maybe-rival = Poteva essere il colore di qualcun altro.
befour-moment-board = Il tuo colore era { $color }. Ecco il tabellone prima della tua mossa:
befour-moment-note = Conta solo ciò che potevi sapere.
befour-moment-none = Ottima partita! Non ho trovato errori evidenti nelle tue mosse.
befour-moment-button = Mossa { $number }
befour-words-row = Riga { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] La riga { $rows } è vuota.
   *[other] Le righe { $rows } sono vuote.
}
befour-words-empty = Il tabellone è vuoto. Le colonne vanno dalla a alla h, le righe da 1 a 8.
befour-words-yours = { $color } (il tuo colore)
befour-words-nobodys = { $color } (di nessuno)
befour-words-any = qualsiasi colore
befour-words-threat = A un gettone dalla fila: { $color }, in { $squares }.
befour-words-across = Orizzontale, da { $start } a { $end }: { $color } ha { $count } su 4, da riempire { $free }.
befour-words-down = Verticale, da { $start } a { $end }: { $color } ha { $count } su 4, da riempire { $free }.
befour-words-diagonal = Diagonale, da { $start } a { $end }: { $color } ha { $count } su 4, da riempire { $free }.
befour-words-through = **Linee aperte per { $square }**, che è libera:
befour-words-through-token = **Linee aperte per { $square }**, che contiene { $token }:
befour-words-untouched = { $count ->
    [one] { $count } linea non ha ancora gettoni.
   *[other] { $count } linee non hanno ancora gettoni.
}
befour-words-dead = Nessuna. Da lì non può più passare una fila di quattro.
befour-words-best = **Linee aperte con almeno due gettoni**, a partire dalle più piene:
befour-words-no-best = Nessuna linea aperta ha ancora due gettoni.
befour-words-more = { $count ->
    [one] Ce n’è ancora { $count }. Indica una casella a `/befour lines` per sentire tutte le sue linee.
   *[other] Ce ne sono altre { $count }. Indica una casella a `/befour lines` per sentire tutte le sue linee.
}
befour-lines-button = Linee aperte
befour-lines-menu = Linee aperte per una casella

## Words in pictures

picture-alphabet = abcdefghijklmnopqrstuvwxyzàèéìòù
picture-color-count = { $color } ×{ $count }
picture-winner = Vittoria!
picture-shared-win = Vittoria condivisa!
picture-game-over = Partita finita

## Color Quartets: the table and the hand

picture-bank = Mazzo: { $count }
picture-ask = Hai un { $color }?
picture-lucky = Che fortuna!
picture-no-cards = Nessuna carta
picture-quartets =
    { $count ->
        [one] { $count } quartetto
       *[other] { $count } quartetti
    }
picture-goal = Raccogli quattro carte di un colore!
picture-nobody-wins = Stavolta non vince nessuno
picture-hand =
    { $count ->
        [one] Hai { $count } carta
       *[other] Le tue { $count } carte
    }
picture-empty-hand = Non hai carte in mano
picture-still-in = Sei ancora in gioco!

## The rules posters

picture-ask-heading = Chiedi
picture-ask-step = Chiedi a qualcuno un colore che hai in mano.
picture-yes-heading = Sì?
picture-yes-step = Le ricevi tutte, e chiedi ancora.
picture-no-heading = No?
picture-no-step = Pesca. È quel colore? Chiedi ancora!
picture-collect-heading = Fai quartetti
picture-collect-step = Quattro uguali: quartetto! Vince chi ne fa di più.
picture-quartets-tip = Ascolta bene: ogni richiesta è un indizio!
picture-secret-heading = Tieni il segreto
picture-secret-step = Un colore è tuo. Non dirlo a nessuno!
picture-place-heading = Pesca e metti
picture-place-step = Metti quello che peschi su una casella libera.
picture-wild-heading = Jolly
picture-wild-step = Un arcobaleno vale per tutti i colori.
picture-row-heading = Quattro in fila
picture-row-step = Il tuo colore ti fa vincere, chiunque lo metta!
picture-befour-tip = In orizzontale, verticale o diagonale. Bluffa!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Da mettere
picture-bag = Sacco
picture-own-color = Il tuo colore
picture-nobodys = di nessuno
picture-draw = Pareggio
picture-tiebreak = Spareggio: in caso di parità vince chi ha più tris
picture-your-color = Ssst! Il tuo colore segreto:
picture-four-wins = Quattro in fila e vinci!
picture-moment-token = Hai pescato
picture-moment-made = Hai giocato
picture-moment-better = Meglio
picture-chart-title = Chi ha svelato il segreto?
picture-chart-subtitle = Il pubblico poteva indovinare ogni colore?
picture-blind-guess = a caso
picture-chart-start = inizio
picture-chart-end = mossa { $number }
picture-percent = { $percent }%
picture-average = in media
picture-best-bluffer = Miglior bluff!

## Alt text

alt-seat = Posto { $seat } { $name }.
alt-turn = Turno: posto { $seat }.
alt-computers =
    { $count ->
        [one] Un computer gioca al posto { $seats }.
       *[other] Dei computer giocano ai posti { $seats }.
    }
alt-winners =
    { $count ->
        [one] Partita finita. Vince il posto { $seats }.
       *[other] Partita finita. Vincono i posti { $seats }.
    }
alt-no-winner = Partita finita. Non vince nessuno.
alt-table = Tavolo di Color Quartets.
alt-lit-seat = Scelta: posto { $seat }.
alt-bank =
    { $count ->
        [one] Mazzo: { $count } carta.
       *[other] Mazzo: { $count } carte.
    }
alt-ask-got = Ultima richiesta: il posto { $seat } chiede { $color } al posto { $target } e ne riceve { $count }.
alt-ask-drew = Ultima richiesta: il posto { $seat } chiede { $color } al posto { $target }, invano, poi pesca una carta.
alt-ask-lucky = Ultima richiesta: il posto { $seat } chiede { $color } al posto { $target }, invano, poi pesca proprio quel colore.
alt-ask-no-bank = Ultima richiesta: il posto { $seat } chiede { $color } al posto { $target }, invano; il mazzo è finito.
alt-seat-cards =
    { $count ->
        [one] Posto { $seat } { $name }: { $count } carta; nessun quartetto.
       *[other] Posto { $seat } { $name }: { $count } carte; nessun quartetto.
    }
alt-seat-quartets =
    { $count ->
        [one] Posto { $seat } { $name }: { $count } carta; quartetti: { $quartets }.
       *[other] Posto { $seat } { $name }: { $count } carte; quartetti: { $quartets }.
    }
alt-open-hand = Mano del posto { $seat }: { $cards }.
alt-hand = La tua mano: { $cards }.
alt-cards = { $color } ×{ $count } ({ $drawing })
alt-empty-hand = La tua mano: nessuna carta.
alt-quartets-replay =
    { $count ->
        [one] Replay di una partita a Color Quartets in { $count } richiesta, a carte scoperte.
       *[other] Replay di una partita a Color Quartets in { $count } richieste, a carte scoperte.
    }
alt-quartets-rules = Come si gioca a Color Quartets. 1: Chiedi a qualcuno un colore che hai in mano. 2: Se ha carte di quel colore, le ricevi tutte e chiedi ancora. 3: Altrimenti pesca una carta. Se è del colore che hai chiesto, chiedi ancora. 4: Quattro carte di un colore fanno un quartetto. Vince chi fa più quartetti.
alt-quartets-banner = Color Quartets: carte con mela, carota, stella, rana, balena, uva, maiale e orso.
alt-board = Tabellone di BeFOUR You Know, da a1 (in alto a sinistra) a h8.
alt-drawn = Gettone pescato: { $token }.
alt-last-move = Ultima mossa: il posto { $seat } mette un { $token } in { $square }.
alt-squares = Caselle con un { $token }: { $squares }.
alt-bag = Sacchetto: { $tokens }.
alt-nobodys = Di nessuno: { $colors }.
alt-lit-column = Scelta: colonna { $column }.
alt-tiebreak = Spareggio: vince chi ha più tris.
alt-rows =
    { $count ->
        [one] Fila vincente di colore { $color }: { $lines }.
       *[other] File vincenti di colore { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [one] Lo spareggio va al colore { $color }, con questo tris: { $lines }.
       *[other] Lo spareggio va al colore { $color }, con questi tris: { $lines }.
    }
alt-seat-color = Posto { $seat } { $name }: { $color }.
alt-seat-threes = Posto { $seat } { $name }: { $color }, { $count } tris.
alt-secret-red = Il tuo colore segreto: rosso (cuore).
alt-secret-yellow = Il tuo colore segreto: giallo (stella).
alt-secret-green = Il tuo colore segreto: verde (trifoglio).
alt-secret-blue = Il tuo colore segreto: blu (rombo).
alt-befour-replay =
    { $count ->
        [one] Replay di una partita a BeFOUR You Know in { $count } mossa, con tutti i colori svelati.
       *[other] Replay di una partita a BeFOUR You Know in { $count } mosse, con tutti i colori svelati.
    }
alt-befour-rules = Come si gioca a BeFOUR You Know. 1: Hai un colore segreto. 2: Pesca un gettone e, di qualunque colore sia, mettilo su una casella libera. 3: Un jolly arcobaleno vale per tutti i colori. 4: Quattro gettoni del tuo colore in fila, in orizzontale, verticale o diagonale, ti fanno vincere, chiunque li abbia messi.
alt-befour-banner = BeFOUR You Know: un cuore rosso, una stella gialla, un jolly arcobaleno, un trifoglio verde e un rombo blu.
alt-moment = Prima della mossa { $number }. Il tuo colore: { $color }. Hai messo un gettone { $token } in { $made }, casella segnata con una croce. Meglio: { $better }, segnata con una spunta.
alt-chart = Grafico della probabilità che il pubblico indovinasse ogni colore, mossa dopo mossa.
alt-chart-seat = Posto { $seat } { $name }: { $color }, da { $first }% a { $last }%, in media { $mean }%.
alt-best-bluffer = Miglior bluff: posto { $seat }.

## Tables in threads

threads-line-opening = { $name } sta aprendo un tavolo di **{ $title }** in un thread…
threads-line-lobby = { $name } ha aperto un tavolo di **{ $title }**. Unisciti in { $channel }
threads-line-rematch = { $name } vuole la rivincita a **{ $title }** in { $channel }
threads-line-practice = { $name } si allena a **{ $title }** in { $channel }
threads-line-playing = { $names } stanno giocando a **{ $title }** in { $channel }
threads-line-closed = La lobby di **{ $title }** in { $channel } si è chiusa senza una partita.
threads-game-in = **{ $title }** in { $channel }
threads-your-table = Il tuo tavolo è in { $channel }
threads-go-button = Vai al tavolo
threads-ping-role = { $name } cerca qualcuno per giocare a { $title } in { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [one] Per aprire partite nei thread mi serve il permesso { $permissions } in questo canale. Può darmelo chi amministra il server.
   *[other] Per aprire partite nei thread mi servono i permessi { $permissions } in questo canale. Può darmeli chi amministra il server.
}
threads-none-here = Da qui non posso creare un thread. Apri la tua partita in un canale testuale.
threads-none-in-dm = Finiscila o interrompila prima di aprirne un’altra.
threads-capped = Questo server ha già tutti i thread attivi che Discord consente. Chiudine uno, o apri la tua partita in un altro canale.
threads-failed = Discord non mi ha permesso di creare un thread. Riprova, o apri la tua partita in un altro canale.

## /settings

threads-settings-button = Thread e menzioni
threads-when-busy = Una partita si apre in un thread **quando il suo canale è occupato**.
threads-always = **Ogni partita** si apre in un thread.
threads-when-busy-button = Thread solo se serve
threads-always-button = Sempre in un thread
threads-role-none = Le nuove lobby non menzionano **nessun ruolo**.
threads-role = Le nuove lobby menzionano { $role }, al massimo una volta ogni dieci minuti. Anche i tornei programmati lo menzionano.
threads-role-unmentionable = Non posso ancora menzionare quel ruolo. Attiva **Permetti a chiunque di @menzionare questo ruolo** nelle sue impostazioni.
threads-role-everyone = Non menziono mai tutto il server. Scegli un ruolo per chi vuole sapere delle nuove partite.
threads-role-menu = Ruolo da menzionare per le nuove lobby
threads-role-clear-button = Nessuna menzione
threads-back-button = Indietro

## /games

command-games = I tuoi turni e i tuoi tavoli, i posti liberi e le partite da guardare
games-turn-heading = Tocca a te
games-invited-heading = Inviti
games-own-heading = I tuoi tavoli
games-entered-heading = I tuoi tornei
games-sign-ups-heading = Tornei a cui unirti
games-check-in = **Devi ancora fare il check-in.** Fallo sulla scheda del torneo, o non avrai un posto.
games-watch-heading = Partite da guardare
games-open-heading = Posti liberi
games-free-seats = { $count ->
    [one] { $count } posto libero
   *[other] { $count } posti liberi
}
games-more-button = Altro
games-none = Qui non hai tavoli e non ci sono posti liberi. Apri un tavolo con `/play`.
games-none-in-dm = Non hai tavoli da nessuna parte. Aprine uno con `/play`.

## Tournaments

command-tournament = Partite in più round, fino a 200 giocatori, con una classifica
command-tournament-create = Per chi organizza: apri un torneo in questo canale
command-tournament-join = Unisciti al torneo di questo canale, dal prossimo round
command-tournament-leave = Resta fuori dai prossimi round del torneo
command-tournament-begin-round = Per chi organizza: inizia subito il primo round, o il prossimo
command-tournament-scores = Il tuo tavolo, il tuo punteggio e quello degli altri
command-tournament-cancel = Per chi organizza: annulla il torneo di questo canale
command-tournament-finish = Per chi organizza: concludi subito il torneo, con i punteggi attuali
command-tournament-remove = Per chi organizza: escludi definitivamente qualcuno dal torneo
tournament-option-reason = Il motivo, che tutti potranno leggere
tournament-option-game = A quale gioco giocare
tournament-option-rounds = Quante partite gioca ogni persona

tournament-join-button = Unisciti
tournament-leave-button = Esci
tournament-begin-button = Inizia
tournament-scores-button = Punteggi
tournament-file-button = Scarica i punteggi
tournament-file = Ecco i punteggi del torneo { $number }, in un foglio di calcolo.
tournament-table-button = Il mio tavolo
tournament-go-button = Vai al mio tavolo
tournament-cancel-button = Annulla
tournament-cancel-confirm-button = Annulla il torneo
tournament-keep-button = Non annullare
tournament-finish-confirm-button = Concludi il torneo
tournament-keep_out-confirm-button = Escludi dal torneo
tournament-stop-confirm-button = Ferma la partita
tournament-remove-confirm-button = Togli il posto
tournament-refrain-button = Lascia così

tournament-name = Torneo { $number }
tournament-name-and-round = Torneo { $number }, round { $round } di { $rounds }
tournament-thread = Tavolo { $table } · Round { $round } · Torneo { $number }
tournament-format = { $count } round, { $pace }.
tournament-starts-at = Inizio: { $time } ({ $wait }).
tournament-starts-by-hand = Comincia quando chi organizza preme «Inizia».
tournament-players = **Partecipanti: { $count } su { $limit }**
tournament-scoring = Una partita vale fino a 1 punto, in proporzione a quante persone del tuo tavolo superi.
tournament-ties = A pari punti decidono i «rivali», cioè i risultati delle persone che hai affrontato.
tournament-join-brings = Se partecipi, a ogni round ricevi una menzione al tuo tavolo, in un thread, e forse un MD.
tournament-tables-left = { $count ->
    [one] { $count } tavolo deve ancora finire.
   *[other] { $count } tavoli devono ancora finire.
}
tournament-round-ends = Fine di questo round, al più tardi: { $time } ({ $wait }).
tournament-banks = Ogni persona ha anche una riserva di tempo per tutti i suoi turni di una partita. Chi la esaurisce perde il posto.
tournament-line = #{ $rank } { $name }: { $points } (rivali: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rivali: { $rivals }), sta ancora giocando.
tournament-picture-points = Punti
tournament-picture-rivals = Rivali
tournament-picture-no-scores = I punteggi compariranno alla fine di ogni partita.
tournament-picture-more = { $count ->
    [one] e un’altra persona
   *[other] e altre { $count } persone
}
tournament-call = Ecco il vostro tavolo per il round { $round } di { $rounds }.
tournament-table-playing = { $table } In corso: { $players }
tournament-table-over = { $table } Concluso: { $players }

tournament-own = **Il tuo punteggio è { $points }. Sei in posizione { $rank } su { $count }.**
tournament-own-table = Il tuo tavolo: { $table }
tournament-own-opening = Il tuo tavolo sta per aprirsi. Riceverai lì una menzione.
tournament-own-kept-out = Sei definitivamente fuori da questo torneo.
tournament-name-kept-out = { $name } (fuori)
tournament-scores-as-they-stood = Non lo ha vinto nessuno. Questi erano i punteggi in quel momento.
tournament-own-done = Non hai altre partite da giocare.
tournament-own-out = Resti fuori dal prossimo round, a meno che non ti unisca di nuovo.
tournament-created = Il torneo è aperto. Premi **{ $button }** sulla sua scheda se vuoi giocare anche tu.

tournament-joined = Ci sei! Riceverai una menzione al tuo tavolo quando inizia il prossimo round.
tournament-left = Sei fuori dai prossimi round.
tournament-left-mid-game = Sei fuori dai prossimi round. La partita in corso conta comunque, quindi finiscila, per favore.
tournament-begun = Sto preparando il primo round.
tournament-cancel-confirm = Annullare questo torneo? Le partite in corso saranno interrotte, e non lo vincerà nessuno.
tournament-finish-confirm = Concludere subito questo torneo? Non si giocheranno altri round, e i punteggi resteranno validi.
tournament-finish-winners = La vittoria andrebbe a: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } partita in corso sarà interrotta e non darà punti.
   *[other] { $count } partite in corso saranno interrotte e non daranno punti.
}
tournament-keep_out-confirm = Escludere definitivamente { $name } da questo torneo? Perderà l’eventuale partita in corso, e non potrà né rientrare né vincere.
tournament-stop-confirm = Interrompere questa partita? Non cambierà il rating. Chi la gioca riceve mezzo punto, oppure 0 se ha lasciato il posto o non ha giocato nessuno dei turni che ha avuto.
tournament-remove-confirm = Togliere il posto a { $name }? Farà 0 punti in questa partita, e potrà rientrare in qualsiasi round successivo. `/tournament remove` esclude una persona definitivamente.
tournament-ruler-stays-out = Dopo questa decisione, non potrai né unirti a questo torneo né vincerlo.
tournament-ruled = La tua decisione è presa, e tutti possono leggerla.
tournament-question-expired = Questa domanda è scaduta. Se serve ancora, usa di nuovo il comando.
tournament-kept = Non è cambiato nulla.

tournament-won = **{ $name } ha vinto il torneo { $number }!**
tournament-won-shared = **{ $names } hanno vinto a pari merito il torneo { $number }!**
tournament-won-by-many = { $count ->
   *[other] **{ $count } persone hanno vinto a pari merito il torneo { $number }!**
}
tournament-profile-wins = Tornei vinti: { $count }.
tournament-finished-too_few = È finito in anticipo, perché erano rimaste troppo poche persone.
tournament-finished-no_games = È finito in anticipo, perché in un round non è stato possibile aprire nessun tavolo.
tournament-finished-organizer = Chi organizza lo ha concluso in anticipo.
tournament-walkovers = Chi era ancora in gara ha ricevuto un punto per ogni round non giocato.
tournament-called_off-no_points = Nessuno vince il torneo, perché tra chi poteva vincerlo nessuno ha fatto punti.
tournament-called_off-organizer = Chi organizza ha concluso il torneo in anticipo, e non resta nessun risultato che possa deciderlo.
tournament-called_off-cancelled = Il torneo è annullato.
tournament-called_off-too_few = Il torneo è annullato, perché aveva troppo pochi partecipanti.
tournament-called_off-never_begun = Il torneo è annullato, perché nessuno lo ha iniziato entro una settimana.
tournament-called_off-no_games = Il torneo è annullato, perché nessuna delle sue partite è stata conclusa.
tournament-called_off-no_channel = Il torneo è annullato, perché il suo canale è stato eliminato.
tournament-game-counts = I piazzamenti contano per il torneo: { $channel }
tournament-game-void = Se il torneo prosegue, chi ha mantenuto il posto riceve mezzo punto, a meno che non abbia scelto di non giocare: { $channel }
tournament-game-too-short = Questa partita è finita prima che tutti giocassero un turno, quindi non cambia il rating.

tournament-trouble = Alcuni tavoli non si possono ancora aprire.
tournament-trouble-rationed = Discord mi fa aspettare qualche minuto prima di creare altri thread.
tournament-trouble-threads = Questo server ha troppi thread attivi. Chiuderne qualcuno aiuterebbe.
tournament-trouble-other = Discord ha rifiutato un thread, o un messaggio al suo interno.

tournament-organizers-only = È riservato a chi organizza: le persone con il permesso **Gestire gli eventi** o **Gestire il server**.
tournament-needs-text-channel = Un torneo apre un thread per ogni tavolo, quindi crealo in un normale canale testuale.
tournament-refusal-none_here = In questo canale non c’è nessun torneo. Chi organizza può aprirne uno con `/tournament create`.
tournament-refusal-channel_busy = In questo canale c’è già un torneo. Aspetta che finisca, annullalo o usa un altro canale.
tournament-refusal-over = Questo torneo è finito.
tournament-refusal-begun = Questo torneo è già iniziato.
tournament-refusal-barred = Hai una squalifica dai tornei di questo server. Il motivo è in `/referee log`.
tournament-refusal-full = Questo torneo è al completo. Il limite è di { $limit } partecipanti.
tournament-refusal-last_round = L’ultimo round è iniziato, quindi è troppo tardi per unirsi.
tournament-refusal-already_in = Partecipi già a questo torneo.
tournament-refusal-kept_out = Chi organizza ha deciso la tua esclusione da questo torneo, quindi non puoi unirti.
tournament-refusal-already_kept_out = Quella persona è già definitivamente fuori da questo torneo.
tournament-refusal-has_ruled = Hai preso una decisione arbitrale in questo torneo, quindi non puoi giocarci.
tournament-refusal-has_place = Partecipi a questo torneo, quindi non puoi arbitrarlo. Chiedi a un’altra persona che organizza, o rinuncia al tuo posto con `/tournament leave`.
tournament-refusal-own_game = Una partita in cui hai giocato è ancora in corso, quindi per ora non puoi arbitrare questo torneo.
tournament-refusal-no_scores = Se finisse ora, non lo vincerebbe nessuno. Aspetta che si concluda una partita, o usa `/tournament cancel`.
tournament-refusal-not_in = Non partecipi a questo torneo.
tournament-refusal-too_few = Per iniziare questo torneo servono almeno { $limit } partecipanti.
tournament-refusal-start_past = L’inizio deve essere almeno tra un minuto, per dare il tempo di unirsi.
tournament-refusal-start_too_far = L’inizio può essere al massimo tra { $limit } giorni.

## The break between a tournament's rounds

command-tournament-break = Per chi organizza: allunga questa pausa, o la prossima
tournament-option-minutes = Minuti prima del prossimo round, da adesso o dalla fine di questo
break-button = Pausa di { $count } min
break-end-button = Inizia ora
next-round-after-games = Il round { $round } inizia quando tutti i tavoli hanno finito.
next-round-after-break = { $count ->
    [one] Il round { $round } inizia { $count } minuto dopo che tutti i tavoli hanno finito.
   *[other] Il round { $round } inizia { $count } minuti dopo che tutti i tavoli hanno finito.
}
next-round-at = Il round { $round } inizia { $wait }.
next-round-too-few = Ci sono troppo pochi giocatori per il round { $round }. Se non se ne uniscono altri, il torneo finisce { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Far aspettare tutti { $count } minuto in più per il round { $round }?
   *[other] Far aspettare tutti { $count } minuti in più per il round { $round }?
}
tournament-long_break-confirm-button = Allunga la pausa
tournament-end_break-confirm = Iniziare subito il round { $round }? Il timer partirà anche per chi è ancora assente.
tournament-end_break-confirm-button = Inizia il round
tournament-refusal-no_break_yet = Il primo round non è iniziato, quindi non c’è ancora una pausa da allungare.
tournament-refusal-no_next_round = Dopo questo round non ce ne sono altri, quindi non c’è nessuna pausa.
tournament-refusal-round_running = Questo round è già iniziato. Il prossimo può iniziare solo quando tutti i tavoli hanno finito.
tournament-refusal-break_longer = La pausa è già almeno così lunga.
tournament-refusal-players_break = Giochi in questo torneo, quindi puoi far durare una pausa al massimo { $limit } minuti in tutto. Chi organizza senza giocare può allungarla di più.
tournament-refusal-players_wait = Giochi in questo torneo, quindi non puoi iniziare un round prima di quanto annunciato. Può farlo chi organizza senza giocare.

## Leagues

command-tournament-league = Per chi organizza: apri un campionato, con tutte le partite in contemporanea per più giorni
league-option-games = Quante partite gioca ogni persona
league-option-days = Quanti giorni possono durare le partite, per esempio 28
league-format = { $count ->
    [one] Un campionato: ogni persona gioca { $count } partita, quando ha un momento.
   *[other] Un campionato: ogni persona gioca { $count } partite in contemporanea, quando ha un momento.
}
league-days = { $count ->
   *[other] Dura fino a { $count } giorni. A ogni tavolo, questi giorni sono divisi in riserve di tempo uguali, una a testa. Chi esaurisce la sua perde il posto.
}
league-turn-hours = { $count ->
    [one] La tua riserva basta per una partita lunga se impieghi in media { $count } ora a turno. Nessun turno può superare i 2 giorni.
   *[other] La tua riserva basta per una partita lunga se impieghi in media { $count } ore a turno. Nessun turno può superare i 2 giorni.
}
league-join-brings = Se partecipi, ricevi una menzione a ogni tuo turno, a meno che tu non scelga un riepilogo silenzioso al giorno. Per ogni partita potresti ricevere un MD.
league-days-needed = In una partita lunga, chi si collega solo una volta al giorno può esaurire il tempo, a meno che il campionato non duri { $once } giorni. Con due volte al giorno servono { $twice } giorni. Se ai tuoi giocatori serve più tempo, annulla questo campionato e aprine un altro.
league-begun = Sto preparando le partite del campionato.
league-ends = Fine del campionato, al più tardi: { $time } ({ $wait }).
league-thread = Tavolo { $table } · Torneo { $number }
league-call = { $count ->
    [one] Il campionato è iniziato, e questo è il vostro tavolo.
   *[other] Il campionato è iniziato, e questo è uno dei vostri { $count } tavoli. Negli altri potrebbe già toccare a voi.
}
league-joined = Ci sei! All’inizio del campionato si aprono tutte le tue partite, e ricevi una sola menzione.
league-tables-button = I miei tavoli
league-all-tables-button = Tutti i tavoli
league-next-button = Prossimo tavolo ({ $count })
league-no-turns-left = Per ora nessun’altra partita di campionato ti aspetta.
league-own-games = Le tue partite concluse: { $over } su { $count }.
league-games-over = Partite giocate: { $over } su { $count }.
league-table-turn = { $table } **Tocca a te**, il turno scade { $ends }. Con { $players }.
league-table-waiting = { $table } Non tocca a te. Con { $players }.
league-table-gone = { $table } Non hai più il tuo posto. Con { $players }.
league-table-over = { $table } Partita finita, il tuo punteggio lì è { $points }. Con { $players }.
league-table-unopened = Questo tavolo deve ancora aprirsi. Con { $players }.
league-table-never-opened = Questo tavolo non si è mai aperto, e il tuo punteggio lì è { $points }. Con { $players }.
league-summary-on-button = Riepilogo, senza menzioni
league-summary-off-button = Menzione a ogni turno
league-summary-on = Ricevi al massimo un MD silenzioso al giorno, con i tavoli dove tocca a te. Ti menziono solo dove la tua riserva di tempo è scesa a 4 giorni o saltare un turno ti farebbe perdere il posto, oppure se non posso mandarti un MD.
league-look-more-often = { $count ->
    [0] Collegati più volte al giorno. A ogni tavolo la tua riserva di tempo dura meno di un giorno.
    [one] Collegati più di una volta al giorno. Se impieghi un giorno a turno, la tua riserva di tempo basta solo per { $count } turno, e una partita può richiederne di più.
   *[other] Collegati più di una volta al giorno. Se impieghi un giorno a turno, la tua riserva di tempo basta solo per { $count } turni, e una partita può richiederne di più.
}
league-summary-off = Ricevi una menzione a ogni tuo turno.
league-summary-needs-dms = Il riepilogo è un MD, e hai disattivato i miei MD. Prima attivali in `/settings`.
league-summary = { $count ->
    [one] **Il tuo campionato di { $title }** in { $channel } ({ $time }): tocca a te in { $count } tavolo.
   *[other] **Il tuo campionato di { $title }** in { $channel } ({ $time }): tocca a te in { $count } tavoli.
}
league-summary-line = { $table } Il turno scade { $ends }, e la tua riserva di tempo { $bank }.
league-summary-foot = Se preferisci le menzioni, premi **{ $button }** sulla scheda del campionato.
league-leave-confirm = { $count ->
    [one] Uscire dal campionato? Abbandoni { $count } partita in corso, che conta come sconfitta, e non potrai rientrare. I punti fatti finora restano.
   *[other] Uscire dal campionato? Abbandoni le tue { $count } partite in corso, che contano come sconfitte, e non potrai rientrare. I punti fatti finora restano.
}
league-leave-confirm-button = Abbandona le partite
league-stay-button = Resta
league-left = Hai lasciato il campionato.
tournament-refusal-league_full = Questo campionato è al completo. Ogni partita ha bisogno di un suo tavolo fin dall’inizio, e i tavoli di un server bastano solo per { $limit } giocatori. Con meno partite a testa ce ne stanno di più.
tournament-refusal-league_no_room = Ogni partita di un campionato ha bisogno di un suo tavolo fin dall’inizio, e questo server non ha spazio per così tanti. Tavoli liberi per questo campionato: { $limit }. Riprova quando saranno finite altre partite.
tournament-refusal-league_begun = Le partite di questo campionato sono già tutte assegnate, quindi è troppo tardi per unirsi.

## What comes next, in the thread of a tournament's table

next-button = E adesso?
next-no-rematch = Hai altre partite da giocare nel torneo. La rivincita può aspettare che finiscano.
next-scores-heading = I vostri punteggi nel torneo finora
next-final-heading = I vostri punteggi finali:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, in posizione { $rank } su { $count }
next-with-gain = { $points } (+{ $gained } qui)
next-night = La prossima serata è { $time } ({ $wait }).
next-will-ping = Riceverete una menzione al vostro prossimo tavolo.
next-last-round = Era la vostra ultima partita. La classifica finale comparirà qui quando tutti i tavoli avranno finito.
next-league-goes-on = La classifica finale si saprà quando tutte le partite del campionato saranno finite.
next-round-begun = **Il round { $round } è iniziato.**
next-table = { $name } gioca in { $table }
next-table-opening = { $name } riceverà una menzione appena si apre il suo tavolo.
next-table-void = Non è stato possibile aprire il tavolo di { $name }, quindi quella partita conta come pareggio.
next-left-out = { $count ->
    [1] { $names } resta fuori dai prossimi round. Per continuare, premi **Resta**.
   *[other] { $names } restano fuori dai prossimi round. Chi vuole continuare deve premere **Resta**.
}
next-stay-button = Resta
next-stay-refused = Quel pulsante è per chi ha perso il posto. Per giocare dal prossimo round, usa `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Per chi organizza: rinomina o sposta il torneo, o chiudi la sua serie settimanale
schedule-option-name = Come chiamarlo, per esempio Coppa del venerdì
schedule-option-start = Quando inizia: venerdì alle 20, domani 19:30, o un’attesa come 45 (minuti) o 1h 30m
schedule-option-repeat = Ripetilo ogni settimana, lo stesso giorno e alla stessa ora
schedule-option-repeat-edit = True: ripetilo ogni settimana a questo orario. False: chiudi la serie settimanale
tournament-refusal-start_not_understood = Non ho capito quando inizia. Prova con un giorno e un’ora, come `venerdì alle 20` o `8 gennaio 20:00`, o con un’attesa come `45` o `1h 30m`.
tournament-refusal-start_needs_zone = Per leggere un orario mi serve il fuso di questo server, che non ne ha ancora uno. Puoi anche aggiungere in fondo una città o `UTC`, o indicare un’attesa come `45m` o `1h 30m`.
schedule-weekly-needs-zone = Una serata settimanale segue l’ora locale, quindi mi serve il fuso orario di questo server, che non ne ha ancora uno.
schedule-zone-ask-a-manager = Chi ha il permesso **Gestire il server** può impostarlo in `/settings`, alla voce **Fuso orario**.
schedule-league-not-weekly = Un campionato non può ripetersi ogni settimana.
schedule-weekly-needs-start = Per una serata settimanale serve l’opzione `start`, per esempio `venerdì alle 20`.
schedule-name-blank = In quel nome non c’è niente che io possa mostrare. Scegline uno con lettere o cifre.
schedule-which = { $count ->
    [1] È questo che intendi con **{ $typed }**?
   *[other] Cosa intendi con **{ $typed }**?
}
schedule-which-other = Non cambia nulla finché non premi un orario. Per sceglierne un altro, usa di nuovo il comando con un giorno e un’ora.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Aggiungi `name`, `start` o `repeat` per dire cosa deve cambiare.
schedule-edited = **{ $tournament }**: modifiche salvate.
schedule-event-needs-permission = Con il permesso **Creare eventi** lo aggiungerò anche agli eventi di questo server.
schedule-event = Per giocare, premi «Unisciti» sulla scheda del torneo in { $channel }. Segnare qui che ti interessa non basta per iscriverti.
schedule-announcement = **{ $tournament }**: le iscrizioni sono aperte. Inizio: { $time }.
schedule-moved = **{ $tournament }**: chi organizza ha cambiato l’orario. Nuovo inizio: { $time } ({ $wait }).
schedule-cannot-come-button = Non ci sarò
schedule-named-won = **{ $tournament }: ha vinto { $name }!** (Torneo { $number })
schedule-named-won-shared = **{ $tournament }: { $names } hanno vinto a pari merito!** (Torneo { $number })
schedule-named-won-by-many = { $count ->
   *[other] **{ $tournament }: { $count } giocatori hanno vinto a pari merito!** (Torneo { $number })
}

schedule-check-in-button = Check-in
schedule-check-in-ahead = Il check-in apre alle ore { $time }. Gioca solo chi lo fa.
schedule-check-in-open = **Il check-in è aperto.** Gioca solo chi lo fa. Se ti unisci adesso, è automatico.
schedule-check-in-count = Check-in fatti: { $count } su { $players }.
schedule-joined = Ci sei! Ti menzionerò { $time } per il check-in, che devi fare per avere un posto.
schedule-own-check-in = Si inizia { $wait }, e non hai ancora fatto il check-in. Per tenere il posto, premi **Check-in** sulla scheda del torneo, o usa `/tournament join`.
schedule-checked-in = Check-in fatto. Il primo round inizia { $wait }, e riceverai una menzione al tuo tavolo.
schedule-check-in-call = **{ $tournament }** inizia { $wait }. Premi **Check-in** per tenere il posto.
schedule-check-in-done = Tutte le persone chiamate qui hanno risposto.
schedule-check-in-closed = Il check-in è chiuso. Se l’hai perso, premi **Unisciti** per giocare dal prossimo round.
schedule-begin-ask = { $count ->
    [one] { $count } persona deve ancora fare il check-in. Chi deve giocare se inizi adesso?
   *[other] { $count } persone devono ancora fare il check-in. Chi deve giocare se inizi adesso?
}
schedule-begin-early = Inizio annunciato ai giocatori: { $time }. Chi ora è assente rischia di esaurire il tempo e perdere la partita. Iniziare lo stesso?
schedule-short-notice-keeps-out = Anticipare l’inizio con poco preavviso conta come decisione arbitrale. Dopo non potrai giocare in questo torneo.
tournament-refusal-short_notice = Giochi in questo torneo, quindi non puoi anticiparne l’inizio con meno di { $limit } ore di preavviso, mentre altri potrebbero essere assenti. Può farlo chi organizza senza giocare.
tournament-refusal-moved_too_often = L’inizio si può cambiare solo { $limit } volte, perché ogni modifica menziona i giocatori. Per un altro orario, annulla questo torneo e creane uno nuovo.
schedule-begin-everyone-button = Tutti gli iscritti
schedule-begin-present-button = Solo chi ha fatto check-in
tournament-called_off-no_shows = Il torneo è annullato, perché troppo poche persone hanno fatto il check-in.
tournament-called_off-missed = Il torneo è annullato, perché ero offline quando doveva iniziare.

schedule-weekly = Si gioca ogni settimana: { $day }, { $hour } (fuso orario: { $zone }).
schedule-weekly-goes-on = Si gioca ogni settimana: { $day }, { $hour } (fuso orario: { $zone }). Le iscrizioni alla prossima serata aprono qui sei giorni prima.
schedule-weekly-lapsed = Alle ultime { $count } serate non è venuto nessuno, quindi la serie settimanale è finita.
schedule-only-this-night = È stata spostata solo questa serata. Per spostare anche le successive, usa `/tournament edit` con `repeat` su True.
schedule-cancel-one-night = La serata della prossima settimana si farà comunque. Per chiudere la serie, usa `/tournament edit` con `repeat` su False.
schedule-between-nights = La serata di questa settimana è finita. Potrai modificare la prossima quando sarà annunciata, sei giorni prima.
schedule-no-series = Questo canale non ha una serata settimanale.
schedule-series-ended = Chi organizza ha chiuso la serie settimanale. Non saranno annunciate altre serate.
schedule-series-last-night = Chi organizza ha chiuso la serie settimanale. Il torneo attuale è l’ultimo.
schedule-series-replaced = Sostituisce la precedente serata settimanale di questo canale.
schedule-series-waits = La prossima serata settimanale di questo canale sarà annunciata alla fine di questo torneo.

## /standings

command-standings = Le classifiche e i rating di questo server
standings-option-game = Quale gioco (entrambi, se non scegli)
standings-option-season = Una stagione passata
standings-season = Stagione { $season }
standings-season-unrated = Stagione { $season } · Non classificate
standings-page = Pagina { $page } di { $pages }
standings-line = { $name }: rating { $rating }, giocate { $played }, vinte { $won }, condivise { $shared }, pareggiate { $drawn }.
standings-line-unrated = { $name }: giocate { $played }, vinte { $won }, condivise { $shared }, pareggiate { $drawn }.
standings-you = { $name } (tu)
standings-empty = In questa classifica non c’è ancora nessuno. { $command } apre una partita.
standings-not-on-board = Non sei in questa classifica.
standings-no-such-season = Questo server è alla stagione { $season }, quindi non ce ne sono di successive da mostrare.
standings-all-of = Vedi tutto: { $game }
standings-previous = Precedente
standings-next = Successiva
standings-rated = Partite classificate
standings-unrated = Non classificate
standings-manage = Gestisci classifica
standings-undo = Annulla
standings-take-off = Togli qualcuno dalla classifica
standings-taken-off = { $name } è fuori dalle classifiche della stagione { $season }, fino alla sua prossima partita qui.
standings-no-such-player = Quella persona non è più registrata qui.
results-button = Scarica risultati
results-file = Ecco i risultati di tutte le stagioni di questo server, in un foglio di calcolo.
results-part = Ecco la parte { $number } di { $total } dei risultati di questo server, troppo grandi per un solo file.
results-in-sight = Contiene solo le partite dei canali che puoi vedere. Per quelle dei thread privati, o dei thread di canali privati, può servire il permesso «Gestire i thread».
results-none = Non si è conclusa nessuna partita nei canali che puoi vedere.
results-too-large = I risultati di questo server sono troppo grandi da inviare su Discord. Chi gestisce questo bot può ottenerli con `fourfold export --csv`.
results-busy = Sto già preparando i risultati di questo server. Riprova tra un attimo.
results-managers-only = Solo chi ha il permesso «Gestire il server» può scaricare i risultati.

## The pictures of /standings and /profile

standings-picture-rating = Rating
standings-picture-played = Giocate
standings-picture-won = Vinte
standings-picture-shared = Condiv.
standings-picture-drawn = Pari
standings-picture-streak = Serie
standings-picture-best = Record
standings-picture-you = tu
standings-picture-settling = «?» indica un rating ancora provvisorio
standings-picture-yours = Potrebbe essere tuo
standings-picture-empty = Finisci una partita e inaugura la classifica.
profile-picture-provisional = Provvisorio
profile-picture-rivalry = { $ahead } davanti · { $level } pari · { $behind } dietro

## /profile

command-profile = Rating, risultati, serie e rivali di una persona
profile-option-player = Di chi vedere il profilo (il tuo, se non scegli)
profile-of = Profilo di { $name }.
profile-record = Rating { $rating }, giocate { $played }, vinte { $won }, condivise { $shared }, pareggiate { $drawn }. Serie di vittorie { $streak }, record { $best }.
profile-chart = Il grafico va da { $first } a { $last }.
profile-rival = Contro { $name }: { $ahead } davanti, { $level } pari, { $behind } dietro.
profile-head-to-head = Scontri diretti:
profile-no-games = Nessuna partita classificata in questa stagione.
profile-unrated = Non classificate: vinte { $won } su { $played }.
profile-computers = Vittorie contro i computer
profile-computers-in = Vittorie contro i computer a { $game }, per livello: { $scores }.
profile-score = { $won } su { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [one] { $count } partita in tutte le stagioni.
   *[other] { $count } partite in tutte le stagioni.
}
profile-no-games-in-dm = Ancora nessun risultato. L’allenamento non conta.
profile-only-your-own = Qui posso mostrare solo il tuo profilo. Per quello di un’altra persona, chiedi in un server.
ruling-stop = { $referee } ha interrotto la partita { $number }.
ruling-remove = { $referee } ha rimosso { $name } dalla partita { $number }.
ruling-keep_out = { $referee } ha escluso { $name } dal torneo { $tournament }.
ruling-finish = { $referee } ha concluso in anticipo il torneo { $tournament }, e i punteggi restano validi.
ruling-cancel = { $referee } ha annullato il torneo { $tournament }.
ruling-long_break = { $referee } ha allungato una pausa del torneo { $tournament }.
ruling-end_break = { $referee } ha iniziato in anticipo un round del torneo { $tournament }.
ruling-void = { $referee } ha invalidato la partita { $number }, quindi il risultato non conta più.
ruling-reinstate = { $referee } ha riconvalidato la partita { $number }, quindi il risultato conta di nuovo.
ruling-bar = { $count ->
    [0] { $referee } ha squalificato { $name } da partite classificate e tornei.
    [one] { $referee } ha squalificato { $name } da partite classificate e tornei, e ha invalidato la sua partita di questa stagione.
   *[other] { $referee } ha squalificato { $name } da partite classificate e tornei, e ha invalidato le sue { $count } partite di questa stagione.
}
ruling-unbar = { $referee } ha revocato la squalifica di { $name }.
ruling-reason = Motivo: { $reason }
ruling-log-button = Decisioni
command-referee = Correggi i risultati e guarda tutte le decisioni arbitrali
command-referee-void = Invalida una partita conclusa, in modo che non conti
command-referee-reinstate = Fai contare di nuovo una partita invalidata
command-referee-bar = Squalifica qualcuno da partite classificate e tornei
command-referee-unbar = Revoca una squalifica
command-referee-log = Tutte le decisioni arbitrali prese in questo server
referee-option-number = Il numero della partita in /history
referee-option-player = La persona a cui si riferisce la decisione
referee-option-reason = Il motivo. Possono leggerlo tutti
referee-not-allowed = Solo chi ha il permesso «Gestire i messaggi» o «Gestire il server» può arbitrare.
referee-not-yourself = Non puoi decidere sul tuo caso. Chiedi a un’altra persona che arbitra.
referee-not-a-person = I bot qui non giocano, quindi non c’è nulla da decidere.
referee-reason-needed = Indica un motivo che gli altri possano leggere.
referee-stake-in-game = Hai giocato la partita { $number }, o partecipi al suo torneo, quindi deve decidere un’altra persona che arbitra.
referee-stake-in-rival = Partecipi a un torneo con quella persona, quindi fino alla sua conclusione deve decidere un’altra persona che arbitra.
referee-stake-in-games = { $count ->
    [one] Solo un’altra persona che arbitra può invalidare la sua partita di questa stagione, perché l’hai giocata anche tu o partecipi al relativo torneo.
   *[other] Solo un’altra persona che arbitra può invalidare le sue { $count } partite di questa stagione, perché ne hai giocata almeno una o partecipi al relativo torneo.
}
referee-counts-for-nothing = La partita { $number } non conta, quindi non c’è nulla da invalidare.
referee-needless-void = La partita { $number } è già stata invalidata.
referee-needless-reinstate = La partita { $number } non è stata invalidata, quindi non c’è nulla da riconvalidare.
referee-needless-bar = Quella persona è già squalificata.
referee-needless-unbar = Quella persona non è squalificata.
referee-ask-void = **Invalidare la partita { $number } di { $game }?**
referee-ask-reinstate = **Riconvalidare la partita { $number } di { $game }?**
referee-ask-bar = **Squalificare { $name }?**
referee-ask-unbar = **Revocare la squalifica di { $name }?** Tornerà nelle classifiche, e potrà giocare partite classificate e tornei. Le partite invalidate restano tali. La decisione sarà annunciata con il tuo nome.
referee-effect-void = Rating, classifiche, serie e scontri diretti saranno come se non fosse mai stata giocata. Può cambiare anche il rating degli avversari successivi.
referee-effect-reinstate = Rating, classifiche, serie e scontri diretti saranno come se non fosse mai stata invalidata.
referee-effect-rating = La variazione di { $gain } per { $name } sarà annullata.
referee-effect-void-tournament = Il suo torneo la conterà come una partita interrotta, e questo può cambiare chi vince.
referee-effect-reinstate-tournament = Il suo torneo ne conterà di nuovo il risultato, e questo può cambiare chi vince.
referee-effect-bar = Uscirà dalle classifiche, dalle lobby classificate e dai tornei. Potrà finire le partite già iniziate, e giocare ancora amichevoli e contro i computer.
referee-effect-bar-voids = { $count ->
    [one] Puoi anche invalidare la sua partita di questa stagione.
   *[other] Puoi anche invalidare le sue { $count } partite di questa stagione.
} Rating, classifiche e punteggi dei tornei saranno allora ricalcolati, e i suoi avversari riavranno i loro punti.
referee-effect-public = La decisione sarà annunciata e registrata, con il tuo nome e l’eventuale motivo.
referee-effect-stays-out = Dopo questa decisione non potrai né partecipare al torneo { $number } né vincerlo.
referee-void-button = Invalida
referee-reinstate-button = Riconvalida
referee-bar-button = Squalifica
referee-bar-and-void-button = { $count ->
    [one] Squalifica, invalida 1 partita
   *[other] Squalifica, invalida { $count } partite
}
referee-unbar-button = Revoca squalifica
referee-log-newest = Ultime
referee-following = Sto ricalcolando le classifiche. Dopo una stagione lunga può volerci qualche minuto.
referee-cancelled = Non è stata presa nessuna decisione.
referee-lapsed = Quella domanda è scaduta. `/referee log` mostra le decisioni prese, e puoi usare di nuovo il comando.
referee-log-empty = In questo server non è stata presa nessuna decisione arbitrale.

## /history and /replay

command-history = Le partite concluse qui
command-replay = Rivedi una partita conclusa, con i segreti svelati
history-option-number = Il numero di una partita in /history (l’ultima di questo canale, se non scegli)
history-empty =
    Qui non si è ancora conclusa nessuna partita che conti. L’allenamento non conta. `/help` spiega come si gioca.
    -# Una partita in un canale che non tutti possono vedere è elencata solo lì.
history-game = { $game }, partita { $number }
history-players = Al tavolo: { $players }.
history-voided = Una decisione arbitrale ha invalidato questa partita, che quindi non conta.
history-none-in-channel = In questo canale non si è ancora conclusa nessuna partita. `/history` elenca le altre.
history-not-shown = Non trovo una partita conclusa con il numero { $number } da poter mostrare qui. L’elenco è in `/history`.
history-busy = Sto già preparando diversi replay. Riprova tra un attimo.
history-gone = Quella partita non è più in archivio. `/history` elenca quelle che ci sono.
history-record = Il resoconto della partita { $number }: la distribuzione iniziale e tutte le mosse.
history-watch = Guarda un replay
history-newer = Più recenti
history-older = Meno recenti
history-read = Leggi le mosse
history-get-record = Scarica il resoconto

## The Quartets puzzle

puzzle-quartets-lines = Ogni riga mostra chi ha chiesto a chi. Puoi chiedere solo un colore che hai.
puzzle-quartets-goal = Chi ha per forza uno dei tuoi colori?
puzzle-might-hold = Il posto { $seat } può non avere { $card }, ma solo { $cards }.
puzzle-might-be = { $count ->
    [one] Il posto { $seat } può non avere { $card }. L’ultima carta può essere { $places }.
   *[other] Il posto { $seat } può non avere { $card }. Le altre { $count } carte possono essere { $places }.
}
puzzle-with-seat = al posto { $seat }
puzzle-in-the-bank = nel mazzo
puzzle-rules-quartets =
    Ci sono quattro carte per colore. Chiedi a una persona un colore **che devi avere in mano**. Se ne ha, le prendi tutte. Altrimenti peschi dal mazzo.
    Ora una sola richiesta riesce di sicuro. Ricavala dalle richieste già fatte, poi scegli un posto e un colore.
puzzle-reading-quartets =
    In alto nell’immagine c’è il numero di carte di ogni posto, e sotto la tua mano.
    1️⃣ → 2️⃣ 🍎 ✓ +1 significa che il posto 1 ha chiesto rosso al posto 2, e ha ricevuto una carta.
puzzle-asked-for-it = Alla riga { $number }, il posto { $seat } ha chiesto { $card }. Si può chiedere solo un colore che si ha in mano.
puzzle-kept-it = Da allora nessuno ha chiesto { $card } al posto { $seat }.
puzzle-missing = { $count ->
    [one] Il mazzo è finito, quindi la carta di colore { $card } che ti manca è in mano a qualcun altro.
   *[other] Il mazzo è finito, quindi le { $count } carte di colore { $card } che ti mancano sono in mano agli altri.
}
puzzle-emptied = { $count ->
    [0] Il posto { $seat } non aveva nessun { $card } dopo la riga { $number }, e da allora non ha pescato carte ignote.
    [one] Il posto { $seat } non aveva nessun { $card } dopo la riga { $number }, e da allora ha pescato solo { $count } carta ignota.
   *[other] Il posto { $seat } non aveva nessun { $card } dopo la riga { $number }, e da allora ha pescato solo { $count } carte ignote.
}
puzzle-counted = { $count ->
    [0] Le richieste svelano tutta la mano del posto { $seat }: { $cards }.
    [one] Le richieste mostrano che il posto { $seat } ha { $cards }, quindi resta solo { $count } carta ignota.
   *[other] Le richieste mostrano che il posto { $seat } ha { $cards }, quindi restano solo { $count } carte ignote.
}
puzzle-few-cards = { $count ->
    [one] Il posto { $seat } ha solo { $count } carta.
   *[other] Il posto { $seat } ha solo { $count } carte.
}
puzzle-cannot-fail = Quindi **il posto { $seat } ha per forza un { $card }**, e quella richiesta non può fallire.

## The BeFOUR puzzle
## The rival is the bot's side, and no person, so "il rivale" is safe.

puzzle-befour-first = **Fai quattro in fila di colore { $color } in { $count } turni,** qualunque cosa faccia il rivale. Dove va il gettone 1, { $token }?
puzzle-befour-goal = Fai quattro in fila di colore { $color } in { $count } turni.
puzzle-befour-next = { $count ->
    [1] **Vinci adesso.** Dove va il { $token }?
   *[other] **Vinci in altri { $count } turni.** Dove va il { $token }?
}
puzzle-rules-befour =
    Tu e il rivale avete un colore a testa, e a turno mettete il prossimo gettone su una casella libera. Il gettone può essere di qualsiasi colore.
    - **Con quattro in fila del tuo colore vinci:** in orizzontale, verticale o diagonale, chiunque metta l’ultimo.
    - Un 🌈 jolly vale per tutti i colori.
    Trova le mosse che vincono in tempo, **per quanto bene giochi il rivale**. Scegli una colonna, poi una casella. Il rivale sono io.
puzzle-reading-befour = A destra nell’immagine ci sono i prossimi gettoni, numerati, con chi li metterà.
puzzle-right-so-far = Fin qui tutto giusto! Il rivale mette un gettone { $token } in { $square }.
puzzle-own-goal = In { $square }, il gettone { $token } completa la fila del rivale.
puzzle-drawn = Dopo { $square } non si può più fare nessuna fila, quindi è pareggio.
puzzle-no-row = In { $square }, il gettone { $token } non completa nessuna tua fila, ed era la tua ultima mossa.
puzzle-outrun = Dopo la tua mossa in { $yours }, il rivale mette un gettone { $token } in { $square } e vince.
puzzle-stopped = Dopo la tua mossa in { $yours }, il rivale mette un gettone { $token } in { $square }. Così non puoi vincere in tempo.
puzzle-prepares = Metti il gettone { $token } in **{ $square }**. Non minacci ancora nulla, ma il rivale non può fermare tutto ciò che stai preparando.
puzzle-forces = Metti il gettone { $token } in **{ $square }**. Minacci di vincere in { $threats }, quindi il rivale deve bloccare lì.
puzzle-forks = Metti il gettone { $token } in **{ $square }**. Minacci di vincere in { $threats }, e il rivale non può bloccare tutto.
puzzle-unblockable = Metti il gettone { $token } in **{ $square }**. Minacci di vincere in { $threats }, e il rivale non può bloccare: il suo gettone completerebbe la tua fila.
puzzle-averts = Così occupi anche la casella in cui il rivale avrebbe vinto.
puzzle-reply = La difesa migliore è il gettone { $token } in { $square }.
puzzle-finishes = Metti il gettone { $token } in **{ $square }**: quattro in fila!

## The puzzles' pictures

puzzle-picture-you = Tu
puzzle-picture-rival = Rivale
puzzle-picture-bank = Mazzo
puzzle-picture-drew = carta pescata
puzzle-picture-lucky = pesca fortunata
puzzle-picture-laid = quartetto
puzzle-picture-asked = colore chiesto
puzzle-picture-got = +2: riceve 2 carte
puzzle-picture-none = nessuna carta
puzzle-picture-wins = 4 in fila e vinci
puzzle-picture-wild = Ogni colore

## The puzzles' alt text

puzzle-alt-quartets = Quale richiesta non può fallire? Sei al posto { $seat }, con { $cards }. Carte in mano, dal posto 1: { $sizes }. Mazzo: { $bank }. Le richieste, per posto:
puzzle-alt-got = { $seat } chiede { $color } a { $target }, riceve { $count }.
puzzle-alt-no = { $seat } chiede { $color } a { $target }, no.
puzzle-alt-drew = { $seat } chiede { $color } a { $target }, pesca.
puzzle-alt-lucky = { $seat } chiede { $color } a { $target }, lo pesca.
puzzle-alt-laid = { $seat } cala il quartetto { $color }.
puzzle-alt-befour = Forza la vittoria con i gettoni in arrivo. Il tuo colore: { $color }. Quello del rivale: { $rival }.
puzzle-alt-line = Ultime mosse, a partire dalla tua: { $squares }.
puzzle-alt-tokens = Gettoni in arrivo: { $tokens }.
puzzle-alt-yours = { $token } per te
puzzle-alt-rivals = { $token } per il rivale

## /daily

command-daily = Risolvi gli enigmi di oggi, uno per gioco
daily-heading = 🧩 **Enigmi del giorno** · { $date } · difficoltà { $level } su { $levels }
daily-next = Nuovi enigmi alle ore { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Non risolto.
    [one] Resta { $count } tentativo.
   *[other] Restano { $count } tentativi.
}
daily-solved-on-try = Risolto al { $number }º tentativo.
daily-streak = { $count ->
    [one] 🔥 Serie: { $count } giorno.
   *[other] 🔥 Serie: { $count } giorni.
}
daily-which-seat = Scegli un posto, poi un colore.
daily-ask-which-color = Quale colore chiedi al posto { $seat }?
daily-pick-square = Quale casella?
daily-solved = **Risolto!** Ecco perché funziona:
daily-failed = **Era il tuo ultimo tentativo.** Ecco la soluzione:
daily-closed = Gli enigmi di quel giorno sono chiusi. In `/daily` trovi quelli di oggi.
daily-shared = **{ $name }** ha affrontato l’enigma di { $title } ({ $date }).
daily-seat-button = Posto { $seat }
daily-button = Enigmi di oggi
daily-again-button = Riprova
daily-share-button = Condividi
daily-solution-button = Soluzione
daily-next-button = Avanti
daily-profile-streak = Serie di enigmi { $title }: { $count } (record { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Risolvi l’enigma di ieri per mantenere la tua serie di { $count } giorno. Il tempo scade { $countdown }.
   *[other] 🔥 Risolvi l’enigma di ieri per mantenere la tua serie di { $count } giorni. Il tempo scade { $countdown }.
}
daily-today-status = Oggi: { $status }
daily-yesterday-button = { $title } di ieri
daily-yesterday-too = 🔥 Alla serie manca l’enigma di ieri.
daily-today-too = Ora quello di oggi!
daily-rules-back-button = Torna all’enigma
daily-older-button = Giorni scorsi
daily-older-menu = Scegli un altro giorno
daily-older-solved = Hai risolto: { $titles }
daily-still-counts = Sono quelli di ieri, quindi contano ancora per le tue serie.
daily-no-streak = Questi sono solo per divertirsi, e non cambiano le tue serie.
daily-late = Non conta per la tua serie.
daily-no-older = Non ci sono ancora enigmi passati. Prova **Un altro**.
daily-another-button = Un altro
daily-difficulty-button = Difficoltà
daily-another-heading = 🧩 **Un altro enigma**, tutte le volte che vuoi
daily-another-about = Se ne risolvi uno al primo tentativo, il prossimo è più difficile. Se finisci i tentativi, è più facile. Non contano per le tue serie.
daily-difficulty = Difficoltà { $level } su { $levels }
daily-difficulty-menu = { $title }: quale difficoltà?
daily-easiest = La più bassa
daily-hardest = La più alta
daily-next-difficulty = Il prossimo: difficoltà { $level }.
daily-resume-button = Finisci { $title }
daily-replaced = Quell’enigma è stato sostituito da uno più recente. Per continuare, usa `/daily` e premi **Un altro**.
daily-busy = C’è così tanta gente sugli enigmi che non riesco a stare al passo. Riprova tra un minuto.

## A server's daily post

daily-post-solvers = Ieri qui l’enigma di { $title } è stato risolto da { $names }.
daily-post-earlier-solvers = Qui l’enigma di { $title } ({ $date }) è stato risolto da { $names }.
daily-post-turn = I nuovi enigmi arrivano ogni giorno alle ore { $time }.
daily-post-others = { $count ->
    [one] un’altra persona
   *[other] altre { $count } persone
}
daily-post-streak = { $count ->
    [0] Risolvine uno oggi per iniziare la serie di questo server.
    [one] 🔥 Serie di questo server: { $count } giorno.
   *[other] 🔥 Serie di questo server: { $count } giorni.
}
daily-post-button = Post degli enigmi
daily-post-off = **Il post degli enigmi del giorno è disattivato.**
daily-post-on = **Il post degli enigmi del giorno esce in { $channel }.**
daily-post-about = È un solo post silenzioso al giorno, alle ore { $time }, con chi ha risolto gli enigmi di ieri e la serie di questo server.
daily-post-coming = Il prossimo esce { $countdown }.
daily-post-no-zone = Questo server non ha ancora un fuso orario, quindi le ore qui sotto sono in UTC.
daily-post-menu = Scegli il canale
daily-post-hour-menu = Scegli l’ora
daily-post-hour = Ogni giorno alle ore { $time }
daily-post-off-button = Disattivalo
daily-post-back-button = Indietro
daily-post-cannot = Non posso pubblicare in { $channel } senza questi permessi: { $permissions }. Chiedi a chi amministra il server, o scegli un altro canale.
permission-read_message_history = Leggere la cronologia dei messaggi

## /forget-me

command-forget-me = Cancella ciò che Fourfold conserva su di te
forget-confirm = Questo cancella da Fourfold il tuo ID Discord, i tuoi nomi e le tue impostazioni, in tutti i server. Perdi i tuoi rating e le serie di enigmi, ed esci da ogni partita che stai giocando. Gli altri conservano i loro risultati, dove diventi «Profilo cancellato». Se hai una squalifica arbitrale, questa resta, senza nome, come codice che posso abbinare al tuo ID. La cancellazione è irreversibile.
forget-backups = I tuoi dati possono restare nei miei backup al massimo per altri { $days } giorni. Se in quel momento non sono in funzione, saranno cancellati al mio prossimo avvio.
forget-button = Dimenticami
forget-cancelled = Non ho cancellato nulla.
forget-done = Fatto, ho dimenticato tutto di te. Torna quando vuoi: ripartirai da zero.
forget-done-within-a-day = Ho dimenticato tutto di te. Le tracce rimaste sul mio disco saranno sovrascritte entro un giorno. Torna quando vuoi: ripartirai da zero.
forget-done-but-not-overwritten = Ho dimenticato tutto di te. Potrebbero restare tracce sul mio disco, che ora non posso sovrascrivere. Continuerò a provarci finché non saranno sparite.

## What a host's `fourfold check --channel` posts for a moment

check-table = Chi ospita Fourfold sta facendo una prova. Questo messaggio sparirà da solo.
check-thread-name = Prova di Fourfold
