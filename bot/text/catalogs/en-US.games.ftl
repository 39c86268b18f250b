## Either game
## A name may be anyone's. Where the past tense would need a gender, use the present.

# Stands where a player's name would, for a move that a computer made in their place.
computer-for = 🤖 Computer (for { $name })
departure-left = { $name } left the game.
departure-timed_out = { $name } ran out of time and lost the seat.
departure-removed = { $name } was removed by a moderator.
# In old games, which did not keep the cause.
departure-unknown = { $name } did not finish the game.
# At the end, when the seat that did best belonged to someone who left, timed out or was removed.
given-up-cannot-win = A seat that was given up cannot win.
move-after-the-end = This game is already over.

## Color Quartets: the cards

# A color as it stands alone, or after its emoji. Lower case if the language allows.
quartets-color-red = red
quartets-color-orange = orange
quartets-color-yellow = yellow
quartets-color-green = green
quartets-color-blue = blue
quartets-color-purple = purple
quartets-color-pink = pink
quartets-color-brown = brown
# What each color's card shows: 🍎 🥕 ⭐ 🐸 🐳 🍇 🐷 🐻
quartets-drawing-red = apple
quartets-drawing-orange = carrot
quartets-drawing-yellow = star
quartets-drawing-green = frog
quartets-drawing-blue = whale
quartets-drawing-purple = grapes
quartets-drawing-pink = pig
quartets-drawing-brown = bear
# Never shown: other ways to type the color or its drawing, between commas. Give the genders,
# cases, plurals, synonyms and scripts that people use. Capitals and accents make no difference.
quartets-spellings-red = reds, apples
quartets-spellings-orange = oranges, carrots
quartets-spellings-yellow = yellows, stars
quartets-spellings-green = greens, frogs
quartets-spellings-blue = blues, whales
quartets-spellings-purple = purples, violet, grape
quartets-spellings-pink = pinks, pigs
quartets-spellings-brown = browns, bears
# An item in a list of cards. $card is an emoji and a color: "2 🍎 red".
quartets-cards = { $count } { $card }
quartets-no-cards = no cards

## Color Quartets: how to play. The bank is the pile of cards to draw from.

quartets-pitch = Ask for colors, remember who has what, and collect sets of four.
quartets-rules =
    Collect all four cards of a color. Most sets of four wins!
    1. On your turn, pick a player and ask for a color that you hold.
    2. If they have any, you get them all, and you ask again.
    3. If not, you draw a card. If it's the color you asked for, ask again. Otherwise your turn ends.
    4. Four of a color go down on the table. The game ends when all eight are down.
    -# Listen to what others ask for: it tells you what they hold. For 3 to 6 players.
# Hint and Log are buttons.
quartets-coaching = Collect all four cards of a color. Tap a player, then a color that you hold. If they have it, you get it and go again. **Hint** suggests a move.
quartets-rule-open_log = House rule: open log. **Log** shows every ask so far.

## Color Quartets: the moves
## $name asks $asked. $card and $drawn are an emoji and a color, "🍎 red", and cannot be inflected.

quartets-asked-got = { $name } asked { $asked } for { $card } and got { $count }.
quartets-asked-drew = { $name } asked { $asked } for { $card }: no, and drew a card.
# The card drawn was the color asked for.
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
# $cards is a list: "2 🍎 red, 1 🐳 blue".
quartets-your-hand = Your hand: { $cards }.
quartets-no-more-turns = Your hand and the bank are empty, so you have no more turns. Your quartets still count.
quartets-all-laid = All eight quartets are down.
# A player's line in the result. $emoji has one for each quartet: "🍎🐳".
quartets-showdown = { $count ->
    [0] { $name } laid no quartets.
    [one] { $name } laid { $count } quartet: { $emoji }
   *[other] { $name } laid { $count } quartets: { $emoji }
}
# The same, when the game ended early.
quartets-showdown-holding = { $count ->
    [0] { $name } laid no quartets, and held { $cards }.
    [one] { $name } laid { $count } quartet { $emoji }, and held { $cards }.
   *[other] { $name } laid { $count } quartets { $emoji }, and held { $cards }.
}

## Color Quartets: refusals. $players is "2️⃣ Ben or 3️⃣ Cleo", and $cards "🍎 red or 🐳 blue".

quartets-no-such-player = I can't tell who that is. You can ask { $players }.
quartets-several-players = More than one player fits that name. Use a seat number: { $players }.
quartets-asked-self = You can't ask yourself. You can ask { $players }.
quartets-empty-handed = That player has no cards. You can ask { $players }.
quartets-no-such-color = I don't know that color. You can ask for { $cards }.
quartets-several-colors = Ask for one color at a time: { $cards }.
quartets-color-not-held = You can only ask for a color that you hold: { $cards }.

## Color Quartets: why the bot suggests asking $name for $card

