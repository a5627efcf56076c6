"""A module per noun. `ROUTES` and `SOCKETS` go under the API's prefix, and `ROOT_ROUTES` at the top."""

import pkgutil
from importlib import import_module

from litestar.types import ControllerRouterHandler


def discover(name: str) -> list[ControllerRouterHandler]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return [route for module in modules for route in getattr(module, name, ())]
