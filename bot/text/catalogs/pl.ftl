### Polish. Model-written; no native speaker has checked it.
### Address: ty (Ty and Twój with a capital). No past tense or conditional with a person or the bot
### as its subject. A name stays in the nominative: as a subject, after a colon, or after "gracza".
### table = stół · seat = miejsce (by its number: gracz 3) · lobby = lobby · host = gospodarz
### hand = karty, ręka · bank = talia · ask = pytanie, pytać o · quartet = kwartet · log = dziennik
### turn = tura · move = ruch · token = żeton · wild = joker · square = pole · bag = worek
### row of four = rząd · the board's row = wiersz · line of three = trójka · tiebreak = reguła trójek
### house rule = zasada domowa · rating = ranking · standings, board = tabela · rank = pozycja
### friendly = towarzyska · unrated = nierankingowa · practice = trening · hint = podpowiedź
### review = analiza · replay = powtórka · thread = wątek · ping = oznaczyć, wzmianka
### DM = wiadomość prywatna (PW) · puzzle = zagadka · streak = seria · tournament = turniej
### round = runda · computer = komputer · the bot's host = operator bota
### referee = sędzia · ruling = decyzja · void = unieważnić · bar = zakaz · champion = mistrz
### league = liga · time bank = zapas czasu · blitz = blitz · break = przerwa · summary = podsumowanie
### check-in = potwierdzanie obecności (its button: Jestem) · sign-up = zapisy · Event = wydarzenie
### weekly night = cotygodniowy wieczór · its series = cykl · time zone = strefa czasowa
### Another = Kolejna · older days = archiwum

## Words that many screens share

language-name = Polski
list-separator = { ", " }
former-player = Były gracz
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: zbieraj kwartety
command-quartets-start = Otwórz stół do gry w Color Quartets
command-quartets-ask = Zapytaj kogoś o kolor, który masz w ręce
command-quartets-hand = Zobacz swoje karty. Nikt inny ich nie zobaczy
command-quartets-table = Przenieś stół na dół kanału
command-befour = BeFOUR You Know: cztery w rzędzie, ale w tajemnicy
command-befour-start = Otwórz stół do gry w BeFOUR You Know
command-befour-place = Połóż wylosowany żeton na wolnym polu
command-befour-color = Zobacz swój tajny kolor. Nikt inny go nie zobaczy
command-befour-board = Przenieś planszę na dół kanału
command-befour-lines = Plansza opisana słowami lub otwarte linie przez wybrane pole
command-join = Zajmij miejsce lub odzyskaj to utracone po przekroczeniu czasu
command-leave = Zwolnij miejsce. W trakcie gry przejmie je komputer
command-begin = Rozdaj i zacznij grę
command-stop = Zamknij swoje lobby lub zagłosuj za przerwaniem gry
command-remove = Dla moderatorów: odbierz graczowi miejsce
command-rules = Zasady gry z obrazkiem
command-help = Zasady, trening i Twoja prywatność
command-settings = Twoje wiadomości prywatne i język, a dla zarządzających także ustawienia serwera
option-computers = Ile komputerów posadzić przy stole
option-level = Poziom komputerów (domyślnie średni)
option-pace = Ile może trwać tura
option-first = Kto zaczyna
option-language = Język stołu
option-invite = Kogo oznaczyć i komu zarezerwować miejsce
option-invite-another = Kogo jeszcze zaprosić
option-removed = Kogo usunąć
option-moderator-reason = Dla moderatora: powód, który zobaczą wszyscy
option-asked = Kogo zapytać
option-color = Kolor, który masz w ręce
option-square = Kolumna i wiersz, np. d4
quartets-option-open_log = Zasada domowa: wszystkie wcześniejsze pytania można podejrzeć
befour-option-tiebreak = Zasada domowa: zamiast remisu wygrywa, kto ma najwięcej trójek

## Paces and levels

pace-blitz = 30 sekund na turę
pace-live = 2 minuty na turę
pace-relaxed = 15 minut na turę
pace-slow = doba na turę
pace-none = bez zegara
pace-blitz-choice = blitz: 30 sekund na turę
pace-live-choice = na żywo: 2 minuty na turę
pace-relaxed-choice = spokojnie: 15 minut na turę
pace-slow-choice = powoli: doba na turę
pace-none-choice = bez zegara: gra przepada po 30 dniach bez ruchu
level-easy-choice = łatwy
level-medium-choice = średni
level-hard-choice = trudny
level-easy-option = Komputery: poziom łatwy
level-medium-option = Komputery: poziom średni
level-hard-option = Komputery: poziom trudny
level-easy-about = Sporo im umyka i szybko zapominają
level-medium-about = Są uważne i niczego nie zapominają
level-hard-about = Rozgryzają Twoje sekrety
level-easy-seat = { $name } (komputer, łatwy)
level-medium-seat = { $name } (komputer, średni)
level-hard-seat = { $name } (komputer, trudny)

## The lobby

lobby-join-button = Dołącz
lobby-leave-button = Wyjdź
lobby-begin-button = Zacznij
lobby-add-button = Dodaj komputer
lobby-drop-button = Usuń komputer
lobby-options-button = Opcje
lobby-level-menu = Poziom komputerów
lobby-rematch-heading = **{ $title }**: rewanż!
lobby-seat-host = { $name } (gospodarz)
lobby-seat-invited = { $name } (ma zaproszenie)
lobby-seat-unpinged = { $name } (ma zaproszenie, bez wzmianki)
lobby-seat-asked = { $name } (jesteś tu?)
lobby-needs-players = { $count ->
    [1] Brakuje jeszcze { $count } gracza: naciśnij **Dołącz** lub **Dodaj komputer**.
   *[other] Brakuje jeszcze { $count } graczy: naciśnij **Dołącz** lub **Dodaj komputer**.
}
lobby-seats-held = Miejsca czekają na zaproszone osoby: wystarczy nacisnąć **Dołącz**.
lobby-changed-pace = Gospodarz zmienia tempo: teraz to { $pace }.
lobby-changed-rules = Gospodarz zmienia zasady domowe.
lobby-changed-to-no-rules = Gospodarz wyłącza zasady domowe.
lobby-changed-to-rated = Gospodarz zmienia tę grę na rankingową.
lobby-changed-to-friendly = Gospodarz zmienia tę grę na towarzyską: bez rankingu, z podpowiedziami dla wszystkich.
lobby-changed-to-unrated = Teraz to gra bez rankingu i bez podpowiedzi.
lobby-changed-join-again = { $count ->
    [1] Naciśnij znów **Dołącz**, aby zachować miejsce w grze { $title }.
   *[other] Naciśnijcie znów **Dołącz**, aby zachować miejsca w grze { $title }.
}
lobby-awaits-rematch = Gra ruszy, gdy wszyscy nacisną **Dołącz**.
lobby-begin-without = Naciśnij **Zacznij**, aby nie czekać na resztę.
lobby-awaits-answers = To gra rankingowa, więc ruszy, gdy osoby, które dołączyły jakiś czas temu, znów nacisną **Dołącz**.
lobby-begin-without-from = Od { $time } przycisk **Zacznij** uruchomi grę bez nich.
lobby-open = Naciśnij **Dołącz**, aby zająć miejsce, i **Zacznij**, gdy będą już wszyscy.
lobby-full = Mamy komplet. Naciśnij **Zacznij**!
lobby-ready = Wszystko gotowe? Naciśnij **Zacznij**.
lobby-first = Zaczyna { $name }.
lobby-first-if-joins = Zaczyna { $name }, o ile dołączy.
lobby-summary = Od { $fewest } do { $most } graczy · { $pace } · bez aktywności zamknie się { $closes }
lobby-brings-dm = Każdy dostanie swój sekret w jednej cichej wiadomości prywatnej. Można to wyłączyć w `/settings`.
lobby-closed = To lobby zamknięto. Nowe otworzysz poleceniem `/{ $game } start`.
lobby-closed-idle = To lobby zamknięto, bo nikt nie zaczął gry. Inne znajdziesz poleceniem `/play`.
lobby-closed-deserted = To lobby zamknięto, bo wszyscy wyszli. Nowe otworzysz poleceniem `/{ $game } start`.
lobby-closed-unreachable = To lobby zamknięto, bo przez tydzień było niedostępne. Nowe otworzysz poleceniem `/{ $game } start`.
befour-offer-tiebreak = Uważna gra w trzy lub cztery osoby zwykle kończy się remisem. Z regułą trójek wygrywa wtedy osoba, która ma najwięcej linii z trzech żetonów.
befour-use-tiebreak = Włącz regułę trójek
befour-drop-tiebreak = Wyłącz regułę trójek
quartets-use-open_log = Włącz dziennik
quartets-drop-open_log = Wyłącz dziennik
options-heading = **Opcje Twojego lobby.** Gra towarzyska nie liczy się do rankingu, daje wszystkim podpowiedzi i może toczyć się bez zegara.
options-friendly-button = Graj towarzysko
options-rated-button = Wróć do zwykłej gry
options-remove-menu = Usuń kogoś

## The table

table-turn = **Teraz gra { $name }**. Tura kończy się { $ends }.
table-turn-still = ⏰ **Nadal gra { $name }**. Tura kończy się { $ends }.
table-turn-no-clock = **Teraz gra { $name }.**
quartets-prompt = { $mention }, kogo pytasz?
befour-prompt = { $mention }, losujesz żeton { $token }. Która kolumna?
table-covered = ⏰ **{ $name }** nie mieści się w czasie, więc tę turę rozgrywa komputer.
table-thinking = 🤖 **{ $name }** myśli…
table-thinking-for = 🤖 Komputer myśli za gracza **{ $name }**…
table-bank = ⏳ Twój zapas czasu skończy się { $ends }.
table-bank-last = ⏳ Twój zapas czasu kończy się w tej turze. Zdąż z ruchem, bo stracisz miejsce.
table-missed-last = Twoja poprzednia tura przepadła. Jeśli przegapisz i tę, stracisz miejsce.
table-missed-before = Czas skończył Ci się już co najmniej dwa razy. Jeśli przegapisz tę turę, stracisz miejsce.
table-played-on = { $count ->
    [1] Na tym miejscu gra teraz komputer.
   *[other] Na tych miejscach grają teraz komputery.
}
table-votes = Głosy za przerwaniem: { $votes } z { $needed } potrzebnych. Swój oddasz poleceniem `/{ $game } stop`.
table-first-absent = Osoba, która miała zaczynać, nie dołączyła, więc zdecydowała zwykła zasada.
table-restored = Tę grę przywrócono z kopii zapasowej, więc toczy się dalej jako nierankingowa.
table-friendly = Gra towarzyska: bez rankingu, z podpowiedziami dla wszystkich.
table-busy = Mam dużo pracy, więc stoły i wiadomości prywatne mogą się opóźniać. Twój czas ruszy, gdy stół pokaże Twoją turę.
table-no-dm = { $count ->
    [1] { $names }: nie mogę wysłać Ci wiadomości prywatnej, ale to nic. Naciśnij **{ $button }** lub wpisz `{ $command }`, a odpowiedź zobaczysz tylko Ty.
   *[other] { $names }: nie mogę wysłać Wam wiadomości prywatnych, ale to nic. Naciśnijcie **{ $button }** lub wpiszcie `{ $command }`, a każdy zobaczy tylko swoją odpowiedź.
}
table-not-posted = Zapisane, ale nie udało mi się pokazać stołu. Zegar poczeka, aż się uda.
table-hint-button = Podpowiedź
table-log-button = Dziennik
table-rules-button = Zasady
table-quit-button = Zakończ trening
table-return-button = Odzyskaj miejsce
quartets-secret-button = Moje karty
befour-secret-button = Mój kolor
quartets-ask-button = Pytaj: { $name }
log-heading = Wszystkie ruchy
log-empty = Nie było jeszcze żadnego ruchu.
log-earlier-button = Wcześniejsze
log-later-button = Późniejsze

## A player's private panel

