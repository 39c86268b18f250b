### Ukrainian. Model-written; no native speaker has checked it.
### Address: «ви», in lower case. Players and the bot never take the past tense, which has a gender.
### A name is the subject, or follows a colon or «гравець». The apostrophe is ’ (U+2019).
### table: стіл · seat: місце (a numbered seat: гравець 3) · lobby: лобі · host: хост
### the bot's host: власник бота · game: гра · turn, move: хід · clock: таймер
### hand: рука, карти · bank: колода · ask: просити, запит · quartet: квартет · log: журнал
### token: жетон (masculine, as the colors' names are) · wild: джокер · bag: мішок · board: поле
### square: клітинка · column: стовпець · row: рядок (of the board), ряд (of four)
### line of three: трійка · tiebreak: тайбрейк · house rule: домашнє правило
### rating: рейтинг · standings, board: таблиця · friendly: товариська · practice: тренування
### hint: підказка · review: розбір · replay: повтор · rematch: реванш · computer: комп’ютер
### thread: гілка · ping: згадка · DM: особисті повідомлення, особисті · permission: дозвіл
### puzzle: головоломка · streak: серія · tournament: турнір · round: раунд · rival: суперник
### referee: суддя · ruling: рішення · void: анулювати · bar: відсторонити · champion: чемпіон
### league: ліга · time bank: запас часу · blitz: бліц · break: перерва · summary: зведення
### check-in: перекличка, to check in: підтвердити участь (its button: Я тут) · sign-up: запис
### weekly night: щотижневий вечір · Event: подія · time zone: часовий пояс
### Another: Ще одну · older days: архів

## Words that many screens share

language-name = Українська
list-separator = { ", " }
former-player = Колишній гравець
quartets-title = Color Quartets
befour-title = BeFOUR You Know

## Commands

command-quartets = Color Quartets: збирайте четвірки
command-quartets-start = Відкрити стіл для гри в Color Quartets
command-quartets-ask = Попросити в гравця колір, який маєте на руці
command-quartets-hand = Глянути на свої карти. Більше їх ніхто не побачить
command-quartets-table = Перенести стіл у самий низ каналу
command-befour = BeFOUR You Know: таємні чотири в ряд
command-befour-start = Відкрити стіл для гри в BeFOUR You Know
command-befour-place = Поставити витягнутий жетон на порожню клітинку
command-befour-color = Глянути на свій таємний колір. Більше його ніхто не побачить
command-befour-board = Перенести поле в самий низ каналу
command-befour-lines = Поле словами або відкриті лінії через клітинку
command-join = Сісти за стіл або повернути місце, втрачене через таймер
command-leave = Залишити своє місце. Якщо гра вже триває, за вас дограє комп’ютер
command-begin = Зробити роздачу й почати гру
command-stop = Закрити своє лобі або проголосувати за зупинку гри
command-remove = Для модераторів: вилучити гравця з-за столу
command-rules = Як грати: правила з малюнком
command-help = Як грати, тренування та конфіденційність
command-settings = Ваші особисті повідомлення й мова, а для керівників — налаштування сервера
option-computers = Скільки комп’ютерів посадити за стіл
option-level = Рівень комп’ютерів (якщо не вказати — середній)
option-pace = Скільки часу дається на хід
option-first = Чий перший хід
option-language = Мова столу
option-invite = Кого покликати: на цю людину чекатиме місце
option-invite-another = Кого ще запросити
option-removed = Кого вилучити
option-moderator-reason = Для модератора: причина, яку побачать усі
option-asked = У кого просити
option-color = Колір, який маєте на руці
option-square = Стовпець і рядок, наприклад d4
quartets-option-open_log = Домашнє правило: усі минулі запити можна переглянути
befour-option-tiebreak = Домашнє правило: замість нічиєї перемагає той, у кого найбільше трійок

## Paces, and the levels of computer players

pace-blitz = 30 секунд на хід
pace-live = 2 хвилини на хід
pace-relaxed = 15 хвилин на хід
pace-slow = доба на хід
pace-none = без таймера
pace-blitz-choice = бліц: 30 секунд на хід
pace-live-choice = жваво: 2 хвилини на хід
pace-relaxed-choice = спокійно: 15 хвилин на хід
pace-slow-choice = повільно: доба на хід
pace-none-choice = без таймера: гра анулюється після 30 днів без ходів
level-easy-choice = легкий
level-medium-choice = середній
level-hard-choice = складний
level-easy-option = Комп’ютери: легкий рівень
level-medium-option = Комп’ютери: середній рівень
level-hard-option = Комп’ютери: складний рівень
level-easy-about = Не все помічають і швидко забувають
level-medium-about = Уважні й нічого не забувають
level-hard-about = Розгадують ваші таємниці
level-easy-seat = { $name } (комп’ютер, легкий)
level-medium-seat = { $name } (комп’ютер, середній)
level-hard-seat = { $name } (комп’ютер, складний)

## The lobby

lobby-join-button = Приєднатися
lobby-leave-button = Вийти
lobby-begin-button = Почати
lobby-add-button = Додати комп’ютер
lobby-drop-button = Прибрати комп’ютер
lobby-options-button = Параметри
lobby-level-menu = Рівень комп’ютерів
lobby-rematch-heading = **{ $title }**: реванш!
lobby-seat-host = { $name } (хост)
lobby-seat-invited = { $name } (запрошено)
lobby-seat-unpinged = { $name } (запрошено, без згадки)
lobby-seat-asked = { $name } (ще тут?)
lobby-needs-players = { $count ->
    [one] Потрібен ще { $count } гравець: натисніть **Приєднатися** або **Додати комп’ютер**.
    [few] Потрібно ще { $count } гравці: натисніть **Приєднатися** або **Додати комп’ютер**.
   *[many] Потрібно ще { $count } гравців: натисніть **Приєднатися** або **Додати комп’ютер**.
}
lobby-seats-held = Місця чекають на запрошених: їм треба натиснути **Приєднатися**.
lobby-changed-pace = Хост змінює темп: тепер { $pace }.
lobby-changed-rules = Хост змінює домашні правила.
lobby-changed-to-no-rules = Хост вимикає домашні правила.
lobby-changed-to-rated = Хост робить цю гру рейтинговою.
lobby-changed-to-friendly = Хост робить цю гру товариською: без рейтингу, з підказками для всіх.
lobby-changed-to-unrated = Тепер це гра без рейтингу й без підказок.
lobby-changed-join-again = { $count ->
    [1] Знову натисніть **Приєднатися**, щоб зберегти своє місце в грі { $title }.
   *[other] Знову натисніть **Приєднатися**, щоб зберегти свої місця в грі { $title }.
}
lobby-awaits-rematch = Гра почнеться, щойно всі натиснуть **Приєднатися**.
lobby-begin-without = Щоб не чекати на решту, натисніть **Почати**.
lobby-awaits-answers = Гра рейтингова, тож почнеться, щойно ті, хто приєднався давніше, знову натиснуть **Приєднатися**.
lobby-begin-without-from = З { $time } кнопка **Почати** запустить гру без них.
lobby-open = Натисніть **Приєднатися**, щоб сісти за стіл, і **Почати**, коли всі зберуться.
lobby-full = Усі місця зайнято. Натисніть **Почати**!
lobby-ready = Натисніть **Почати**, коли будете готові.
lobby-first = Перший хід робить { $name }.
lobby-first-if-joins = Перший хід робить { $name }, якщо приєднається.
lobby-summary = Гравців: від { $fewest } до { $most } · { $pace } · без активності закриється { $closes }
lobby-brings-dm = Свою таємницю гравці отримають в одному беззвучному особистому повідомленні. Вимкнути його можна в `/settings`.
lobby-closed = Лобі закрито. Відкрити нове: `/{ $game } start`.
lobby-closed-idle = Лобі закрито, бо гру так і не почали. Знайти інше: `/play`.
lobby-closed-deserted = Лобі закрито, бо всі вийшли. Відкрити нове: `/{ $game } start`.
lobby-closed-unreachable = Лобі закрито, бо воно тиждень було недоступне. Відкрити нове: `/{ $game } start`.
befour-offer-tiebreak = Утрьох чи вчотирьох обережна гра здебільшого закінчується внічию. Тайбрейк віддає таку гру тому, у кого найбільше трійок — ліній із трьох жетонів.
befour-use-tiebreak = Увімкнути тайбрейк
befour-drop-tiebreak = Вимкнути тайбрейк
quartets-use-open_log = Увімкнути журнал
quartets-drop-open_log = Вимкнути журнал
options-heading = **Параметри вашого лобі.** Товариська гра не впливає на рейтинг, дає всім підказки й може йти без таймера.
options-friendly-button = Зробити товариською
options-rated-button = Зробити звичайною
options-remove-menu = Вилучити гравця

## The table, during a game

table-turn = **Ходить { $name }**, кінець ходу { $ends }.
table-turn-still = ⏰ Досі **ходить { $name }**, кінець ходу { $ends }.
table-turn-no-clock = **Ходить { $name }.**
quartets-prompt = { $mention }, у кого попросите?
befour-prompt = { $mention }, вам випав { $token }. У який стовпець?
table-covered = ⏰ **{ $name }** не встигає, тож цей хід робить комп’ютер.
table-thinking = 🤖 **{ $name }** думає…
table-thinking-for = 🤖 Комп’ютер думає за гравця **{ $name }**…
table-bank = ⏳ Ваш запас часу скінчиться { $ends }.
table-bank-last = ⏳ Ваш запас часу закінчується на цьому ході. Не встигнете — втратите місце.
table-missed-last = Ви пропустили минулий хід. Пропустите й цей — втратите місце.
table-missed-before = Ви вже щонайменше двічі не встигли зробити хід. Пропустите цей — втратите місце.
table-played-on = { $count ->
    [1] На цьому місці далі грає комп’ютер.
   *[other] На цих місцях далі грають комп’ютери.
}
table-votes = Голосів за зупинку: { $votes }, а треба { $needed }. Додати свій: `/{ $game } stop`.
table-first-absent = Людина, якій віддали перший хід, не приєдналася, тож діє звичайне правило.
table-restored = Гру відновлено з резервної копії, тож далі вона йде без рейтингу.
table-friendly = Товариська гра: без рейтингу, з підказками для всіх.
table-busy = Маю багато роботи, тож столи й особисті повідомлення можуть запізнюватися. Ваш таймер запуститься, коли стіл покаже, що хід ваш.
table-no-dm = { $names }: не можу написати вам в особисті, та це не біда. Натисніть **{ $button }** або введіть `{ $command }` — відповідь побачите лише ви.
table-not-posted = Усе збережено, але показати стіл не вдалося. Таймер зачекає, доки вдасться.
table-hint-button = Підказка
table-log-button = Журнал
table-rules-button = Правила
table-quit-button = Завершити тренування
table-return-button = Повернути моє місце
quartets-secret-button = Мої карти
befour-secret-button = Мій колір
quartets-ask-button = Попросити: { $name }
log-heading = Усі ходи
log-empty = Ходів ще не було.
log-earlier-button = Попередні
log-later-button = Наступні

## A player's private panel

quartets-whom = У кого попросите?
quartets-which-color = Який зі своїх кольорів попросите в гравця { $name }?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Попросити { $color } у гравця { $name }
quartets-color-suggestion = { $card }, { $drawing } (маєте { $count })
befour-which-column = Вам випав { $token }. У який стовпець?
befour-which-square = На яку клітинку поставити { $token }? Або виберіть інший стовпець.
befour-move-button = Поставити на { $square }
panel-turn-ends = Кінець ходу { $ends }.
panel-turn-missed = ⏰ Час вичерпано, той хід уже минув.
panel-bank-ends = ⏳ Ходіть, інакше втратите місце { $ends }.
panel-seat-back = Місце знову ваше.
panel-vote-withdrawn = Ви зробили хід, тож ваш голос за зупинку відкликано.
done-joined = Ви за столом.
done-asked = Питаю тих, хто приєднався давніше, чи вони ще тут. Гра почнеться, щойно вони дадуть відповідь.
done-left = Ви вийшли з-за столу.
done-voted = Ваш голос за зупинку враховано. Потрібна згода всіх, хто грає. Якщо зробите хід, голос буде відкликано.
done-removed = Цього гравця вилучено з-за столу.

## Pings

ping-turn = Ваш хід у грі { $title }.
ping-reminder = У грі { $title } досі ваш хід, і лишилося всього кілька годин.
ping-invited = { $count ->
    [1] { $name } запрошує вас зіграти в { $title }. Натисніть **Приєднатися**, щоб зайняти своє місце.
   *[other] { $name } запрошує вас зіграти в { $title }. Натисніть **Приєднатися**, щоб зайняти свої місця.
}
ping-rematch = { $name } пропонує реванш у { $title }. Згодні? Натисніть **Приєднатися**.
ping-can-begin = Для { $title } уже досить гравців. Натисніть **Почати**.
ping-still-there = { $count ->
    [1] Гра { $title } ось-ось почнеться. Ви ще тут? Натисніть **Приєднатися**, щоб зіграти.
   *[other] Гра { $title } ось-ось почнеться. Ви всі ще тут? Натисніть **Приєднатися**, щоб зіграти.
}

## The ending

verdict-win = 🏆 **{ $name } перемагає!**
verdict-forfeit = 🏆 **{ $name } перемагає**, бо решта вибула з гри.
verdict-shared = 🏆 **{ $names } ділять перемогу!**
verdict-draw = 🤝 **Нічия.**
void-stopped = **Гру зупинено рішенням модератора, тож вона нікому не зараховується.**
void-voted = **Гравці домовилися зупинитися, тож гра нікому не зараховується.**
void-stopped-alone = **{ $name } зупиняє гру, тож вона нікому не зараховується.**
void-deserted = **За столом не лишилося людей, тож гра нікому не зараховується.**
void-idle = **Ходів не було 30 днів, тож гра нікому не зараховується.**
void-no_channel = **Канал видалено, тож гра нікому не зараховується.**
void-unreachable = **Гравці тиждень не мали доступу до гри, тож вона нікому не зараховується.**
void-called_off = **Турнір скасував цю гру, тож вона нікому не зараховується.**
void-dealt_again = **Гру відновлено з резервної копії, тож турнір починає її заново в новій гілці.**
void-practice_ended = **Тренування завершено. Приходьте ще!**
void-practice-idle = **Тренування завершено, бо час на хід вичерпано.**
ending-rating = рейтинг { $rating } ({ $gain })
ending-seat-unrated = без рейтингу (жодного ходу)
ending-provisional = Знаком ? позначено орієнтовний рейтинг новачка.
unrated-computers = Ігри з комп’ютерами враховуються окремо й не впливають на рейтинг.
unrated-friendly = Товариські ігри враховуються окремо й не впливають на рейтинг.
unrated-restored = Гру було відновлено з резервної копії, тож вона не впливає на рейтинг.
unrated-too_short = Не всі встигли зробити хід, тож гра не зараховується.
unrated-unplayed = Менше ніж двоє людей зробили хід самі, тож гра не впливає на рейтинг.
unrated-practice = Тренування не зараховується.
ending-rematch-button = Реванш
ending-review-button = Розбір
ending-replay-button = Повтор

