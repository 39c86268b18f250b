"""A server, and what can happen to it. Each change sends its gateway event."""

from dataclasses import dataclass, field

from tests.rigs.loopback.permissions import FOR_EVERYONE, FOR_THE_BOT
from tests.rigs.loopback.world import snowflake


@dataclass(eq=False)
class Guild:
    discord: object = field(repr=False)
    id: int
    bots: set = field(default_factory=set, repr=False)
    """The applications whose bot user is a member."""
    installed: set = field(default_factory=set, repr=False)
    """The applications whose commands work here."""
    available: bool = True
    everyone_permissions: int = FOR_EVERYONE
    bot_permissions: int = FOR_THE_BOT
    bot_role: int = field(default_factory=snowflake, repr=False)
    owner_id: int = 1
    plain_roles: dict = field(default_factory=dict, repr=False)
    """By id, the people who hold each. They have no permission, and are below the bot's."""
    max_active_threads: int = 1000
    blocked_words: set = field(default_factory=set, repr=False)
    """No thread's name may hold one."""
    events: dict = field(default_factory=dict, repr=False)
    """Its scheduled events, by id, as Discord describes them. Those that are over stay."""
    channels: list = field(default_factory=list, repr=False)

    @property
    def active_threads(self):
        return [channel for channel in self.channels if channel.parent and not channel.archived]

    def shard(self, count):
        return (self.id >> 22) % count

    def tell(self, event, describe):
        """`describe` gives the event's data for one bot, or None if it is not told."""
        for bot in self.bots if self.available else ():
            if (data := describe(bot)) is not None:
                self.discord.gateway.dispatch(bot, self, event, data)

    def go_down(self):
        self.tell("GUILD_DELETE", lambda _: {"id": str(self.id), "unavailable": True})
        self.available = False

    def come_back(self):
        self.available = True
        self.tell("GUILD_CREATE", lambda bot: self.payload(bot) | {"unavailable": False})

    def kick(self, *, announced=True):
        """The gateway can lag behind what requests meet."""
        bot = self.discord.application
        self.bots.remove(bot)
        self.installed.remove(bot)
        for channel in self.channels:
            channel.members.discard(bot)
        if announced:
            self.discord.gateway.dispatch(bot, self, "GUILD_DELETE", {"id": str(self.id)})

    def invite(self, application=None, *, bot_user=True):
        bot = application or self.discord.application
        self.installed.add(bot)
        if bot_user:
            self.bots.add(bot)
            self.discord.gateway.dispatch(bot, self, "GUILD_CREATE", self.payload(bot))

    def set_bot_permissions(self, permissions):
        """By roles. What the bot is not to have is taken from @everyone too."""
        self.bot_permissions, self.everyone_permissions = permissions, FOR_EVERYONE & permissions
        for role in self.roles():
            self.tell("GUILD_ROLE_UPDATE", lambda _, r=role: {"guild_id": str(self.id), "role": r})

    def roles(self):
        return [
            {"id": str(role), "name": name, "permissions": str(held), "position": n, "colors": {}}
            for n, (role, name, held) in enumerate(
                (
                    (self.id, "@everyone", self.everyone_permissions),
                    *((role, "Plain", 0) for role in self.plain_roles),
                    (self.bot_role, "Bots", self.bot_permissions),
                )
            )
        ]

    def summary(self):
        return {
            "id": str(self.id),
            "name": "Card Club",
            "owner_id": str(self.owner_id),
            "roles": self.roles(),
        }

    def payload(self, bot):
        return self.summary() | {
            "member_count": 100,
            "members": [bot.member([str(self.bot_role)])],
            "channels": [each.listed_for(bot) for each in self.channels if not each.parent],
            "threads": [each.payload() for each in self.active_threads if each.is_open_to(bot)],
        }