quartets-whom = Kogo pytasz?
quartets-which-color = O który ze swoich kolorów pytasz gracza { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = { $name }, masz { $color }?
quartets-color-suggestion = { $card }, { $drawing } (masz { $count })
befour-which-column = Losujesz żeton { $token }. Która kolumna?
befour-which-square = Na którym polu kładziesz żeton { $token }? Możesz też wybrać inną kolumnę.
befour-move-button = Połóż na { $square }
panel-turn-ends = Koniec tury { $ends }.
panel-turn-missed = ⏰ Czas minął, więc tamta tura przepadła.
panel-bank-ends = ⏳ Graj, bo stracisz miejsce { $ends }.
panel-seat-back = Odzyskujesz miejsce.
panel-vote-withdrawn = Grasz dalej, więc wycofuję Twój głos za przerwaniem gry.
done-joined = Masz miejsce przy stole.
done-asked = Pytam osoby, które dołączyły jakiś czas temu, czy nadal tu są. Gra ruszy, gdy odpowiedzą.
done-left = Odchodzisz od stołu.
done-voted = Przyjmuję Twój głos za przerwaniem gry. Muszą się zgodzić wszyscy grający, a Twój ruch wycofa ten głos.
done-removed = Ta osoba straciła miejsce.

## Pings

ping-turn = Twoja tura w grze { $title }.
ping-reminder = Nadal trwa Twoja tura w grze { $title }. Zostało tylko kilka godzin.
ping-invited = { $count ->
    [1] { $name } zaprasza Cię do gry { $title }. Naciśnij **Dołącz**, aby zająć miejsce.
   *[other] { $name } zaprasza Was do gry { $title }. Naciśnijcie **Dołącz**, aby zająć miejsca.
}
ping-rematch = { $count ->
    [1] { $name } chce rewanżu w grze { $title }. Naciśnij **Dołącz**, aby go przyjąć.
   *[other] { $name } chce rewanżu w grze { $title }. Naciśnijcie **Dołącz**, aby go przyjąć.
}
ping-can-begin = { $count ->
    [1] Do gry w { $title } jest już dość osób. Naciśnij **Zacznij**.
   *[other] Do gry w { $title } jest już dość osób. Naciśnijcie **Zacznij**.
}
ping-still-there = { $count ->
    [1] Gra { $title } zaraz się zacznie. Jesteś tu jeszcze? Naciśnij **Dołącz**, aby zagrać.
   *[other] Gra { $title } zaraz się zacznie. Jesteście tu jeszcze? Naciśnijcie **Dołącz**, aby zagrać.
}

## The ending

verdict-win = 🏆 **Wygrywa { $name }!**
verdict-forfeit = 🏆 **Wygrywa { $name }** jako ostatnia osoba przy stole.
verdict-shared = 🏆 **{ $names } wygrywają wspólnie!**
verdict-draw = 🤝 **Remis.**
void-stopped = **Gra została przerwana przez moderatora, więc nikomu się nie liczy.**
void-voted = **Gra została przerwana za zgodą graczy, więc nikomu się nie liczy.**
void-stopped-alone = **{ $name } przerywa grę, więc nikomu się ona nie liczy.**
void-deserted = **Przy stole nie ma już ludzi, więc ta gra nikomu się nie liczy.**
void-idle = **Przez 30 dni nie było ruchu, więc ta gra nikomu się nie liczy.**
void-no_channel = **Kanał tej gry usunięto, więc nikomu się ona nie liczy.**
void-unreachable = **Ta gra była przez tydzień niedostępna dla graczy, więc nikomu się nie liczy.**
void-called_off = **Tę grę odwołano w turnieju, więc nikomu się nie liczy.**
void-dealt_again = **Tę grę przywrócono z kopii zapasowej, więc turniej rozdaje ją od nowa w nowym wątku.**
void-practice_ended = **Koniec treningu. Wracaj, kiedy chcesz!**
void-practice-idle = **Trening się skończył, bo minął czas na ruch.**
ending-rating = ranking { $rating } ({ $gain })
ending-seat-unrated = bez rankingu (brak ruchów)
ending-provisional = Znak ? oznacza wstępny ranking nowego gracza.
unrated-computers = Gry z komputerami liczą się osobno i nie zmieniają rankingu.
unrated-friendly = Gry towarzyskie liczą się osobno i nie zmieniają rankingu.
unrated-restored = Tę grę przywrócono z kopii zapasowej, więc nie zmienia rankingu.
unrated-too_short = Ta gra skończyła się, zanim każdy rozegrał turę, więc się nie liczy.
unrated-unplayed = Mniej niż dwie osoby wykonały własny ruch, więc ta gra nie zmienia rankingu.
unrated-practice = Trening nie liczy się do wyników.
ending-rematch-button = Rewanż
ending-review-button = Analiza
ending-replay-button = Powtórka

## DMs

dm-heading = **{ $title }** na serwerze **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** na kanale { $channel }
dm-back-button = Wróć do stołu
dm-departure-left = Opuszczasz tę grę.
dm-departure-timed_out = Zbyt często kończył Ci się czas, więc tracisz miejsce.
dm-departure-empty-bank = Twój zapas czasu się skończył, więc tracisz miejsce.
dm-departure-removed = Usunięto Cię z tej gry decyzją moderatora.
dm-departure-unknown = Miejsce w tej grze nie należało już do Ciebie.

## Refusals

refusal-no-table = Na tym kanale nie ma gry. `/play` znajdzie Ci stół, `/{ $game } start` otworzy nowy, a `/games` pokaże Twoje.
refusal-other-game = Na tym kanale trwa gra { $title }, a jej polecenia zaczynają się od `/{ $game }`.
refusal-channel_busy = Na tym kanale jest już gra { $title }. Przeniesiesz ją tu na dół poleceniem `/{ $game } { $table }`.
refusal-server_full = Ten serwer osiągnął limit otwartych stołów ({ $limit }). Poczekaj, aż któraś gra się skończy.
refusal-too_many_tables = Masz tu już tyle stołów, ile wolno jednej osobie ({ $limit }). Najpierw dokończ lub opuść którąś grę.
refusal-too_fast = Twój limit nowych stołów na minutę ({ $limit }) się wyczerpał. Spróbuj za chwilę.
refusal-too_many_seats = To więcej graczy niż miejsc w grze { $title } ({ $limit }). Zaproś mniej osób lub dodaj mniej komputerów.
refusal-over = Ta gra już się skończyła. Nową otworzysz poleceniem `/{ $game } start`.
refusal-gone = Ten przycisk należy do stołu, którego już nie ma. Swoje stoły znajdziesz w `/games`.
refusal-unreadable = Nie mogę już odczytać tej gry, więc odkładam ją na bok. Możesz zacząć nową.
refusal-begun = Ta gra już trwa, więc skład jest zamknięty. Możesz kibicować lub znaleźć inny stół poleceniem `/play`.
refusal-not_begun = Ta gra jeszcze się nie zaczęła. Naciśnij **Zacznij**, gdy wszyscy dołączą.
refusal-not_over = Ta gra jeszcze się nie skończyła, więc jej sekrety pozostają tajne.
refusal-already_seated = Masz już miejsce. Naciśnij **Zacznij**, gdy wszyscy dołączą.
refusal-already_playing = Ta gra już trwa, a Ty bierzesz w niej udział.
refusal-table_full = Wszystkie miejsca są zajęte lub zarezerwowane. Możesz kibicować lub znaleźć inny stół poleceniem `/play`.
refusal-no_room_for_computer = Przy Twoim stole jest komplet, więc nie ma miejsca dla komputera. Naciśnij **Zacznij**.
refusal-seats_held = Wszystkie miejsca są zajęte lub zarezerwowane. Aby zrobić miejsce dla komputera, naciśnij **Opcje** i kogoś usuń.
refusal-too_few = { $limit ->
    [1] Gra { $title } wymaga co najmniej { $limit } gracza. Poczekaj na kogoś lub poproś gospodarza o naciśnięcie **Dodaj komputer**.
   *[other] Gra { $title } wymaga co najmniej { $limit } graczy. Poczekaj na kogoś lub poproś gospodarza o naciśnięcie **Dodaj komputer**.
}
refusal-too_few_for_host = { $limit ->
    [1] Gra { $title } wymaga co najmniej { $limit } gracza. Poczekaj na kogoś lub naciśnij **Dodaj komputer**.
   *[other] Gra { $title } wymaga co najmniej { $limit } graczy. Poczekaj na kogoś lub naciśnij **Dodaj komputer**.
}
refusal-no_computer = Przy tym stole nie ma komputera do usunięcia.
refusal-join_first = Nie masz tu miejsca. Najpierw naciśnij **Dołącz**.
refusal-no_seat_to_leave = Nie masz tu miejsca, które można zwolnić.
refusal-accept_first = Czeka na Ciebie miejsce. Najpierw naciśnij **Dołącz**, aby je zająć.
refusal-watching = Nie bierzesz udziału w tej grze. Możesz kibicować i dołączyć do następnej.
refusal-gave_up = Nie masz już miejsca w tej grze. Możesz dołączyć do następnej.
refusal-can_return = Możesz wrócić na swoje miejsce, ale tylko raz: naciśnij przy stole **Odzyskaj miejsce** lub wpisz tam `/{ $game } join`.
refusal-not_seated = Ta osoba nie siedzi przy tym stole.
refusal-not_your_turn = Teraz gra { $name }.
refusal-covered = Twój czas minął, więc tę turę rozgrywa komputer. Następna znów należy do Ciebie.
refusal-stale = Od pojawienia się tego przycisku sytuacja przy stole się zmieniła. Użyj najnowszego.
refusal-host_closes = To lobby może zamknąć tylko gospodarz ({ $name }) lub moderator. Pozostali mogą nacisnąć **Wyjdź**.
refusal-host_arranges = Tylko gospodarz ({ $name }) może dodawać komputery i zmieniać to lobby.
refusal-barred = { $name } ma na tym serwerze zakaz gier rankingowych i może grać tylko towarzysko lub z komputerami. Powód znajdziesz w `/referee log`.
refusal-clock_needed = Bez zegara może się toczyć tylko gra towarzyska.
refusal-moderators-only = Gracza może usunąć tylko osoba z uprawnieniem „Zarządzanie wiadomościami”.
refusal-players_cannot_remove = W grze rozpoczętej z Twoim udziałem jesteś tylko graczem, nawet po zwolnieniu miejsca. To zadanie dla innego moderatora. Nieobecny gracz traci miejsce po dwóch turach.
refusal-cannot_void_own_game = To unieważniłoby grę z Twoim udziałem, więc musi to zrobić inny moderator.
refusal-already_voted = Mam już Twój głos za przerwaniem gry. Muszą się zgodzić wszyscy grający.
refusal-no_hints = Podpowiedzi działają w grach towarzyskich i wtedy, gdy przy stole nie ma innych ludzi. Wypróbuj **Trening** w `/help`.
refusal-not_in_that_game = To tylko dla uczestników tej gry. Nową otworzysz poleceniem `/{ $game } start`.
refusal-too_busy_to_think = Mam teraz za dużo pracy, żeby to przemyśleć. Spróbuj za chwilę.
refusal-no-bots = Boty nie mogą siadać do stołu. Aby zagrać z komputerem, użyj opcji `computers`.
refusal-invite-in-dm = Nikt inny nie widzi tej prywatnej rozmowy. Aby zagrać ze znajomymi, otwórz grę na serwerze.
refusal-managers-only = Może to zmienić tylko osoba z uprawnieniem „Zarządzanie serwerem”.
refusal-servers-only = To działa tylko na serwerze, a nie w wiadomościach prywatnych.

## Where a table cannot open

place-missing-permissions = { $count ->
    [1] Potrzebuję na tym kanale uprawnienia { $permissions }. Może mi je nadać administrator serwera.
   *[other] Potrzebuję na tym kanale uprawnień: { $permissions }. Może mi je nadać administrator serwera.
}
permission-view_channel = „Wyświetlanie kanału”
permission-attach_files = „Załączanie plików”
permission-send_messages = „Wysyłanie wiadomości”
permission-send_messages_in_threads = „Wysyłanie wiadomości w wątkach”
permission-create_public_threads = „Tworzenie wątków publicznych”
permission-connect = „Łączenie”
place-not-invited = Są tu moje polecenia, ale mnie tu nie ma, więc nie dam rady poprowadzić gry. Administrator serwera może [mnie zaprosić](<{ $link }>).
place-locked-thread = Ten wątek jest zablokowany, więc nie da się tu grać. Odblokuj go lub zacznij gdzie indziej.
place-private-thread = Nie należę do tego prywatnego wątku, więc nie dam rady poprowadzić gry. Oznacz tu { $bot }, aby mnie dodać, i spróbuj ponownie.

## When something goes wrong

reply-hold-on = ⏳ Zajmuje mi to trochę dłużej niż zwykle. Chwileczkę…
reply-done = Gotowe.
error-restarting = Uruchamiam się ponownie, ale żadna gra nie przepadnie. Spróbuj za chwilę.
error-unknown-control = Ten przycisk już nie działa. W `/help` zobaczysz, co możesz zrobić.
error-not-saved = Nie udało mi się tego zapisać, więc nic się nie zmieniło. Spróbuj za chwilę.
error-not-sent = Discord nie przyjął mojej odpowiedzi. Jeśli to był ruch, spójrz na stół, zanim spróbujesz ponownie.
error-outdated-command = To polecenie się zmieniło. Wpisz je jeszcze raz, wybierając z listy, którą podpowiada Discord.
error-broken = Coś poszło nie tak po mojej stronie. Twoja gra jest bezpieczna, spróbuj ponownie.

## /play

command-play = Znajdź stół i chętnych do gry
play-option-game = Która gra (domyślnie ta, w której ktoś już czeka)
play-seated = Masz miejsce w grze **{ $title }**: { $channel }
play-rated = rankingowa
play-waiting = { $count ->
    [one] Czekamy jeszcze na { $count } osobę. Oznaczę Cię, gdy będzie można zacząć.
    [few] Czekamy jeszcze na { $count } osoby. Oznaczę Cię, gdy będzie można zacząć.
   *[many] Czekamy jeszcze na { $count } osób. Oznaczę Cię, gdy będzie można zacząć.
}
play-waiting-pinged = { $count ->
    [one] Czekamy jeszcze na { $count } osobę.
    [few] Czekamy jeszcze na { $count } osoby.
   *[many] Czekamy jeszcze na { $count } osób.
}
play-meanwhile = Zagraj w międzyczasie, miejsce poczeka:
play-can-begin = Jest już dość graczy. Naciśnij przy stole **Zacznij**.
play-begun = Gra się zaczęła.
play-puzzle-button = Zagadka
play-computer-button = Komputer
play-leave-button = Wyjdź
play-live-button = Wolę grę na żywo
play-also-waiting = { $name } już czeka na grę w { $title }: { $channel } ({ $pace }).
play-switch-button = Przesiądź się tam
play-computer-in-dm = Nie mogę tu otworzyć drugiego stołu. Aby w międzyczasie zagrać z komputerem, wpisz `/play` w wiadomości prywatnej do mnie. Miejsce na Ciebie poczeka.
play-in-dm = W prywatnej rozmowie ze mną grasz z komputerami. Aby znaleźć ludzi, wpisz `/play` na serwerze.

## /help

help-play = **Pierwszy raz?** `/play` znajdzie Ci stół.
help-play-button = Graj
help-other-ways = **Trening** to gra z podpowiedziami i komputerami na łatwym poziomie. Stół po swojemu ustawisz poleceniem `/{ $game } start`.
help-start-in-dm = Naciśnij **Trening**, aby zagrać tu z komputerami na łatwym poziomie i z podpowiedziami, albo zmierz się z silniejszymi: `/{ $game } start`.
help-more = Zobacz też: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` i `/forget-me`
help-more-in-dm = Zobacz też: `/daily`, `/games`, `/settings` i `/forget-me`
help-screen-reader = Czytnik ekranu? Stoły tekstowe: `/settings`
help-commands-button = Polecenia
help-practice-button = Trening
help-rules-button = Pełne zasady
help-other-button = Jak grać w { $title }
help-privacy-button = Prywatność i kontakt
help-policy-button = Polityka prywatności
help-privacy-heading = Twoja prywatność
help-privacy =
    Przechowuję Twoje ID na Discordzie, wyświetlaną nazwę, język i ustawienia oraz Twoje gry, zagadki i rankingi. Nie mogę czytać Twoich wiadomości i niczego nie wysyłam poza Discorda.
    Dane serwera usuwam 30 dni po tym, jak go opuszczę. `/forget-me` usuwa Twoje dane od razu i wszędzie.
help-contact = Aby zapytać o swoje dane lub zgłosić problem, skontaktuj się z operatorem tego bota: { $contact }

## /settings

settings-dms-on = **Wiadomości prywatne (PW) są włączone.** W każdej grze wysyłam Ci to, co możesz widzieć tylko Ty.
settings-dms-off = **Wiadomości prywatne (PW) są wyłączone.** Zamiast tego naciśnij przy stole { $buttons }.
settings-dms-turn-on = Włącz PW
settings-dms-turn-off = Wyłącz PW
settings-text-on = **Stoły tekstowe są włączone.** Twoją turę i zagadki opisuję słowami zamiast obrazków.
settings-text-off = **Stoły tekstowe są wyłączone.** Opisują słowami Twoją turę i zagadki, z myślą o czytniku ekranu.
settings-text-turn-on = Włącz stoły tekstowe
settings-text-turn-off = Wyłącz stoły tekstowe
settings-own-language = Mój język: { $language }
settings-own-language-automatic = Mój język: taki jak na Discordzie
settings-server = Na tym serwerze trwa **sezon { $season }**. Domyślne tempo to **{ $pace }**.
settings-pace = Domyślne tempo: { $pace }
settings-server-language = Język stołów: { $language }
settings-server-language-automatic = Język stołów: jak u osoby, która otwiera stół
settings-for-managers = Może to zmienić osoba z uprawnieniem „Zarządzanie serwerem”.
settings-server-button = Ustawienia serwera
settings-season-button = Zacznij nowy sezon
season-confirm = Zacząć sezon { $season }? Rankingi i wyniki wszystkich graczy ruszą od nowa, a ja ogłoszę to na tym kanale. Stare tabele zostaną w `/standings`.
season-start-button = Zacznij sezon { $season }
season-begun = 🏁 **Rusza sezon { $season }!** Rankingi i wyniki liczą się od nowa. Poprzednie sezony zostają w `/standings` i `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } zdobywa mistrzostwo sezonu { $season } w grze { $title }.
   *[other] 👑 { $names } zdobywają mistrzostwo sezonu { $season } w grze { $title }.
}
season-champions-many = { $count ->
    [one] 👑 Pierwsze miejsce w grze { $title } w sezonie { $season } zajmuje { $count } osoba.
    [few] 👑 Pierwsze miejsce w grze { $title } w sezonie { $season } dzielą { $count } osoby.
   *[many] 👑 Pierwsze miejsce w grze { $title } w sezonie { $season } dzieli { $count } osób.
}
cancel-button = Anuluj
default-rules-button = Zasady domowe
quartets-default-open_log-on = W grze { $title } jawny dziennik jest domyślnie **włączony**.
quartets-default-open_log-off = W grze { $title } jawny dziennik jest domyślnie **wyłączony**.
befour-default-tiebreak-on = W grze { $title } reguła trójek jest domyślnie **włączona**.
befour-default-tiebreak-off = W grze { $title } reguła trójek jest domyślnie **wyłączona**.
default-rules-about = Z tymi zasadami otwierają się nowe lobby. Gospodarz nadal może wybrać inne. Turnieje też z nich korzystają, ale zawsze mają regułę trójek.
champion-role-button = Rola mistrza
champion-role-menu = Wybierz rolę dla mistrza
champion-role-clear-button = Nie nadawaj roli
champion-role-none = Nie nadaję mistrzowi żadnej roli.
champion-role = Rola dla aktualnego mistrza to { $role }.
champion-role-about = Wybraną rolę dostaje mistrz każdej z gier na koniec sezonu oraz zwycięzca na koniec turnieju. Odbieram ją tym, którzy dostali ją ode mnie wcześniej.
champion-role-unknown = Nie widzę tej roli. Być może ją usunięto albo nie należę do tego serwera.
champion-role-not-givable = O tym, kto ma rolę { $role }, decyduje Discord, więc nie mogę jej nadawać. Wybierz inną.
champion-role-has-permissions = Nie nadam roli { $role }, dopóki ma ona uprawnienia. Wyczyść je lub wybierz rolę bez uprawnień.
champion-role-has-overwrites = Nie nadam roli { $role }, dopóki jakiś kanał ma ustawione dla niej uprawnienia. Usuń je lub wybierz inną rolę.
champion-role-not-yours = Nie możesz samodzielnie nadać roli { $role }. Wymaga to uprawnienia „Zarządzanie rolami” i własnej roli wyższej od niej.
champion-role-needs-permission = Nie mogę nadawać ani odbierać roli { $role } bez uprawnienia **Zarządzanie rolami**. Włącz je dla mojej roli w ustawieniach serwera, w sekcji „Role”.
champion-role-above-bot = Nie mogę nadawać ani odbierać roli { $role }, dopóki moja rola nie znajdzie się nad nią. Przeciągnij moją wyżej w ustawieniach serwera, w sekcji „Role”.

