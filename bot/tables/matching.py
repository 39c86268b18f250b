"""Which lobby each of the people who ask for a game together should sit in, as a pure function."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.games.registry import GAMES
from bot.tables.model import Table


@dataclass(frozen=True, slots=True)
class Wish:
    user_id: int
    games: Collection[str]
    lobbies: Collection[int] = ()
    """The ids of those that they may join."""
    hosts: Collection[int] = ()
    """The people whose new lobby they could join, with themselves if they can open one."""


@dataclass(eq=False, slots=True)
class Group:
    game: str
    lobby: Table | None = None
    """With none, the first of `wishes` opens one."""
    wishes: list[Wish] = field(default_factory=list)

    @property
    def short(self) -> int:
        """How many more it takes to begin. Below 0, that many can be spared."""
        seated = len(self.lobby.seats) - len(self.lobby.invited) if self.lobby else 0
        return GAMES[self.game].min_seats - seated - len(self.wishes)

    def takes(self, wish: Wish) -> bool:
        taken = len(self.wishes) + (len(self.lobby.seats) if self.lobby else 0)
        if self.game not in wish.games or taken >= GAMES[self.game].max_seats:
            return False
        if self.lobby:
            return self.lobby.id in wish.lobbies
        return bool(self.wishes) and self.wishes[0].user_id in wish.hosts


def quickest(games: Iterable[str]) -> str:
    """The one that needs the fewest people."""
    return min(games, key=lambda game: GAMES[game].min_seats)


def grouped(wishes: Sequence[Wish], lobbies: Sequence[Table]) -> list[Group]:
    """Leaves out only those who can neither join a lobby nor open one."""
    plans = [_planned(wishes, lobbies)]
    if len(wishes) > 1:
        # More may get to play if all who do not mind take the same game.
        for game in GAMES:
            leaning = [replace(it, games=[game]) if game in it.games else it for it in wishes]
            plans.append(_planned(leaning, lobbies))
    return max(plans, key=lambda plan: sum(len(it.wishes) for it in plan if it.short <= 0))


def _planned(wishes: Sequence[Wish], lobbies: Sequence[Table]) -> list[Group]:
    groups = [Group(it.game, it) for it in sorted(lobbies, key=lambda lobby: lobby.id)]

    followers = Counter(host for wish in wishes for host in wish.hosts)

    def order(wish: Wish) -> tuple[bool, int, int]:
        return wish.user_id not in wish.hosts, len(wish.games), -followers[wish.user_id]

    # Those who named a game go first, so that the others fill their tables.
    for wish in sorted(wishes, key=order):
        if group := _best(groups, wish):
            group.wishes.append(wish)
        elif wish.user_id in wish.hosts:
            groups.append(Group(quickest(wish.games), wishes=[wish]))
    for group in groups:
        others = [other for other in groups if other is not group]
        alone = group.lobby is None and len(group.wishes) == 1
        if alone and (better := _best(others, group.wishes[0])):
            better.wishes.append(group.wishes.pop())
    for group in groups:
        _make_up(group, groups)
    return [group for group in groups if group.wishes]


def _best(groups: Sequence[Group], wish: Wish) -> Group | None:
    """The one that has waited longest. One that could begin already is waiting for nobody."""
    return min((it for it in groups if it.takes(wish)), key=lambda it: it.short <= 0, default=None)


def _make_up(group: Group, groups: Sequence[Group]) -> None:
    """Moves people to a table that is short, if enough can be spared for it to begin."""
    spare = []
    for other in groups:
        if other is not group:
            guests = other.wishes if other.lobby else other.wishes[1:]
            stuck = other.lobby is None and other.short > 0
            most = len(guests) if stuck else max(0, -other.short)
            spare += [(other, wish) for wish in reversed(guests) if group.takes(wish)][:most]
    if 0 < group.short <= len(spare):
        for other, wish in spare[: group.short]:
            other.wishes.remove(wish)
            group.wishes.append(wish)
