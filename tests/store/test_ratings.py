from bot.store.ratings import Standing, Verdict, rate


def ratings(*places):
    return [
        standing.rating
        for standing in rate([Standing()] * len(places), places, [False] * len(places))
    ]


def test_a_better_place_earns_a_better_rating_and_the_last_loses_most():
    first, second, third, leaver = ratings(0, 1, 2, 3)
    assert first > second > third > leaver
    assert leaver < 1500 < first


def test_tied_players_move_alike():
    assert ratings(0, 0) == [1500, 1500]
    first, also_first, last = ratings(0, 0, 2)
    assert first == also_first > 1500 > last


def test_a_leaver_never_gains():
    players = [Standing(mu=mu, sigma=4) for mu in (25, 30, 20)]
    assert rate(players, [0, 1, 1], [False, True, True])[2].mu == 20


def test_shared_wins_keep_a_streak_and_draws_end_it():
    standing = Standing()
    for verdict in (Verdict.WON, Verdict.SHARED, Verdict.DRAWN, Verdict.LOST):
        standing = standing.counting(verdict)
    assert standing == Standing(played=4, won=1, shared=1, drawn=1, streak=0, best_streak=2)
    assert (standing.provisional, standing.counting(Verdict.WON).provisional) == (True, False)