## DMs

dm-heading = **{ $title }** на сервері **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** · { $channel }
dm-back-button = Назад до столу
dm-departure-left = Ви вийшли з цієї гри.
dm-departure-timed_out = Ви надто часто не встигали зробити хід і втратили місце.
dm-departure-empty-bank = Ви вичерпали запас часу й втратили місце.
dm-departure-removed = Вас вилучено з цієї гри рішенням модератора.
dm-departure-unknown = Ви вже не мали місця в цій грі.

## Refusals

refusal-no-table = У цьому каналі немає гри. Знайти стіл: `/play`. Відкрити свій: `/{ $game } start`. Ваші столи — у `/games`.
refusal-other-game = У цьому каналі грають у { $title }, тож команди починаються з `/{ $game }`.
refusal-channel_busy = У цьому каналі вже грають у { $title }. Перенести гру сюди, донизу: `/{ $game } { $table }`.
refusal-server_full = Сервер досяг ліміту відкритих столів ({ $limit }). Зачекайте, доки якась гра закінчиться.
refusal-too_many_tables = Тут у вас уже стільки столів, скільки дозволено одній людині ({ $limit }). Спершу дограйте за одним із них або вийдіть.
refusal-too_fast = Ви досягли ліміту нових столів за хвилину ({ $limit }). Спробуйте трохи згодом.
refusal-too_many_seats = Гравців більше, ніж місць у { $title } ({ $limit }). Запросіть менше людей або посадіть менше комп’ютерів.
refusal-over = Цю гру завершено. Відкрити нову: `/{ $game } start`.
refusal-gone = Це кнопка столу, якого вже немає. Ваші столи — у `/games`.
refusal-unreadable = Я більше не можу прочитати цю гру, тож її довелося відкласти. Можете почати нову.
refusal-begun = Гра вже почалася, тож склад не змінюється. Можна поспостерігати або знайти інший стіл: `/play`.
refusal-not_begun = Гра ще не почалася. Натисніть **Почати**, коли всі зберуться.
refusal-not_over = Цю гру не дограно, тож її таємниці лишаються таємницями.
refusal-already_seated = Ви вже за столом. Натисніть **Почати**, коли всі зберуться.
refusal-already_playing = Гра вже почалася, і ви берете в ній участь.
refusal-table_full = Усі місця зайняті або чекають на запрошених. Можна поспостерігати або знайти інший стіл: `/play`.
refusal-no_room_for_computer = За вашим столом усе зайнято, комп’ютеру ніде сісти. Натисніть **Почати**.
refusal-seats_held = Усі місця зайняті або чекають на запрошених. Щоб посадити комп’ютер, відкрийте **Параметри** й вилучіть когось.
refusal-too_few = { $limit ->
    [one] Для { $title } потрібен щонайменше { $limit } гравець. Зачекайте на друзів, або нехай хост натисне **Додати комп’ютер**.
    [few] Для { $title } потрібно щонайменше { $limit } гравці. Зачекайте на друзів, або нехай хост натисне **Додати комп’ютер**.
   *[many] Для { $title } потрібно щонайменше { $limit } гравців. Зачекайте на друзів, або нехай хост натисне **Додати комп’ютер**.
}
refusal-too_few_for_host = { $limit ->
    [one] Для { $title } потрібен щонайменше { $limit } гравець. Зачекайте на друзів або натисніть **Додати комп’ютер**.
    [few] Для { $title } потрібно щонайменше { $limit } гравці. Зачекайте на друзів або натисніть **Додати комп’ютер**.
   *[many] Для { $title } потрібно щонайменше { $limit } гравців. Зачекайте на друзів або натисніть **Додати комп’ютер**.
}
refusal-no_computer = За цим столом немає комп’ютерів, тож прибирати нікого.
refusal-join_first = Ви не за цим столом. Спершу натисніть **Приєднатися**.
refusal-no_seat_to_leave = Ви й так не за цим столом.
refusal-accept_first = На вас чекає місце. Спершу займіть його: натисніть **Приєднатися**.
refusal-watching = Ви не берете участі в цій грі. Можна поспостерігати, а тоді приєднатися до наступної.
refusal-gave_up = Ви більше не маєте місця в цій грі. Можна приєднатися до наступної.
refusal-can_return = Один раз місце можна повернути: натисніть на столі **Повернути моє місце** або введіть там `/{ $game } join`.
refusal-not_seated = Цієї людини немає за столом.
refusal-not_your_turn = Зараз ходить { $name }.
refusal-covered = Ваш час вичерпано, тож цей хід робить комп’ютер. Наступний знову ваш.
refusal-stale = Відколи з’явилася ця кнопка, стіл уже змінився. Скористайтеся найновішою.
refusal-host_closes = Закрити лобі може лише хост ({ $name }) або модератор. Інші гравці можуть натиснути **Вийти**.
refusal-host_arranges = Додавати комп’ютери й налаштовувати лобі може лише хост ({ $name }).
refusal-barred = Гравця { $name } відсторонено від рейтингових ігор на цьому сервері: доступні лише товариські ігри та ігри з комп’ютерами. Причина — у `/referee log`.
refusal-clock_needed = Без таймера може йти лише товариська гра.
refusal-moderators-only = Щоб вилучити гравця, потрібен дозвіл «Керувати повідомленнями».
refusal-players_cannot_remove = У грі, яка почалася за вашої участі, ви лише гравець, навіть якщо залишили місце. Тут потрібен інший модератор. Відсутній гравець втрачає місце після двох ходів.
refusal-cannot_void_own_game = Це скасувало б гру, у якій ви брали участь, тож тут потрібен інший модератор.
refusal-already_voted = Ви вже проголосували за зупинку. Потрібні голоси всіх, хто грає.
refusal-no_hints = Підказки є в товариських іграх і там, де за столом немає інших людей. Спробуйте **Тренування** в `/help`.
refusal-not_in_that_game = Це лише для учасників тієї гри. Відкрити нову: `/{ $game } start`.
refusal-too_busy_to_think = Зараз маю забагато роботи, щоб це обміркувати. Спробуйте за мить.
refusal-no-bots = Боти не можуть сісти за стіл. Щоб додати комп’ютер, укажіть параметр `computers`.
refusal-invite-in-dm = Цих особистих повідомлень більше ніхто не бачить. Щоб зіграти з друзями, почніть гру на сервері.
refusal-managers-only = Щоб це змінити, потрібен дозвіл «Керувати сервером».
refusal-servers-only = Це працює лише на сервері, а не в особистих повідомленнях.

## Where a table cannot open. Discord's permissions are verbs, so they need their quotes.

place-missing-permissions = { $count ->
    [1] У цьому каналі мені потрібен дозвіл { $permissions }. Його може надати адміністратор сервера.
   *[other] У цьому каналі мені потрібні дозволи { $permissions }. Їх може надати адміністратор сервера.
}
permission-view_channel = «Переглядати канал»
permission-attach_files = «Прикріплювати файли»
permission-send_messages = «Надсилати повідомлення»
permission-send_messages_in_threads = «Надсилати повідомлення в гілках»
permission-create_public_threads = «Створювати публічні гілки»
permission-connect = «Підключатися»
place-not-invited = Мої команди тут є, а мене немає, тож вести гру я не зможу. Адміністратор сервера може [запросити мене](<{ $link }>).
place-locked-thread = Цю гілку заблоковано, тож грати в ній ніхто не зможе. Розблокуйте її або почніть деінде.
place-private-thread = Мене немає в цій приватній гілці, тож вести гру я не зможу. Згадайте тут { $bot }, щоб додати мене, і спробуйте знову.

## When something goes wrong

reply-hold-on = ⏳ Мені треба трохи більше часу, ніж зазвичай. Хвилинку…
reply-done = Готово.
error-restarting = Я перезапускаюся, жодна гра не пропаде. Спробуйте за мить.
error-unknown-control = Ця кнопка вже не працює. Усе, що працює, є в `/help`.
error-not-saved = Зберегти не вдалося, тож нічого не змінилося. Спробуйте за мить.
error-not-sent = Discord не прийняв моєї відповіді. Якщо це був хід, гляньте на стіл, перш ніж повторювати.
error-outdated-command = Ця команда змінилася. Введіть її ще раз, вибравши зі списку, який пропонує Discord.
error-broken = У мене щось пішло не так. З вашою грою все гаразд, спробуйте ще раз.

## /play

command-play = Знайти стіл і компанію для гри
play-option-game = Яка гра (якщо не вказати — та, де вже чекають на гравців)
play-seated = Ви за столом **{ $title }**: { $channel }
play-rated = на рейтинг
play-waiting = { $count ->
    [one] Чекаємо ще на { $count } гравця. Я покличу вас згадкою, щойно можна буде почати.
    [few] Чекаємо ще на { $count } гравців. Я покличу вас згадкою, щойно можна буде почати.
   *[many] Чекаємо ще на { $count } гравців. Я покличу вас згадкою, щойно можна буде почати.
}
play-waiting-pinged = { $count ->
    [one] Чекаємо ще на { $count } гравця.
    [few] Чекаємо ще на { $count } гравців.
   *[many] Чекаємо ще на { $count } гравців.
}
play-meanwhile = А поки зіграйте, місце лишиться за вами:
play-can-begin = Гравців досить. Натисніть **Почати** на столі.
play-begun = Гра почалася.
play-puzzle-button = Головоломка
play-computer-button = Комп’ютер
play-leave-button = Вийти
play-live-button = Хочу жваву гру
play-also-waiting = { $name } уже чекає на суперників у { $title }: { $channel } ({ $pace }).
play-switch-button = Пересісти туди
play-computer-in-dm = Тут я не можу відкрити другий стіл. Щоб тим часом зіграти з комп’ютером, напишіть `/play` мені в особисті. Місце лишиться за вами.
play-in-dm = У мене в особистих грають із комп’ютерами. Щоб знайти людей, введіть `/play` на сервері.

## /help