## The server's time zone

zone-option = Dla zarządzających: strefa czasowa serwera. Wpisz miasto, kraj lub strefę
zone-button = Strefa czasowa
zone-is = Strefa czasowa tego serwera to **{ $zone }**. Teraz jest tam **{ $time }**.
zone-none = Ten serwer nie ma jeszcze strefy czasowej.
zone-about = Według niej odczytuję godziny wpisywane przez organizatorów i robię wszystko, co ma stałą porę. Terminy już ogłoszonych turniejów się nie zmienią.
zone-how = Wybierz miasto ze swojej strefy. Każde inne możesz wpisać w opcji `timezone` polecenia `/settings`.
zone-menu = Wybierz miasto ze swojej strefy
zone-choice = { $zone } · { $time }
zone-which = **{ $typed }**: o którą strefę chodzi? Na razie nic się nie zmieniło.
zone-unknown = Nie znam strefy czasowej dla nazwy **{ $typed }**. Wpisz swój kraj lub najbliższe duże miasto.
zone-back-button = Wstecz

## Either game

computer-for = 🤖 Komputer (za gracza { $name })
departure-left = { $name } opuszcza grę.
departure-timed_out = { $name } nie mieści się w czasie i traci miejsce.
departure-removed = { $name } traci miejsce decyzją moderatora.
departure-unknown = { $name } odchodzi przed końcem gry.
given-up-cannot-win = Kto opuszcza lub traci miejsce, nie może wygrać.
move-after-the-end = Ta gra już się skończyła.

## Color Quartets: the cards
## The colors agree with "kolor", whose accusative is its nominative: "pyta o czerwony".

quartets-color-red = czerwony
quartets-color-orange = pomarańczowy
quartets-color-yellow = żółty
quartets-color-green = zielony
quartets-color-blue = niebieski
quartets-color-purple = fioletowy
quartets-color-pink = różowy
quartets-color-brown = brązowy
quartets-drawing-red = jabłko
quartets-drawing-orange = marchewka
quartets-drawing-yellow = gwiazda
quartets-drawing-green = żaba
quartets-drawing-blue = wieloryb
quartets-drawing-purple = winogrona
quartets-drawing-pink = świnka
quartets-drawing-brown = miś
quartets-spellings-red = czerwona, czerwone, czerwonego, czerwonej, czerwonych, czerwonym, czerwień, jabłka, jabłek, jabłuszko, jabłuszka
quartets-spellings-orange = pomarańczowa, pomarańczowe, pomarańczowego, pomarańczowej, pomarańczowych, pomarańczowym, pomarańcz, pomarańcza, pomarańcze, marchewki, marchewkę, marchewek, marchew, marchwi
quartets-spellings-yellow = żółta, żółte, żółtego, żółtej, żółtych, żółtym, żółć, gwiazdy, gwiazdę, gwiazd, gwiazdka, gwiazdki, gwiazdkę, gwiazdek
quartets-spellings-green = zielona, zielone, zielonego, zielonej, zielonych, zielonym, zieleń, żaby, żabę, żab, żabka, żabki, żabkę, żabek
quartets-spellings-blue = niebieska, niebieskie, niebieskiego, niebieskiej, niebieskich, niebieskim, błękit, błękitny, błękitna, błękitne, granatowy, wieloryba, wieloryby, wielorybów, wielorybek
quartets-spellings-purple = fioletowa, fioletowe, fioletowego, fioletowej, fioletowych, fioletowym, fiolet, purpurowy, purpurowa, purpurowe, winogrono, winogron, winogronka
quartets-spellings-pink = różowa, różowe, różowego, różowej, różowych, różowym, róż, świnki, świnkę, świnek, świnia, świnie, świni, świń, prosiak, prosiaczek
quartets-spellings-brown = brązowa, brązowe, brązowego, brązowej, brązowych, brązowym, brąz, brunatny, misia, misie, misiów, misio, misiek, niedźwiedź, niedźwiedzia, niedźwiedzie, niedźwiedzi, niedźwiadek
quartets-cards = { $card } ×{ $count }
quartets-no-cards = brak kart

## Color Quartets: how to play

quartets-pitch = Pytaj o kolory, pamiętaj, kto co ma, i zbieraj kwartety.
quartets-rules =
    Zbierz wszystkie cztery karty jednego koloru, czyli kwartet. Wygrywa, kto ma najwięcej kwartetów!
    1. W swojej turze wybierz gracza i zapytaj o kolor, który masz w ręce.
    2. Jeśli ma takie karty, dostajesz je wszystkie i pytasz znowu.
    3. Jeśli nie, dobierasz kartę. Gdy trafisz właśnie na ten kolor, pytasz znowu. Każdy inny kończy Twoją turę.
    4. Cztery karty jednego koloru trafiają na stół. Gra się kończy, gdy leży na nim osiem kwartetów.
    -# Słuchaj, o co pytają inni: tak zdradzają, co mają. Od 3 do 6 graczy.
quartets-coaching = Zbierz wszystkie cztery karty jednego koloru. Wybierz gracza, a potem jeden ze swoich kolorów. Jeśli go ma, dostajesz karty i pytasz znowu. **Podpowiedź** podsunie Ci ruch.
quartets-rule-open_log = Zasada domowa: jawny dziennik. **Dziennik** pokazuje wszystkie dotychczasowe pytania.

## Color Quartets: the moves

quartets-asked-got = { $name } pyta gracza { $asked } o { $card } i dostaje { $count } { $count ->
    [one] kartę
    [few] karty
   *[many] kart
}.
quartets-asked-drew = { $name } pyta gracza { $asked } o { $card }: pudło. Dobiera kartę.
quartets-asked-lucky = { $name } pyta gracza { $asked } o { $card }: pudło, ale dobiera ten kolor. Co za fart!
quartets-asked-no = { $name } pyta gracza { $asked } o { $card }: pudło.
quartets-laid = { $name } wykłada { $card } kwartet!
quartets-refilled = { $name } nie ma kart, więc dobiera jedną.
quartets-passed = { $name } nie ma kogo zapytać.
quartets-you-asked-got = { $asked } oddaje Ci { $card } ×{ $count }.
quartets-you-asked-drew = Pytasz o { $card }, ale { $asked } go nie ma. Dobierasz { $drawn }.
quartets-you-asked-lucky = Pytasz o { $card }. { $asked } go nie ma, ale dobierasz właśnie ten kolor. Co za fart!
quartets-you-asked-no = Pytasz o { $card }, ale { $asked } go nie ma, a talia jest pusta.
quartets-you-laid = Wykładasz { $card } kwartet!
quartets-you-refilled = Nie masz kart, więc dobierasz { $drawn }.
quartets-you-passed = Nie masz kogo zapytać.
quartets-your-hand = Twoje karty: { $cards }.
quartets-no-more-turns = Nie masz kart, a talia jest pusta, więc nie wykonujesz już ruchów. Twoje kwartety nadal się liczą.
quartets-all-laid = Wszystkie osiem kwartetów leży na stole.
quartets-out-of-asks = Gra kończy się po osiągnięciu limitu pytań ({ $limit }), więc decydują kwartety na stole.
quartets-showdown = { $count ->
    [0] { $name } nie ma żadnego kwartetu.
    [one] { $name } ma { $count } kwartet: { $emoji }
    [few] { $name } ma { $count } kwartety: { $emoji }
   *[many] { $name } ma { $count } kwartetów: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } nie ma żadnego kwartetu. W ręce: { $cards }.
    [one] { $name } ma { $count } kwartet { $emoji }. W ręce: { $cards }.
    [few] { $name } ma { $count } kwartety { $emoji }. W ręce: { $cards }.
   *[many] { $name } ma { $count } kwartetów { $emoji }. W ręce: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Nie wiem, o kogo chodzi. Do wyboru: { $players }.
quartets-several-players = Ta nazwa pasuje do kilku graczy. Podaj numer miejsca: { $players }.
quartets-asked-self = Nie możesz pytać siebie. Do wyboru: { $players }.
quartets-empty-handed = Ta osoba nie ma kart. Do wyboru: { $players }.
quartets-no-such-color = Nie znam takiego koloru. Możesz zapytać o { $cards }.
quartets-several-colors = Pytaj o jeden kolor naraz: { $cards }.
quartets-color-not-held = Możesz pytać tylko o kolor, który masz w ręce: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Z dotychczasowych pytań wynika, że { $name } ma wszystko, czego Ci brakuje, by wyłożyć { $card } kwartet.
quartets-hint-sure = Z dotychczasowych pytań wynika, że { $name } ma { $card }, więc dostaniesz ten kolor i zapytasz znowu.
quartets-hint-only-ask = Masz tylko { $card }, a { $name } to jedyna osoba, którą możesz zapytać.
quartets-hint-probable = Sądząc po dotychczasowych pytaniach, { $name } prawdopodobnie ma { $card }.
quartets-hint-draws = Zapytaj o { $card }: { $name } go nie ma, więc dobierzesz kartę z talii.
quartets-hint-already-known = Wszyscy już wiedzą, że masz { $card }. Zapytaj o ten kolor gracza { $name }, a nie zdradzisz żadnego nowego.
quartets-hint-likeliest = Spośród pozostałych graczy to { $name } najprawdopodobniej ma { $card }.
quartets-hint-small-risk = Pytając gracza { $name } o { $card }, ryzykujesz tylko jedną kartę i nie zdradzasz swojego większego zestawu.
quartets-hint-best-tried = Nie mam pewności, ale chyba najlepiej zapytać gracza { $name } o { $card }.

## Color Quartets: the review

quartets-review-heading = Analiza Twojej gry
quartets-review-moment = **Ruch { $number }:** pytasz gracza { $asked } o { $askedCard }. Lepiej było zapytać gracza { $name } o { $card }.
quartets-lesson-completes = Z wcześniejszych pytań dało się wywnioskować, że { $name } ma wszystko, czego Ci brakuje, by wyłożyć { $card } kwartet.
quartets-lesson-sure = Z wcześniejszych pytań dało się wywnioskować, że { $name } ma { $card }.
quartets-lesson-had-none = Z wcześniejszych pytań dało się wywnioskować, że { $asked } nie ma koloru, o który pytasz ({ $askedCard }).
quartets-lesson-likelier = Z wcześniejszych pytań dało się wywnioskować, że to drugie daje dużo większą szansę na kartę.
quartets-lesson-gave-away = Wszyscy już wiedzieli, że masz { $card }. Pytanie o { $askedCard } zdradziło im, że masz też ten kolor.
quartets-review-none-missed = Dobra gra! Nie widzę wyraźnych błędów.
quartets-review-no-asks = W tej grze nie padło żadne Twoje pytanie o kartę, więc nie ma czego analizować.
quartets-review-note = Biorę pod uwagę tylko dostępne Ci informacje.

## BeFOUR You Know: the tokens

befour-token-red = czerwony
befour-token-yellow = żółty
befour-token-green = zielony
befour-token-blue = niebieski
befour-token-wild = joker

## BeFOUR You Know: how to play

befour-pitch = Cztery w rzędzie, ale nikt nie wie, który kolor jest Twój.
befour-rules =
    Masz tajny kolor. Ułóż z niego cztery w rzędzie i nie daj nikomu odgadnąć, który to!
    1. W swojej turze losujesz żeton z worka. Może mieć dowolny kolor.
    2. Połóż go na dowolnym wolnym polu: buduj swój rząd, psuj cudzy albo blefuj.
    3. 🌈 Joker liczy się jako każdy kolor.
    4. Cztery w rzędzie (poziomo, pionowo lub po skosie) dają wygraną właścicielowi koloru, nieważne, kto dokończy rząd.
    -# Gdy nie da się już ułożyć żadnego rzędu, jest remis. Od 2 do 4 graczy.
befour-coaching = Wygrywasz, gdy cztery żetony w Twoim tajnym kolorze leżą w rzędzie, więc swoje kładź razem, a pozostałe rozdzielaj. Wybierz kolumnę, a potem pole. **Podpowiedź** podsunie Ci ruch.
befour-rule-tiebreak = Zasada domowa: reguła trójek. Zamiast remisu wygrywa, kto ma najwięcej linii z trzech żetonów.

## BeFOUR You Know: the moves

