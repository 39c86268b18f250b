### Russian. Model-written; no native speaker has checked it.
### Address: «вы», in lower case. Players and the bot never take the past tense, which has a gender.
### A name is the subject, or follows a colon or «игрок». The letter ё is written.
### table: стол · seat: место (a numbered seat: игрок 3) · lobby: лобби · host: хост
### the bot's host: владелец бота · game: игра · turn, move: ход · clock: таймер
### hand: рука, карты · bank: колода · ask: просить, запрос · quartet: квартет · log: журнал
### token: жетон (masculine, as the colors' names are) · wild: джокер · bag: мешок · board: поле
### square: клетка · column: столбец · row: строка (of the board), ряд (of four)
### line of three: тройка · tiebreak: тай-брейк · house rule: домашнее правило
### rating: рейтинг · standings, board: таблица · friendly: товарищеская · practice: тренировка
### hint: подсказка · review: разбор · replay: повтор · rematch: реванш · computer: компьютер
### thread: ветка · ping: упоминание · DM: ЛС · permission: право
### puzzle: головоломка · streak: серия · tournament: турнир · round: раунд · rival: соперник
### referee: судья · ruling: решение · void: аннулировать · bar: отстранить · champion: чемпион
### league: лига · time bank: запас времени · blitz: блиц · break: перерыв · summary: сводка
### check-in: перекличка, to check in: отметиться · sign-up: запись · weekly night: еженедельный вечер
### Event: событие · time zone: часовой пояс · Another: Ещё одну · older days: архив

## Words that many screens share

language-name = Русский
list-separator = { ", " }
former-player = Бывший игрок
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: собирайте четвёрки
command-quartets-start = Открыть стол для игры в Color Quartets
command-quartets-ask = Попросить у игрока цвет, который есть у вас на руке
command-quartets-hand = Посмотреть свои карты. Их увидите только вы
command-quartets-table = Перенести стол в самый низ канала
command-befour = BeFOUR You Know: четыре в ряд с тайными цветами
command-befour-start = Открыть стол для игры в BeFOUR You Know
command-befour-place = Поставить выпавший жетон на пустую клетку
command-befour-color = Посмотреть свой тайный цвет. Его увидите только вы
command-befour-board = Перенести поле в самый низ канала
command-befour-lines = Поле словами или открытые линии через клетку
command-join = Занять место или вернуть то, что потеряно из-за таймера
command-leave = Оставить своё место. Если игра уже идёт, за вас доиграет компьютер
command-begin = Сделать раздачу и начать игру
command-stop = Закрыть своё лобби или проголосовать за остановку игры
command-remove = Для модераторов: убрать игрока из-за стола
command-rules = Правила игры с картинкой
command-help = Как играть, тренировка и конфиденциальность
command-settings = Ваши ЛС и язык, а для управляющих — настройки сервера
option-computers = Сколько компьютеров посадить за стол
option-level = Уровень компьютеров (по умолчанию средний)
option-pace = Сколько времени даётся на ход
option-first = Кто ходит первым
option-language = Язык стола
option-invite = Кого позвать: этого человека будет ждать место
option-invite-another = Кого ещё пригласить
option-removed = Кого убрать
option-moderator-reason = Для модератора: причина, которую увидят все
option-asked = У кого просить
option-color = Цвет, который есть у вас на руке
option-square = Столбец и строка, например d4
quartets-option-open_log = Домашнее правило: все прошлые запросы можно посмотреть
befour-option-tiebreak = Домашнее правило: вместо ничьей побеждает тот, у кого больше троек

## Paces, and the levels of computer players

pace-blitz = 30 секунд на ход
pace-live = 2 минуты на ход
pace-relaxed = 15 минут на ход
pace-slow = сутки на ход
pace-none = без таймера
pace-blitz-choice = блиц: 30 секунд на ход
pace-live-choice = быстро: 2 минуты на ход
pace-relaxed-choice = спокойно: 15 минут на ход
pace-slow-choice = медленно: сутки на ход
pace-none-choice = без таймера: игра аннулируется после 30 дней без ходов
level-easy-choice = лёгкий
level-medium-choice = средний
level-hard-choice = сложный
level-easy-option = Компьютеры: лёгкий уровень
level-medium-option = Компьютеры: средний уровень
level-hard-option = Компьютеры: сложный уровень
level-easy-about = Многое упускают и быстро забывают
level-medium-about = Внимательны и ничего не забывают
level-hard-about = Вычисляют ваши секреты
level-easy-seat = { $name } (компьютер, лёгкий)
level-medium-seat = { $name } (компьютер, средний)
level-hard-seat = { $name } (компьютер, сложный)

## The lobby

lobby-join-button = Присоединиться
lobby-leave-button = Выйти
lobby-begin-button = Начать
lobby-add-button = Добавить компьютер
lobby-drop-button = Убрать компьютер
lobby-options-button = Параметры
lobby-level-menu = Уровень компьютеров
lobby-rematch-heading = **{ $title }**: реванш!
lobby-seat-host = { $name } (хост)
lobby-seat-invited = { $name } (ждём ответа)
lobby-seat-unpinged = { $name } (ждём ответа, без упоминания)
lobby-seat-asked = { $name } (ещё здесь?)
lobby-needs-players = { $count ->
    [one] Нужен ещё { $count } игрок: нажмите **Присоединиться** или **Добавить компьютер**.
    [few] Нужно ещё { $count } игрока: нажмите **Присоединиться** или **Добавить компьютер**.
   *[many] Нужно ещё { $count } игроков: нажмите **Присоединиться** или **Добавить компьютер**.
}
lobby-seats-held = Места ждут приглашённых: им нужно нажать **Присоединиться**.
lobby-changed-pace = Хост меняет темп: теперь { $pace }.
lobby-changed-rules = Хост меняет домашние правила.
lobby-changed-to-no-rules = Хост отключает домашние правила.
lobby-changed-to-rated = Хост делает эту игру рейтинговой.
lobby-changed-to-friendly = Хост делает эту игру товарищеской: без рейтинга, с подсказками для всех.
lobby-changed-to-unrated = Теперь это игра без рейтинга и без подсказок.
lobby-changed-join-again = { $count ->
    [1] Снова нажмите **Присоединиться**, чтобы сохранить место в { $title }.
   *[other] Снова нажмите **Присоединиться**, чтобы сохранить места в { $title }.
}
lobby-awaits-rematch = Игра начнётся, когда все нажмут **Присоединиться**.
lobby-begin-without = Чтобы не ждать остальных, нажмите **Начать**.
lobby-awaits-answers = Игра рейтинговая, поэтому начнётся, когда те, кто присоединился давно, снова нажмут **Присоединиться**.
lobby-begin-without-from = С { $time } кнопка **Начать** запустит игру без них.
lobby-open = Нажмите **Присоединиться**, чтобы занять место, и **Начать**, когда все соберутся.
lobby-full = Все места заняты. Нажмите **Начать**!
lobby-ready = Нажмите **Начать**, когда будете готовы.
lobby-first = Первый ход делает { $name }.
lobby-first-if-joins = Первый ход сделает { $name }, если присоединится.
lobby-summary = Игроков: от { $fewest } до { $most } · { $pace } · при бездействии закроется { $closes }
lobby-brings-dm = Свой секрет игроки получат в одном беззвучном ЛС. Это отключается в `/settings`.
lobby-closed = Лобби закрыто. Открыть новое: `/{ $game } start`.
lobby-closed-idle = Лобби закрыто: игру так и не начали. Найти другое: `/play`.
lobby-closed-deserted = Лобби закрыто: все вышли. Открыть новое: `/{ $game } start`.
lobby-closed-unreachable = Лобби закрыто: оно было недоступно целую неделю. Открыть новое: `/{ $game } start`.
befour-offer-tiebreak = Втроём или вчетвером осторожная игра чаще всего кончается ничьей. С тай-брейком в такой игре побеждает тот, у кого больше троек — линий из трёх жетонов.
befour-use-tiebreak = Включить тай-брейк
befour-drop-tiebreak = Выключить тай-брейк
quartets-use-open_log = Включить журнал
quartets-drop-open_log = Выключить журнал
options-heading = **Параметры вашего лобби.** Товарищеская игра не влияет на рейтинг, даёт всем подсказки и может идти без таймера.
options-friendly-button = Сделать товарищеской
options-rated-button = Сделать обычной
options-remove-menu = Убрать игрока

## The table, during a game

table-turn = **Ходит { $name }**, конец хода { $ends }.
table-turn-still = ⏰ Всё ещё **ходит { $name }**, конец хода { $ends }.
table-turn-no-clock = **Ходит { $name }.**
quartets-prompt = { $mention }, у кого попросите карты?
befour-prompt = { $mention }, вам выпал { $token }. В какой столбец?
table-covered = ⏰ **{ $name }** не успевает, поэтому этот ход делает компьютер.
table-thinking = 🤖 **{ $name }** думает…
table-thinking-for = 🤖 Компьютер думает за игрока **{ $name }**…
table-bank = ⏳ Ваш запас времени кончится { $ends }.
table-bank-last = ⏳ Ваш запас времени кончается на этом ходу. Не успеете — потеряете место.
table-missed-last = Вы пропустили прошлый ход. Пропустите и этот — потеряете место.
table-missed-before = Вы уже как минимум дважды не успели сделать ход. Пропустите этот — потеряете место.
table-played-on = { $count ->
    [1] На этом месте дальше играет компьютер.
   *[other] На этих местах дальше играют компьютеры.
}
table-votes = Голосов за остановку: { $votes }, а нужно { $needed }. Добавить свой: `/{ $game } stop`.
table-first-absent = Игрока, которому отдали первый ход, за столом нет, поэтому действует обычное правило.
table-restored = Игра восстановлена из резервной копии и продолжается без рейтинга.
table-friendly = Товарищеская игра: без рейтинга, с подсказками для всех.
table-busy = У меня много работы, поэтому столы и ЛС могут запаздывать. Ваш таймер запустится, когда стол покажет, что ход ваш.
table-no-dm = { $names }: я не могу написать вам в ЛС, но это не беда. Нажмите **{ $button }** или введите `{ $command }` — ответ увидите только вы.
table-not-posted = Всё сохранено, но показать стол не удалось. Таймер не запустится, пока стол не появится.
table-hint-button = Подсказка
table-log-button = Журнал
table-rules-button = Правила
table-quit-button = Закончить тренировку
table-return-button = Вернуть моё место
quartets-secret-button = Мои карты
befour-secret-button = Мой цвет
quartets-ask-button = Попросить: { $name }
log-heading = Все ходы
log-empty = Ходов пока не было.
log-earlier-button = Предыдущие
log-later-button = Следующие

## A player's private panel

