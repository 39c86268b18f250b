## Commands, as Discord lists them. At most 100 characters each.
## Names of commands, such as /quartets start, are the same in every language.

command-quartets = Color Quartets: collect fours
command-quartets-start = Open a game of Color Quartets
command-quartets-ask = Ask a player for a color that you hold
command-quartets-hand = See your cards. Nobody else will
command-quartets-table = Bring the table to the bottom of the channel
command-befour = BeFOUR You Know: a secret four in a row
command-befour-start = Open a game of BeFOUR You Know
command-befour-place = Put the drawn token on an empty square
command-befour-color = See your secret color. Nobody else will
command-befour-board = Bring the board to the bottom of the channel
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
option-asked = Who to ask
option-color = A color in your hand
option-square = A column and a row, like d4
quartets-option-open_log = House rule: every past ask stays viewable
befour-option-tiebreak = House rule: instead of a draw, the most lines of three wins

## Paces, and the levels of computer players

pace-live = 2 minutes a turn
pace-relaxed = 15 minutes a turn
pace-slow = a day a turn
pace-none = no clock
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

## The lobby. Words in **stars** name buttons, and must match them. $game is part of a command.

lobby-join-button = Join
lobby-leave-button = Leave
lobby-begin-button = Begin
lobby-add-button = Add computer
lobby-drop-button = Remove computer
lobby-options-button = Options
lobby-level-menu = How well the computers play
lobby-rematch-heading = **{ $title }**: rematch!
# The host opened the lobby, and arranges it.
lobby-seat-host = { $name } (host)
lobby-seat-invited = { $name } (invited)
lobby-needs-players = { $count ->
    [one] Needs { $count } more player: tap **Join**, or **Add computer**.
   *[other] Needs { $count } more players: tap **Join**, or **Add computer**.
}
lobby-seats-held = Seats are held for those invited, who tap **Join**.
lobby-awaits-rematch = It begins when everyone taps **Join**.
# Follows either of those, once enough have joined.
lobby-begin-without = **Begin** starts without the rest.
lobby-open = Tap **Join** to take a seat, and **Begin** when everyone is in.
lobby-full = The table is full. Tap **Begin**!
lobby-ready = Tap **Begin** when you are ready.
lobby-first = { $name } goes first.
lobby-first-if-joins = { $name } goes first, after joining.
# $pace is "2 minutes a turn". Discord shows $closes as "in 10 minutes".
lobby-summary = { $fewest } to { $most } players · { $pace } · closes { $closes } if idle
lobby-brings-dm = Players get their secret in one silent DM, which `/settings` turns off.
lobby-closed = This lobby was closed. `/{ $game } start` opens a new one.
lobby-closed-idle = This lobby closed because nobody began the game. `/{ $game } start` opens a new one.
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

## The table, during a game

# Discord shows $ends as "in 2 minutes".
table-turn = **{ $name }'s turn**, which ends { $ends }.
table-turn-still = ⏰ Still **{ $name }'s turn**, which ends { $ends }.
table-turn-no-clock = **{ $name }'s turn.**
# $mention is the player on turn, who is spoken to. $token is "🍀 green".
quartets-prompt = { $mention }, who will you ask?
befour-prompt = { $mention }, you drew { $token }. Which column?
table-covered = ⏰ **{ $name }** ran out of time, so a computer plays this turn.
table-thinking = 🤖 **{ $name }** is thinking…
table-thinking-for = 🤖 A computer is thinking for **{ $name }**…
table-missed-last = You missed your last turn. Miss this one too and you lose your seat.
# Follows the lines that say who gave up a seat.
table-played-on = { $count ->
    [one] A computer plays that seat on.
   *[other] Computers play those seats on.
}
table-votes = Votes to stop: { $votes } of the { $needed } needed. `/{ $game } stop` adds yours.
table-first-absent = The person named to go first did not join, so the usual rule chose.
table-restored = This game was restored from a backup, so it goes on unrated.
table-friendly = A friendly game: unrated, with hints for everyone.
table-busy = I am very busy, so tables and DMs may be slow. Your clock starts when the table shows your turn.
# $names is one or more players. $button is "My hand" or "My color".
table-no-dm = { $names }: I can't send you a DM, and that's fine. Tap **{ $button }** or type `{ $command }`, and only you will see it.
table-not-posted = That is saved, but I could not show the table. The clock waits until I can.
table-hint-button = Hint
table-log-button = Log
table-rules-button = Rules
table-quit-button = End practice
table-return-button = Take my seat back
quartets-secret-button = My hand
befour-secret-button = My color
# At most 40 characters beside the name.
quartets-ask-button = Ask { $name }
log-heading = Every move
log-empty = Nobody has moved yet.
log-earlier-button = Earlier
log-later-button = Later

