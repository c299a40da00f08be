from datetime import timedelta

from app.storage.leases import lease


def test_a_lease_taken_while_the_clock_was_ahead_does_not_block_its_job(app, clock):
    with app.app_context(), lease("job") as first, lease("job") as second:
        clock.shift(timedelta(days=10))
        assert (first(), second()) == (True, False)
        clock.shift(timedelta(days=-10))
        assert (second(), first()) == (True, False)