befour-placed = { $name } kładzie żeton { $token } na { $square }.
befour-you-placed = Kładziesz żeton { $token } na { $square }.
befour-row = Powstaje { $color } rząd z { $count } żetonów, od { $start } do { $end }!
befour-row-of = Powstaje { $color } rząd z { $count } żetonów, od { $start } do { $end }. To kolor gracza { $name }!
befour-row-nobodys = Powstaje { $color } rząd z { $count } żetonów, od { $start } do { $end }, ale ten kolor jest niczyj.
befour-your-color = Twój tajny kolor to { $color }.
befour-no-row-left = Nie da się już ułożyć czterech w rzędzie.
befour-own-row-first = Gdy jeden joker kończy rzędy kilku graczy, pierwszeństwo ma rząd osoby, która go położyła.
befour-threes-decide = Decyduje reguła trójek: wygrywa, kto ma ich najwięcej.
befour-showdown = { $name }: kolor { $color }.
befour-showdown-threes = { $count ->
    [one] { $name }: kolor { $color }, { $count } trójka.
    [few] { $name }: kolor { $color }, { $count } trójki.
   *[many] { $name }: kolor { $color }, { $count } trójek.
}

## BeFOUR You Know: refusals

befour-no-such-square = Pole to kolumna od a do h i wiersz od 1 do 8, np. `{ $square }`.
befour-square-taken = To pole jest zajęte. Wybierz wolne, np. `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = Na { $square } ten żeton tworzy cztery w rzędzie w Twoim kolorze, więc wygrywasz.
befour-hint-only-square = Jedyne wolne pole to { $square }.
befour-hint-makes-three = Na { $square } ten żeton daje Ci trójkę, która liczy się w razie remisu.
befour-hint-builds = Z tym żetonem na { $square } masz { $count } z 4 w rzędzie.
befour-hint-blocks = Na { $square } ten żeton blokuje { $color } rząd, który ma { $count } z 4 żetonów, a to może być kolor innego gracza.
befour-hint-blocks-rival = Na { $square } ten żeton blokuje { $color } rząd, który ma { $count } z 4 żetonów, a to prawdopodobnie kolor gracza { $name }.
befour-hint-bluffs = Kolor tego żetonu jest prawdopodobnie niczyj, więc budując na { $square } { $color } rząd, możesz kogoś zmylić i skłonić do blokowania.
befour-hint-harmless = Na { $square } ten żeton nie przeszkadza żadnemu z Twoich zaczętych rzędów.
befour-hint-best-tried = Po sprawdzeniu wszystkich wolnych pól wychodzi mi, że dla Twojego koloru najlepsze jest { $square }.

## BeFOUR You Know: the review

befour-review-heading = Jak łatwo było odgadnąć każdy kolor?
befour-review-seat = { $name }: kolor { $color }. Ktoś z boku miał średnio { $percent }% szans, by to odgadnąć.
befour-review-button = Blef
befour-review-bluffer = 🎭 Najlepiej blefuje **{ $name }**.
befour-review-note = Biorę pod uwagę tylko to, co widzieli wszyscy. Strzał w ciemno ma szansę 1 na 4.
befour-review-covered = Pomijam ruchy wykonane za kogoś przez komputer.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Ruch { $number }:** kładziesz żeton { $token } na { $made }, a lepiej było na { $better }.
befour-lesson-wins = Na { $better } dałby Ci cztery w rzędzie i wygraną.
befour-lesson-finished-row = Twój ruch dokończył { $color } rząd, a to nie był Twój kolor.
befour-lesson-spoiled-three = Do czterech w rzędzie brakowało Ci jednego żetonu, a ten ruch zablokował Twoją własną linię.
befour-lesson-left-three = Jeszcze jeden żeton dokończyłby { $color } rząd, a ruch na { $better } by go zablokował.
befour-lesson-two-ways = Po ruchu na { $better } brakowałoby Ci jednego żetonu do czterech, a wygraną dawałoby więcej niż jedno pole.
befour-lesson-gave-three = Po Twoim ruchu { $color } rząd był już tylko o żeton od czterech.
befour-lesson-makes-three = Po ruchu na { $better } brakowałoby Ci jednego żetonu do czterech w rzędzie.
befour-lesson-scores = Na { $better } dałby Ci trójkę, która liczy się w razie remisu.
befour-lesson-gave-score = Po Twoim ruchu kolor { $color } zyskał trójkę, która liczy się w razie remisu.
befour-lesson-spoiled-two = Twoja linia miała już dwa żetony z czterech, a ten ruch ją zablokował.
befour-lesson-left-two = Ruch na { $better } zablokowałby { $color } rząd, który miał już dwa żetony z czterech.
befour-lesson-makes-two = Na { $better } dałby Ci dwa żetony z czterech w rzędzie.
befour-lesson-gave-two = Po Twoim ruchu { $color } rząd zyskał drugi żeton z czterech.
befour-lesson-none = Nie ma jednego prostego powodu, ale ruch na { $better } dawał Ci większe szanse.
befour-lesson-maybe-rival = To mógł być kolor innego gracza.
befour-moment-board = Twój kolor to { $color }. Tak wyglądała plansza przed Twoim ruchem:
befour-moment-note = Biorę pod uwagę tylko dostępne Ci informacje.
befour-moment-none = Dobra gra! Nie widzę w Twoich ruchach wyraźnych błędów.
befour-moment-button = Ruch { $number }
befour-words-row = Wiersz { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [1] Wiersz { $rows } jest pusty.
   *[other] Wiersze { $rows } są puste.
}
befour-words-empty = Plansza jest pusta. Ma kolumny od a do h i wiersze od 1 do 8.
befour-words-yours = { $color } (Twój kolor)
befour-words-nobodys = { $color } (niczyj)
befour-words-any = dowolny kolor
befour-words-threat = O żeton od czterech: { $color }, na { $squares }.
befour-words-across = Poziomo, od { $start } do { $end }: { $color } ma { $count } z 4, brakuje { $free }.
befour-words-down = Pionowo, od { $start } do { $end }: { $color } ma { $count } z 4, brakuje { $free }.
befour-words-diagonal = Po skosie, od { $start } do { $end }: { $color } ma { $count } z 4, brakuje { $free }.
befour-words-through = **Otwarte linie przez { $square }** (pole jest wolne):
befour-words-through-token = **Otwarte linie przez { $square }** (leży tam { $token }):
befour-words-untouched = { $count ->
    [one] { $count } linia nie ma jeszcze żadnego żetonu.
    [few] { $count } linie nie mają jeszcze żadnego żetonu.
   *[many] { $count } linii nie ma jeszcze żadnego żetonu.
}
befour-words-dead = Brak. Przez to pole nie da się już ułożyć czterech w rzędzie.
befour-words-best = **Otwarte linie z co najmniej dwoma żetonami**, od najpełniejszych:
befour-words-no-best = Żadna otwarta linia nie ma jeszcze dwóch żetonów.
befour-words-more = { $count ->
    [one] Jest jeszcze { $count } linia. Podaj pole w `/befour lines`, aby usłyszeć wszystkie jego linie.
    [few] Są jeszcze { $count } linie. Podaj pole w `/befour lines`, aby usłyszeć wszystkie jego linie.
   *[many] Jest jeszcze { $count } linii. Podaj pole w `/befour lines`, aby usłyszeć wszystkie jego linie.
}
befour-lines-button = Otwarte linie
befour-lines-menu = Otwarte linie przez pole

## Words in pictures

picture-alphabet = aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
picture-color-count = { $color } ×{ $count }
picture-winner = Zwycięstwo!
picture-shared-win = Wspólna wygrana!
picture-game-over = Koniec gry

## Color Quartets: the table and the hand

picture-bank = Talia: { $count }
picture-ask = Masz { $color }?
picture-lucky = Co za fart!
picture-no-cards = Brak kart
picture-quartets =
    { $count ->
        [one] { $count } kwartet
        [few] { $count } kwartety
       *[many] { $count } kwartetów
    }
picture-goal = Zbierz cztery karty jednego koloru!
picture-nobody-wins = Tym razem nikt nie wygrywa
picture-hand =
    { $count ->
        [one] Masz { $count } kartę
        [few] Masz { $count } karty
       *[many] Masz { $count } kart
    }
picture-empty-hand = Nie masz żadnych kart
picture-still-in = Nadal jesteś w grze!

## The rules posters

picture-ask-heading = Pytaj
picture-ask-step = Zapytaj kogoś o kolor, który masz w ręce.
picture-yes-heading = Ma?
picture-yes-step = Dostajesz wszystkie i pytasz znowu.
picture-no-heading = Nie ma?
picture-no-step = Dobierz kartę. To ten kolor? Pytaj znowu!
picture-collect-heading = Zbierz cztery
picture-collect-step = Cztery to kwartet. Kto ma ich najwięcej, wygrywa!
picture-quartets-tip = Słuchaj uważnie: każde pytanie to trop!
picture-secret-heading = Strzeż sekretu
picture-secret-step = Jeden kolor jest Twój. Nikomu nie mów!
picture-place-heading = Losuj i kładź
picture-place-step = Cokolwiek wylosujesz, połóż na wolnym polu.
picture-wild-heading = Jokery
picture-wild-step = Tęcza liczy się jako każdy kolor.
picture-row-heading = Cztery w rzędzie
picture-row-step = Twój kolor? Wygrywasz, nieważne, kto go ułoży!
picture-befour-tip = Poziomo, pionowo lub po skosie. Blefuj!

## BeFOUR You Know: the board, the secret color and the chart

picture-place = Połóż:
picture-bag = Worek
picture-own-color = Twój kolor
picture-nobodys = niczyj
picture-draw = Remis
picture-tiebreak = Przy remisie wygrywa, kto ma najwięcej trójek
picture-your-color = Ciii! Twój tajny kolor:
picture-four-wins = Cztery w rzędzie wygrywają!
picture-moment-token = Twój żeton
picture-moment-made = Twój ruch
picture-moment-better = Lepiej
picture-chart-title = Kto się zdradził?
picture-chart-subtitle = Czy ktoś z boku mógł odgadnąć każdy kolor?
picture-blind-guess = strzał w ciemno
picture-chart-start = start
picture-chart-end = ruch { $number }
picture-percent = { $percent }%
picture-average = średnio
picture-best-bluffer = Najlepszy blef!

## Alt text

alt-seat = Gracz { $seat } { $name }.
alt-turn = Tura gracza { $seat }.
alt-computers =
    { $count ->
        [1] Komputer gra na miejscu { $seats }.
       *[other] Komputery grają na miejscach { $seats }.
    }
alt-winners =
    { $count ->
        [1] Koniec gry. Wygrywa gracz { $seats }.
       *[other] Koniec gry. Wygrywają gracze { $seats }.
    }
alt-no-winner = Koniec gry. Nikt nie wygrywa.
alt-table = Stół Color Quartets.
alt-lit-seat = Wybrano: gracz { $seat }.
alt-bank =
    { $count ->
        [one] Talia: { $count } karta.
        [few] Talia: { $count } karty.
       *[many] Talia: { $count } kart.
    }
alt-ask-got = Ostatnie pytanie: gracz { $seat } pyta gracza { $target } o { $color } i dostaje { $count }.
alt-ask-drew = Ostatnie pytanie: gracz { $seat } pyta gracza { $target } o { $color }, nic nie dostaje i dobiera kartę.
alt-ask-lucky = Ostatnie pytanie: gracz { $seat } pyta gracza { $target } o { $color }, nic nie dostaje, ale dobiera ten kolor.
alt-ask-no-bank = Ostatnie pytanie: gracz { $seat } pyta gracza { $target } o { $color } i nic nie dostaje; talia jest pusta.
alt-seat-cards =
    { $count ->
        [one] Gracz { $seat } { $name }: { $count } karta; kwartety: brak.
        [few] Gracz { $seat } { $name }: { $count } karty; kwartety: brak.
       *[many] Gracz { $seat } { $name }: { $count } kart; kwartety: brak.
    }
alt-seat-quartets =
    { $count ->
        [one] Gracz { $seat } { $name }: { $count } karta; kwartety: { $quartets }.
        [few] Gracz { $seat } { $name }: { $count } karty; kwartety: { $quartets }.
       *[many] Gracz { $seat } { $name }: { $count } kart; kwartety: { $quartets }.
    }
alt-open-hand = Karty gracza { $seat }: { $cards }.
alt-hand = Twoje karty: { $cards }.
alt-cards = { $color } ({ $drawing }) ×{ $count }
alt-empty-hand = Nie masz żadnych kart.
alt-quartets-replay =
    { $count ->
        [one] Powtórka gry Color Quartets z odkrytymi kartami: { $count } pytanie.
        [few] Powtórka gry Color Quartets z odkrytymi kartami: { $count } pytania.
       *[many] Powtórka gry Color Quartets z odkrytymi kartami: { $count } pytań.
    }
alt-quartets-rules = Jak grać w Color Quartets. 1: Zapytaj jednego gracza o kolor, który masz w ręce. 2: Jeśli ma takie karty, dostajesz je wszystkie i pytasz znowu. 3: Jeśli nie, dobierz kartę. Jeśli to kolor, o który pytasz, pytaj znowu. 4: Cztery karty jednego koloru to kwartet. Wygrywa, kto ma najwięcej kwartetów.
alt-quartets-banner = Color Quartets: karty z jabłkiem, marchewką, gwiazdą, żabą, wielorybem, winogronami, świnką i misiem.
alt-board = Plansza BeFOUR You Know, od a1 w lewym górnym rogu do h8.
alt-drawn = Wylosowany żeton: { $token }.
alt-last-move = Ostatni ruch: gracz { $seat }, { $token } na { $square }.
alt-squares = Gdzie leży { $token }: { $squares }.
alt-bag = Worek: { $tokens }.
alt-nobodys = Niczyje: { $colors }.
alt-lit-column = Wybrano: kolumna { $column }.
alt-tiebreak = Przy remisie decyduje liczba trójek.
alt-rows =
    { $count ->
        [1] Zwycięski rząd, { $color }: { $lines }.
       *[other] Zwycięskie rzędy, { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [1] Na trójki wygrywa { $color }, linia: { $lines }.
       *[other] Na trójki wygrywa { $color }, linie: { $lines }.
    }
alt-seat-color = Gracz { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Gracz { $seat } { $name }: { $color }, { $count } trójka.
        [few] Gracz { $seat } { $name }: { $color }, { $count } trójki.
       *[many] Gracz { $seat } { $name }: { $color }, { $count } trójek.
    }
alt-secret-red = Twój tajny kolor: czerwony (serce).
alt-secret-yellow = Twój tajny kolor: żółty (gwiazda).
alt-secret-green = Twój tajny kolor: zielony (koniczyna).
alt-secret-blue = Twój tajny kolor: niebieski (diament).
alt-befour-replay =
    { $count ->
        [one] Powtórka gry BeFOUR You Know z odkrytymi kolorami: { $count } ruch.
        [few] Powtórka gry BeFOUR You Know z odkrytymi kolorami: { $count } ruchy.
       *[many] Powtórka gry BeFOUR You Know z odkrytymi kolorami: { $count } ruchów.
    }
alt-befour-rules = Jak grać w BeFOUR You Know. 1: Masz tajny kolor. 2: Wylosuj żeton i połóż go na dowolnym wolnym polu, bez względu na jego kolor. 3: Tęczowy joker liczy się jako każdy kolor. 4: Cztery żetony w Twoim kolorze w rzędzie, poziomo, pionowo lub po skosie, dają Ci wygraną, nieważne, kto je ułoży.
alt-befour-banner = BeFOUR You Know: czerwone serce, żółta gwiazda, tęczowy joker, zielona koniczyna i niebieski diament.
alt-moment = Przed ruchem { $number }. Twój kolor: { $color }. Kładziesz żeton { $token } na { $made }, oznaczone krzyżykiem. Lepiej: { $better }, oznaczone ptaszkiem.
alt-chart = Wykres szansy, że ktoś z boku odgadnie dany kolor, ruch po ruchu.
alt-chart-seat = Gracz { $seat } { $name }: { $color }, od { $first }% do { $last }%, średnio { $mean }%.
alt-best-bluffer = Najlepszy blef: gracz { $seat }.

## Tables in threads

threads-line-opening = { $name } otwiera grę **{ $title }** w wątku…
threads-line-lobby = { $name } zaprasza do gry **{ $title }**. Dołącz w wątku { $channel }
threads-line-rematch = { $name } chce rewanżu w grze **{ $title }** w wątku { $channel }
threads-line-practice = { $name } trenuje grę w **{ $title }** w wątku { $channel }
threads-line-playing = { $names } grają w **{ $title }** w wątku { $channel }
threads-line-closed = Lobby **{ $title }** w wątku { $channel } zamknięto bez gry.
threads-game-in = **{ $title }**: { $channel }
threads-your-table = Twój stół jest tutaj: { $channel }
threads-go-button = Przejdź do stołu
threads-ping-role = { $name } szuka chętnych do gry w { $title }: { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [1] Aby otwierać gry w wątkach, potrzebuję na tym kanale uprawnienia { $permissions }. Może mi je nadać administrator serwera.
   *[other] Aby otwierać gry w wątkach, potrzebuję na tym kanale uprawnień: { $permissions }. Może mi je nadać administrator serwera.
}
threads-none-here = Nie mogę tu utworzyć wątku. Otwórz swoją grę na kanale tekstowym.
threads-none-in-dm = Dokończ ją lub przerwij, zanim zaczniesz następną.
threads-capped = Ten serwer ma już tyle aktywnych wątków, na ile pozwala Discord. Zamknij któryś lub otwórz grę na innym kanale.
threads-failed = Discord nie pozwolił mi utworzyć wątku. Spróbuj ponownie lub otwórz grę na innym kanale.

## /settings

threads-settings-button = Wątki i wzmianki
threads-when-busy = Gra otwiera się w wątku, **gdy jej kanał jest zajęty**.
threads-always = **Każda gra** otwiera się w wątku.
threads-when-busy-button = Wątek, gdy kanał zajęty
threads-always-button = Każda gra w wątku
threads-role-none = Przy nowym lobby **nie oznaczam żadnej roli**.
threads-role = Przy nowym lobby oznaczam rolę { $role }, najwyżej raz na dziesięć minut. Oznaczam ją też przy zaplanowanych turniejach.
threads-role-unmentionable = Nie mogę jeszcze oznaczać tej roli. Włącz w jej ustawieniach opcję **Zezwól wszystkim na @wzmianki o tej roli**.
threads-role-everyone = Nigdy nie oznaczam całego serwera. Wybierz rolę dla osób, które chcą wiedzieć o grach.
threads-role-menu = Rola oznaczana przy nowym lobby
threads-role-clear-button = Nie oznaczaj roli
threads-back-button = Wstecz

## /games

command-games = Twoje tury i stoły, wolne miejsca oraz gry do oglądania
games-turn-heading = Twoja tura
games-invited-heading = Zaproszenia
games-own-heading = Twoje stoły
games-entered-heading = Twoje turnieje
games-sign-ups-heading = Zapisy na turnieje
games-check-in = **Twoja obecność nie jest potwierdzona.** Potwierdź ją na karcie turnieju, bo inaczej nie dostaniesz miejsca.
games-watch-heading = Gry do oglądania
games-open-heading = Wolne miejsca
games-free-seats = { $count ->
    [one] { $count } wolne miejsce
    [few] { $count } wolne miejsca
   *[many] { $count } wolnych miejsc
}
games-more-button = Więcej
games-none = Nie masz tu żadnego stołu i nie ma wolnych miejsc. Stół otworzysz poleceniem `/play`.
games-none-in-dm = Nie masz nigdzie żadnego stołu. Otworzysz go poleceniem `/play`.

## Tournaments

command-tournament = Rundy gier dla maksymalnie 200 graczy, z tabelą wyników
command-tournament-create = Dla organizatorów: otwórz turniej na tym kanale
command-tournament-join = Dołącz do turnieju na tym kanale od następnej rundy
command-tournament-leave = Zrezygnuj z kolejnych rund turnieju
command-tournament-begin-round = Dla organizatorów: zacznij teraz pierwszą lub następną rundę
command-tournament-scores = Twój stół, Twój wynik i wyniki pozostałych
command-tournament-cancel = Dla organizatorów: odwołaj turniej na tym kanale
command-tournament-finish = Dla organizatorów: zakończ turniej teraz, z dotychczasowymi wynikami
command-tournament-remove = Dla organizatorów: usuń kogoś z turnieju na stałe
tournament-option-reason = Powód, który zobaczą wszyscy
tournament-option-game = W co gramy
tournament-option-rounds = Ile gier rozegra każda osoba

tournament-join-button = Dołącz
tournament-leave-button = Zrezygnuj
tournament-begin-button = Zacznij
tournament-scores-button = Wyniki
tournament-file-button = Pobierz wyniki
tournament-file = Oto wyniki turnieju nr { $number } w formie arkusza.
tournament-table-button = Mój stół
tournament-go-button = Do mojego stołu
tournament-cancel-button = Odwołaj
tournament-cancel-confirm-button = Odwołaj turniej
tournament-keep-button = Nie odwołuj
tournament-finish-confirm-button = Zakończ turniej
tournament-keep_out-confirm-button = Usuń na stałe
tournament-stop-confirm-button = Przerwij grę
tournament-remove-confirm-button = Odbierz miejsce
tournament-refrain-button = Nic nie zmieniaj

tournament-name = Turniej { $number }
tournament-name-and-round = Turniej { $number }, runda { $round } z { $rounds }
tournament-thread = Stół { $table } · Runda { $round } · Turniej { $number }
tournament-format = { $count ->
    [one] { $count } runda, { $pace }.
    [few] { $count } rundy, { $pace }.
   *[many] { $count } rund, { $pace }.
}
tournament-starts-at = Początek: { $time } ({ $wait }).
tournament-starts-by-hand = Turniej ruszy, gdy organizator naciśnie „Zacznij”.
tournament-players = **Gracze: { $count } z { $limit }**
tournament-scoring = Za grę dostajesz do 1 punktu, zależnie od tego, jaką część graczy przy stole wyprzedzisz.
tournament-ties = Przy równej liczbie punktów decydują „rywale”: wyniki osób, z którymi przyszło Ci grać.
tournament-join-brings = Jeśli dołączysz, w każdej rundzie oznaczę Cię przy stole w wątku i mogę wysłać Ci wiadomość prywatną.
tournament-tables-left = { $count ->
    [1] Gra trwa jeszcze przy { $count } stole.
   *[other] Gry trwają jeszcze przy { $count } stołach.
}
tournament-round-ends = Ta runda potrwa najdłużej do { $time } ({ $wait }).
tournament-banks = Każdy ma też zapas czasu na wszystkie swoje tury w grze. Kto go zużyje, traci miejsce.
tournament-line = #{ $rank } { $name }: { $points } (rywale: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rywale: { $rivals }), jeszcze gra.
tournament-picture-points = Punkty
tournament-picture-rivals = Rywale
tournament-picture-no-scores = Wyniki pojawią się, gdy skończą się pierwsze gry.
tournament-picture-more = { $count ->
    [one] i jeszcze { $count } osoba
    [few] i jeszcze { $count } osoby
   *[many] i jeszcze { $count } osób
}
tournament-call = To Wasz stół w rundzie { $round } z { $rounds }.
tournament-table-playing = { $table } Grają: { $players }
tournament-table-over = { $table } Po grze: { $players }

tournament-own = **Twój wynik to { $points }, pozycja { $rank } z { $count }.**
tournament-own-table = Twój stół: { $table }
tournament-own-opening = Twój stół zaraz się otworzy. Oznaczę Cię przy nim.
tournament-own-kept-out = Jesteś na stałe poza tym turniejem.
tournament-name-kept-out = { $name } (poza grą)
tournament-scores-as-they-stood = Nikt go nie wygrał. Oto wyniki z chwili zakończenia.
tournament-own-done = Nie masz już gier do rozegrania.
tournament-own-out = Nie zagrasz w następnej rundzie, chyba że znów dołączysz.
tournament-created = Turniej jest otwarty. Jeśli też chcesz zagrać, naciśnij **{ $button }** na jego karcie.

tournament-joined = Jesteś na liście. Oznaczę Cię przy Twoim stole, gdy zacznie się następna runda.
tournament-left = Nie grasz w kolejnych rundach.
tournament-left-mid-game = Nie grasz w kolejnych rundach. Twoja obecna gra nadal się liczy, więc dokończ ją, proszę.
tournament-begun = Rozdaję pierwszą rundę.
tournament-cancel-confirm = Odwołać ten turniej? Trwające gry zostaną przerwane i nikt go nie wygra.
tournament-finish-confirm = Zakończyć ten turniej teraz? Nie będzie kolejnych rund, a wyniki pozostaną w mocy.
tournament-finish-winners = Komu przypadnie wygrana: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } niedokończona gra zostanie przerwana i nie da punktów.
    [few] { $count } niedokończone gry zostaną przerwane i nie dadzą punktów.
   *[many] { $count } niedokończonych gier zostanie przerwanych i nie da punktów.
}
tournament-keep_out-confirm = Usunąć gracza { $name } z tego turnieju na stałe? Ta osoba przegra trwającą grę, jeśli w niej uczestniczy, i nie może już ani dołączyć, ani wygrać.
tournament-stop-confirm = Przerwać tę grę? Nie zmieni ona rankingu. Gracze dostaną po pół punktu albo 0, jeśli zwolnili miejsce lub nie rozegrali żadnej z tur, które im przypadły.
tournament-remove-confirm = Odebrać miejsce gracza { $name }? Ta osoba dostanie 0 za tę grę i może dołączyć do dowolnej późniejszej rundy. Na stałe usuwa polecenie `/tournament remove`.
tournament-ruler-stays-out = Po wydaniu tej decyzji nie możesz już dołączyć do tego turnieju ani go wygrać.
tournament-ruled = Twoja decyzja zapadła i każdy może ją przeczytać.
tournament-question-expired = To pytanie jest już nieaktualne. W razie potrzeby użyj polecenia ponownie.
tournament-kept = Nic się nie zmieniło.

tournament-won = **{ $name } wygrywa turniej nr { $number }!**
tournament-won-shared = **{ $names } wspólnie wygrywają turniej nr { $number }!**
tournament-won-by-many = { $count ->
    [one] **{ $count } osoba wygrywa turniej nr { $number }!**
    [few] **{ $count } osoby wspólnie wygrywają turniej nr { $number }!**
   *[many] **{ $count } osób wspólnie wygrywa turniej nr { $number }!**
}
tournament-profile-wins = Wygrane turnieje: { $count }.
tournament-finished-too_few = Turniej skończył się wcześniej, bo zostało za mało graczy.
tournament-finished-no_games = Turniej skończył się wcześniej, bo w jednej z rund nie udało się otworzyć żadnego stołu.
tournament-finished-organizer = Turniej zakończono wcześniej decyzją organizatora.
tournament-walkovers = Osoby, które zostały, dostają po punkcie za każdą nierozegraną rundę.
tournament-called_off-no_points = Turniej nie ma zwycięzcy, bo nikt z uprawnionych do wygranej nie zdobył punktów.
tournament-called_off-organizer = Turniej zakończono wcześniej decyzją organizatora i nie został żaden wynik, który mógłby go rozstrzygnąć.
tournament-called_off-cancelled = Turniej został odwołany.
tournament-called_off-too_few = Turniej odwołano, bo było za mało graczy.
tournament-called_off-never_begun = Turniej odwołano, bo przez tydzień nikt go nie zaczął.
tournament-called_off-no_games = Turniej odwołano, bo nie dokończono żadnej z jego gier.
tournament-called_off-no_channel = Turniej odwołano, bo usunięto jego kanał.
tournament-game-counts = Wyniki tej gry liczą się w turnieju: { $channel }
tournament-game-void = Jeśli turniej trwa dalej, osoby, które zachowały miejsce, dostają pół punktu, chyba że same postanowiły nie grać: { $channel }
tournament-game-too-short = Ta gra skończyła się, zanim każdy rozegrał turę, więc nie zmienia rankingu.

tournament-trouble = Niektórych stołów nie da się jeszcze otworzyć.
tournament-trouble-rationed = Discord każe mi czekać kilka minut na kolejne wątki.
tournament-trouble-threads = Na tym serwerze jest za dużo aktywnych wątków. Pomoże zamknięcie kilku.
tournament-trouble-other = Discord odrzucił wątek lub wiadomość w nim.

tournament-organizers-only = To tylko dla organizatorów, czyli osób z uprawnieniem **Zarządzanie wydarzeniami** lub **Zarządzanie serwerem**.
tournament-needs-text-channel = Każdy stół dostaje własny wątek, więc otwórz turniej na zwykłym kanale tekstowym.
tournament-refusal-none_here = Na tym kanale nie ma turnieju. Organizator może go otworzyć poleceniem `/tournament create`.
tournament-refusal-channel_busy = Na tym kanale jest już turniej. Poczekaj, aż się skończy, odwołaj go lub użyj innego kanału.
tournament-refusal-over = Ten turniej już się skończył.
tournament-refusal-begun = Ten turniej już się zaczął.
tournament-refusal-barred = Masz zakaz udziału w turniejach na tym serwerze. Powód znajdziesz w `/referee log`.
tournament-refusal-full = W tym turnieju jest już komplet. Limit to { $limit } graczy.
tournament-refusal-last_round = Zaczęła się ostatnia runda, więc jest za późno, by dołączyć.
tournament-refusal-already_in = Już bierzesz udział w tym turnieju.
tournament-refusal-kept_out = Usunięto Cię z tego turnieju decyzją organizatora, więc nie możesz dołączyć.
tournament-refusal-already_kept_out = Ta osoba jest już na stałe poza tym turniejem.
tournament-refusal-has_ruled = W tym turnieju zapadła Twoja decyzja sędziowska, więc nie możesz w nim grać.
tournament-refusal-has_place = Bierzesz udział w tym turnieju, więc nie możesz w nim sędziować. Poproś innego organizatora lub zrezygnuj z udziału poleceniem `/tournament leave`.
tournament-refusal-own_game = Gra z Twoim udziałem nadal trwa, więc nie możesz jeszcze sędziować w tym turnieju.
tournament-refusal-no_scores = Gdyby turniej skończył się teraz, nikt by go nie wygrał. Poczekaj na koniec którejś gry lub użyj `/tournament cancel`.
tournament-refusal-not_in = Nie bierzesz udziału w tym turnieju.
tournament-refusal-too_few = Do rozpoczęcia tego turnieju potrzeba co najmniej { $limit } graczy.
tournament-refusal-start_past = Turniej może się zacząć najwcześniej za minutę, żeby dało się dołączyć.
tournament-refusal-start_too_far = Turniej może się zacząć najpóźniej za { $limit } dni.

## The break between a tournament's rounds

command-tournament-break = Dla organizatorów: wydłuż obecną lub najbliższą przerwę
tournament-option-minutes = Ile minut do następnej rundy, licząc od teraz lub od końca obecnej
break-button = { $count } min przerwy
break-end-button = Zacznij teraz
next-round-after-games = Runda { $round } zacznie się, gdy skończą się gry przy wszystkich stołach.
next-round-after-break = { $count ->
    [one] Runda { $round } zacznie się { $count } minutę po zakończeniu gier przy wszystkich stołach.
    [few] Runda { $round } zacznie się { $count } minuty po zakończeniu gier przy wszystkich stołach.
   *[many] Runda { $round } zacznie się { $count } minut po zakończeniu gier przy wszystkich stołach.
}
next-round-at = Runda { $round } zacznie się { $wait }.
next-round-too-few = Do rundy { $round } jest za mało graczy. Jeśli ich nie przybędzie, turniej skończy się { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Kazać wszystkim czekać na rundę { $round } jeszcze { $count } minutę?
    [few] Kazać wszystkim czekać na rundę { $round } jeszcze { $count } minuty?
   *[many] Kazać wszystkim czekać na rundę { $round } jeszcze { $count } minut?
}
tournament-long_break-confirm-button = Wydłuż przerwę
tournament-end_break-confirm = Zacząć rundę { $round } teraz? Zegar ruszy także tym, których jeszcze nie ma.
tournament-end_break-confirm-button = Zacznij rundę
tournament-refusal-no_break_yet = Pierwsza runda jeszcze się nie zaczęła, więc nie ma przerwy do wydłużenia.
tournament-refusal-no_next_round = To ostatnia runda, więc nie będzie przerwy.
tournament-refusal-round_running = Ta runda już trwa. Następna nie ruszy, dopóki nie skończą się gry przy wszystkich stołach.
tournament-refusal-break_longer = Przerwa i tak potrwa co najmniej tyle.
tournament-refusal-players_break = Grasz w tym turnieju, więc możesz wydłużyć przerwę łącznie najwyżej do { $limit } minut. Dłuższą może zarządzić organizator, który nie gra.
tournament-refusal-players_wait = Grasz w tym turnieju, więc nie możesz zacząć rundy wcześniej, niż zapowiedziano pozostałym. Może to zrobić organizator, który nie gra.

## Leagues

command-tournament-league = Dla organizatorów: otwórz ligę, w której wszystkie gry toczą się naraz przez wiele dni
league-option-games = Ile gier rozegra każda osoba
league-option-days = Ile dni mogą trwać gry, np. 28
league-format = { $count ->
    [one] Liga: każdy rozgrywa { $count } grę, w wolnych chwilach.
    [few] Liga: każdy rozgrywa { $count } gry naraz, w wolnych chwilach.
   *[many] Liga: każdy rozgrywa { $count } gier naraz, w wolnych chwilach.
}
league-days = Potrwa do { $count } dni. W każdej grze ten czas dzieli się po równo między graczy jako ich zapas czasu. Kto swój zużyje, traci miejsce.
league-turn-hours = { $count ->
    [1] Wykonuj ruch średnio w ciągu { $count } godziny, a zapasu starczy na długą grę. Żadna tura nie może trwać dłużej niż 2 dni.
   *[other] Wykonuj ruch średnio w ciągu { $count } godzin, a zapasu starczy na długą grę. Żadna tura nie może trwać dłużej niż 2 dni.
}
league-join-brings = Jeśli dołączysz, oznaczę Cię w każdej Twojej turze, chyba że wybierzesz jedno ciche podsumowanie dziennie. W każdej grze mogę wysłać Ci wiadomość prywatną.
league-days-needed = W długiej grze komuś, kto zagląda tylko raz dziennie, może zabraknąć czasu, chyba że liga potrwa { $once } dni. Przy zaglądaniu dwa razy dziennie potrzeba { $twice } dni. Jeśli Twoi gracze potrzebują więcej czasu, odwołaj tę ligę i otwórz nową.
league-begun = Rozdaję gry ligowe.
league-ends = Liga potrwa najdłużej do { $time } ({ $wait }).
league-thread = Stół { $table } · Turniej { $number }
league-call = { $count ->
    [1] Liga ruszyła, a to Wasz stół.
   *[other] Liga ruszyła, a to jeden z Waszych { $count } stołów. Przy innych może już trwać Wasza tura.
}
league-joined = Jesteś na liście. Gdy liga ruszy, otworzą się wszystkie Twoje gry, a ja oznaczę Cię jeden raz.
league-tables-button = Moje stoły
league-all-tables-button = Lista stołów
league-next-button = Następny stół (jeszcze { $count })
league-no-turns-left = Żadna inna gra ligowa teraz na Ciebie nie czeka.
league-own-games = Twoje zakończone gry: { $over } z { $count }.
league-games-over = Rozegrano { $over } z { $count }.
league-table-turn = { $table } **Twoja tura**, kończy się { $ends }. Rywale: { $players }.
league-table-waiting = { $table } Nie Twoja tura. Rywale: { $players }.
league-table-gone = { $table } Nie masz już tam miejsca. Rywale: { $players }.
league-table-over = { $table } Po grze, Twój wynik to { $points }. Rywale: { $players }.
league-table-unopened = Ten stół jeszcze się nie otworzył. Rywale: { $players }.
league-table-never-opened = Ten stół nigdy się nie otworzył, a Twój wynik za niego to { $points }. Rywale: { $players }.
league-summary-on-button = Podsumowanie, bez wzmianek
league-summary-off-button = Oznaczaj mnie co turę
league-summary-on = Najwyżej raz dziennie dostaniesz cichą wiadomość prywatną ze stołami, przy których trwa Twoja tura. Oznaczę Cię tylko wtedy, gdy Twój zapas czasu przy stole spadnie do 4 dni, gdy przegapienie tury grozi utratą miejsca lub gdy nie mogę wysłać Ci wiadomości.
league-look-more-often = { $count ->
    [0] Zaglądaj kilka razy dziennie. Twój zapas czasu przy każdym stole to mniej niż doba.
    [one] Zaglądaj częściej niż raz dziennie. Jeśli tura zajmie Ci dobę, zapasu czasu starczy tylko na { $count } turę, a gra może wymagać więcej.
    [few] Zaglądaj częściej niż raz dziennie. Jeśli tura zajmie Ci dobę, zapasu czasu starczy tylko na { $count } tury, a gra może wymagać więcej.
   *[many] Zaglądaj częściej niż raz dziennie. Jeśli tura zajmie Ci dobę, zapasu czasu starczy tylko na { $count } tur, a gra może wymagać więcej.
}
league-summary-off = Oznaczę Cię w każdej Twojej turze.
league-summary-needs-dms = Podsumowanie wysyłam w wiadomości prywatnej, a masz wyłączone PW ode mnie. Najpierw włącz je w `/settings`.
league-summary = { $count ->
    [1] **Twoja liga { $title }** na kanale { $channel }: Twoja tura trwa przy { $count } stole (stan na { $time }).
   *[other] **Twoja liga { $title }** na kanale { $channel }: Twoja tura trwa przy { $count } stołach (stan na { $time }).
}
league-summary-line = { $table } Twoja tura kończy się { $ends }, a zapas czasu { $bank }.
league-summary-foot = Jeśli wolisz wzmianki, naciśnij **{ $button }** na karcie ligi.
league-leave-confirm = { $count ->
    [one] Zrezygnować z ligi? Poddasz { $count } niedokończoną grę, która liczy się jako przegrana, i nie dołączysz już ponownie. Zdobyte punkty zostają.
    [few] Zrezygnować z ligi? Poddasz { $count } niedokończone gry, które liczą się jako przegrane, i nie dołączysz już ponownie. Zdobyte punkty zostają.
   *[many] Zrezygnować z ligi? Poddasz { $count } niedokończonych gier, które liczą się jako przegrane, i nie dołączysz już ponownie. Zdobyte punkty zostają.
}
league-leave-confirm-button = Poddaj moje gry
league-stay-button = Zostaję
league-left = Nie grasz już w tej lidze.
tournament-refusal-league_full = W tej lidze jest już komplet. Każda jej gra od początku potrzebuje własnego stołu, a stołów serwera starcza tylko dla { $limit } graczy. Liga z mniejszą liczbą gier na osobę pomieści więcej.
tournament-refusal-league_no_room = Każda gra ligowa od początku potrzebuje własnego stołu, a na tym serwerze tyle się nie zmieści. Wolne stoły dla tej ligi: { $limit }. Spróbuj ponownie, gdy skończą się inne gry.
tournament-refusal-league_begun = Wszystkie gry tej ligi już rozdano, więc jest za późno, by dołączyć.

## What comes next, in the thread of a tournament's table

next-button = Co dalej
next-no-rematch = W turnieju czekają na Ciebie kolejne gry. Rewanż może poczekać, aż się skończą.
next-scores-heading = Wasze dotychczasowe wyniki w turnieju
next-final-heading = Wasze wyniki końcowe:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, pozycja { $rank } z { $count }
next-with-gain = { $points } (+{ $gained } tutaj)
next-night = Następny wieczór gier: { $time } ({ $wait }).
next-will-ping = Oznaczę Was przy następnych stołach.
next-last-round = To była Wasza ostatnia gra. Końcowe pozycje pojawią się tutaj, gdy skończą się gry przy wszystkich stołach.
next-league-goes-on = Końcowe pozycje będą znane, gdy skończą się wszystkie gry ligowe.
next-round-begun = **Runda { $round } już trwa.**
next-table = { $name } gra tutaj: { $table }
next-table-opening = { $name } dostanie wzmiankę, gdy stół się otworzy.
next-table-void = Nie udało się otworzyć stołu gracza { $name }, więc ta gra liczy się jako remis.
next-left-out = { $count ->
    [1] { $names } nie gra w kolejnych rundach. Aby grać dalej, naciśnij **Zostaję**.
   *[other] { $names } nie grają w kolejnych rundach. Aby grać dalej, każda z tych osób musi nacisnąć **Zostaję**.
}
next-stay-button = Zostaję
next-stay-refused = Ten przycisk jest dla osób, które straciły miejsce. Aby grać od następnej rundy, użyj `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Dla organizatorów: zmień nazwę lub termin turnieju albo zakończ cotygodniowy cykl
schedule-option-name = Nazwa, np. Piątkowy Puchar
schedule-option-start = Kiedy początek: piątek 20:00, jutro 19:30 lub za ile, np. 45 (minut) albo 1h 30m
schedule-option-repeat = Powtarzaj co tydzień, w ten sam dzień i o tej samej godzinie
schedule-option-repeat-edit = True: powtarzaj co tydzień o tej samej porze. False: zakończ cotygodniowy cykl
tournament-refusal-start_not_understood = Nie rozumiem tego terminu. Podaj dzień i godzinę, np. `piątek 20:00` lub `8 stycznia 20:00`, albo czas do początku, np. `45` lub `1h 30m`.
tournament-refusal-start_needs_zone = Aby odczytać godzinę, potrzebuję strefy czasowej serwera, a jeszcze jej nie ustawiono. Możesz też dopisać na końcu miasto lub `UTC` albo podać czas do początku, np. `45m` lub `1h 30m`.
schedule-weekly-needs-zone = Cotygodniowy wieczór trzyma się czasu lokalnego, więc potrzebuję strefy czasowej serwera, a jeszcze jej nie ustawiono.
schedule-zone-ask-a-manager = Osoba z uprawnieniem **Zarządzanie serwerem** może ją ustawić w `/settings`, pod przyciskiem **Strefa czasowa**.
schedule-league-not-weekly = Liga nie może się odbywać co tydzień.
schedule-weekly-needs-start = Cotygodniowy wieczór wymaga opcji `start`, np. `piątek 20:00`.
schedule-name-blank = W tej nazwie nie ma nic, co mogę pokazać. Podaj taką z literami lub cyframi.
schedule-which = { $count ->
    [1] **{ $typed }**: czy chodzi o ten termin?
   *[other] **{ $typed }**: o który termin chodzi?
}
schedule-which-other = Nic się nie zmieni, dopóki nie wybierzesz terminu. Jeśli chcesz inny, użyj polecenia ponownie, podając dzień i godzinę.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Dodaj opcję `name`, `start` lub `repeat`, aby wskazać, co zmienić.
schedule-edited = **{ $tournament }**: zmiany zapisane.
schedule-event-needs-permission = Jeśli dostanę uprawnienie **Tworzenie wydarzeń**, dodam turniej także do wydarzeń tego serwera.
schedule-event = Aby zagrać, naciśnij „Dołącz” na karcie turnieju na kanale { $channel }. Samo zaznaczenie tutaj zainteresowania nie zapisuje na turniej.
schedule-announcement = **{ $tournament }**: ruszyły zapisy! Początek: { $time }.
schedule-moved = **{ $tournament }**: organizator zmienia termin. Nowy początek: { $time } ({ $wait }).
schedule-cannot-come-button = Nie dam rady
schedule-named-won = **{ $name } wygrywa turniej „{ $tournament }”!** (Turniej { $number })
schedule-named-won-shared = **{ $names } wspólnie wygrywają turniej „{ $tournament }”!** (Turniej { $number })
schedule-named-won-by-many = { $count ->
    [one] **{ $count } osoba wygrywa turniej „{ $tournament }”!** (Turniej { $number })
    [few] **{ $count } osoby wspólnie wygrywają turniej „{ $tournament }”!** (Turniej { $number })
   *[many] **{ $count } osób wspólnie wygrywa turniej „{ $tournament }”!** (Turniej { $number })
}
schedule-check-in-button = Jestem
schedule-check-in-ahead = Obecność można potwierdzać od { $time }. Miejsce dostaną tylko osoby, które to zrobią.
schedule-check-in-open = **Trwa potwierdzanie obecności.** Miejsce dostaną tylko osoby, które ją potwierdzą. Dołączając teraz, od razu ją potwierdzasz.
schedule-check-in-count = Obecni: { $count } z { $players }.
schedule-joined = Jesteś na liście. Aby dostać miejsce, trzeba będzie potwierdzić obecność. Oznaczę Cię, gdy przyjdzie pora: { $time }.
schedule-own-check-in = Turniej zacznie się { $wait }, a Twoja obecność nie jest potwierdzona. Aby zachować miejsce, naciśnij **Jestem** na jego karcie lub użyj `/tournament join`.
schedule-checked-in = Obecność potwierdzona. Pierwsza runda zacznie się { $wait }, a ja oznaczę Cię przy Twoim stole.
schedule-check-in-call = **{ $tournament }** zacznie się { $wait }. Naciśnij **Jestem**, aby zachować miejsce.
schedule-check-in-done = Wszystkie wywołane tu osoby już odpowiedziały.
schedule-check-in-closed = Potwierdzanie obecności się skończyło. Jeśli Cię ominęło, naciśnij **Dołącz**, aby grać od następnej rundy.
schedule-begin-ask = { $count ->
    [one] { $count } osoba nie potwierdziła jeszcze obecności. Kto ma zagrać, jeśli zaczniesz teraz?
    [few] { $count } osoby nie potwierdziły jeszcze obecności. Kto ma zagrać, jeśli zaczniesz teraz?
   *[many] { $count } osób nie potwierdziło jeszcze obecności. Kto ma zagrać, jeśli zaczniesz teraz?
}
schedule-begin-early = Graczom zapowiedziano inny początek: { $time }. Osoby, których teraz nie ma, mogą nie zdążyć z ruchem i przegrać. Zacząć mimo to?
schedule-short-notice-keeps-out = Przyspieszenie startu z małym wyprzedzeniem liczy się jako decyzja sędziowska. Potem nie możesz już grać w tym turnieju.
tournament-refusal-short_notice = { $limit ->
    [one] Grasz w tym turnieju, więc nie możesz przesunąć początku na wcześniej, jeśli zostanie do niego mniej niż { $limit } godzina: innych graczy może wtedy nie być. Może to zrobić organizator, który nie gra.
    [few] Grasz w tym turnieju, więc nie możesz przesunąć początku na wcześniej, jeśli zostanie do niego mniej niż { $limit } godziny: innych graczy może wtedy nie być. Może to zrobić organizator, który nie gra.
   *[many] Grasz w tym turnieju, więc nie możesz przesunąć początku na wcześniej, jeśli zostanie do niego mniej niż { $limit } godzin: innych graczy może wtedy nie być. Może to zrobić organizator, który nie gra.
}
tournament-refusal-moved_too_often = Termin można zmienić tylko { $limit } razy, bo przy każdej zmianie oznaczam graczy. Jeśli chcesz inny, odwołaj ten turniej i utwórz nowy.
schedule-begin-everyone-button = Wszyscy zapisani
schedule-begin-present-button = Tylko obecni
tournament-called_off-no_shows = Turniej odwołano, bo za mało graczy potwierdziło obecność.
tournament-called_off-missed = Turniej odwołano, bo nie było mnie w sieci, gdy miał się zacząć.
schedule-weekly = Odbywa się co tydzień: { $day }, { $hour } (strefa: { $zone }).
schedule-weekly-goes-on = Odbywa się co tydzień: { $day }, { $hour } (strefa: { $zone }). Zapisy na następny wieczór ruszą tutaj sześć dni przed nim.
schedule-weekly-lapsed = { $count ->
    [one] Nikt nie przychodził przez { $count } wieczór z rzędu, więc cotygodniowy cykl się zakończył.
    [few] Nikt nie przychodził przez { $count } wieczory z rzędu, więc cotygodniowy cykl się zakończył.
   *[many] Nikt nie przychodził przez { $count } wieczorów z rzędu, więc cotygodniowy cykl się zakończył.
}
schedule-only-this-night = Przesunięto tylko ten wieczór. Aby przesunąć też kolejne, użyj `/tournament edit` z opcją `repeat` ustawioną na True.
schedule-cancel-one-night = Wieczór w przyszłym tygodniu i tak się odbędzie. Aby zakończyć cykl, użyj `/tournament edit` z opcją `repeat` ustawioną na False.
schedule-between-nights = W tym tygodniu wieczór już się odbył. Następny zmienisz, gdy go ogłoszę, czyli sześć dni przed nim.
schedule-no-series = Ten kanał nie ma cotygodniowego wieczoru.
schedule-series-ended = Cotygodniowy cykl zakończono decyzją organizatora. Nie ogłoszę już kolejnych wieczorów.
schedule-series-last-night = Cotygodniowy cykl zakończono decyzją organizatora. Obecny turniej jest ostatni.
schedule-series-replaced = Zastępuje on dotychczasowy cotygodniowy wieczór na tym kanale.
schedule-series-waits = Następny cotygodniowy wieczór na tym kanale ogłoszę, gdy ten turniej się skończy.

