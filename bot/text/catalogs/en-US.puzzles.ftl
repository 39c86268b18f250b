## The Quartets puzzle
## $seat is a number, as an emoji: "3️⃣". $card is an emoji and a color, "🍎 red", and cannot be
## inflected. $cards is a list: "2 🍎 red, 1 🐳 blue". $number is a line of the picture's list.

puzzle-quartets-task = You are seat { $seat }. **Which ask cannot fail?**
puzzle-could-hold = Asking seat { $seat } for { $card } can fail. That whole hand could be { $cards }.
# $places is a list of the next two.
puzzle-could-lie = Asking seat { $seat } for { $card } can fail. The rest of that color could lie like this: { $places }.
puzzle-at-seat = { $count } with seat { $seat }
puzzle-in-bank = { $count } in the bank
puzzle-asked-for-it = In line { $number }, seat { $seat } asked for { $card }. Players can only ask for a color that they hold.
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

## The BeFOUR puzzle, against one rival whom the bot plays
## $token, $color and $rival are an emoji and a name, "🍀 green", and cannot be inflected.
## $square and $yours are like "d4". $threats is one square, or a list of them.

puzzle-befour-task = Your color is { $color }, and your rival's is { $rival }. The next tokens are beside the board.
puzzle-right-so-far = Right so far! Your rival puts { $token } on { $square }.
puzzle-place = { $count ->
    [1] **Win with this move.** Where does { $token } go?
   *[other] **Win within { $count } of your turns,** whatever your rival does. Where does { $token } go?
}
puzzle-own-goal = On { $square }, { $token } finishes your rival's row.
puzzle-drawn = After { $square } no row can be made any more, so it is a draw.
puzzle-no-row = On { $square }, { $token } finishes no row of yours, and that was your last turn.
puzzle-outrun = After your { $yours }, your rival puts { $token } on { $square } and wins.
puzzle-held = After your { $yours }, your rival puts { $token } on { $square }. Now you cannot force a win in time.
puzzle-prepares = Put { $token } on **{ $square }**. It threatens nothing yet, but your rival cannot stop all that it prepares.
puzzle-forces = Put { $token } on **{ $square }**. You threaten to win on { $threats }, so your rival must block there.
puzzle-forks = Put { $token } on **{ $square }**. You threaten to win on { $threats }, and your rival cannot block them all.
puzzle-unblockable = Put { $token } on **{ $square }**. You threaten to win on { $threats }, and your rival cannot block: that token would finish your row.
# Follows one of the four above.
puzzle-averts = It also takes the square where your rival would have won.
puzzle-reply = The best defence is { $token } on { $square }.
puzzle-finishes = Put { $token } on **{ $square }**: four in a row!

## The puzzles' pictures

# picture, about 7 letters
puzzle-picture-you = You
# picture, about 10 letters
puzzle-picture-rival = Rival
# picture, about 8 letters. The pile that cards are drawn from.
puzzle-picture-bank = Bank
# picture, about 18 letters each: the key to three marks. A player drew a secret card, drew the
# color just asked for, or laid a quartet.
puzzle-picture-drew = drew a card
puzzle-picture-lucky = lucky draw
puzzle-picture-laid = laid four

## The puzzles' alt text. With 20 asks it must fit in 1,024 characters, so an ask may have about
## 35 with its color. $seat asks $target, and both are plain numbers.

# $cards is a list of picture-color-count, and $sizes a list of numbers.
puzzle-alt-quartets = Which ask cannot fail? You are seat { $seat }, with { $cards }. Cards held, from seat 1 on: { $sizes }. Bank: { $bank }. All asks, by seat:
puzzle-alt-got = { $seat } asks { $target } { $color }, gets { $count }.
puzzle-alt-no = { $seat } asks { $target } { $color }, no.
puzzle-alt-drew = { $seat } asks { $target } { $color }, draws.
# The answer was no, and the card drawn was that color.
puzzle-alt-lucky = { $seat } asks { $target } { $color }, draws it.
puzzle-alt-laid = { $seat } lays 4 { $color }.
puzzle-alt-befour = Win by force with the tokens to come. Your color: { $color }. Your rival's: { $rival }.
# $squares is a list: "d4, e5".
puzzle-alt-line = Just played, yours first: { $squares }.
# $tokens is a list of the next two.
puzzle-alt-tokens = Tokens to come: { $tokens }.
puzzle-alt-yours = { $token } for you
puzzle-alt-rivals = { $token } for your rival

## /daily. $title is a game's title, and $date is like "Mon, Jan 4".

# A command's description, at most 100 letters.
command-daily = Solve today's puzzles, one of each game
daily-heading = 🧩 **Daily puzzles** · { $date } · difficulty { $level } of { $levels }
# $time is like "19:00", and $countdown like "in 5 hours".
daily-next = New puzzles come at { $time } ({ $countdown }).
# This and the next two are also shown to others, so they do not say "you".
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
daily-which-seat = Tap a seat, then a color.
# $seat is a number, as an emoji: "3️⃣".
daily-which-color = Ask seat { $seat } for which color? Or pick another seat.
daily-which-column = Tap a column, then a square.
daily-which-square = Which square? Or pick another column.
# The steps of the solution follow these two.
daily-solved = **Solved!** Here is why it works:
daily-failed = **That was your last try.** Here is the solution:
daily-closed = That day's puzzles are over. `/daily` has today's.
daily-shared = **{ $name }** played the { $title } puzzle of { $date }.
daily-seat-button = Seat { $seat }
daily-button = Today's puzzles
daily-again-button = Try again
daily-share-button = Share
# picture, about 55 letters with the title; also in a profile's text. Both count days in a row.
daily-profile-streak = { $title } puzzle streak: { $count } (best { $best })

## A server's daily post, and its screen in /settings

# $names is a list of people, which may end in daily-post-others.
daily-post-solvers = Yesterday's { $title } puzzle was solved here by { $names }.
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
# $time is like "19:00".
daily-post-about = It is one silent post a day, at { $time }, with yesterday's solvers and this server's streak.
daily-post-menu = Choose its channel
daily-post-off-button = Turn it off
daily-post-back-button = Back
# $permissions is a list of Discord's permissions, such as the next.
daily-post-cannot = I cannot post in { $channel } without { $permissions }. Ask a server admin, or choose another channel.
permission-read_message_history = Read Message History
