"""Walking the URL map, so that a new route joins the tests that hold for all of them."""

from itertools import product

_SAMPLES = {
    "shell": ["puzzle", "embed"],
    "filename": ["site.css"],
    "name": ["2022-01", "compare", "trial"],
}


def every_route(app, number=220):
    """Yield the method, a real path and the endpoint of every route. An unknown part fails."""
    samples = _SAMPLES | {"number": [number]}
    for rule in sorted(app.url_map.iter_rules(), key=str):
        names = sorted(rule.arguments - set(rule.defaults or ()))
        for values in product(*(samples[name] for name in names)):
            _, address = rule.build(dict(zip(names, values, strict=True)) | (rule.defaults or {}))
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield method, address, rule.endpoint


def every_path(app, method, number=220):
    return [address for each, address, _ in every_route(app, number) if each == method]
