"""Walking the URL map, so that a new route joins the tests that hold for all of them."""

from itertools import product

# Values for each named part of a route. A new part needs one line here.
_SAMPLES = {
    "shell": ["puzzle", "embed"],
    "filename": ["site.css"],
    "name": ["2022-01", "compare", "trial"],
    "ordinal": [1],
    # These are random, so a test that wants them to exist passes its own: see `parts_of`.
    "group_id": ["0" * 12],
    "invitation": ["0" * 32],
    "challenge": ["0" * 32],
}

# After one of these, other routes would find nothing left to work on. The most thorough is last.
DESTRUCTIVE = (
    "rounds.end",
    "members.replace_invitation",
    "challenges.withdraw",
    "members.disband",
    "members.leave",
    "admin_groups.delete",
    "devices.delete",
    "admin.sign_out",
)


def every_route(app, number=220, **parts):
    """Yield the method, a real path and the endpoint of every route, the destructive ones last."""
    samples = _SAMPLES | {name: [value] for name, value in (parts | {"number": number}).items()}
    for rule in sorted(app.url_map.iter_rules(), key=_order):
        names = sorted(rule.arguments - set(rule.defaults or ()))
        assert samples.keys() >= set(names), f"add a sample for each part of {rule} to _SAMPLES"
        for values in product(*(samples[name] for name in names)):
            _, address = rule.build(dict(zip(names, values, strict=True)) | (rule.defaults or {}))
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield method, address, rule.endpoint


def every_path(app, method, number=220):
    return [address for each, address, _ in every_route(app, number) if each == method]


def _order(rule):
    return DESTRUCTIVE.index(rule.endpoint) if rule.endpoint in DESTRUCTIVE else -1, str(rule)
