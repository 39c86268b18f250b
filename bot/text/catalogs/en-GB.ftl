### British English. It differs from en-US.ftl only in spelling, quotation marks and a few usages:
### colour, organiser, defence, practising, cancelled, tick, 8 January.
### The title Color Quartets stays as it is.

language-name = English (UK)
list-separator = { ", " }
former-player = Former player
quartets-title = Color Quartets
befour-title = BeFOUR You Know

command-quartets = Color Quartets: collect fours
command-quartets-start = Open a game of Color Quartets
command-quartets-ask = Ask a player for a colour that you hold
command-quartets-hand = See your cards. Nobody else will
command-quartets-table = Bring the table to the bottom of the channel
command-befour = BeFOUR You Know: a secret four in a row
command-befour-start = Open a game of BeFOUR You Know
command-befour-place = Put the drawn token on an empty square
command-befour-color = See your secret colour. Nobody else will
command-befour-board = Bring the board to the bottom of the channel
command-befour-lines = The board in words, or the open lines through a square
command-join = Take a seat, or take back one that you lost to the clock
command-leave = Give up your seat. Mid-game, a computer plays it on
command-begin = Deal, and begin the game
command-stop = Close your lobby, or vote to stop the game
command-remove = For moderators: take a player's seat away
command-rules = How to play, with a picture
command-help = How to play, a practice game, and your privacy
command-settings = Your DMs and language and, for managers, this server's settings
option-computers = How many computer players to seat
option-level = How well the computers play (medium unless you say)
option-pace = How long each turn may take
option-first = Who goes first
option-language = The table's language
option-invite = Someone to ping, and hold a seat for
option-invite-another = Another person to invite
option-removed = Who to remove
option-moderator-reason = For a moderator: why, which everyone will see
option-asked = Who to ask
option-color = A colour in your hand
option-square = A column and a row, like d4
quartets-option-open_log = House rule: every past ask stays viewable
befour-option-tiebreak = House rule: instead of a draw, the most lines of three wins

pace-blitz = 30 seconds a turn
pace-live = 2 minutes a turn
pace-relaxed = 15 minutes a turn
pace-slow = a day a turn
pace-none = no clock
pace-blitz-choice = blitz: 30 seconds a turn
pace-live-choice = live: 2 minutes a turn
pace-relaxed-choice = relaxed: 15 minutes a turn
pace-slow-choice = slow: a day a turn
pace-none-choice = no clock: void after 30 days without a move
level-easy-choice = easy
level-medium-choice = medium
level-hard-choice = hard
level-easy-option = Easy computers
level-medium-option = Medium computers
level-hard-option = Hard computers
level-easy-about = Overlooks things, and forgets quickly
level-medium-about = Careful, and forgets nothing
level-hard-about = Works out your secrets
level-easy-seat = { $name } (easy computer)
level-medium-seat = { $name } (medium computer)
level-hard-seat = { $name } (hard computer)

lobby-join-button = Join
lobby-leave-button = Leave
lobby-begin-button = Begin
lobby-add-button = Add computer
lobby-drop-button = Remove computer
lobby-options-button = Options
lobby-level-menu = How well the computers play
lobby-rematch-heading = **{ $title }**: rematch!
lobby-seat-host = { $name } (host)
lobby-seat-invited = { $name } (invited)
lobby-seat-unpinged = { $name } (invited, without a ping)
lobby-seat-asked = { $name } (still there?)
lobby-needs-players = { $count ->
    [one] Needs { $count } more player: tap **Join**, or **Add computer**.
   *[other] Needs { $count } more players: tap **Join**, or **Add computer**.
}
lobby-seats-held = Seats are held for those invited, who tap **Join**.
lobby-changed-pace = The host changed the pace to { $pace }.
lobby-changed-rules = The host changed the house rules.
lobby-changed-to-no-rules = The host turned the house rules off.
lobby-changed-to-rated = The host made this game rated.
lobby-changed-to-friendly = The host made this game friendly: unrated, with hints for everyone.
lobby-changed-to-unrated = This is now an unrated game without hints.
lobby-changed-join-again = { $count ->
    [1] Tap **Join** again to keep your seat in { $title }.
   *[other] Tap **Join** again to keep your seats in { $title }.
}
lobby-awaits-rematch = It begins when everyone taps **Join**.
lobby-begin-without = **Begin** starts without the rest.
lobby-awaits-answers = This game is rated, so it begins once those who joined a while ago tap **Join** again.
lobby-begin-without-from = From { $time }, **Begin** starts without them.
lobby-open = Tap **Join** to take a seat, and **Begin** when everyone is in.
lobby-full = The table is full. Tap **Begin**!
lobby-ready = Tap **Begin** when you are ready.
lobby-first = { $name } goes first.
lobby-first-if-joins = { $name } goes first, after joining.
lobby-summary = { $fewest } to { $most } players · { $pace } · closes { $closes } if idle
lobby-brings-dm = Players get their secret in one silent DM, which `/settings` turns off.
lobby-closed = This lobby was closed. `/{ $game } start` opens a new one.
lobby-closed-idle = This lobby closed because nobody began the game. `/play` finds you another.
lobby-closed-deserted = This lobby closed because everyone left. `/{ $game } start` opens a new one.
lobby-closed-unreachable = This lobby closed because it was out of reach for a week. `/{ $game } start` opens a new one.
befour-offer-tiebreak = With three or four players, careful games mostly end in a draw. The tiebreak gives those to whoever has the most lines of three.
befour-use-tiebreak = Use the tiebreak
befour-drop-tiebreak = Drop the tiebreak
quartets-use-open_log = Use the open log
quartets-drop-open_log = Drop the open log
options-heading = **Your lobby's options.** A friendly game is unrated, gives everyone hints, and may have no clock.
options-friendly-button = Make it friendly
options-rated-button = Make it a usual game
options-remove-menu = Remove someone

table-turn = **{ $name }'s turn**, which ends { $ends }.
table-turn-still = ⏰ Still **{ $name }'s turn**, which ends { $ends }.
table-turn-no-clock = **{ $name }'s turn.**
quartets-prompt = { $mention }, who will you ask?
befour-prompt = { $mention }, you drew { $token }. Which column?
table-covered = ⏰ **{ $name }** ran out of time, so a computer plays this turn.
table-thinking = 🤖 **{ $name }** is thinking…
table-thinking-for = 🤖 A computer is thinking for **{ $name }**…
table-bank = ⏳ Your time bank runs out { $ends }.
table-bank-last = ⏳ Your time bank runs out with this turn. Move in time, or you lose your seat.
table-missed-last = You missed your last turn. Miss this one too and you lose your seat.
table-missed-before = You have already run out of time at least twice. Miss this turn and you lose your seat.
table-played-on = { $count ->
    [one] A computer plays that seat on.
   *[other] Computers play those seats on.
}
table-votes = Votes to stop: { $votes } of the { $needed } needed. `/{ $game } stop` adds yours.
table-first-absent = The person named to go first did not join, so the usual rule chose.
table-restored = This game was restored from a backup, so it goes on unrated.
table-friendly = A friendly game: unrated, with hints for everyone.
table-busy = I am very busy, so tables and DMs may be slow. Your clock starts when the table shows your turn.
table-no-dm = { $count ->
   *[other] { $names }: I can't send you a DM, and that's fine. Tap **{ $button }** or type `{ $command }`, and only you will see it.
}
table-not-posted = That is saved, but I could not show the table. The clock waits until I can.
table-hint-button = Hint
table-log-button = Log
table-rules-button = Rules
table-quit-button = End practice
table-return-button = Take my seat back
quartets-secret-button = My hand
befour-secret-button = My colour
quartets-ask-button = Ask { $name }
log-heading = Every move
log-empty = Nobody has moved yet.
log-earlier-button = Earlier
log-later-button = Later

quartets-whom = Who will you ask?
quartets-which-color = Ask { $name } for which of your colours?
quartets-color-button = { $color } ({ $count })
quartets-move-button = Ask { $name } for { $color }
quartets-color-suggestion = { $card } { $drawing } (you hold { $count })
befour-which-column = You drew { $token }. Which column?
befour-which-square = Put { $token } on which square? Or pick another column.
befour-move-button = Put it on { $square }
panel-turn-ends = Your turn ends { $ends }.
panel-turn-missed = ⏰ Your time ran out, so that turn has passed.
panel-bank-ends = ⏳ Move, or lose your seat { $ends }.
panel-seat-back = You have your seat back.
panel-vote-withdrawn = You played on, so your vote to stop is withdrawn.
done-joined = You have a seat.
done-asked = I have asked those who joined a while ago whether they are still there. The game begins once they answer.
done-left = You have left the table.
done-voted = Your vote to stop is counted. It takes everyone who is playing, and a move of yours withdraws it.
done-removed = That player has lost their seat.

ping-turn = It's your turn in { $title }.
ping-reminder = It's still your turn in { $title }, and only a few hours are left.
ping-invited = { $count ->
    [1] { $name } invites you to { $title }. Tap **Join** to take your seat.
   *[other] { $name } invites you to { $title }. Tap **Join** to take your seats.
}
ping-rematch = { $count ->
   *[other] { $name } wants a rematch at { $title }. Tap **Join** to accept.
}
ping-can-begin = { $count ->
   *[other] { $title } has enough players. Tap **Begin** to start.
}
ping-still-there = { $count ->
    [1] { $title } is about to begin. Are you still there? Tap **Join** to be dealt in.
   *[other] { $title } is about to begin. Are you all still there? Tap **Join** to be dealt in.
}

verdict-win = 🏆 **{ $name } wins!**
verdict-forfeit = 🏆 **{ $name } wins**, as the last one at the table.
verdict-shared = 🏆 **{ $names } share the win!**
verdict-draw = 🤝 **It's a draw.**
void-stopped = **A moderator stopped this game, so it counts for nobody.**
void-voted = **The players agreed to stop, so this game counts for nobody.**
void-stopped-alone = **{ $name } stopped this game, so it counts for nobody.**
void-deserted = **No person is left playing, so this game counts for nobody.**
void-idle = **Nobody moved for 30 days, so this game counts for nobody.**
void-no_channel = **Its channel was deleted, so this game counts for nobody.**
void-unreachable = **Its players could not reach it for a week, so this game counts for nobody.**
void-called_off = **Its tournament called this game off, so it counts for nobody.**
void-dealt_again = **This game was restored from a backup, so its tournament deals it again in a new thread.**
void-practice_ended = **Practice is over. Come back any time!**
void-practice-idle = **This practice ended because its time for a move ran out.**
ending-rating = rating { $rating } ({ $gain })
ending-seat-unrated = unrated (made no move)
ending-provisional = A ? marks a new player's provisional rating.
unrated-computers = Games with computers are counted apart, and move no rating.
unrated-friendly = Friendly games are counted apart, and move no rating.
unrated-restored = This game was restored from a backup, so it moves no rating.
unrated-too_short = This game ended before everyone had had a turn, so it is not counted.
unrated-unplayed = Fewer than two people made a move of their own, so this game moves no rating.
unrated-practice = Practice is not counted.
ending-rematch-button = Rematch
ending-review-button = Review
ending-replay-button = Replay

