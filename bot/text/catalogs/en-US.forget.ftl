## /forget-me

# A command's description, at most 100 letters.
command-forget-me = Erase what Fourfold stores about you
# The words in quotes are those of former-player.
forget-confirm = This erases your Discord id, your names and your settings from Fourfold, in every server. You lose your ratings and puzzle streaks, and leave any game that you are playing. Other players keep their results, where you become “Former player”. It cannot be undone.
forget-button = Forget me
forget-cancelled = Nothing was erased.
forget-done = Done. I have forgotten you. You are welcome back at any time, as a new player.
forget-done-but-not-overwritten = I have forgotten you. Traces may still be on my disk, which I cannot overwrite just now. I will keep trying until they are gone.

## What a host's `fourfold check --channel` posts for a moment

check-table = The host is testing Fourfold. This message goes away by itself.
check-thread-name = Fourfold test
