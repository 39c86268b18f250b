### German. Model-written; no native speaker has checked it.
### Address: du, and ihr for several. Moves are told in the present tense. No noun or pronoun
### gives a player a gender, and no name takes a genitive s.
### table = Tisch · seat = Platz · place in a ranking = Rang · lobby = Lobby · host = Host
### a game played = Partie · turn, move = Zug · clock = Zeitlimit, Zeit · pace = Tempo
### hand = Hand · bank = Stapel · ask = fragen, Frage · quartet = Quartett · log = Verlauf
### token = Stein · wild = Joker · square = Feld · row of four = Reihe · board's row = Zeile
### line of three = Dreierreihe · tiebreak = Tiebreak · draw = Remis, unentschieden
### rating = Wertung · standings = Rangliste · season = Saison · streak = Serie
### friendly = Freundschaftsspiel · practice = Training · hint = Tipp · review = Analyse
### replay = Replay · rematch = Revanche · thread = Thread · ping = pingen · DM = DM
### puzzle = Rätsel · tournament = Turnier · round = Runde · organizer = Turnierleitung
### rival = Gegner · computer = Computer · moderator = Mod · tap = tippen auf · type = eingeben
### league = Liga · time bank = Zeitkonto · check-in = Check-in, einchecken · blitz = Blitz
### break = Pause · Event = Event · time zone = Zeitzone · Another = Noch eins
### weekly night = Spieleabend · a tournament's card = Karte · summary = Übersicht

## Words that many screens share

language-name = Deutsch
list-separator = { ", " }
# „Ehemaliger Spieler“ would have a gender.
former-player = Gelöschtes Profil
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: Sammle Quartette
command-quartets-start = Eröffne eine Partie Color Quartets
command-quartets-ask = Frag jemanden nach einer Farbe, die du selbst hast
command-quartets-hand = Sieh dir deine Karten an. Nur du siehst sie
command-quartets-table = Hol den Tisch im Kanal nach unten
command-befour = BeFOUR You Know: Vier in einer Reihe, aber geheim
command-befour-start = Eröffne eine Partie BeFOUR You Know
command-befour-place = Leg den gezogenen Stein auf ein freies Feld
command-befour-color = Sieh dir deine geheime Farbe an. Nur du siehst sie
command-befour-board = Hol das Spielbrett im Kanal nach unten
command-befour-lines = Das Spielbrett in Worten oder die offenen Reihen durch ein Feld
command-join = Setz dich dazu oder hol dir deinen Platz zurück, wenn du ihn durch das Zeitlimit verloren hast
command-leave = Gib deinen Platz auf. Läuft die Partie schon, übernimmt ein Computer
command-begin = Teile aus und starte die Partie
command-stop = Schließ deine Lobby oder stimm für den Abbruch der Partie
command-remove = Für Mods: Entzieh jemandem den Platz
command-rules = Die Spielregeln, mit Bild
command-help = Spielregeln, Training und Datenschutz
command-settings = Deine DMs und deine Sprache, für die Serververwaltung auch die Einstellungen dieses Servers
option-computers = Wie viele Computer mitspielen
option-level = Wie stark die Computer spielen (Standard: mittel)
option-pace = Wie lange ein Zug dauern darf
option-first = Wer anfängt
option-language = Die Sprache am Tisch
option-invite = Wen du einladen willst, mit Ping und reserviertem Platz
option-invite-another = Wen du noch einladen willst
option-removed = Wen du entfernen willst
option-moderator-reason = Für Mods: der Grund, den alle sehen werden
option-asked = Wen du fragen willst
option-color = Eine Farbe, die du auf der Hand hast
option-square = Spalte und Zeile, z. B. d4
quartets-option-open_log = Hausregel: Alle bisherigen Fragen bleiben einsehbar
befour-option-tiebreak = Hausregel: Statt eines Remis gewinnt, wer die meisten Dreierreihen hat

## Paces, and the levels of computer players

pace-blitz = 30 Sekunden pro Zug
pace-live = 2 Minuten pro Zug
pace-relaxed = 15 Minuten pro Zug
pace-slow = 1 Tag pro Zug
pace-none = ohne Zeitlimit
pace-blitz-choice = Blitz: 30 Sekunden pro Zug
pace-live-choice = live: 2 Minuten pro Zug
pace-relaxed-choice = entspannt: 15 Minuten pro Zug
pace-slow-choice = langsam: 1 Tag pro Zug
pace-none-choice = ohne Zeitlimit: verfällt nach 30 Tagen ohne Zug
level-easy-choice = leicht
level-medium-choice = mittel
level-hard-choice = schwer
level-easy-option = Computer: leicht
level-medium-option = Computer: mittel
level-hard-option = Computer: schwer
level-easy-about = Übersieht manches und vergisst schnell
level-medium-about = Passt auf und vergisst nichts
level-hard-about = Kommt hinter deine Geheimnisse
level-easy-seat = { $name } (Computer, leicht)
level-medium-seat = { $name } (Computer, mittel)
level-hard-seat = { $name } (Computer, schwer)

## The lobby

lobby-join-button = Mitspielen
lobby-leave-button = Verlassen
lobby-begin-button = Starten
lobby-add-button = Computer dazu
lobby-drop-button = Computer entfernen
lobby-options-button = Optionen
lobby-level-menu = Wie stark die Computer spielen
lobby-rematch-heading = **{ $title }**: Revanche!
lobby-seat-host = { $name } (Host)
lobby-seat-invited = { $name } (eingeladen)
lobby-seat-unpinged = { $name } (eingeladen, ohne Ping)
lobby-seat-asked = { $name } (noch da?)
lobby-needs-players = { $count ->
    [one] Es fehlt noch { $count } Person: Tippe auf **Mitspielen** oder **Computer dazu**.
   *[other] Es fehlen noch { $count } Personen: Tippe auf **Mitspielen** oder **Computer dazu**.
}
lobby-seats-held = Wer eingeladen ist, hat einen reservierten Platz und tippt auf **Mitspielen**.
lobby-changed-pace = Der Host hat das Tempo geändert: { $pace }.
lobby-changed-rules = Der Host hat die Hausregeln geändert.
lobby-changed-to-no-rules = Der Host hat die Hausregeln ausgeschaltet.
lobby-changed-to-rated = Der Host hat die Partie auf gewertet umgestellt.
lobby-changed-to-friendly = Der Host hat auf ein Freundschaftsspiel umgestellt: ungewertet, mit Tipps für alle.
lobby-changed-to-unrated = Dies ist jetzt eine ungewertete Partie ohne Tipps.
lobby-changed-join-again = { $count ->
    [1] Tippe noch mal auf **Mitspielen**, um deinen Platz bei { $title } zu behalten.
   *[other] Tippt noch mal auf **Mitspielen**, um eure Plätze bei { $title } zu behalten.
}
lobby-awaits-rematch = Es geht los, sobald alle auf **Mitspielen** getippt haben.
lobby-begin-without = Mit **Starten** geht es ohne die anderen los.
lobby-awaits-answers = Diese Partie ist gewertet. Sie beginnt deshalb, sobald alle, die schon länger warten, noch mal auf **Mitspielen** tippen.
lobby-begin-without-from = Ab { $time } geht es mit **Starten** ohne sie los.
lobby-open = Tippe auf **Mitspielen**, um Platz zu nehmen, und auf **Starten**, wenn alle da sind.
lobby-full = Der Tisch ist voll. Tippe auf **Starten**!
lobby-ready = Tippe auf **Starten**, wenn du so weit bist.
lobby-first = { $name } fängt an.
lobby-first-if-joins = { $name } fängt an, muss aber erst Platz nehmen.
lobby-summary = { $fewest } bis { $most } Personen · { $pace } · schließt bei Inaktivität { $closes }
lobby-brings-dm = Wer mitspielt, bekommt das eigene Geheimnis in einer lautlosen DM. Abschaltbar unter `/settings`.
lobby-closed = Diese Lobby wurde geschlossen. `/{ $game } start` öffnet eine neue.
lobby-closed-idle = Diese Lobby ist geschlossen, weil niemand die Partie gestartet hat. Mit `/play` findest du eine andere.
lobby-closed-deserted = Diese Lobby ist geschlossen, weil alle gegangen sind. `/{ $game } start` öffnet eine neue.
lobby-closed-unreachable = Diese Lobby ist geschlossen, weil sie eine Woche lang nicht erreichbar war. `/{ $game } start` öffnet eine neue.
befour-offer-tiebreak = Zu dritt oder zu viert endet es meist unentschieden, wenn alle aufpassen. Mit Tiebreak gewinnt dann, wer die meisten Dreierreihen hat.
befour-use-tiebreak = Tiebreak einschalten
befour-drop-tiebreak = Tiebreak ausschalten
quartets-use-open_log = Verlauf einschalten
quartets-drop-open_log = Verlauf ausschalten
options-heading = **Die Optionen deiner Lobby.** Ein Freundschaftsspiel ist ungewertet, bietet allen Tipps und geht auch ohne Zeitlimit.
options-friendly-button = Als Freundschaftsspiel
options-rated-button = Als normale Partie
options-remove-menu = Jemanden entfernen

## The table, during a game

table-turn = **{ $name } ist dran.** Der Zug endet { $ends }.
table-turn-still = ⏰ **{ $name } ist noch dran.** Der Zug endet { $ends }.
table-turn-no-clock = **{ $name } ist dran.**
quartets-prompt = { $mention }, wen fragst du?
befour-prompt = { $mention }, du hast { $token } gezogen. Welche Spalte?
table-covered = ⏰ Für **{ $name }** ist die Zeit um, deshalb übernimmt ein Computer diesen Zug.
table-thinking = 🤖 **{ $name }** überlegt …
table-thinking-for = 🤖 Ein Computer überlegt für **{ $name }** …
table-bank = ⏳ Dein Zeitkonto ist { $ends } leer.
table-bank-last = ⏳ Dein Zeitkonto läuft mit diesem Zug ab. Zieh rechtzeitig, sonst verlierst du deinen Platz.
table-missed-last = Du hast deinen letzten Zug verpasst. Verpasst du auch diesen, verlierst du deinen Platz.
table-missed-before = Deine Zeit ist schon mindestens zweimal abgelaufen. Verpasst du diesen Zug, verlierst du deinen Platz.
table-played-on = { $count ->
    [one] Auf diesem Platz spielt ein Computer weiter.
   *[other] Auf diesen Plätzen spielen Computer weiter.
}
table-votes = Stimmen für den Abbruch: { $votes }, nötig sind { $needed }. Mit `/{ $game } stop` gibst du deine ab.
table-first-absent = Die Person, die anfangen sollte, spielt nicht mit. Deshalb gilt die übliche Regel.
table-restored = Diese Partie wurde aus einem Backup wiederhergestellt und geht deshalb ungewertet weiter.
table-friendly = Ein Freundschaftsspiel: ungewertet, mit Tipps für alle.
table-busy = Ich habe gerade viel zu tun, Tische und DMs können also etwas dauern. Deine Zeit läuft erst, wenn der Tisch zeigt, dass du dran bist.
table-no-dm = { $count ->
    [one] { $names }: Ich kann dir keine DM schicken, aber das macht nichts. Tippe auf **{ $button }** oder gib `{ $command }` ein, dann siehst nur du es.
   *[other] { $names }: Ich kann euch keine DM schicken, aber das macht nichts. Tippt auf **{ $button }** oder gebt `{ $command }` ein, dann sieht es sonst niemand.
}
table-not-posted = Das ist gespeichert, aber ich konnte den Tisch nicht anzeigen. Die Zeit steht still, bis es klappt.
table-hint-button = Tipp
table-log-button = Verlauf
table-rules-button = Regeln
table-quit-button = Training beenden
table-return-button = Platz zurückholen
quartets-secret-button = Meine Hand
befour-secret-button = Meine Farbe
quartets-ask-button = { $name } fragen
log-heading = Alle Züge
log-empty = Bisher gab es keinen Zug.
log-earlier-button = Frühere Züge
log-later-button = Spätere Züge

## A player's private panel