dm-heading = **{ $title }** in **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** in { $channel }
dm-back-button = Back to the table
dm-departure-left = You left this game.
dm-departure-timed_out = You ran out of time too often, and lost your seat.
dm-departure-empty-bank = You used up your time bank, and lost your seat.
dm-departure-removed = A moderator removed you from this game.
dm-departure-unknown = You no longer had your seat in this game.

refusal-no-table = There is no game in this channel. `/play` finds you a table, `/{ $game } start` opens one, and `/games` lists yours.
refusal-other-game = This channel is playing { $title }, so its commands begin with `/{ $game }`.
refusal-channel_busy = This channel already has a game of { $title }. `/{ $game } { $table }` brings it down here.
refusal-server_full = This server has reached its limit of open tables ({ $limit }). Wait for one to end.
refusal-too_many_tables = You have reached one person's limit of tables here ({ $limit }). Finish or leave one first.
refusal-too_fast = You have reached the limit of new tables for one minute ({ $limit }). Try again shortly.
refusal-too_many_seats = That is more players than { $title } has seats ({ $limit }). Invite fewer, or seat fewer computers.
refusal-over = That game is over. `/{ $game } start` opens a new one.
refusal-gone = That button belongs to a table that is no longer here. `/games` lists yours.
refusal-unreadable = I can't read that game any more, so I have set it aside. You can start a new one.
refusal-begun = This game has already begun, so its seats are settled. You can watch, or find another table with `/play`.
refusal-not_begun = This game has not begun yet. Tap **Begin** when everyone has joined.
refusal-not_over = That game has not finished, so its secrets are still secret.
refusal-already_seated = You already have a seat. Tap **Begin** when everyone has joined.
refusal-already_playing = This game has already begun, and you are playing in it.
refusal-table_full = Every seat is taken or held. You can watch, or find another table with `/play`.
refusal-no_room_for_computer = Your table is full, so there is no seat for a computer. Tap **Begin**.
refusal-seats_held = Every seat is taken or held. To make room for a computer, remove someone under **Options**.
refusal-too_few = { $limit ->
    [one] { $title } needs at least { $limit } player. Wait for a friend, or have the host tap **Add computer**.
   *[other] { $title } needs at least { $limit } players. Wait for a friend, or have the host tap **Add computer**.
}
refusal-too_few_for_host = { $limit ->
    [one] { $title } needs at least { $limit } player. Wait for a friend, or tap **Add computer**.
   *[other] { $title } needs at least { $limit } players. Wait for a friend, or tap **Add computer**.
}
refusal-no_computer = There is no computer at this table to remove.
refusal-join_first = You don't have a seat here. Tap **Join** first.
refusal-no_seat_to_leave = You have no seat here to leave.
refusal-accept_first = A seat is held for you. Tap **Join** to take it first.
refusal-watching = You are not playing in this game. You can watch, and join the next one.
refusal-gave_up = You no longer have your seat in this game. You can join the next one.
refusal-can_return = You can have your seat back, once: tap **Take my seat back** on the table, or type `/{ $game } join` there.
refusal-not_seated = That person has no seat at this table.
refusal-not_your_turn = It is { $name }'s turn just now.
refusal-covered = Your time ran out, so a computer is playing this turn. The next one is yours again.
refusal-stale = The table has moved on since that button appeared. Use the newest one.
refusal-host_closes = Only the host, { $name }, or a moderator can close this lobby. Other players can **Leave** it.
refusal-host_arranges = Only the host, { $name }, can add computers or change this lobby.
refusal-barred = { $name } is barred from rated games in this server, and can play only friendly games and games with computers. `/referee log` says why.
refusal-clock_needed = Only a friendly game can have no clock.
refusal-moderators-only = Only someone with the Manage Messages permission can remove a player.
refusal-players_cannot_remove = In a game that dealt you in you are only a player, even after giving up your seat. That is for another moderator. A player who is away loses their seat after two turns.
refusal-cannot_void_own_game = That would cancel a game that you played in, so it is for another moderator.
refusal-already_voted = You have already voted to stop. It takes everyone who is playing.
refusal-no_hints = Hints are for friendly games, and those with no other person at the table. Try **Practice** in `/help`.
refusal-not_in_that_game = That is for the players of that game. `/{ $game } start` opens a new one.
refusal-too_busy_to_think = I am too busy to think that over just now. Try again in a moment.
refusal-no-bots = Bots can't take a seat. For a computer player, use the `computers` option.
refusal-invite-in-dm = Nobody else can see this DM. To play with friends, start a game in a server.
refusal-managers-only = Only someone with the Manage Server permission can change that.
refusal-servers-only = That works only in a server, and not in my DM.

place-missing-permissions = { $count ->
    [one] I need the { $permissions } permission in this channel. A server admin can give it to me.
   *[other] I need the { $permissions } permissions in this channel. A server admin can give them to me.
}
permission-view_channel = View Channel
permission-attach_files = Attach Files
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-create_public_threads = Create Public Threads
permission-connect = Connect
place-not-invited = My commands are here but I am not, so I could not keep a game going. A server admin can [invite me](<{ $link }>).
place-locked-thread = This thread is locked, so nobody could play here. Unlock it, or start somewhere else.
place-private-thread = I am not a member of this private thread, so I could not keep a game going. Mention { $bot } here to add me, and try again.

reply-hold-on = ⏳ This is taking me a little longer than usual. Hold on…
reply-done = Here it is.
error-restarting = I am restarting, and no game will be lost. Please try again in a moment.
error-unknown-control = That button no longer does anything. `/help` shows what does.
error-not-saved = I could not save that, so nothing has changed. Please try again in a moment.
error-not-sent = Discord did not take my answer. If that was a move, look at the table before you try again.
error-outdated-command = That command has changed. Type it again, picking from the list that Discord offers.
error-broken = Something went wrong on my side. Your game is safe; please try again.

command-play = Find a table, and people to play with
play-option-game = Which game (whichever is waiting, unless you say)
play-seated = You have a seat at **{ $title }** in { $channel }
play-rated = rated
play-waiting = { $count ->
    [one] Waiting for { $count } more player. I will ping you once the game can begin.
   *[other] Waiting for { $count } more players. I will ping you once the game can begin.
}
play-waiting-pinged = { $count ->
    [one] Waiting for { $count } more player.
   *[other] Waiting for { $count } more players.
}
play-meanwhile = Play meanwhile, and keep your seat:
play-can-begin = There are enough players. Tap **Begin** on the table.
play-begun = The game has begun.
play-puzzle-button = A puzzle
play-computer-button = A computer
play-leave-button = Leave
play-live-button = Play live instead
play-also-waiting = { $name } is already waiting to play { $title } in { $channel } ({ $pace }).
play-switch-button = Sit there instead
play-computer-in-dm = I can't open a second table here. To play a computer meanwhile, type `/play` in my DM. You keep your seat.
play-in-dm = In my DM you play computers. To find people, type `/play` in a server.

help-play = **New here?** `/play` finds you a table.
help-play-button = Play
help-other-ways = **Practice** has easy computers and hints. `/{ $game } start` sets up a table your own way.
help-start-in-dm = **Practice** here with easy computers and hints, or play harder ones with `/{ $game } start`.
help-more = Also: `/daily`, `/games`, `/tournament`, `/standings`, `/profile`, `/history`, `/replay`, `/settings` and `/forget-me`
help-more-in-dm = Also: `/daily`, `/games`, `/settings` and `/forget-me`
help-screen-reader = Screen reader? Use text tables: `/settings`
help-commands-button = Commands
help-practice-button = Practice
help-rules-button = Full rules
help-other-button = How to play { $title }
help-privacy-button = Privacy and contact
help-policy-button = Privacy policy
help-privacy-heading = Your privacy
help-privacy =
    I store your Discord id, your display name, your language and settings, and your games, puzzles and ratings. I cannot read your messages, and I send nothing anywhere but Discord.
    A server's data is erased 30 days after I leave it. `/forget-me` erases yours at once, everywhere.
help-contact = To ask about your data or report a problem, contact this bot's host: { $contact }

settings-dms-on = **Your DMs are on.** In each game I send you what only you may see.
settings-dms-off = **Your DMs are off.** Tap { $buttons } on the table instead.
settings-dms-turn-on = Turn DMs on
settings-dms-turn-off = Turn DMs off
settings-text-on = **Text tables are on.** Your turn and your puzzles come in words, in place of pictures.
settings-text-off = **Text tables are off.** They put your turn and your puzzles into words, for a screen reader.
settings-text-turn-on = Turn text tables on
settings-text-turn-off = Turn text tables off
settings-own-language = My language: { $language }
settings-own-language-automatic = My language: the same as in Discord
settings-server = This server is in **season { $season }**. Its default pace is **{ $pace }**.
settings-pace = Default pace: { $pace }
settings-server-language = Tables' language: { $language }
settings-server-language-automatic = Tables' language: that of whoever opens one
settings-for-managers = Someone with the Manage Server permission can change those.
settings-server-button = Server settings
settings-season-button = Start a new season
season-confirm = Start season { $season }? Everyone's rating and record begin afresh, and I announce it in this channel. The old standings stay in `/standings`.
season-start-button = Start season { $season }
season-begun = 🏁 **Season { $season } has begun!** Ratings and records start afresh. Earlier seasons stay in `/standings` and `/profile`.
season-champions =
    { $count ->
        [1] 👑 { $names } is the { $title } champion of season { $season }.
       *[other] 👑 { $names } are the { $title } champions of season { $season }.
    }
