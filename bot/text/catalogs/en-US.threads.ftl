## Tables in threads. $title is a game's, and Discord shows $channel as a link: "#games".

# A thread's name: the game and its host. At most 30 characters beside those.
threads-name = { $title } · { $name }
# The line in the channel that leads to the thread, as the game goes on.
threads-line-opening = { $name } is opening **{ $title }** in a thread…
threads-line-lobby = { $name } opened **{ $title }**. Join in { $channel }
threads-line-practice = { $name } is practicing **{ $title }** in { $channel }
# $names is two or more: "Ann and Ben".
threads-line-playing = { $names } are playing **{ $title }** in { $channel }
threads-line-closed = The lobby for **{ $title }** in { $channel } closed without a game.
# Under a result, and in the list of /games. Keep a space on each side of $channel.
threads-game-in = **{ $title }** in { $channel }
threads-your-table = Your table is in { $channel }
threads-go-button = Go to the table
# Follows the mention of a role, and shows in a phone's notification.
threads-ping-role = { $name } is looking for players for { $title } in { $channel }

## Why no thread was made. Each follows "This channel already has a game of…".

threads-missing-permissions = { $count ->
    [one] To open games in threads, I need the { $permissions } permission in this channel. A server admin can give it to me.
   *[other] To open games in threads, I need the { $permissions } permissions in this channel. A server admin can give them to me.
}
threads-none-here = I can't make a thread from here. Start your game in a text channel instead.
threads-none-in-dm = Finish or stop it before you start another.
threads-capped = This server has all the active threads that Discord allows. Close one, or start your game in another channel.
threads-failed = Discord did not let me make a thread. Try again, or start your game in another channel.

## /settings

threads-settings-button = Threads and pings
threads-when-busy = A game opens in a thread **when its channel is busy**.
threads-always = **Every game** opens in a thread.
threads-when-busy-button = Threads only when busy
threads-always-button = Every game in a thread
threads-role-none = New lobbies ping **no role**.
threads-role = New lobbies ping { $role }, at most once in ten minutes.
# The words in stars are a switch in Discord's settings for a role, and must match it.
threads-role-unmentionable = I can't ping that role yet. Turn on **Allow anyone to @mention this role** in its settings.
threads-role-everyone = I never ping the whole server. Choose a role for those who want to hear of games.
threads-role-menu = A role for new lobbies to ping
threads-role-clear-button = Ping no role
threads-back-button = Back

## /games

command-games = Where it is your turn, your other tables, and open seats
games-turn-heading = Your turn
games-invited-heading = Invitations
games-own-heading = Your tables
games-open-heading = Open seats
games-free-seats = { $count ->
    [one] { $count } seat free
   *[other] { $count } seats free
}
games-more-button = More
# $commands is "/quartets start or /befour start".
games-none = You have no table here, and no seat is open. { $commands } opens one.
games-none-in-dm = You have no table anywhere. { $commands } opens one.
