## Tournaments. $number is always the tournament's number in its server.

command-tournament = Rounds of games for up to 200 players, with a scoreboard
command-tournament-create = For organisers: open a tournament in this channel
command-tournament-join = Join this channel's tournament, from its next round
command-tournament-leave = Stay out of the tournament's next rounds
command-tournament-begin = For organisers: begin the first round now
command-tournament-scores = Your table, your score and everyone else's
command-tournament-cancel = For organisers: cancel this channel's tournament
tournament-option-game = Which game to play
tournament-option-rounds = How many games each person plays
# Keep 45 and 1h 30m as they are.
tournament-option-start = Minutes until it begins by itself, such as 45 or 1h 30m

tournament-join-button = Join
tournament-leave-button = Leave
tournament-begin-button = Begin
tournament-scores-button = Scores
tournament-table-button = My table
tournament-go-button = Go to my table
tournament-cancel-button = Cancel
tournament-cancel-confirm-button = Cancel the tournament
tournament-keep-button = Keep it

tournament-name = Tournament { $number }
# Also in a picture, about 36 letters.
tournament-name-and-round = Tournament { $number }, round { $round } of { $rounds }
# A thread's name, at most 90 letters. It must hold all three numbers.
tournament-thread = Table { $table } · Round { $round } · Tournament { $number }
# $pace is such as "2 minutes a turn".
tournament-format = { $count ->
    [one] { $count } round, with { $pace }.
   *[other] { $count } rounds, with { $pace }.
}
# $time is a date and time, and $wait is such as "in 20 minutes".
tournament-starts-at = It begins { $time } ({ $wait }).
tournament-starts-by-hand = It begins when an organiser taps Begin.
tournament-players = **Players: { $count } of { $limit }**
tournament-scoring = A game gives up to 1 point: the share of your table that you finish ahead of.
# The word in quotes is that of tournament-line and tournament-picture-rivals.
tournament-ties = Ties go by “rivals”: how well the people that you played have scored.
tournament-join-brings = If you join, each round pings you to a table in a thread, and may send you a DM.
tournament-tables-left = { $count ->
    [one] { $count } table has yet to finish.
   *[other] { $count } tables have yet to finish.
}
tournament-break = This round is over. The next begins in a moment.
# One line of the scores. $points is such as 2.5, and $rivals is the score that breaks ties.
tournament-line = #{ $rank } { $name }: { $points } (rivals: { $rivals }).
tournament-line-playing = #{ $rank } { $name }: { $points } (rivals: { $rivals }), still playing.
# picture, about 8 letters
tournament-picture-points = Points
# picture, about 8 letters
tournament-picture-rivals = Rivals
# picture, two lines of about 28 letters
tournament-picture-no-scores = The scores will appear as the games end.
# picture, about 40 letters, under the list of the best
tournament-picture-more = { $count ->
    [one] and { $count } more player
   *[other] and { $count } more players
}
# It follows the players' mentions.
tournament-call = This is your table for round { $round } of { $rounds }.
# $table is a link to a thread, and $players a list of names, here and in the next.
tournament-table-playing = { $table } Playing: { $players }
tournament-table-over = { $table } Over: { $players }

tournament-own = **Your score is { $points }, in place { $rank } of { $count }.**
# $table is a link to a thread.
tournament-own-table = Your table: { $table }
tournament-own-opening = Your table is about to open. You will be pinged there.
tournament-own-done = You have no more games to play.
tournament-own-out = You are left out of the next round, unless you join again.

tournament-created = The tournament is open. Tap Join on its card if you want to play too.
tournament-joined = You are in. You will be pinged at your table when the next round begins.
tournament-left = You are out of the rounds to come.
tournament-left-mid-game = You are out of the rounds to come. Your present game still counts, so please finish it.
tournament-begun = The first round is being dealt.
tournament-cancel-confirm = Cancel this tournament? Games in play will be stopped, and nobody will win it.
tournament-kept = Nothing has changed.

tournament-won = **{ $name } won tournament { $number }!**
tournament-won-shared = **{ $names } shared the win of tournament { $number }!**
# $count is at least 4.
tournament-won-by-many = { $count ->
   *[other] **{ $count } players shared the win of tournament { $number }!**
}
tournament-profile-wins = Tournaments won: { $count }.
tournament-finished-too_few = It ended early, as too few players were left.
tournament-finished-no_games = It ended early, as no table of a round could be opened.
tournament-called_off-cancelled = The tournament is cancelled.
tournament-called_off-too_few = The tournament is off, as it had too few players.
tournament-called_off-never_begun = The tournament is off, as nobody began it within a week.
tournament-called_off-no_games = The tournament is off, as none of its games was finished.
tournament-called_off-no_channel = The tournament is off, as its channel was deleted.
# Under the result of a tournament's game. $channel is a link, here and in the next.
tournament-game-counts = Its places count in the tournament: { $channel }
tournament-game-void = In a tournament that goes on, whoever kept their seat gets half a point: { $channel }
tournament-game-too-short = This game ended before everyone had had a turn, so it moves no rating.

# One of the next three follows it, or a sentence about a permission or a limit.
tournament-trouble = Some tables cannot be opened yet.
tournament-trouble-rationed = Discord is making me wait a few minutes for more threads.
tournament-trouble-threads = This server has too many active threads. Closing some would help.
tournament-trouble-other = Discord refused a thread, or a message in it.

# Use Discord's own names for the two permissions.
tournament-organisers-only = That is for organisers: people with **Manage Events** or **Manage Server**.
tournament-needs-text-channel = A tournament makes a thread for each table, so create it in an ordinary text channel.
tournament-refusal-none_here = There is no tournament in this channel. An organiser can open one with `/tournament create`.
tournament-refusal-channel_busy = This channel already has a tournament. Wait for its end, cancel it, or use another channel.
tournament-refusal-over = This tournament is over.
tournament-refusal-begun = This tournament has already begun.
# $limit is 200.
tournament-refusal-full = This tournament is full. The limit is { $limit } players.
tournament-refusal-last_round = The last round has begun, so it is too late to join.
tournament-refusal-already_in = You are already in this tournament.
tournament-refusal-not_in = You are not playing in this tournament.
# $limit is 2 or 3.
tournament-refusal-too_few = This tournament needs at least { $limit } players to begin.
# Keep what is between backticks as it is, here and in the next.
tournament-refusal-start_unreadable = I could not read that start. Give the minutes from now, such as `45`, or a wait such as `1h 30m` or `2d`.
tournament-refusal-start_time_of_day = That looks like a time of day, and I do not know your time zone. Give the minutes from now, such as `45`, or a wait such as `1h 30m`.
tournament-refusal-start_past = The start must be at least a minute from now, so that people can join.
# $limit is 30.
tournament-refusal-start_too_far = The start can be at most { $limit } days from now.