season-champions-many = 👑 { $count } players share first place at { $title } in season { $season }.
cancel-button = Cancel
default-rules-button = House rules
quartets-default-open_log-on = In { $title }, the open log is **on** by default.
quartets-default-open_log-off = In { $title }, the open log is **off** by default.
befour-default-tiebreak-on = In { $title }, the tiebreak is **on** by default.
befour-default-tiebreak-off = In { $title }, the tiebreak is **off** by default.
default-rules-about = New lobbies begin with these. A host can still choose otherwise. Tournaments use them too, but always have the tiebreak.
champion-role-button = Champion's role
champion-role-menu = Choose a role for the champion
champion-role-clear-button = Give no role
champion-role-none = I give the champion no role.
champion-role = The role for the latest champion is { $role }.
champion-role-about = A role that you choose goes to each game's champion when a season ends, and to the winner when a tournament ends. I take it from those who had it from me before.
champion-role-unknown = I cannot see that role. It may have been deleted, or I may not be a member of this server.
champion-role-not-givable = Discord decides who has { $role }, so I cannot give it. Choose another role.
champion-role-has-permissions = I will not give { $role } while it has permissions. Clear them, or choose a role that has none.
champion-role-has-overwrites = I will not give { $role } while a channel has permissions set for it. Remove those, or choose another role.
champion-role-not-yours = You could not give { $role } yourself. That takes the Manage Roles permission, and a role of your own above it.
champion-role-needs-permission = I cannot give or take { $role } without the **Manage Roles** permission. Turn it on for my role, in Server Settings under Roles.
champion-role-above-bot = I cannot give or take { $role } until my own role is above it. Drag mine higher, in Server Settings under Roles.

zone-option = For managers: this server's time zone. Type a city, a country or a zone
zone-button = Time zone
zone-is = This server keeps the time of **{ $zone }**, where it is now **{ $time }**.
zone-none = This server has no time zone yet.
zone-about = I use it to read the times that organisers type, and for whatever comes at a set hour. Tournaments that are already announced keep their times.
zone-how = Pick a city that keeps your time. For any other, use `/settings` and type it into its `timezone` option.
zone-menu = Pick a city that keeps your time
zone-choice = { $zone } · { $time }
zone-which = Which of these do you mean by **{ $typed }**? Nothing has changed yet.
zone-unknown = I know no time zone for **{ $typed }**. Try your country, or the nearest large city.
zone-back-button = Back

computer-for = 🤖 Computer (for { $name })
departure-left = { $name } left the game.
departure-timed_out = { $name } ran out of time and lost the seat.
departure-removed = { $name } was removed by a moderator.
departure-unknown = { $name } did not finish the game.
given-up-cannot-win = A seat that was given up cannot win.
move-after-the-end = This game is already over.

quartets-color-red = red
quartets-color-orange = orange
quartets-color-yellow = yellow
quartets-color-green = green
quartets-color-blue = blue
quartets-color-purple = purple
quartets-color-pink = pink
quartets-color-brown = brown
quartets-drawing-red = apple
quartets-drawing-orange = carrot
quartets-drawing-yellow = star
quartets-drawing-green = frog
quartets-drawing-blue = whale
quartets-drawing-purple = grapes
quartets-drawing-pink = pig
quartets-drawing-brown = bear
quartets-spellings-red = reds, apples
quartets-spellings-orange = oranges, carrots
quartets-spellings-yellow = yellows, stars
quartets-spellings-green = greens, frogs
quartets-spellings-blue = blues, whales
quartets-spellings-purple = purples, violet, grape
quartets-spellings-pink = pinks, pigs
quartets-spellings-brown = browns, bears
quartets-cards = { $count } { $card }
quartets-no-cards = no cards

quartets-pitch = Ask for colours, remember who has what, and collect sets of four.
quartets-rules =
    Collect all four cards of a colour. Most sets of four wins!
    1. On your turn, pick a player and ask for a colour that you hold.
    2. If they have any, you get them all, and you ask again.
    3. If not, you draw a card. If it's the colour you asked for, ask again. Otherwise your turn ends.
    4. Four of a colour go down on the table. The game ends when all eight are down.
    -# Listen to what others ask for: it tells you what they hold. For 3 to 6 players.
quartets-coaching = Collect all four cards of a colour. Tap a player, then a colour that you hold. If they have it, you get it and go again. **Hint** suggests a move.
quartets-rule-open_log = House rule: open log. **Log** shows every ask so far.

quartets-asked-got = { $name } asked { $asked } for { $card } and got { $count }.
quartets-asked-drew = { $name } asked { $asked } for { $card }: no, and drew a card.
quartets-asked-lucky = { $name } asked { $asked } for { $card }: no, but drew one. Lucky!
quartets-asked-no = { $name } asked { $asked } for { $card }: no.
quartets-laid = { $name } laid the { $card } quartet!
quartets-refilled = { $name } had no cards, and drew one.
quartets-passed = { $name } had nobody to ask.
quartets-you-asked-got = You got { $count } { $card } from { $asked }.
quartets-you-asked-drew = { $asked } had no { $card }. You drew { $drawn }.
quartets-you-asked-lucky = { $asked } had no { $card }, but you drew one. Lucky!
quartets-you-asked-no = { $asked } had no { $card }, and the bank is empty.
quartets-you-laid = You laid the { $card } quartet!
quartets-you-refilled = Your hand was empty, so you drew { $drawn }.
quartets-you-passed = You had nobody to ask.
quartets-your-hand = Your hand: { $cards }.
quartets-no-more-turns = Your hand and the bank are empty, so you have no more turns. Your quartets still count.
quartets-all-laid = All eight quartets are down.
quartets-out-of-asks = A game ends after { $limit } asks, so the quartets on the table decide it.
quartets-showdown = { $count ->
    [0] { $name } laid no quartets.
    [one] { $name } laid { $count } quartet: { $emoji }
   *[other] { $name } laid { $count } quartets: { $emoji }
}
quartets-showdown-holding = { $count ->
    [0] { $name } laid no quartets, and held { $cards }.
    [one] { $name } laid { $count } quartet { $emoji }, and held { $cards }.
   *[other] { $name } laid { $count } quartets { $emoji }, and held { $cards }.
}

quartets-no-such-player = I can't tell who that is. You can ask { $players }.
quartets-several-players = More than one player fits that name. Use a seat number: { $players }.
quartets-asked-self = You can't ask yourself. You can ask { $players }.
quartets-empty-handed = That player has no cards. You can ask { $players }.
quartets-no-such-color = I don't know that colour. You can ask for { $cards }.
quartets-several-colors = Ask for one colour at a time: { $cards }.
quartets-color-not-held = You can only ask for a colour that you hold: { $cards }.

quartets-hint-completes = The asks so far show that { $name } has the rest of your { $card } quartet.
quartets-hint-sure = The asks so far show that { $name } has { $card }, so you will get it and go again.
quartets-hint-only-ask = You hold only { $card }, and { $name } is the only player you can ask.
quartets-hint-probable = Going by the asks so far, { $name } probably has { $card }.
quartets-hint-draws = { $name } has no { $card }, so this ask gets you a card from the bank.
quartets-hint-already-known = Everyone already knows you have { $card }, so asking { $name } for it gives no new colour away.
quartets-hint-likeliest = Of the other players, { $name } is the most likely to have { $card }.
quartets-hint-small-risk = Asking { $name } for { $card } puts just one card at risk, and says nothing of your bigger set.
quartets-hint-best-tried = I can't be sure, but asking { $name } for { $card } looks like your best move.

quartets-review-heading = Your review
quartets-review-moment = **Move { $number }:** you asked { $asked } for { $askedCard }. Asking { $name } for { $card } was better.
quartets-lesson-completes = From the earlier asks, you could tell that { $name } had the rest of your { $card } quartet.
quartets-lesson-sure = From the earlier asks, you could tell that { $name } had { $card }.
quartets-lesson-had-none = From the earlier asks, you could tell that { $asked } had no { $askedCard }.
quartets-lesson-likelier = From the earlier asks, you could tell that it was much more likely to get you a card.
quartets-lesson-gave-away = Everyone already knew that you had { $card }. Asking for { $askedCard } told them that you had that too.
quartets-review-none-missed = Well played! I found no clear mistakes.
quartets-review-no-asks = You didn't ask for a card in this game, so there is nothing to review.
quartets-review-note = Based only on what you could know.

befour-token-red = red
befour-token-yellow = yellow
befour-token-green = green
befour-token-blue = blue
befour-token-wild = wild

befour-pitch = Four in a row, but nobody knows which colour is yours.
befour-rules =
    You have a secret colour. Get four of it in a row, and don't let anyone guess which it is!
    1. On your turn, a token is drawn from the bag. It may be any colour.
    2. Put it on any empty square: to build your row, to spoil another, or to bluff.
    3. A 🌈 wild counts as every colour.
    4. Four in a row (across, down or diagonal) wins for that colour's owner, whoever finished it.
    -# If no row can be made any more, it's a draw. For 2 to 4 players.
befour-coaching = You win with four of your secret colour in a row, so put your tokens together and the others apart. Tap a column, then a square. **Hint** suggests a move.
befour-rule-tiebreak = House rule: tiebreak. Instead of a draw, the most lines of three wins.

befour-placed = { $name } put { $token } on { $square }.
befour-you-placed = You put { $token } on { $square }.
befour-row = That made { $count } { $color } in a row, { $start } to { $end }!
befour-row-of = That made { $count } { $color } in a row, { $start } to { $end }: { $name }'s colour!
befour-row-nobodys = That made { $count } { $color } in a row, { $start } to { $end }, but that colour is nobody's.
befour-your-color = Your secret colour is { $color }.
befour-no-row-left = No row of four can be made any more.
befour-own-row-first = When one wild finishes several players' rows, the row of whoever placed it comes first.
befour-threes-decide = The tiebreak decides: the most lines of three wins.
befour-showdown = { $name } was { $color }.
befour-showdown-threes = { $count ->
    [one] { $name } was { $color }, with { $count } line of three.
   *[other] { $name } was { $color }, with { $count } lines of three.
}

befour-no-such-square = A square is a column from a to h and a row from 1 to 8, like `{ $square }`.
befour-square-taken = That square is taken. Pick an empty one, like `{ $square }`.