## A player's private panel

quartets-whom = Who will you ask?
quartets-which-color = Ask { $name } for which of your colors?
# A button: a color, and how many of it you hold.
quartets-color-button = { $color } ({ $count })
# A button. At most 30 characters beside the name and the color.
quartets-move-button = Ask { $name } for { $color }
# While typing /quartets ask: "🍎 red apple (you hold 2)".
quartets-color-suggestion = { $card } { $drawing } (you hold { $count })
befour-which-column = You drew { $token }. Which column?
befour-which-square = Put { $token } on which square? Or pick another column.
befour-move-button = Put it on { $square }
panel-vote-withdrawn = You played on, so your vote to stop is withdrawn.
done-joined = You have a seat.
done-left = You have left the table.
done-voted = Your vote to stop is counted. It takes everyone who is playing, and a move of yours withdraws it.
done-removed = That player has lost their seat.

## Pings. Each follows a mention, and shows in a phone's notification.

ping-turn = It's your turn in { $title }.
ping-reminder = It's still your turn in { $title }, and only a few hours are left.
# $name invites $count people, who are spoken to.
ping-invited = { $name } invites you to { $title }. Tap **Join** to take your seat.
ping-rematch = { $name } wants a rematch at { $title }. Tap **Join** to accept.

## The ending

verdict-win = 🏆 **{ $name } wins!**
verdict-forfeit = 🏆 **{ $name } wins**, as the last one at the table.
# $names is two or more: "Ann and Ben".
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
void-practice_ended = **Practice is over. Come back any time!**
void-practice-idle = **This practice ended because its time for a move ran out.**
# After a player's line: "rating 1530? (+30)".
ending-rating = rating { $rating } ({ $gain })
ending-provisional = A ? marks a new player's provisional rating.
unrated-computers = Games with computers are counted apart, and move no rating.
unrated-friendly = Friendly games are counted apart, and move no rating.
unrated-restored = This game was restored from a backup, so it moves no rating.
unrated-too_short = This game ended before everyone had had a turn, so it is not counted.
unrated-practice = Practice is not counted.
ending-rematch-button = Rematch
ending-review-button = Review
ending-replay-button = Replay

## DMs

dm-heading = **{ $title }** in **{ $server }**, { $channel }
dm-heading-no-server = **{ $title }** in { $channel }
dm-back-button = Back to the table
dm-departure-left = You left this game.
dm-departure-timed_out = You ran out of time twice in a row, and lost your seat.
dm-departure-removed = A moderator removed you from this game.
dm-departure-unknown = You no longer had your seat in this game.

## Refusals. $game and $table are parts of commands, and $title is a game's.

