import random
from collections import defaultdict

import pytest

from game.rules.economy.matcher import match
from game.rules.economy.pool import SHORTLIST, Pool
from game.rules.economy.requests import Precedence, Request
from game.rules.economy.supplies import Supply
from tests import plain


@pytest.mark.parametrize("holders", [5, SHORTLIST, 3 * SHORTLIST])
@pytest.mark.parametrize("most", [2, 9])
def test_the_matcher_agrees_with_a_plain_one_as_supplies_come_and_go(holders, most):
    rng, pool, held = random.Random(holders), Pool(), {}
    doors = [(rng.randrange(40), rng.randrange(40)) for _ in range(6)]
    for turn in range(12):
        for holder in rng.sample(range(1, 2 * holders), holders // 4 + 1 if turn else holders):
            if holder in held and rng.random() < 0.5:
                pool.remove(held.pop(holder).holder)
                continue
            if holder not in held:
                held[holder] = Supply(holder, "log", 0, (rng.randrange(40), rng.randrange(40)), 1)
                pool.add(holder, held[holder].cell)
            held[holder] = held[holder]._replace(count_free=rng.randint(0, most))
            pool.set_free(holder, held[holder].count_free)
        requests, jobs = [], defaultdict(dict)
        for haul in range(30):
            job, places = haul // 3, ((1, rng.choice(doors)),)
            precedence, least = (Precedence.SITE, 1) if job % 2 else (Precedence.UPKEEP, rng.choice([1, 4]))
            requests.append(Request(-10 * (job % 3), precedence, job, haul, "log", rng.randint(4, 12), least, places))
            jobs[job][haul] = requests[-1]
        shares = {request.haul: list(given) for request, given in match(requests, jobs, lambda *_: pool)}
        assert shares == plain.match(requests, held.values())