quartets-hint-completes = The asks so far show that { $name } has the rest of your { $card } quartet.
quartets-hint-sure = The asks so far show that { $name } has { $card }, so you will get it and go again.
quartets-hint-only-ask = You hold only { $card }, and { $name } is the only player you can ask.
quartets-hint-probable = Going by the asks so far, { $name } probably has { $card }.
quartets-hint-draws = { $name } has no { $card }, so this ask gets you a card from the bank.
quartets-hint-already-known = Everyone already knows you have { $card }, so asking { $name } for it gives no new color away.
quartets-hint-likeliest = Of the other players, { $name } is the most likely to have { $card }.
quartets-hint-small-risk = Asking { $name } for { $card } puts just one card at risk, and says nothing of your bigger set.
quartets-hint-best-tried = No ask did better in my practice games than asking { $name } for { $card }.

## Color Quartets: a player's review of a finished game
## They asked $asked for $askedCard. Asking $name for $card was better, and a lesson says why.

quartets-review-heading = Your review
quartets-review-moment = **Move { $number }:** you asked { $asked } for { $askedCard }. Asking { $name } for { $card } was better.
quartets-lesson-completes = The earlier asks showed that { $name } had the rest of your { $card } quartet.
quartets-lesson-sure = The earlier asks showed that { $name } had { $card }.
quartets-lesson-had-none = The earlier asks showed that { $asked } had no { $askedCard }.
quartets-lesson-likelier = Going by the earlier asks, it was much more likely to succeed.
quartets-lesson-gave-away = Everyone knew that you had { $card }, but your ask gave { $askedCard } away too.
quartets-review-none-missed = Well played! I found no moment where what you knew offered a better ask.
quartets-review-no-asks = You made no ask yourself in this game, so there is nothing to review.
quartets-review-note = Judged only by what you could know at the time.

## BeFOUR You Know: the tokens

# A token as it stands alone, or after its emoji. Lower case if the language allows.
befour-token-red = red
befour-token-yellow = yellow
befour-token-green = green
befour-token-blue = blue
# The joker, which counts as every color.
befour-token-wild = wild

## BeFOUR You Know: how to play

befour-pitch = Four in a row, but nobody knows which color is yours.
befour-rules =
    You have a secret color. Get four of it in a row, and don't let anyone guess which it is!
    1. On your turn, a token is drawn from the bag. It may be any color.
    2. Put it on any empty square: to build your row, to spoil another, or to bluff.
    3. A 🌈 wild counts as every color.
    4. Four in a row (across, down or diagonal) wins for that color's owner, whoever finished it.
    -# If no row can be made any more, it's a draw. For 2 to 4 players.
# Hint is a button.
befour-coaching = You win with four of your secret color in a row, so put your tokens together and the others apart. Tap a column, then a square. **Hint** suggests a move.
befour-rule-tiebreak = House rule: tiebreak. Instead of a draw, the most lines of three wins.

## BeFOUR You Know: the moves
## $token and $color are an emoji and a name, "🍀 green", and cannot be inflected.
## $square, $start and $end are like "d4". A row's $count is from 4 to 8.

befour-placed = { $name } put { $token } on { $square }.
befour-you-placed = You put { $token } on { $square }.
befour-row = That made { $count } { $color } in a row, { $start } to { $end }!
# $name has that color, and need not be the one who moved.
befour-row-of = That made { $count } { $color } in a row, { $start } to { $end }: { $name }'s color!
befour-row-nobodys = That made { $count } { $color } in a row, { $start } to { $end }, but that color is nobody's.
befour-your-color = Your secret color is { $color }.
befour-no-row-left = No row of four can be made any more.
befour-own-row-first = When one wild finishes several players' rows, the row of whoever placed it comes first.
befour-threes-decide = The tiebreak decides: the most lines of three wins.
# A player's line in the result.
befour-showdown = { $name } was { $color }.
befour-showdown-threes = { $count ->
    [one] { $name } was { $color }, with { $count } line of three.
   *[other] { $name } was { $color }, with { $count } lines of three.
}

## BeFOUR You Know: refusals. $square is a free one, as an example. Keep the Latin a and h.

befour-no-such-square = A square is a column from a to h and a row from 1 to 8, like `{ $square }`.
befour-square-taken = That square is taken. Pick an empty one, like `{ $square }`.

## BeFOUR You Know: why the bot suggests $square for the drawn token. $count is from 1 to 3.

befour-hint-wins = On { $square } this token makes four in a row in your color, so you win.
befour-hint-only-square = The only free square is { $square }.
befour-hint-makes-three = On { $square } this token gives you a line of three, which counts in the tiebreak.
befour-hint-builds = On { $square } this token gives you { $count } of your 4 in a row.
befour-hint-blocks = On { $square } this token blocks a { $color } line that has { $count } of its 4, and that may be another player's color.
befour-hint-blocks-rival = On { $square } this token blocks a { $color } line that has { $count } of its 4, and that is probably { $name }'s color.
befour-hint-bluffs = This token's color is probably nobody's, so making a { $color } line on { $square } may fool another player into blocking it.
befour-hint-harmless = On { $square } this token is not in the way of any line that you have started.
befour-hint-best-tried = I weighed up all the free squares, and { $square } came out best for your color.

## BeFOUR You Know: the review of a finished game, above a chart

befour-review-heading = How easy was each color to guess?
befour-review-bluffer = 🎭 **{ $name }** bluffed best.
befour-review-note = Judged only by what an onlooker could see. A blind guess is right 1 in 4.
befour-review-covered = Moves that a computer made for someone are left out.