## /standings

command-standings = Tabele i rankingi tego serwera
standings-option-game = Która gra (domyślnie obie)
standings-option-season = Wcześniejszy sezon
standings-season = Sezon { $season }
standings-season-unrated = Sezon { $season }, bez rankingu
standings-page = Strona { $page } z { $pages }
standings-line = { $name }: ranking { $rating }, gry { $played }, wygrane { $won }, wspólne { $shared }, remisy { $drawn }.
standings-line-unrated = { $name }: gry { $played }, wygrane { $won }, wspólne { $shared }, remisy { $drawn }.
standings-you = { $name } (Ty)
standings-empty = W tej tabeli nikogo jeszcze nie ma. Grę otworzysz poleceniem { $command }.
standings-not-on-board = Nie ma Cię w tej tabeli.
standings-no-such-season = Na tym serwerze trwa sezon { $season }, więc późniejszego jeszcze nie ma.
standings-all-of = Tabela { $game }
standings-previous = Poprzednia
standings-next = Następna
standings-rated = Gry rankingowe
standings-unrated = Gry nierankingowe
standings-manage = Zarządzaj tabelą
standings-undo = Cofnij
standings-take-off = Usuń kogoś z tabeli
standings-taken-off = { $name } znika z tabel sezonu { $season } do czasu swojej następnej gry tutaj.
standings-no-such-player = Nie mam tu już danych tego gracza.
results-button = Pobierz wyniki
results-file = Oto wyniki tego serwera ze wszystkich sezonów w formie arkusza.
results-part = Oto część { $number } z { $total } wyników tego serwera, które nie mieszczą się w jednym pliku.
results-in-sight = Są tu tylko gry z kanałów, które widzisz. Gry z wątków prywatnych lub z wątków na kanałach prywatnych mogą wymagać uprawnienia „Zarządzanie wątkami”.
results-none = Na kanałach, które widzisz, nie zakończyła się żadna gra.
results-too-large = Wyniki tego serwera są za duże, by wysłać je przez Discorda. Operator bota może je pobrać poleceniem `fourfold export --csv`.
results-busy = Już przygotowuję wyniki tego serwera. Spróbuj za chwilę.
results-managers-only = Wyniki może pobrać tylko osoba z uprawnieniem „Zarządzanie serwerem”.