quartets-whom = Wen fragst du?
quartets-which-color = Nach welcher deiner Farben fragst du { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = { $name } nach { $color } fragen
quartets-color-suggestion = { $card }, { $drawing } (du hast { $count })
befour-which-column = Du hast { $token } gezogen. Welche Spalte?
befour-which-square = Auf welches Feld legst du { $token }? Oder wähl eine andere Spalte.
befour-move-button = Auf { $square } legen
panel-turn-ends = Dein Zug endet { $ends }.
panel-turn-missed = ⏰ Deine Zeit ist um, der Zug ist vorbei.
panel-bank-ends = ⏳ Zieh, sonst ist dein Platz { $ends } weg.
panel-seat-back = Du hast deinen Platz zurück.
panel-vote-withdrawn = Du hast weitergespielt und damit deine Stimme für den Abbruch zurückgezogen.
done-joined = Du hast einen Platz.
done-asked = Ich habe alle, die schon länger warten, gefragt, ob sie noch da sind. Die Partie beginnt, sobald sie antworten.
done-left = Du hast den Tisch verlassen.
done-voted = Deine Stimme für den Abbruch ist gezählt. Alle, die mitspielen, müssen zustimmen. Machst du einen Zug, verfällt deine Stimme.
done-removed = Die Person hat ihren Platz verloren.

## Pings

ping-turn = Du bist bei { $title } dran.
ping-reminder = Du bist bei { $title } immer noch dran und hast nur noch wenige Stunden.
ping-invited = { $count ->
    [1] { $name } lädt dich zu { $title } ein. Tippe auf **Mitspielen** und nimm Platz.
   *[other] { $name } lädt euch zu { $title } ein. Tippt auf **Mitspielen** und nehmt Platz.
}
ping-rematch = { $count ->
    [one] { $name } will eine Revanche bei { $title }. Tippe auf **Mitspielen**, um anzunehmen.
   *[other] { $name } will eine Revanche bei { $title }. Tippt auf **Mitspielen**, um anzunehmen.
}
ping-can-begin = { $count ->
    [one] Für { $title } sind genug Leute da. Tippe auf **Starten**.
   *[other] Für { $title } sind genug Leute da. Tippt auf **Starten**.
}
ping-still-there = { $count ->
    [1] { $title } beginnt gleich. Bist du noch da? Tippe auf **Mitspielen**, um dabei zu sein.
   *[other] { $title } beginnt gleich. Seid ihr alle noch da? Tippt auf **Mitspielen**, um dabei zu sein.
}

## The ending

verdict-win = 🏆 **{ $name } gewinnt!**
verdict-forfeit = 🏆 **{ $name } gewinnt**, weil sonst niemand mehr am Tisch sitzt.
verdict-shared = 🏆 **{ $names } teilen sich den Sieg!**
verdict-draw = 🤝 **Unentschieden.**
void-stopped = **Ein Mod hat diese Partie abgebrochen. Sie zählt für niemanden.**
void-voted = **Alle haben dem Abbruch zugestimmt. Diese Partie zählt für niemanden.**
void-stopped-alone = **{ $name } hat diese Partie abgebrochen. Sie zählt für niemanden.**
void-deserted = **Es spielt kein Mensch mehr mit. Diese Partie zählt für niemanden.**
void-idle = **30 Tage lang gab es keinen Zug. Diese Partie zählt für niemanden.**
void-no_channel = **Der Kanal wurde gelöscht. Diese Partie zählt für niemanden.**
void-unreachable = **Diese Partie war eine Woche lang nicht erreichbar. Sie zählt für niemanden.**
void-called_off = **Das Turnier hat diese Partie abgebrochen. Sie zählt für niemanden.**
void-dealt_again = **Diese Partie wurde aus einem Backup wiederhergestellt. Das Turnier teilt sie deshalb in einem neuen Thread neu aus.**
void-practice_ended = **Das Training ist vorbei. Komm gern jederzeit wieder!**
void-practice-idle = **Das Training ist vorbei, weil die Zeit für einen Zug abgelaufen ist.**
ending-rating = Wertung { $rating } ({ $gain })
ending-seat-unrated = ungewertet (kein Zug gemacht)
ending-provisional = Ein ? heißt: neu dabei, die Wertung ist noch vorläufig.
unrated-computers = Partien mit Computern werden getrennt gezählt und ändern keine Wertung.
unrated-friendly = Freundschaftsspiele werden getrennt gezählt und ändern keine Wertung.
unrated-restored = Diese Partie wurde aus einem Backup wiederhergestellt und ändert deshalb keine Wertung.
unrated-too_short = Diese Partie war vorbei, bevor alle einmal dran waren, und zählt deshalb nicht.
unrated-unplayed = Weniger als zwei Personen haben selbst einen Zug gemacht, deshalb ändert diese Partie keine Wertung.
unrated-practice = Training zählt nicht.
ending-rematch-button = Revanche
ending-review-button = Analyse
ending-replay-button = Replay

## DMs

dm-heading = **{ $title }** auf **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** in { $channel }
dm-back-button = Zurück zum Tisch
dm-departure-left = Du hast diese Partie verlassen.
dm-departure-timed_out = Du hast die Zeit zu oft überschritten und deinen Platz verloren.
dm-departure-empty-bank = Du hast dein Zeitkonto aufgebraucht und deinen Platz verloren.
dm-departure-removed = Ein Mod hat dich aus dieser Partie entfernt.
dm-departure-unknown = Du hattest in dieser Partie keinen Platz mehr.

## Refusals

refusal-no-table = In diesem Kanal läuft keine Partie. `/play` sucht dir einen Tisch, `/{ $game } start` eröffnet einen, und `/games` zeigt deine.
refusal-other-game = In diesem Kanal läuft { $title }, die Befehle dafür beginnen mit `/{ $game }`.
refusal-channel_busy = In diesem Kanal läuft schon eine Partie { $title }. `/{ $game } { $table }` holt sie nach unten.
refusal-server_full = Dieser Server hat sein Limit an offenen Tischen erreicht ({ $limit }). Warte, bis einer fertig ist.
refusal-too_many_tables = Du hast hier das Limit an Tischen pro Person erreicht ({ $limit }). Spiel erst an einem zu Ende oder verlass einen.
refusal-too_fast = Du hast das Limit an neuen Tischen pro Minute erreicht ({ $limit }). Versuch es gleich noch mal.
refusal-too_many_seats = So viele Plätze hat { $title } nicht (höchstens { $limit }). Lade weniger Leute ein oder nimm weniger Computer.
refusal-over = Diese Partie ist vorbei. `/{ $game } start` eröffnet eine neue.
refusal-gone = Dieser Button gehört zu einem Tisch, den es nicht mehr gibt. `/games` zeigt deine Tische.
refusal-unreadable = Ich kann diese Partie nicht mehr lesen und habe sie beiseitegelegt. Du kannst eine neue eröffnen.
refusal-begun = Diese Partie läuft schon, die Plätze stehen fest. Du kannst zuschauen oder mit `/play` einen anderen Tisch finden.
refusal-not_begun = Diese Partie hat noch nicht begonnen. Tippe auf **Starten**, wenn alle da sind.
refusal-not_over = Diese Partie ist noch nicht zu Ende, ihre Geheimnisse bleiben also geheim.
refusal-already_seated = Du hast schon einen Platz. Tippe auf **Starten**, wenn alle da sind.
refusal-already_playing = Diese Partie läuft schon, und du spielst mit.
refusal-table_full = Alle Plätze sind besetzt oder reserviert. Du kannst zuschauen oder mit `/play` einen anderen Tisch finden.
refusal-no_room_for_computer = Dein Tisch ist voll, für einen Computer ist kein Platz mehr. Tippe auf **Starten**.
refusal-seats_held = Alle Plätze sind besetzt oder reserviert. Entferne unter **Optionen** jemanden, um Platz für einen Computer zu schaffen.
refusal-too_few = { $limit ->
    [one] { $title } braucht mindestens { $limit } Person. Warte auf Verstärkung. Wer Host ist, kann auch auf **Computer dazu** tippen.
   *[other] { $title } braucht mindestens { $limit } Personen. Warte auf Verstärkung. Wer Host ist, kann auch auf **Computer dazu** tippen.
}
refusal-too_few_for_host = { $limit ->
    [one] { $title } braucht mindestens { $limit } Person. Warte auf Verstärkung oder tippe auf **Computer dazu**.
   *[other] { $title } braucht mindestens { $limit } Personen. Warte auf Verstärkung oder tippe auf **Computer dazu**.
}
refusal-no_computer = An diesem Tisch sitzt kein Computer, den du entfernen könntest.
refusal-join_first = Du hast hier keinen Platz. Tippe zuerst auf **Mitspielen**.
refusal-no_seat_to_leave = Du hast hier keinen Platz, den du verlassen könntest.
refusal-accept_first = Für dich ist ein Platz reserviert. Tippe zuerst auf **Mitspielen**, um ihn einzunehmen.
refusal-watching = Du spielst in dieser Partie nicht mit. Du kannst zuschauen und bei der nächsten einsteigen.
refusal-gave_up = Du hast in dieser Partie keinen Platz mehr. Bei der nächsten kannst du wieder einsteigen.
refusal-can_return = Du kannst deinen Platz zurückhaben, aber nur einmal: Tippe am Tisch auf **Platz zurückholen** oder gib dort `/{ $game } join` ein.
refusal-not_seated = Diese Person sitzt nicht an diesem Tisch.
refusal-not_your_turn = Gerade ist { $name } dran.
refusal-covered = Deine Zeit ist um, deshalb übernimmt ein Computer diesen Zug. Den nächsten machst wieder du.
refusal-stale = Dieser Button ist veraltet, am Tisch ging es inzwischen weiter. Nimm den neuesten.
refusal-host_closes = Nur { $name } (Host) oder ein Mod kann diese Lobby schließen. Alle anderen können mit **Verlassen** gehen.
refusal-host_arranges = Nur { $name } (Host) kann Computer hinzufügen oder diese Lobby ändern.
refusal-barred = { $name } ist auf diesem Server für gewertete Partien gesperrt und kann nur Freundschaftsspiele und Partien mit Computern spielen. Den Grund nennt `/referee log`.
refusal-clock_needed = Ohne Zeitlimit gehen nur Freundschaftsspiele.
refusal-moderators-only = Nur wer die Berechtigung „Nachrichten verwalten“ hat, kann jemanden entfernen.
refusal-players_cannot_remove = In einer Partie, in der du von Anfang an dabei warst, hast du keine Mod-Rechte, auch wenn du deinen Platz aufgegeben hast. Das müssen andere Mods tun. Wer abwesend ist, verliert den Platz nach zwei Zügen.
refusal-cannot_void_own_game = Das würde eine Partie annullieren, in der du mitgespielt hast. Das müssen also andere Mods tun.
refusal-already_voted = Du hast schon für den Abbruch gestimmt. Alle, die mitspielen, müssen zustimmen.
refusal-no_hints = Tipps gibt es in Freundschaftsspielen und wenn sonst kein Mensch am Tisch sitzt. Probier das **Training** unter `/help`.
refusal-not_in_that_game = Das kann nur, wer in dieser Partie dabei war. `/{ $game } start` eröffnet eine neue.
refusal-too_busy_to_think = Ich habe gerade zu viel zu tun, um darüber nachzudenken. Versuch es gleich noch mal.
refusal-no-bots = Bots können nicht mitspielen. Einen Computer holst du mit der Option `computers` dazu.
refusal-invite-in-dm = Diese DM sieht sonst niemand. Um mit anderen zu spielen, eröffne eine Partie auf einem Server.
refusal-managers-only = Nur wer die Berechtigung „Server verwalten“ hat, kann das ändern.
refusal-servers-only = Das geht nur auf einem Server, nicht in meiner DM.

## Where a table cannot open

place-missing-permissions = { $count ->
    [one] Ich brauche in diesem Kanal die Berechtigung { $permissions }. Ein Server-Admin kann sie mir geben.
   *[other] Ich brauche in diesem Kanal die Berechtigungen { $permissions }. Ein Server-Admin kann sie mir geben.
}
permission-view_channel = Kanal anzeigen
permission-attach_files = Dateien anhängen
permission-send_messages = Nachrichten senden
permission-send_messages_in_threads = Nachrichten in Threads senden
permission-create_public_threads = Öffentliche Threads erstellen
permission-connect = Verbinden
place-not-invited = Meine Befehle sind hier, ich selbst aber nicht. So könnte ich keine Partie am Laufen halten. Ein Server-Admin kann [mich einladen](<{ $link }>).
place-locked-thread = Dieser Thread ist gesperrt, hier könnte also niemand spielen. Entsperr ihn oder starte woanders.
place-private-thread = Ich bin kein Mitglied dieses privaten Threads und könnte hier keine Partie am Laufen halten. Erwähne hier { $bot }, um mich hinzuzufügen, und versuch es noch mal.

## When something goes wrong

reply-hold-on = ⏳ Das dauert etwas länger als sonst. Einen Moment …
reply-done = Bitte schön.
error-restarting = Ich starte gerade neu. Keine Partie geht verloren. Bitte versuch es gleich noch mal.
error-unknown-control = Dieser Button hat keine Funktion mehr. `/help` zeigt, was geht.
error-not-saved = Ich konnte das nicht speichern, es hat sich also nichts geändert. Bitte versuch es gleich noch mal.
error-not-sent = Discord hat meine Antwort nicht angenommen. Falls das ein Zug war, schau auf den Tisch, bevor du es noch mal versuchst.
error-outdated-command = Dieser Befehl hat sich geändert. Gib ihn neu ein und wähl ihn aus der Liste, die Discord anbietet.
error-broken = Bei mir ist etwas schiefgelaufen. Deiner Partie ist nichts passiert, bitte versuch es noch mal.

## /play

command-play = Finde einen Tisch und Leute zum Spielen
play-option-game = Welches Spiel (ohne Angabe das, bei dem schon jemand wartet)
play-seated = Du hast einen Platz bei **{ $title }** in { $channel }
play-rated = gewertet
play-waiting = { $count ->
    [one] Es fehlt noch { $count } Person. Ich pinge dich, sobald es losgehen kann.
   *[other] Es fehlen noch { $count } Personen. Ich pinge dich, sobald es losgehen kann.
}
play-waiting-pinged = { $count ->
    [one] Es fehlt noch { $count } Person.
   *[other] Es fehlen noch { $count } Personen.
}
play-meanwhile = Spiel inzwischen, du behältst deinen Platz:
play-can-begin = Es sind genug Leute da. Tippe am Tisch auf **Starten**.
play-begun = Die Partie hat begonnen.
play-puzzle-button = Rätsel
play-computer-button = Computer
play-leave-button = Verlassen
play-live-button = Lieber live spielen
play-also-waiting = { $name } wartet in { $channel } schon auf eine Partie { $title } ({ $pace }).
play-switch-button = Dorthin wechseln
play-computer-in-dm = Ich kann hier keinen zweiten Tisch eröffnen. Willst du solange gegen einen Computer spielen, gib `/play` in einer DM an mich ein. Du behältst deinen Platz.
play-in-dm = Per DM spielst du gegen Computer. Um Leute zu finden, gib `/play` auf einem Server ein.

## /help

help-play = **Neu hier?** `/play` sucht dir einen Tisch.
help-play-button = Spielen
help-other-ways = Im **Training** gibt es leichte Computergegner und Tipps. Mit `/{ $game } start` richtest du einen Tisch selbst ein.
help-start-in-dm = Starte hier ein **Training** mit Tipps gegen leichte Computergegner oder spiel gegen stärkere: `/{ $game } start`.
help-more = Außerdem: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` und `/forget-me`
help-more-in-dm = Außerdem: `/daily`, `/games`, `/settings` und `/forget-me`
help-screen-reader = Screenreader? Texttische: `/settings`
help-commands-button = Befehle
help-practice-button = Training
help-rules-button = Alle Regeln
help-other-button = So geht { $title }
help-privacy-button = Datenschutz, Kontakt
help-policy-button = Datenschutzerklärung
help-privacy-heading = Deine Daten
help-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen, deine Sprache und Einstellungen sowie deine Partien, Rätsel und Wertungen. Deine Nachrichten kann ich nicht lesen, und ich sende Daten nur an Discord, sonst nirgendwohin.
    Verlasse ich einen Server, werden seine Daten 30 Tage später gelöscht. `/forget-me` löscht deine sofort und überall.
help-contact = Bei Fragen zu deinen Daten oder bei Problemen wende dich an die Person, die diesen Bot betreibt: { $contact }

## /settings

settings-dms-on = **Deine DMs sind an.** In jeder Partie schicke ich dir, was nur du sehen darfst.
settings-dms-off = **Deine DMs sind aus.** Tippe stattdessen am Tisch auf { $buttons }.
settings-dms-turn-on = DMs einschalten
settings-dms-turn-off = DMs ausschalten
settings-text-on = **Texttische sind an.** Deinen Zug und deine Rätsel bekommst du in Worten statt als Bild.
settings-text-off = **Texttische sind aus.** Sie fassen deinen Zug und deine Rätsel für Screenreader in Worte.
settings-text-turn-on = Texttische einschalten
settings-text-turn-off = Texttische ausschalten
settings-own-language = Meine Sprache: { $language }
settings-own-language-automatic = Meine Sprache: wie in Discord
settings-server = Auf diesem Server läuft **Saison { $season }**. Standardtempo: **{ $pace }**.
settings-pace = Standardtempo: { $pace }
settings-server-language = Sprache am Tisch: { $language }
settings-server-language-automatic = Sprache am Tisch: je nachdem, wer ihn eröffnet
settings-for-managers = Wer die Berechtigung „Server verwalten“ hat, kann das ändern.
settings-server-button = Serveroptionen
settings-season-button = Neue Saison starten
season-confirm = Saison { $season } starten? Wertung und Bilanz beginnen für alle von vorn, und ich kündige es in diesem Kanal an. Die alte Rangliste bleibt unter `/standings`.
season-start-button = Saison { $season } starten
season-begun = 🏁 **Saison { $season } hat begonnen!** Wertungen und Bilanzen beginnen von vorn. Frühere Saisons bleiben unter `/standings` und `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } ist Champion der Saison { $season } bei { $title }.
   *[other] 👑 { $names } sind die Champions der Saison { $season } bei { $title }.
}
season-champions-many = { $count ->
    [one] 👑 { $count } Person belegt in Saison { $season } den ersten Rang bei { $title }.
   *[other] 👑 { $count } Personen teilen sich in Saison { $season } den ersten Rang bei { $title }.
}
cancel-button = Abbrechen
default-rules-button = Hausregeln
quartets-default-open_log-on = Bei { $title } ist der offene Verlauf standardmäßig **an**.
quartets-default-open_log-off = Bei { $title } ist der offene Verlauf standardmäßig **aus**.
befour-default-tiebreak-on = Bei { $title } ist der Tiebreak standardmäßig **an**.
befour-default-tiebreak-off = Bei { $title } ist der Tiebreak standardmäßig **aus**.
default-rules-about = Neue Lobbys beginnen damit. Wer Host ist, kann trotzdem anders wählen. Sie gelten auch in Turnieren, dort aber immer mit Tiebreak.
champion-role-button = Champion-Rolle
champion-role-menu = Wähl eine Rolle für Champions
champion-role-clear-button = Keine Rolle
champion-role-none = Ich vergebe keine Rolle an Champions.
champion-role = Die Rolle für den aktuellen Champion ist { $role }.
champion-role-about = Die Rolle, die du wählst, geht am Ende einer Saison an den Champion jedes Spiels und am Ende eines Turniers an die Person, die es gewinnt. Wer sie vorher von mir hatte, verliert sie dann.
champion-role-unknown = Ich kann diese Rolle nicht sehen. Vielleicht wurde sie gelöscht, oder ich bin kein Mitglied dieses Servers.
champion-role-not-givable = Discord bestimmt, wer { $role } hat, ich kann diese Rolle also nicht vergeben. Wähl eine andere.
champion-role-has-permissions = Ich vergebe { $role } nicht, solange die Rolle Berechtigungen hat. Entferne sie oder wähl eine Rolle, die keine hat.
champion-role-has-overwrites = Ich vergebe { $role } nicht, solange in einem Kanal Berechtigungen dafür festgelegt sind. Entferne sie oder wähl eine andere Rolle.
champion-role-not-yours = Du könntest { $role } selbst nicht vergeben. Dafür brauchst du die Berechtigung „Rollen verwalten“ und eine eigene Rolle, die darüber steht.
champion-role-needs-permission = Ohne die Berechtigung **Rollen verwalten** kann ich { $role } weder vergeben noch entziehen. Schalte sie in den Servereinstellungen unter „Rollen“ für meine Rolle ein.
champion-role-above-bot = Ich kann { $role } erst vergeben oder entziehen, wenn meine eigene Rolle darüber steht. Zieh meine in den Servereinstellungen unter „Rollen“ weiter nach oben.

