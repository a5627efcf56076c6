"""What a screen needs, so that its page can ask for all of it at once rather than import by import."""

import posixpath
import re
from dataclasses import dataclass
from functools import cache

from gomoku_async.api.pages.assets import Assets

_ENTRY = "js/main.js"
_EXTENSIONS = "js/extensions.js"
_SHARED_STYLES = ("base", "components")

_STATIC_IMPORT = re.compile(r'^(?:import|export) (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)
_STYLES = re.compile(r'useStyles\("([\w-]+)"\)')
_STRING_AREA = re.compile(r"[\"`](\w+)\.[\w$]")


@dataclass(frozen=True)
class Needs:
    modules: tuple[str, ...]
    styles: tuple[str, ...]
    string_areas: tuple[str, ...]


@cache
def needs_of(assets: Assets, screen: str | None) -> Needs:
    modules = _with_imports(assets, [_ENTRY, f"js/{screen}"] if screen else [_ENTRY])
    source = "\n".join(map(assets.text, modules))
    # The extensions' labels are for menus, which fetch the whole catalogue as they open.
    worded = "\n".join(assets.text(module) for module in modules if module != _EXTENSIONS)
    areas = assets.strings.keys() & _STRING_AREA.findall(worded)
    return Needs(modules, _styles_in(source), tuple(sorted(areas)))


@cache
def needs_of_any_screen(assets: Assets) -> Needs:
    source = "\n".join(assets.text(path) for path in assets.files if path.endswith(".js"))
    return Needs(_with_imports(assets, [_ENTRY]), _styles_in(source), tuple(assets.strings))


def _with_imports(assets: Assets, entries: list[str]) -> tuple[str, ...]:
    modules = list(entries)
    for module in modules:
        for relative in _STATIC_IMPORT.findall(assets.text(module)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if imported not in modules:
                modules.append(imported)
    return tuple(modules)


def _styles_in(source: str) -> tuple[str, ...]:
    return (*_SHARED_STYLES, *sorted(set(_STYLES.findall(source))))