## The pictures of /standings and /profile

standings-picture-rating = Ranking
standings-picture-played = Gry
standings-picture-won = Wygrane
standings-picture-shared = Wspólne
standings-picture-drawn = Remisy
standings-picture-streak = Seria
standings-picture-best = Rekord
standings-picture-you = Ty
standings-picture-settling = ? oznacza ranking, który dopiero się ustala
standings-picture-yours = Ten puchar może być Twój
standings-picture-empty = Dokończ grę, by trafić do tabeli przed innymi.
profile-picture-provisional = Wstępny
profile-picture-rivalry = { $ahead } wyżej · { $level } na równi · { $behind } niżej

## /profile

command-profile = Rankingi, wyniki, serie i rywale gracza
profile-option-player = Czyj profil (domyślnie Twój)
profile-of = Profil: { $name }.
profile-record = Ranking { $rating }, gry { $played }, wygrane { $won }, wspólne { $shared }, remisy { $drawn }. Seria wygranych { $streak }, rekord { $best }.
profile-chart = Wykres biegnie od { $first } do { $last }.
profile-rival = { $name }: wyżej { $ahead }, na równi { $level }, niżej { $behind }.
profile-head-to-head = Bilans z rywalami:
profile-no-games = Brak gier rankingowych w tym sezonie.
profile-unrated = Bez rankingu: wygrane { $won } z { $played }.
profile-computers = Wygrane z komputerami
profile-computers-in = Wygrane z komputerami w grze { $game }, według poziomu: { $scores }.
profile-score = { $won } z { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [one] { $count } gra we wszystkich sezonach.
    [few] { $count } gry we wszystkich sezonach.
   *[many] { $count } gier we wszystkich sezonach.
}
profile-no-games-in-dm = Brak wyników. Trening się nie liczy.
profile-only-your-own = Tutaj mogę pokazać tylko Twój profil. O cudzy zapytaj na serwerze.
ruling-stop = { $referee } przerywa grę nr { $number }.
ruling-remove = { $referee } usuwa gracza { $name } z gry nr { $number }.
ruling-keep_out = { $referee } usuwa gracza { $name } z turnieju nr { $tournament }.
ruling-finish = { $referee } kończy turniej nr { $tournament } przed czasem, a wyniki pozostają w mocy.
ruling-cancel = { $referee } odwołuje turniej nr { $tournament }.
ruling-long_break = { $referee } wydłuża przerwę w turnieju nr { $tournament }.
ruling-end_break = { $referee } zaczyna przed czasem rundę turnieju nr { $tournament }.
ruling-void = { $referee } unieważnia grę nr { $number }, więc jej wynik już się nie liczy.
ruling-reinstate = { $referee } przywraca grę nr { $number }, więc jej wynik znów się liczy.
ruling-bar = { $count ->
    [0] { $referee } nakłada na gracza { $name } zakaz gier rankingowych i turniejów.
    [one] { $referee } nakłada na gracza { $name } zakaz gier rankingowych i turniejów oraz unieważnia { $count } grę tej osoby z tego sezonu.
    [few] { $referee } nakłada na gracza { $name } zakaz gier rankingowych i turniejów oraz unieważnia { $count } gry tej osoby z tego sezonu.
   *[many] { $referee } nakłada na gracza { $name } zakaz gier rankingowych i turniejów oraz unieważnia { $count } gier tej osoby z tego sezonu.
}
ruling-unbar = { $referee } uchyla zakaz dla gracza { $name }.
ruling-reason = Powód: { $reason }
ruling-log-button = Lista decyzji
command-referee = Popraw wyniki i zobacz wszystkie decyzje sędziów
command-referee-void = Unieważnij zakończoną grę, aby się nie liczyła
command-referee-reinstate = Przywróć unieważnioną grę, aby znów się liczyła
command-referee-bar = Nałóż na kogoś zakaz gier rankingowych i turniejów
command-referee-unbar = Uchyl zakaz
command-referee-log = Wszystkie decyzje sędziów na tym serwerze
referee-option-number = Numer gry z /history
referee-option-player = Kogo dotyczy decyzja
referee-option-reason = Powód. Każdy może go przeczytać
referee-not-allowed = Sędziować może tylko osoba z uprawnieniem „Zarządzanie wiadomościami” lub „Zarządzanie serwerem”.
referee-not-yourself = Nie możesz sędziować we własnej sprawie. Poproś innego sędziego.
referee-not-a-person = Boty tu nie grają, więc nie ma czego rozstrzygać.
referee-reason-needed = Podaj powód, który inni zdołają przeczytać.
referee-stake-in-game = Gra nr { $number } toczyła się z Twoim udziałem lub uczestniczysz w jej turnieju, więc musi o niej zdecydować inny sędzia.
referee-stake-in-rival = Uczestniczysz w turnieju razem z tym graczem, więc do końca turnieju w sprawie tej osoby musi decydować inny sędzia.
referee-stake-in-games = { $count ->
    [one] Tylko inny sędzia może unieważnić { $count } grę tej osoby z tego sezonu, bo toczyła się ona z Twoim udziałem lub uczestniczysz w jej turnieju.
    [few] Tylko inny sędzia może unieważnić { $count } gry tej osoby z tego sezonu, bo co najmniej jedna toczyła się z Twoim udziałem lub uczestniczysz w jej turnieju.
   *[many] Tylko inny sędzia może unieważnić { $count } gier tej osoby z tego sezonu, bo co najmniej jedna toczyła się z Twoim udziałem lub uczestniczysz w jej turnieju.
}
referee-counts-for-nothing = Gra nr { $number } i tak się nie liczy, więc nie ma czego unieważniać.
referee-needless-void = Gra nr { $number } jest już unieważniona.
referee-needless-reinstate = Gra nr { $number } nie jest unieważniona, więc nie ma czego przywracać.
referee-needless-bar = Ten gracz ma już zakaz.
referee-needless-unbar = Ten gracz nie ma zakazu.
referee-ask-void = **Unieważnić grę nr { $number } w { $game }?**
referee-ask-reinstate = **Przywrócić grę nr { $number } w { $game }?**
referee-ask-bar = **Nałożyć zakaz na gracza { $name }?**
referee-ask-unbar = **Uchylić zakaz dla gracza { $name }?** Ta osoba wróci do tabel, gier rankingowych i turniejów. Unieważnione gry pozostaną nieważne. Decyzja zostanie ogłoszona z Twoją nazwą.
referee-effect-void = Rankingi, tabele, serie i bilanse z rywalami będą takie, jakby tej gry nigdy nie rozegrano. Może to zmienić także rankingi późniejszych rywali.
referee-effect-reinstate = Rankingi, tabele, serie i bilanse z rywalami będą takie, jakby tej gry nigdy nie unieważniono.
referee-effect-rating = Zmiana rankingu gracza { $name } za tę grę ({ $gain }) zostanie cofnięta.
referee-effect-void-tournament = Turniej policzy ją jak grę przerwaną, co może zmienić zwycięzcę.
referee-effect-reinstate-tournament = Turniej znów policzy jej wynik, co może zmienić zwycięzcę.
referee-effect-bar = Ta osoba zniknie z tabel, lobby gier rankingowych i turniejów. Może dokończyć rozpoczęte gry i nadal grać towarzysko oraz z komputerami.
referee-effect-bar-voids = { $count ->
    [one] Możesz też unieważnić { $count } grę tej osoby z tego sezonu. Rankingi, tabele i wyniki turniejów zostaną wtedy przeliczone, a jej rywale odzyskają punkty.
    [few] Możesz też unieważnić { $count } gry tej osoby z tego sezonu. Rankingi, tabele i wyniki turniejów zostaną wtedy przeliczone, a jej rywale odzyskają punkty.
   *[many] Możesz też unieważnić { $count } gier tej osoby z tego sezonu. Rankingi, tabele i wyniki turniejów zostaną wtedy przeliczone, a jej rywale odzyskają punkty.
}
referee-effect-public = Decyzja zostanie ogłoszona i zapisana z Twoją nazwą oraz powodem, jeśli go podano.
referee-effect-stays-out = Po tej decyzji nie możesz dołączyć do turnieju { $number } ani go wygrać.
referee-void-button = Unieważnij grę
referee-reinstate-button = Przywróć grę
referee-bar-button = Nałóż zakaz
referee-bar-and-void-button = { $count ->
    [one] Zakaz i unieważnienie { $count } gry
    [few] Zakaz i unieważnienie { $count } gier
   *[many] Zakaz i unieważnienie { $count } gier
}
referee-unbar-button = Uchyl zakaz
referee-log-newest = Najnowsze
referee-following = Przeliczam tabele. Po długim sezonie może to potrwać kilka minut.
referee-cancelled = Nie wydano żadnej decyzji.
referee-lapsed = To pytanie jest już nieaktualne. Wydane decyzje znajdziesz w `/referee log`, a polecenia możesz użyć ponownie.
referee-log-empty = Na tym serwerze nie wydano żadnej decyzji.