quartets-whom = У кого попросите карты?
quartets-which-color = Какой из своих цветов попросите у игрока { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Попросить { $color } у игрока { $name }
quartets-color-suggestion = { $card }, { $drawing } (у вас { $count })
befour-which-column = Вам выпал { $token }. В какой столбец?
befour-which-square = На какую клетку поставить { $token }? Или выберите другой столбец.
befour-move-button = Поставить на { $square }
panel-turn-ends = Конец хода { $ends }.
panel-turn-missed = ⏰ Время вышло, тот ход уже прошёл.
panel-bank-ends = ⏳ Ходите, иначе потеряете место { $ends }.
panel-seat-back = Место снова ваше.
panel-vote-withdrawn = Вы сделали ход, поэтому ваш голос за остановку отозван.
done-joined = Вы за столом.
done-asked = Спрашиваю тех, кто присоединился давно, здесь ли они ещё. Игра начнётся, когда они ответят.
done-left = Вы вышли из-за стола.
done-voted = Ваш голос за остановку учтён. Нужны голоса всех играющих, а если вы сделаете ход, ваш будет отозван.
done-removed = Этот игрок больше не за столом.

## Pings

ping-turn = Ваш ход в { $title }.
ping-reminder = В { $title } всё ещё ваш ход, и осталось всего несколько часов.
ping-invited = { $count ->
    [1] { $name } приглашает вас сыграть в { $title }. Нажмите **Присоединиться**, чтобы занять место.
   *[other] { $name } приглашает вас сыграть в { $title }. Нажмите **Присоединиться**, чтобы занять места.
}
ping-rematch = { $name } предлагает реванш в { $title }. Согласны? Нажмите **Присоединиться**.
ping-can-begin = Для { $title } уже хватает игроков. Нажмите **Начать**.
ping-still-there = { $count ->
    [1] Игра в { $title } вот-вот начнётся. Вы ещё здесь? Нажмите **Присоединиться**, чтобы сыграть.
   *[other] Игра в { $title } вот-вот начнётся. Все ещё на месте? Нажмите **Присоединиться**, чтобы сыграть.
}

## The ending

verdict-win = 🏆 **{ $name } побеждает!**
verdict-forfeit = 🏆 **{ $name } побеждает**: остальные выбыли из игры.
verdict-shared = 🏆 **{ $names } делят победу!**
verdict-draw = 🤝 **Ничья.**
void-stopped = **Игра остановлена модератором и никому не засчитывается.**
void-voted = **Игроки решили остановиться, поэтому игра никому не засчитывается.**
void-stopped-alone = **{ $name } останавливает игру, и она никому не засчитывается.**
void-deserted = **За столом не осталось людей, поэтому игра никому не засчитывается.**
void-idle = **Ходов не было 30 дней, поэтому игра никому не засчитывается.**
void-no_channel = **Канал удалён, поэтому игра никому не засчитывается.**
void-unreachable = **Игра неделю была недоступна игрокам, поэтому никому не засчитывается.**
void-called_off = **Турнир отменил эту игру, поэтому она никому не засчитывается.**
void-dealt_again = **Игра восстановлена из резервной копии, поэтому турнир начинает её заново в новой ветке.**
void-practice_ended = **Тренировка окончена. Приходите ещё!**
void-practice-idle = **Тренировка окончена: время на ход вышло.**
ending-rating = рейтинг { $rating } ({ $gain })
ending-seat-unrated = без рейтинга (ни одного хода)
ending-provisional = Знаком ? отмечен предварительный рейтинг новичка.
unrated-computers = Игры с компьютерами учитываются отдельно и на рейтинг не влияют.
unrated-friendly = Товарищеские игры учитываются отдельно и на рейтинг не влияют.
unrated-restored = Игра была восстановлена из резервной копии, поэтому на рейтинг не влияет.
unrated-too_short = Не все успели сделать ход, поэтому игра не засчитывается.
unrated-unplayed = Меньше двух человек сделали ход сами, поэтому игра не влияет на рейтинг.
unrated-practice = Тренировка не засчитывается.
ending-rematch-button = Реванш
ending-review-button = Разбор
ending-replay-button = Повтор

## DMs

dm-heading = **{ $title }** на сервере **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** · { $channel }
dm-back-button = Вернуться к столу
dm-departure-left = Вы вышли из этой игры.
dm-departure-timed_out = Вы слишком часто не успевали сделать ход и потеряли место.
dm-departure-empty-bank = Вы израсходовали запас времени и потеряли место.
dm-departure-removed = Вы удалены из этой игры модератором.
dm-departure-unknown = В этой игре место уже не было вашим.

## Refusals

refusal-no-table = В этом канале нет игры. Найти стол: `/play`. Открыть свой: `/{ $game } start`. Ваши столы — в `/games`.
refusal-other-game = В этом канале играют в { $title }, поэтому команды начинаются с `/{ $game }`.
refusal-channel_busy = В этом канале уже играют в { $title }. Перенести игру сюда, вниз: `/{ $game } { $table }`.
refusal-server_full = На сервере достигнут лимит открытых столов ({ $limit }). Дождитесь конца одной из игр.
refusal-too_many_tables = У вас уже максимум столов, доступный здесь одному человеку ({ $limit }). Сначала доиграйте за одним из них или покиньте его.
refusal-too_fast = Вы достигли лимита новых столов в минуту ({ $limit }). Попробуйте чуть позже.
refusal-too_many_seats = Игроков больше, чем мест в { $title } ({ $limit }). Пригласите меньше людей или посадите меньше компьютеров.
refusal-over = Эта игра окончена. Открыть новую: `/{ $game } start`.
refusal-gone = Это кнопка стола, которого больше нет. Ваши столы — в `/games`.
refusal-unreadable = Я больше не могу прочитать эту игру, поэтому её пришлось убрать. Можете начать новую.
refusal-begun = Игра уже началась, и состав не меняется. Можно посмотреть или найти другой стол: `/play`.
refusal-not_begun = Игра ещё не началась. Нажмите **Начать**, когда все соберутся.
refusal-not_over = Эта игра не доиграна, поэтому её секреты остаются секретами.
refusal-already_seated = Вы уже за столом. Нажмите **Начать**, когда все соберутся.
refusal-already_playing = Игра уже началась, и вы в ней участвуете.
refusal-table_full = Все места заняты или ждут приглашённых. Можно посмотреть или найти другой стол: `/play`.
refusal-no_room_for_computer = За вашим столом всё занято, компьютеру сесть негде. Нажмите **Начать**.
refusal-seats_held = Все места заняты или ждут приглашённых. Чтобы посадить компьютер, откройте **Параметры** и уберите кого-нибудь.
refusal-too_few = { $limit ->
    [one] Для { $title } нужен хотя бы { $limit } игрок. Дождитесь друзей, или пусть хост нажмёт **Добавить компьютер**.
    [few] Для { $title } нужно хотя бы { $limit } игрока. Дождитесь друзей, или пусть хост нажмёт **Добавить компьютер**.
   *[many] Для { $title } нужно хотя бы { $limit } игроков. Дождитесь друзей, или пусть хост нажмёт **Добавить компьютер**.
}
refusal-too_few_for_host = { $limit ->
    [one] Для { $title } нужен хотя бы { $limit } игрок. Дождитесь друзей или нажмите **Добавить компьютер**.
    [few] Для { $title } нужно хотя бы { $limit } игрока. Дождитесь друзей или нажмите **Добавить компьютер**.
   *[many] Для { $title } нужно хотя бы { $limit } игроков. Дождитесь друзей или нажмите **Добавить компьютер**.
}
refusal-no_computer = За этим столом нет компьютеров, убирать некого.
refusal-join_first = Вы не за этим столом. Сначала нажмите **Присоединиться**.
refusal-no_seat_to_leave = Вы и так не за этим столом.
refusal-accept_first = Вас ждёт место. Сначала займите его: нажмите **Присоединиться**.
refusal-watching = Вы не участвуете в этой игре. Можно посмотреть, а потом присоединиться к следующей.
refusal-gave_up = У вас больше нет места в этой игре. Можно присоединиться к следующей.
refusal-can_return = Один раз место можно вернуть: нажмите на столе **Вернуть моё место** или введите там `/{ $game } join`.
refusal-not_seated = Этого человека нет за столом.
refusal-not_your_turn = Сейчас ходит { $name }.
refusal-covered = Ваше время вышло, и этот ход делает компьютер. Следующий снова ваш.
refusal-stale = Эта кнопка устарела: стол с тех пор изменился. Нажмите самую новую.
refusal-host_closes = Закрыть лобби может только хост ({ $name }) или модератор. Остальные игроки могут нажать **Выйти**.
refusal-host_arranges = Добавлять компьютеры и настраивать лобби может только хост ({ $name }).
refusal-barred = { $name } не допускается к рейтинговым играм на этом сервере и может играть только в товарищеские игры и с компьютерами. Причина — в `/referee log`.
refusal-clock_needed = Без таймера может идти только товарищеская игра.
refusal-moderators-only = Чтобы убрать игрока, нужно право «Управлять сообщениями».
refusal-players_cannot_remove = В игре, которая началась с вашим участием, вы только игрок, даже если оставили место. Здесь нужен другой модератор. Отсутствующий игрок теряет место после двух ходов.
refusal-cannot_void_own_game = Это отменило бы игру, в которой вы участвовали, так что здесь нужен другой модератор.
refusal-already_voted = Вы уже проголосовали за остановку. Нужны голоса всех играющих.
refusal-no_hints = Подсказки есть в товарищеских играх и там, где за столом нет других людей. Попробуйте кнопку **Тренировка** в `/help`.
refusal-not_in_that_game = Это только для участников той игры. Открыть новую: `/{ $game } start`.
refusal-too_busy_to_think = Сейчас у меня слишком много работы, чтобы это обдумать. Попробуйте чуть позже.
refusal-no-bots = Боты не могут сесть за стол. Чтобы добавить компьютер, укажите параметр `computers`.
refusal-invite-in-dm = Эти ЛС больше никто не видит. Чтобы сыграть с друзьями, начните игру на сервере.
refusal-managers-only = Чтобы это изменить, нужно право «Управлять сервером».
refusal-servers-only = Это работает только на сервере, а не в личных сообщениях.

## Where a table cannot open. Discord's permissions are mostly verbs, so they need their quotes.

place-missing-permissions = { $count ->
    [1] В этом канале мне нужно право { $permissions }. Его может выдать администратор сервера.
   *[other] В этом канале мне нужны права { $permissions }. Их может выдать администратор сервера.
}
permission-view_channel = «Просмотр канала»
permission-attach_files = «Прикреплять файлы»
permission-send_messages = «Отправлять сообщения»
permission-send_messages_in_threads = «Отправлять сообщения в ветках»
permission-create_public_threads = «Создать публичные ветки»
permission-connect = «Подключаться»
place-not-invited = Мои команды здесь есть, а меня нет, так что вести игру я не смогу. Администратор сервера может [пригласить меня](<{ $link }>).
place-locked-thread = Эта ветка заблокирована, играть в ней никто не сможет. Разблокируйте её или начните в другом месте.
place-private-thread = Меня нет в этой приватной ветке, так что вести игру я не смогу. Упомяните здесь { $bot }, чтобы добавить меня, и попробуйте снова.

## When something goes wrong

reply-hold-on = ⏳ Мне нужно чуть больше времени, чем обычно. Секунду…
reply-done = Готово.
error-restarting = Я перезапускаюсь, все игры сохранятся. Попробуйте чуть позже.
error-unknown-control = Эта кнопка больше не работает. Всё, что работает, есть в `/help`.
error-not-saved = Сохранить не удалось, поэтому ничего не изменилось. Попробуйте чуть позже.
error-not-sent = Discord не принял мой ответ. Если это был ход, взгляните на стол, прежде чем повторять.
error-outdated-command = Эта команда изменилась. Введите её заново, выбрав из списка, который предлагает Discord.
error-broken = У меня что-то пошло не так. С вашей игрой всё в порядке, попробуйте ещё раз.

## /play

command-play = Найти стол и компанию для игры
play-option-game = Какая игра (по умолчанию та, где уже ждут игроков)
play-seated = Вы за столом **{ $title }**: { $channel }
play-rated = на рейтинг
play-waiting = { $count ->
    [one] Ждём ещё { $count } игрока. Я упомяну вас, когда можно будет начать.
    [few] Ждём ещё { $count } игроков. Я упомяну вас, когда можно будет начать.
   *[many] Ждём ещё { $count } игроков. Я упомяну вас, когда можно будет начать.
}
play-waiting-pinged = { $count ->
    [one] Ждём ещё { $count } игрока.
    [few] Ждём ещё { $count } игроков.
   *[many] Ждём ещё { $count } игроков.
}
play-meanwhile = А пока сыграйте, место останется за вами:
play-can-begin = Игроков хватает. Нажмите **Начать** на столе.
play-begun = Игра началась.
play-puzzle-button = Головоломка
play-computer-button = Компьютер
play-leave-button = Выйти
play-live-button = Хочу быструю игру
play-also-waiting = { $name } уже ждёт соперников в { $title }: { $channel } ({ $pace }).
play-switch-button = Пересесть туда
play-computer-in-dm = Здесь я не могу открыть второй стол. Чтобы пока сыграть с компьютером, введите `/play` у меня в ЛС. Место останется за вами.
play-in-dm = У меня в ЛС играют с компьютерами. Чтобы найти людей, введите `/play` на сервере.

## /help

help-play = **Впервые тут?** `/play` найдёт стол.
help-play-button = Играть
help-other-ways = **Тренировка** — игра с подсказками и компьютерами лёгкого уровня. Стол со своими настройками: `/{ $game } start`.
help-start-in-dm = **Тренировка** — игра прямо здесь, с подсказками и компьютерами лёгкого уровня. Соперники посильнее: `/{ $game } start`.
help-more = А ещё: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` и `/forget-me`
help-more-in-dm = А ещё: `/daily`, `/games`, `/settings` и `/forget-me`
help-screen-reader = Скринридер? Текстовые столы: `/settings`
help-commands-button = Команды
help-practice-button = Тренировка
help-rules-button = Полные правила
help-other-button = Как играть в { $title }
help-privacy-button = Данные и контакты
help-policy-button = Политика конфиденциальности
help-privacy-heading = Ваша конфиденциальность
help-privacy =
    Я храню ваш ID в Discord, отображаемое имя, язык и настройки, а также ваши игры, головоломки и рейтинги. Я не могу читать ваши сообщения и ничего не отправляю никуда, кроме Discord.
    Данные сервера стираются через 30 дней после моего ухода с него. `/forget-me` стирает ваши данные сразу и везде.
help-contact = Чтобы спросить о своих данных или сообщить о проблеме, напишите владельцу бота: { $contact }

## /settings

settings-dms-on = **ЛС включены.** В каждой игре я присылаю вам то, что можно видеть только вам.
settings-dms-off = **ЛС выключены.** Вместо них на столе есть кнопка { $buttons }.
settings-dms-turn-on = Включить ЛС
settings-dms-turn-off = Выключить ЛС
settings-text-on = **Текстовые столы включены.** Ваш ход и головоломки описываются словами вместо картинок.
settings-text-off = **Текстовые столы выключены.** Они описывают ваш ход и головоломки словами — для программ чтения с экрана.
settings-text-turn-on = Включить текстовые столы
settings-text-turn-off = Выключить текстовые столы
settings-own-language = Мой язык: { $language }
settings-own-language-automatic = Мой язык: как в Discord
settings-server = На сервере идёт **сезон { $season }**. Темп по умолчанию: **{ $pace }**.
settings-pace = Темп по умолчанию: { $pace }
settings-server-language = Язык столов: { $language }
settings-server-language-automatic = Язык столов: как у того, кто открывает стол
settings-for-managers = Чтобы это изменить, нужно право «Управлять сервером».
settings-server-button = Настройки сервера
settings-season-button = Начать новый сезон
season-confirm = Начать сезон { $season }? Рейтинг и статистика у всех начнутся заново, а я объявлю об этом в канале. Старые таблицы останутся в `/standings`.
season-start-button = Начать сезон { $season }
season-begun = 🏁 **Начался сезон { $season }!** Рейтинги и статистика — с чистого листа. Прошлые сезоны остаются в `/standings` и `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } — чемпион сезона { $season } по { $title }.
   *[other] 👑 { $names } — чемпионы сезона { $season } по { $title }.
}
season-champions-many = { $count ->
    [one] 👑 Первое место по { $title } в сезоне { $season } делит { $count } игрок.
    [few] 👑 Первое место по { $title } в сезоне { $season } делят { $count } игрока.
   *[many] 👑 Первое место по { $title } в сезоне { $season } делят { $count } игроков.
}
cancel-button = Отмена
default-rules-button = Домашние правила
quartets-default-open_log-on = В { $title } открытый журнал по умолчанию **включён**.
quartets-default-open_log-off = В { $title } открытый журнал по умолчанию **выключен**.
befour-default-tiebreak-on = В { $title } тай-брейк по умолчанию **включён**.
befour-default-tiebreak-off = В { $title } тай-брейк по умолчанию **выключен**.
default-rules-about = С этими правилами открываются новые лобби. Хост может выбрать другие. В турнирах они тоже действуют, но тай-брейк там включён всегда.
champion-role-button = Роль чемпиона
champion-role-menu = Выберите роль для чемпиона
champion-role-clear-button = Не выдавать роль
champion-role-none = Я не выдаю чемпиону никакой роли.
champion-role = Роль для действующего чемпиона — { $role }.
champion-role-about = Выбранную роль получает чемпион каждой игры в конце сезона и победитель в конце турнира. У тех, кто получил её от меня раньше, я её забираю.
champion-role-unknown = Я не вижу эту роль. Возможно, она удалена или меня нет на этом сервере.
champion-role-not-givable = Кому достаётся роль { $role }, решает Discord, так что выдать её я не могу. Выберите другую.
champion-role-has-permissions = Я не буду выдавать роль { $role }, пока у неё есть права. Сбросьте их или выберите роль без прав.
champion-role-has-overwrites = Я не буду выдавать роль { $role }, пока для неё настроены права в каком-либо канале. Удалите их или выберите другую роль.
champion-role-not-yours = Вы сами не могли бы выдать роль { $role }. Для этого нужны право «Управлять ролями» и собственная роль выше этой.
champion-role-needs-permission = Я не могу выдавать и забирать роль { $role } без права **Управлять ролями**. Включите его для моей роли в настройках сервера, в разделе «Роли».
champion-role-above-bot = Я не могу выдавать и забирать роль { $role }, пока моя роль не окажется выше неё. Перетащите мою выше в настройках сервера, в разделе «Роли».