befour-hint-wins = On { $square } this token makes four in a row in your colour, so you win.
befour-hint-only-square = The only free square is { $square }.
befour-hint-makes-three = On { $square } this token gives you a line of three, which counts in the tiebreak.
befour-hint-builds = On { $square } this token gives you { $count } of your 4 in a row.
befour-hint-blocks = On { $square } this token blocks a { $color } line that has { $count } of its 4, and that may be another player's colour.
befour-hint-blocks-rival = On { $square } this token blocks a { $color } line that has { $count } of its 4, and that is probably { $name }'s colour.
befour-hint-bluffs = This token's colour is probably nobody's, so making a { $color } line on { $square } may fool another player into blocking it.
befour-hint-harmless = On { $square } this token is not in the way of any line that you have started.
befour-hint-best-tried = I weighed up all the free squares, and { $square } came out best for your colour.

befour-review-heading = How easy was each colour to guess?
befour-review-seat = { $name } was { $color }. Someone watching had a { $percent }% chance of guessing that, on average.
befour-review-button = Bluffing
befour-review-bluffer = 🎭 **{ $name }** bluffed best.
befour-review-note = Based only on what anyone could see. A random guess is right 1 time in 4.
befour-review-covered = Moves that a computer made for someone are left out.

befour-moment = **Move { $number }:** you put { $token } on { $made }, but { $better } was better.
befour-lesson-wins = On { $better } it would have made your four in a row, and won the game.
befour-lesson-finished-row = You finished four in a row for { $color }, which wasn't your colour.
befour-lesson-spoiled-three = You were one token short of four in a row, and you blocked your own line.
befour-lesson-left-three = A { $color } line was one token short of four, and { $better } would have blocked it.
befour-lesson-two-ways = On { $better } it would have left you one token short of four, with more than one square to win on.
befour-lesson-gave-three = Your move left a { $color } line just one token short of four.
befour-lesson-makes-three = On { $better } it would have left you one token short of four in a row.
befour-lesson-scores = On { $better } it would have given you a line of three, which counts in the tiebreak.
befour-lesson-gave-score = You made a line of three for { $color }, which counts in the tiebreak.
befour-lesson-spoiled-two = You had two tokens towards a row, and you blocked your own line.
befour-lesson-left-two = A { $color } line had two of its four tokens, and { $better } would have blocked it.
befour-lesson-makes-two = On { $better } it would have given you two tokens towards a row.
befour-lesson-gave-two = You gave a { $color } line the second of its four tokens.
befour-lesson-none = There is no one simple reason, but { $better } gave you better chances.
befour-lesson-maybe-rival = That could have been another player's colour.
befour-moment-board = Your colour was { $color }. This was the board before your move:
befour-moment-note = Based only on what you could know.
befour-moment-none = Well played! I found no clear mistakes in your moves.
befour-moment-button = Move { $number }
befour-words-row = Row { $row }: { $squares }.
befour-words-square = { $square } { $token }
befour-words-empty-rows = { $count ->
    [one] Row { $rows } is empty.
   *[other] Rows { $rows } are empty.
}
befour-words-empty = The board is empty. Its columns are a to h, and its rows 1 to 8.
befour-words-yours = { $color } (your colour)
befour-words-nobodys = { $color } (nobody's)
befour-words-any = any colour
befour-words-threat = One token short of four: { $color }, on { $squares }.
befour-words-across = Across, { $start } to { $end }: { $color } has { $count } of 4, and needs { $free }.
befour-words-down = Down, { $start } to { $end }: { $color } has { $count } of 4, and needs { $free }.
befour-words-diagonal = Diagonal, { $start } to { $end }: { $color } has { $count } of 4, and needs { $free }.
befour-words-through = **Open lines through { $square }**, which is empty:
befour-words-through-token = **Open lines through { $square }**, which holds { $token }:
befour-words-untouched = { $count ->
    [one] { $count } line has no token yet.
   *[other] { $count } lines have no token yet.
}
befour-words-dead = None. No row of four can be made through it any more.
befour-words-best = **Open lines with two tokens or more**, the fullest first:
befour-words-no-best = No open line has two tokens yet.
befour-words-more = { $count ->
    [one] There is { $count } more. Give `/befour lines` a square to hear all of its lines.
   *[other] There are { $count } more. Give `/befour lines` a square to hear all of its lines.
}
befour-lines-button = Open lines
befour-lines-menu = Open lines through a square

picture-alphabet = abcdefghijklmnopqrstuvwxyz
picture-color-count = { $count } { $color }
picture-winner = Winner!
picture-shared-win = Shared win!
picture-game-over = Game over

picture-bank = Bank: { $count }
picture-ask = Any { $color }?
picture-lucky = Lucky!
picture-no-cards = No cards
picture-quartets =
    { $count ->
        [one] { $count } quartet
       *[other] { $count } quartets
    }
picture-goal = Collect four of a colour!
picture-nobody-wins = Nobody wins this one
picture-hand =
    { $count ->
        [one] Your { $count } card
       *[other] Your { $count } cards
    }
picture-empty-hand = No cards in your hand
picture-still-in = You are still in the game!

picture-ask-heading = Ask
picture-ask-step = Ask one player for a colour that you hold.
picture-yes-heading = Yes?
picture-yes-step = You get them all, and you ask again.
picture-no-heading = No?
picture-no-step = Draw a card. Is it that colour? Ask again!
picture-collect-heading = Collect four
picture-collect-step = Four make a quartet. Most quartets wins!
picture-quartets-tip = Listen well: every ask is a clue!
picture-secret-heading = Keep a secret
picture-secret-step = One colour is yours. Don't tell anyone!
picture-place-heading = Draw and place
picture-place-step = Whatever you draw, put it on a free square.
picture-wild-heading = Wilds
picture-wild-step = A rainbow counts as every colour.
picture-row-heading = Four in a row
picture-row-step = Your colour wins for you, whoever placed it!
picture-befour-tip = Rows go across, down or diagonally. Bluff!

picture-place = Place
picture-bag = Bag
picture-own-color = Your colour
picture-nobodys = nobody's
picture-draw = A draw
picture-tiebreak = Tiebreak: most lines of three wins
picture-your-color = Shh! Your secret colour:
picture-four-wins = Four in a row wins!
picture-moment-token = You drew
picture-moment-made = You played
picture-moment-better = Better
picture-chart-title = Who gave it away?
picture-chart-subtitle = Could someone watching guess each colour?
picture-blind-guess = a random guess
picture-chart-start = start
picture-chart-end = move { $number }
picture-percent = { $percent }%
picture-average = on average
picture-best-bluffer = Best bluffer!

alt-seat = Seat { $seat } { $name }.
alt-turn = Turn: seat { $seat }.
alt-computers =
    { $count ->
        [one] A computer plays seat { $seats }.
       *[other] Computers play seats { $seats }.
    }
alt-winners =
    { $count ->
        [one] Game over. Winner: seat { $seats }.
       *[other] Game over. Winners: seats { $seats }.
    }
alt-no-winner = Game over. Nobody won.
alt-table = Color Quartets table.
alt-lit-seat = Chosen: seat { $seat }.
alt-bank =
    { $count ->
        [one] Bank: { $count } card.
       *[other] Bank: { $count } cards.
    }
alt-ask-got = Latest ask: seat { $seat } asked seat { $target } for { $color } and got { $count }.
alt-ask-drew = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none, then drew a card.
alt-ask-lucky = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none, then drew that very colour.
alt-ask-no-bank = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none; the bank was empty.
alt-seat-cards =
    { $count ->
        [one] Seat { $seat } { $name }: { $count } card; quartets: none.
       *[other] Seat { $seat } { $name }: { $count } cards; quartets: none.
    }
alt-seat-quartets =
    { $count ->
        [one] Seat { $seat } { $name }: { $count } card; quartets: { $quartets }.
       *[other] Seat { $seat } { $name }: { $count } cards; quartets: { $quartets }.
    }
alt-open-hand = Hand of seat { $seat }: { $cards }.
alt-hand = Your hand: { $cards }.
alt-cards = { $count } { $color } ({ $drawing })
alt-empty-hand = Your hand: no cards.
alt-quartets-replay =
    { $count ->
        [one] Replay of a game of Color Quartets in { $count } ask, with every hand shown.
       *[other] Replay of a game of Color Quartets in { $count } asks, with every hand shown.
    }
alt-quartets-rules = How to play Color Quartets. 1: Ask one player for a colour that you hold. 2: If they have any, you get them all and ask again. 3: If not, draw a card. If it is the colour that you asked for, ask again. 4: Four of a colour make a quartet. Most quartets wins.
alt-quartets-banner = Color Quartets: cards with an apple, carrot, star, frog, whale, grapes, pig and bear.
alt-board = BeFOUR You Know board, a1 top left to h8.
alt-drawn = Drawn token: { $token }.
alt-last-move = Last move: seat { $seat } put { $token } on { $square }.
alt-squares = Squares with { $token }: { $squares }.
alt-bag = Bag: { $tokens }.
alt-nobodys = Nobody's: { $colors }.
alt-lit-column = Chosen: column { $column }.
alt-tiebreak = Tiebreak: most lines of three.
alt-rows =
    { $count ->
        [one] Winning row of { $color }: { $lines }.
       *[other] Winning rows of { $color }: { $lines }.
    }
alt-threes =
    { $count ->
        [one] The tiebreak went to { $color }, with this line of three: { $lines }.
       *[other] The tiebreak went to { $color }, with these lines of three: { $lines }.
    }
alt-seat-color = Seat { $seat } { $name }: { $color }.
alt-seat-threes =
    { $count ->
        [one] Seat { $seat } { $name }: { $color }, { $count } line of three.
       *[other] Seat { $seat } { $name }: { $color }, { $count } lines of three.
    }
alt-secret-red = Your secret colour: red (heart).
alt-secret-yellow = Your secret colour: yellow (star).
alt-secret-green = Your secret colour: green (clover).
alt-secret-blue = Your secret colour: blue (diamond).
alt-befour-replay =
    { $count ->
        [one] Replay of a game of BeFOUR You Know in { $count } move, with every colour shown.
       *[other] Replay of a game of BeFOUR You Know in { $count } moves, with every colour shown.
    }
alt-befour-rules = How to play BeFOUR You Know. 1: You have a secret colour. 2: Draw a token and put it on any empty square, whatever its colour. 3: A wild rainbow counts as every colour. 4: Four of your colour in a row, across, down or diagonally, wins for you, whoever placed them.
alt-befour-banner = BeFOUR You Know: a red heart, a yellow star, a wild rainbow, a green clover and a blue diamond.
alt-moment = Before move { $number }. Your colour: { $color }. You put { $token } on { $made }, marked with a cross. Better: { $better }, marked with a tick.
alt-chart = Chart of the chance that someone watching would guess each colour, move by move.
alt-chart-seat = Seat { $seat } { $name }: { $color }, from { $first }% to { $last }%, { $mean }% on average.
alt-best-bluffer = Best bluffer: seat { $seat }.

threads-line-opening = { $name } is opening **{ $title }** in a thread…
threads-line-lobby = { $name } opened **{ $title }**. Join in { $channel }
threads-line-rematch = { $name } wants a rematch at **{ $title }** in { $channel }
threads-line-practice = { $name } is practising **{ $title }** in { $channel }
threads-line-playing = { $names } are playing **{ $title }** in { $channel }
threads-line-closed = The lobby for **{ $title }** in { $channel } closed without a game.
threads-game-in = **{ $title }** in { $channel }
threads-your-table = Your table is in { $channel }
threads-go-button = Go to the table
threads-ping-role = { $name } is looking for players for { $title } in { $channel }

threads-missing-permissions = { $count ->
    [one] To open games in threads, I need the { $permissions } permission in this channel. A server admin can give it to me.
   *[other] To open games in threads, I need the { $permissions } permissions in this channel. A server admin can give them to me.
}
threads-none-here = I can't make a thread from here. Start your game in a text channel instead.
threads-none-in-dm = Finish or stop it before you start another.
threads-capped = This server has all the active threads that Discord allows. Close one, or start your game in another channel.
threads-failed = Discord did not let me make a thread. Try again, or start your game in another channel.

threads-settings-button = Threads and pings
threads-when-busy = A game opens in a thread **when its channel is busy**.
threads-always = **Every game** opens in a thread.
threads-when-busy-button = Threads only when busy
threads-always-button = Every game in a thread
threads-role-none = New lobbies ping **no role**.
threads-role = New lobbies ping { $role }, at most once in ten minutes. Scheduled tournaments ping it too.
threads-role-unmentionable = I can't ping that role yet. Turn on **Allow anyone to @mention this role** in its settings.
threads-role-everyone = I never ping the whole server. Choose a role for those who want to hear of games.
threads-role-menu = A role for new lobbies to ping
threads-role-clear-button = Ping no role
threads-back-button = Back

command-games = Your turns and tables, open seats, and games to watch
games-turn-heading = Your turn
games-invited-heading = Invitations
games-own-heading = Your tables
games-entered-heading = Your tournaments
games-sign-ups-heading = Tournaments to join
games-check-in = **You have yet to check in.** Do so on its card, or you will not be seated.
games-watch-heading = Games to watch
games-open-heading = Open seats
games-free-seats = { $count ->
    [one] { $count } seat free
   *[other] { $count } seats free
}
games-more-button = More
games-none = You have no table here, and no seat is open. `/play` opens one.
games-none-in-dm = You have no table anywhere. `/play` opens one.

command-tournament = Rounds of games for up to 200 players, with a scoreboard
command-tournament-create = For organisers: open a tournament in this channel
command-tournament-join = Join this channel's tournament, from its next round
command-tournament-leave = Stay out of the tournament's next rounds
command-tournament-begin-round = For organisers: begin the first round, or the next one, now
command-tournament-scores = Your table, your score and everyone else's
command-tournament-cancel = For organisers: cancel this channel's tournament
command-tournament-finish = For organisers: end the tournament now, on the scores so far
command-tournament-remove = For organisers: take someone out of the tournament for good
tournament-option-reason = Why, for everyone to read
tournament-option-game = Which game to play
tournament-option-rounds = How many games each person plays

tournament-join-button = Join
tournament-leave-button = Leave
tournament-begin-button = Begin
tournament-scores-button = Scores
tournament-file-button = Download the scores
tournament-file = Here are the scores of tournament { $number }, as a spreadsheet.
tournament-table-button = My table
tournament-go-button = Go to my table
tournament-cancel-button = Cancel
tournament-cancel-confirm-button = Cancel the tournament
tournament-keep-button = Keep it
tournament-finish-confirm-button = End the tournament
tournament-keep_out-confirm-button = Remove them for good
tournament-stop-confirm-button = Stop the game
tournament-remove-confirm-button = Take their seat away
tournament-refrain-button = Change nothing

tournament-name = Tournament { $number }
tournament-name-and-round = Tournament { $number }, round { $round } of { $rounds }
tournament-thread = Table { $table } · Round { $round } · Tournament { $number }
tournament-format = { $count ->
    [one] { $count } round, with { $pace }.
   *[other] { $count } rounds, with { $pace }.
}
tournament-starts-at = It begins { $time } ({ $wait }).
tournament-starts-by-hand = It begins when an organiser taps Begin.
tournament-players = **Players: { $count } of { $limit }**
tournament-scoring = A game gives up to 1 point: the share of your table that you finish ahead of.
tournament-ties = Ties go by ‘rivals’: how well the people that you played have scored.
tournament-join-brings = If you join, each round pings you to a table in a thread, and may send you a DM.
tournament-tables-left = { $count ->
    [one] { $count } table has yet to finish.
   *[other] { $count } tables have yet to finish.
}
tournament-round-ends = This round ends by { $time } ({ $wait }) at the latest.
tournament-banks = Each player also has a time bank for all their turns of a game. Whoever uses it up loses their seat.
tournament-line = #{ $rank } { $name }: { $points } (rivals: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rivals: { $rivals }), still playing.
tournament-picture-points = Points
tournament-picture-rivals = Rivals
tournament-picture-no-scores = The scores will appear as the games end.
tournament-picture-more = { $count ->
    [one] and { $count } more player
   *[other] and { $count } more players
}
tournament-call = This is your table for round { $round } of { $rounds }.
tournament-table-playing = { $table } Playing: { $players }
tournament-table-over = { $table } Over: { $players }

tournament-own = **Your score is { $points }, in place { $rank } of { $count }.**
tournament-own-table = Your table: { $table }
tournament-own-opening = Your table is about to open. You will be pinged there.
tournament-own-kept-out = You are out of this tournament for good.
tournament-name-kept-out = { $name } (out)
tournament-scores-as-they-stood = Nobody won it. These are the scores as they stood.
tournament-own-done = You have no more games to play.
tournament-own-out = You are left out of the next round, unless you join again.
tournament-created = The tournament is open. Tap **{ $button }** on its card if you want to play too.

tournament-joined = You are in. You will be pinged at your table when the next round begins.
tournament-left = You are out of the rounds to come.
tournament-left-mid-game = You are out of the rounds to come. Your present game still counts, so please finish it.
tournament-begun = The first round is being dealt.
tournament-cancel-confirm = Cancel this tournament? Games in play will be stopped, and nobody will win it.
tournament-finish-confirm = End this tournament now? No more rounds will be played, and the scores will stand.
tournament-finish-winners = The win would go to: { $names }.
tournament-finish-stops = { $count ->
    [one] { $count } unfinished game will be stopped, and gives no points.
   *[other] { $count } unfinished games will be stopped, and give no points.
}
tournament-keep_out-confirm = Remove { $name } from this tournament for good? They will lose any game that they are in, and can neither join again nor win.
tournament-stop-confirm = Stop this game? It will move no rating. Its players get half a point each, or 0 if they gave up their seat or never played a turn that they had.
tournament-remove-confirm = Take the seat of { $name } away? They will score 0 in this game, and may join again for any later round. `/tournament remove` keeps someone out.
tournament-ruler-stays-out = Once you have made this ruling, you can neither join nor win this tournament.
tournament-ruled = Your ruling is made, and everyone can read it.
tournament-question-expired = This question is no longer open. If you still need to, use the command again.
tournament-kept = Nothing has changed.

tournament-won = **{ $name } won tournament { $number }!**
tournament-won-shared = **{ $names } shared the win of tournament { $number }!**
tournament-won-by-many = { $count ->
   *[other] **{ $count } players shared the win of tournament { $number }!**
}
tournament-profile-wins = Tournaments won: { $count }.
tournament-finished-too_few = It ended early, as too few players were left.
tournament-finished-no_games = It ended early, as no table of a round could be opened.
tournament-finished-organizer = An organiser ended it early.
tournament-walkovers = Whoever stayed got a point for each round that was not played.
tournament-called_off-no_points = The tournament has no winner, as nobody scored who could win it.
tournament-called_off-organizer = An organiser ended the tournament early, and no result is left that could decide it.
tournament-called_off-cancelled = The tournament is cancelled.
tournament-called_off-too_few = The tournament is off, as it had too few players.
tournament-called_off-never_begun = The tournament is off, as nobody began it within a week.
tournament-called_off-no_games = The tournament is off, as none of its games was finished.
tournament-called_off-no_channel = The tournament is off, as its channel was deleted.
tournament-game-counts = Its places count in the tournament: { $channel }
tournament-game-void = In a tournament that goes on, whoever kept their seat gets half a point, unless they chose not to play: { $channel }
tournament-game-too-short = This game ended before everyone had had a turn, so it moves no rating.

tournament-trouble = Some tables cannot be opened yet.
tournament-trouble-rationed = Discord is making me wait a few minutes for more threads.
tournament-trouble-threads = This server has too many active threads. Closing some would help.
tournament-trouble-other = Discord refused a thread, or a message in it.

tournament-organizers-only = That is for organisers: people with **Manage Events** or **Manage Server**.
tournament-needs-text-channel = A tournament makes a thread for each table, so create it in an ordinary text channel.
tournament-refusal-none_here = There is no tournament in this channel. An organiser can open one with `/tournament create`.
tournament-refusal-channel_busy = This channel already has a tournament. Wait for its end, cancel it, or use another channel.
tournament-refusal-over = This tournament is over.
tournament-refusal-begun = This tournament has already begun.
tournament-refusal-barred = You are barred from tournaments in this server. `/referee log` says why.
tournament-refusal-full = This tournament is full. The limit is { $limit } players.
tournament-refusal-last_round = The last round has begun, so it is too late to join.
tournament-refusal-already_in = You are already in this tournament.
tournament-refusal-kept_out = An organiser has removed you from this tournament, so you cannot join it.
tournament-refusal-already_kept_out = That person is already out of this tournament for good.
tournament-refusal-has_ruled = You have made a ruling in this tournament, so you cannot play in it.
tournament-refusal-has_place = You have a place in this tournament, so you cannot rule in it. Ask another organiser, or give up your place with `/tournament leave`.
tournament-refusal-own_game = A game that you played in is still running, so you cannot rule in this tournament yet.
tournament-refusal-no_scores = If it ended now, nobody would win it. Wait for a game to finish, or use `/tournament cancel`.
tournament-refusal-not_in = You are not playing in this tournament.
tournament-refusal-too_few = This tournament needs at least { $limit } players to begin.
tournament-refusal-start_past = The start must be at least a minute from now, so that people can join.
tournament-refusal-start_too_far = The start can be at most { $limit } days from now.

command-tournament-break = For organisers: make this break longer, or the coming one
tournament-option-minutes = Minutes until the next round, from now or from the end of this one
break-button = { $count }-minute break
break-end-button = Begin now
next-round-after-games = Round { $round } begins once every table has finished.
next-round-after-break = { $count ->
    [one] Round { $round } begins { $count } minute after every table has finished.
   *[other] Round { $round } begins { $count } minutes after every table has finished.
}
next-round-at = Round { $round } begins { $wait }.
next-round-too-few = Too few players are in for round { $round }. Unless more join, the tournament ends { $wait }.
tournament-long_break-confirm = { $count ->
    [one] Make everyone wait { $count } more minute for round { $round }?
   *[other] Make everyone wait { $count } more minutes for round { $round }?
}
tournament-long_break-confirm-button = Lengthen the break
tournament-end_break-confirm = Begin round { $round } now? The clocks will run for anyone who is still away.
tournament-end_break-confirm-button = Begin the round
tournament-refusal-no_break_yet = The first round has not begun, so there is no break to lengthen yet.
tournament-refusal-no_next_round = No round follows this one, so there is no break.
tournament-refusal-round_running = This round has already begun. The next cannot begin until every table has finished.
tournament-refusal-break_longer = The break already lasts at least that long.
tournament-refusal-players_break = You play in this tournament, so you can make a break at most { $limit } minutes long in all. An organiser who does not play can make it longer.
tournament-refusal-players_wait = You play in this tournament, so you cannot begin a round sooner than the others were told. An organiser who does not play can.

command-tournament-league = For organisers: open a league, whose games all run at once over days
league-option-games = How many games each person plays
league-option-days = How many days the games may take, such as 28
league-format = { $count ->
    [one] A league: everyone plays { $count } game, whenever they have a moment.
   *[other] A league: everyone plays { $count } games at once, whenever they have a moment.
}
league-days = { $count ->
   *[other] It lasts up to { $count } days. At each table, the players share those days equally as their time banks. Whoever uses theirs up loses their seat.
}
league-turn-hours = { $count ->
    [one] Your bank lasts through a long game if you take { $count } hour a turn, on average. No turn may take over 2 days.
   *[other] Your bank lasts through a long game if you take { $count } hours a turn, on average. No turn may take over 2 days.
}
league-join-brings = If you join, each of your turns pings you, unless you choose one quiet summary a day. Each game may send you a DM.
league-days-needed = In a long game, someone who looks in only once a day can run out of time, unless the league lasts { $once } days. Twice a day needs { $twice } days. If your players need longer, cancel this league and open another.
league-begun = The league's games are being dealt.
league-ends = The league ends by { $time } ({ $wait }) at the latest.
league-thread = Table { $table } · Tournament { $number }
league-call = { $count ->
    [one] The league has begun, and this is your table.
   *[other] The league has begun, and this is one of your { $count } tables. It may already be your turn at others.
}
league-joined = You are in. When the league begins, all your games open, and you are pinged once.
league-tables-button = My tables
league-all-tables-button = All tables
league-next-button = Next table ({ $count } waiting)
league-no-turns-left = No other league game is waiting for you now.
league-own-games = Games finished: { $over } of your { $count }.
league-games-over = Played { $over } of { $count }.
league-table-turn = { $table } **Your turn**, which ends { $ends }. With { $players }.
league-table-waiting = { $table } Not your turn. With { $players }.
league-table-gone = { $table } You no longer have your seat. With { $players }.
league-table-over = { $table } Over, and your score there is { $points }. With { $players }.
league-table-unopened = This table has yet to open. With { $players }.
league-table-never-opened = This table never opened, and your score there is { $points }. With { $players }.
league-summary-on-button = Daily summary, no pings
league-summary-off-button = Ping me for each turn
league-summary-on = You get one quiet DM a day at most, with the tables where it is your turn. You are pinged only where your time bank is down to 4 days or missing a turn would lose your seat, or if I cannot send you a DM.
league-look-more-often = { $count ->
    [0] Look in several times a day. Your time bank at each table is less than a day.
    [one] Look in more than once a day. At a day a turn, your time bank lasts only { $count } turn, and a game may need more.
   *[other] Look in more than once a day. At a day a turn, your time bank lasts only { $count } turns, and a game may need more.
}
league-summary-off = You are pinged for each of your turns.
league-summary-needs-dms = The summary is a DM, and you have turned my DMs off. Turn them on in `/settings` first.
league-summary = { $count ->
    [one] **Your { $title } league** in { $channel }: as of { $time }, it is your turn at { $count } table.
   *[other] **Your { $title } league** in { $channel }: as of { $time }, it is your turn at { $count } tables.
}
league-summary-line = { $table } Your turn ends { $ends }, and your time bank { $bank }.
league-summary-foot = To be pinged instead, tap **{ $button }** on the league's card.
league-leave-confirm = { $count ->
    [one] Leave the league? You give up your { $count } unfinished game, which counts as a loss, and you cannot join again. Your points so far stay.
   *[other] Leave the league? You give up your { $count } unfinished games, which count as losses, and you cannot join again. Your points so far stay.
}
league-leave-confirm-button = Give up my games
league-stay-button = Stay in
league-left = You have left the league.
tournament-refusal-league_full = This league is full. Each of its games needs a table of its own from the start, and a server's tables hold the games of only { $limit } players. A league with fewer games each holds more.
tournament-refusal-league_no_room = Each of a league's games needs a table of its own from the start, and this server has no room for that many. Tables free for this league: { $limit }. Try again once other games have ended.
tournament-refusal-league_begun = This league's games have all been dealt, so it is too late to join.

next-button = What's next
next-no-rematch = The tournament has more games for you. A rematch can wait until they are over.
next-scores-heading = Your tournament scores so far
next-final-heading = Your final scores:
next-score = { $name }: { $points }
next-score-and-place = { $name }: { $points }, in place { $rank } of { $count }
next-with-gain = { $points } (+{ $gained } here)
next-night = The next night is { $time } ({ $wait }).
next-will-ping = You will be pinged at your next table.
next-last-round = That was your last game. The final places will be shown here once every table has finished.
next-league-goes-on = The final places will be known once every game of the league has finished.
next-round-begun = **Round { $round } has begun.**
next-table = { $name } plays in { $table }
next-table-opening = { $name } will be pinged once their table is open.
next-table-void = The table for { $name } could not be opened, so that game counts as a draw.
next-left-out = { $count ->
    [1] { $names } is left out of the rounds to come. To play on, tap **Stay in**.
   *[other] { $names } are left out of the rounds to come. To play on, each must tap **Stay in**.
}
next-stay-button = Stay in
next-stay-refused = That button is for players who lost their seat. To play from the next round on, use `/tournament join`.

schedule-command-edit = For organisers: rename or reschedule the tournament, or end its weekly series
schedule-option-name = What to call it, such as Friday Night Cup
schedule-option-start = When it begins: Friday 8pm, tomorrow 19:30, or a wait such as 45 (minutes) or 1h 30m
schedule-option-repeat = Hold it every week, on the day and at the hour of its start
schedule-option-repeat-edit = True: hold it every week at the time of this start. False: end the weekly series
tournament-refusal-start_not_understood = I could not read that start. Try a day and a time, such as `Friday 8pm` or `8 January 20:00`, or a wait such as `45` or `1h 30m`.
tournament-refusal-start_needs_zone = To read a time of day I need this server's time zone, and it has none yet. You can also end the start with a city or `UTC`, or give a wait such as `45m` or `1h 30m`.
schedule-weekly-needs-zone = A weekly night keeps its local hour, so I need this server's time zone, and it has none yet.
schedule-zone-ask-a-manager = Someone with **Manage Server** can set it in `/settings`, under **Time zone**.
schedule-league-not-weekly = A league cannot be held every week.
schedule-weekly-needs-start = A weekly night needs a `start`, such as `Friday 8pm`.
schedule-name-blank = That name has nothing in it that I can show. Give one with letters or digits.
schedule-which = { $count ->
    [1] Is this what you mean by **{ $typed }**?
   *[other] Which do you mean by **{ $typed }**?
}
schedule-which-other = Nothing changes until you tap a time. For any other, use the command again with a day and a time.
schedule-choice = { $day }, { $hour } · { $zone }
schedule-edit-what = Add a `name`, a `start` or `repeat` to say what should change.
schedule-edited = **{ $tournament }** has been updated.
schedule-event-needs-permission = If I am given the **Create Events** permission, I will also list it among this server's Events.
schedule-event = To play, tap Join on the tournament's card in { $channel }. Marking yourself as interested here does not enter you.
schedule-announcement = Sign-up is open for **{ $tournament }**, which begins { $time }.
schedule-moved = An organiser has changed the start of **{ $tournament }**. It now begins { $time } ({ $wait }).
schedule-cannot-come-button = I can't come
schedule-named-won = **{ $name } won { $tournament }!** (Tournament { $number })
schedule-named-won-shared = **{ $names } shared the win of { $tournament }!** (Tournament { $number })
schedule-named-won-by-many = { $count ->
   *[other] **{ $count } players shared the win of { $tournament }!** (Tournament { $number })
}

schedule-check-in-button = Check in
schedule-check-in-ahead = Check-in opens at { $time }. Only those who check in are seated.
schedule-check-in-open = **Check-in is open.** Only those who check in are seated. Joining now checks you in.
schedule-check-in-count = Checked in: { $count } of { $players }.
schedule-joined = You are in. I will ping you to check in { $time }, and you must do so to get a seat.
schedule-own-check-in = It begins { $wait }, and you have yet to check in. To keep your seat, tap **Check in** on its card, or use `/tournament join`.
schedule-checked-in = You are checked in. The first round begins { $wait }, and you will be pinged at your table.
schedule-check-in-call = **{ $tournament }** begins { $wait }. Tap **Check in** to keep your seat.
schedule-check-in-done = Everyone who was called here has answered.
schedule-check-in-closed = Check-in has closed. If you missed it, tap **Join** to play from the next round.
schedule-begin-ask = { $count ->
    [one] { $count } player has yet to check in. Who should be seated if you begin now?
   *[other] { $count } players have yet to check in. Who should be seated if you begin now?
}
schedule-begin-early = The players were told that it begins { $time }. Anyone who is away now may run out of time and lose their game. Begin anyway?
schedule-short-notice-keeps-out = Bringing the start forward at short notice counts as a ruling. After that, you cannot play in this tournament.
tournament-refusal-short_notice = You play in this tournament, so you cannot bring its start forward at short notice (under { $limit } hours) while other players may be away. An organiser who does not play can.
tournament-refusal-moved_too_often = A start can be changed only { $limit } times, since each change pings the players. For another time, cancel this tournament and create a new one.
schedule-begin-everyone-button = Everyone who joined
schedule-begin-present-button = Only those who checked in
tournament-called_off-no_shows = The tournament is off, as too few players checked in.
tournament-called_off-missed = The tournament is off, as I was offline when it should have begun.

schedule-weekly = It is held every week: { $day }, { $hour }, { $zone } time.
schedule-weekly-goes-on = It is held every week: { $day }, { $hour }, { $zone } time. Sign-up for the next night opens here six days before it.
schedule-weekly-lapsed = Nobody came to the last { $count } nights, so the weekly series has ended.
schedule-only-this-night = Only this night has moved. To move the later ones too, use `/tournament edit` with `repeat` set to True.
schedule-cancel-one-night = Next week's night will still be held. To end the series, use `/tournament edit` with `repeat` set to False.
schedule-between-nights = This week's night is over. You can change the next once it is announced, six days before it.
schedule-no-series = This channel has no weekly night.
schedule-series-ended = An organiser has ended the weekly series. No more nights will be announced.
schedule-series-last-night = An organiser has ended the weekly series. The present tournament is its last.
schedule-series-replaced = It takes the place of this channel's earlier weekly night.
schedule-series-waits = This channel's next weekly night will be announced once this tournament is over.

command-standings = This server's standings and ratings
standings-option-game = Which game (both unless you say)
standings-option-season = An earlier season
standings-season = Season { $season }
standings-season-unrated = Season { $season }, unrated games
standings-page = Page { $page } of { $pages }
standings-line = { $name }: rating { $rating }, played { $played }, won { $won }, shared { $shared }, drawn { $drawn }.
standings-line-unrated = { $name }: played { $played }, won { $won }, shared { $shared }, drawn { $drawn }.
standings-you = { $name } (you)
standings-empty = Nobody is on this board yet. { $command } opens a game.
standings-not-on-board = You are not on this board.
standings-no-such-season = This server is in season { $season }, so there is no later one to show.
standings-all-of = All of { $game }
standings-previous = Previous
standings-next = Next
standings-rated = Rated games
standings-unrated = Unrated games
standings-manage = Manage the board
standings-undo = Undo
standings-take-off = Take someone off the board
standings-taken-off = { $name } is off the boards of season { $season }, until their next game here.
standings-no-such-player = That player is no longer on record here.
results-button = Download results
results-file = Here are this server's results from every season, as a spreadsheet.
results-part = Here is part { $number } of { $total } of this server's results, which are too large for one file.
results-in-sight = It has only games from channels that you can view. Those from private threads, or from threads of private channels, may need the Manage Threads permission.
results-none = No game has finished in a channel that you can view.
results-too-large = This server's results are too large to send through Discord. Whoever runs this bot can get them with `fourfold export --csv`.
results-busy = I am already preparing this server's results. Try again in a moment.
results-managers-only = Only someone with the Manage Server permission can download the results.

standings-picture-rating = Rating
standings-picture-played = Played
standings-picture-won = Won
standings-picture-shared = Shared
standings-picture-drawn = Drawn
standings-picture-streak = Streak
standings-picture-best = Best
standings-picture-you = you
standings-picture-settling = ? marks a rating that is still settling
standings-picture-yours = This could be yours
standings-picture-empty = Finish a game to be the first on the board.
profile-picture-provisional = Provisional
profile-picture-rivalry = { $ahead } ahead · { $level } level · { $behind } behind

command-profile = A player's ratings, record, streaks and rivals
profile-option-player = Whose profile (yours unless you say)
profile-of = Profile of { $name }.
profile-record = Rating { $rating }, played { $played }, won { $won }, shared { $shared }, drawn { $drawn }. Winning streak { $streak }, best { $best }.
profile-chart = The chart goes from { $first } to { $last }.
profile-rival = { $name }: ahead { $ahead }, level { $level }, behind { $behind }.
profile-head-to-head = Head to head:
profile-no-games = No rated games this season.
profile-unrated = Unrated: won { $won } of { $played }.
profile-computers = Wins against computers
profile-computers-in = Wins against computers at { $game }, by level: { $scores }.
profile-score = { $won } of { $played }
profile-level-score = { $level }: { $score }
profile-all-seasons = { $count ->
    [one] { $count } game in all seasons.
   *[other] { $count } games in all seasons.
}
profile-no-games-in-dm = No results here yet. Practice is not counted.
profile-only-your-own = Here I can show only your own profile. Ask for someone else's in a server.
ruling-stop = { $referee } stopped game { $number }.
ruling-remove = { $referee } removed { $name } from game { $number }.
ruling-keep_out = { $referee } removed { $name } from tournament { $tournament }.
ruling-finish = { $referee } ended tournament { $tournament } early, and its scores stand.
ruling-cancel = { $referee } cancelled tournament { $tournament }.
ruling-long_break = { $referee } lengthened a break in tournament { $tournament }.
ruling-end_break = { $referee } began a round of tournament { $tournament } early.
ruling-void = { $referee } voided game { $number }, so its result no longer counts.
ruling-reinstate = { $referee } reinstated game { $number }, so its result counts again.
ruling-bar =
    { $count ->
        [0] { $referee } barred { $name } from rated games and tournaments.
        [one] { $referee } barred { $name } from rated games and tournaments, and voided their game of this season.
       *[other] { $referee } barred { $name } from rated games and tournaments, and voided their { $count } games of this season.
    }
ruling-unbar = { $referee } lifted the bar on { $name }.
ruling-reason = Reason: { $reason }
ruling-log-button = All rulings
command-referee = Put results right, and see every ruling
command-referee-void = Void a finished game, so that it does not count
command-referee-reinstate = Make a voided game count again
command-referee-bar = Bar someone from rated games and tournaments
command-referee-unbar = Lift a bar
command-referee-log = Every ruling made in this server
referee-option-number = The game's number in /history
referee-option-player = Whom the ruling is about
referee-option-reason = Why. Everyone can read this
referee-not-allowed = Only someone with Manage Messages or Manage Server can make a ruling.
referee-not-yourself = You cannot rule on yourself. Ask another referee.
referee-not-a-person = Bots do not play here, so there is nothing to rule on.
referee-reason-needed = Give a reason that others can read.
referee-stake-in-game = You played in game { $number }, or have a place in its tournament, so another referee must rule on it.
referee-stake-in-rival = You have a place in a tournament with that player, so another referee must rule on them until it is over.
referee-stake-in-games =
    { $count ->
        [one] Only another referee can void their game of this season, since you played in it or have a place in its tournament.
       *[other] Only another referee can void their { $count } games of this season, since you played in at least one, or have a place in its tournament.
    }
referee-counts-for-nothing = Game { $number } counts for nothing, so there is nothing to void.
referee-needless-void = Game { $number } has already been voided.
referee-needless-reinstate = Game { $number } has not been voided, so there is nothing to reinstate.
referee-needless-bar = That player is already barred.
referee-needless-unbar = That player is not barred.
referee-ask-void = **Void game { $number } of { $game }?**
referee-ask-reinstate = **Reinstate game { $number } of { $game }?**
referee-ask-bar = **Bar { $name }?**
referee-ask-unbar = **Lift the bar on { $name }?** They will be back on the boards, and can play rated games and tournaments. Games that were voided stay void. The ruling will be announced with your name.
referee-effect-void = Ratings, standings, streaks and head-to-head records will be as if it had never been played. That can move the ratings of later rivals too.
referee-effect-reinstate = Ratings, standings, streaks and head-to-head records will be as if it had never been voided.
referee-effect-rating = The { $gain } that it gave { $name } will be undone.
referee-effect-void-tournament = Its tournament will score it like a stopped game, which can change who wins.
referee-effect-reinstate-tournament = Its tournament will score its result again, which can change who wins.
referee-effect-bar = They will be off the boards, and out of rated lobbies and tournaments. They can finish any game that has begun, and still play friendly games and computers.
referee-effect-bar-voids =
    { $count ->
        [one] You can also void their game of this season.
       *[other] You can also void their { $count } games of this season.
    } Ratings, standings and tournaments' scores are then worked out again, which gives their rivals' points back.
referee-effect-public = The ruling will be announced and logged, with your name and any reason.
referee-effect-stays-out = Once you have made this ruling, you can neither join nor win tournament { $number }.
referee-void-button = Void the game
referee-reinstate-button = Reinstate the game
referee-bar-button = Bar
referee-bar-and-void-button =
    { $count ->
        [one] Bar, and void 1 game
       *[other] Bar, and void { $count } games
    }
referee-unbar-button = Lift the bar
referee-log-newest = Newest
referee-following = I am working out the standings again. After a long season, that can take a few minutes.
referee-cancelled = No ruling was made.
referee-lapsed = That question is no longer open. `/referee log` shows the rulings that were made, and you can use the command again.
referee-log-empty = No ruling has been made in this server.

command-history = The games that have finished here
command-replay = Watch a finished game again, with its secrets shown
history-option-number = A game's number in /history (this channel's last unless you say)
history-empty =
    No game that counts has finished here yet. Practice is not counted. `/help` shows how to play.
    -# A game in a channel that not everyone can view is listed only there.
