"""What a screen needs, so that its page can ask for all of it at once rather than import by import."""

import re
from dataclasses import dataclass
from functools import cache

from gomoku_async.api.pages.assets import Assets
from gomoku_async.api.pages.modules import ENTRY, with_imports

_SHARED_STYLES = ("base", "components")

_STYLES = re.compile(r'useStyles\("([\w-]+)"\)')
_STRING_AREA = re.compile(r"[\"`](\w+)\.[\w$]")
# Their labels are for menus, which fetch the whole catalogue as they open.
_MENU_EXTENSIONS = re.compile(r"^export const (?:app|match)Menu = \[.*?\];$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Needs:
    modules: tuple[str, ...]
    styles: tuple[str, ...]
    string_areas: tuple[str, ...]


@cache
def needs_of(assets: Assets, screen: str | None) -> Needs:
    modules = with_imports(assets.modules, [ENTRY, f"js/{screen}"] if screen else [ENTRY])
    source = "\n".join(assets.modules[path] for path in modules)
    areas = assets.strings.keys() & _STRING_AREA.findall(_MENU_EXTENSIONS.sub("", source))
    return Needs(tuple(modules), _styles_in(source), tuple(sorted(areas)))


@cache
def needs_of_any_screen(assets: Assets) -> Needs:
    return Needs((), _styles_in("\n".join(assets.modules.values())), tuple(assets.strings))


def _styles_in(source: str) -> tuple[str, ...]:
    return (*_SHARED_STYLES, *sorted(set(_STYLES.findall(source))))