## The server's time zone

zone-option = Для управляющих: часовой пояс сервера. Введите город, страну или пояс
zone-button = Часовой пояс
zone-is = Часовой пояс сервера — **{ $zone }**, сейчас там **{ $time }**.
zone-none = Часовой пояс сервера пока не задан.
zone-about = По нему я понимаю время, которое вводят организаторы, и делаю всё, что назначено на определённый час. Время уже объявленных турниров не изменится.
zone-how = Выберите город с вашим временем. Любой другой можно указать в параметре `timezone` команды `/settings`.
zone-menu = Выберите город с вашим временем
zone-choice = { $zone } · { $time }
zone-which = **{ $typed }** — это какой из вариантов? Пока ничего не изменилось.
zone-unknown = Я не знаю часового пояса по запросу **{ $typed }**. Укажите страну или ближайший крупный город.
zone-back-button = Назад

## Either game

computer-for = 🤖 Компьютер (за игрока { $name })
departure-left = { $name } выходит из игры.
departure-timed_out = { $name } не успевает сделать ход и теряет место.
departure-removed = { $name } выбывает по решению модератора.
departure-unknown = { $name } выбывает, не доиграв.
given-up-cannot-win = Выбывший игрок победить не может.
move-after-the-end = Эта игра уже окончена.

## Color Quartets: the cards

quartets-color-red = красный
quartets-color-orange = оранжевый
quartets-color-yellow = жёлтый
quartets-color-green = зелёный
quartets-color-blue = синий
quartets-color-purple = фиолетовый
quartets-color-pink = розовый
quartets-color-brown = коричневый
quartets-drawing-red = яблоко
quartets-drawing-orange = морковь
quartets-drawing-yellow = звезда
quartets-drawing-green = лягушка
quartets-drawing-blue = кит
quartets-drawing-purple = виноград
quartets-drawing-pink = свинка
quartets-drawing-brown = медведь
quartets-spellings-red = красная, красное, красные, красную, красного, красной, красных, алый, алая, алую, яблока, яблоки, яблок, яблочко, krasny, krasnyy, krasnyi, krasniy, yabloko
quartets-spellings-orange = оранжевая, оранжевое, оранжевые, оранжевую, оранжевого, оранжевой, оранжевых, оранж, рыжий, рыжая, рыжую, моркови, морковка, морковку, морковки, морковок, oranzhevy, oranzhevyy, oranzheviy, morkov, morkovka
quartets-spellings-yellow = жёлтая, жёлтое, жёлтые, жёлтую, жёлтого, жёлтой, жёлтых, звезду, звёзды, звёзд, звёздочка, звёздочку, звёздочки, zhelty, zheltyy, zheltiy, zvezda
quartets-spellings-green = зелёная, зелёное, зелёные, зелёную, зелёного, зелёной, зелёных, салатовый, лягушку, лягушки, лягушек, лягушонок, жаба, жабу, жабы, zeleny, zelenyy, zeleniy, lyagushka
quartets-spellings-blue = синяя, синее, синие, синюю, синего, синей, синих, голубой, голубая, голубое, голубые, голубую, голубого, голубых, кита, киты, китов, siniy, sinii, goluboy, kit
quartets-spellings-purple = фиолетовая, фиолетовое, фиолетовые, фиолетовую, фиолетового, фиолетовой, фиолетовых, фиолет, сиреневый, сиреневая, сиреневую, лиловый, лиловая, лиловую, пурпурный, винограда, виноградик, fioletovy, fioletovyy, fioletoviy, vinograd
quartets-spellings-pink = розовая, розовое, розовые, розовую, розового, розовой, розовых, свинку, свинки, свинок, свинья, свинью, свиньи, свиней, поросёнок, поросёнка, поросята, хрюшка, хрюшку, rozovy, rozovyy, rozoviy, svinka
quartets-spellings-brown = коричневая, коричневое, коричневые, коричневую, коричневого, коричневой, коричневых, бурый, бурая, бурую, медведя, медведи, медведей, медвежонок, мишка, мишку, мишки, korichnevy, korichnevyy, korichneviy, medved
quartets-cards = { $card } ×{ $count }
quartets-no-cards = нет карт

## Color Quartets: how to play

quartets-pitch = Просите цвета, запоминайте, у кого что, и собирайте четвёрки.
quartets-rules =
    Соберите все четыре карты одного цвета — квартет. У кого больше квартетов, тот и побеждает!
    1. В свой ход выберите игрока и попросите цвет, который есть у вас на руке.
    2. Если такие карты есть, вы забираете их все и просите снова.
    3. Если нет, берёте карту из колоды. Выпал тот самый цвет — просите снова. Иначе ход окончен.
    4. Четыре карты одного цвета выкладываются на стол. Игра кончается, когда выложены все восемь квартетов.
    -# Слушайте, что просят другие: так вы узнаете их карты. От 3 до 6 игроков.
quartets-coaching = Соберите все четыре карты одного цвета. Выберите игрока, затем один из своих цветов. Если он у игрока есть, вы забираете карты и ходите снова. **Подсказка** предложит ход.
quartets-rule-open_log = Домашнее правило: открытый журнал. Кнопка **Журнал** покажет все прошлые запросы.

## Color Quartets: the moves
## A color's accusative is its nominative. Where another case is due, it is quoted after «цвета».

quartets-asked-got = { $name } просит у игрока { $asked } { $card } и получает { $count ->
    [one] { $count } карту.
    [few] { $count } карты.
   *[many] { $count } карт.
}
quartets-asked-drew = { $name } просит у игрока { $asked } { $card }: мимо, берёт карту.
quartets-asked-lucky = { $name } просит у игрока { $asked } { $card }: мимо, но вытягивает этот цвет. Повезло!
quartets-asked-no = { $name } просит у игрока { $asked } { $card }: мимо.
quartets-laid = { $name } выкладывает { $card } квартет!
quartets-refilled = { $name } остаётся без карт и берёт одну из колоды.
quartets-passed = { $name } пропускает ход: просить не у кого.
quartets-you-asked-got = { $asked } отдаёт вам { $card } ×{ $count }.
quartets-you-asked-drew = Вы попросили { $card }, но у игрока { $asked } его нет. Из колоды вам достался { $drawn }.
quartets-you-asked-lucky = Вы попросили { $card }. У игрока { $asked } его нет, зато он достался вам из колоды. Повезло!
quartets-you-asked-no = Вы попросили { $card }, но у игрока { $asked } его нет, а колода пуста.
quartets-you-laid = Вы выложили { $card } квартет!
quartets-you-refilled = У вас не было карт, и вы вытянули { $drawn }.
quartets-you-passed = Вам было не у кого просить.
quartets-your-hand = У вас на руке: { $cards }.
quartets-no-more-turns = Карт нет ни у вас, ни в колоде, так что ходов у вас больше не будет. Ваши квартеты остаются в зачёте.
quartets-all-laid = Все восемь квартетов выложены.
quartets-out-of-asks = Игра кончается, когда достигнут лимит запросов ({ $limit }), поэтому всё решают квартеты на столе.
quartets-showdown = { $count ->
    [0] { $name } — без квартетов.
    [one] { $name } — { $count } квартет: { $emoji }
    [few] { $name } — { $count } квартета: { $emoji }
   *[many] { $name } — { $count } квартетов: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } — без квартетов, на руке: { $cards }.
    [one] { $name } — { $count } квартет { $emoji }, на руке: { $cards }.
    [few] { $name } — { $count } квартета { $emoji }, на руке: { $cards }.
   *[many] { $name } — { $count } квартетов { $emoji }, на руке: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Не понимаю, кто это. У кого можно просить: { $players }.
quartets-several-players = Под это имя подходят несколько игроков. Укажите номер места: { $players }.
quartets-asked-self = У себя просить нельзя. У кого можно: { $players }.
quartets-empty-handed = У этого игрока нет карт. У кого можно просить: { $players }.
quartets-no-such-color = Не знаю такого цвета. Можно попросить { $cards }.
quartets-several-colors = Просите только один цвет за раз: { $cards }.
quartets-color-not-held = Просить можно только цвет, который есть у вас на руке: { $cards }.

## Color Quartets: hints

quartets-hint-completes = Из прошлых запросов ясно: у игрока { $name } все карты, которых вам не хватает на { $card } квартет.
quartets-hint-sure = Из прошлых запросов ясно: у игрока { $name } есть { $card }. Вы его получите и сделаете ещё ход.
quartets-hint-only-ask = У вас на руке только { $card }, а просить можно только у игрока { $name }.
quartets-hint-probable = Судя по прошлым запросам, у игрока { $name }, скорее всего, есть { $card }.
quartets-hint-draws = У игрока { $name } нет карт цвета «{ $card }», так что этот запрос принесёт вам карту из колоды.
quartets-hint-already-known = Все и так знают, что у вас есть { $card }. Попросив его у игрока { $name }, вы не выдадите новый цвет.
quartets-hint-likeliest = Из всех соперников { $card } вероятнее всего найдётся у игрока { $name }.
quartets-hint-small-risk = Попросив { $card } у игрока { $name }, вы рискуете лишь одной картой и не выдаёте цвет, которого у вас больше.
quartets-hint-best-tried = Не ручаюсь, но, похоже, лучше всего попросить { $card } у игрока { $name }.

## Color Quartets: the review

quartets-review-heading = Разбор вашей игры
quartets-review-moment = **Ход { $number }:** вы попросили { $askedCard } у игрока { $asked }. Лучше было попросить { $card } у игрока { $name }.
quartets-lesson-completes = По прошлым запросам можно было понять: у игрока { $name } все карты, которых вам не хватало на { $card } квартет.
quartets-lesson-sure = По прошлым запросам можно было понять: у игрока { $name } есть { $card }.
quartets-lesson-had-none = По прошлым запросам можно было понять: у игрока { $asked } нет карт цвета «{ $askedCard }».
quartets-lesson-likelier = По прошлым запросам можно было понять: так шансов получить карту куда больше.
quartets-lesson-gave-away = Все и так знали, что у вас есть { $card }. Попросив { $askedCard }, вы выдали и этот цвет.
quartets-review-none-missed = Отличная игра! Явных ошибок я не вижу.
quartets-review-no-asks = В этой игре вы не просили карт, так что разбирать нечего.
quartets-review-note = Учтено только то, что вы могли знать.

## BeFOUR You Know: the tokens

befour-token-red = красный
befour-token-yellow = жёлтый
befour-token-green = зелёный
befour-token-blue = синий
befour-token-wild = джокер

## BeFOUR You Know: how to play

befour-pitch = Четыре в ряд, только никто не знает, какой цвет ваш.
befour-rules =
    У вас есть тайный цвет. Выстройте в ряд четыре жетона этого цвета и не дайте никому его разгадать!
    1. В ваш ход из мешка выпадает жетон. Он может быть любого цвета.
    2. Поставьте его на любую пустую клетку: стройте свой ряд, портите чужой или блефуйте.
    3. 🌈 Джокер считается всеми цветами сразу.
    4. Четыре в ряд (по горизонтали, вертикали или диагонали) приносят победу владельцу цвета, кто бы ни закончил ряд.
    -# Если ни одного ряда уже не собрать — ничья. От 2 до 4 игроков.
befour-coaching = Для победы нужны четыре жетона вашего тайного цвета в ряд, так что свои ставьте вместе, а чужие — врозь. Выберите столбец, затем клетку. **Подсказка** предложит ход.
befour-rule-tiebreak = Домашнее правило: тай-брейк. Вместо ничьей побеждает тот, у кого больше троек — линий из трёх жетонов.

## BeFOUR You Know: the moves

befour-placed = { $name } ставит { $token } на { $square }.
befour-you-placed = Вы поставили { $token } на { $square }.
befour-row = Есть { $count } в ряд: { $color }, от { $start } до { $end }!
befour-row-of = Есть { $count } в ряд: { $color }, от { $start } до { $end }. Это цвет игрока { $name }!
befour-row-nobodys = Есть { $count } в ряд: { $color }, от { $start } до { $end }. Но этот цвет никому не принадлежит.
befour-your-color = Ваш тайный цвет — { $color }.
befour-no-row-left = Четыре в ряд уже не собрать.
befour-own-row-first = Если один джокер завершает ряды нескольких игроков, преимущество у ряда того, кто его поставил.
befour-threes-decide = Всё решает тай-брейк: побеждает тот, у кого больше троек.
befour-showdown = { $name } — { $color }.
befour-showdown-threes = { $count ->
    [one] { $name } — { $color }, { $count } тройка.
    [few] { $name } — { $color }, { $count } тройки.
   *[many] { $name } — { $color }, { $count } троек.
}

## BeFOUR You Know: refusals

