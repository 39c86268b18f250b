## Words that many screens share

# This language's name for itself.
language-name = English (US)
list-separator = { ", " }
# Someone who has used /forget-me.
former-player = Former player
# The games' titles are printed on their boxes, and stay as they are.
quartets-title = Color Quartets
befour-title = BeFOUR You Know
