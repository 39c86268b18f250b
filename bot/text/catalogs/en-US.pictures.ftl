## Words in pictures. Text shrinks, and wraps where it has lines, to fit the room given here.
## A Chinese, Japanese or Korean character takes the room of two letters.

# Never shown: this language's letters (for Chinese, Japanese or Korean, any few of them).
# The first font that has them all draws its pictures.
picture-alphabet = abcdefghijklmnopqrstuvwxyz
# picture, 2 lines of about 12 letters; also in alt text. So many cards or tokens of a color.
# Where the color would have to agree with the number, write { $color } ×{ $count }.
picture-color-count = { $count } { $color }
# picture, 2 lines of about 11 letters, under the winner's name or seat. As "Victory!", with no gender.
picture-winner = Winner!
# picture, 2 lines of about 11 letters
picture-shared-win = Shared win!
# picture, 2 lines of about 11 letters
picture-game-over = Game over

## Color Quartets: the table and the hand

# picture, about 16 letters, under the pile that cards are drawn from
picture-bank = Bank: { $count }
# picture, 2 lines of about 20 letters, in a speech bubble. Just "{ $color }?" will do.
picture-ask = Any { $color }?
# picture, 2 lines of about 14 letters. The card drawn was the color asked for.
picture-lucky = Lucky!
# picture, about 20 letters
picture-no-cards = No cards
# picture, about 20 letters
picture-quartets =
    { $count ->
        [one] { $count } quartet
       *[other] { $count } quartets
    }
# picture, about 50 letters
picture-goal = Collect four of a color!
# picture, about 50 letters
picture-nobody-wins = Nobody wins this one
# picture, about 40 letters
picture-hand =
    { $count ->
        [one] Your { $count } card
       *[other] Your { $count } cards
    }
# picture, about 45 letters
picture-empty-hand = No cards in your hand
# picture, about 50 letters
picture-still-in = You are still in the game!

## The rules posters. In each picture a heading has about 26 letters, a step 3 lines of about
## 28 letters, and the tip about 70 letters.

picture-ask-heading = Ask
picture-ask-step = Ask one player for a color that you hold.
picture-yes-heading = Yes?
picture-yes-step = You get them all, and you ask again.
picture-no-heading = No?
picture-no-step = Draw a card. Is it that color? Ask again!
picture-collect-heading = Collect four
picture-collect-step = Four make a quartet. Most quartets wins!
picture-quartets-tip = Listen well: every ask is a clue!
picture-secret-heading = Keep a secret
picture-secret-step = One color is yours. Don't tell anyone!
picture-place-heading = Draw and place
picture-place-step = Whatever you draw, put it on a free square.
picture-wild-heading = Wilds
picture-wild-step = A rainbow counts as every color.
picture-row-heading = Four in a row
picture-row-step = Your color wins for you, whoever placed it!
picture-befour-tip = Rows go across, down or diagonally. Bluff!

## BeFOUR You Know: the board, the secret color and the review's chart

# picture, about 11 letters, above the token that must be placed now
picture-place = Place
# picture, about 8 letters
picture-bag = Bag
# picture, about 12 letters, under a color that no player has
picture-nobodys = nobody's
# picture, 2 lines of about 11 letters. Nobody won.
picture-draw = A draw
# picture, about 68 letters
picture-tiebreak = Tiebreak: if drawn, most lines of three wins
# picture, 2 lines of about 28 letters, above the color's name
picture-your-color = Shh! Your secret color:
# picture, about 30 letters
picture-four-wins = Four in a row wins!
# picture, about 45 letters
picture-chart-title = Who gave it away?
# picture, about 70 letters
picture-chart-subtitle = How likely an onlooker was to guess each color
# picture, about 26 letters. What the dashed line marks.
picture-blind-guess = a blind guess
# picture, about 15 letters. The chart's left end.
picture-chart-start = start
# picture, about 15 letters. The chart's right end.
picture-chart-end = move { $number }
# picture, about 5 letters
picture-percent = { $percent }%
# picture, about 18 letters, under a percentage
picture-average = on average
# picture, about 18 letters. As "Best bluff!", with no gender.
picture-best-bluffer = Best bluffer!