befour-no-such-square = Клетка — это столбец от a до h (латиницей) и строка от 1 до 8, например `{ $square }`.
befour-square-taken = Эта клетка занята. Выберите пустую, например `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = На { $square } этот жетон завершает ряд вашего цвета, и вы побеждаете.
befour-hint-only-square = Свободна только клетка { $square }.
befour-hint-makes-three = На { $square } этот жетон даёт вам тройку, а она учитывается в тай-брейке.
befour-hint-builds = На { $square } этот жетон даёт вам { $count } из 4 в ряду.
befour-hint-blocks = На { $square } этот жетон перекрывает { $color } ряд, где уже { $count } из 4, а это может быть цвет соперника.
befour-hint-blocks-rival = На { $square } этот жетон перекрывает { $color } ряд, где уже { $count } из 4, а это, похоже, цвет игрока { $name }.
befour-hint-bluffs = Цвет этого жетона, похоже, никому не принадлежит. Стройте { $color } ряд на { $square }: вдруг кто-то поверит и станет его перекрывать.
befour-hint-harmless = На { $square } этот жетон не мешает ни одному из начатых вами рядов.
befour-hint-best-tried = По моим расчётам, из всех свободных клеток для вашего цвета лучше всего { $square }.

## BeFOUR You Know: the review

befour-review-heading = Легко ли было угадать каждый цвет?
befour-review-seat = { $name } — { $color }. Шанс зрителя угадать это — в среднем { $percent }%.
befour-review-button = Блеф
befour-review-bluffer = 🎭 Лучше всех блефует **{ $name }**.
befour-review-note = Учтено только то, что было видно всем. Шанс угадать случайно — 1 из 4.
befour-review-covered = Ходы, которые за игроков делал компьютер, не учитываются.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Ход { $number }:** вы поставили { $token } на { $made }, а лучше было на { $better }.
befour-lesson-wins = Ход на { $better } дал бы вам четыре в ряд и победу.
befour-lesson-finished-row = Вы завершили { $color } ряд из четырёх, а это не ваш цвет.
befour-lesson-spoiled-three = До четырёх в ряд вам не хватало одного жетона, а вы перекрыли свою же линию.
befour-lesson-left-three = Ещё один жетон завершил бы { $color } ряд, а ход на { $better } перекрыл бы его.
befour-lesson-two-ways = После хода на { $better } вам не хватало бы одного жетона до четырёх, причём победных клеток было бы несколько.
befour-lesson-gave-three = После вашего хода { $color } ряд оказался всего в одном жетоне от четырёх.
befour-lesson-makes-three = После хода на { $better } вам не хватало бы одного жетона до четырёх в ряд.
befour-lesson-scores = Ход на { $better } дал бы вам тройку, а она учитывается в тай-брейке.
befour-lesson-gave-score = Вы собрали тройку за { $color } цвет, а она учитывается в тай-брейке.
befour-lesson-spoiled-two = У вас было два жетона из четырёх, а вы перекрыли свою же линию.
befour-lesson-left-two = Ход на { $better } перекрыл бы { $color } ряд, где уже было два жетона из четырёх.
befour-lesson-makes-two = Ход на { $better } дал бы вам два жетона из четырёх в ряду.
befour-lesson-gave-two = Вы добавили в { $color } ряд второй жетон из четырёх.
befour-lesson-none = Одной простой причины нет, но ход на { $better } давал вам больше шансов.
befour-lesson-maybe-rival = Это мог быть цвет соперника.
befour-moment-board = Ваш цвет — { $color }. Вот поле перед вашим ходом:
befour-moment-note = Учтено только то, что вы могли знать.
befour-moment-none = Отличная игра! Явных ошибок в ваших ходах я не вижу.
befour-moment-button = Ход { $number }
befour-words-row = Строка { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [1] Строка { $rows } пуста.
   *[other] Строки { $rows } пусты.
}
befour-words-empty = Поле пусто. Столбцы — от a до h, строки — от 1 до 8.
befour-words-yours = { $color } (ваш цвет)
befour-words-nobodys = { $color } (без хозяина)
befour-words-any = любой цвет
befour-words-threat = Один жетон до четырёх: { $color }, на { $squares }.
befour-words-across = По горизонтали, от { $start } до { $end }: { $color }, { $count } из 4, не хватает { $free }.
befour-words-down = По вертикали, от { $start } до { $end }: { $color }, { $count } из 4, не хватает { $free }.
befour-words-diagonal = По диагонали, от { $start } до { $end }: { $color }, { $count } из 4, не хватает { $free }.
befour-words-through = **Открытые линии через { $square }** (клетка пуста):
befour-words-through-token = **Открытые линии через { $square }** (там стоит { $token }):
befour-words-untouched = { $count ->
    [one] { $count } линия пока без жетонов.
    [few] { $count } линии пока без жетонов.
   *[many] { $count } линий пока без жетонов.
}
befour-words-dead = Таких нет. Четыре в ряд через эту клетку уже не собрать.
befour-words-best = **Открытые линии с двумя жетонами и больше**, сначала самые полные:
befour-words-no-best = Ни в одной открытой линии пока нет двух жетонов.
befour-words-more = { $count ->
    [one] Есть ещё { $count } линия. Укажите клетку в `/befour lines`, чтобы услышать все её линии.
    [few] Есть ещё { $count } линии. Укажите клетку в `/befour lines`, чтобы услышать все её линии.
   *[many] Есть ещё { $count } линий. Укажите клетку в `/befour lines`, чтобы услышать все её линии.
}
befour-lines-button = Открытые линии
befour-lines-menu = Открытые линии через клетку

## Words in pictures

picture-alphabet = абвгдеёжзийклмнопрстуфхцчшщъыьэюя
picture-color-count = { $color } ×{ $count }
picture-winner = Победа!
picture-shared-win = Общая победа!
picture-game-over = Игра окончена

## Color Quartets: the table and the hand

picture-bank = Колода: { $count }
picture-ask = Есть { $color }?
picture-lucky = Повезло!
picture-no-cards = Нет карт
picture-quartets =
    { $count ->
        [one] { $count } квартет
        [few] { $count } квартета
       *[many] { $count } квартетов
    }
picture-goal = Соберите 4 карты одного цвета!
picture-nobody-wins = На этот раз без победителя
picture-hand =
    { $count ->
        [one] У вас { $count } карта
        [few] У вас { $count } карты
       *[many] У вас { $count } карт
    }
picture-empty-hand = У вас нет карт
picture-still-in = Вы всё ещё в игре!

## The rules posters

picture-ask-heading = Просите
picture-ask-step = Попросите у игрока цвет, который есть у вас.
picture-yes-heading = Есть?
picture-yes-step = Заберите все такие карты и просите снова.
picture-no-heading = Нет?
picture-no-step = Возьмите карту. Тот самый цвет? Просите снова!
picture-collect-heading = Соберите четыре
picture-collect-step = Четыре — это квартет. Соберите их больше всех!
picture-quartets-tip = Слушайте внимательно: каждый запрос — зацепка!
picture-secret-heading = Храните тайну
picture-secret-step = Один цвет — ваш. Никому не говорите!
picture-place-heading = Тяните и ставьте
picture-place-step = Что бы ни выпало, ставьте на свободную клетку.
picture-wild-heading = Джокеры
picture-wild-step = Радуга считается всеми цветами сразу.
picture-row-heading = Четыре в ряд
picture-row-step = Ваш цвет — ваша победа, кто бы его ни ставил!
picture-befour-tip = Ряд идёт вдоль, поперёк или по диагонали. Блефуйте!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Ставим
picture-bag = Мешок
picture-own-color = Ваш цвет
# Not «ничей», which is too like «ничья», a draw.
picture-nobodys = без хозяина
picture-draw = Ничья
picture-tiebreak = Тай-брейк: при ничьей решает число троек
picture-your-color = Тсс! Ваш тайный цвет:
picture-four-wins = Четыре в ряд — победа!
picture-moment-token = Вам выпал
picture-moment-made = Вы сыграли
picture-moment-better = Лучше
picture-chart-title = Кто себя выдал?
picture-chart-subtitle = Мог ли зритель угадать каждый цвет?
picture-blind-guess = наугад
picture-chart-start = начало
picture-chart-end = ход { $number }
picture-percent = { $percent }%
picture-average = в среднем
picture-best-bluffer = Лучший блеф!

## Alt text

alt-seat = Игрок { $seat } { $name }.
alt-turn = Ходит игрок { $seat }.
alt-computers =
    { $count ->
        [1] За игрока { $seats } играет компьютер.
       *[other] За игроков { $seats } играют компьютеры.
    }
alt-winners =
    { $count ->
        [1] Игра окончена. Побеждает игрок { $seats }.
       *[other] Игра окончена. Побеждают игроки { $seats }.
    }
alt-no-winner = Игра окончена. Победителя нет.
alt-table = Стол Color Quartets.
alt-lit-seat = Выбран игрок { $seat }.
alt-bank =
    { $count ->
        [one] В колоде { $count } карта.
        [few] В колоде { $count } карты.
       *[many] В колоде { $count } карт.
    }
alt-ask-got = Последний запрос: игрок { $seat } просит у игрока { $target } { $color } и получает { $count }.
alt-ask-drew = Последний запрос: игрок { $seat } просит у игрока { $target } { $color }: мимо, берёт карту.
alt-ask-lucky = Последний запрос: игрок { $seat } просит у игрока { $target } { $color }: мимо, но вытягивает этот цвет.
alt-ask-no-bank = Последний запрос: игрок { $seat } просит у игрока { $target } { $color }: мимо, колода пуста.
alt-seat-cards =
    { $count ->
        [one] Игрок { $seat } { $name }: { $count } карта; квартетов нет.
        [few] Игрок { $seat } { $name }: { $count } карты; квартетов нет.
       *[many] Игрок { $seat } { $name }: { $count } карт; квартетов нет.
    }
alt-seat-quartets =
    { $count ->
        [one] Игрок { $seat } { $name }: { $count } карта; квартеты: { $quartets }.
        [few] Игрок { $seat } { $name }: { $count } карты; квартеты: { $quartets }.
       *[many] Игрок { $seat } { $name }: { $count } карт; квартеты: { $quartets }.
    }
alt-open-hand = У игрока { $seat }: { $cards }.
alt-hand = У вас на руке: { $cards }.
alt-cards = { $color } ({ $drawing }) ×{ $count }
alt-empty-hand = У вас на руке нет карт.
alt-quartets-replay =
    { $count ->
        [one] Повтор игры в Color Quartets: { $count } запрос, карты всех игроков открыты.
        [few] Повтор игры в Color Quartets: { $count } запроса, карты всех игроков открыты.
       *[many] Повтор игры в Color Quartets: { $count } запросов, карты всех игроков открыты.
    }
alt-quartets-rules = Как играть в Color Quartets. 1: Попросите у игрока цвет, который есть у вас. 2: Если такие карты есть, заберите их все и просите снова. 3: Если нет, возьмите карту. Выпал тот самый цвет — просите снова. 4: Четыре карты одного цвета — квартет. У кого больше квартетов, тот побеждает.
alt-quartets-banner = Color Quartets: карты с яблоком, морковью, звездой, лягушкой, китом, виноградом, свинкой и медведем.
alt-board = Поле BeFOUR You Know, от a1 слева вверху до h8.
alt-drawn = Выпал жетон: { $token }.
alt-last-move = Последний ход: игрок { $seat } ставит { $token } на { $square }.
alt-squares = Где стоит { $token }: { $squares }.
alt-bag = Мешок: { $tokens }.
alt-nobodys = Без хозяина: { $colors }.
alt-lit-column = Выбран столбец { $column }.
alt-tiebreak = Тай-брейк: по числу троек.
alt-rows =
    { $count ->
        [1] Победный ряд, { $color }: { $lines }.
       *[other] Победные ряды, { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [1] В тай-брейке побеждает { $color }, тройка: { $lines }.
       *[other] В тай-брейке побеждает { $color }, тройки: { $lines }.
    }
alt-seat-color = Игрок { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Игрок { $seat } { $name }: { $color }, { $count } тройка.
        [few] Игрок { $seat } { $name }: { $color }, { $count } тройки.
       *[many] Игрок { $seat } { $name }: { $color }, { $count } троек.
    }
alt-secret-red = Ваш тайный цвет: красный (сердце).
alt-secret-yellow = Ваш тайный цвет: жёлтый (звезда).
alt-secret-green = Ваш тайный цвет: зелёный (клевер).
alt-secret-blue = Ваш тайный цвет: синий (ромб).
alt-befour-replay =
    { $count ->
        [one] Повтор игры в BeFOUR You Know: { $count } ход, все цвета раскрыты.
        [few] Повтор игры в BeFOUR You Know: { $count } хода, все цвета раскрыты.
       *[many] Повтор игры в BeFOUR You Know: { $count } ходов, все цвета раскрыты.
    }
alt-befour-rules = Как играть в BeFOUR You Know. 1: У вас есть тайный цвет. 2: Вытяните жетон и, какого бы цвета он ни был, поставьте на любую пустую клетку. 3: Радужный джокер считается всеми цветами сразу. 4: Четыре жетона вашего цвета в ряд по горизонтали, вертикали или диагонали — ваша победа, кто бы их ни ставил.
alt-befour-banner = BeFOUR You Know: красное сердце, жёлтая звезда, радужный джокер, зелёный клевер и синий ромб.
alt-moment = Перед ходом { $number }. Ваш цвет: { $color }. Вы поставили { $token } на { $made }, отмечено крестиком. Лучше: { $better }, отмечено галочкой.
alt-chart = График: шансы зрителя угадать каждый цвет, ход за ходом.
alt-chart-seat = Игрок { $seat } { $name }: { $color }, от { $first }% до { $last }%, в среднем { $mean }%.
alt-best-bluffer = Лучший блеф: игрок { $seat }.

## Tables in threads

threads-line-opening = { $name } открывает стол **{ $title }** в ветке…
threads-line-lobby = { $name } зовёт сыграть в **{ $title }**. Присоединяйтесь: { $channel }
threads-line-rematch = { $name } предлагает реванш в **{ $title }**: { $channel }
threads-line-practice = { $name } тренируется в **{ $title }**: { $channel }
threads-line-playing = { $names } играют в **{ $title }**: { $channel }
threads-line-closed = Лобби **{ $title }** в ветке { $channel } закрылось без игры.
threads-game-in = **{ $title }** · { $channel }
threads-your-table = Ваш стол здесь: { $channel }
threads-go-button = Перейти к столу
threads-ping-role = { $name } ищет, с кем сыграть в { $title }: { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [1] Чтобы открывать игры в ветках, мне нужно в этом канале право { $permissions }. Его может выдать администратор сервера.
   *[other] Чтобы открывать игры в ветках, мне нужны в этом канале права { $permissions }. Их может выдать администратор сервера.
}
threads-none-here = Отсюда я не могу создать ветку. Начните игру в текстовом канале.
threads-none-in-dm = Доиграйте или остановите её, прежде чем начинать новую.
threads-capped = На сервере уже столько активных веток, сколько разрешает Discord. Закройте одну или начните игру в другом канале.
threads-failed = Discord не дал мне создать ветку. Попробуйте ещё раз или начните игру в другом канале.

## /settings

threads-settings-button = Ветки и упоминания
threads-when-busy = Игра открывается в ветке, **если канал занят**.
threads-always = **Каждая игра** открывается в ветке.
threads-when-busy-button = Ветка, если занято
threads-always-button = Всегда в ветке
threads-role-none = Новые лобби **не упоминают никаких ролей**.
threads-role = Новые лобби упоминают роль { $role }, не чаще раза в десять минут. Её упоминают и анонсы запланированных турниров.
threads-role-unmentionable = Я пока не могу упоминать эту роль. Включите в её настройках **Позволить всем @упоминать эту роль**.
threads-role-everyone = Я никогда не упоминаю весь сервер. Выберите роль для тех, кто хочет узнавать об играх.
threads-role-menu = Какую роль упоминать в новых лобби
threads-role-clear-button = Не упоминать роль
threads-back-button = Назад

## /games

command-games = Ваши ходы и столы, свободные места и игры, которые можно посмотреть
games-turn-heading = Ваш ход
games-invited-heading = Приглашения
games-own-heading = Ваши столы
games-entered-heading = Ваши турниры
games-sign-ups-heading = Запись на турниры
games-check-in = **Вы ещё не отметились.** Сделайте это на карточке турнира, иначе не получите места.
games-watch-heading = Можно посмотреть
games-open-heading = Свободные места
games-free-seats = { $count ->
    [one] { $count } свободное место
    [few] { $count } свободных места
   *[many] { $count } свободных мест
}
games-more-button = Ещё
games-none = У вас здесь нет столов, и свободных мест тоже нет. Открыть стол: `/play`.
games-none-in-dm = У вас нигде нет столов. Открыть стол: `/play`.

## Tournaments

command-tournament = Игры по раундам с таблицей очков, до 200 игроков
command-tournament-create = Для организаторов: открыть турнир в этом канале
command-tournament-join = Присоединиться к турниру этого канала со следующего раунда
command-tournament-leave = Не участвовать в следующих раундах турнира
command-tournament-begin-round = Для организаторов: начать первый или следующий раунд прямо сейчас
command-tournament-scores = Ваш стол, ваши очки и очки остальных
command-tournament-cancel = Для организаторов: отменить турнир этого канала
command-tournament-finish = Для организаторов: завершить турнир сейчас, по набранным очкам
command-tournament-remove = Для организаторов: исключить игрока из турнира насовсем
tournament-option-reason = Причина, которую увидят все
tournament-option-game = Во что играть
tournament-option-rounds = Сколько игр сыграет каждый

tournament-join-button = Присоединиться
tournament-leave-button = Выйти
tournament-begin-button = Начать
tournament-scores-button = Очки
tournament-file-button = Скачать итоги
tournament-file = Вот очки турнира { $number } в виде электронной таблицы.
tournament-table-button = Мой стол
tournament-go-button = К моему столу
tournament-cancel-button = Отменить
tournament-cancel-confirm-button = Отменить турнир
tournament-keep-button = Не отменять
tournament-finish-confirm-button = Завершить турнир
tournament-keep_out-confirm-button = Исключить насовсем
tournament-stop-confirm-button = Остановить игру
tournament-remove-confirm-button = Лишить места
tournament-refrain-button = Ничего не менять

tournament-name = Турнир { $number }
tournament-name-and-round = Турнир { $number }, раунд { $round } из { $rounds }
tournament-thread = Стол { $table } · Раунд { $round } · Турнир { $number }
tournament-format = { $count ->
    [one] { $count } раунд, { $pace }.
    [few] { $count } раунда, { $pace }.
   *[many] { $count } раундов, { $pace }.
}
tournament-starts-at = Начало: { $time } ({ $wait }).
tournament-starts-by-hand = Турнир начнётся, когда организатор нажмёт «Начать».
tournament-players = **Игроков: { $count } из { $limit }**
tournament-scoring = Игра приносит до 1 очка: это доля соперников по столу, которых вы опередили.
tournament-ties = При равных очках решает показатель «соперники»: насколько успешны те, с кем вы играли.
tournament-join-brings = Если присоединитесь, в каждом раунде я буду упоминать вас в ветке вашего стола и, возможно, писать в ЛС.
tournament-tables-left = { $count ->
    [one] Ещё играет { $count } стол.
    [few] Ещё играют { $count } стола.
   *[many] Ещё играют { $count } столов.
}
tournament-round-ends = Раунд закончится не позднее { $time } ({ $wait }).
tournament-banks = Ещё у каждого есть запас времени на все свои ходы в игре. Кто его израсходует, теряет место.
tournament-line = #{ $rank } { $name }: { $points } (соперники: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (соперники: { $rivals }), ещё играет.
tournament-picture-points = Очки
tournament-picture-rivals = Соперники
tournament-picture-no-scores = Очки появятся, когда закончатся первые игры.
tournament-picture-more = { $count ->
    [one] и ещё { $count } игрок
    [few] и ещё { $count } игрока
   *[many] и ещё { $count } игроков
}
tournament-call = Это ваш стол в раунде { $round } из { $rounds }.
tournament-table-playing = { $table } Играют: { $players }
tournament-table-over = { $table } Доиграли: { $players }

tournament-own = **Ваши очки: { $points }, место: { $rank } из { $count }.**
tournament-own-table = Ваш стол: { $table }
tournament-own-opening = Ваш стол вот-вот откроется. Я упомяну вас там.
tournament-own-kept-out = Вы выбыли из этого турнира насовсем.
tournament-name-kept-out = { $name } (вне игры)
tournament-scores-as-they-stood = Победителя нет. Вот очки на момент завершения.
tournament-own-done = Больше игр у вас не будет.
tournament-own-out = Следующий раунд пройдёт без вас, если вы не присоединитесь снова.
tournament-created = Турнир открыт. Если тоже хотите играть, нажмите **{ $button }** на его карточке.

tournament-joined = Вы в турнире. Когда начнётся следующий раунд, я упомяну вас в ветке вашего стола.
tournament-left = В следующих раундах вы не участвуете.
tournament-left-mid-game = В следующих раундах вы не участвуете. Текущая игра идёт в зачёт, так что доиграйте её, пожалуйста.
tournament-begun = Начинается первый раунд: идёт раздача.
tournament-cancel-confirm = Отменить турнир? Текущие игры будут остановлены, и победителя не будет.
tournament-finish-confirm = Завершить турнир сейчас? Раундов больше не будет, а набранные очки останутся в силе.
tournament-finish-winners = Кому достанется победа: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } недоигранная игра будет остановлена и не принесёт очков.
    [few] { $count } недоигранные игры будут остановлены и не принесут очков.
   *[many] { $count } недоигранных игр будут остановлены и не принесут очков.
}
tournament-keep_out-confirm = Исключить игрока { $name } из турнира насовсем? Игрок проиграет свою текущую игру, если она есть, и не сможет ни вернуться, ни победить.
tournament-stop-confirm = Остановить эту игру? На рейтинг она не повлияет. Игроки получат по пол-очка, а те, кто оставил место или пропустил все доставшиеся им ходы, — 0.
tournament-remove-confirm = Лишить игрока { $name } места? Игрок получит 0 за эту игру и сможет присоединиться к любому из следующих раундов. Исключить насовсем: `/tournament remove`.
tournament-ruler-stays-out = Приняв это решение, вы не сможете ни присоединиться к этому турниру, ни победить в нём.
tournament-ruled = Ваше решение принято, и его могут прочитать все.
tournament-question-expired = Этот вопрос уже закрыт. Если нужно, введите команду ещё раз.
tournament-kept = Ничего не изменилось.

tournament-won = **{ $name } выигрывает турнир { $number }!**
tournament-won-shared = **{ $names } делят победу в турнире { $number }!**
tournament-won-by-many = { $count ->
    [one] **Победу в турнире { $number } делит { $count } игрок!**
    [few] **Победу в турнире { $number } делят { $count } игрока!**
   *[many] **Победу в турнире { $number } делят { $count } игроков!**
}
tournament-profile-wins = Побед в турнирах: { $count }.
tournament-finished-too_few = Турнир закончился досрочно: осталось слишком мало игроков.
tournament-finished-no_games = Турнир закончился досрочно: в раунде не удалось открыть ни одного стола.
tournament-finished-organizer = Турнир досрочно завершён организатором.
tournament-walkovers = Оставшиеся получают по очку за каждый несыгранный раунд.
tournament-called_off-no_points = В турнире нет победителя: никто из тех, кто мог победить, не набрал очков.
tournament-called_off-organizer = Турнир досрочно завершён организатором, и не осталось результатов, которые могли бы определить победителя.
tournament-called_off-cancelled = Турнир отменён.
tournament-called_off-too_few = Турнир отменён: слишком мало игроков.
tournament-called_off-never_begun = Турнир отменён: за неделю его так и не начали.
tournament-called_off-no_games = Турнир отменён: ни одна его игра не была доиграна.
tournament-called_off-no_channel = Турнир отменён: его канал удалён.
tournament-game-counts = Занятые места идут в зачёт турнира: { $channel }
tournament-game-void = Если турнир продолжается, сохранившие место получают по пол-очка, кроме тех, кто сам решил не играть: { $channel }
tournament-game-too-short = Не все успели сделать ход, поэтому игра не влияет на рейтинг.

tournament-trouble = Некоторые столы пока не удаётся открыть.
tournament-trouble-rationed = Discord разрешит мне создать новые ветки только через несколько минут.
tournament-trouble-threads = На сервере слишком много активных веток. Стоит закрыть часть из них.
tournament-trouble-other = Discord отклонил ветку или сообщение в ней.

tournament-organizers-only = Это для организаторов — тех, у кого есть право **Управление событиями** или **Управлять сервером**.
tournament-needs-text-channel = Каждому столу турнира нужна своя ветка, поэтому создайте турнир в обычном текстовом канале.
tournament-refusal-none_here = В этом канале нет турнира. Организатор может открыть его командой `/tournament create`.
tournament-refusal-channel_busy = В этом канале уже есть турнир. Дождитесь его конца, отмените его или выберите другой канал.
tournament-refusal-over = Этот турнир окончен.
tournament-refusal-begun = Этот турнир уже начался.
tournament-refusal-barred = Вы отстранены от турниров на этом сервере. Причина — в `/referee log`.
tournament-refusal-full = В турнире нет свободных мест. Максимум игроков: { $limit }.
tournament-refusal-last_round = Последний раунд уже начался, присоединяться поздно.
tournament-refusal-already_in = Вы уже участвуете в этом турнире.
tournament-refusal-kept_out = Вы исключены из этого турнира организатором, поэтому присоединиться нельзя.
tournament-refusal-already_kept_out = Этот человек уже исключён из турнира насовсем.
tournament-refusal-has_ruled = Вы принимали судейское решение в этом турнире, поэтому играть в нём не можете.
tournament-refusal-has_place = Вы участвуете в этом турнире, поэтому не можете его судить. Попросите другого организатора или откажитесь от участия: `/tournament leave`.
tournament-refusal-own_game = Игра, в которой вы участвовали, ещё идёт, поэтому судить этот турнир вы пока не можете.
tournament-refusal-no_scores = Если завершить турнир сейчас, победителя не будет. Дождитесь конца какой-нибудь игры или введите `/tournament cancel`.
tournament-refusal-not_in = Вы не участвуете в этом турнире.
tournament-refusal-too_few = { $limit ->
    [one] Чтобы начать турнир, нужен хотя бы { $limit } игрок.
    [few] Чтобы начать турнир, нужно хотя бы { $limit } игрока.
   *[many] Чтобы начать турнир, нужно хотя бы { $limit } игроков.
}
tournament-refusal-start_past = До начала должна оставаться хотя бы минута, чтобы игроки успели присоединиться.
tournament-refusal-start_too_far = { $limit ->
    [one] Начало можно отложить максимум на { $limit } день.
    [few] Начало можно отложить максимум на { $limit } дня.
   *[many] Начало можно отложить максимум на { $limit } дней.
}

## The break between a tournament's rounds

command-tournament-break = Для организаторов: продлить текущий или ближайший перерыв
tournament-option-minutes = Сколько минут до следующего раунда: с этого момента или с конца текущего
break-button = Перерыв { $count } мин
break-end-button = Начать сейчас
next-round-after-games = Раунд { $round } начнётся, когда доиграют все столы.
next-round-after-break = { $count ->
    [one] Раунд { $round } начнётся через { $count } минуту после того, как доиграют все столы.
    [few] Раунд { $round } начнётся через { $count } минуты после того, как доиграют все столы.
   *[many] Раунд { $round } начнётся через { $count } минут после того, как доиграют все столы.
}
next-round-at = Раунд { $round } начнётся { $wait }.
next-round-too-few = Для раунда { $round } слишком мало игроков. Если их не прибавится, турнир закончится { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Заставить всех ждать раунда { $round } ещё { $count } минуту?
    [few] Заставить всех ждать раунда { $round } ещё { $count } минуты?
   *[many] Заставить всех ждать раунда { $round } ещё { $count } минут?
}
tournament-long_break-confirm-button = Продлить перерыв
tournament-end_break-confirm = Начать раунд { $round } сейчас? Таймер пойдёт и у тех, кто ещё не вернулся.
tournament-end_break-confirm-button = Начать раунд
tournament-refusal-no_break_yet = Первый раунд ещё не начался, так что продлевать пока нечего.
tournament-refusal-no_next_round = Это последний раунд, поэтому перерыва не будет.
tournament-refusal-round_running = Этот раунд уже идёт. Следующий не начнётся, пока не доиграют все столы.
tournament-refusal-break_longer = Перерыв и так продлится не меньше.
tournament-refusal-players_break = { $limit ->
    [one] Вы играете в этом турнире, поэтому можете продлить перерыв максимум до { $limit } минуты в сумме. Сделать его длиннее может организатор, который не играет.
    [few] Вы играете в этом турнире, поэтому можете продлить перерыв максимум до { $limit } минут в сумме. Сделать его длиннее может организатор, который не играет.
   *[many] Вы играете в этом турнире, поэтому можете продлить перерыв максимум до { $limit } минут в сумме. Сделать его длиннее может организатор, который не играет.
}
tournament-refusal-players_wait = Вы играете в этом турнире, поэтому не можете начать раунд раньше, чем объявлено остальным. Это может организатор, который не играет.

## Leagues

command-tournament-league = Для организаторов: открыть лигу, где все игры идут одновременно и много дней
league-option-games = Сколько игр сыграет каждый
league-option-days = Сколько дней даётся на игры, например 28
league-format = { $count ->
    [one] Лига: у каждого { $count } игра, а ходить можно в свободную минуту.
    [few] Лига: у каждого { $count } игры одновременно, а ходить можно в свободную минуту.
   *[many] Лига: у каждого { $count } игр одновременно, а ходить можно в свободную минуту.
}
league-days = { $count ->
    [one] Она длится до { $count } дня. В каждой игре это время делится между игроками поровну — это их запас времени. Кто его израсходует, теряет место.
    [few] Она длится до { $count } дней. В каждой игре это время делится между игроками поровну — это их запас времени. Кто его израсходует, теряет место.
   *[many] Она длится до { $count } дней. В каждой игре это время делится между игроками поровну — это их запас времени. Кто его израсходует, теряет место.
}
league-turn-hours = { $count ->
    [one] Если тратить на ход в среднем { $count } час, запаса хватит на долгую игру. На один ход даётся не больше 2 дней.
    [few] Если тратить на ход в среднем { $count } часа, запаса хватит на долгую игру. На один ход даётся не больше 2 дней.
   *[many] Если тратить на ход в среднем { $count } часов, запаса хватит на долгую игру. На один ход даётся не больше 2 дней.
}
league-join-brings = Если присоединитесь, я буду упоминать вас на каждом вашем ходу, но можно выбрать одну тихую сводку в день. По каждой игре может прийти ЛС.
league-days-needed = В долгой игре тому, кто заходит лишь раз в день, может не хватить времени, если лига короче { $once } дн. Тому, кто заходит дважды в день, нужно { $twice } дн. Если вашим игрокам нужно больше времени, отмените эту лигу и откройте другую.
league-begun = Лига начинается: идёт раздача.
league-ends = Лига закончится не позднее { $time } ({ $wait }).
league-thread = Стол { $table } · Турнир { $number }
league-call = { $count ->
    [1] Лига началась, и это ваш стол.
   *[other] Лига началась, и это один из ваших столов (всего их { $count }). За другими уже может быть ваш ход.
}
league-joined = Вы в лиге. Когда она начнётся, откроются все ваши игры, и я один раз вас упомяну.
league-tables-button = Мои столы
league-all-tables-button = Все столы
league-next-button = Следующий стол (ещё { $count })
league-no-turns-left = Другие игры лиги вашего хода сейчас не ждут.
league-own-games = Ваши завершённые игры: { $over } из { $count }.
league-games-over = Сыграно { $over } из { $count }.
league-table-turn = { $table } **Ваш ход**, он кончится { $ends }. Соперники: { $players }.
league-table-waiting = { $table } Не ваш ход. Соперники: { $players }.
league-table-gone = { $table } У вас там больше нет места. Соперники: { $players }.
league-table-over = { $table } Игра окончена, ваши очки: { $points }. Соперники: { $players }.
league-table-unopened = Этот стол ещё не открыт. Соперники: { $players }.
league-table-never-opened = Этот стол так и не открылся, ваши очки за него: { $points }. Соперники: { $players }.
league-summary-on-button = Сводка вместо упоминаний
league-summary-off-button = Упоминать каждый ход
league-summary-on = Не чаще раза в день я буду присылать одно беззвучное ЛС со столами, где ваш ход. Упомяну вас, только если запас времени за столом сократится до 4 дней, если пропуск хода лишит вас места или если не смогу написать в ЛС.
league-look-more-often = { $count ->
    [0] Заходите несколько раз в день. Ваш запас времени за каждым столом — меньше суток.
    [one] Заходите чаще раза в день. Если тратить на ход сутки, запаса времени хватит лишь на { $count } ход, а в игре их может быть больше.
    [few] Заходите чаще раза в день. Если тратить на ход сутки, запаса времени хватит лишь на { $count } хода, а в игре их может быть больше.
   *[many] Заходите чаще раза в день. Если тратить на ход сутки, запаса времени хватит лишь на { $count } ходов, а в игре их может быть больше.
}
league-summary-off = Я буду упоминать вас на каждом вашем ходу.
league-summary-needs-dms = Сводка приходит в ЛС, а вы их выключили. Сначала включите ЛС в `/settings`.
league-summary = { $count ->
    [one] **Ваша лига { $title }**, { $channel }: ваш ход за { $count } столом (по состоянию на { $time }).
    [few] **Ваша лига { $title }**, { $channel }: ваш ход за { $count } столами (по состоянию на { $time }).
   *[many] **Ваша лига { $title }**, { $channel }: ваш ход за { $count } столами (по состоянию на { $time }).
}
league-summary-line = { $table } Ваш ход кончится { $ends }, а запас времени — { $bank }.
league-summary-foot = Чтобы вместо сводки получать упоминания, нажмите **{ $button }** на карточке лиги.
league-leave-confirm = { $count ->
    [one] Выйти из лиги? Вы сдадите { $count } недоигранную игру, она засчитается как поражение, а вернуться будет нельзя. Набранные очки сохранятся.
    [few] Выйти из лиги? Вы сдадите { $count } недоигранные игры, они засчитаются как поражения, а вернуться будет нельзя. Набранные очки сохранятся.
   *[many] Выйти из лиги? Вы сдадите { $count } недоигранных игр, они засчитаются как поражения, а вернуться будет нельзя. Набранные очки сохранятся.
}
league-leave-confirm-button = Сдать мои игры
league-stay-button = Остаться
league-left = Вы вышли из лиги.
tournament-refusal-league_full = { $limit ->
    [one] В лиге нет свободных мест. Каждой её игре с самого начала нужен свой стол, а столов сервера хватает лишь на { $limit } игрока. Чем меньше игр у каждого, тем больше в лиге мест.
    [few] В лиге нет свободных мест. Каждой её игре с самого начала нужен свой стол, а столов сервера хватает лишь на { $limit } игроков. Чем меньше игр у каждого, тем больше в лиге мест.
   *[many] В лиге нет свободных мест. Каждой её игре с самого начала нужен свой стол, а столов сервера хватает лишь на { $limit } игроков. Чем меньше игр у каждого, тем больше в лиге мест.
}
tournament-refusal-league_no_room = Каждой игре лиги с самого начала нужен свой стол, а столько на сервере не поместится. Свободных столов для этой лиги: { $limit }. Попробуйте снова, когда закончатся другие игры.
tournament-refusal-league_begun = Все игры этой лиги уже начались, присоединяться поздно.

## What comes next, in the thread of a tournament's table

next-button = Что дальше
next-no-rematch = В турнире у вас ещё есть игры. Реванш подождёт, пока они не закончатся.
next-scores-heading = Ваши очки в турнире на данный момент
next-final-heading = Ваши итоговые очки:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, место { $rank } из { $count }
next-with-gain = { $points } (+{ $gained } здесь)
next-night = Следующий игровой вечер: { $time } ({ $wait }).
next-will-ping = Я упомяну вас за следующим столом.
next-last-round = Это была ваша последняя игра. Итоговые места появятся здесь, когда доиграют все столы.
next-league-goes-on = Итоговые места станут известны, когда закончатся все игры лиги.
next-round-begun = **Раунд { $round } начался.**
next-table = { $name } играет здесь: { $table }
next-table-opening = { $name } получит упоминание, когда откроется стол.
next-table-void = Стол игрока { $name } открыть не удалось, поэтому в той игре засчитана ничья.
next-left-out = { $count ->
    [1] { $names } не участвует в следующих раундах. Чтобы играть дальше, нажмите **Остаться**.
   *[other] { $names } не участвуют в следующих раундах. Чтобы играть дальше, каждому нужно нажать **Остаться**.
}
next-stay-button = Остаться
next-stay-refused = Эта кнопка для тех, кто потерял место. Чтобы играть со следующего раунда, введите `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Для организаторов: переименовать или перенести турнир либо прекратить еженедельные вечера
schedule-option-name = Название, например «Пятничный кубок»
schedule-option-start = Когда начало: пятница 20:00, завтра в 19:30 или через сколько: 45 (минут), 1h 30m
schedule-option-repeat = Проводить каждую неделю в тот же день и час
schedule-option-repeat-edit = True: проводить каждую неделю в это же время. False: больше не повторять
tournament-refusal-start_not_understood = Не понимаю, когда начать. Укажите день и время, например `пятница 20:00` или `8 января 20:00`, либо сколько ждать, например `45` или `1h 30m`.
tournament-refusal-start_needs_zone = Чтобы понять время суток, мне нужен часовой пояс сервера, а он пока не задан. Можно также дописать в конце город или `UTC` либо указать, сколько ждать, например `45m` или `1h 30m`.
schedule-weekly-needs-zone = Еженедельный вечер идёт по местному времени, поэтому мне нужен часовой пояс сервера, а он пока не задан.
schedule-zone-ask-a-manager = Тот, у кого есть право **Управлять сервером**, может задать его в `/settings`, нажав **Часовой пояс**.
schedule-league-not-weekly = Лигу нельзя проводить каждую неделю.
schedule-weekly-needs-start = Для еженедельного вечера укажите `start`, например `пятница 20:00`.
schedule-name-blank = В этом названии нет ничего, что я могу показать. Нужны буквы или цифры.
schedule-which = { $count ->
    [1] **{ $typed }** — вы имеете в виду это время?
   *[other] **{ $typed }** — какое время вы имеете в виду?
}
schedule-which-other = Пока вы не выберете время, ничего не изменится. Если нужно другое, повторите команду, указав день и время.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Укажите, что изменить: `name`, `start` или `repeat`.
schedule-edited = **{ $tournament }**: изменения сохранены.
schedule-event-needs-permission = Если выдать мне право **Создавать события**, я добавлю турнир и в события сервера.
schedule-event = Чтобы сыграть, нажмите «Присоединиться» на карточке турнира в канале { $channel }. Отметка «Интересует» здесь не записывает на турнир.
schedule-announcement = **{ $tournament }**: запись открыта! Начало: { $time }.
schedule-moved = **{ $tournament }** переносится по решению организатора. Новое начало: { $time } ({ $wait }).
schedule-cannot-come-button = Не смогу
schedule-named-won = **{ $name } побеждает в турнире «{ $tournament }»!** (Турнир { $number })
schedule-named-won-shared = **{ $names } делят победу в турнире «{ $tournament }»!** (Турнир { $number })
schedule-named-won-by-many = { $count ->
    [one] **Победу в турнире «{ $tournament }» делит { $count } игрок!** (Турнир { $number })
    [few] **Победу в турнире «{ $tournament }» делят { $count } игрока!** (Турнир { $number })
   *[many] **Победу в турнире «{ $tournament }» делят { $count } игроков!** (Турнир { $number })
}
schedule-check-in-button = Отметиться
schedule-check-in-ahead = Перекличка начнётся в { $time }. Место получат только те, кто отметится.
schedule-check-in-open = **Идёт перекличка.** Место получат только те, кто отметится. Если присоединиться сейчас, отмечаться не нужно.
schedule-check-in-count = Отметились: { $count } из { $players }.
schedule-joined = Вы в турнире. Чтобы получить место, нужно будет отметиться. Я упомяну вас, когда начнётся перекличка: { $time }.
schedule-own-check-in = Турнир начнётся { $wait }, а вы ещё не отметились. Чтобы сохранить место, нажмите **Отметиться** на его карточке или введите `/tournament join`.
schedule-checked-in = Вы отметились. Первый раунд начнётся { $wait }, и я упомяну вас в ветке вашего стола.
schedule-check-in-call = **{ $tournament }** начнётся { $wait }. Нажмите **Отметиться**, чтобы сохранить место.
schedule-check-in-done = Все, кого здесь позвали, ответили.
schedule-check-in-closed = Перекличка окончена. Если вы не успели, нажмите **Присоединиться**, чтобы играть со следующего раунда.
schedule-begin-ask = { $count ->
    [one] Ещё не отметился { $count } игрок. Кого посадить за столы, если начать сейчас?
    [few] Ещё не отметились { $count } игрока. Кого посадить за столы, если начать сейчас?
   *[many] Ещё не отметились { $count } игроков. Кого посадить за столы, если начать сейчас?
}
schedule-begin-early = Игрокам объявлено другое начало: { $time }. Те, кого сейчас нет, могут не успеть с ходами и проиграть. Всё равно начать?
schedule-short-notice-keeps-out = Срочный перенос начала на более раннее время считается судейским решением. После него вы не сможете играть в этом турнире.
tournament-refusal-short_notice = { $limit ->
    [one] Вы играете в этом турнире, поэтому не можете перенести начало на более ранний срок, если до него останется меньше { $limit } часа: других игроков может не быть на месте. Это может организатор, который не играет.
    [few] Вы играете в этом турнире, поэтому не можете перенести начало на более ранний срок, если до него останется меньше { $limit } часов: других игроков может не быть на месте. Это может организатор, который не играет.
   *[many] Вы играете в этом турнире, поэтому не можете перенести начало на более ранний срок, если до него останется меньше { $limit } часов: других игроков может не быть на месте. Это может организатор, который не играет.
}
tournament-refusal-moved_too_often = { $limit ->
    [one] Начало можно перенести только { $limit } раз, ведь при каждом переносе игроки получают упоминание. Если нужно другое время, отмените турнир и создайте новый.
    [few] Начало можно перенести только { $limit } раза, ведь при каждом переносе игроки получают упоминание. Если нужно другое время, отмените турнир и создайте новый.
   *[many] Начало можно перенести только { $limit } раз, ведь при каждом переносе игроки получают упоминание. Если нужно другое время, отмените турнир и создайте новый.
}
schedule-begin-everyone-button = Всех записавшихся
schedule-begin-present-button = Только отметившихся
tournament-called_off-no_shows = Турнир отменён: отметилось слишком мало игроков.
tournament-called_off-missed = Турнир отменён: когда он должен был начаться, меня не было в сети.
schedule-weekly = Проводится каждую неделю: { $day }, { $hour } ({ $zone }).
schedule-weekly-goes-on = Проводится каждую неделю: { $day }, { $hour } ({ $zone }). Запись на следующий вечер откроется здесь за шесть дней до него.
schedule-weekly-lapsed = { $count ->
    [one] Никто не приходил { $count } вечер подряд, поэтому еженедельных турниров больше не будет.
    [few] Никто не приходил { $count } вечера подряд, поэтому еженедельных турниров больше не будет.
   *[many] Никто не приходил { $count } вечеров подряд, поэтому еженедельных турниров больше не будет.
}
schedule-only-this-night = Перенесён только этот вечер. Чтобы перенести и следующие, введите `/tournament edit` и выберите в `repeat` значение True.
schedule-cancel-one-night = На следующей неделе вечер всё равно состоится. Чтобы больше не повторять, введите `/tournament edit` и выберите в `repeat` значение False.
schedule-between-nights = На этой неделе вечер уже прошёл. Следующий можно будет изменить, когда я его объявлю, — за шесть дней до начала.
schedule-no-series = В этом канале нет еженедельного вечера.
schedule-series-ended = Еженедельные вечера прекращены организатором. Новых объявлений не будет.
schedule-series-last-night = Еженедельные вечера прекращены организатором. Нынешний турнир — последний.
schedule-series-replaced = Он заменяет прежний еженедельный вечер этого канала.
schedule-series-waits = Следующий еженедельный вечер в этом канале я объявлю, когда закончится этот турнир.