history-game = { $game }, game { $number }
history-players = Players: { $players }.
history-voided = A referee has voided this game, so it does not count.
history-none-in-channel = No game has finished in this channel yet. `/history` lists the others.
history-not-shown = There is no finished game { $number } that I can show here. `/history` lists them.
history-busy = I am drawing several replays just now. Try again in a moment.
history-gone = That game is no longer on record. `/history` lists those that are.
history-record = The record of game { $number }: the deal and every move.
history-watch = Watch a replay
history-newer = Newer
history-older = Older
history-read = Read the moves
history-get-record = Get the record

puzzle-quartets-lines = Each line shows who asked whom. You can only ask for a colour you hold.
puzzle-quartets-goal = Who must have one of your colours?
puzzle-might-hold = Seat { $seat } might have no { $card }, but only { $cards }.
puzzle-might-be = { $count ->
    [one] Seat { $seat } might have no { $card }. The last one could be { $places }.
   *[other] Seat { $seat } might have no { $card }. The other { $count } could be { $places }.
}
puzzle-with-seat = with seat { $seat }
puzzle-in-the-bank = in the bank
puzzle-rules-quartets =
    There are four cards of each colour. You ask one player for a colour, **which you must hold yourself**. If they have any, you get them all. If not, you draw from the bank.
    Only one ask is sure to work now. Find it from the asks so far, then tap a seat and a colour.
