"""Drawing and encoding, as the drawing benchmark measures them."""

from tests.benchmarks import drawing
from tests.benchmarks.load.figures import Figure


async def pictures(run):
    """Drawing and encoding a picture"""
    figures = drawing.measure()
    peer = figures.get("peer_ms")
    for kind in ("board", "table", "hand"):
        took, size = figures[f"{kind}_ms"], figures[f"{kind}_kb"]
        baseline = f"{peer:.1f} ms, Battleship" if peer else "needs the bench extra"
        speed = f", {peer / took:.1f} times" if peer else ""
        met = peer / took >= 3 if peer else None
        yield Figure(f"{kind}: CPU", f"{took:.1f} ms{speed}", baseline, "3 times as fast", met)
        yield Figure(f"{kind}: median file", f"{size:.0f} kB", "", "80 kB", size <= 80)