## /standings

command-standings = Таблицы лидеров и рейтинги этого сервера
standings-option-game = Какая игра (по умолчанию обе)
standings-option-season = Один из прошлых сезонов
standings-season = Сезон { $season }
standings-season-unrated = Сезон { $season }, без рейтинга
standings-page = Стр. { $page } из { $pages }
standings-line = { $name }: рейтинг { $rating }, игр { $played }, побед { $won }, совместных побед { $shared }, ничьих { $drawn }.
standings-line-unrated = { $name }: игр { $played }, побед { $won }, совместных побед { $shared }, ничьих { $drawn }.
standings-you = { $name } (вы)
standings-empty = В этой таблице пока никого нет. Открыть игру: { $command }.
standings-not-on-board = Вас нет в этой таблице.
standings-no-such-season = На сервере идёт сезон { $season }, более поздних ещё не было.
standings-all-of = Вся таблица { $game }
standings-previous = Назад
standings-next = Далее
standings-rated = Рейтинговые игры
standings-unrated = Игры без рейтинга
standings-manage = Управлять таблицей
standings-undo = Отменить
standings-take-off = Убрать игрока из таблицы
standings-taken-off = { $name } исчезает из таблиц сезона { $season } до своей следующей игры здесь.
standings-no-such-player = Данных об этом игроке здесь больше нет.
results-button = Скачать результаты
results-file = Вот результаты этого сервера за все сезоны в виде электронной таблицы.
results-part = Результаты сервера не помещаются в один файл. Вот часть { $number } из { $total }.
results-in-sight = Здесь только игры из каналов, которые вам видны. Для игр из приватных веток и веток приватных каналов может понадобиться право «Управление ветками».
results-none = В каналах, которые вам видны, сыгранных игр нет.
results-too-large = Результаты сервера слишком велики, чтобы отправить их через Discord. Владелец бота может получить их командой `fourfold export --csv`.
results-busy = Я уже готовлю результаты этого сервера. Попробуйте чуть позже.
results-managers-only = Чтобы скачать результаты, нужно право «Управлять сервером».