help-play = **Уперше тут?** `/play` знайде стіл.
help-play-button = Грати
help-other-ways = **Тренування** — гра з підказками й комп’ютерами легкого рівня. Стіл із власними налаштуваннями: `/{ $game } start`.
help-start-in-dm = **Тренування** — гра просто тут, з підказками й комп’ютерами легкого рівня. Сильніші суперники: `/{ $game } start`.
help-more = А ще: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` і `/forget-me`
help-more-in-dm = А ще: `/daily`, `/games`, `/settings` і `/forget-me`
help-screen-reader = Читач екрана? Текстові столи: `/settings`
help-commands-button = Команди
help-practice-button = Тренування
help-rules-button = Повні правила
help-other-button = Як грати в { $title }
help-privacy-button = Дані та контакти
help-policy-button = Політика конфіденційності
help-privacy-heading = Ваша конфіденційність
help-privacy =
    Я зберігаю ваш ID у Discord, відображуване ім’я, мову й налаштування, а також ваші ігри, головоломки та рейтинги. Я не можу читати ваших повідомлень і нічого не надсилаю нікуди, крім Discord.
    Дані сервера стираються через 30 днів після того, як я його залишаю. `/forget-me` стирає ваші дані одразу й усюди.
help-contact = Щоб запитати про свої дані чи повідомити про проблему, зверніться до власника бота: { $contact }

## /settings

settings-dms-on = **Особисті повідомлення ввімкнено.** У кожній грі я надсилаю вам те, що можна бачити лише вам.
settings-dms-off = **Особисті повідомлення вимкнено.** Натомість натискайте на столі { $buttons }.
settings-dms-turn-on = Увімкнути особисті
settings-dms-turn-off = Вимкнути особисті
settings-text-on = **Текстові столи ввімкнено.** Ваш хід і головоломки описано словами замість малюнків.
settings-text-off = **Текстові столи вимкнено.** Вони описують ваш хід і головоломки словами — для читача екрана.
settings-text-turn-on = Увімкнути текстові столи
settings-text-turn-off = Вимкнути текстові столи
settings-own-language = Моя мова: { $language }
settings-own-language-automatic = Моя мова: як у Discord
settings-server = На сервері триває **сезон { $season }**. Типовий темп: **{ $pace }**.
settings-pace = Типовий темп: { $pace }
settings-server-language = Мова столів: { $language }
settings-server-language-automatic = Мова столів: як у того, хто відкриває стіл
settings-for-managers = Щоб це змінити, потрібен дозвіл «Керувати сервером».
settings-server-button = Налаштування сервера
settings-season-button = Почати новий сезон
season-confirm = Почати сезон { $season }? Рейтинг і статистика в усіх почнуться заново, а я оголошу про це в цьому каналі. Старі таблиці лишаться в `/standings`.
season-start-button = Почати сезон { $season }
season-begun = 🏁 **Почався сезон { $season }!** Рейтинги й статистика — з чистого аркуша. Минулі сезони лишаються в `/standings` і `/profile`.
season-champions = { $count ->
    [1] 👑 { $names } здобуває чемпіонство сезону { $season } у грі { $title }.
   *[other] 👑 { $names } здобувають чемпіонство сезону { $season } у грі { $title }.
}
season-champions-many = { $count ->
    [one] 👑 Перше місце в { $title } у сезоні { $season } ділить { $count } гравець.
    [few] 👑 Перше місце в { $title } у сезоні { $season } ділять { $count } гравці.
   *[many] 👑 Перше місце в { $title } у сезоні { $season } ділять { $count } гравців.
}
cancel-button = Скасувати
default-rules-button = Домашні правила
quartets-default-open_log-on = У { $title } відкритий журнал типово **ввімкнено**.
quartets-default-open_log-off = У { $title } відкритий журнал типово **вимкнено**.
befour-default-tiebreak-on = У { $title } тайбрейк типово **ввімкнено**.
befour-default-tiebreak-off = У { $title } тайбрейк типово **вимкнено**.
default-rules-about = Із цими правилами відкриваються нові лобі. Хост може вибрати інші. У турнірах вони теж діють, але тайбрейк там є завжди.
champion-role-button = Роль чемпіона
champion-role-menu = Виберіть роль для чемпіона
champion-role-clear-button = Не давати ролі
champion-role-none = Я не даю чемпіонові жодної ролі.
champion-role = Роль для чинного чемпіона — { $role }.
champion-role-about = Вибрану роль отримує чемпіон кожної гри наприкінці сезону й переможець наприкінці турніру. У тих, хто отримав її від мене раніше, я її забираю.
champion-role-unknown = Я не бачу цієї ролі. Можливо, її видалено або мене немає на цьому сервері.
champion-role-not-givable = Хто має роль { $role }, вирішує Discord, тож дати її я не можу. Виберіть іншу.
champion-role-has-permissions = Я не даватиму ролі { $role }, доки вона має дозволи. Скиньте їх або виберіть роль без дозволів.
champion-role-has-overwrites = Я не даватиму ролі { $role }, доки для неї налаштовано дозволи в якомусь каналі. Приберіть їх або виберіть іншу роль.
champion-role-not-yours = Ви самі не могли б дати роль { $role }. Для цього потрібні дозвіл «Керувати ролями» та власна роль, вища за цю.
champion-role-needs-permission = Я не можу давати й забирати роль { $role } без дозволу **Керувати ролями**. Увімкніть його для моєї ролі в налаштуваннях сервера, у розділі «Ролі».
champion-role-above-bot = Я не можу давати й забирати роль { $role }, доки моя роль не стане вищою за неї. Перетягніть мою вище в налаштуваннях сервера, у розділі «Ролі».

## The server's time zone

zone-option = Для керівників: часовий пояс сервера. Введіть місто, країну або пояс
zone-button = Часовий пояс
zone-is = Часовий пояс сервера — **{ $zone }**, зараз там **{ $time }**.
zone-none = Часовий пояс сервера ще не задано.
zone-about = За ним я розумію час, який вводять організатори, і роблю все, що призначено на певну годину. Час уже оголошених турнірів не зміниться.
zone-how = Виберіть місто з вашим часом. Будь-яке інше можна вказати в параметрі `timezone` команди `/settings`.
zone-menu = Виберіть місто з вашим часом
zone-choice = { $zone } · { $time }
zone-which = **{ $typed }** — це який із варіантів? Поки що нічого не змінилося.
zone-unknown = Я не знаю часового поясу за запитом **{ $typed }**. Укажіть країну або найближче велике місто.
zone-back-button = Назад

## Either game

computer-for = 🤖 Комп’ютер (за гравця { $name })
departure-left = { $name } виходить із гри.
departure-timed_out = { $name } не встигає зробити хід і втрачає місце.
departure-removed = { $name } вибуває за рішенням модератора.
departure-unknown = { $name } вибуває, не догравши.
given-up-cannot-win = Гравець, який вибув, не може перемогти.
move-after-the-end = Цю гру вже завершено.

## Color Quartets: the cards

quartets-color-red = червоний
quartets-color-orange = помаранчевий
quartets-color-yellow = жовтий
quartets-color-green = зелений
quartets-color-blue = синій
quartets-color-purple = фіолетовий
quartets-color-pink = рожевий
quartets-color-brown = коричневий
quartets-drawing-red = яблуко
quartets-drawing-orange = морква
quartets-drawing-yellow = зірка
quartets-drawing-green = жабка
quartets-drawing-blue = кит
quartets-drawing-purple = виноград
quartets-drawing-pink = свинка
quartets-drawing-brown = ведмідь
quartets-spellings-red = червона, червоне, червоні, червону, червоного, червоної, червоних, яблука, яблук, яблучко, chervonyi, chervonyy, chervoniy, chervona, yabluko
quartets-spellings-orange = помаранчева, помаранчеве, помаранчеві, помаранчеву, помаранчевого, помаранчевої, помаранчевих, оранжевий, оранжева, оранжеве, оранжеві, оранжеву, оранжевого, оранжевих, жовтогарячий, жовтогаряча, жовтогарячу, рудий, моркву, моркви, морквина, морквину, морквини, морквинка, морквинку, морквинки, pomaranchevyi, pomaranchevyy, pomarancheviy, morkva
quartets-spellings-yellow = жовта, жовте, жовті, жовту, жовтого, жовтої, жовтих, зірку, зірки, зірок, зірочка, зірочку, зірочки, зоря, zhovtyi, zhovtyy, zhovtiy, zhovta, zirka
quartets-spellings-green = зелена, зелене, зелені, зелену, зеленого, зеленої, зелених, салатовий, жабку, жабки, жабок, жаба, жабу, жаби, жаб, жабеня, zelenyi, zelenyy, zeleniy, zelena, zhaba, zhabka
quartets-spellings-blue = синя, синє, сині, синю, синього, синьої, синіх, блакитний, блакитна, блакитне, блакитні, блакитну, блакитного, блакитних, голубий, голуба, голубе, голубі, голубу, голубого, голубих, кита, кити, китів, synii, syniy, synia, blakytnyi, kyt
quartets-spellings-purple = фіолетова, фіолетове, фіолетові, фіолетову, фіолетового, фіолетової, фіолетових, фіалковий, бузковий, бузкова, бузкову, ліловий, пурпуровий, винограду, гроно, fioletovyi, fioletovyy, fioletoviy, fioletova, vynohrad, vynograd
quartets-spellings-pink = рожева, рожеве, рожеві, рожеву, рожевого, рожевої, рожевих, свинку, свинки, свинок, свиня, свиню, свині, свиней, порося, поросятко, поросята, паця, rozhevyi, rozhevyy, rozheviy, rozheva, svynka
quartets-spellings-brown = коричнева, коричневе, коричневі, коричневу, коричневого, коричневої, коричневих, брунатний, брунатна, брунатну, бурий, бура, буру, ведмедя, ведмеді, ведмедів, ведмедик, ведмедика, ведмежа, korychnevyi, korychnevyy, korychneviy, vedmid
quartets-cards = { $card } ×{ $count }
quartets-no-cards = немає карт

## Color Quartets: how to play

quartets-pitch = Просіть кольори, запам’ятовуйте, хто що має, і збирайте четвірки.
quartets-rules =
    Зберіть усі чотири карти одного кольору — квартет. Перемагає той, у кого найбільше квартетів!
    1. У свій хід виберіть гравця й попросіть колір, який маєте на руці.
    2. Якщо такі карти є, ви забираєте їх усі та просите знову.
    3. Якщо ні, тягнете карту з колоди. Випав той самий колір — просіть знову. Інакше хід завершено.
    4. Чотири карти одного кольору викладають на стіл. Гра закінчується, коли викладено всі вісім квартетів.
    -# Слухайте, що просять інші: так ви дізнаєтеся, які в них карти. Від 3 до 6 гравців.
quartets-coaching = Зберіть усі чотири карти одного кольору. Виберіть гравця, а тоді один зі своїх кольорів. Якщо гравець його має, ви забираєте карти й ходите знову. **Підказка** порадить хід.
quartets-rule-open_log = Домашнє правило: відкритий журнал. Кнопка **Журнал** покаже всі минулі запити.

## Color Quartets: the moves
## A color's accusative is its nominative. Where another case is due, a pronoun takes it,
## or the color is quoted after «карти».

quartets-asked-got = { $name } просить у гравця { $asked } { $card } і отримує { $count }.
quartets-asked-drew = { $name } просить у гравця { $asked } { $card }: немає, тож тягне карту.
quartets-asked-lucky = { $name } просить у гравця { $asked } { $card }: немає, але витягує саме цей колір. Пощастило!
quartets-asked-no = { $name } просить у гравця { $asked } { $card }: немає.
quartets-laid = { $name } викладає { $card } квартет!
quartets-refilled = { $name } не має карт і тягне одну з колоди.
quartets-passed = { $name } не має в кого просити.
quartets-you-asked-got = { $asked } віддає вам { $card } ×{ $count }.
quartets-you-asked-drew = Ви попросили { $card }, але { $asked } такого не має. Ви витягли { $drawn }.
quartets-you-asked-lucky = Ви попросили { $card }. { $asked } такого не має, але ви витягли саме цей колір. Пощастило!
quartets-you-asked-no = Ви попросили { $card }, але { $asked } такого не має, а колода порожня.
quartets-you-laid = Ви виклали { $card } квартет!
quartets-you-refilled = Ви не мали карт, тож витягли { $drawn }.
quartets-you-passed = Вам не було в кого просити.
quartets-your-hand = Ваші карти: { $cards }.
quartets-no-more-turns = Карт немає ні у вас, ні в колоді, тож ви більше не ходите. Ваші квартети все одно зараховуються.
quartets-all-laid = Усі вісім квартетів викладено.
quartets-out-of-asks = Гра закінчується, коли досягнуто ліміту запитів ({ $limit }), тож усе вирішують квартети на столі.
quartets-showdown = { $count ->
    [0] { $name } — без квартетів.
    [one] { $name } — { $count } квартет: { $emoji }
    [few] { $name } — { $count } квартети: { $emoji }
   *[many] { $name } — { $count } квартетів: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } — без квартетів, на руці: { $cards }.
    [one] { $name } — { $count } квартет { $emoji }, на руці: { $cards }.
    [few] { $name } — { $count } квартети { $emoji }, на руці: { $cards }.
   *[many] { $name } — { $count } квартетів { $emoji }, на руці: { $cards }.
}

## Color Quartets: refusals

quartets-no-such-player = Не розумію, хто це. У кого можна просити: { $players }.
quartets-several-players = Це ім’я підходить кільком гравцям. Укажіть номер місця: { $players }.
quartets-asked-self = У себе просити не можна. У кого можна: { $players }.
quartets-empty-handed = Цей гравець не має карт. У кого можна просити: { $players }.
quartets-no-such-color = Не знаю такого кольору. Можна попросити { $cards }.
quartets-several-colors = Просіть лише один колір за раз: { $cards }.
quartets-color-not-held = Просити можна лише колір, який маєте на руці: { $cards }.

## Color Quartets: hints

quartets-hint-completes = З минулих запитів видно, що { $name } має решту карт на ваш { $card } квартет.
quartets-hint-sure = З минулих запитів видно, що { $name } має { $card }, тож ви його отримаєте й зробите ще хід.
quartets-hint-only-ask = Ви маєте тільки { $card }, а просити можна лише в гравця { $name }.
quartets-hint-probable = Судячи з минулих запитів, { $name }, імовірно, має { $card }.
quartets-hint-draws = Попросіть { $card }: { $name } такого не має, тож ви візьмете карту з колоди.
quartets-hint-already-known = Усі й так знають, що ви маєте { $card }. Попросивши його в гравця { $name }, ви не викажете нового кольору.
quartets-hint-likeliest = З усіх суперників саме { $name } найімовірніше має { $card }.
quartets-hint-small-risk = Попросивши { $card } у гравця { $name }, ви ризикуєте лише однією картою й не виказуєте кольору, якого маєте більше.
quartets-hint-best-tried = Не ручаюся, але, схоже, найкраще попросити { $card } у гравця { $name }.

## Color Quartets: the review

quartets-review-heading = Розбір вашої гри
quartets-review-moment = **Хід { $number }:** ви попросили { $askedCard } у гравця { $asked }. Краще було попросити { $card } у гравця { $name }.
quartets-lesson-completes = З попередніх запитів можна було зрозуміти, що { $name } має решту карт на ваш { $card } квартет.
quartets-lesson-sure = З попередніх запитів можна було зрозуміти, що { $name } має { $card }.
quartets-lesson-had-none = З попередніх запитів можна було зрозуміти, що { $asked } не має карт кольору «{ $askedCard }».
quartets-lesson-likelier = З попередніх запитів можна було зрозуміти, що так шансів отримати карту значно більше.
quartets-lesson-gave-away = Усі й так знали, що ви маєте { $card }. Попросивши { $askedCard }, ви виказали ще й цей колір.
quartets-review-none-missed = Чудова гра! Явних помилок я не бачу.
quartets-review-no-asks = У цій грі ви не просили карт, тож розбирати нічого.
quartets-review-note = Враховано лише те, що ви могли знати.

## BeFOUR You Know: the tokens

befour-token-red = червоний
befour-token-yellow = жовтий
befour-token-green = зелений
befour-token-blue = синій
befour-token-wild = джокер

## BeFOUR You Know: how to play

befour-pitch = Чотири в ряд, але ніхто не знає, який колір ваш.
befour-rules =
    Ви маєте таємний колір. Зберіть у ряд чотири жетони цього кольору, але так, щоб ніхто його не вгадав!
    1. У ваш хід із мішка випадає жетон. Він може бути будь-якого кольору.
    2. Поставте його на будь-яку порожню клітинку: будуйте свій ряд, псуйте чужий або блефуйте.
    3. 🌈 Джокер — це всі кольори одразу.
    4. Чотири в ряд (по горизонталі, вертикалі чи діагоналі) дають перемогу власникові кольору, хоч би хто завершив ряд.
    -# Якщо жодного ряду вже не зібрати — нічия. Від 2 до 4 гравців.
befour-coaching = Для перемоги потрібні чотири жетони вашого таємного кольору в ряд, тож свої ставте разом, а чужі — нарізно. Виберіть стовпець, а тоді клітинку. **Підказка** порадить хід.
befour-rule-tiebreak = Домашнє правило: тайбрейк. Замість нічиєї перемагає той, у кого найбільше трійок — ліній із трьох жетонів.

## BeFOUR You Know: the moves

befour-placed = { $name } ставить { $token } на { $square }.
befour-you-placed = Ви поставили { $token } на { $square }.
befour-row = Зібрано { $color } ряд із { $count } жетонів, від { $start } до { $end }!
befour-row-of = Зібрано { $color } ряд із { $count } жетонів, від { $start } до { $end }. Це колір гравця { $name }!
befour-row-nobodys = Зібрано { $color } ряд із { $count } жетонів, від { $start } до { $end }, але цей колір нікому не належить.
befour-your-color = Ваш таємний колір — { $color }.
befour-no-row-left = Чотири в ряд уже не зібрати.
befour-own-row-first = Коли один джокер завершує ряди кількох гравців, перевагу має ряд того, хто його поставив.
befour-threes-decide = Усе вирішує тайбрейк: перемагає той, у кого найбільше трійок.
befour-showdown = { $name } — { $color }.
befour-showdown-threes = { $count ->
    [one] { $name } — { $color }, { $count } трійка.
    [few] { $name } — { $color }, { $count } трійки.
   *[many] { $name } — { $color }, { $count } трійок.
}

## BeFOUR You Know: refusals

befour-no-such-square = Клітинка — це стовпець від a до h (латинкою) і рядок від 1 до 8, наприклад `{ $square }`.
befour-square-taken = Ця клітинка зайнята. Виберіть порожню, наприклад `{ $square }`.

## BeFOUR You Know: hints

befour-hint-wins = На { $square } цей жетон дає чотири в ряд вашого кольору, і ви перемагаєте.
befour-hint-only-square = Єдина вільна клітинка — { $square }.
befour-hint-makes-three = На { $square } цей жетон дає вам трійку, а вона враховується в тайбрейку.
befour-hint-builds = На { $square } цей жетон дає вам { $count } з 4 у ряду.
befour-hint-blocks = На { $square } цей жетон блокує { $color } ряд, де вже є { $count } з 4, а це може бути колір суперника.
befour-hint-blocks-rival = На { $square } цей жетон блокує { $color } ряд, де вже є { $count } з 4, а це, схоже, колір гравця { $name }.
befour-hint-bluffs = Колір цього жетона, схоже, нікому не належить. Будуйте { $color } ряд на { $square }: може, хтось повірить і кинеться його блокувати.
befour-hint-harmless = На { $square } цей жетон не заважає жодному з рядів, які ви почали.
befour-hint-best-tried = За моїми розрахунками, з усіх вільних клітинок для вашого кольору найкраща { $square }.

## BeFOUR You Know: the review

befour-review-heading = Чи легко було вгадати кожен колір?
befour-review-seat = { $name } — { $color }. Шанс глядача вгадати це — у середньому { $percent }%.
befour-review-button = Блеф
befour-review-bluffer = 🎭 Найкраще блефує **{ $name }**.
befour-review-note = Враховано лише те, що було видно всім. Шанс угадати навмання — 1 з 4.
befour-review-covered = Ходи, які за гравців робив комп’ютер, не враховано.

## BeFOUR You Know: a move in a player's own review

befour-moment = **Хід { $number }:** ви поставили { $token } на { $made }, а краще було на { $better }.
befour-lesson-wins = Хід на { $better } дав би вам чотири в ряд і перемогу.
befour-lesson-finished-row = Ви завершили { $color } ряд із чотирьох, а це не ваш колір.
befour-lesson-spoiled-three = До чотирьох у ряд вам бракувало одного жетона, а ви заблокували власну лінію.
befour-lesson-left-three = Ще один жетон завершив би { $color } ряд, а хід на { $better } заблокував би його.
befour-lesson-two-ways = Після ходу на { $better } вам бракувало б одного жетона до чотирьох, а переможних клітинок було б кілька.
befour-lesson-gave-three = Після вашого ходу { $color } ряд опинився лише за один жетон від чотирьох.
befour-lesson-makes-three = Після ходу на { $better } вам бракувало б одного жетона до чотирьох у ряд.
befour-lesson-scores = Хід на { $better } дав би вам трійку, а вона враховується в тайбрейку.
befour-lesson-gave-score = Ви зібрали трійку за { $color } колір, а вона враховується в тайбрейку.
befour-lesson-spoiled-two = Ви мали два жетони з чотирьох, але заблокували власну лінію.
befour-lesson-left-two = Хід на { $better } заблокував би { $color } ряд, де вже було два жетони з чотирьох.
befour-lesson-makes-two = Хід на { $better } дав би вам два жетони з чотирьох у ряду.
befour-lesson-gave-two = Ви додали в { $color } ряд другий жетон із чотирьох.
befour-lesson-none = Однієї простої причини немає, але хід на { $better } давав вам більше шансів.
befour-lesson-maybe-rival = Це міг бути колір суперника.
befour-moment-board = Ваш колір — { $color }. Ось поле перед вашим ходом:
befour-moment-note = Враховано лише те, що ви могли знати.
befour-moment-none = Чудова гра! Явних помилок у ваших ходах я не бачу.
befour-moment-button = Хід { $number }
befour-words-row = Рядок { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [1] Рядок { $rows } порожній.
   *[other] Рядки { $rows } порожні.
}
befour-words-empty = Поле порожнє. Стовпці — від a до h, рядки — від 1 до 8.
befour-words-yours = { $color } (ваш колір)
befour-words-nobodys = { $color } (без власника)
befour-words-any = будь-який колір
befour-words-threat = Один жетон до чотирьох: { $color }, на { $squares }.
befour-words-across = По горизонталі, від { $start } до { $end }: { $color } має { $count } з 4, бракує { $free }.
befour-words-down = По вертикалі, від { $start } до { $end }: { $color } має { $count } з 4, бракує { $free }.
befour-words-diagonal = По діагоналі, від { $start } до { $end }: { $color } має { $count } з 4, бракує { $free }.
befour-words-through = **Відкриті лінії через { $square }** (клітинка порожня):
befour-words-through-token = **Відкриті лінії через { $square }** (там стоїть { $token }):
befour-words-untouched = { $count ->
    [one] { $count } лінія поки без жетонів.
    [few] { $count } лінії поки без жетонів.
   *[many] { $count } ліній поки без жетонів.
}
befour-words-dead = Таких немає. Чотири в ряд через цю клітинку вже не зібрати.
befour-words-best = **Відкриті лінії, де є щонайменше два жетони**, спершу найповніші:
befour-words-no-best = Жодна відкрита лінія ще не має двох жетонів.
befour-words-more = { $count ->
    [one] Є ще { $count } лінія. Укажіть клітинку в `/befour lines`, щоб почути всі її лінії.
    [few] Є ще { $count } лінії. Укажіть клітинку в `/befour lines`, щоб почути всі її лінії.
   *[many] Є ще { $count } ліній. Укажіть клітинку в `/befour lines`, щоб почути всі її лінії.
}
befour-lines-button = Відкриті лінії
befour-lines-menu = Відкриті лінії через клітинку

## Words in pictures

picture-alphabet = абвгґдеєжзиіїйклмнопрстуфхцчшщьюя
picture-color-count = { $color } ×{ $count }
picture-winner = Перемога!
picture-shared-win = Спільна перемога!
picture-game-over = Кінець гри

## Color Quartets: the table and the hand

picture-bank = Колода: { $count }
picture-ask = Маєте { $color }?
picture-lucky = Пощастило!
picture-no-cards = Немає карт
picture-quartets =
    { $count ->
        [one] { $count } квартет
        [few] { $count } квартети
       *[many] { $count } квартетів
    }
picture-goal = Зберіть чотири карти одного кольору!
picture-nobody-wins = Цього разу без переможця
picture-hand =
    { $count ->
        [one] У вас { $count } карта
        [few] У вас { $count } карти
       *[many] У вас { $count } карт
    }
picture-empty-hand = У вас немає карт
picture-still-in = Ви досі в грі!

## The rules posters

picture-ask-heading = Просіть
picture-ask-step = Попросіть у гравця колір, який маєте самі.
picture-yes-heading = Є?
picture-yes-step = Заберіть усі такі карти й просіть знову.
picture-no-heading = Немає?
picture-no-step = Тягніть карту. Той самий колір? Просіть знову!
picture-collect-heading = Зберіть чотири
picture-collect-step = Чотири — це квартет. Зберіть їх найбільше!
picture-quartets-tip = Слухайте уважно: кожен запит — зачіпка!
picture-secret-heading = Це таємниця
picture-secret-step = Один колір — ваш. Нікому не кажіть!
picture-place-heading = Тягніть і ставте
picture-place-step = Хоч що випаде, ставте на вільну клітинку.
picture-wild-heading = Джокери
picture-wild-step = Веселка — це всі кольори одразу.
picture-row-heading = Чотири в ряд
picture-row-step = Ваш колір? Ви виграли, хоч би хто його ставив!
picture-befour-tip = Ряд іде вздовж, упоперек чи навскіс. Блефуйте!

## BeFOUR You Know: the board, the secret color and the review's chart

picture-place = Ставимо
picture-bag = Мішок
picture-own-color = Ваш колір
picture-nobodys = нічий
picture-draw = Нічия
picture-tiebreak = Тайбрейк: у разі нічиєї вирішує кількість трійок
picture-your-color = Тсс! Ваш таємний колір:
picture-four-wins = Чотири в ряд — перемога!
picture-moment-token = Вам випав
picture-moment-made = Ви зіграли
picture-moment-better = Краще
picture-chart-title = Хто себе виказав?
picture-chart-subtitle = Чи міг глядач угадати кожен колір?
picture-blind-guess = навмання
picture-chart-start = початок
picture-chart-end = хід { $number }
picture-percent = { $percent }%
picture-average = у середньому
picture-best-bluffer = Найкращий блеф!

## Alt text

alt-seat = Гравець { $seat } { $name }.
alt-turn = Ходить гравець { $seat }.
alt-computers =
    { $count ->
        [1] За гравця { $seats } грає комп’ютер.
       *[other] За гравців { $seats } грають комп’ютери.
    }
alt-winners =
    { $count ->
        [1] Кінець гри. Перемагає гравець { $seats }.
       *[other] Кінець гри. Перемагають гравці { $seats }.
    }
alt-no-winner = Кінець гри. Переможця немає.
alt-table = Стіл Color Quartets.
alt-lit-seat = Вибрано: гравець { $seat }.
alt-bank =
    { $count ->
        [one] У колоді { $count } карта.
        [few] У колоді { $count } карти.
       *[many] У колоді { $count } карт.
    }
alt-ask-got = Останній запит: гравець { $seat } просить у гравця { $target } { $color } і отримує { $count }.
alt-ask-drew = Останній запит: гравець { $seat } просить у гравця { $target } { $color }: немає, тож тягне карту.
alt-ask-lucky = Останній запит: гравець { $seat } просить у гравця { $target } { $color }: немає, але витягує цей колір.
alt-ask-no-bank = Останній запит: гравець { $seat } просить у гравця { $target } { $color }: немає, колода порожня.
alt-seat-cards =
    { $count ->
        [one] Гравець { $seat } { $name }: { $count } карта; без квартетів.
        [few] Гравець { $seat } { $name }: { $count } карти; без квартетів.
       *[many] Гравець { $seat } { $name }: { $count } карт; без квартетів.
    }
alt-seat-quartets =
    { $count ->
        [one] Гравець { $seat } { $name }: { $count } карта; квартети: { $quartets }.
        [few] Гравець { $seat } { $name }: { $count } карти; квартети: { $quartets }.
       *[many] Гравець { $seat } { $name }: { $count } карт; квартети: { $quartets }.
    }
alt-open-hand = У гравця { $seat }: { $cards }.
alt-hand = Ваші карти: { $cards }.
alt-cards = { $color } ({ $drawing }) ×{ $count }
alt-empty-hand = У вас немає карт.
alt-quartets-replay =
    { $count ->
        [one] Повтор гри в Color Quartets: { $count } запит, карти всіх гравців відкрито.
        [few] Повтор гри в Color Quartets: { $count } запити, карти всіх гравців відкрито.
       *[many] Повтор гри в Color Quartets: { $count } запитів, карти всіх гравців відкрито.
    }
alt-quartets-rules = Як грати в Color Quartets. 1: Попросіть у гравця колір, який маєте самі. 2: Якщо такі карти є, заберіть їх усі та просіть знову. 3: Якщо ні, тягніть карту. Випав той самий колір — просіть знову. 4: Чотири карти одного кольору — квартет. Перемагає той, у кого найбільше квартетів.
alt-quartets-banner = Color Quartets: карти з яблуком, морквою, зіркою, жабкою, китом, виноградом, свинкою та ведмедем.
alt-board = Поле BeFOUR You Know, від a1 угорі ліворуч до h8.
alt-drawn = Випав жетон: { $token }.
alt-last-move = Останній хід: гравець { $seat } ставить { $token } на { $square }.
alt-squares = Де стоїть { $token }: { $squares }.
alt-bag = Мішок: { $tokens }.
alt-nobodys = Без власника: { $colors }.
alt-lit-column = Вибрано: стовпець { $column }.
alt-tiebreak = Тайбрейк: за кількістю трійок.
alt-rows =
    { $count ->
        [1] Переможний ряд, { $color }: { $lines }.
       *[other] Переможні ряди, { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [1] У тайбрейку виграє { $color }, трійка: { $lines }.
       *[other] У тайбрейку виграє { $color }, трійки: { $lines }.
    }
alt-seat-color = Гравець { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Гравець { $seat } { $name }: { $color }, { $count } трійка.
        [few] Гравець { $seat } { $name }: { $color }, { $count } трійки.
       *[many] Гравець { $seat } { $name }: { $color }, { $count } трійок.
    }
alt-secret-red = Ваш таємний колір: червоний (серце).
alt-secret-yellow = Ваш таємний колір: жовтий (зірка).
alt-secret-green = Ваш таємний колір: зелений (конюшина).
alt-secret-blue = Ваш таємний колір: синій (ромб).
alt-befour-replay =
    { $count ->
        [one] Повтор гри в BeFOUR You Know: { $count } хід, усі кольори розкрито.
        [few] Повтор гри в BeFOUR You Know: { $count } ходи, усі кольори розкрито.
       *[many] Повтор гри в BeFOUR You Know: { $count } ходів, усі кольори розкрито.
    }
alt-befour-rules = Як грати в BeFOUR You Know. 1: Ви маєте таємний колір. 2: Витягніть жетон і, хоч якого він кольору, поставте на будь-яку порожню клітинку. 3: Джокер-веселка — це всі кольори одразу. 4: Чотири жетони вашого кольору в ряд по горизонталі, вертикалі чи діагоналі — ваша перемога, хоч би хто їх ставив.
alt-befour-banner = BeFOUR You Know: червоне серце, жовта зірка, джокер-веселка, зелена конюшина та синій ромб.
alt-moment = Перед ходом { $number }. Ваш колір: { $color }. Ви поставили { $token } на { $made }, позначено хрестиком. Краще: { $better }, позначено галочкою.
alt-chart = Графік: шанси глядача вгадати кожен колір, хід за ходом.
alt-chart-seat = Гравець { $seat } { $name }: { $color }, від { $first }% до { $last }%, у середньому { $mean }%.
alt-best-bluffer = Найкращий блеф: гравець { $seat }.

## Tables in threads

threads-line-opening = { $name } відкриває стіл **{ $title }** у гілці…
threads-line-lobby = { $name } кличе зіграти в **{ $title }**. Приєднуйтеся: { $channel }
threads-line-rematch = { $name } пропонує реванш у **{ $title }**: { $channel }
threads-line-practice = { $name } тренується в **{ $title }**: { $channel }
threads-line-playing = { $names } грають у **{ $title }**: { $channel }
threads-line-closed = Лобі **{ $title }** у гілці { $channel } закрилося без гри.
threads-game-in = **{ $title }** · { $channel }
threads-your-table = Ваш стіл тут: { $channel }
threads-go-button = Перейти до столу
threads-ping-role = { $name } шукає, з ким зіграти в { $title }: { $channel }

## Why no thread was made

threads-missing-permissions = { $count ->
    [1] Щоб відкривати ігри в гілках, мені потрібен у цьому каналі дозвіл { $permissions }. Його може надати адміністратор сервера.
   *[other] Щоб відкривати ігри в гілках, мені потрібні в цьому каналі дозволи { $permissions }. Їх може надати адміністратор сервера.
}
threads-none-here = Звідси я не можу створити гілку. Почніть гру в текстовому каналі.
threads-none-in-dm = Дограйте або зупиніть її, перш ніж починати нову.
threads-capped = На сервері вже стільки активних гілок, скільки дозволяє Discord. Закрийте одну або почніть гру в іншому каналі.
threads-failed = Discord не дав мені створити гілку. Спробуйте ще раз або почніть гру в іншому каналі.

## /settings

threads-settings-button = Гілки та згадки
threads-when-busy = Гра відкривається в гілці, **коли канал зайнятий**.
threads-always = **Кожна гра** відкривається в гілці.
threads-when-busy-button = Гілка, коли зайнято
threads-always-button = Завжди в гілці
threads-role-none = Нові лобі **не згадують жодної ролі**.
threads-role = Нові лобі згадують роль { $role }, щонайбільше раз на десять хвилин. Її згадують і анонси запланованих турнірів.
threads-role-unmentionable = Я поки не можу згадувати цю роль. Увімкніть у її налаштуваннях **Дозволити всім @згадувати цю роль**.
threads-role-everyone = Я ніколи не згадую весь сервер. Виберіть роль для тих, хто хоче дізнаватися про ігри.
threads-role-menu = Яку роль згадувати в нових лобі
threads-role-clear-button = Не згадувати ролі
threads-back-button = Назад

## /games

command-games = Ваші ходи та столи, вільні місця й ігри, за якими можна поспостерігати
games-turn-heading = Ваш хід
games-invited-heading = Запрошення
games-own-heading = Ваші столи
games-entered-heading = Ваші турніри
games-sign-ups-heading = Запис на турніри
games-check-in = **Ви ще не підтвердили участь.** Зробіть це на картці турніру, інакше не отримаєте місця.
games-watch-heading = Можна поспостерігати
games-open-heading = Вільні місця
games-free-seats = { $count ->
    [one] { $count } вільне місце
    [few] { $count } вільні місця
   *[many] { $count } вільних місць
}
games-more-button = Ще
games-none = У вас тут немає столів, і вільних місць теж немає. Відкрити стіл: `/play`.
games-none-in-dm = У вас ніде немає столів. Відкрити стіл: `/play`.

## Tournaments

command-tournament = Раунди ігор із таблицею очок, до 200 гравців
command-tournament-create = Для організаторів: відкрити турнір у цьому каналі
command-tournament-join = Приєднатися до турніру цього каналу з наступного раунду
command-tournament-leave = Не брати участі в наступних раундах турніру
command-tournament-begin-round = Для організаторів: почати перший або наступний раунд просто зараз
command-tournament-scores = Ваш стіл, ваші очки та очки всіх інших
command-tournament-cancel = Для організаторів: скасувати турнір цього каналу
command-tournament-finish = Для організаторів: завершити турнір зараз, за набраними очками
command-tournament-remove = Для організаторів: остаточно вилучити гравця з турніру
tournament-option-reason = Причина, яку побачать усі
tournament-option-game = У що грати
tournament-option-rounds = Скільки ігор зіграє кожен

tournament-join-button = Приєднатися
tournament-leave-button = Вийти
tournament-begin-button = Почати
tournament-scores-button = Очки
tournament-file-button = Завантажити очки
tournament-file = Ось очки турніру { $number } у вигляді електронної таблиці.
tournament-table-button = Мій стіл
tournament-go-button = До мого столу
tournament-cancel-button = Скасувати
tournament-cancel-confirm-button = Скасувати турнір
tournament-keep-button = Не скасовувати
tournament-finish-confirm-button = Завершити турнір
tournament-keep_out-confirm-button = Вилучити остаточно
tournament-stop-confirm-button = Зупинити гру
tournament-remove-confirm-button = Позбавити місця
tournament-refrain-button = Не змінювати

tournament-name = Турнір { $number }
tournament-name-and-round = Турнір { $number }, раунд { $round } з { $rounds }
tournament-thread = Стіл { $table } · Раунд { $round } · Турнір { $number }
tournament-format = { $count ->
    [one] { $count } раунд, { $pace }.
    [few] { $count } раунди, { $pace }.
   *[many] { $count } раундів, { $pace }.
}
tournament-starts-at = Початок: { $time } ({ $wait }).
tournament-starts-by-hand = Турнір почнеться, коли організатор натисне «Почати».
tournament-players = **Гравців: { $count } з { $limit }**
tournament-scoring = Гра дає до 1 очка: це частка суперників за столом, яких ви випередили.
tournament-ties = Коли очок порівну, вирішує показник «суперники»: наскільки успішні ті, з ким ви грали.
tournament-join-brings = Якщо приєднаєтеся, щораунду я кликатиму вас згадкою до столу в гілці й, можливо, писатиму в особисті.
tournament-tables-left = { $count ->
    [one] Ще грає { $count } стіл.
    [few] Ще грають { $count } столи.
   *[many] Ще грають { $count } столів.
}
tournament-round-ends = Раунд закінчиться не пізніше { $time } ({ $wait }).
tournament-banks = Кожен також має запас часу на всі свої ходи в грі. Хто його вичерпає, втрачає місце.
tournament-line = #{ $rank } { $name }: { $points } (суперники: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (суперники: { $rivals }), ще грає.
tournament-picture-points = Очки
tournament-picture-rivals = Суперники
tournament-picture-no-scores = Очки з’являтимуться після кожної гри.
tournament-picture-more = { $count ->
    [one] і ще { $count } гравець
    [few] і ще { $count } гравці
   *[many] і ще { $count } гравців
}
tournament-call = Це ваш стіл у раунді { $round } з { $rounds }.
tournament-table-playing = { $table } Грають: { $players }
tournament-table-over = { $table } Дограли: { $players }

tournament-own = **Ваші очки: { $points }, місце: { $rank } з { $count }.**
tournament-own-table = Ваш стіл: { $table }
tournament-own-opening = Ваш стіл ось-ось відкриється. Я покличу вас туди згадкою.
tournament-own-kept-out = Ви остаточно вибули з цього турніру.
tournament-name-kept-out = { $name } (поза грою)
tournament-scores-as-they-stood = Переможця немає. Ось очки на мить завершення.
tournament-own-done = Більше ігор у вас не буде.
tournament-own-out = Наступний раунд пройде без вас, якщо не приєднаєтеся знову.
tournament-created = Турнір відкрито. Якщо теж хочете грати, натисніть **{ $button }** на його картці.

tournament-joined = Ви в турнірі. Коли почнеться наступний раунд, я покличу вас згадкою до вашого столу.
tournament-left = У наступних раундах ви не граєте.
tournament-left-mid-game = У наступних раундах ви не граєте. Поточна гра ще зараховується, тож дограйте її, будь ласка.
tournament-begun = Триває роздача першого раунду.
tournament-cancel-confirm = Скасувати турнір? Поточні ігри буде зупинено, і переможця не буде.
tournament-finish-confirm = Завершити турнір зараз? Раундів більше не буде, а набрані очки лишаться чинними.
tournament-finish-winners = Кому дістанеться перемога: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } недограну гру буде зупинено без нарахування очок.
    [few] { $count } недограні гри буде зупинено без нарахування очок.
   *[many] { $count } недограних ігор буде зупинено без нарахування очок.
}
tournament-keep_out-confirm = Остаточно вилучити гравця { $name } з турніру? Гравець програє свою поточну гру, якщо вона є, і не зможе ні повернутися, ні перемогти.
tournament-stop-confirm = Зупинити цю гру? На рейтинг вона не вплине. Гравці отримають по пів очка, а ті, хто залишив місце або пропустив усі ходи, які їм випали, — 0.
tournament-remove-confirm = Позбавити гравця { $name } місця? Гравець отримає 0 за цю гру й зможе приєднатися до будь-якого з наступних раундів. Вилучити остаточно: `/tournament remove`.
tournament-ruler-stays-out = Ухваливши це рішення, ви не зможете ні приєднатися до цього турніру, ні перемогти в ньому.
tournament-ruled = Ваше рішення ухвалено, і його можуть прочитати всі.
tournament-question-expired = Це запитання вже закрито. Якщо треба, введіть команду ще раз.
tournament-kept = Нічого не змінилося.

tournament-won = **{ $name } перемагає в турнірі { $number }!**
tournament-won-shared = **{ $names } ділять перемогу в турнірі { $number }!**
tournament-won-by-many = { $count ->
    [one] **Перемогу в турнірі { $number } ділить { $count } гравець!**
    [few] **Перемогу в турнірі { $number } ділять { $count } гравці!**
   *[many] **Перемогу в турнірі { $number } ділять { $count } гравців!**
}
tournament-profile-wins = Перемог у турнірах: { $count }.
tournament-finished-too_few = Турнір завершився достроково, бо лишилося замало гравців.
tournament-finished-no_games = Турнір завершився достроково, бо в раунді не вдалося відкрити жодного столу.
tournament-finished-organizer = Турнір достроково завершено рішенням організатора.
tournament-walkovers = Ті, хто лишився, отримують по очку за кожен незіграний раунд.
tournament-called_off-no_points = У турнірі немає переможця, бо ніхто з тих, хто міг перемогти, не набрав очок.
tournament-called_off-organizer = Турнір достроково завершено рішенням організатора, і не лишилося результатів, які могли б визначити переможця.
tournament-called_off-cancelled = Турнір скасовано.
tournament-called_off-too_few = Турнір скасовано, бо гравців замало.
tournament-called_off-never_begun = Турнір скасовано, бо за тиждень його так і не почали.
tournament-called_off-no_games = Турнір скасовано, бо жодної його гри не дограли.
tournament-called_off-no_channel = Турнір скасовано, бо його канал видалено.
tournament-game-counts = Здобуті місця йдуть у залік турніру: { $channel }
tournament-game-void = Якщо турнір триває, ті, хто зберіг місце, отримують по пів очка, хіба що самі вирішили не грати: { $channel }
tournament-game-too-short = Не всі встигли зробити хід, тож гра не впливає на рейтинг.

tournament-trouble = Деякі столи поки не вдається відкрити.
tournament-trouble-rationed = Discord дозволить мені створити нові гілки лише за кілька хвилин.
tournament-trouble-threads = На сервері забагато активних гілок. Варто закрити кілька.
tournament-trouble-other = Discord відхилив гілку або повідомлення в ній.

tournament-organizers-only = Це для організаторів — тих, хто має дозвіл **Керувати подіями** або **Керувати сервером**.
tournament-needs-text-channel = Кожному столу турніру потрібна своя гілка, тож створіть турнір у звичайному текстовому каналі.
tournament-refusal-none_here = У цьому каналі немає турніру. Організатор може відкрити його командою `/tournament create`.
tournament-refusal-channel_busy = У цьому каналі вже є турнір. Дочекайтеся його кінця, скасуйте його або виберіть інший канал.
tournament-refusal-over = Цей турнір завершено.
tournament-refusal-begun = Цей турнір уже почався.
tournament-refusal-barred = Вас відсторонено від турнірів на цьому сервері. Причина — у `/referee log`.
tournament-refusal-full = У турнірі немає вільних місць. Ліміт гравців: { $limit }.
tournament-refusal-last_round = Останній раунд уже почався, тож приєднуватися запізно.
tournament-refusal-already_in = Ви вже берете участь у цьому турнірі.
tournament-refusal-kept_out = Вас вилучено з цього турніру рішенням організатора, тож приєднатися не можна.
tournament-refusal-already_kept_out = Ця людина вже остаточно вибула з турніру.
tournament-refusal-has_ruled = Ви ухвалювали суддівське рішення в цьому турнірі, тож грати в ньому не можете.
tournament-refusal-has_place = Ви берете участь у цьому турнірі, тож не можете його судити. Попросіть іншого організатора або відмовтеся від участі: `/tournament leave`.
tournament-refusal-own_game = Гра, у якій ви брали участь, ще триває, тож судити цей турнір ви поки не можете.
tournament-refusal-no_scores = Якщо завершити турнір зараз, переможця не буде. Дочекайтеся кінця якоїсь гри або введіть `/tournament cancel`.
tournament-refusal-not_in = Ви не берете участі в цьому турнірі.
tournament-refusal-too_few = { $limit ->
    [one] Щоб почати турнір, потрібен щонайменше { $limit } гравець.
    [few] Щоб почати турнір, потрібно щонайменше { $limit } гравці.
   *[many] Щоб почати турнір, потрібно щонайменше { $limit } гравців.
}
tournament-refusal-start_past = До початку має лишатися хоча б хвилина, щоб гравці встигли приєднатися.
tournament-refusal-start_too_far = { $limit ->
    [one] Початок можна відкласти щонайбільше на { $limit } день.
    [few] Початок можна відкласти щонайбільше на { $limit } дні.
   *[many] Початок можна відкласти щонайбільше на { $limit } днів.
}

## The break between a tournament's rounds

command-tournament-break = Для організаторів: подовжити поточну або найближчу перерву
tournament-option-minutes = Скільки хвилин до наступного раунду: від цієї миті або від кінця поточного
break-button = Перерва { $count } хв
break-end-button = Почати зараз
next-round-after-games = Раунд { $round } почнеться, щойно дограють усі столи.
next-round-after-break = { $count ->
    [one] Раунд { $round } почнеться через { $count } хвилину після того, як дограють усі столи.
    [few] Раунд { $round } почнеться через { $count } хвилини після того, як дограють усі столи.
   *[many] Раунд { $round } почнеться через { $count } хвилин після того, як дограють усі столи.
}
next-round-at = Раунд { $round } почнеться { $wait }.
next-round-too-few = Для раунду { $round } замало гравців. Якщо їх не побільшає, турнір закінчиться { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Змусити всіх чекати на раунд { $round } ще { $count } хвилину?
    [few] Змусити всіх чекати на раунд { $round } ще { $count } хвилини?
   *[many] Змусити всіх чекати на раунд { $round } ще { $count } хвилин?
}
tournament-long_break-confirm-button = Подовжити перерву
tournament-end_break-confirm = Почати раунд { $round } зараз? Таймер запуститься й для тих, хто ще не повернувся.
tournament-end_break-confirm-button = Почати раунд
tournament-refusal-no_break_yet = Перший раунд ще не почався, тож подовжувати поки нічого.
tournament-refusal-no_next_round = Це останній раунд, тож перерви не буде.
tournament-refusal-round_running = Цей раунд уже триває. Наступний не почнеться, доки не дограють усі столи.
tournament-refusal-break_longer = Перерва й так триватиме не менше.
tournament-refusal-players_break = { $limit ->
    [one] Ви граєте в цьому турнірі, тож можете подовжити перерву щонайбільше до { $limit } хвилини загалом. Зробити її довшою може організатор, який не грає.
    [few] Ви граєте в цьому турнірі, тож можете подовжити перерву щонайбільше до { $limit } хвилин загалом. Зробити її довшою може організатор, який не грає.
   *[many] Ви граєте в цьому турнірі, тож можете подовжити перерву щонайбільше до { $limit } хвилин загалом. Зробити її довшою може організатор, який не грає.
}
tournament-refusal-players_wait = Ви граєте в цьому турнірі, тож не можете почати раунд раніше, ніж оголошено іншим. Це може організатор, який не грає.

## Leagues

command-tournament-league = Для організаторів: відкрити лігу, де всі ігри тривають одночасно й багато днів
league-option-games = Скільки ігор зіграє кожен
league-option-days = Скільки днів дається на ігри, наприклад 28
league-format = { $count ->
    [one] Ліга: у кожного { $count } гра, а ходити можна у вільну хвилину.
    [few] Ліга: у кожного { $count } гри одночасно, а ходити можна у вільну хвилину.
   *[many] Ліга: у кожного { $count } ігор одночасно, а ходити можна у вільну хвилину.
}
league-days = { $count ->
    [one] Вона триває до { $count } дня. У кожній грі цей час ділиться між гравцями порівну — це їхній запас часу. Хто його вичерпає, втрачає місце.
    [few] Вона триває до { $count } днів. У кожній грі цей час ділиться між гравцями порівну — це їхній запас часу. Хто його вичерпає, втрачає місце.
   *[many] Вона триває до { $count } днів. У кожній грі цей час ділиться між гравцями порівну — це їхній запас часу. Хто його вичерпає, втрачає місце.
}
league-turn-hours = { $count ->
    [one] Якщо витрачати на хід у середньому { $count } годину, запасу вистачить на довгу гру. На один хід дається щонайбільше 2 дні.
    [few] Якщо витрачати на хід у середньому { $count } години, запасу вистачить на довгу гру. На один хід дається щонайбільше 2 дні.
   *[many] Якщо витрачати на хід у середньому { $count } годин, запасу вистачить на довгу гру. На один хід дається щонайбільше 2 дні.
}
league-join-brings = Якщо приєднаєтеся, я кликатиму вас згадкою на кожен ваш хід, але можна вибрати одне тихе зведення на день. Щодо кожної гри можу написати вам в особисті.
league-days-needed = У довгій грі тому, хто заходить лише раз на день, може забракнути часу, якщо ліга коротша за { $once } дн. Тому, хто заходить двічі на день, потрібно { $twice } дн. Якщо вашим гравцям треба більше часу, скасуйте цю лігу й відкрийте іншу.
league-begun = Ліга починається: триває роздача.
league-ends = Ліга закінчиться не пізніше { $time } ({ $wait }).
league-thread = Стіл { $table } · Турнір { $number }
league-call = { $count ->
    [1] Ліга почалася, і це ваш стіл.
   *[other] Ліга почалася, і це один із ваших столів (усього їх { $count }). За іншими вже може бути ваш хід.
}
league-joined = Ви в лізі. Коли вона почнеться, відкриються всі ваші ігри, і я один раз покличу вас згадкою.
league-tables-button = Мої столи
league-all-tables-button = Усі столи
league-next-button = Наступний стіл (ще { $count })
league-no-turns-left = Інші ігри ліги зараз не чекають на ваш хід.
league-own-games = Ваші завершені ігри: { $over } з { $count }.
league-games-over = Зіграно { $over } з { $count }.
league-table-turn = { $table } **Ваш хід**, він скінчиться { $ends }. Суперники: { $players }.
league-table-waiting = { $table } Не ваш хід. Суперники: { $players }.
league-table-gone = { $table } Ви більше не маєте там місця. Суперники: { $players }.
league-table-over = { $table } Гру завершено, ваші очки: { $points }. Суперники: { $players }.
league-table-unopened = Цей стіл ще не відкрито. Суперники: { $players }.
league-table-never-opened = Цей стіл так і не відкрився, ваші очки за нього: { $points }. Суперники: { $players }.
league-summary-on-button = Зведення замість згадок
league-summary-off-button = Згадка на кожен хід
league-summary-on = Щонайбільше раз на день я беззвучно надсилатиму вам в особисті список столів, де ваш хід. Згадкою покличу, лише якщо запас часу за столом скоротиться до 4 днів, якщо пропуск ходу коштуватиме вам місця або якщо не зможу написати в особисті.
league-look-more-often = { $count ->
    [0] Заходьте кілька разів на день. Ваш запас часу за кожним столом — менше доби.
    [one] Заходьте частіше, ніж раз на день. Якщо витрачати на хід добу, запасу часу вистачить лише на { $count } хід, а в грі їх може бути більше.
    [few] Заходьте частіше, ніж раз на день. Якщо витрачати на хід добу, запасу часу вистачить лише на { $count } ходи, а в грі їх може бути більше.
   *[many] Заходьте частіше, ніж раз на день. Якщо витрачати на хід добу, запасу часу вистачить лише на { $count } ходів, а в грі їх може бути більше.
}
league-summary-off = Я кликатиму вас згадкою на кожен ваш хід.
league-summary-needs-dms = Зведення надходить в особисті, а ви їх вимкнули. Спершу ввімкніть їх у `/settings`.
league-summary = { $count ->
    [one] **Ваша ліга { $title }**, { $channel }: ваш хід за { $count } столом (станом на { $time }).
    [few] **Ваша ліга { $title }**, { $channel }: ваш хід за { $count } столами (станом на { $time }).
   *[many] **Ваша ліга { $title }**, { $channel }: ваш хід за { $count } столами (станом на { $time }).
}
league-summary-line = { $table } Ваш хід скінчиться { $ends }, а запас часу — { $bank }.
league-summary-foot = Щоб замість зведення отримувати згадки, натисніть **{ $button }** на картці ліги.
league-leave-confirm = { $count ->
    [one] Вийти з ліги? Ви здасте { $count } недограну гру, її буде зараховано як поразку, а повернутися не зможете. Набрані очки збережуться.
    [few] Вийти з ліги? Ви здасте { $count } недограні гри, їх буде зараховано як поразки, а повернутися не зможете. Набрані очки збережуться.
   *[many] Вийти з ліги? Ви здасте { $count } недограних ігор, їх буде зараховано як поразки, а повернутися не зможете. Набрані очки збережуться.
}
league-leave-confirm-button = Здати мої ігри
league-stay-button = Лишитися
league-left = Ви вийшли з ліги.
tournament-refusal-league_full = { $limit ->
    [one] У лізі немає вільних місць. Кожній її грі від самого початку потрібен свій стіл, а столів сервера вистачає лише на { $limit } гравця. Що менше ігор у кожного, то більше в лізі місць.
    [few] У лізі немає вільних місць. Кожній її грі від самого початку потрібен свій стіл, а столів сервера вистачає лише на { $limit } гравців. Що менше ігор у кожного, то більше в лізі місць.
   *[many] У лізі немає вільних місць. Кожній її грі від самого початку потрібен свій стіл, а столів сервера вистачає лише на { $limit } гравців. Що менше ігор у кожного, то більше в лізі місць.
}
tournament-refusal-league_no_room = Кожній грі ліги від самого початку потрібен свій стіл, а стільки на сервері не вміститься. Вільних столів для цієї ліги: { $limit }. Спробуйте знову, коли закінчаться інші ігри.
tournament-refusal-league_begun = Усі ігри цієї ліги вже почалися, тож приєднуватися запізно.

## What comes next, in the thread of a tournament's table

next-button = Що далі
next-no-rematch = У турнірі на вас іще чекають ігри. Реванш зачекає, доки вони закінчаться.
next-scores-heading = Ваші поточні очки в турнірі
next-final-heading = Ваші підсумкові очки:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, місце { $rank } з { $count }
next-with-gain = { $points } (+{ $gained } тут)
next-night = Наступний ігровий вечір: { $time } ({ $wait }).
next-will-ping = Я покличу вас згадкою до наступного столу.
next-last-round = Це була ваша остання гра. Підсумкові місця з’являться тут, щойно дограють усі столи.
next-league-goes-on = Підсумкові місця стануть відомі, коли закінчаться всі ігри ліги.
next-round-begun = **Раунд { $round } почався.**
next-table = { $name } грає тут: { $table }
next-table-opening = { $name } отримає згадку, щойно відкриється стіл.
next-table-void = Стіл гравця { $name } відкрити не вдалося, тож у тій грі зараховано нічию.
next-left-out = { $count ->
    [1] { $names } не грає в наступних раундах. Щоб грати далі, натисніть **Лишитися**.
   *[other] { $names } не грають у наступних раундах. Щоб грати далі, кожному треба натиснути **Лишитися**.
}
next-stay-button = Лишитися
next-stay-refused = Ця кнопка для тих, хто втратив місце. Щоб грати з наступного раунду, введіть `/tournament join`.

## A tournament's name, start, check-in and weekly series

schedule-command-edit = Для організаторів: перейменувати чи перенести турнір або припинити щотижневі вечори
schedule-option-name = Назва, наприклад «П’ятничний кубок»
schedule-option-start = Коли початок: п’ятниця 20:00, завтра о 19:30 або через скільки: 45 (хвилин), 1h 30m
schedule-option-repeat = Проводити щотижня в той самий день і час
schedule-option-repeat-edit = True: проводити щотижня в цей самий час. False: більше не повторювати
tournament-refusal-start_not_understood = Не розумію, коли почати. Укажіть день і час, наприклад `п’ятниця 20:00` чи `8 січня 20:00`, або скільки чекати, наприклад `45` чи `1h 30m`.
tournament-refusal-start_needs_zone = Щоб зрозуміти час доби, мені потрібен часовий пояс сервера, а його ще не задано. Можна також дописати в кінці місто чи `UTC` або вказати, скільки чекати, наприклад `45m` чи `1h 30m`.
schedule-weekly-needs-zone = Щотижневий вечір відбувається за місцевим часом, тож мені потрібен часовий пояс сервера, а його ще не задано.
schedule-zone-ask-a-manager = Той, хто має дозвіл **Керувати сервером**, може задати його в `/settings`, натиснувши **Часовий пояс**.
schedule-league-not-weekly = Лігу не можна проводити щотижня.
schedule-weekly-needs-start = Для щотижневого вечора вкажіть `start`, наприклад `п’ятниця 20:00`.
schedule-name-blank = У цій назві немає нічого, що я можу показати. Потрібні літери або цифри.
schedule-which = { $count ->
    [1] **{ $typed }** — ви маєте на увазі цей час?
   *[other] **{ $typed }** — який час ви маєте на увазі?
}
schedule-which-other = Доки ви не виберете час, нічого не зміниться. Якщо потрібен інший, повторіть команду, вказавши день і час.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Укажіть, що змінити: `name`, `start` або `repeat`.
schedule-edited = **{ $tournament }**: зміни збережено.
schedule-event-needs-permission = Якщо надати мені дозвіл **Створювати події**, я додам турнір і до подій сервера.
schedule-event = Щоб зіграти, натисніть «Приєднатися» на картці турніру в каналі { $channel }. Позначка «Цікавить» тут не записує на турнір.
schedule-announcement = **{ $tournament }**: запис відкрито! Початок: { $time }.
schedule-moved = **{ $tournament }** перенесено рішенням організатора. Новий початок: { $time } ({ $wait }).
schedule-cannot-come-button = Не зможу
schedule-named-won = **{ $name } перемагає в турнірі «{ $tournament }»!** (Турнір { $number })
schedule-named-won-shared = **{ $names } ділять перемогу в турнірі «{ $tournament }»!** (Турнір { $number })
schedule-named-won-by-many = { $count ->
    [one] **Перемогу в турнірі «{ $tournament }» ділить { $count } гравець!** (Турнір { $number })
    [few] **Перемогу в турнірі «{ $tournament }» ділять { $count } гравці!** (Турнір { $number })
   *[many] **Перемогу в турнірі «{ $tournament }» ділять { $count } гравців!** (Турнір { $number })
}
schedule-check-in-button = Я тут
schedule-check-in-ahead = Початок переклички — { $time }. Місце отримають лише ті, хто підтвердить участь.
schedule-check-in-open = **Триває перекличка.** Місце отримають лише ті, хто підтвердить участь. Якщо приєднатися зараз, підтверджувати не треба.
schedule-check-in-count = Підтвердили участь: { $count } з { $players }.
schedule-joined = Ви в турнірі. Щоб отримати місце, треба буде підтвердити участь. Я покличу вас згадкою на перекличку: { $time }.
schedule-own-check-in = Турнір почнеться { $wait }, а ви ще не підтвердили участь. Щоб зберегти місце, натисніть **Я тут** на його картці або введіть `/tournament join`.
schedule-checked-in = Участь підтверджено. Перший раунд почнеться { $wait }, і я покличу вас згадкою до вашого столу.
schedule-check-in-call = **{ $tournament }** почнеться { $wait }. Натисніть **Я тут**, щоб зберегти місце.
schedule-check-in-done = Усі, кого тут покликали, відповіли.
schedule-check-in-closed = Перекличку завершено. Якщо ви не встигли, натисніть **Приєднатися**, щоб грати з наступного раунду.
schedule-begin-ask = { $count ->
    [one] Участь ще не підтвердив { $count } гравець. Кого посадити за столи, якщо почати зараз?
    [few] Участь ще не підтвердили { $count } гравці. Кого посадити за столи, якщо почати зараз?
   *[many] Участь ще не підтвердили { $count } гравців. Кого посадити за столи, якщо почати зараз?
}
schedule-begin-early = Гравцям оголошено інший початок: { $time }. Ті, кого зараз немає, можуть не встигнути з ходами й програти. Усе одно почати?
schedule-short-notice-keeps-out = Термінове перенесення початку на раніший час вважається суддівським рішенням. Після нього ви не зможете грати в цьому турнірі.
tournament-refusal-short_notice = { $limit ->
    [one] Ви граєте в цьому турнірі, тож не можете перенести початок на раніше, якщо до нього лишиться менше ніж { $limit } година: інших гравців може не бути на місці. Це може організатор, який не грає.
    [few] Ви граєте в цьому турнірі, тож не можете перенести початок на раніше, якщо до нього лишиться менше ніж { $limit } години: інших гравців може не бути на місці. Це може організатор, який не грає.
   *[many] Ви граєте в цьому турнірі, тож не можете перенести початок на раніше, якщо до нього лишиться менше ніж { $limit } годин: інших гравців може не бути на місці. Це може організатор, який не грає.
}
tournament-refusal-moved_too_often = { $limit ->
    [one] Початок можна перенести лише { $limit } раз, адже щоразу гравці отримують згадку. Якщо потрібен інший час, скасуйте турнір і створіть новий.
    [few] Початок можна перенести лише { $limit } рази, адже щоразу гравці отримують згадку. Якщо потрібен інший час, скасуйте турнір і створіть новий.
   *[many] Початок можна перенести лише { $limit } разів, адже щоразу гравці отримують згадку. Якщо потрібен інший час, скасуйте турнір і створіть новий.
}
schedule-begin-everyone-button = Усіх записаних
schedule-begin-present-button = Лише тих, хто підтвердив
tournament-called_off-no_shows = Турнір скасовано, бо замало гравців підтвердили участь.
tournament-called_off-missed = Турнір скасовано, бо коли він мав початися, мене не було в мережі.
schedule-weekly = Проводиться щотижня: { $day }, { $hour } ({ $zone }).
schedule-weekly-goes-on = Проводиться щотижня: { $day }, { $hour } ({ $zone }). Запис на наступний вечір відкриється тут за шість днів до нього.
schedule-weekly-lapsed = { $count ->
    [one] Ніхто не приходив { $count } вечір поспіль, тож щотижневих турнірів більше не буде.
    [few] Ніхто не приходив { $count } вечори поспіль, тож щотижневих турнірів більше не буде.
   *[many] Ніхто не приходив { $count } вечорів поспіль, тож щотижневих турнірів більше не буде.
}
schedule-only-this-night = Перенесено лише цей вечір. Щоб перенести й наступні, введіть `/tournament edit` і виберіть у `repeat` значення True.
schedule-cancel-one-night = Наступного тижня вечір усе одно відбудеться. Щоб більше не повторювати, введіть `/tournament edit` і виберіть у `repeat` значення False.
schedule-between-nights = Цього тижня вечір уже минув. Наступний можна буде змінити, коли я його оголошу, — за шість днів до початку.
schedule-no-series = У цьому каналі немає щотижневого вечора.
schedule-series-ended = Щотижневі вечори припинено рішенням організатора. Нових оголошень не буде.
schedule-series-last-night = Щотижневі вечори припинено рішенням організатора. Нинішній турнір — останній.
schedule-series-replaced = Він замінює попередній щотижневий вечір цього каналу.
schedule-series-waits = Наступний щотижневий вечір у цьому каналі я оголошу, коли закінчиться цей турнір.

## /standings

command-standings = Таблиці лідерів і рейтинги цього сервера
standings-option-game = Яка гра (якщо не вказати — обидві)
standings-option-season = Один із минулих сезонів
standings-season = Сезон { $season }
standings-season-unrated = Сезон { $season }, без рейтингу
standings-page = Сторінка { $page } з { $pages }
standings-line = { $name }: рейтинг { $rating }, ігор { $played }, перемог { $won }, спільних перемог { $shared }, нічиїх { $drawn }.
standings-line-unrated = { $name }: ігор { $played }, перемог { $won }, спільних перемог { $shared }, нічиїх { $drawn }.
standings-you = { $name } (ви)
standings-empty = У цій таблиці ще нікого немає. Відкрити гру: { $command }.
standings-not-on-board = Вас немає в цій таблиці.
standings-no-such-season = На сервері триває сезон { $season }, пізніших ще не було.
standings-all-of = Уся таблиця { $game }
standings-previous = Назад
standings-next = Далі
standings-rated = Рейтингові ігри
standings-unrated = Ігри без рейтингу
standings-manage = Керувати таблицею
standings-undo = Повернути
standings-take-off = Прибрати гравця з таблиці
standings-taken-off = { $name } зникає з таблиць сезону { $season } до своєї наступної гри тут.
standings-no-such-player = Даних про цього гравця тут уже немає.
results-button = Отримати результати
results-file = Ось результати цього сервера за всі сезони у вигляді електронної таблиці.
results-part = Результати сервера не вміщаються в один файл. Ось частина { $number } з { $total }.
results-in-sight = Тут лише ігри з каналів, які вам видно. Для ігор із приватних гілок і гілок приватних каналів може знадобитися дозвіл «Керувати гілками».
results-none = У каналах, які вам видно, завершених ігор немає.
results-too-large = Результати сервера завеликі, щоб надіслати їх через Discord. Власник бота може отримати їх командою `fourfold export --csv`.
results-busy = Я вже готую результати цього сервера. Спробуйте за мить.
results-managers-only = Щоб завантажити результати, потрібен дозвіл «Керувати сервером».

## The pictures of /standings and /profile

standings-picture-rating = Рейтинг
standings-picture-played = Ігри
standings-picture-won = Виграші
standings-picture-shared = Спільні
standings-picture-drawn = Нічиї
standings-picture-streak = Серія
standings-picture-best = Рекорд
standings-picture-you = ви
standings-picture-settling = ? — рейтинг ще уточнюється
standings-picture-yours = Кубок може стати вашим
standings-picture-empty = Завершіть гру — і перший рядок таблиці ваш.
profile-picture-provisional = Орієнтовний
profile-picture-rivalry = { $ahead } вище · { $level } нарівні · { $behind } нижче

## /profile

command-profile = Рейтинги, статистика, серії та суперники гравця
profile-option-player = Чий профіль (якщо не вказати — ваш)
profile-of = Профіль гравця { $name }.
profile-record = Рейтинг { $rating }, ігор { $played }, перемог { $won }, спільних перемог { $shared }, нічиїх { $drawn }. Серія перемог { $streak }, рекорд { $best }.
profile-chart = Графік іде від { $first } до { $last }.
profile-rival = Проти гравця { $name }: вище { $ahead }, нарівні { $level }, нижче { $behind }.
profile-head-to-head = Особисті зустрічі:
profile-no-games = Цього сезону рейтингових ігор немає.
profile-unrated = Без рейтингу: перемог { $won } з { $played }.
profile-computers = Перемоги над комп’ютерами
profile-computers-in = Перемоги над комп’ютерами в { $game }, за рівнями: { $scores }.
profile-score = { $won } з { $played }
profile-level-score = { $level } — { $score }
profile-all-seasons = { $count ->
    [one] { $count } гра за всі сезони.
    [few] { $count } гри за всі сезони.
   *[many] { $count } ігор за всі сезони.
}
profile-no-games-in-dm = Результатів ще немає. Тренування — поза заліком.
profile-only-your-own = Тут я можу показати лише ваш профіль. Чужий можна переглянути на сервері.
ruling-stop = { $referee } зупиняє гру { $number }.
ruling-remove = { $referee } вилучає гравця { $name } з гри { $number }.
ruling-keep_out = { $referee } вилучає гравця { $name } з турніру { $tournament }.
ruling-finish = { $referee } достроково завершує турнір { $tournament }, очки лишаються чинними.
ruling-cancel = { $referee } скасовує турнір { $tournament }.
ruling-long_break = { $referee } подовжує перерву в турнірі { $tournament }.
ruling-end_break = { $referee } достроково починає раунд турніру { $tournament }.
ruling-void = { $referee } анулює гру { $number }, тож її результат більше не зараховується.
ruling-reinstate = { $referee } відновлює гру { $number }, тож її результат знову зараховується.
ruling-bar = { $count ->
    [0] { $referee } відсторонює гравця { $name } від рейтингових ігор і турнірів.
    [one] { $referee } відсторонює гравця { $name } від рейтингових ігор і турнірів та анулює { $count } гру цього гравця за поточний сезон.
    [few] { $referee } відсторонює гравця { $name } від рейтингових ігор і турнірів та анулює { $count } гри цього гравця за поточний сезон.
   *[many] { $referee } відсторонює гравця { $name } від рейтингових ігор і турнірів та анулює { $count } ігор цього гравця за поточний сезон.
}
ruling-unbar = { $referee } знімає відсторонення з гравця { $name }.
ruling-reason = Причина: { $reason }
ruling-log-button = Усі рішення
command-referee = Виправити результати й переглянути всі рішення суддів
command-referee-void = Анулювати завершену гру, щоб вона не зараховувалася
command-referee-reinstate = Знову зарахувати анульовану гру
command-referee-bar = Відсторонити гравця від рейтингових ігор і турнірів
command-referee-unbar = Зняти відсторонення
command-referee-log = Усі рішення суддів на цьому сервері
referee-option-number = Номер гри в /history
referee-option-player = Кого стосується рішення
referee-option-reason = Причина. Її побачать усі
referee-not-allowed = Щоб судити, потрібен дозвіл «Керувати повідомленнями» або «Керувати сервером».
referee-not-yourself = Ухвалювати рішення щодо себе не можна. Попросіть іншого суддю.
referee-not-a-person = Боти тут не грають, тож вирішувати нічого.
referee-reason-needed = Укажіть причину, яку зможуть прочитати інші.
referee-stake-in-game = Ви брали участь у грі { $number } або берете участь у її турнірі, тож рішення щодо неї має ухвалити інший суддя.
referee-stake-in-rival = Ви берете участь в одному турнірі з цим гравцем, тож до кінця турніру рішення щодо цього гравця ухвалює інший суддя.
referee-stake-in-games = { $count ->
    [1] Анулювати гру цього гравця за поточний сезон може лише інший суддя, бо ви грали в ній або берете участь у її турнірі.
   *[other] Анулювати ігри цього гравця за поточний сезон (їх { $count }) може лише інший суддя, бо ви грали принаймні в одній із них або берете участь у її турнірі.
}
referee-counts-for-nothing = Гра { $number } і так не зараховується, тож анулювати нічого.
referee-needless-void = Гру { $number } уже анульовано.
referee-needless-reinstate = Гру { $number } не анульовано, тож відновлювати нічого.
referee-needless-bar = Цього гравця вже відсторонено.
referee-needless-unbar = Цього гравця не відсторонено.
referee-ask-void = **Анулювати гру { $number } у { $game }?**
referee-ask-reinstate = **Відновити гру { $number } у { $game }?**
referee-ask-bar = **Відсторонити гравця { $name }?**
referee-ask-unbar = **Зняти відсторонення з гравця { $name }?** Гравець повернеться в таблиці й зможе брати участь у рейтингових іграх і турнірах. Анульовані ігри лишаться анульованими. Рішення буде оголошено з вашим ім’ям.
referee-effect-void = Рейтинги, таблиці, серії та рахунок особистих зустрічей стануть такими, ніби цієї гри не було. Це може змінити й рейтинги суперників у пізніших іграх.
referee-effect-reinstate = Рейтинги, таблиці, серії та рахунок особистих зустрічей стануть такими, ніби цю гру не анулювали.
referee-effect-rating = Зміну рейтингу гравця { $name } за цю гру ({ $gain }) буде скасовано.
referee-effect-void-tournament = Турнір зарахує її як зупинену, і переможець може змінитися.
referee-effect-reinstate-tournament = Турнір знову зарахує її результат, і переможець може змінитися.
referee-effect-bar = Гравець зникне з таблиць, рейтингових лобі й турнірів, але зможе дограти розпочаті ігри й надалі грати в товариські ігри та з комп’ютерами.
referee-effect-bar-voids = { $count ->
    [one] Можна також анулювати { $count } гру цього гравця за поточний сезон. Тоді рейтинги, таблиці й очки турнірів буде перераховано, а суперники отримають свої очки назад.
    [few] Можна також анулювати { $count } гри цього гравця за поточний сезон. Тоді рейтинги, таблиці й очки турнірів буде перераховано, а суперники отримають свої очки назад.
   *[many] Можна також анулювати { $count } ігор цього гравця за поточний сезон. Тоді рейтинги, таблиці й очки турнірів буде перераховано, а суперники отримають свої очки назад.
}
referee-effect-public = Рішення буде оголошено й записано з вашим ім’ям і причиною, якщо її вказано.
referee-effect-stays-out = Після цього рішення ви не зможете ні взяти участь у турнірі { $number }, ні виграти його.
referee-void-button = Анулювати гру
referee-reinstate-button = Відновити гру
referee-bar-button = Відсторонити
referee-bar-and-void-button = { $count ->
    [one] Відсторонити, анулювати { $count } гру
    [few] Відсторонити, анулювати { $count } гри
   *[many] Відсторонити, анулювати { $count } ігор
}
referee-unbar-button = Зняти відсторонення
referee-log-newest = Найновіші
referee-following = Перераховую таблиці. Після довгого сезону це може тривати кілька хвилин.
referee-cancelled = Рішення не ухвалено.
referee-lapsed = Це запитання вже закрито. Ухвалені рішення — у `/referee log`, а команду можна ввести ще раз.
referee-log-empty = На цьому сервері рішень суддів не було.

## /history and /replay

command-history = Ігри, які тут завершилися
command-replay = Переглянути завершену гру з розкритими таємницями
history-option-number = Номер гри в /history (якщо не вказати — остання в цьому каналі)
history-empty =
    Зарахованих ігор тут ще немає. Тренування не зараховується. Як грати — у `/help`.
    -# Гра з каналу, який видно не всім, є у списку лише там.
history-game = { $game }, гра { $number }
history-players = Гравці: { $players }.
history-voided = Гру анульовано рішенням судді, тож вона не зараховується.
history-none-in-channel = У цьому каналі завершених ігор ще немає. Інші — у `/history`.
history-not-shown = Немає завершеної гри { $number }, яку можна тут показати. Список — у `/history`.
history-busy = Зараз я малюю кілька повторів одразу. Спробуйте за мить.
history-gone = Цієї гри вже немає в архіві. Ті, що є, — у `/history`.
history-record = Запис гри { $number }: роздача й усі ходи.
history-watch = Переглянути повтор
history-newer = Новіші
history-older = Давніші
history-read = Список ходів
history-get-record = Отримати запис

## The Quartets puzzle

puzzle-quartets-lines = У рядках — хто в кого просив. Просити можна лише колір, який маєте.
puzzle-quartets-goal = Хто точно має ваш колір?
puzzle-might-hold = Гравець { $seat } може мати не { $card }, а лише { $cards }.
puzzle-might-be = { $count ->
    [1] Можливо, { $card } не в гравця { $seat }. Остання карта може бути { $places }.
   *[other] Можливо, { $card } не в гравця { $seat }. Інші { $count } можуть бути { $places }.
}
puzzle-with-seat = в гравця { $seat }
puzzle-in-the-bank = в колоді
puzzle-rules-quartets =
    Карт кожного кольору по чотири. Ви просите в одного гравця колір, **який маєте самі**. Якщо такі карти є, ви забираєте їх усі. Якщо ні, тягнете карту з колоди.
    Зараз точно спрацює лише один запит. Знайдіть його за попередніми запитами, а тоді виберіть гравця й колір.
puzzle-reading-quartets =
    На малюнку вгорі — кількість карт у кожного гравця, нижче — ваші карти.
    1️⃣ → 2️⃣ 🍎 ✓ +1 означає: гравець 1 просить у гравця 2 червоний і отримує одну карту.
puzzle-asked-for-it = У рядку { $number } гравець { $seat } просить { $card }. А просити можна лише колір, який є на руці.
puzzle-kept-it = Відтоді { $card } у гравця { $seat } ніхто не просив.
puzzle-missing = { $count ->
    [1] Колода порожня, отже, { $count } карта «{ $card }», якої вам бракує, — в іншого гравця.
   *[other] Колода порожня, отже, { $count } карти «{ $card }», яких вам бракує, — в інших гравців.
}
puzzle-emptied = { $count ->
    [0] Після рядка { $number } у гравця { $seat } не було карт «{ $card }», а невідомих карт відтоді не додалося.
    [one] Після рядка { $number } у гравця { $seat } не було карт «{ $card }», а відтоді додалася лише { $count } невідома карта.
    [few] Після рядка { $number } у гравця { $seat } не було карт «{ $card }», а відтоді додалося лише { $count } невідомі карти.
   *[many] Після рядка { $number } у гравця { $seat } не було карт «{ $card }», а відтоді додалося лише { $count } невідомих карт.
}
puzzle-counted = { $count ->
    [0] Із запитів відомі всі карти гравця { $seat }: { $cards }.
    [one] Із запитів видно, що гравець { $seat } має { $cards }, тож лишається тільки { $count } невідома карта.
    [few] Із запитів видно, що гравець { $seat } має { $cards }, тож лишається тільки { $count } невідомі карти.
   *[many] Із запитів видно, що гравець { $seat } має { $cards }, тож лишається тільки { $count } невідомих карт.
}
puzzle-few-cards = { $count ->
    [one] Гравець { $seat } має лише { $count } карту.
    [few] Гравець { $seat } має лише { $count } карти.
   *[many] Гравець { $seat } має лише { $count } карт.
}
puzzle-cannot-fail = Отже, **гравець { $seat } точно має { $card }**, і цей запит не схибить.

## The BeFOUR puzzle

puzzle-befour-first = { $count ->
    [one] **Зберіть { $color } ряд із чотирьох за { $count } хід** за будь-якої гри суперника. Куди поставити жетон 1, { $token }?
    [few] **Зберіть { $color } ряд із чотирьох за { $count } ходи** за будь-якої гри суперника. Куди поставити жетон 1, { $token }?
   *[many] **Зберіть { $color } ряд із чотирьох за { $count } ходів** за будь-якої гри суперника. Куди поставити жетон 1, { $token }?
}
puzzle-befour-goal = { $count ->
    [one] Зберіть { $color } ряд із чотирьох за { $count } хід.
    [few] Зберіть { $color } ряд із чотирьох за { $count } ходи.
   *[many] Зберіть { $color } ряд із чотирьох за { $count } ходів.
}
puzzle-befour-next = { $count ->
    [1] **Переможіть цим ходом.** Куди поставити { $token }?
   *[other] **Переможіть за { $count } ходи.** Куди поставити { $token }?
}
puzzle-rules-befour =
    Ви та суперник маєте по кольору й по черзі ставите наступний жетон на будь-яку порожню клітинку. Жетон може бути будь-якого кольору.
    - **Чотири вашого кольору в ряд — перемога:** по горизонталі, вертикалі чи діагоналі, хоч би хто поставив останній.
    - 🌈 Джокер — це всі кольори одразу.
    Переможіть за відведені ходи, **хоч як добре гратиме суперник**. Виберіть стовпець, а тоді клітинку. За суперника граю я.
puzzle-reading-befour = На малюнку праворуч — наступні жетони за номерами і хто який поставить.
puzzle-right-so-far = Поки що правильно! Суперник ставить { $token } на { $square }.
puzzle-own-goal = На { $square } { $token } завершує ряд суперника.
puzzle-drawn = Після { $square } жодного ряду вже не зібрати, тож це нічия.
puzzle-no-row = На { $square } { $token } не завершує жодного вашого ряду, а це був ваш останній хід.
puzzle-outrun = Після вашого ходу на { $yours } суперник ставить { $token } на { $square } і перемагає.
puzzle-stopped = Після вашого ходу на { $yours } суперник ставить { $token } на { $square }. Тепер ви не встигнете перемогти.
puzzle-prepares = Поставте { $token } на **{ $square }**. Загрози ще немає, але завадити всьому, що готує цей хід, суперник не зможе.
puzzle-forces = Поставте { $token } на **{ $square }**. Ви загрожуєте виграти на { $threats }, тож суперник мусить там блокувати.
puzzle-forks = Поставте { $token } на **{ $square }**. Ви загрожуєте виграти на { $threats }, а заблокувати все одразу суперник не може.
puzzle-unblockable = Поставте { $token } на **{ $square }**. Ви загрожуєте виграти на { $threats }, а блокувати суперник не може: його жетон завершив би ваш ряд.
puzzle-averts = Водночас ви займаєте клітинку, на якій виграв би суперник.
puzzle-reply = Найкращий захист — { $token } на { $square }.
puzzle-finishes = Поставте { $token } на **{ $square }**: чотири в ряд!

## The puzzles' pictures

puzzle-picture-you = Ви
puzzle-picture-rival = Суперник
puzzle-picture-bank = Колода
puzzle-picture-drew = узято карту
puzzle-picture-lucky = щаслива карта
puzzle-picture-laid = викладено квартет
puzzle-picture-asked = просить колір
puzzle-picture-got = +2: дали 2 карти
puzzle-picture-none = не дали нічого
puzzle-picture-wins = 4 в ряд — перемога
puzzle-picture-wild = Усі кольори

## The puzzles' alt text

puzzle-alt-quartets = Який запит точно спрацює? Ви гравець { $seat }, маєте { $cards }. Карт у гравців, від першого: { $sizes }. Колода: { $bank }. Хто в кого що просить:
puzzle-alt-got = { $seat } у { $target } { $color }, отримує { $count }.
puzzle-alt-no = { $seat } у { $target } { $color }, немає.
puzzle-alt-drew = { $seat } у { $target } { $color }, тягне карту.
puzzle-alt-lucky = { $seat } у { $target } { $color }, витягує його.
puzzle-alt-laid = { $seat }: { $color } квартет.
puzzle-alt-befour = Форсуйте перемогу наступними жетонами. Ваш колір: { $color }. Колір суперника: { $rival }.
puzzle-alt-line = Щойно зіграно, починаючи з вашого ходу: { $squares }.
puzzle-alt-tokens = Наступні жетони: { $tokens }.
puzzle-alt-yours = { $token } вам
puzzle-alt-rivals = { $token } суперникові

## /daily

command-daily = Розв’язати сьогоднішні головоломки, по одній на гру
daily-heading = 🧩 **Головоломки дня** · { $date } · складність { $level } з { $levels }
# No preposition before $time: it would be «о» or «об» by the hour.
daily-next = Нові головоломки з’являться { $countdown } ({ $time }).
daily-tries-left = { $count ->
    [0] Не розв’язано.
    [one] Лишилася { $count } спроба.
    [few] Лишилося { $count } спроби.
   *[many] Лишилося { $count } спроб.
}
daily-solved-on-try = Розв’язано з { $number }-ї спроби.
daily-streak = { $count ->
    [one] 🔥 Серія: { $count } день.
    [few] 🔥 Серія: { $count } дні.
   *[many] 🔥 Серія: { $count } днів.
}
daily-which-seat = Виберіть гравця, а тоді колір.
daily-ask-which-color = Який колір просити в гравця { $seat }?
daily-pick-square = На яку клітинку?
daily-solved = **Розв’язано!** Ось чому це працює:
daily-failed = **Це була остання спроба.** Ось розв’язок:
daily-closed = Головоломки того дня вже закрито. Сьогоднішні — у `/daily`.
# $date may end in a full stop («4 січ.»), hence the brackets.
daily-shared = **{ $name }** ділиться результатом головоломки { $title } ({ $date }).
daily-seat-button = Гравець { $seat }
daily-button = Головоломки дня
daily-again-button = Спробувати ще
daily-share-button = Поділитися
daily-solution-button = Розв’язок
daily-next-button = Далі
daily-profile-streak = Серія головоломок { $title }: { $count } (рекорд { $best })

## Yesterday's puzzle, older days and Another

daily-needs-yesterday = { $count ->
    [one] 🔥 Розв’яжіть учорашню, щоб зберегти серію ({ $count } день). Час спливе { $countdown }.
    [few] 🔥 Розв’яжіть учорашню, щоб зберегти серію ({ $count } дні). Час спливе { $countdown }.
   *[many] 🔥 Розв’яжіть учорашню, щоб зберегти серію ({ $count } днів). Час спливе { $countdown }.
}
daily-today-status = Сьогоднішня: { $status }
daily-yesterday-button = Учорашня: { $title }
daily-yesterday-too = 🔥 Для серії потрібна й учорашня.
daily-today-too = Тепер — сьогоднішню.
daily-rules-back-button = До головоломки
daily-older-button = Архів
daily-older-menu = Виберіть інший день
daily-older-solved = Розв’язано: { $titles }
daily-still-counts = Це вчорашні, тож вони ще зараховуються до ваших серій.
daily-no-streak = Ці — просто для розваги, на серії вони не впливають.
daily-late = На серію це не впливає.
daily-no-older = Давніших головоломок ще немає. Натисніть **Ще одну**.
daily-another-button = Ще одну
daily-difficulty-button = Складність
daily-another-heading = 🧩 **Ще одна головоломка** — розв’язуйте скільки хочете
daily-another-about = Розв’яжете з першої спроби — наступна буде складніша. Витратите всі спроби — легша. На серії вони не впливають.
daily-difficulty = Складність { $level } з { $levels }
daily-difficulty-menu = { $title }: вибір складності
daily-easiest = Найлегша
daily-hardest = Найскладніша
daily-next-difficulty = Далі — складність { $level }.
daily-resume-button = Продовжити { $title }
daily-replaced = Цю головоломку замінила нова. Щоб продовжити, введіть `/daily` і натисніть **Ще одну**.
daily-busy = Головоломки зараз розв’язує стільки людей, що я не встигаю. Спробуйте за хвилину.

## A server's daily post, and its screen in /settings

daily-post-solvers = Хто тут розв’язав учорашню головоломку { $title }? { $names }.
daily-post-earlier-solvers = Хто тут розв’язав головоломку { $title } за { $date }? { $names }.
daily-post-turn = Нові головоломки з’являються щодня ({ $time }).
daily-post-others = { $count ->
    [one] ще { $count } гравець
    [few] ще { $count } гравці
   *[many] ще { $count } гравців
}
daily-post-streak = { $count ->
    [0] Розв’яжіть сьогодні хоч одну, щоб почати серію сервера.
    [one] 🔥 Серія сервера: { $count } день.
    [few] 🔥 Серія сервера: { $count } дні.
   *[many] 🔥 Серія сервера: { $count } днів.
}
daily-post-button = Щоденний допис
daily-post-off = **Щоденний допис із головоломками вимкнено.**
daily-post-on = **Щоденний допис із головоломками виходить у каналі { $channel }.**
daily-post-about = Це один беззвучний допис на день ({ $time }): хто розв’язав учорашні головоломки та яка серія в сервера.
daily-post-coming = Наступний вийде { $countdown }.
daily-post-no-zone = Часовий пояс сервера ще не задано, тож час нижче вказано за UTC.
daily-post-menu = Виберіть канал для допису
daily-post-hour-menu = Виберіть час допису
daily-post-hour = Щодня, { $time }
daily-post-off-button = Вимкнути
daily-post-back-button = Назад
daily-post-cannot = Щоб писати в каналі { $channel }, мені бракує дозволів: { $permissions }. Зверніться до адміністратора сервера або виберіть інший канал.
permission-read_message_history = «Читати історію повідомлень»

## /forget-me

command-forget-me = Стерти все, що Fourfold зберігає про вас
forget-confirm = Це зітре з Fourfold ваш ID у Discord, ваші імена й налаштування на всіх серверах. Ви втратите рейтинги й серії головоломок і вийдете з усіх поточних ігор. В інших гравців результати збережуться, а ви значитиметеся в них як «Колишній гравець». Якщо вас відсторонено рішенням судді, відсторонення лишиться — як код без імені, який я можу зіставити з вашим ID. Скасувати стирання не можна.
forget-backups = { $days ->
    [one] У моїх резервних копіях ваші дані можуть лишатися ще до { $days } дня. Якщо тоді мене буде вимкнено, вони зітруться під час наступного запуску.
    [few] У моїх резервних копіях ваші дані можуть лишатися ще до { $days } днів. Якщо тоді мене буде вимкнено, вони зітруться під час наступного запуску.
   *[many] У моїх резервних копіях ваші дані можуть лишатися ще до { $days } днів. Якщо тоді мене буде вимкнено, вони зітруться під час наступного запуску.
}
forget-button = Забути мене
forget-cancelled = Нічого не стерто.
forget-done = Готово, я вас більше не пам’ятаю. Повертайтеся будь-коли — як новий гравець.
forget-done-within-a-day = Я вас більше не пам’ятаю. Сліди, що лишилися на моєму диску, буде перезаписано протягом доби. Повертайтеся будь-коли — як новий гравець.
forget-done-but-not-overwritten = Я вас більше не пам’ятаю. На моєму диску могли лишитися сліди, а перезаписати їх зараз не вдається. Пробуватиму, доки вони не зникнуть.

## What a host's `fourfold check --channel` posts for a moment

check-table = Власник бота перевіряє Fourfold. Це повідомлення зникне автоматично.
check-thread-name = Перевірка Fourfold
