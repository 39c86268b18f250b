"""The buttons on a table."""

from collections.abc import Mapping
from functools import partial

from bot.games.base import Level
from bot.tables.refusals import Refusal, RefusedError, refused
from bot.tables.scene import Scene
from cogs.desk import DeskCog, Handler
from cogs.kit.places import playable_place
from cogs.kit.posts import Post
from cogs.kit.replies import Reply
from cogs.table.face import Face
from cogs.table.private import log_post, rules_post, secret_post


class Taps(DeskCog):
    """Each handler gets the public scene, the move number in the control, and its other numbers."""

    def controls(self) -> Mapping[str, Handler]:
        handlers: dict[str, Handler] = {
            "join": self.join,
            "leave": self.leave,
            "add": self.add_computer,
            "drop": self.drop_computer,
            "level": self.set_level,
            "begin": self.begin,
            "open": self.open_picker,
            "play": self.play,
            "secret": self.secret,
            "hint": self.hint,
            "log": self.log,
            "rules": self.rules,
            "quit": self.end_practice,
            "rematch": self.rematch,
            "review": self.review,
        }
        return {action: partial(self._at_table, handler) for action, handler in handlers.items()}

    async def join(self, reply: Reply, scene: Scene, _move: int) -> None:
        await self.host.join(scene.table.id, reply.user_id, reply.user_name)
        self.presenter.show(scene.table.id, reply)

    async def leave(self, reply: Reply, scene: Scene, _move: int) -> None:
        await self.host.leave_lobby(scene.table.id, reply.user_id)
        self.presenter.show(scene.table.id, reply)

    async def add_computer(self, reply: Reply, scene: Scene, _move: int, seen: int) -> None:
        await self.host.add_computer(scene.table.id, reply.user_id, seen)
        self.presenter.show(scene.table.id, reply)

    async def drop_computer(self, reply: Reply, scene: Scene, _move: int, seen: int) -> None:
        await self.host.drop_computer(scene.table.id, reply.user_id, seen)
        self.presenter.show(scene.table.id, reply)

    async def set_level(self, reply: Reply, scene: Scene, _move: int) -> None:
        await self.host.set_level(scene.table.id, reply.user_id, Level(reply.chosen))
        self.presenter.show(scene.table.id, reply)

    async def begin(self, reply: Reply, scene: Scene, _move: int) -> None:
        await self.host.begin(scene.table.id, reply.user_id)
        self.presenter.show(scene.table.id, reply)

    async def open_picker(self, reply: Reply, scene: Scene, move: int, opened: int) -> None:
        own = await self.host.turn_scene(scene.table.id, reply.user_id, move)
        await reply.private(self._face(scene).picker(own, opened, self.services.emoji))

    async def play(self, reply: Reply, scene: Scene, move: int, *numbers: int) -> None:
        await reply.take_down_clicked()
        face = self._face(scene)
        await self.host.move(
            scene.table.id, reply.user_id, move, lambda own: face.tapped_move(own, numbers)
        )
        self.presenter.show(scene.table.id, reply)

    async def secret(self, reply: Reply, scene: Scene, _move: int) -> None:
        own = await self.host.own_scene(scene.table.id, reply.user_id)
        await reply.private(await secret_post(own, self._face(scene)))

    async def hint(self, reply: Reply, scene: Scene, move: int) -> None:
        own = await self.host.turn_scene(scene.table.id, reply.user_id, move)
        hint = await self.host.hint(own)
        button = self._face(scene).move_button(own, hint.move, self.services.emoji)
        await reply.private(Post(f"💡 {hint.reason}", rows=[[button]]))

    async def log(self, reply: Reply, scene: Scene, move: int, page: int) -> None:
        if not self._face(scene).keeps_log(scene):
            raise refused(scene.table, Refusal.STALE)
        await reply.replace(log_post(scene, page, "log", (scene.table.id, move)))

    async def rules(self, reply: Reply, scene: Scene, _move: int) -> None:
        await reply.private(await rules_post(self._face(scene)))

    async def end_practice(self, reply: Reply, scene: Scene, _move: int) -> None:
        await self.host.leave(scene.table.id, reply.user_id)
        self.presenter.show(scene.table.id, reply)

    async def rematch(self, reply: Reply, scene: Scene, _move: int) -> None:
        place = playable_place(reply.interaction)
        table_id = await self.host.rematch(scene.table.id, place, reply.user_id, reply.user_name)
        self.presenter.show(table_id, reply)

    async def review(self, reply: Reply, scene: Scene, _move: int) -> None:
        game = await self.host.retelling(scene.table.id)
        await reply.private(
            await self._face(scene).review(game, reply.user_id, self.services.thinker)
        )

    async def _at_table(self, handler: Handler, reply: Reply, table_id: int, *numbers: int) -> None:
        scene = await self.host.scene(table_id)
        # After a backup is restored, an old button's id may belong to another channel's game.
        if scene.table.place.channel_id != reply.channel_id:
            raise RefusedError(Refusal.GONE)
        try:
            await handler(reply, scene, *numbers)
        except RefusedError:
            if self.presenter.is_superseded(table_id, reply):
                await reply.take_down_clicked()
            raise

    def _face(self, scene: Scene) -> Face:
        return self.services.faces[scene.table.game]