## /history and /replay

command-history = Gry, które się tu zakończyły
command-replay = Obejrzyj zakończoną grę jeszcze raz, z odkrytymi sekretami
history-option-number = Numer gry z /history (domyślnie ostatnia na tym kanale)
history-empty =
    Nie zakończyła się tu jeszcze żadna gra, która się liczy. Trening nie liczy się do wyników. Zasady znajdziesz w `/help`.
    -# Gra z kanału, którego nie widzą wszyscy, jest na liście tylko tam.
history-game = { $game }, gra { $number }
history-players = Gracze: { $players }.
history-voided = Tę grę unieważniono decyzją sędziego, więc się nie liczy.
history-none-in-channel = Na tym kanale nie zakończyła się jeszcze żadna gra. Pozostałe znajdziesz w `/history`.
history-not-shown = Nie ma zakończonej gry nr { $number }, którą mogę tu pokazać. Listę znajdziesz w `/history`.
history-busy = Rysuję teraz kilka powtórek naraz. Spróbuj za chwilę.
history-gone = Tej gry nie ma już w zapisach. Zachowane znajdziesz w `/history`.
history-record = Zapis gry nr { $number }: rozdanie i wszystkie ruchy.
history-watch = Obejrzyj powtórkę
history-newer = Nowsze
history-older = Starsze
history-read = Lista ruchów
history-get-record = Pobierz zapis