refusal-no-table = There is no game in this channel. `/{ $game } start` opens one, and `/games` finds the others.
refusal-other-game = This channel is playing { $title }, so its commands begin with `/{ $game }`.
refusal-channel_busy = This channel already has a game of { $title }. `/{ $game } { $table }` brings it down here.
refusal-server_full = This server has reached its limit of open tables ({ $limit }). Wait for one to end.
refusal-too_many_tables = You have reached one person's limit of tables here ({ $limit }). Finish or leave one first.
refusal-too_fast = You have reached the limit of new tables for one minute ({ $limit }). Try again shortly.
refusal-too_many_seats = That is more players than { $title } has seats ({ $limit }). Invite fewer, or seat fewer computers.
refusal-over = That game is over. `/{ $game } start` opens a new one.
refusal-gone = That button belongs to a table that is no longer here. `/games` lists yours.
refusal-unreadable = I can't read that game any more, so I have set it aside. You can start a new one.
refusal-begun = This game has already begun, so its seats are settled. You can watch, or open another table with `/{ $game } start`.
refusal-not_begun = This game has not begun yet. Tap **Begin** when everyone has joined.
refusal-not_over = That game has not finished, so its secrets are still secret.
refusal-already_seated = You already have a seat. Tap **Begin** when everyone has joined.
refusal-already_playing = This game has already begun, and you are playing in it.
refusal-table_full = Every seat is taken or held. You can watch, or open another table with `/{ $game } start`.
refusal-no_room_for_computer = Your table is full, so there is no seat for a computer. Tap **Begin**.
refusal-seats_held = Every seat is taken or held. To make room for a computer, remove someone under **Options**.
refusal-too_few = { $limit ->
    [one] { $title } needs at least { $limit } player. Wait for a friend, or have the host tap **Add computer**.
   *[other] { $title } needs at least { $limit } players. Wait for a friend, or have the host tap **Add computer**.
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
refusal-clock_needed = Only a friendly game can have no clock.
refusal-moderators-only = Only someone with the Manage Messages permission can remove a player.
refusal-players_cannot_remove = In your own game you are only a player, so that is for another moderator. A player who is away loses their seat after two turns.
refusal-cannot_void_own_game = That would cancel a game that you played in, so it is for another moderator.
refusal-already_voted = You have already voted to stop. It takes everyone who is playing.
refusal-no_hints = Hints are for friendly games, and those with no other person at the table. Try **Practice** in `/help`.
refusal-not_in_that_game = That is for the players of that game. `/{ $game } start` opens a new one.
refusal-too_busy_to_think = I am too busy to think that over just now. Try again in a moment.
refusal-no-bots = Bots can't take a seat. For a computer player, use the `computers` option.
refusal-invite-in-dm = Nobody else can see this DM. To play with friends, start a game in a server.
refusal-managers-only = Only someone with the Manage Server permission can change that.

## Where a table cannot open. Permissions have the names that Discord gives them.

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

## When something goes wrong

reply-hold-on = ⏳ This is taking me a little longer than usual. Hold on…
reply-done = Here it is.
error-restarting = I am restarting, and no game will be lost. Please try again in a moment.
error-unknown-control = That button no longer does anything. `/help` shows what does.
error-not-saved = I could not save that, so nothing has changed. Please try again in a moment.
error-not-sent = Discord did not take my answer. If that was a move, look at the table before you try again.
error-outdated-command = That command has changed. Type it again, picking from the list that Discord offers.
error-broken = Something went wrong on my side. Your game is safe; please try again.

## /help

help-start = **Practice** here with easy computers and hints, or play friends with `/{ $game } start`.
help-start-in-dm = **Practice** here with easy computers and hints, or play harder ones with `/{ $game } start`.
help-more = Also: /daily, /games, /tournament, /standings, /profile, /history, /replay, /settings and /forget-me
help-more-in-dm = Also: /daily, /games, /settings and /forget-me
help-practice-button = Practice
help-rules-button = Full rules
help-other-button = How to play { $title }
help-privacy-button = Privacy and contact
help-policy-button = Privacy policy
help-privacy-heading = Your privacy
help-privacy =
    I store your Discord id, your display name, your language and settings, and your games, puzzles and ratings. I cannot read your messages, and I send nothing anywhere but Discord.
    A server's data is erased 30 days after I leave it. `/forget-me` erases yours at once, everywhere.
# $contact is a person, an address or a link.
help-contact = To ask about your data or report a problem, contact this bot's host: { $contact }

## /settings

settings-dms-on = **Your DMs are on.** In each game I send you what only you may see.
# $buttons is "My hand or My color".
settings-dms-off = **Your DMs are off.** Tap { $buttons } on the table instead.
settings-dms-turn-on = Turn DMs on
settings-dms-turn-off = Turn DMs off
settings-own-language = My language: { $language }
settings-own-language-automatic = My language: the same as in Discord
# $pace is "2 minutes a turn".
settings-server = This server is in **season { $season }**. Its default pace is **{ $pace }**.
settings-pace = Default pace: { $pace }
settings-server-language = Tables' language: { $language }
settings-server-language-automatic = Tables' language: that of whoever opens one
settings-for-managers = Someone with the Manage Server permission can change those.
settings-season-button = Start a new season
season-confirm = Start season { $season }? Everyone's rating and record begin afresh, and I announce it in this channel. The old standings stay in `/standings`.
season-start-button = Start season { $season }
season-begun = 🏁 **Season { $season } has begun!** Ratings and records start afresh. Earlier seasons stay in `/standings` and `/profile`.
cancel-button = Cancel
