"""A small Discord on 127.0.0.1, which runs the unchanged bot as a child process.

`stage.Stage` is the way in. It joins a `server.Discord`, bot processes, and `robots` who play.
"""
