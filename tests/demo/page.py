"""Talks to the demo as its page does."""

import asyncio

PATIENCE = 60


class Page:
    def __init__(self, socket):
        self.screen = {}
        self._socket = socket

    async def do(self, name, **details):
        await self._socket.send_json({"do": name, **details})
        while "answer" not in (frame := await self._receive()):
            pass
        return frame["answer"]

    async def go(self, member="", channel=""):
        await self.do("go", member=member, channel=channel)

    async def enter(self, text):
        return await self.do("enter", text=text)

    async def skip(self, seconds=None):
        """Or else to this member's next ping."""
        await (self.do("skip", seconds=seconds) if seconds else self.do("skip-to-ping"))
        await self.until(lambda: not self.screen["skipping"])

    async def suggest(self, text):
        return {
            item["label"]: item["text"] for item in (await self.do("suggest", text=text))["items"]
        }

    async def until(self, find):
        async with asyncio.timeout(PATIENCE):
            while not (found := find()):
                await self._receive()
        return found

    async def control(self, action):
        """The newest message with a control for this action, and the first such control's id."""
        return await self.until(lambda: self.find_control(action))

    def find_control(self, action):
        for message in reversed(self.screen["messages"]):
            for control in (control for row in message["rows"] for control in row):
                if control.get("custom_id", "").startswith(f"ff:{action}:"):
                    return message, control["custom_id"]
        return None

    async def tap(self, action):
        message, custom_id = await self.control(action)
        return await self.do("tap", message=message["id"], id=custom_id)

    async def text(self, part):
        """The newest message that says this."""
        return await self.until(
            lambda: next((m for m in reversed(self.screen["messages"]) if part in m["text"]), None)
        )

    def channel(self, name):
        return next(channel for channel in self.screen["channels"] if channel["name"] == name)

    async def _receive(self):
        frame = await self._socket.receive_json(timeout=PATIENCE)
        self.screen |= frame.get("screen", {})
        return frame