## The Quartets puzzle. A "line" of the picture's list is a "wiersz".

puzzle-quartets-lines = Każdy wiersz pokazuje, kto kogo pytał. Pytać można tylko o kolor, który się ma.
puzzle-quartets-goal = Kto na pewno ma jeden z Twoich kolorów?
puzzle-might-hold = Gracz { $seat } może mieć nie { $card }, a tylko { $cards }.
puzzle-might-be = { $count ->
    [1] Kolor { $card } nie musi być u gracza { $seat }. Ostatnia karta może być { $places }.
   *[other] Kolor { $card } nie musi być u gracza { $seat }. Pozostałe { $count } mogą być { $places }.
}
puzzle-with-seat = u gracza { $seat }
puzzle-in-the-bank = w talii
puzzle-rules-quartets =
    W każdym kolorze są cztery karty. Pytasz jednego gracza o kolor, **który musisz mieć w ręce**. Jeśli ma takie karty, dostajesz je wszystkie. Jeśli nie, dobierasz z talii.
    Tylko jedno pytanie na pewno teraz trafi. Wywnioskuj je z dotychczasowych, a potem wybierz gracza i kolor.
puzzle-reading-quartets =
    U góry obrazka widać, ile kart ma każdy gracz, a niżej Twoje karty.
    1️⃣ → 2️⃣ 🍎 ✓ +1 oznacza, że gracz 1 pyta gracza 2 o czerwony i dostaje jedną kartę.
puzzle-asked-for-it = W wierszu { $number } gracz { $seat } pyta o { $card }. Pytać można tylko o kolor, który ma się w ręce.
puzzle-kept-it = Od tej pory nikt nie pytał gracza { $seat } o { $card }.
puzzle-missing = { $count ->
    [1] Talia jest pusta, więc kartę, której Ci brakuje ({ $card } ×{ $count }), ma inny gracz.
   *[other] Talia jest pusta, więc karty, których Ci brakuje ({ $card } ×{ $count }), są u innych graczy.
}
puzzle-emptied = { $count ->
    [0] Po wierszu { $number } gracz { $seat } nie ma tego koloru ({ $card }), a później nie dobiera żadnej nieznanej karty.
    [one] Po wierszu { $number } gracz { $seat } nie ma tego koloru ({ $card }), a później dobiera tylko { $count } nieznaną kartę.
    [few] Po wierszu { $number } gracz { $seat } nie ma tego koloru ({ $card }), a później dobiera tylko { $count } nieznane karty.
   *[many] Po wierszu { $number } gracz { $seat } nie ma tego koloru ({ $card }), a później dobiera tylko { $count } nieznanych kart.
}
puzzle-counted = { $count ->
    [0] Pytania zdradzają wszystkie karty gracza { $seat }: { $cards }.
    [one] Z pytań wynika, że gracz { $seat } ma { $cards }, więc zostaje tylko { $count } nieznana karta.
    [few] Z pytań wynika, że gracz { $seat } ma { $cards }, więc zostają tylko { $count } nieznane karty.
   *[many] Z pytań wynika, że gracz { $seat } ma { $cards }, więc zostaje tylko { $count } nieznanych kart.
}
puzzle-few-cards = { $count ->
    [one] Gracz { $seat } ma tylko { $count } kartę.
    [few] Gracz { $seat } ma tylko { $count } karty.
   *[many] Gracz { $seat } ma tylko { $count } kart.
}
puzzle-cannot-fail = A zatem **gracz { $seat } musi mieć { $card }** i to pytanie na pewno trafi.

## The BeFOUR puzzle

puzzle-befour-first = **Ułóż { $color } rząd z czterech w { $count } turach,** cokolwiek zrobi rywal. Gdzie kładziesz żeton 1, { $token }?
puzzle-befour-goal = Ułóż { $color } rząd z czterech w { $count } turach.
puzzle-befour-next = { $count ->
    [1] **Wygraj teraz.** Gdzie kładziesz żeton { $token }?
   *[other] **Wygraj w { $count } turach.** Gdzie kładziesz żeton { $token }?
}
puzzle-rules-befour =
    Ty i rywal macie po jednym kolorze i na zmianę kładziecie kolejny żeton na dowolnym wolnym polu. Żeton może mieć dowolny kolor.
    - **Cztery w rzędzie w Twoim kolorze wygrywają:** poziomo, pionowo lub po skosie, nieważne, kto położy ostatni.
    - 🌈 Joker liczy się jako każdy kolor.
    Wygraj w podanej liczbie tur, **nawet przy najlepszej grze rywala**. Wybierz kolumnę, a potem pole. Rywalem jestem ja.
puzzle-reading-befour = Po prawej stronie obrazka są ponumerowane kolejne żetony, a przy każdym widać, kto go położy.
puzzle-right-so-far = Na razie dobrze! Rywal kładzie żeton { $token } na { $square }.
puzzle-own-goal = Na { $square } żeton { $token } kończy rząd rywala.
puzzle-drawn = Po ruchu na { $square } nie da się już ułożyć żadnego rzędu, więc jest remis.
puzzle-no-row = Na { $square } żeton { $token } nie kończy żadnego Twojego rzędu, a to był Twój ostatni ruch.
puzzle-outrun = Po Twoim ruchu na { $yours } rywal kładzie żeton { $token } na { $square } i wygrywa.
puzzle-stopped = Po Twoim ruchu na { $yours } rywal kładzie żeton { $token } na { $square }. Przez to nie zdążysz wygrać.
puzzle-prepares = Połóż żeton { $token } na **{ $square }**. Ten ruch jeszcze niczym nie grozi, ale rywal nie powstrzyma wszystkiego, co nim szykujesz.
puzzle-forces = Połóż żeton { $token } na **{ $square }**. Grozisz wygraną na { $threats }, więc rywal musi tam blokować.
puzzle-forks = Połóż żeton { $token } na **{ $square }**. Grozisz wygraną na { $threats }, a rywal nie zablokuje wszystkich tych pól.
puzzle-unblockable = Połóż żeton { $token } na **{ $square }**. Grozisz wygraną na { $threats }, a rywal nie może blokować: jego żeton dokończyłby Twój rząd.
puzzle-averts = Przy okazji zajmujesz pole, które dawało wygraną rywalowi.
puzzle-reply = Najlepsza obrona to { $token } na { $square }.
puzzle-finishes = Połóż żeton { $token } na **{ $square }**: cztery w rzędzie!

## The puzzles' pictures

puzzle-picture-you = Ty
puzzle-picture-rival = Rywal
puzzle-picture-bank = Talia
puzzle-picture-drew = dobiera kartę
puzzle-picture-lucky = trafia w kolor
puzzle-picture-laid = wykłada kwartet
puzzle-picture-asked = pyta o kolor
puzzle-picture-got = +2: bierze 2 karty
puzzle-picture-none = pudło
puzzle-picture-wins = 4 w rzędzie wygrywają
puzzle-picture-wild = Każdy kolor

## The puzzles' alt text

puzzle-alt-quartets = Które pytanie na pewno trafi? Grasz z numerem { $seat } i masz: { $cards }. Liczba kart, od gracza 1: { $sizes }. Talia: { $bank }. Pytania, kto do kogo:
puzzle-alt-got = { $seat } do { $target }: { $color }, bierze { $count }.
puzzle-alt-no = { $seat } do { $target }: { $color }, nie.
puzzle-alt-drew = { $seat } do { $target }: { $color }, dobiera.
puzzle-alt-lucky = { $seat } do { $target }: { $color }, dobiera go.
puzzle-alt-laid = { $seat } wykłada { $color }.
puzzle-alt-befour = Wymuś wygraną kolejnymi żetonami. Twój kolor: { $color }. Kolor rywala: { $rival }.
puzzle-alt-line = Ostatnie ruchy, najpierw Twój: { $squares }.
puzzle-alt-tokens = Kolejne żetony: { $tokens }.
puzzle-alt-yours = { $token } dla Ciebie
puzzle-alt-rivals = { $token } dla rywala

## /daily

command-daily = Rozwiąż dzisiejsze zagadki, po jednej z każdej gry
daily-heading = 🧩 **Zagadki dnia** · { $date } · trudność { $level } z { $levels }
daily-next = Nowe zagadki pojawią się o { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Nie rozwiązano.
    [one] Została { $count } próba.
    [few] Zostały { $count } próby.
   *[many] Zostało { $count } prób.
}
daily-solved-on-try = Rozwiązano w { $number }. próbie.
daily-streak = { $count ->
    [1] 🔥 Seria: { $count } dzień.
   *[other] 🔥 Seria: { $count } dni.
}
daily-which-seat = Wybierz gracza, a potem kolor.
daily-ask-which-color = O jaki kolor pytasz gracza { $seat }?
daily-pick-square = Które pole?
daily-solved = **Rozwiązane!** Oto dlaczego to działa:
daily-failed = **To była Twoja ostatnia próba.** Oto rozwiązanie:
daily-closed = Zagadki z tamtego dnia są już zamknięte. Dzisiejsze znajdziesz w `/daily`.
daily-shared = **{ $name }** pokazuje swój wynik w zagadce { $title } ({ $date }).
daily-seat-button = Gracz { $seat }
daily-button = Dzisiejsze zagadki
daily-again-button = Spróbuj ponownie
daily-share-button = Udostępnij
daily-solution-button = Rozwiązanie
daily-next-button = Dalej
daily-profile-streak = Seria zagadek { $title }: { $count } (rekord { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [1] 🔥 Rozwiąż wczorajszą, aby utrzymać serię ({ $count } dzień). Czas minie { $countdown }.
   *[other] 🔥 Rozwiąż wczorajszą, aby utrzymać serię ({ $count } dni). Czas minie { $countdown }.
}
daily-today-status = Dzisiejsza: { $status }
daily-yesterday-button = Wczorajsza: { $title }
daily-yesterday-too = 🔥 Do serii brakuje też wczorajszej.
daily-today-too = Pora na dzisiejszą.
daily-rules-back-button = Wróć do zagadki
daily-older-button = Archiwum
daily-older-menu = Wybierz inny dzień
daily-older-solved = Rozwiązano: { $titles }
daily-still-counts = To wczorajsze zagadki, więc nadal liczą się do Twoich serii.
daily-no-streak = Te są tylko dla zabawy i nie zmieniają Twoich serii.
daily-late = To nie zmienia serii.
daily-no-older = Nie ma jeszcze starszych zagadek. Naciśnij **Kolejna**.
daily-another-button = Kolejna
daily-difficulty-button = Trudność
daily-another-heading = 🧩 **Kolejna zagadka**, ile razy chcesz
daily-another-about = Rozwiąż za pierwszym razem, a następna będzie trudniejsza. Gdy skończą Ci się próby, będzie łatwiejsza. Żadna nie zmienia Twoich serii.
daily-difficulty = Trudność { $level } z { $levels }
daily-difficulty-menu = { $title }: wybierz trudność
daily-easiest = Najłatwiejsza
daily-hardest = Najtrudniejsza
daily-next-difficulty = Następna: trudność { $level }.
daily-resume-button = Dokończ { $title }
daily-replaced = Tę zagadkę zastąpiła nowsza. Aby grać dalej, użyj `/daily` i naciśnij **Kolejna**.
daily-busy = Tyle osób rozwiązuje teraz zagadki, że nie nadążam. Spróbuj za minutę.

## A server's daily post

daily-post-solvers = Kto tu rozwiązał wczorajszą zagadkę { $title }? { $names }.
daily-post-earlier-solvers = Kto tu rozwiązał zagadkę { $title } z dnia { $date }? { $names }.
daily-post-turn = Nowe zagadki pojawiają się codziennie o { $time }.
daily-post-others = { $count ->
    [one] jeszcze { $count } osoba
    [few] jeszcze { $count } osoby
   *[many] jeszcze { $count } osób
}
daily-post-streak = { $count ->
    [0] Rozwiąż dziś jedną z zagadek, aby zacząć serię tego serwera.
    [1] 🔥 Seria tego serwera: { $count } dzień.
   *[other] 🔥 Seria tego serwera: { $count } dni.
}
daily-post-button = Post z zagadkami
daily-post-off = **Codzienny post z zagadkami jest wyłączony.**
daily-post-on = **Codzienny post z zagadkami trafia na kanał { $channel }.**
daily-post-about = To jeden cichy post dziennie, o { $time }, z listą osób, które rozwiązały wczorajsze zagadki, i serią tego serwera.
daily-post-coming = Następny pojawi się { $countdown }.
daily-post-no-zone = Ten serwer nie ma jeszcze strefy czasowej, więc godziny poniżej są w UTC.
daily-post-menu = Wybierz kanał
daily-post-hour-menu = Wybierz godzinę
daily-post-hour = Codziennie o { $time }
daily-post-off-button = Wyłącz
daily-post-back-button = Wstecz
daily-post-cannot = Nie mogę pisać na kanale { $channel } bez uprawnień: { $permissions }. Poproś administratora serwera lub wybierz inny kanał.
permission-read_message_history = „Czytanie historii czatu”

## /forget-me

command-forget-me = Usuń dane, które Fourfold o Tobie przechowuje
forget-confirm = To usunie z Fourfold Twoje ID na Discordzie, Twoje nazwy i ustawienia, na wszystkich serwerach. Stracisz rankingi i serie zagadek oraz opuścisz wszystkie gry, w których bierzesz udział. Inni gracze zachowają swoje wyniki, a Ty pojawisz się w nich jako „Były gracz”. Jeśli masz zakaz od sędziego, pozostanie on jako kod bez nazwy, który mogę dopasować do Twojego ID. Tego nie da się cofnąć.
forget-backups = Twoje dane mogą zostać w moich kopiach zapasowych jeszcze do { $days } dni. Jeśli nie będę wtedy działać, znikną przy moim następnym uruchomieniu.
forget-button = Zapomnij o mnie
forget-cancelled = Niczego nie usunięto.
forget-done = Gotowe. Już Cię nie pamiętam. Możesz wrócić, kiedy zechcesz, jako nowy gracz.
forget-done-within-a-day = Już Cię nie pamiętam. Ślady, które zostały na moim dysku, nadpiszę w ciągu doby. Możesz wrócić, kiedy zechcesz, jako nowy gracz.
forget-done-but-not-overwritten = Już Cię nie pamiętam. Na moim dysku mogły zostać ślady, których nie mogę teraz nadpisać. Będę próbować, aż znikną.

## fourfold check --channel

check-table = Operator testuje Fourfold. Ta wiadomość sama zniknie.
check-thread-name = Test Fourfold
