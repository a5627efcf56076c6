"""Who in this process is waiting to hear of what."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar

from gomoku_async.rules import Refusal
from gomoku_async.service.situation import Situation
from gomoku_async.store.tokens import Caller

Member = TypeVar("Member")


class Listener(Protocol):
    """A socket. None of its methods waits, so a slow one holds up no other."""

    id: str
    caller: Caller | None

    def show(self, situation: Situation) -> None: ...

    def send(self, frame: dict[str, Any]) -> None: ...

    def end(self, refusal: Refusal) -> None: ...


class Groups(Generic[Member]):
    """Members by the id of a player or a match. An empty group takes no room."""

    def __init__(self) -> None:
        self._groups: dict[str, set[Member]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._groups

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._groups))

    def add(self, key: str, member: Member) -> None:
        self._groups.setdefault(key, set()).add(member)

    def remove(self, key: str, member: Member) -> None:
        self._groups[key].discard(member)
        if not self._groups[key]:
            del self._groups[key]

    def of(self, keys: Iterable[str]) -> set[Member]:
        return {member for key in keys for member in self._groups.get(key, ())}