## The pictures of /standings and /profile

standings-picture-rating = Рейтинг
standings-picture-played = Игры
standings-picture-won = Победы
# Совместные победы. «Общие» would read as the total of wins.
standings-picture-shared = Совм.
standings-picture-drawn = Ничьи
standings-picture-streak = Серия
standings-picture-best = Рекорд
standings-picture-you = вы
standings-picture-settling = ? — рейтинг ещё уточняется
standings-picture-yours = Кубок может стать вашим
standings-picture-empty = Сыграйте — и таблица начнётся с вас.
profile-picture-provisional = Уточняется
profile-picture-rivalry = { $ahead } выше · { $level } вровень · { $behind } ниже

## /profile

command-profile = Рейтинги, статистика, серии и соперники игрока
profile-option-player = Чей профиль (по умолчанию ваш)
profile-of = Профиль игрока { $name }.
profile-record = Рейтинг { $rating }, игр { $played }, побед { $won }, совместных побед { $shared }, ничьих { $drawn }. Серия побед { $streak }, рекорд { $best }.
profile-chart = График идёт от { $first } до { $last }.
profile-rival = Против игрока { $name }: выше — { $ahead }, вровень — { $level }, ниже — { $behind }.
profile-head-to-head = Личные встречи:
profile-no-games = В этом сезоне рейтинговых игр нет.
profile-unrated = Без рейтинга: побед { $won } из { $played }.
profile-computers = Победы над компьютерами
profile-computers-in = Победы над компьютерами в { $game }, по уровням: { $scores }.
profile-score = { $won } из { $played }
profile-level-score = { $level } — { $score }
profile-all-seasons = { $count ->
    [one] { $count } игра за все сезоны.
    [few] { $count } игры за все сезоны.
   *[many] { $count } игр за все сезоны.
}
profile-no-games-in-dm = Результатов пока нет. Тренировки не в счёт.
profile-only-your-own = Здесь я могу показать только ваш профиль. Чужой можно посмотреть на сервере.
ruling-stop = { $referee } останавливает игру { $number }.
ruling-remove = { $referee } убирает игрока { $name } из игры { $number }.
ruling-keep_out = { $referee } исключает игрока { $name } из турнира { $tournament }.
ruling-finish = { $referee } досрочно завершает турнир { $tournament }, очки остаются в силе.
ruling-cancel = { $referee } отменяет турнир { $tournament }.
ruling-long_break = { $referee } продлевает перерыв в турнире { $tournament }.
ruling-end_break = { $referee } досрочно начинает раунд турнира { $tournament }.
ruling-void = { $referee } аннулирует игру { $number }: её результат больше не засчитывается.
ruling-reinstate = { $referee } восстанавливает игру { $number }: её результат снова засчитывается.
ruling-bar = { $count ->
    [0] { $referee } отстраняет игрока { $name } от рейтинговых игр и турниров.
    [one] { $referee } отстраняет игрока { $name } от рейтинговых игр и турниров и аннулирует { $count } игру этого игрока за текущий сезон.
    [few] { $referee } отстраняет игрока { $name } от рейтинговых игр и турниров и аннулирует { $count } игры этого игрока за текущий сезон.
   *[many] { $referee } отстраняет игрока { $name } от рейтинговых игр и турниров и аннулирует { $count } игр этого игрока за текущий сезон.
}
ruling-unbar = { $referee } снимает отстранение с игрока { $name }.
ruling-reason = Причина: { $reason }
ruling-log-button = Все решения
command-referee = Исправить результаты и посмотреть все решения судей
command-referee-void = Аннулировать сыгранную игру, чтобы она не засчитывалась
command-referee-reinstate = Снова засчитать аннулированную игру
command-referee-bar = Отстранить игрока от рейтинговых игр и турниров
command-referee-unbar = Снять отстранение
command-referee-log = Все решения судей на этом сервере
referee-option-number = Номер игры в /history
referee-option-player = Кого касается решение
referee-option-reason = Причина. Её увидят все
referee-not-allowed = Чтобы судить, нужно право «Управлять сообщениями» или «Управлять сервером».
referee-not-yourself = Выносить решение о себе нельзя. Попросите другого судью.
referee-not-a-person = Боты здесь не играют, так что решать нечего.
referee-reason-needed = Укажите причину, которую смогут прочитать другие.
referee-stake-in-game = Вы участвовали в игре { $number } или участвуете в её турнире, поэтому решение по ней должен принять другой судья.
referee-stake-in-rival = Вы участвуете в одном турнире с этим игроком, поэтому до конца турнира решения об этом игроке принимает другой судья.
referee-stake-in-games = { $count ->
    [1] Аннулировать игру этого игрока за текущий сезон может только другой судья: вы играли в ней или участвуете в её турнире.
   *[other] Аннулировать игры этого игрока за текущий сезон (их { $count }) может только другой судья: вы играли хотя бы в одной из них или участвуете в её турнире.
}
referee-counts-for-nothing = Игра { $number } и так не засчитывается, аннулировать нечего.
referee-needless-void = Игра { $number } уже аннулирована.
referee-needless-reinstate = Игра { $number } не аннулирована, восстанавливать нечего.
referee-needless-bar = Этот игрок уже отстранён.
referee-needless-unbar = Этот игрок не отстранён.
referee-ask-void = **Аннулировать игру { $number } в { $game }?**
referee-ask-reinstate = **Восстановить игру { $number } в { $game }?**
referee-ask-bar = **Отстранить игрока { $name }?**
referee-ask-unbar = **Снять отстранение с игрока { $name }?** Игрок вернётся в таблицы и сможет участвовать в рейтинговых играх и турнирах. Аннулированные игры останутся аннулированными. Решение будет объявлено с вашим именем.
referee-effect-void = Рейтинги, таблицы, серии и счёт личных встреч станут такими, будто этой игры не было. Это может изменить и рейтинги соперников по более поздним играм.
referee-effect-reinstate = Рейтинги, таблицы, серии и счёт личных встреч станут такими, будто эту игру не аннулировали.
referee-effect-rating = Изменение рейтинга игрока { $name } за эту игру ({ $gain }) будет отменено.
referee-effect-void-tournament = Турнир засчитает её как остановленную, и победитель может измениться.
referee-effect-reinstate-tournament = Турнир снова засчитает её результат, и победитель может измениться.
referee-effect-bar = Игрок исчезнет из таблиц, рейтинговых лобби и турниров, но сможет доиграть начатые игры и по-прежнему играть в товарищеские игры и с компьютерами.
referee-effect-bar-voids = { $count ->
    [one] Можно также аннулировать { $count } игру этого игрока за текущий сезон. Тогда рейтинги, таблицы и очки турниров будут пересчитаны, а соперники получат свои очки обратно.
    [few] Можно также аннулировать { $count } игры этого игрока за текущий сезон. Тогда рейтинги, таблицы и очки турниров будут пересчитаны, а соперники получат свои очки обратно.
   *[many] Можно также аннулировать { $count } игр этого игрока за текущий сезон. Тогда рейтинги, таблицы и очки турниров будут пересчитаны, а соперники получат свои очки обратно.
}
referee-effect-public = Решение будет объявлено и записано с вашим именем и причиной, если она указана.
referee-effect-stays-out = После этого решения вы не сможете ни участвовать в турнире { $number }, ни выиграть его.
referee-void-button = Аннулировать игру
referee-reinstate-button = Восстановить игру
referee-bar-button = Отстранить
referee-bar-and-void-button = { $count ->
    [one] Отстранить, аннулировать { $count } игру
    [few] Отстранить, аннулировать { $count } игры
   *[many] Отстранить, аннулировать { $count } игр
}
referee-unbar-button = Снять отстранение
referee-log-newest = Последние
referee-following = Пересчитываю таблицы. После долгого сезона это может занять несколько минут.
referee-cancelled = Решение не принято.
referee-lapsed = Этот вопрос уже закрыт. Принятые решения — в `/referee log`, а команду можно ввести ещё раз.
referee-log-empty = На этом сервере решений судей не было.

