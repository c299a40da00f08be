"""Joining a script and the modules that it imports into one file, to save the player requests.

It reads the three forms that our scripts use, each at the start of a line:

    import "./menus.js";
    import { say, tell } from "./messages.js";
    export const ... / export function ... / export async function ...
"""

import re
from collections.abc import Callable
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:(?P<names>\{[\w\s,]+\}) from )?"\./(?P<module>\w+)\.js";$', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|(?:async )?function) (\w+))", re.M)


def link(entry: str, read: Callable[[str], str]) -> str:
    """Each module runs once, after those it imports, and sees only the names that it asks for."""
    sources: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    unread = [entry]
    while unread:
        if (module := unread.pop(0)) not in sources:
            sources[module] = read(module)
            imports[module] = [found["module"] for found in _IMPORT.finditer(sources[module])]
            unread += imports[module]
    order = TopologicalSorter(imports).static_order()
    return '"use strict";{' + "\n".join(_enclosed(name, sources[name]) for name in order) + "}"


def _enclosed(module: str, source: str) -> str:
    exported = ", ".join(_EXPORT.findall(source))
    body = _IMPORT.sub(_binding, _EXPORT.sub("", source))
    if not exported:
        return f"{{\n{body}\n}}"
    return f"const ${module} = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();"


def _binding(imported: re.Match[str]) -> str:
    return f"const {imported['names']} = ${imported['module']};" if imported["names"] else ""
