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
# An item in a list of cards. $card is an emoji and a color: "2 🍎 red".
quartets-cards = { $count } { $card }
quartets-no-cards = no cards

## BeFOUR You Know: the tokens

# A token as it stands alone, or after its emoji. Lower case if the language allows.
befour-token-red = red
befour-token-yellow = yellow
befour-token-green = green
befour-token-blue = blue
# The joker, which counts as every color.
befour-token-wild = wild