puzzle-reading-quartets =
    The picture has each seat's number of cards at the top, and your hand below.
    1️⃣ → 2️⃣ 🍎 ✓ +1 means that seat 1 asked seat 2 for red, and got one card.
puzzle-asked-for-it = In line { $number }, seat { $seat } asked for { $card }. Players can only ask for a colour that they hold.
puzzle-kept-it = Nobody has asked seat { $seat } for { $card } since.
puzzle-missing = { $count ->
    [one] The bank is empty, so another player holds the { $count } { $card } that you lack.
   *[other] The bank is empty, so other players hold the { $count } { $card } that you lack.
}
puzzle-emptied = { $count ->
    [0] Seat { $seat } had no { $card } after line { $number }, and has drawn no unknown card since.
    [one] Seat { $seat } had no { $card } after line { $number }, and has drawn only { $count } unknown card since.
   *[other] Seat { $seat } had no { $card } after line { $number }, and has drawn only { $count } unknown cards since.
}
puzzle-counted = { $count ->
    [0] The asks show the whole hand of seat { $seat }: { $cards }.
    [one] The asks show that seat { $seat } holds { $cards }, which leaves only { $count } unknown card.
   *[other] The asks show that seat { $seat } holds { $cards }, which leaves only { $count } unknown cards.
}
puzzle-few-cards = { $count ->
    [one] Seat { $seat } holds only { $count } card.
   *[other] Seat { $seat } holds only { $count } cards.
}
puzzle-cannot-fail = So **seat { $seat } must hold { $card }**, and that ask cannot fail.

