## /standings. A board is one game's ranking in one season. Unrated games have a board of their own.

command-standings = This server's standings and ratings
standings-option-game = Which game (both unless you say)
standings-option-season = An earlier season
standings-season = Season { $season }
standings-season-unrated = Season { $season }, unrated games
standings-page = Page { $page } of { $pages }
# A player's line, after their rank. "Shared" counts shared wins. $rating is like "1500" or "1500?".
standings-line = { $name }: rating { $rating }, played { $played }, won { $won }, shared { $shared }, drawn { $drawn }.
standings-line-unrated = { $name }: played { $played }, won { $won }, shared { $shared }, drawn { $drawn }.
# The reader's own name, in that line.
standings-you = { $name } (you)
# $command is like `/befour start`.
standings-empty = Nobody is on this board yet. { $command } opens a game.
standings-not-on-board = You are not on this board.
standings-no-such-season = This server is in season { $season }, so there is no later one to show.
# Buttons. $game is a game's title.
standings-all-of = All of { $game }
standings-previous = Previous
standings-next = Next
standings-rated = Rated games
standings-unrated = Unrated games
standings-manage = Manage the board
standings-undo = Undo
# A menu of players.
standings-take-off = Take someone off the board
standings-taken-off = { $name } is off the boards of season { $season }, until their next game here.
standings-no-such-player = That player is no longer on record here.

## The pictures of /standings and /profile

# picture, about 8 letters each: over or under a number. Shorten if need be.
standings-picture-rating = Rating
standings-picture-played = Played
standings-picture-won = Won
standings-picture-shared = Shared
standings-picture-drawn = Drawn
# picture, about 9 letters each: wins in a row, now and at best
standings-picture-streak = Streak
standings-picture-best = Best
# picture, about 5 letters: a tag beside the reader's name
standings-picture-you = you
# picture, about 60 letters
standings-picture-settling = ? marks a rating that is still settling
# picture, about 35 letters, under a trophy
standings-picture-yours = This could be yours
# picture, about 55 letters; also in alt text
standings-picture-empty = Finish a game to be the first on the board.
# picture, about 15 letters, under a rating from fewer than five games
profile-picture-provisional = Provisional
# picture, about 30 letters: games finished ahead of a rival, level with them, and behind them
profile-picture-rivalry = { $ahead } ahead · { $level } level · { $behind } behind

## /profile

command-profile = A player's ratings, record, streaks and rivals
profile-option-player = Whose profile (yours unless you say)
profile-of = Profile of { $name }.
# $rating is like "1500", or "1500?" while it is provisional.
profile-record = Rating { $rating }, played { $played }, won { $won }, shared { $shared }, drawn { $drawn }. Winning streak { $streak }, best { $best }.
# Alt text for the chart of a player's rating.
profile-chart = The chart goes from { $first } to { $last }.
# $name is a rival, and the numbers count games.
profile-rival = { $name }: ahead { $ahead }, level { $level }, behind { $behind }.
# Comes before those lines.
profile-head-to-head = Head to head:
# Also in a picture, 2 lines of about 45 letters
profile-no-games = No rated games this season.
# Also in a picture, about 32 letters
profile-unrated = Unrated: won { $won } of { $played }.
# picture, about 45 letters
profile-computers = Wins against computers
# $scores is a list: "easy: 2 of 3, hard: 0 of 1".
profile-computers-in = Wins against computers at { $game }, by level: { $scores }.
# Also in a picture, about 12 letters: so many wins of so many games
profile-score = { $won } of { $played }
# $level is a computer's level, and $score is like "2 of 3".
profile-level-score = { $level }: { $score }
# Also in a picture, about 50 letters
profile-all-seasons = { $count ->
    [one] { $count } game in all seasons.
   *[other] { $count } games in all seasons.
}
# Also in a picture, about 50 letters
profile-no-games-in-dm = No games against computers here yet.
profile-only-your-own = Here I can show only your own profile. Ask for someone else's in a server.

## /history and /replay

command-history = The games that have finished here
command-replay = Watch a finished game again, with its secrets shown
history-option-number = A game's number in /history (this channel's last unless you say)
history-empty =
    No games have finished here yet. `/help` shows how to play one.
    -# A game in a channel that not everyone can view is listed only there.
# $game is a game's title. Also a choice in a menu.
history-game = { $game }, game { $number }
# $players is a list of names.
history-players = Players: { $players }.
history-none-in-channel = No game has finished in this channel yet. `/history` lists the others.
history-not-shown = There is no finished game { $number } that I can show here. `/history` lists them.
history-busy = I am drawing several replays just now. Try again in a moment.
history-gone = That game is no longer on record. `/history` lists those that are.
history-record = The record of game { $number }: the deal and every move.
# A menu of games, and buttons.
history-watch = Watch a replay
history-newer = Newer
history-older = Older
history-read = Read the moves
history-get-record = Get the record