## Alt text, which a screen reader speaks. A picture's sentences share 1,024 characters, so keep
## them short. $seat and $target are seat numbers, and $name comes in quotes.

alt-seat = Seat { $seat } { $name }.
alt-turn = Turn: seat { $seat }.
# $seats is a list of $count seat numbers, here and in the next.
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
alt-bank =
    { $count ->
        [one] Bank: { $count } card.
       *[other] Bank: { $count } cards.
    }
alt-ask-got = Latest ask: seat { $seat } asked seat { $target } for { $color } and got { $count }.
alt-ask-drew = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none, then drew a card.
alt-ask-lucky = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none, then drew that very color.
alt-ask-no-bank = Latest ask: seat { $seat } asked seat { $target } for { $color } and got none; the bank was empty.
alt-seat-cards =
    { $count ->
        [one] Seat { $seat } { $name }: { $count } card; quartets: none.
       *[other] Seat { $seat } { $name }: { $count } cards; quartets: none.
    }
# $quartets is a list of colors.
alt-seat-quartets =
    { $count ->
        [one] Seat { $seat } { $name }: { $count } card; quartets: { $quartets }.
       *[other] Seat { $seat } { $name }: { $count } cards; quartets: { $quartets }.
    }
# $cards is a list of picture-color-count.
alt-open-hand = Hand of seat { $seat }: { $cards }.
# $cards is a list of alt-cards.
alt-hand = Your hand: { $cards }.
# As picture-color-count, with what the card shows: "2 green (frog)".
alt-cards = { $count } { $color } ({ $drawing })
alt-empty-hand = Your hand: no cards.
alt-quartets-replay =
    { $count ->
        [one] Replay of a game of Color Quartets in { $count } ask, with every hand shown.
       *[other] Replay of a game of Color Quartets in { $count } asks, with every hand shown.
    }
alt-quartets-rules = How to play Color Quartets. 1: Ask one player for a color that you hold. 2: If they have any, you get them all and ask again. 3: If not, draw a card. If it is the color that you asked for, ask again. 4: Four of a color make a quartet. Most quartets wins.
alt-quartets-banner = Color Quartets: cards with an apple, carrot, star, frog, whale, grapes, pig and bear.
alt-board = BeFOUR You Know board, a1 top left to h8.
alt-drawn = Drawn token: { $token }.
alt-last-move = Last move: seat { $seat } put { $token } on { $square }.
# Where the tokens of one color lie: "Squares with red: a1 d4."
alt-squares = Squares with { $token }: { $squares }.
# $tokens is a list of picture-color-count.
alt-bag = Bag: { $tokens }.
# The colors that no player has.
alt-nobodys = Nobody's: { $colors }.
alt-tiebreak = Tiebreak: most lines of three.
# $lines is a list of $count lines, such as "a1 b2 c3 d4", here and in the next.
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
alt-secret-red = Your secret color: red (heart).
alt-secret-yellow = Your secret color: yellow (star).
alt-secret-green = Your secret color: green (clover).
alt-secret-blue = Your secret color: blue (diamond).
alt-befour-replay =
    { $count ->
        [one] Replay of a game of BeFOUR You Know in { $count } move, with every color shown.
       *[other] Replay of a game of BeFOUR You Know in { $count } moves, with every color shown.
    }
alt-befour-rules = How to play BeFOUR You Know. 1: You have a secret color. 2: Draw a token and put it on any empty square, whatever its color. 3: A wild rainbow counts as every color. 4: Four of your color in a row, across, down or diagonally, wins for you, whoever placed them.
alt-befour-banner = BeFOUR You Know: a red heart, a yellow star, a wild rainbow, a green clover and a blue diamond.
alt-chart = Chart of how likely an onlooker was to guess each color, move by move.
alt-chart-seat = Seat { $seat } { $name }: { $color }, from { $first }% to { $last }%, { $mean }% on average.
alt-best-bluffer = Best bluffer: seat { $seat }.
