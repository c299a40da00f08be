"""What a release offers to other programs, in a form that can be stored and compared."""

import ast
import importlib
import inspect
import io
import json
import pkgutil
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import fields
from enum import Enum

import click

from app import cli
from app.settings import Settings

PROMISED_PACKAGES = ("app.rules", "app.solver")
PROMISED_NAMES = (
    "app:create_app",
    "app.settings:Settings",
    "app.server:served_app",
    "app.cli:main",
)
JSON_COMMANDS = (
    "suggest crane:-Y--Y --method frequency",
    "evaluate --method frequency --lexicon original",
    "lab letters",
    "lab word slate",
    "lab triplets --solutions-only",
)


def commands(group=cli.cli, path=()):
    """Each command's flags, and the choices of those that have any."""
    found = {}
    for name, command in group.commands.items():
        found[" ".join((*path, name))] = [
            f"{flag} {choice}".strip()
            for parameter in command.params
            for flag in parameter.opts
            for choice in ("", *getattr(parameter.type, "choices", ()))
        ]
        if isinstance(command, click.Group):
            found |= commands(command, (*path, name))
    return found


def json_keys():
    found = {}
    for command in JSON_COMMANDS:
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
            cli.main([*command.split(), "--json"])
        found[command] = sorted(set(_keys(json.loads(printed.getvalue()))))
    return found


def settings():
    return [field.name for field in fields(Settings)]


def python_names():
    """Every promised name, as `module:name`, with its arguments if it takes any."""
    names = list(PROMISED_NAMES)
    for package in map(importlib.import_module, PROMISED_PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            source = inspect.getsource(importlib.import_module(module.name))
            names += [f"{module.name}:{name}" for name in _defined(ast.parse(source).body)]
    return {name: arguments(name) for name in names}


def arguments(name):
    """Like `rows`, `hard=` (it has a default) and `*count` (only by keyword)."""
    module, _, path = name.partition(":")
    found = importlib.import_module(module)
    for part in path.split("."):
        found = getattr(found, part)
    is_class = inspect.isclass(found) and found.__module__.startswith("app.")
    if is_class and issubclass(found, Enum | Exception):
        return []
    if not (is_class or inspect.isfunction(inspect.unwrap(found)) or inspect.ismethod(found)):
        return []
    return [
        "*" * (each.kind == each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(found).parameters.values()
    ]


def _defined(statements, inside=""):
    for statement in statements:
        if isinstance(statement, ast.Assign):
            targets = (node for target in statement.targets for node in ast.walk(target))
            names = [node.id for node in targets if isinstance(node, ast.Name)]
        elif isinstance(statement, ast.AnnAssign) and not inside:  # a class's fields are arguments
            names = [statement.target.id]
        else:
            names = [statement.name] if hasattr(statement, "name") else []
        for name in (name for name in names if not name.startswith("_")):
            yield inside + name
            if isinstance(statement, ast.ClassDef):
                yield from _defined(statement.body, f"{name}.")


def _keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from _keys(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(item, f"{path}.{key}")
