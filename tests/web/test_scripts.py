import re

import pytest

from app import paths
from app.web.scripts import link

MODULES = {file.stem: file.read_text() for file in (paths.STATIC / "js").glob("*.js")}


def test_a_module_comes_once_and_before_all_that_import_it():
    modules = {
        "page": 'import "./menu.js";\nimport { say } from "./words.js";\nsay("page");',
        "menu": 'import { say } from "./words.js";\nsay("menu");',
        "words": "const secret = 1;\nexport function say() {}",
    }
    linked = link("page", modules.__getitem__)
    assert re.findall(r'secret|"menu"|"page"', linked) == ["secret", '"menu"', '"page"']
    assert "return { say };" in linked


@pytest.mark.parametrize("name", sorted(MODULES))
def test_a_script_uses_only_the_forms_that_can_be_linked_and_imports_what_exists(name):
    assert not re.search(r"^(import|export)\b", link(name, MODULES.__getitem__), re.M)
    for names, source in re.findall(r'^import \{(.*)\} from "./(\w+).js"', MODULES[name], re.M):
        for wanted in re.findall(r"\w+", names):
            assert re.search(rf"^export [a-z ]+ {wanted}\b", MODULES[source], re.M), wanted