## The server's time zone

zone-option = Für die Serververwaltung: die Zeitzone des Servers. Gib eine Stadt, ein Land oder eine Zone ein
zone-button = Zeitzone
zone-is = Dieser Server nutzt die Zeitzone **{ $zone }**. Dort ist es jetzt **{ $time }**.
zone-none = Dieser Server hat noch keine Zeitzone.
zone-about = Sie gilt für Uhrzeiten, die die Turnierleitung eingibt, und für alles, was zu einer festen Uhrzeit kommt. Schon angekündigte Turniere behalten ihren Termin.
zone-how = Wähl eine Stadt in deiner Zeitzone. Jede andere kannst du bei `/settings` in die Option `timezone` eingeben.
zone-menu = Stadt in deiner Zeitzone wählen
zone-choice = { $zone } · { $time }
zone-which = Was davon meinst du mit **{ $typed }**? Noch ist nichts geändert.
zone-unknown = Zu **{ $typed }** kenne ich keine Zeitzone. Versuch es mit deinem Land oder der nächsten Großstadt.
zone-back-button = Zurück

## Either game

computer-for = 🤖 Computer (für { $name })
departure-left = { $name } hat die Partie verlassen.
departure-timed_out = { $name } hat die Zeit überschritten und den Platz verloren.
departure-removed = { $name } wurde von einem Mod entfernt.
departure-unknown = { $name } hat die Partie nicht zu Ende gespielt.
given-up-cannot-win = Ein aufgegebener Platz kann nicht gewinnen.
move-after-the-end = Diese Partie ist schon vorbei.

## Color Quartets: the cards

# Nouns, so that they need no endings: „nach Rot fragen“, „2× Rot“.
quartets-color-red = Rot
quartets-color-orange = Orange
quartets-color-yellow = Gelb
quartets-color-green = Grün
quartets-color-blue = Blau
quartets-color-purple = Lila
quartets-color-pink = Rosa
quartets-color-brown = Braun
quartets-drawing-red = Apfel
quartets-drawing-orange = Karotte
quartets-drawing-yellow = Stern
quartets-drawing-green = Frosch
quartets-drawing-blue = Wal
quartets-drawing-purple = Trauben
quartets-drawing-pink = Schwein
quartets-drawing-brown = Bär
quartets-spellings-red = rote, roter, rotes, roten, rotem, Äpfel, Äpfeln, Aepfel, Aepfeln
quartets-spellings-orange = oranger, oranges, orangen, orangem, orangene, orangener, orangenes, orangenen, orangefarben, orangefarbene, Karotten, Möhre, Möhren, Moehre, Moehren, Mohrrübe, Mohrrüben, Rüebli
quartets-spellings-yellow = gelbe, gelber, gelbes, gelben, gelbem, Sterne, Sternen, Sternchen
quartets-spellings-green = grüne, grüner, grünes, grünen, grünem, gruen, gruene, gruener, gruenes, gruenen, gruenem, Frösche, Fröschen, Froesche, Froeschen
quartets-spellings-blue = blaue, blauer, blaues, blauen, blauem, Wale, Walen, Walfisch, Blauwal
quartets-spellings-purple = lilane, lilaner, lilanes, lilanen, lilafarben, violett, violette, violetter, violettes, violetten, purpur, Traube, Weintraube, Weintrauben
quartets-spellings-pink = rosane, rosaner, rosanes, rosanen, rosafarben, rosarot, pink, pinke, pinker, pinkes, pinken, Schweine, Schweinen, Schweinchen, Ferkel, Sau
quartets-spellings-brown = braune, brauner, braunes, braunen, braunem, Bären, Baer, Baeren, Bärchen, Braunbär, Teddy
quartets-cards = { $count }× { $card }
quartets-no-cards = keine Karten

## Color Quartets: how to play

quartets-pitch = Frag nach Farben, merk dir, wer was hat, und sammle Quartette.
quartets-rules =
    Sammle alle vier Karten einer Farbe. Wer die meisten Quartette hat, gewinnt!
    1. Bist du dran, frag jemanden nach einer Farbe, die du selbst hast.
    2. Hat die Person Karten davon, bekommst du sie alle und fragst weiter.
    3. Wenn nicht, ziehst du eine Karte. Ist es die gefragte Farbe, fragst du weiter. Sonst endet dein Zug.
    4. Vier Karten einer Farbe werden als Quartett abgelegt. Liegen alle acht Quartette, ist die Partie zu Ende.
    -# Achte darauf, wonach die anderen fragen: Das verrät, was sie haben. Für 3 bis 6 Personen.
quartets-coaching = Sammle alle vier Karten einer Farbe. Tippe auf eine Person, dann auf eine deiner Farben. Hat sie die Farbe, bekommst du die Karten und bist noch mal dran. **Tipp** schlägt dir einen Zug vor.
quartets-rule-open_log = Hausregel: offener Verlauf. **Verlauf** zeigt alle bisherigen Fragen.

## Color Quartets: the moves

quartets-asked-got = { $name } fragt { $asked } nach { $card } und bekommt { $count ->
    [one] { $count } Karte.
   *[other] { $count } Karten.
}
quartets-asked-drew = { $name } fragt { $asked } vergeblich nach { $card } und zieht eine Karte.
quartets-asked-lucky = { $name } fragt { $asked } vergeblich nach { $card }, zieht aber genau diese Farbe. Glück gehabt!
quartets-asked-no = { $name } fragt { $asked } vergeblich nach { $card }.
quartets-laid = { $name } legt das Quartett in { $card } ab!
quartets-refilled = { $name } hat keine Karten mehr und zieht eine.
quartets-passed = { $name } kann niemanden fragen.
quartets-you-asked-got = Du bekommst { $count }× { $card } von { $asked }.
quartets-you-asked-drew = { $asked } hat kein { $card }. Du ziehst { $drawn }.
quartets-you-asked-lucky = { $asked } hat kein { $card }, aber du ziehst genau diese Farbe. Glück gehabt!
quartets-you-asked-no = { $asked } hat kein { $card }, und der Stapel ist leer.
quartets-you-laid = Du legst das Quartett in { $card } ab!
quartets-you-refilled = Du hast keine Karten mehr und ziehst { $drawn }.
quartets-you-passed = Du kannst niemanden fragen.
quartets-your-hand = Deine Hand: { $cards }.
quartets-no-more-turns = Deine Hand und der Stapel sind leer, du kommst also nicht mehr dran. Deine Quartette zählen trotzdem.
quartets-all-laid = Alle acht Quartette liegen auf dem Tisch.
quartets-out-of-asks = { $limit ->
    [one] Eine Partie endet nach { $limit } Frage, also entscheiden die Quartette auf dem Tisch.
   *[other] Eine Partie endet nach { $limit } Fragen, also entscheiden die Quartette auf dem Tisch.
}
quartets-showdown = { $count ->
    [0] { $name } hat kein Quartett.
    [one] { $name } hat { $count } Quartett: { $emoji }
   *[other] { $name } hat { $count } Quartette: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } hat kein Quartett. Auf der Hand: { $cards }.
    [one] { $name } hat { $count } Quartett { $emoji }. Auf der Hand: { $cards }.
   *[other] { $name } hat { $count } Quartette { $emoji }. Auf der Hand: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Ich weiß nicht, wen du meinst. Du kannst { $players } fragen.
quartets-several-players = Dieser Name passt auf mehrere. Nimm die Platznummer: { $players }.
quartets-asked-self = Du kannst dich nicht selbst fragen. Frag { $players }.
quartets-empty-handed = Diese Person hat keine Karten. Du kannst { $players } fragen.
quartets-no-such-color = Diese Farbe kenne ich nicht. Du kannst nach { $cards } fragen.
quartets-several-colors = Frag immer nur nach einer Farbe: { $cards }.
quartets-color-not-held = Du kannst nur nach einer Farbe fragen, die du selbst hast: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Die bisherigen Fragen zeigen: { $name } hat den Rest deines Quartetts in { $card }.
quartets-hint-sure = Die bisherigen Fragen zeigen: { $name } hat { $card }. Du bekommst also etwas und bist noch mal dran.
quartets-hint-only-ask = Du hast nur { $card } und kannst nur { $name } fragen.
quartets-hint-probable = Den bisherigen Fragen zufolge hat { $name } wahrscheinlich { $card }.
quartets-hint-draws = { $name } hat kein { $card }, diese Frage bringt dir also eine Karte vom Stapel.
quartets-hint-already-known = Alle wissen schon, dass du { $card } hast. Fragst du { $name } danach, verrätst du keine neue Farbe.
quartets-hint-likeliest = Von allen anderen hat { $name } am ehesten { $card }.
quartets-hint-small-risk = Fragst du { $name } nach { $card }, riskierst du nur eine Karte und verrätst nichts über die Farbe, von der du mehr hast.
quartets-hint-best-tried = Sicher bin ich nicht, aber am besten fragst du wohl { $name } nach { $card }.

## Color Quartets: the review

quartets-review-heading = Deine Analyse
quartets-review-moment = **Zug { $number }:** Du hast { $asked } nach { $askedCard } gefragt. Besser wäre gewesen, { $name } nach { $card } zu fragen.
quartets-lesson-completes = An den Fragen davor konntest du erkennen, dass { $name } den Rest deines Quartetts in { $card } hatte.
quartets-lesson-sure = An den Fragen davor konntest du erkennen, dass { $name } { $card } hatte.
quartets-lesson-had-none = An den Fragen davor konntest du erkennen, dass { $asked } kein { $askedCard } hatte.
quartets-lesson-likelier = An den Fragen davor konntest du erkennen, dass du damit viel eher eine Karte bekommen hättest.
quartets-lesson-gave-away = Alle wussten schon, dass du { $card } hattest. Deine Frage nach { $askedCard } hat auch noch diese Farbe verraten.
quartets-review-none-missed = Gut gespielt! Ich habe keine klaren Fehler gefunden.
quartets-review-no-asks = Du hast in dieser Partie nach keiner Karte gefragt, also gibt es nichts zu analysieren.
quartets-review-note = Es zählt nur, was du wissen konntest.

## BeFOUR You Know: the tokens

befour-token-red = Rot
befour-token-yellow = Gelb
befour-token-green = Grün
befour-token-blue = Blau
befour-token-wild = Joker

## BeFOUR You Know: how to play

befour-pitch = Vier in einer Reihe, aber niemand weiß, welche Farbe deine ist.
befour-rules =
    Du hast eine geheime Farbe. Bring vier Steine dieser Farbe in eine Reihe und lass niemanden erraten, welche Farbe es ist!
    1. Bist du dran, wird ein Stein aus dem Beutel gezogen. Er kann jede Farbe haben.
    2. Leg ihn auf ein beliebiges freies Feld: um deine Reihe zu bauen, eine andere zu stören oder zu bluffen.
    3. Ein 🌈 Joker zählt als jede Farbe.
    4. Bei vier in einer Reihe (waagerecht, senkrecht oder diagonal) gewinnt, wem die Farbe gehört, egal wer den letzten Stein gelegt hat.
    -# Ist keine Reihe mehr möglich, endet die Partie unentschieden. Für 2 bis 4 Personen.
befour-coaching = Du gewinnst mit vier Steinen deiner geheimen Farbe in einer Reihe. Leg deine also zusammen und die anderen auseinander. Tippe auf eine Spalte, dann auf ein Feld. **Tipp** schlägt dir einen Zug vor.
befour-rule-tiebreak = Hausregel: Tiebreak. Statt eines Remis gewinnt, wer die meisten Dreierreihen hat.

