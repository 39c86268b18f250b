"""A small Discord on 127.0.0.1, which runs the unchanged bot as a child process.

`server.Discord` is the way in, `process.BotProcess` runs the bot, and `robots` play it.
"""