puzzle-befour-first = **Get four { $color } in a row in { $count } turns,** whatever your rival does. Where does token 1, { $token }, go?
puzzle-befour-goal = Get four { $color } in a row in { $count } turns.
puzzle-befour-next = { $count ->
    [1] **Win now.** Where does { $token } go?
   *[other] **Win in { $count } more turns.** Where does { $token } go?
}
puzzle-rules-befour =
    You and your rival each have a colour, and take turns to put the next token on any empty square. A token may be of any colour.
    - **Four of your colour in a row wins:** across, down or diagonal, whoever puts the last one.
    - A 🌈 wild counts as every colour.
    Find the moves that win in time, **however well your rival plays**. Tap a column, then a square. I play the rival.
puzzle-reading-befour = In the picture, the tokens to come are numbered on the right, each with who will place it.
puzzle-right-so-far = Right so far! Your rival puts { $token } on { $square }.
puzzle-own-goal = On { $square }, { $token } finishes your rival's row.
puzzle-drawn = After { $square } no row can be made any more, so it is a draw.
puzzle-no-row = On { $square }, { $token } finishes no row of yours, and that was your last turn.
puzzle-outrun = After your { $yours }, your rival puts { $token } on { $square } and wins.
puzzle-stopped = After your { $yours }, your rival puts { $token } on { $square }. That stops you from winning in time.
puzzle-prepares = Put { $token } on **{ $square }**. It threatens nothing yet, but your rival cannot stop all that it prepares.
puzzle-forces = Put { $token } on **{ $square }**. You threaten to win on { $threats }, so your rival must block there.
puzzle-forks = Put { $token } on **{ $square }**. You threaten to win on { $threats }, and your rival cannot block them all.
puzzle-unblockable = Put { $token } on **{ $square }**. You threaten to win on { $threats }, and your rival cannot block: that token would finish your row.
puzzle-averts = It also takes the square where your rival would have won.
puzzle-reply = The best defence is { $token } on { $square }.
puzzle-finishes = Put { $token } on **{ $square }**: four in a row!