## /history and /replay

command-history = Сыгранные здесь игры
command-replay = Пересмотреть сыгранную игру с раскрытыми секретами
history-option-number = Номер игры в /history (по умолчанию последняя в этом канале)
history-empty =
    Засчитанных игр здесь пока нет. Тренировка не засчитывается. Как играть — в `/help`.
    -# Игра из канала, который виден не всем, показывается в списке только там.
history-game = { $game }, игра { $number }
history-players = Игроки: { $players }.
history-voided = Игра аннулирована судьёй и не засчитывается.
history-none-in-channel = В этом канале сыгранных игр пока нет. Остальные — в `/history`.
history-not-shown = Сыгранной игры { $number }, которую можно показать здесь, нет. Список — в `/history`.
history-busy = Сейчас я рисую сразу несколько повторов. Попробуйте чуть позже.
history-gone = Этой игры больше нет в архиве. Те, что есть, — в `/history`.
history-record = Запись игры { $number }: раздача и все ходы.
history-watch = Посмотреть повтор
history-newer = Более новые
history-older = Более старые
history-read = Список ходов
history-get-record = Скачать запись

## The Quartets puzzle

puzzle-quartets-lines = В строках — кто у кого просил. Просить можно лишь цвет из своей руки.
puzzle-quartets-goal = У кого точно есть ваш цвет?
puzzle-might-hold = У игрока { $seat } может быть не { $card }, а только { $cards }.
puzzle-might-be = { $count ->
    [1] Возможно, { $card } не у игрока { $seat }. Последняя карта может быть { $places }.
   *[other] Возможно, { $card } не у игрока { $seat }. Остальные { $count } могут быть { $places }.
}
puzzle-with-seat = у игрока { $seat }
puzzle-in-the-bank = в колоде
puzzle-rules-quartets =
    Карт каждого цвета по четыре. Вы просите у одного игрока цвет, **который есть у вас самих**. Если такие карты есть, вы забираете их все. Если нет, берёте карту из колоды.
    Сейчас наверняка сработает лишь один запрос. Вычислите его по прошлым запросам, затем выберите игрока и цвет.