## BeFOUR You Know: the moves

befour-placed = { $name } legt { $token } auf { $square }.
befour-you-placed = Du legst { $token } auf { $square }.
befour-row = Das macht { $count }× { $color } in einer Reihe, von { $start } bis { $end }!
befour-row-of = Das macht { $count }× { $color } in einer Reihe, von { $start } bis { $end }: die Farbe von { $name }!
befour-row-nobodys = Das macht { $count }× { $color } in einer Reihe, von { $start } bis { $end }, aber diese Farbe gehört niemandem.
befour-your-color = Deine geheime Farbe ist { $color }.
befour-no-row-left = Es ist keine Viererreihe mehr möglich.
befour-own-row-first = Vollendet ein Joker die Reihen mehrerer Personen, hat Vorrang, wer ihn gelegt hat.
befour-threes-decide = Der Tiebreak entscheidet: Wer die meisten Dreierreihen hat, gewinnt.
befour-showdown = { $name } hatte { $color }.
befour-showdown-threes = { $count ->
    [0] { $name } hatte { $color } und keine Dreierreihe.
    [one] { $name } hatte { $color } und { $count } Dreierreihe.
   *[other] { $name } hatte { $color } und { $count } Dreierreihen.
}

## BeFOUR You Know: refusals

befour-no-such-square = Ein Feld besteht aus einer Spalte von a bis h und einer Zeile von 1 bis 8, z. B. `{ $square }`.
befour-square-taken = Dieses Feld ist besetzt. Nimm ein freies, z. B. `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = Auf { $square } vollendet dieser Stein eine Viererreihe in deiner Farbe, und du gewinnst.
befour-hint-only-square = Das einzige freie Feld ist { $square }.
befour-hint-makes-three = Auf { $square } bringt dir dieser Stein eine Dreierreihe, die im Tiebreak zählt.
befour-hint-builds = Mit diesem Stein auf { $square } hast du { $count } von 4 für deine Reihe.
befour-hint-blocks = Auf { $square } blockiert dieser Stein eine Reihe in { $color }, die schon { $count } von 4 hat. Die Farbe könnte jemand anderem gehören.
befour-hint-blocks-rival = Auf { $square } blockiert dieser Stein eine Reihe in { $color }, die schon { $count } von 4 hat. Das ist wahrscheinlich die Farbe von { $name }.
befour-hint-bluffs = Die Farbe dieses Steins gehört wohl niemandem. Baust du auf { $square } an einer Reihe in { $color }, fällt vielleicht jemand darauf herein und blockiert sie.
befour-hint-harmless = Auf { $square } stört dieser Stein keine Reihe, die du angefangen hast.
befour-hint-best-tried = Ich habe alle freien Felder abgewogen, und { $square } ist für deine Farbe am besten.

## BeFOUR You Know: the review

befour-review-heading = Wie leicht war jede Farbe zu erraten?
befour-review-seat = { $name } hatte { $color }. Wer zusah, konnte das im Schnitt mit einer Chance von { $percent } % erraten.
befour-review-button = Bluffs
befour-review-bluffer = 🎭 **{ $name }** hat am besten geblufft.
befour-review-note = Es zählt nur, was alle sehen konnten. Wer zufällig rät, liegt in 1 von 4 Fällen richtig.
befour-review-covered = Züge, die ein Computer für jemanden gemacht hat, zählen nicht mit.

## BeFOUR You Know: a move in a player's own review, above its board

befour-moment = **Zug { $number }:** Du hast { $token } auf { $made } gelegt, aber { $better } war besser.
befour-lesson-wins = Auf { $better } hätte der Stein deine Viererreihe vollendet, und du hättest gewonnen.
befour-lesson-finished-row = Du hast eine Viererreihe in { $color } vollendet, und das war nicht deine Farbe.
befour-lesson-spoiled-three = Dir fehlte nur ein Stein zur Viererreihe, und du hast sie selbst blockiert.
befour-lesson-left-three = Einer Reihe in { $color } fehlte nur ein Stein, und { $better } hätte sie blockiert.
befour-lesson-two-ways = Mit { $better } hätte dir nur noch ein Stein gefehlt, und du hättest auf mehreren Feldern gewinnen können.
befour-lesson-gave-three = Nach deinem Zug fehlte einer Reihe in { $color } nur noch ein Stein.
befour-lesson-makes-three = Mit { $better } hätte dir nur noch ein Stein zur Viererreihe gefehlt.
befour-lesson-scores = Auf { $better } hätte dir der Stein eine Dreierreihe gebracht, die im Tiebreak zählt.
befour-lesson-gave-score = Du hast eine Dreierreihe in { $color } gelegt, die im Tiebreak zählt.
befour-lesson-spoiled-two = Du hattest schon zwei Steine für eine Reihe und hast sie selbst blockiert.
befour-lesson-left-two = Eine Reihe in { $color } hatte zwei von vier Steinen, und { $better } hätte sie blockiert.
befour-lesson-makes-two = Mit { $better } hättest du schon zwei Steine für eine Reihe gehabt.
befour-lesson-gave-two = Du hast einer Reihe in { $color } den zweiten von vier Steinen gegeben.
befour-lesson-none = Einen einfachen Grund gibt es nicht, aber mit { $better } standen deine Chancen besser.
befour-lesson-maybe-rival = Die Farbe hätte jemand anderem gehören können.
befour-moment-board = Deine Farbe war { $color }. So sah das Brett vor deinem Zug aus:
befour-moment-note = Es zählt nur, was du wissen konntest.
befour-moment-none = Gut gespielt! Ich habe in deinen Zügen keine klaren Fehler gefunden.
befour-moment-button = Zug { $number }
befour-words-row = Zeile { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] Zeile { $rows } ist leer.
   *[other] Die Zeilen { $rows } sind leer.
}
befour-words-empty = Das Spielbrett ist leer. Es hat die Spalten a bis h und die Zeilen 1 bis 8.
befour-words-yours = { $color } (deine Farbe)
befour-words-nobodys = { $color } (gehört niemandem)
befour-words-any = jede Farbe
befour-words-threat = Ein Stein fehlt zur Viererreihe: { $color }, auf { $squares }.
befour-words-across = Waagerecht, { $start } bis { $end }: { $color } hat { $count } von 4 und braucht { $free }.
befour-words-down = Senkrecht, { $start } bis { $end }: { $color } hat { $count } von 4 und braucht { $free }.
befour-words-diagonal = Diagonal, { $start } bis { $end }: { $color } hat { $count } von 4 und braucht { $free }.
befour-words-through = **Offene Reihen durch { $square }**, ein freies Feld:
befour-words-through-token = **Offene Reihen durch { $square }**, wo { $token } liegt:
befour-words-untouched = { $count ->
    [one] { $count } Reihe hat noch keinen Stein.
   *[other] { $count } Reihen haben noch keinen Stein.
}
befour-words-dead = Keine. Durch dieses Feld ist keine Viererreihe mehr möglich.
befour-words-best = **Offene Reihen mit mindestens zwei Steinen**, die vollsten zuerst:
befour-words-no-best = Noch hat keine offene Reihe zwei Steine.
befour-words-more = { $count ->
    [one] Es gibt noch { $count } weitere. Gib bei `/befour lines` ein Feld an, um alle seine Reihen zu hören.
   *[other] Es gibt noch { $count } weitere. Gib bei `/befour lines` ein Feld an, um alle seine Reihen zu hören.
}
befour-lines-button = Offene Reihen
befour-lines-menu = Offene Reihen durch ein Feld

## Words in pictures

picture-alphabet = abcdefghijklmnopqrstuvwxyzäöüßÄÖÜ
picture-color-count = { $count }× { $color }
picture-winner = Gewonnen!
picture-shared-win = Geteilter Sieg!
picture-game-over = Partie beendet

## Color Quartets: the table and the hand

picture-bank = Stapel: { $count }
picture-ask = Hast du { $color }?
picture-lucky = Glück gehabt!
picture-no-cards = Keine Karten
picture-quartets =
    { $count ->
        [one] { $count } Quartett
       *[other] { $count } Quartette
    }
picture-goal = Sammle vier von einer Farbe!
picture-nobody-wins = Diesmal gewinnt niemand
picture-hand =
    { $count ->
        [one] Deine Karte
       *[other] Deine { $count } Karten
    }
picture-empty-hand = Keine Karten auf der Hand
picture-still-in = Du bist noch im Spiel!

## The rules posters

picture-ask-heading = Fragen
picture-ask-step = Frag jemanden nach einer Farbe, die du hast.
picture-yes-heading = Ja?
picture-yes-step = Du bekommst alle davon und fragst weiter.
picture-no-heading = Nein?
picture-no-step = Zieh eine Karte. Die gefragte Farbe? Frag weiter!
picture-collect-heading = Vier sammeln
picture-collect-step = Vier sind ein Quartett. Wer die meisten hat, gewinnt!
picture-quartets-tip = Hör gut zu: Jede Frage verrät etwas!
picture-secret-heading = Streng geheim
picture-secret-step = Eine Farbe ist deine. Verrat sie niemandem!
picture-place-heading = Ziehen und legen
picture-place-step = Egal, was du ziehst: Leg es auf ein freies Feld.
picture-wild-heading = Joker
picture-wild-step = Ein Regenbogen zählt als jede Farbe.
picture-row-heading = Vier in einer Reihe
picture-row-step = Deine Farbe? Du gewinnst, egal wer sie gelegt hat!
picture-befour-tip = Waagerecht, senkrecht, diagonal. Bluffen erlaubt!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Zu legen
picture-bag = Beutel
picture-own-color = Deine Farbe
picture-nobodys = herrenlos
picture-draw = Remis
picture-tiebreak = Tiebreak: Bei Remis siegen die meisten Dreierreihen
picture-your-color = Psst! Deine geheime Farbe:
picture-four-wins = Vier in einer Reihe gewinnt!
picture-moment-token = Gezogen
picture-moment-made = Dein Zug
picture-moment-better = Besser
picture-chart-title = Wer hat sich verraten?
picture-chart-subtitle = Waren die Farben beim Zuschauen zu erraten?
picture-blind-guess = zufällig geraten
picture-chart-start = Start
picture-chart-end = Zug { $number }
picture-percent = { $percent } %
picture-average = im Schnitt
picture-best-bluffer = Bester Bluff!

## Alt text. A seat is „Sitz“ here: after a game, „Platz 1 "Ann"“ would sound like first place.

alt-seat = Sitz { $seat } { $name }.
alt-turn = Am Zug: Sitz { $seat }.
alt-computers =
    { $count ->
        [one] Computer auf Sitz { $seats }.
       *[other] Computer auf den Sitzen { $seats }.
    }
alt-winners =
    { $count ->
        [one] Partie beendet. Sieg: Sitz { $seats }.
       *[other] Partie beendet. Sieg: Sitze { $seats }.
    }
alt-no-winner = Partie beendet. Niemand gewinnt.
alt-table = Tisch von Color Quartets.
alt-lit-seat = Gewählt: Sitz { $seat }.
alt-bank =
    { $count ->
        [one] Stapel: { $count } Karte.
       *[other] Stapel: { $count } Karten.
    }
alt-ask-got = Zuletzt: Sitz { $seat } fragt Sitz { $target } nach { $color } und bekommt { $count }.
alt-ask-drew = Zuletzt: Sitz { $seat } fragt Sitz { $target } vergeblich nach { $color } und zieht eine Karte.
alt-ask-lucky = Zuletzt: Sitz { $seat } fragt Sitz { $target } vergeblich nach { $color } und zieht genau diese Farbe.
alt-ask-no-bank = Zuletzt: Sitz { $seat } fragt Sitz { $target } vergeblich nach { $color }; der Stapel ist leer.
alt-seat-cards =
    { $count ->
        [one] Sitz { $seat } { $name }: { $count } Karte; Quartette: keine.
       *[other] Sitz { $seat } { $name }: { $count } Karten; Quartette: keine.
    }
alt-seat-quartets =
    { $count ->
        [one] Sitz { $seat } { $name }: { $count } Karte; Quartette: { $quartets }.
       *[other] Sitz { $seat } { $name }: { $count } Karten; Quartette: { $quartets }.
    }
alt-open-hand = Hand von Sitz { $seat }: { $cards }.
alt-hand = Deine Hand: { $cards }.
alt-cards = { $count }× { $color } ({ $drawing })
alt-empty-hand = Deine Hand: keine Karten.
alt-quartets-replay =
    { $count ->
        [one] Replay einer Partie Color Quartets mit { $count } Frage, alle Karten aufgedeckt.
       *[other] Replay einer Partie Color Quartets mit { $count } Fragen, alle Karten aufgedeckt.
    }
alt-quartets-rules = So geht Color Quartets. 1: Frag jemanden nach einer Farbe, die du selbst hast. 2: Hat die Person Karten davon, bekommst du sie alle und fragst weiter. 3: Wenn nicht, zieh eine Karte. Ist es die gefragte Farbe, frag weiter. 4: Vier Karten einer Farbe sind ein Quartett. Wer die meisten Quartette hat, gewinnt.
alt-quartets-banner = Color Quartets: Karten mit Apfel, Karotte, Stern, Frosch, Wal, Trauben, Schwein und Bär.
alt-board = Brett von BeFOUR You Know, a1 oben links bis h8.
alt-drawn = Gezogener Stein: { $token }.
alt-last-move = Zuletzt: Sitz { $seat } legt { $token } auf { $square }.
alt-squares = Felder mit { $token }: { $squares }.
alt-bag = Beutel: { $tokens }.
alt-nobodys = Gehört niemandem: { $colors }.
alt-lit-column = Gewählt: Spalte { $column }.
alt-tiebreak = Tiebreak: die meisten Dreierreihen.
alt-rows =
    { $count ->
        [one] Siegreihe in { $color }: { $lines }.
       *[other] Siegreihen in { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [one] Der Tiebreak geht an { $color }, mit dieser Dreierreihe: { $lines }.
       *[other] Der Tiebreak geht an { $color }, mit diesen Dreierreihen: { $lines }.
    }
alt-seat-color = Sitz { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Sitz { $seat } { $name }: { $color }, { $count } Dreierreihe.
       *[other] Sitz { $seat } { $name }: { $color }, { $count } Dreierreihen.
    }
alt-secret-red = Deine geheime Farbe: Rot (Herz).
alt-secret-yellow = Deine geheime Farbe: Gelb (Stern).
alt-secret-green = Deine geheime Farbe: Grün (Kleeblatt).
alt-secret-blue = Deine geheime Farbe: Blau (Diamant).
alt-befour-replay =
    { $count ->
        [one] Replay einer Partie BeFOUR You Know mit { $count } Zug, alle Farben aufgedeckt.
       *[other] Replay einer Partie BeFOUR You Know mit { $count } Zügen, alle Farben aufgedeckt.
    }
alt-befour-rules = So geht BeFOUR You Know. 1: Du hast eine geheime Farbe. 2: Zieh einen Stein und leg ihn auf ein freies Feld, egal welche Farbe er hat. 3: Ein Regenbogen ist ein Joker und zählt als jede Farbe. 4: Mit vier Steinen deiner Farbe in einer Reihe, waagerecht, senkrecht oder diagonal, gewinnst du, egal wer sie gelegt hat.
alt-befour-banner = BeFOUR You Know: ein rotes Herz, ein gelber Stern, ein Regenbogen als Joker, ein grünes Kleeblatt und ein blauer Diamant.
alt-moment = Vor Zug { $number }. Deine Farbe: { $color }. Du hast { $token } auf { $made } gelegt, mit einem Kreuz markiert. Besser: { $better }, mit einem Haken markiert.
alt-chart = Diagramm: die Chance, jede Farbe beim Zuschauen zu erraten, Zug für Zug.
alt-chart-seat = Sitz { $seat } { $name }: { $color }, von { $first } % auf { $last } %, im Schnitt { $mean } %.
alt-best-bluffer = Bester Bluff: Sitz { $seat }.

## Tables in threads

threads-line-opening = { $name } eröffnet **{ $title }** in einem Thread …
threads-line-lobby = { $name } hat **{ $title }** eröffnet. Spiel mit in { $channel }
threads-line-rematch = { $name } will eine Revanche bei **{ $title }** in { $channel }
threads-line-practice = { $name } trainiert **{ $title }** in { $channel }
threads-line-playing = { $names } spielen **{ $title }** in { $channel }
threads-line-closed = Die Lobby für **{ $title }** in { $channel } wurde ohne Partie geschlossen.
threads-game-in = **{ $title }** in { $channel }
threads-your-table = Dein Tisch steht in { $channel }
threads-go-button = Zum Tisch
threads-ping-role = { $name } sucht Leute für { $title } in { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [one] Für Partien in Threads brauche ich in diesem Kanal die Berechtigung { $permissions }. Ein Server-Admin kann sie mir geben.
   *[other] Für Partien in Threads brauche ich in diesem Kanal die Berechtigungen { $permissions }. Ein Server-Admin kann sie mir geben.
}
threads-none-here = Von hier aus kann ich keinen Thread erstellen. Eröffne deine Partie in einem Textkanal.
threads-none-in-dm = Spiel sie zu Ende oder brich sie ab, bevor du eine neue eröffnest.
threads-capped = Mehr aktive Threads erlaubt Discord auf diesem Server nicht. Schließ einen oder eröffne deine Partie in einem anderen Kanal.
threads-failed = Discord hat mich keinen Thread erstellen lassen. Versuch es noch mal oder eröffne deine Partie in einem anderen Kanal.

## /settings

threads-settings-button = Threads und Pings
threads-when-busy = Eine Partie bekommt einen Thread, **wenn ihr Kanal belegt ist**.
threads-always = **Jede Partie** bekommt einen Thread.
threads-when-busy-button = Thread, wenn belegt
threads-always-button = Immer im Thread
threads-role-none = Neue Lobbys pingen **keine Rolle**.
threads-role = Neue Lobbys pingen { $role }, höchstens einmal in zehn Minuten. Auch geplante Turniere pingen sie.
threads-role-unmentionable = Diese Rolle kann ich noch nicht pingen. Aktiviere in ihren Einstellungen **Jedem erlauben, diese Rolle zu @erwähnen**.
threads-role-everyone = Ich pinge nie den ganzen Server. Wähl eine Rolle für alle, die von neuen Partien erfahren wollen.
threads-role-menu = Rolle für Pings bei neuen Lobbys
threads-role-clear-button = Keine Rolle pingen
threads-back-button = Zurück

## /games

command-games = Wo du dran bist, deine Tische, freie Plätze und Partien zum Zuschauen
games-turn-heading = Du bist dran
games-invited-heading = Einladungen
games-own-heading = Deine Tische
games-entered-heading = Deine Turniere
games-sign-ups-heading = Turniere zum Mitmachen
games-check-in = **Du hast noch nicht eingecheckt.** Mach das auf der Karte des Turniers, sonst bekommst du keinen Platz.
games-watch-heading = Partien zum Zuschauen
games-open-heading = Freie Plätze
games-free-seats = { $count ->
    [one] { $count } Platz frei
   *[other] { $count } Plätze frei
}
games-more-button = Mehr
games-none = Du hast hier keinen Tisch, und es ist kein Platz frei. Mit `/play` eröffnest du einen Tisch.
games-none-in-dm = Du hast nirgends einen Tisch. Mit `/play` eröffnest du einen.

## Tournaments

command-tournament = Runde um Runde für bis zu 200 Personen, mit Tabelle
command-tournament-create = Für die Turnierleitung: Eröffne ein Turnier in diesem Kanal
command-tournament-join = Nimm ab der nächsten Runde am Turnier in diesem Kanal teil
command-tournament-leave = Steig aus den nächsten Runden des Turniers aus
command-tournament-begin-round = Für die Turnierleitung: Starte jetzt die erste oder die nächste Runde
command-tournament-scores = Dein Tisch, deine Punkte und die aller anderen
command-tournament-cancel = Für die Turnierleitung: Sag das Turnier in diesem Kanal ab
command-tournament-finish = Für die Turnierleitung: Beende das Turnier jetzt, mit dem bisherigen Punktestand
command-tournament-remove = Für die Turnierleitung: Schließ jemanden endgültig vom Turnier aus
tournament-option-reason = Der Grund, für alle lesbar
tournament-option-game = Welches Spiel gespielt wird
tournament-option-rounds = Wie viele Partien jede Person spielt

tournament-join-button = Teilnehmen
tournament-leave-button = Aussteigen
tournament-begin-button = Starten
tournament-scores-button = Tabelle
tournament-file-button = Tabelle herunterladen
tournament-file = Hier ist der Punktestand von Turnier { $number } als Tabellendatei.
tournament-table-button = Mein Tisch
tournament-go-button = Zu meinem Tisch
tournament-cancel-button = Absagen
tournament-cancel-confirm-button = Turnier absagen
tournament-keep-button = Doch nicht
tournament-finish-confirm-button = Turnier beenden
tournament-keep_out-confirm-button = Ganz ausschließen
tournament-stop-confirm-button = Partie abbrechen
tournament-remove-confirm-button = Platz entziehen
tournament-refrain-button = Nichts ändern

tournament-name = Turnier { $number }
tournament-name-and-round = Turnier { $number }, Runde { $round } von { $rounds }
tournament-thread = Tisch { $table } · Runde { $round } · Turnier { $number }
tournament-format = { $count ->
    [one] { $count } Runde, { $pace }.
   *[other] { $count } Runden, { $pace }.
}
tournament-starts-at = Start: { $time } ({ $wait }).
tournament-starts-by-hand = Es geht los, wenn die Turnierleitung auf „Starten“ tippt.
tournament-players = **Dabei: { $count } von { $limit }**
tournament-scoring = Eine Partie bringt bis zu 1 Punkt: den Anteil der anderen an deinem Tisch, die du hinter dir lässt.
tournament-ties = Bei Gleichstand entscheidet der Wert „Gegner“: wie gut die Leute gepunktet haben, gegen die du gespielt hast.
tournament-join-brings = Wenn du teilnimmst, pinge ich dich in jeder Runde im Thread deines Tisches und schicke dir eventuell eine DM.
tournament-tables-left = { $count ->
    [one] { $count } Tisch spielt noch.
   *[other] { $count } Tische spielen noch.
}
tournament-round-ends = Spätestes Ende dieser Runde: { $time } ({ $wait }).
tournament-banks = Außerdem hat jede Person ein Zeitkonto für alle ihre Züge einer Partie. Wer es aufbraucht, verliert den Platz.
tournament-line = #{ $rank } { $name }: { $points } (Gegner: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (Gegner: { $rivals }), spielt noch.
tournament-picture-points = Punkte
tournament-picture-rivals = Gegner
tournament-picture-no-scores = Die Punkte erscheinen, sobald Partien enden.
tournament-picture-more = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere Personen
}
tournament-call = Das ist euer Tisch für Runde { $round } von { $rounds }.
tournament-table-playing = { $table } Läuft: { $players }
tournament-table-over = { $table } Beendet: { $players }

tournament-own = **Deine Punkte: { $points }, Rang { $rank } von { $count }.**
tournament-own-table = Dein Tisch: { $table }
tournament-own-opening = Dein Tisch öffnet gleich. Du wirst dort gepingt.
tournament-own-kept-out = Du bist endgültig von diesem Turnier ausgeschlossen.
tournament-name-kept-out = { $name } (raus)
tournament-scores-as-they-stood = Niemand hat es gewonnen. Das war der letzte Punktestand.
tournament-own-done = Du hast keine Partie mehr vor dir.
tournament-own-out = In der nächsten Runde bist du nur dabei, wenn du wieder einsteigst.
tournament-created = Das Turnier ist eröffnet. Tippe auf seiner Karte auf **{ $button }**, wenn du auch mitspielen willst.

tournament-joined = Du bist dabei. Wenn die nächste Runde beginnt, wirst du an deinem Tisch gepingt.
tournament-left = In den kommenden Runden bist du nicht dabei.
tournament-left-mid-game = In den kommenden Runden bist du nicht dabei. Deine laufende Partie zählt noch, also spiel sie bitte zu Ende.
tournament-begun = Für die erste Runde wird gerade ausgeteilt.
tournament-cancel-confirm = Dieses Turnier absagen? Laufende Partien werden abgebrochen, und niemand gewinnt es.
tournament-finish-confirm = Dieses Turnier jetzt beenden? Es wird keine Runde mehr gespielt, und der Punktestand gilt.
tournament-finish-winners = Der Sieg ginge an: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } laufende Partie wird abgebrochen und bringt keine Punkte.
   *[other] { $count } laufende Partien werden abgebrochen und bringen keine Punkte.
}
tournament-keep_out-confirm = { $name } endgültig von diesem Turnier ausschließen? Die Person verliert jede Partie, die sie gerade spielt, und kann weder wieder einsteigen noch gewinnen.
tournament-stop-confirm = Diese Partie abbrechen? Sie ändert dann keine Wertung. Alle am Tisch bekommen je einen halben Punkt. Wer den Platz aufgegeben hat oder zwar dran war, aber nie gezogen hat, bekommt 0.
tournament-remove-confirm = { $name } den Platz entziehen? Die Person bekommt in dieser Partie 0 Punkte und kann zu jeder späteren Runde wieder einsteigen. `/tournament remove` schließt jemanden ganz aus.
tournament-ruler-stays-out = Nach dieser Entscheidung kannst du an diesem Turnier weder teilnehmen noch es gewinnen.
tournament-ruled = Deine Entscheidung gilt, und alle können sie lesen.
tournament-question-expired = Diese Frage ist nicht mehr offen. Nutze den Befehl bei Bedarf noch mal.
tournament-kept = Alles bleibt, wie es ist.

tournament-won = **{ $name } hat Turnier { $number } gewonnen!**
tournament-won-shared = **{ $names } haben Turnier { $number } gemeinsam gewonnen!**
tournament-won-by-many = { $count ->
   *[other] **{ $count } Personen haben Turnier { $number } gemeinsam gewonnen!**
}
tournament-profile-wins = Turniersiege: { $count }.
tournament-finished-too_few = Das Turnier endete vorzeitig, weil zu wenige Personen übrig waren.
tournament-finished-no_games = Das Turnier endete vorzeitig, weil in einer Runde kein Tisch eröffnet werden konnte.
tournament-finished-organizer = Die Turnierleitung hat es vorzeitig beendet.
tournament-walkovers = Wer geblieben ist, hat für jede nicht gespielte Runde einen Punkt bekommen.
tournament-called_off-no_points = Niemand gewinnt das Turnier, weil niemand gepunktet hat, der es gewinnen könnte.
tournament-called_off-organizer = Die Turnierleitung hat das Turnier vorzeitig beendet, und es bleibt kein Ergebnis, das es entscheiden könnte.
tournament-called_off-cancelled = Das Turnier ist abgesagt.
tournament-called_off-too_few = Das Turnier fällt aus, weil zu wenige dabei waren.
tournament-called_off-never_begun = Das Turnier fällt aus, weil es eine Woche lang niemand gestartet hat.
tournament-called_off-no_games = Das Turnier ist abgesagt, weil keine Partie zu Ende gespielt wurde.
tournament-called_off-no_channel = Das Turnier ist abgesagt, weil sein Kanal gelöscht wurde.
tournament-game-counts = Die Platzierungen zählen im Turnier: { $channel }
tournament-game-void = Geht das Turnier weiter, gibt es einen halben Punkt für alle, die ihren Platz behalten und nicht aufs Spielen verzichtet haben: { $channel }
tournament-game-too-short = Diese Partie war vorbei, bevor alle einmal dran waren, und ändert deshalb keine Wertung.

tournament-trouble = Einige Tische lassen sich noch nicht eröffnen.
tournament-trouble-rationed = Discord lässt mich ein paar Minuten auf weitere Threads warten.
tournament-trouble-threads = Dieser Server hat zu viele aktive Threads. Es würde helfen, ein paar zu schließen.
tournament-trouble-other = Discord hat einen Thread oder eine Nachricht darin abgelehnt.

tournament-organizers-only = Das kann nur die Turnierleitung: alle mit **Events verwalten** oder **Server verwalten**.
tournament-needs-text-channel = Ein Turnier erstellt für jeden Tisch einen Thread. Eröffne es deshalb in einem normalen Textkanal.
tournament-refusal-none_here = In diesem Kanal gibt es kein Turnier. Die Turnierleitung kann mit `/tournament create` eins eröffnen.
tournament-refusal-channel_busy = In diesem Kanal gibt es schon ein Turnier. Warte auf sein Ende, sag es ab oder nimm einen anderen Kanal.
tournament-refusal-over = Dieses Turnier ist vorbei.
tournament-refusal-begun = Dieses Turnier hat schon begonnen.
tournament-refusal-barred = Du bist auf diesem Server für Turniere gesperrt. Den Grund nennt `/referee log`.
tournament-refusal-full = Dieses Turnier ist voll. Das Limit liegt bei { $limit } Personen.
tournament-refusal-last_round = Die letzte Runde läuft schon, zum Einsteigen ist es zu spät.
tournament-refusal-already_in = Du bist bei diesem Turnier schon dabei.
tournament-refusal-kept_out = Die Turnierleitung hat dich von diesem Turnier ausgeschlossen, du kannst also nicht teilnehmen.
tournament-refusal-already_kept_out = Diese Person ist schon endgültig von diesem Turnier ausgeschlossen.
tournament-refusal-has_ruled = Du hast in diesem Turnier eine Entscheidung gefällt und kannst deshalb nicht mitspielen.
tournament-refusal-has_place = Du nimmst an diesem Turnier teil und kannst darin deshalb nichts entscheiden. Frag jemand anderen aus der Turnierleitung oder steig mit `/tournament leave` aus.
tournament-refusal-own_game = Eine Partie, in der du mitgespielt hast, läuft noch. Deshalb kannst du in diesem Turnier noch nichts entscheiden.
tournament-refusal-no_scores = Würde es jetzt enden, gewänne niemand. Warte, bis eine Partie zu Ende ist, oder nutze `/tournament cancel`.
tournament-refusal-not_in = Du spielst in diesem Turnier nicht mit.
tournament-refusal-too_few = Dieses Turnier braucht zum Start mindestens { $limit } Personen.
tournament-refusal-start_past = Der Start darf frühestens in einer Minute sein, damit noch Leute einsteigen können.
tournament-refusal-start_too_far = Der Start darf höchstens { $limit } Tage in der Zukunft liegen.

## The break between a tournament's rounds

command-tournament-break = Für die Turnierleitung: Verlängere diese oder die nächste Pause
tournament-option-minutes = Minuten bis zur nächsten Runde, ab jetzt oder ab dem Ende der laufenden
break-button = { $count } Min. Pause
break-end-button = Jetzt starten
next-round-after-games = Runde { $round } beginnt, sobald alle Tische fertig sind.
next-round-after-break = { $count ->
    [one] Runde { $round } beginnt { $count } Minute, nachdem alle Tische fertig sind.
   *[other] Runde { $round } beginnt { $count } Minuten, nachdem alle Tische fertig sind.
}
next-round-at = Runde { $round } beginnt { $wait }.
next-round-too-few = Für Runde { $round } sind zu wenige dabei. Steigen nicht noch mehr ein, endet das Turnier { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Sollen alle { $count } Minute länger auf Runde { $round } warten?
   *[other] Sollen alle { $count } Minuten länger auf Runde { $round } warten?
}
tournament-long_break-confirm-button = Pause verlängern
tournament-end_break-confirm = Runde { $round } jetzt starten? Die Zeit läuft dann auch für alle, die noch weg sind.
tournament-end_break-confirm-button = Runde starten
tournament-refusal-no_break_yet = Die erste Runde hat noch nicht begonnen, also gibt es noch keine Pause zu verlängern.
tournament-refusal-no_next_round = Nach dieser Runde kommt keine mehr, also gibt es auch keine Pause.
tournament-refusal-round_running = Diese Runde läuft schon. Die nächste kann erst beginnen, wenn alle Tische fertig sind.
tournament-refusal-break_longer = Die Pause dauert schon mindestens so lange.
tournament-refusal-players_break = Du spielst selbst mit und kannst eine Pause deshalb auf insgesamt höchstens { $limit } Minuten verlängern. Mehr darf nur jemand aus der Turnierleitung, der nicht mitspielt.
tournament-refusal-players_wait = Du spielst selbst mit und kannst eine Runde deshalb nicht früher starten als angekündigt. Das darf nur jemand aus der Turnierleitung, der nicht mitspielt.

## Leagues

command-tournament-league = Für die Turnierleitung: Eröffne eine Liga, deren Partien alle gleichzeitig über Tage laufen
league-option-games = Wie viele Partien jede Person spielt
league-option-days = Wie viele Tage die Partien dauern dürfen, z. B. 28
league-format = { $count ->
    [one] Eine Liga: Alle spielen { $count } Partie, wann immer sie kurz Zeit haben.
   *[other] Eine Liga: Alle spielen { $count } Partien gleichzeitig, wann immer sie kurz Zeit haben.
}
league-days = { $count ->
   *[other] Sie dauert bis zu { $count } Tage. An jedem Tisch werden diese Tage gleichmäßig auf die Zeitkonten verteilt. Wer das eigene aufbraucht, verliert den Platz.
}
league-turn-hours = { $count ->
    [one] Dein Zeitkonto reicht für eine lange Partie, wenn du im Schnitt { $count } Stunde pro Zug brauchst. Kein Zug darf länger als 2 Tage dauern.
   *[other] Dein Zeitkonto reicht für eine lange Partie, wenn du im Schnitt { $count } Stunden pro Zug brauchst. Kein Zug darf länger als 2 Tage dauern.
}
league-join-brings = Wenn du teilnimmst, pinge ich dich bei jedem deiner Züge, außer du wählst eine lautlose Übersicht pro Tag. Zu jeder Partie bekommst du eventuell eine DM.
league-days-needed = Wer nur einmal am Tag reinschaut, dem kann in einer langen Partie die Zeit ausgehen, außer die Liga dauert { $once } Tage. Bei zweimal am Tag sind { $twice } Tage nötig. Brauchen deine Leute mehr Zeit, sag diese Liga ab und eröffne eine neue.
league-begun = Die Partien der Liga werden gerade verteilt.
league-ends = Spätestes Ende der Liga: { $time } ({ $wait }).
league-thread = Tisch { $table } · Turnier { $number }
league-call = { $count ->
    [one] Die Liga hat begonnen, und das ist euer Tisch.
   *[other] Die Liga hat begonnen, und das ist einer eurer { $count } Tische. Vielleicht seid ihr an anderen schon dran.
}
league-joined = Du bist dabei. Wenn die Liga beginnt, starten alle deine Partien, und du wirst einmal gepingt.
league-tables-button = Meine Tische
league-all-tables-button = Alle Tische
league-next-button = Nächster Tisch (noch { $count })
league-no-turns-left = Gerade wartet keine andere Ligapartie auf dich.
league-own-games = Deine Partien: { $over } von { $count } beendet.
league-games-over = { $over } von { $count } gespielt.
league-table-turn = { $table } **Du bist dran**, dein Zug endet { $ends }. Mit { $players }.
league-table-waiting = { $table } Du bist nicht dran. Mit { $players }.
league-table-gone = { $table } Du hast deinen Platz nicht mehr. Mit { $players }.
league-table-over = { $table } Beendet, deine Punkte dort: { $points }. Mit { $players }.
league-table-unopened = Dieser Tisch ist noch nicht eröffnet. Mit { $players }.
league-table-never-opened = Dieser Tisch wurde nie eröffnet, deine Punkte dort: { $points }. Mit { $players }.
league-summary-on-button = Tagesübersicht statt Pings
league-summary-off-button = Bei jedem Zug pingen
league-summary-on = Du bekommst höchstens eine lautlose DM pro Tag, mit den Tischen, an denen du dran bist. Ich pinge dich nur dort, wo dein Zeitkonto auf 4 Tage geschrumpft ist oder dich ein verpasster Zug den Platz kosten würde, oder wenn ich dir keine DM schicken kann.
league-look-more-often = { $count ->
    [0] Schau mehrmals am Tag rein. Dein Zeitkonto reicht an jedem Tisch für weniger als einen Tag.
    [one] Schau öfter als einmal am Tag rein. Bei einem Tag pro Zug reicht dein Zeitkonto nur für { $count } Zug, und eine Partie kann länger dauern.
   *[other] Schau öfter als einmal am Tag rein. Bei einem Tag pro Zug reicht dein Zeitkonto nur für { $count } Züge, und eine Partie kann länger dauern.
}
league-summary-off = Du wirst bei jedem deiner Züge gepingt.
league-summary-needs-dms = Die Übersicht kommt per DM, und du hast meine DMs ausgeschaltet. Schalte sie zuerst unter `/settings` ein.
league-summary = { $count ->
    [one] **Deine Liga für { $title }** ({ $channel }), Stand { $time }: Du bist an { $count } Tisch dran.
   *[other] **Deine Liga für { $title }** ({ $channel }), Stand { $time }: Du bist an { $count } Tischen dran.
}
league-summary-line = { $table } Dein Zug endet { $ends }, dein Zeitkonto ist { $bank } leer.
league-summary-foot = Willst du lieber gepingt werden, tippe auf der Karte der Liga auf **{ $button }**.
league-leave-confirm = { $count ->
    [one] Aus der Liga aussteigen? Du gibst { $count } laufende Partie auf, die als Niederlage zählt, und kannst nicht wieder einsteigen. Deine bisherigen Punkte bleiben.
   *[other] Aus der Liga aussteigen? Du gibst deine { $count } laufenden Partien auf, die als Niederlagen zählen, und kannst nicht wieder einsteigen. Deine bisherigen Punkte bleiben.
}
league-leave-confirm-button = Partien aufgeben
league-stay-button = Dabeibleiben
league-left = Du bist aus der Liga ausgestiegen.
tournament-refusal-league_full = Diese Liga ist voll. Jede ihrer Partien braucht von Anfang an einen eigenen Tisch, und die Tische eines Servers reichen nur für { $limit } Personen. Mit weniger Partien pro Person passen mehr in eine Liga.
tournament-refusal-league_no_room = Jede Ligapartie braucht von Anfang an einen eigenen Tisch, und für so viele hat dieser Server keinen Platz. Freie Tische für diese Liga: { $limit }. Versuch es noch mal, wenn andere Partien zu Ende sind.
tournament-refusal-league_begun = Die Partien dieser Liga sind schon alle verteilt, du kannst also nicht mehr einsteigen.

## What comes next, in the thread of a tournament's table

next-button = Und jetzt?
next-no-rematch = Im Turnier warten noch Partien auf dich. Eine Revanche hat Zeit bis danach.
next-scores-heading = Eure bisherigen Turnierpunkte
next-final-heading = Euer Endstand:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, Rang { $rank } von { $count }
next-with-gain = { $points } (hier +{ $gained })
next-night = Der nächste Spieleabend ist am { $time } ({ $wait }).
next-will-ping = Ihr werdet an eurem nächsten Tisch gepingt.
next-last-round = Das war eure letzte Partie. Der Endstand erscheint hier, sobald alle Tische fertig sind.
next-league-goes-on = Der Endstand steht fest, sobald alle Partien der Liga zu Ende sind.
next-round-begun = **Runde { $round } hat begonnen.**
next-table = { $name } spielt in { $table }
next-table-opening = { $name } wird gepingt, sobald der Tisch eröffnet ist.
next-table-void = Der Tisch für { $name } ließ sich nicht eröffnen, deshalb zählt die Partie als Remis.
next-left-out = { $count ->
    [1] { $names } ist in den nächsten Runden nicht dabei. Tippe auf **Dabeibleiben**, um weiterzuspielen.
   *[other] { $names } sind in den nächsten Runden nicht dabei. Wer weiterspielen will, tippt auf **Dabeibleiben**.
}
next-stay-button = Dabeibleiben
next-stay-refused = Dieser Button ist für alle, die ihren Platz verloren haben. Mit `/tournament join` spielst du ab der nächsten Runde mit.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Für die Turnierleitung: Ändere Name oder Termin des Turniers oder beende die wöchentliche Serie
schedule-option-name = Wie es heißen soll, z. B. Freitagspokal
schedule-option-start = Wann es losgeht: Freitag 20 Uhr, morgen 19:30 oder eine Wartezeit wie 45 (Minuten) oder 1h 30m
schedule-option-repeat = Jede Woche wiederholen, am selben Tag und zur selben Uhrzeit
schedule-option-repeat-edit = True: jede Woche zu dieser Startzeit wiederholen. False: die wöchentliche Serie beenden
tournament-refusal-start_not_understood = Diese Startzeit verstehe ich nicht. Gib Tag und Uhrzeit an, z. B. `Freitag 20 Uhr` oder `8. Januar 20:00`, oder eine Wartezeit wie `45` oder `1h 30m`.
tournament-refusal-start_needs_zone = Für eine Uhrzeit brauche ich die Zeitzone dieses Servers, und er hat noch keine. Du kannst auch eine Stadt oder `UTC` anhängen oder eine Wartezeit wie `45m` oder `1h 30m` angeben.
schedule-weekly-needs-zone = Ein wöchentlicher Spieleabend richtet sich nach der Ortszeit. Dafür brauche ich die Zeitzone dieses Servers, und er hat noch keine.
schedule-zone-ask-a-manager = Wer die Berechtigung **Server verwalten** hat, kann sie in `/settings` unter **Zeitzone** festlegen.
schedule-league-not-weekly = Eine Liga kann nicht wöchentlich stattfinden.
schedule-weekly-needs-start = Ein wöchentlicher Spieleabend braucht einen `start`, z. B. `Freitag 20 Uhr`.
schedule-name-blank = In diesem Namen steht nichts, was ich anzeigen kann. Nimm einen mit Buchstaben oder Ziffern.
schedule-which = { $count ->
    [1] Meinst du das mit **{ $typed }**?
   *[other] Was meinst du mit **{ $typed }**?
}
schedule-which-other = Es ändert sich nichts, bis du auf einen Termin tippst. Für einen anderen nutze den Befehl noch mal, mit Tag und Uhrzeit.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Gib mit `name`, `start` oder `repeat` an, was sich ändern soll.
schedule-edited = **{ $tournament }** wurde aktualisiert.
schedule-event-needs-permission = Mit der Berechtigung **Events erstellen** trage ich es auch bei den Events dieses Servers ein.
schedule-event = Zum Mitspielen tippe auf der Karte des Turniers in { $channel } auf „Teilnehmen“. Wenn du hier nur Interesse zeigst, bist du noch nicht angemeldet.
schedule-announcement = Die Anmeldung für **{ $tournament }** ist offen. Start: { $time }.
schedule-moved = Die Turnierleitung hat **{ $tournament }** verschoben. Neuer Start: { $time } ({ $wait }).
schedule-cannot-come-button = Ich kann nicht
schedule-named-won = **{ $tournament }: { $name } hat gewonnen!** (Turnier { $number })
schedule-named-won-shared = **{ $tournament }: { $names } haben gemeinsam gewonnen!** (Turnier { $number })
schedule-named-won-by-many = { $count ->
   *[other] **{ $tournament }: { $count } Personen haben gemeinsam gewonnen!** (Turnier { $number })
}

schedule-check-in-button = Einchecken
schedule-check-in-ahead = Der Check-in öffnet um { $time }. Nur wer eincheckt, bekommt einen Platz.
schedule-check-in-open = **Der Check-in ist offen.** Nur wer eincheckt, bekommt einen Platz. Wer sich jetzt anmeldet, ist automatisch eingecheckt.
schedule-check-in-count = Eingecheckt: { $count } von { $players }.
schedule-joined = Du bist dabei. Am { $time } pinge ich dich zum Check-in. Nur wenn du eincheckst, bekommst du einen Platz.
schedule-own-check-in = Es geht { $wait } los, und du hast noch nicht eingecheckt. Um deinen Platz zu behalten, tippe auf der Karte des Turniers auf **Einchecken** oder nutze `/tournament join`.
schedule-checked-in = Du bist eingecheckt. Die erste Runde beginnt { $wait }, und du wirst an deinem Tisch gepingt.
schedule-check-in-call = **{ $tournament }** beginnt { $wait }. Tippe auf **Einchecken**, um deinen Platz zu behalten.
schedule-check-in-done = Alle, die hier aufgerufen wurden, haben geantwortet.
schedule-check-in-closed = Der Check-in ist vorbei. Hast du ihn verpasst, tippe auf **Teilnehmen** und spiel ab der nächsten Runde mit.
schedule-begin-ask = { $count ->
    [one] { $count } Person hat noch nicht eingecheckt. Wer soll einen Platz bekommen, wenn du jetzt startest?
   *[other] { $count } Personen haben noch nicht eingecheckt. Wer soll einen Platz bekommen, wenn du jetzt startest?
}
schedule-begin-early = Als Start wurde { $time } angekündigt. Wer gerade weg ist, kann die Zeit überschreiten und die Partie verlieren. Trotzdem starten?
schedule-short-notice-keeps-out = Den Start kurzfristig vorzuverlegen, gilt als Entscheidung der Turnierleitung. Danach kannst du in diesem Turnier nicht mitspielen.
tournament-refusal-short_notice = Du spielst selbst mit und kannst den Start deshalb nicht kurzfristig (unter { $limit } Stunden) vorverlegen, solange andere vielleicht weg sind. Das darf nur jemand aus der Turnierleitung, der nicht mitspielt.
tournament-refusal-moved_too_often = Der Start lässt sich nur { $limit } Mal ändern, weil jede Änderung alle Angemeldeten pingt. Für einen anderen Termin sag dieses Turnier ab und eröffne ein neues.
schedule-begin-everyone-button = Alle Angemeldeten
schedule-begin-present-button = Nur Eingecheckte
tournament-called_off-no_shows = Das Turnier fällt aus, weil zu wenige eingecheckt haben.
tournament-called_off-missed = Das Turnier fällt aus, weil ich zur Startzeit offline war.

schedule-weekly = Es findet jede Woche statt: { $day }, { $hour } (Ortszeit { $zone }).
schedule-weekly-goes-on = Es findet jede Woche statt: { $day }, { $hour } (Ortszeit { $zone }). Die Anmeldung für den nächsten Spieleabend öffnet hier sechs Tage vorher.
schedule-weekly-lapsed = Zu den letzten { $count } Spieleabenden kam niemand, deshalb ist die wöchentliche Serie beendet.
schedule-only-this-night = Nur dieser Spieleabend ist verschoben. Um auch die späteren zu verschieben, nutze `/tournament edit` und setz `repeat` auf True.
schedule-cancel-one-night = Der Spieleabend nächste Woche findet trotzdem statt. Um die Serie zu beenden, nutze `/tournament edit` und setz `repeat` auf False.
schedule-between-nights = Der Spieleabend dieser Woche ist vorbei. Den nächsten kannst du ändern, sobald er angekündigt ist, also sechs Tage vorher.
schedule-no-series = In diesem Kanal gibt es keinen wöchentlichen Spieleabend.
schedule-series-ended = Die Turnierleitung hat die wöchentliche Serie beendet. Es werden keine Spieleabende mehr angekündigt.
schedule-series-last-night = Die Turnierleitung hat die wöchentliche Serie beendet. Das aktuelle Turnier ist das letzte.
schedule-series-replaced = Es ersetzt den bisherigen wöchentlichen Spieleabend in diesem Kanal.
schedule-series-waits = Der nächste wöchentliche Spieleabend in diesem Kanal wird angekündigt, sobald dieses Turnier vorbei ist.

## /standings

command-standings = Ranglisten und Wertungen dieses Servers
standings-option-game = Welches Spiel (Standard: beide)
standings-option-season = Eine frühere Saison
standings-season = Saison { $season }
standings-season-unrated = Saison { $season }, ungewertete Partien
standings-page = Seite { $page } von { $pages }
standings-line = { $name }: Wertung { $rating }, { $played } gespielt, { $won } gewonnen, { $shared } geteilt, { $drawn } remis.
standings-line-unrated = { $name }: { $played } gespielt, { $won } gewonnen, { $shared } geteilt, { $drawn } remis.
standings-you = { $name } (du)
standings-empty = In dieser Rangliste steht noch niemand. { $command } eröffnet eine Partie.
standings-not-on-board = Du stehst nicht in dieser Rangliste.
standings-no-such-season = Auf diesem Server läuft Saison { $season }, eine spätere gibt es noch nicht.
standings-all-of = Mehr zu { $game }
standings-previous = Zurück
standings-next = Weiter
standings-rated = Gewertete Partien
standings-unrated = Ungewertete Partien
standings-manage = Rangliste verwalten
standings-undo = Rückgängig
standings-take-off = Jemanden aus der Rangliste nehmen
standings-taken-off = { $name } steht nicht mehr in den Ranglisten von Saison { $season }, kehrt aber mit der nächsten Partie hier zurück.
standings-no-such-player = Diese Person ist hier nicht mehr gespeichert.
results-button = Ergebnisse laden
results-file = Hier sind die Ergebnisse dieses Servers aus allen Saisons als Tabellendatei.
results-part = Hier ist Teil { $number } von { $total } der Ergebnisse dieses Servers, die für eine Datei zu groß sind.
results-in-sight = Enthalten sind nur Partien aus Kanälen, die du sehen kannst. Für die aus privaten Threads oder aus Threads privater Kanäle brauchst du eventuell die Berechtigung „Threads verwalten“.
results-none = In den Kanälen, die du sehen kannst, wurde keine Partie zu Ende gespielt.
results-too-large = Die Ergebnisse dieses Servers sind zu groß, um sie über Discord zu senden. Wer diesen Bot betreibt, bekommt sie mit `fourfold export --csv`.
results-busy = Ich stelle die Ergebnisse dieses Servers schon zusammen. Versuch es gleich noch mal.
results-managers-only = Nur wer die Berechtigung „Server verwalten“ hat, kann die Ergebnisse herunterladen.

## The pictures of /standings and /profile

standings-picture-rating = Wertung
standings-picture-played = Partien
standings-picture-won = Siege
standings-picture-shared = Geteilt
standings-picture-drawn = Remis
standings-picture-streak = Serie
standings-picture-best = Rekord
standings-picture-you = du
standings-picture-settling = ? heißt: Die Wertung ist noch vorläufig
standings-picture-yours = Der könnte dir gehören
standings-picture-empty = Spiel eine Partie zu Ende und eröffne die Rangliste.
profile-picture-provisional = Vorläufig
profile-picture-rivalry = { $ahead } vorn · { $level } gleich · { $behind } hinten

## /profile

command-profile = Wertungen, Bilanz, Serien und Gegner einer Person
profile-option-player = Wessen Profil (Standard: deins)
profile-of = Profil von { $name }.
profile-record = Wertung { $rating }, { $played } gespielt, { $won } gewonnen, { $shared } geteilt, { $drawn } remis. Siegesserie { $streak }, Rekord { $best }.
profile-chart = Die Kurve geht von { $first } auf { $last }.
profile-rival = Gegen { $name }: { $ahead }× vorn, { $level }× gleichauf, { $behind }× hinten.
profile-head-to-head = Direkter Vergleich:
profile-no-games = Keine gewerteten Partien in dieser Saison.
profile-unrated = Ungewertet: { $won } von { $played } gewonnen.
profile-computers = Siege gegen Computer
profile-computers-in = Siege gegen Computer bei { $game }, nach Stufe: { $scores }.
profile-score = { $won } von { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [one] { $count } Partie in allen Saisons.
   *[other] { $count } Partien in allen Saisons.
}
profile-no-games-in-dm = Noch keine Ergebnisse. Training zählt nicht.
profile-only-your-own = Hier kann ich nur dein eigenes Profil zeigen. Andere kannst du auf einem Server abrufen.
ruling-stop = { $referee } hat Partie { $number } abgebrochen.
ruling-remove = { $referee } hat { $name } aus Partie { $number } entfernt.
ruling-keep_out = { $referee } hat { $name } von Turnier { $tournament } ausgeschlossen.
ruling-finish = { $referee } hat Turnier { $tournament } vorzeitig beendet, und der Punktestand gilt.
ruling-cancel = { $referee } hat Turnier { $tournament } abgesagt.
ruling-long_break = { $referee } hat eine Pause in Turnier { $tournament } verlängert.
ruling-end_break = { $referee } hat eine Runde von Turnier { $tournament } vorzeitig gestartet.
ruling-void = { $referee } hat Partie { $number } annulliert, ihr Ergebnis zählt also nicht mehr.
ruling-reinstate = { $referee } hat Partie { $number } wieder anerkannt, ihr Ergebnis zählt also wieder.
ruling-bar = { $count ->
    [0] { $referee } hat { $name } für gewertete Partien und Turniere gesperrt.
    [one] { $referee } hat { $name } für gewertete Partien und Turniere gesperrt und die Partie der Person aus dieser Saison annulliert.
   *[other] { $referee } hat { $name } für gewertete Partien und Turniere gesperrt und die { $count } Partien der Person aus dieser Saison annulliert.
}
ruling-unbar = { $referee } hat die Sperre für { $name } aufgehoben.
ruling-reason = Grund: { $reason }
ruling-log-button = Entscheidungen
command-referee = Korrigiere Ergebnisse und sieh dir alle Entscheidungen an
command-referee-void = Annulliere eine beendete Partie, damit sie nicht zählt
command-referee-reinstate = Lass eine annullierte Partie wieder zählen
command-referee-bar = Sperr jemanden für gewertete Partien und Turniere
command-referee-unbar = Heb eine Sperre auf
command-referee-log = Alle Schiri-Entscheidungen auf diesem Server
referee-option-number = Die Nummer der Partie in /history
referee-option-player = Wen die Entscheidung betrifft
referee-option-reason = Der Grund. Alle können ihn lesen
referee-not-allowed = Nur wer die Berechtigung „Nachrichten verwalten“ oder „Server verwalten“ hat, kann als Schiri entscheiden.
referee-not-yourself = Du kannst nicht über dich selbst entscheiden. Frag andere Schiris.
referee-not-a-person = Bots spielen hier nicht mit, es gibt also nichts zu entscheiden.
referee-reason-needed = Gib einen Grund an, den andere lesen können.
referee-stake-in-game = Du hast in Partie { $number } mitgespielt oder nimmst an ihrem Turnier teil. Darüber müssen also andere Schiris entscheiden.
referee-stake-in-rival = Du nimmst mit dieser Person an einem Turnier teil. Bis es vorbei ist, müssen also andere Schiris über sie entscheiden.
referee-stake-in-games = { $count ->
    [one] Nur andere Schiris können die Partie der Person aus dieser Saison annullieren, weil du darin mitgespielt hast oder an ihrem Turnier teilnimmst.
   *[other] Nur andere Schiris können die { $count } Partien der Person aus dieser Saison annullieren, weil du in mindestens einer mitgespielt hast oder an deren Turnier teilnimmst.
}
referee-counts-for-nothing = Partie { $number } zählt ohnehin nicht, es gibt also nichts zu annullieren.
referee-needless-void = Partie { $number } wurde schon annulliert.
referee-needless-reinstate = Partie { $number } wurde nicht annulliert, es gibt also nichts wieder anzuerkennen.
referee-needless-bar = Diese Person ist schon gesperrt.
referee-needless-unbar = Diese Person ist nicht gesperrt.
referee-ask-void = **Partie { $number } von { $game } annullieren?**
referee-ask-reinstate = **Partie { $number } von { $game } wieder anerkennen?**
referee-ask-bar = **{ $name } sperren?**
referee-ask-unbar = **Die Sperre für { $name } aufheben?** Die Person steht dann wieder in den Ranglisten und kann gewertete Partien und Turniere spielen. Annullierte Partien bleiben annulliert. Die Entscheidung wird mit deinem Namen verkündet.
referee-effect-void = Wertungen, Ranglisten, Serien und direkte Vergleiche sind dann so, als wäre sie nie gespielt worden. Das kann auch die Wertungen späterer Gegner ändern.
referee-effect-reinstate = Wertungen, Ranglisten, Serien und direkte Vergleiche sind dann so, als wäre sie nie annulliert worden.
referee-effect-rating = Die Änderung um { $gain } für { $name } wird zurückgenommen.
referee-effect-void-tournament = Ihr Turnier zählt sie dann wie eine abgebrochene Partie. Das kann ändern, wer gewinnt.
referee-effect-reinstate-tournament = Ihr Turnier zählt ihr Ergebnis dann wieder. Das kann ändern, wer gewinnt.
referee-effect-bar = Die Person verschwindet aus den Ranglisten, aus gewerteten Lobbys und aus Turnieren. Sie kann begonnene Partien beenden und weiter Freundschaftsspiele und gegen Computer spielen.
referee-effect-bar-voids = { $count ->
    [one] Du kannst auch ihre Partie aus dieser Saison annullieren.
   *[other] Du kannst auch ihre { $count } Partien aus dieser Saison annullieren.
} Wertungen, Ranglisten und Turnierpunkte werden dann neu berechnet, sodass ihre Gegner ihre Punkte zurückbekommen.
referee-effect-public = Die Entscheidung wird verkündet und protokolliert, mit deinem Namen und gegebenenfalls dem Grund.
referee-effect-stays-out = Nach dieser Entscheidung kannst du an Turnier { $number } weder teilnehmen noch es gewinnen.
referee-void-button = Annullieren
referee-reinstate-button = Wieder anerkennen
referee-bar-button = Sperren
referee-bar-and-void-button = { $count ->
    [one] Sperren, 1 Partie annullieren
   *[other] Sperren, { $count } Partien annullieren
}
referee-unbar-button = Entsperren
referee-log-newest = Neueste
referee-following = Ich berechne die Ranglisten neu. Nach einer langen Saison kann das ein paar Minuten dauern.
referee-cancelled = Es wurde nichts entschieden.
referee-lapsed = Diese Frage ist nicht mehr offen. `/referee log` zeigt die gefällten Entscheidungen, und du kannst den Befehl noch mal nutzen.
referee-log-empty = Auf diesem Server gab es noch keine Schiri-Entscheidung.

## /history and /replay

command-history = Die Partien, die hier zu Ende gespielt wurden
command-replay = Sieh dir eine beendete Partie noch mal an, mit allen Geheimnissen
history-option-number = Nummer einer Partie aus /history (Standard: die letzte in diesem Kanal)
history-empty =
    Hier wurde noch keine Partie beendet, die zählt. Training zählt nicht. `/help` zeigt, wie man spielt.
    -# Eine Partie in einem Kanal, den nicht alle sehen können, wird nur dort aufgeführt.
history-game = { $game }, Partie { $number }
history-players = Am Tisch: { $players }.
history-voided = Diese Partie wurde per Schiri-Entscheidung annulliert und zählt deshalb nicht.
history-none-in-channel = In diesem Kanal wurde noch keine Partie zu Ende gespielt. `/history` zeigt die anderen.
history-not-shown = Es gibt keine beendete Partie { $number }, die ich hier zeigen kann. `/history` zeigt die Liste.
history-busy = Ich zeichne gerade mehrere Replays. Versuch es gleich noch mal.
history-gone = Diese Partie ist nicht mehr gespeichert. `/history` zeigt, welche es noch gibt.
history-record = Das Protokoll von Partie { $number }: die Startverteilung und alle Züge.
history-watch = Replay ansehen
history-newer = Neuere
history-older = Ältere
history-read = Züge nachlesen
history-get-record = Protokoll abrufen

## The Quartets puzzle

puzzle-quartets-lines = Jede Zeile zeigt, wer wen gefragt hat. Man darf nur nach eigenen Farben fragen.
puzzle-quartets-goal = Wer hat sicher eine deiner Farben?
puzzle-might-hold = Platz { $seat } hat vielleicht kein { $card }, sondern nur { $cards }.
puzzle-might-be = { $count ->
    [one] Platz { $seat } hat vielleicht kein { $card }. Die letzte Karte könnte { $places } sein.
   *[other] Platz { $seat } hat vielleicht kein { $card }. Die übrigen { $count } könnten { $places } sein.
}
puzzle-with-seat = bei Platz { $seat }
puzzle-in-the-bank = im Stapel
puzzle-rules-quartets =
    Jede Farbe gibt es viermal. Du fragst eine Person nach einer Farbe, **die du selbst haben musst**. Hat sie Karten davon, bekommst du alle. Sonst ziehst du vom Stapel.
    Nur eine Frage klappt jetzt garantiert. Finde sie anhand der bisherigen Fragen und tippe auf einen Platz und eine Farbe.
puzzle-reading-quartets =
    Oben im Bild steht die Kartenzahl jedes Platzes, darunter deine Hand.
    1️⃣ → 2️⃣ 🍎 ✓ +1 heißt: Platz 1 hat Platz 2 nach Rot gefragt und eine Karte bekommen.
puzzle-asked-for-it = In Zeile { $number } hat Platz { $seat } nach { $card } gefragt. Fragen darf man nur nach einer Farbe, die man selbst hat.
puzzle-kept-it = Seitdem hat niemand Platz { $seat } nach { $card } gefragt.
puzzle-missing = { $count ->
    [one] Der Stapel ist leer, also hat jemand anderes die eine Karte in { $card }, die dir fehlt.
   *[other] Der Stapel ist leer, also haben die anderen die { $count } Karten in { $card }, die dir fehlen.
}
puzzle-emptied = { $count ->
    [0] Platz { $seat } hatte nach Zeile { $number } kein { $card } und hat seitdem keine unbekannte Karte gezogen.
    [one] Platz { $seat } hatte nach Zeile { $number } kein { $card } und hat seitdem nur { $count } unbekannte Karte gezogen.
   *[other] Platz { $seat } hatte nach Zeile { $number } kein { $card } und hat seitdem nur { $count } unbekannte Karten gezogen.
}
puzzle-counted = { $count ->
    [0] Die Fragen verraten die ganze Hand von Platz { $seat }: { $cards }.
    [one] Die Fragen zeigen: Platz { $seat } hat { $cards }. Bleibt nur { $count } unbekannte Karte.
   *[other] Die Fragen zeigen: Platz { $seat } hat { $cards }. Bleiben nur { $count } unbekannte Karten.
}
puzzle-few-cards = { $count ->
    [one] Platz { $seat } hat nur { $count } Karte.
   *[other] Platz { $seat } hat nur { $count } Karten.
}
puzzle-cannot-fail = Also **muss Platz { $seat } { $card } haben**, und diese Frage klappt garantiert.

## The BeFOUR puzzle

puzzle-befour-first = **Schaff in { $count } Zügen eine Viererreihe in { $color },** egal was dein Gegner tut. Wohin kommt Stein 1, { $token }?
puzzle-befour-goal = Schaff in { $count } Zügen eine Viererreihe in { $color }.
puzzle-befour-next = { $count ->
    [1] **Gewinn jetzt.** Wohin kommt { $token }?
   *[other] **Gewinn in { $count } weiteren Zügen.** Wohin kommt { $token }?
}
puzzle-rules-befour =
    Du und dein Gegner habt je eine Farbe und legt abwechselnd den nächsten Stein auf ein freies Feld. Der Stein kann jede Farbe haben.
    - **Vier deiner Farbe in einer Reihe gewinnen:** waagerecht, senkrecht oder diagonal, egal wer den letzten legt.
    - Ein 🌈 Joker zählt als jede Farbe.
    Finde die Züge, die rechtzeitig gewinnen, **egal wie gut dein Gegner spielt**. Tippe auf eine Spalte, dann auf ein Feld. Den Gegner spiele ich.
puzzle-reading-befour = Rechts im Bild stehen die nächsten Steine, nummeriert und mit der Angabe, wer sie legt.
puzzle-right-so-far = Bis hierhin richtig! Dein Gegner legt { $token } auf { $square }.
puzzle-own-goal = Auf { $square } vollendet { $token } die Reihe deines Gegners.
puzzle-drawn = Nach { $square } ist keine Reihe mehr möglich, also endet es unentschieden.
puzzle-no-row = Auf { $square } vollendet { $token } keine Reihe für dich, und das war dein letzter Zug.
puzzle-outrun = Nach deinem Zug auf { $yours } legt dein Gegner { $token } auf { $square } und gewinnt.
puzzle-stopped = Nach deinem Zug auf { $yours } legt dein Gegner { $token } auf { $square }. So gewinnst du nicht mehr rechtzeitig.
puzzle-prepares = Leg { $token } auf **{ $square }**. Noch droht nichts, aber du bereitest mehr vor, als dein Gegner verhindern kann.
puzzle-forces = Leg { $token } auf **{ $square }**. Du drohst, auf { $threats } zu gewinnen, also muss dein Gegner dort blockieren.
puzzle-forks = Leg { $token } auf **{ $square }**. Du drohst, auf { $threats } zu gewinnen, und dein Gegner kann nicht alles blockieren.
puzzle-unblockable = Leg { $token } auf **{ $square }**. Du drohst, auf { $threats } zu gewinnen, und dein Gegner kann nicht blockieren: Sein Stein würde deine Reihe vollenden.
puzzle-averts = Außerdem besetzt du so das Feld, auf dem dein Gegner gewonnen hätte.
puzzle-reply = Die beste Verteidigung ist { $token } auf { $square }.
puzzle-finishes = Leg { $token } auf **{ $square }**: vier in einer Reihe!

## The puzzles' pictures

puzzle-picture-you = Du
puzzle-picture-rival = Gegner
puzzle-picture-bank = Stapel
puzzle-picture-drew = zieht eine Karte
puzzle-picture-lucky = zieht die Farbe
puzzle-picture-laid = legt vier ab
puzzle-picture-asked = fragt nach Farbe
puzzle-picture-got = +2: erhält 2 Karten
puzzle-picture-none = erhält nichts
puzzle-picture-wins = Viererreihe gewinnt
puzzle-picture-wild = Jede Farbe

## The puzzles' alt text

puzzle-alt-quartets = Welche Frage klappt garantiert? Du hast auf Platz { $seat }: { $cards }. Kartenzahl ab Platz 1: { $sizes }. Stapel: { $bank }. Alle Fragen, mit Platznummern:
puzzle-alt-got = { $seat } fragt { $target } { $color }, erhält { $count }.
puzzle-alt-no = { $seat } fragt { $target } { $color }, nein.
puzzle-alt-drew = { $seat } fragt { $target } { $color }, zieht.
puzzle-alt-lucky = { $seat } fragt { $target } { $color }, zieht es.
puzzle-alt-laid = { $seat } legt 4× { $color } ab.
puzzle-alt-befour = Erzwinge den Sieg mit den nächsten Steinen. Deine Farbe: { $color }. Die deines Gegners: { $rival }.
puzzle-alt-line = Gerade gespielt, dein Zug zuerst: { $squares }.
puzzle-alt-tokens = Nächste Steine: { $tokens }.
puzzle-alt-yours = { $token } für dich
puzzle-alt-rivals = { $token } für deinen Gegner

## /daily

command-daily = Löse die heutigen Rätsel, eins zu jedem Spiel
daily-heading = 🧩 **Tagesrätsel** · { $date } · Schwierigkeit { $level } von { $levels }
daily-next = Neue Rätsel gibt es um { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Nicht gelöst.
    [one] Noch { $count } Versuch.
   *[other] Noch { $count } Versuche.
}
daily-solved-on-try = Im { $number }. Versuch gelöst.
daily-streak = { $count ->
    [one] 🔥 Serie: { $count } Tag.
   *[other] 🔥 Serie: { $count } Tage.
}
daily-which-seat = Tippe auf einen Platz, dann auf eine Farbe.
daily-ask-which-color = Platz { $seat } nach welcher Farbe fragen?
daily-pick-square = Welches Feld?
daily-solved = **Gelöst!** Darum klappt es:
daily-failed = **Das war dein letzter Versuch.** Hier ist die Lösung:
daily-closed = Die Rätsel dieses Tages sind vorbei. Die heutigen gibt es unter `/daily`.
daily-shared = **{ $name }** hat das Rätsel zu { $title } vom { $date } gespielt.
daily-seat-button = Platz { $seat }
daily-button = Heutige Rätsel
daily-again-button = Noch mal versuchen
daily-share-button = Teilen
daily-solution-button = Lösung
daily-next-button = Weiter
daily-profile-streak = Rätselserie bei { $title }: { $count } (Rekord { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Löse das Rätsel von gestern, um deine Serie von { $count } Tag zu halten. Die Zeit läuft { $countdown } ab.
   *[other] 🔥 Löse das Rätsel von gestern, um deine Serie von { $count } Tagen zu halten. Die Zeit läuft { $countdown } ab.
}
daily-today-status = Heute: { $status }
daily-yesterday-button = Gestern: { $title }
daily-yesterday-too = 🔥 Für die Serie fehlt das gestrige.
daily-today-too = Jetzt das heutige!
daily-rules-back-button = Zurück zum Rätsel
daily-older-button = Frühere Tage
daily-older-menu = Anderen Tag wählen
daily-older-solved = Gelöst: { $titles }
daily-still-counts = Die sind von gestern und zählen deshalb noch für deine Serien.
daily-no-streak = Die sind nur zum Spaß und ändern nichts an deinen Serien.
daily-late = Zählt nicht für die Serie.
daily-no-older = Es gibt noch keine älteren Rätsel. Probier **Noch eins**.
daily-another-button = Noch eins
daily-difficulty-button = Schwierigkeit
daily-another-heading = 🧩 **Noch ein Rätsel**, sooft du willst
daily-another-about = Löst du eins im ersten Versuch, wird das nächste schwerer. Gehen dir die Versuche aus, wird es leichter. Keins davon ändert deine Serien.
daily-difficulty = Schwierigkeit { $level } von { $levels }
daily-difficulty-menu = { $title }: Schwierigkeit
daily-easiest = Am leichtesten
daily-hardest = Am schwersten
daily-next-difficulty = Als Nächstes: Schwierigkeit { $level }.
daily-resume-button = Weiter: { $title }
daily-replaced = Dieses Rätsel wurde durch ein neueres ersetzt. Weiter geht es mit `/daily` und **Noch eins**.
daily-busy = Gerade rätseln so viele, dass ich nicht hinterherkomme. Versuch es in einer Minute noch mal.

## A server's daily post, and its screen in /settings

daily-post-solvers = Das gestrige Rätsel zu { $title } wurde hier von { $names } gelöst.
daily-post-earlier-solvers = Das Rätsel zu { $title } vom { $date } wurde hier von { $names } gelöst.
daily-post-turn = Neue Rätsel gibt es jeden Tag um { $time }.
# Dative, after „von“.
daily-post-others = { $count ->
    [one] { $count } weiteren Person
   *[other] { $count } weiteren Personen
}
daily-post-streak = { $count ->
    [0] Löse heute eins und starte die Serie dieses Servers.
    [one] 🔥 Serie dieses Servers: { $count } Tag.
   *[other] 🔥 Serie dieses Servers: { $count } Tage.
}
daily-post-button = Tagesrätsel-Post
daily-post-off = **Der Tagesrätsel-Post ist aus.**
daily-post-on = **Der Tagesrätsel-Post erscheint in { $channel }.**
daily-post-about = Das ist ein lautloser Post pro Tag, um { $time }. Er zeigt die Serie dieses Servers und wer die gestrigen Rätsel gelöst hat.
daily-post-coming = Der nächste kommt { $countdown }.
daily-post-no-zone = Dieser Server hat noch keine Zeitzone, deshalb sind die Uhrzeiten unten in UTC.
daily-post-menu = Kanal dafür wählen
daily-post-hour-menu = Uhrzeit dafür wählen
daily-post-hour = Jeden Tag um { $time }
daily-post-off-button = Ausschalten
daily-post-back-button = Zurück
daily-post-cannot = Ohne { $permissions } kann ich in { $channel } nicht posten. Frag einen Server-Admin oder wähl einen anderen Kanal.
permission-read_message_history = Nachrichtenverlauf anzeigen

## /forget-me

command-forget-me = Lösche, was Fourfold über dich speichert
forget-confirm = Das löscht deine Discord-ID, deine Namen und deine Einstellungen aus Fourfold, auf allen Servern. Du verlierst deine Wertungen und Rätselserien und verlässt jede Partie, die du gerade spielst. Die anderen behalten ihre Ergebnisse, in denen du zu „Gelöschtes Profil“ wirst. Hast du eine Schiri-Sperre, bleibt sie bestehen: ohne Namen, als Code, den ich deiner ID zuordnen kann. Das Löschen lässt sich nicht rückgängig machen.
forget-backups = In meinen Backups können deine Daten noch bis zu { $days } Tage bleiben. Bin ich dann ausgeschaltet, werden sie bei meinem nächsten Start gelöscht.
forget-button = Vergiss mich
forget-cancelled = Es wurde nichts gelöscht.
forget-done = Erledigt, ich habe dich vergessen. Du bist jederzeit wieder willkommen und fängst dann neu an.
forget-done-within-a-day = Ich habe dich vergessen. Letzte Spuren auf meiner Festplatte überschreibe ich innerhalb eines Tages. Du bist jederzeit wieder willkommen und fängst dann neu an.
forget-done-but-not-overwritten = Ich habe dich vergessen. Auf meiner Festplatte können noch Spuren sein, die ich gerade nicht überschreiben kann. Ich versuche es weiter, bis sie weg sind.

## What a host's `fourfold check --channel` posts for a moment

check-table = Fourfold wird gerade getestet. Diese Nachricht verschwindet von selbst.
check-thread-name = Fourfold-Test