puzzle-picture-you = You
puzzle-picture-rival = Rival
puzzle-picture-bank = Bank
puzzle-picture-drew = drew a card
puzzle-picture-lucky = lucky draw
puzzle-picture-laid = laid four
puzzle-picture-asked = asked for a colour
puzzle-picture-got = +2: got 2 cards
puzzle-picture-none = got none
puzzle-picture-wins = Four in a row wins
puzzle-picture-wild = Any colour

puzzle-alt-quartets = Which ask cannot fail? You are seat { $seat }, with { $cards }. Cards held, from seat 1 on: { $sizes }. Bank: { $bank }. All asks, by seat:
puzzle-alt-got = { $seat } asks { $target } { $color }, gets { $count }.
puzzle-alt-no = { $seat } asks { $target } { $color }, no.
puzzle-alt-drew = { $seat } asks { $target } { $color }, draws.
puzzle-alt-lucky = { $seat } asks { $target } { $color }, draws it.
puzzle-alt-laid = { $seat } lays 4 { $color }.
puzzle-alt-befour = Win by force with the tokens to come. Your colour: { $color }. Your rival's: { $rival }.
puzzle-alt-line = Just played, yours first: { $squares }.
puzzle-alt-tokens = Tokens to come: { $tokens }.
puzzle-alt-yours = { $token } for you
puzzle-alt-rivals = { $token } for your rival

command-daily = Solve today's puzzles, one of each game
daily-heading = 🧩 **Daily puzzles** · { $date } · difficulty { $level } of { $levels }
daily-next = New puzzles come at { $time } ({ $countdown }).
daily-tries-left = { $count ->
    [0] Not solved.
    [one] { $count } try left.
   *[other] { $count } tries left.
}
daily-solved-on-try = Solved on try { $number }.
daily-streak = { $count ->
    [one] 🔥 Streak: { $count } day.
   *[other] 🔥 Streak: { $count } days.
}
daily-which-seat = Tap a seat, then a colour.
daily-ask-which-color = Ask seat { $seat } for which colour?
daily-pick-square = Which square?
daily-solved = **Solved!** Here is why it works:
daily-failed = **That was your last try.** Here is the solution:
daily-closed = That day's puzzles are over. `/daily` has today's.
daily-shared = **{ $name }** played the { $title } puzzle of { $date }.
daily-seat-button = Seat { $seat }
daily-button = Today's puzzles
daily-again-button = Try again
daily-share-button = Share
daily-solution-button = Solution
daily-next-button = Next
daily-profile-streak = { $title } puzzle streak: { $count } (best { $best })

daily-needs-yesterday = { $count ->
    [one] 🔥 Solve yesterday's to keep your streak of { $count } day. Time runs out { $countdown }.
   *[other] 🔥 Solve yesterday's to keep your streak of { $count } days. Time runs out { $countdown }.
}
daily-today-status = Today's: { $status }
daily-yesterday-button = Yesterday's { $title }
daily-yesterday-too = 🔥 Your streak needs yesterday's too.
daily-today-too = Now try today's.
daily-rules-back-button = Back to the puzzle
daily-older-button = Older days
daily-older-menu = Choose another day
daily-older-solved = Solved: { $titles }
daily-still-counts = These are yesterday's, so they still count for your streaks.
daily-no-streak = These are just for fun, and do not change your streaks.
daily-late = It does not change your streak.
daily-no-older = There are no older puzzles yet. Try **Another**.
daily-another-button = Another
daily-difficulty-button = Difficulty
daily-another-heading = 🧩 **Another puzzle**, as often as you like
daily-another-about = Solve one on your first try, and the next is harder. Run out of tries, and it is easier. None of them changes your streaks.
daily-difficulty = Difficulty { $level } of { $levels }
daily-difficulty-menu = { $title }: pick a difficulty
daily-easiest = The easiest
daily-hardest = The hardest
daily-next-difficulty = Next up: difficulty { $level }.
daily-resume-button = Finish { $title }
daily-replaced = That puzzle has made way for a newer one. To go on, use `/daily` and tap **Another**.
daily-busy = So many people are solving puzzles that I cannot keep up. Try again in a minute.

daily-post-solvers = Yesterday's { $title } puzzle was solved here by { $names }.
daily-post-earlier-solvers = The { $title } puzzle of { $date } was solved here by { $names }.
daily-post-turn = New puzzles come every day at { $time }.
daily-post-others = { $count ->
    [one] { $count } other
   *[other] { $count } others
}
daily-post-streak = { $count ->
    [0] Solve one today to start this server's streak.
    [one] 🔥 This server's streak: { $count } day.
   *[other] 🔥 This server's streak: { $count } days.
}
daily-post-button = Daily puzzle post
daily-post-off = **The daily puzzle post is off.**
daily-post-on = **The daily puzzle post goes to { $channel }.**
daily-post-about = It is one silent post a day, at { $time }, with yesterday's solvers and this server's streak.
daily-post-coming = The next one comes { $countdown }.
daily-post-no-zone = This server has no time zone yet, so the hours below are in UTC.
daily-post-menu = Choose its channel
daily-post-hour-menu = Choose its hour
daily-post-hour = Every day at { $time }
daily-post-off-button = Turn it off
daily-post-back-button = Back
daily-post-cannot = I cannot post in { $channel } without { $permissions }. Ask a server admin, or choose another channel.
permission-read_message_history = Read Message History

command-forget-me = Erase what Fourfold stores about you
forget-confirm = This erases your Discord id, your names and your settings from Fourfold, in every server. You lose your ratings and puzzle streaks, and leave any game that you are playing. Other players keep their results, where you become “Former player”. If a referee has barred you, the bar stays, as a code that I can match to your id, with no name. It cannot be undone.
forget-backups = Your data can stay in my backups for up to { $days } more days. If I am switched off then, it goes when I next start.
forget-button = Forget me
forget-cancelled = Nothing was erased.
forget-done = Done. I have forgotten you. You are welcome back at any time, as a new player.
forget-done-within-a-day = I have forgotten you. Any traces left on my disk will be overwritten within a day. You are welcome back at any time, as a new player.
forget-done-but-not-overwritten = I have forgotten you. Traces may still be on my disk, which I cannot overwrite just now. I will keep trying until they are gone.

check-table = The host is testing Fourfold. This message goes away by itself.
check-thread-name = Fourfold test