puzzle-reading-quartets =
    На картинке сверху — число карт у каждого игрока, ниже — ваши карты.
    1️⃣ → 2️⃣ 🍎 ✓ +1 значит: игрок 1 просит у игрока 2 красный и получает одну карту.
puzzle-asked-for-it = В строке { $number } игрок { $seat } просит { $card }. А просить можно только цвет, который есть на руке.
puzzle-kept-it = С тех пор { $card } у игрока { $seat } никто не просил.
puzzle-missing = { $count ->
    [1] Колода пуста, значит, недостающая вам карта цвета «{ $card }» — у другого игрока.
   *[other] Колода пуста, значит, { $count } недостающие вам карты цвета «{ $card }» — у других игроков.
}
puzzle-emptied = { $count ->
    [0] После строки { $number } у игрока { $seat } не было карт цвета «{ $card }», а неизвестных карт с тех пор не прибавилось.
    [one] После строки { $number } у игрока { $seat } не было карт цвета «{ $card }», а с тех пор прибавилась лишь { $count } неизвестная карта.
    [few] После строки { $number } у игрока { $seat } не было карт цвета «{ $card }», а с тех пор прибавилось лишь { $count } неизвестные карты.
   *[many] После строки { $number } у игрока { $seat } не было карт цвета «{ $card }», а с тех пор прибавилось лишь { $count } неизвестных карт.
}
puzzle-counted = { $count ->
    [0] Из запросов известны все карты игрока { $seat }: { $cards }.
    [one] Из запросов ясно, что у игрока { $seat } есть { $cards }, так что остаётся лишь { $count } неизвестная карта.
    [few] Из запросов ясно, что у игрока { $seat } есть { $cards }, так что остаётся лишь { $count } неизвестные карты.
   *[many] Из запросов ясно, что у игрока { $seat } есть { $cards }, так что остаётся лишь { $count } неизвестных карт.
}
puzzle-few-cards = { $count ->
    [one] У игрока { $seat } всего { $count } карта.
    [few] У игрока { $seat } всего { $count } карты.
   *[many] У игрока { $seat } всего { $count } карт.
}
puzzle-cannot-fail = Значит, **у игрока { $seat } точно есть { $card }**, и этот запрос сработает наверняка.

## The BeFOUR puzzle

puzzle-befour-first = { $count ->
    [one] **Соберите { $color } ряд из четырёх за { $count } ход** при любой игре соперника. Куда поставить жетон 1, { $token }?
    [few] **Соберите { $color } ряд из четырёх за { $count } хода** при любой игре соперника. Куда поставить жетон 1, { $token }?
   *[many] **Соберите { $color } ряд из четырёх за { $count } ходов** при любой игре соперника. Куда поставить жетон 1, { $token }?
}
puzzle-befour-goal = { $count ->
    [one] Соберите { $color } ряд из четырёх за { $count } ход.
    [few] Соберите { $color } ряд из четырёх за { $count } хода.
   *[many] Соберите { $color } ряд из четырёх за { $count } ходов.
}
puzzle-befour-next = { $count ->
    [1] **Победите этим ходом.** Куда поставить { $token }?
   *[other] **Победите за { $count } хода.** Куда поставить { $token }?
}
puzzle-rules-befour =
    У вас свой цвет, у соперника свой. Вы по очереди ставите следующий жетон на любую пустую клетку. Жетон может быть любого цвета.
    - **Четыре вашего цвета в ряд — победа:** по горизонтали, вертикали или диагонали, кто бы ни поставил последний.
    - 🌈 Джокер считается всеми цветами.
    Победите за отведённые ходы, **как бы хорошо ни играл соперник**. Выберите столбец, затем клетку. За соперника играю я.
puzzle-reading-befour = На картинке справа — следующие жетоны по порядку и кто какой поставит.
puzzle-right-so-far = Пока верно! Соперник ставит { $token } на { $square }.
puzzle-own-goal = На { $square } { $token } завершает ряд соперника.
puzzle-drawn = После { $square } ни одного ряда уже не собрать, так что это ничья.
puzzle-no-row = На { $square } { $token } не завершает ни одного вашего ряда, а это был ваш последний ход.
puzzle-outrun = После вашего хода на { $yours } соперник ставит { $token } на { $square } и побеждает.
puzzle-stopped = После вашего хода на { $yours } соперник ставит { $token } на { $square }. Теперь вы не успеете победить.
puzzle-prepares = Поставьте { $token } на **{ $square }**. Угрозы пока нет, но помешать всему, что готовит этот ход, соперник не сможет.
puzzle-forces = Поставьте { $token } на **{ $square }**. Вы грозите выиграть на { $threats }, и сопернику придётся там закрыться.
puzzle-forks = Поставьте { $token } на **{ $square }**. Вы грозите выиграть на { $threats }, а закрыть всё сразу соперник не может.
puzzle-unblockable = Поставьте { $token } на **{ $square }**. Вы грозите выиграть на { $threats }, а закрыться соперник не может: его жетон завершил бы ваш ряд.
puzzle-averts = Заодно вы занимаете клетку, на которой выиграл бы соперник.
puzzle-reply = Лучшая защита — { $token } на { $square }.
puzzle-finishes = Поставьте { $token } на **{ $square }**: четыре в ряд!

## The puzzles' pictures

puzzle-picture-you = Вы
puzzle-picture-rival = Соперник
puzzle-picture-bank = Колода
puzzle-picture-drew = взята карта
puzzle-picture-lucky = удачная карта
puzzle-picture-laid = выложен квартет
puzzle-picture-asked = просит цвет
puzzle-picture-got = +2: дали 2 карты
puzzle-picture-none = мимо
puzzle-picture-wins = 4 в ряд: победа
puzzle-picture-wild = Любой цвет

## The puzzles' alt text

puzzle-alt-quartets = Какой запрос сработает наверняка? Вы игрок { $seat }, у вас { $cards }. Карт у игроков, с первого: { $sizes }. Колода: { $bank }. Кто у кого что просит:
puzzle-alt-got = { $seat } у { $target } { $color }, получает { $count }.
puzzle-alt-no = { $seat } у { $target } { $color }, мимо.
puzzle-alt-drew = { $seat } у { $target } { $color }, тянет карту.
puzzle-alt-lucky = { $seat } у { $target } { $color }, тянет его же.
puzzle-alt-laid = { $seat }: { $color } квартет.
puzzle-alt-befour = Форсируйте победу следующими жетонами. Ваш цвет: { $color }. Цвет соперника: { $rival }.
puzzle-alt-line = Только что сыграно, начиная с вашего хода: { $squares }.
puzzle-alt-tokens = Следующие жетоны: { $tokens }.
puzzle-alt-yours = { $token } вам
puzzle-alt-rivals = { $token } сопернику

## /daily

command-daily = Решить сегодняшние головоломки, по одной на игру
daily-heading = 🧩 **Головоломки дня** · { $date } · сложность { $level } из { $levels }
daily-next = Новые головоломки появятся в { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Не решена.
    [one] Осталась { $count } попытка.
    [few] Осталось { $count } попытки.
   *[many] Осталось { $count } попыток.
}
daily-solved-on-try = { $number ->
    [2] Решена со { $number }-й попытки.
   *[other] Решена с { $number }-й попытки.
}
daily-streak = { $count ->
    [one] 🔥 Серия: { $count } день.
    [few] 🔥 Серия: { $count } дня.
   *[many] 🔥 Серия: { $count } дней.
}
daily-which-seat = Выберите игрока, затем цвет.
daily-ask-which-color = Какой цвет просить у игрока { $seat }?
daily-pick-square = На какую клетку?
daily-solved = **Решено!** Вот почему это работает:
daily-failed = **Это была последняя попытка.** Вот решение:
daily-closed = Головоломки того дня уже закрыты. Сегодняшние — в `/daily`.
# $date may end in a full stop («4 янв.»), hence the brackets.
daily-shared = **{ $name }** делится результатом головоломки { $title } ({ $date }).
daily-seat-button = Игрок { $seat }
daily-button = Головоломки дня
daily-again-button = Ещё попытка
daily-share-button = Поделиться
daily-solution-button = Решение
daily-next-button = Далее
daily-profile-streak = Серия головоломок { $title }: { $count } (рекорд { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Решите вчерашнюю, чтобы сохранить серию в { $count } день. Время выйдет { $countdown }.
    [few] 🔥 Решите вчерашнюю, чтобы сохранить серию в { $count } дня. Время выйдет { $countdown }.
   *[many] 🔥 Решите вчерашнюю, чтобы сохранить серию в { $count } дней. Время выйдет { $countdown }.
}
daily-today-status = Сегодняшняя: { $status }
daily-yesterday-button = Вчерашняя: { $title }
daily-yesterday-too = 🔥 Для серии нужна и вчерашняя.
daily-today-too = Решите и сегодняшнюю.
daily-rules-back-button = К головоломке
daily-older-button = Архив
daily-older-menu = Выберите другой день
daily-older-solved = Решено: { $titles }
daily-still-counts = Это вчерашние, так что они ещё идут в зачёт ваших серий.
daily-no-streak = Эти — просто для удовольствия, на серии они не влияют.
daily-late = На серию это не влияет.
daily-no-older = Прошлых головоломок пока нет. Нажмите **Ещё одну**.
daily-another-button = Ещё одну
daily-difficulty-button = Сложность
daily-another-heading = 🧩 **Ещё одна головоломка** — решайте сколько хотите
daily-another-about = Решите с первой попытки — следующая будет сложнее. Потратите все попытки — проще. На серии они не влияют.
daily-difficulty = Сложность { $level } из { $levels }
daily-difficulty-menu = { $title }: выбор сложности
daily-easiest = Самая простая
daily-hardest = Самая сложная
daily-next-difficulty = Дальше — сложность { $level }.
daily-resume-button = Дорешать { $title }
daily-replaced = Эту головоломку сменила новая. Чтобы продолжить, введите `/daily` и нажмите **Ещё одну**.
daily-busy = Головоломки сейчас решает столько людей, что я не успеваю. Попробуйте через минуту.

## A server's daily post, and its screen in /settings

daily-post-solvers = Вчерашнюю головоломку { $title } здесь решили: { $names }.
daily-post-earlier-solvers = Головоломку { $title } за { $date } здесь решили: { $names }.
daily-post-turn = Новые головоломки появляются каждый день в { $time }.
daily-post-others = { $count ->
    [one] ещё { $count } игрок
    [few] ещё { $count } игрока
   *[many] ещё { $count } игроков
}
daily-post-streak = { $count ->
    [0] Решите сегодня хотя бы одну, чтобы начать серию сервера.
    [one] 🔥 Серия сервера: { $count } день.
    [few] 🔥 Серия сервера: { $count } дня.
   *[many] 🔥 Серия сервера: { $count } дней.
}
daily-post-button = Пост с головоломками
daily-post-off = **Ежедневный пост с головоломками выключен.**
daily-post-on = **Ежедневный пост с головоломками выходит в канале { $channel }.**
daily-post-about = Это один беззвучный пост в день, в { $time }: кто решил вчерашние головоломки и какая у сервера серия.
daily-post-coming = Следующий выйдет { $countdown }.
daily-post-no-zone = Часовой пояс сервера пока не задан, поэтому время ниже указано по UTC.
daily-post-menu = Выберите канал для поста
daily-post-hour-menu = Выберите время поста
daily-post-hour = Каждый день в { $time }
daily-post-off-button = Выключить
daily-post-back-button = Назад
daily-post-cannot = Чтобы писать в канале { $channel }, мне не хватает прав: { $permissions }. Обратитесь к администратору сервера или выберите другой канал.
permission-read_message_history = «Читать историю сообщений»

## /forget-me

command-forget-me = Стереть всё, что Fourfold хранит о вас
forget-confirm = Это сотрёт из Fourfold ваш ID в Discord, ваши имена и настройки на всех серверах. Вы потеряете рейтинги и серии головоломок и выйдете из всех текущих игр. У других игроков результаты сохранятся, а вы будете значиться в них как «Бывший игрок». Если вы отстранены судьёй, отстранение останется — в виде кода без имени, который я могу сопоставить с вашим ID. Отменить удаление нельзя.
forget-backups = { $days ->
    [one] В моих резервных копиях ваши данные могут оставаться ещё до { $days } дня. Если в тот момент я не буду работать, они сотрутся при следующем запуске.
    [few] В моих резервных копиях ваши данные могут оставаться ещё до { $days } дней. Если в тот момент я не буду работать, они сотрутся при следующем запуске.
   *[many] В моих резервных копиях ваши данные могут оставаться ещё до { $days } дней. Если в тот момент я не буду работать, они сотрутся при следующем запуске.
}
forget-button = Забыть меня
forget-cancelled = Ничего не стёрто.
forget-done = Готово, я вас больше не помню. Возвращайтесь в любое время — как новый игрок.
forget-done-within-a-day = Я вас больше не помню. Следы, оставшиеся на моём диске, будут перезаписаны в течение суток. Возвращайтесь в любое время — как новый игрок.
forget-done-but-not-overwritten = Я вас больше не помню. На моём диске могли остаться следы, а перезаписать их сейчас не получается. Буду пробовать, пока они не исчезнут.

## What a host's `fourfold check --channel` posts for a moment

check-table = Владелец бота проверяет Fourfold. Это сообщение исчезнет само.
check-thread-name = Проверка Fourfold
