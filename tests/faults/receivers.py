"""The stand-ins for chat services and for a mail relay, as the simulator's players use them."""

import logging
import secrets
import time
from collections import defaultdict
from functools import partial

from tests.support.relay import Relay

# A player gets at most 20 mails a day, and a killed worker may have counted some that it never sent.
_MOST_MAILS = 15

# aiosmtpd warns of its own deprecated attribute at every sign-in.
logging.getLogger("mail.log").setLevel(logging.ERROR)


class Chat:
    def __init__(self, chats, service):
        self._chats, self._room = chats, chats.new_room(service)
        self._has_pressed_start = False
        self.kind = self._room.kind
        self.address = None if service == "telegram" else self._room.address

    @property
    def is_gone(self):
        return self._room.is_gone

    async def confirm(self, channel, ask):
        if channel.url and not self._has_pressed_start:
            self._chats.press_start(self._room, channel.url)
            self._has_pressed_start = True

    def turns_since(self, moment):
        recent = [post for post in self._room.posts if post.at >= moment and "Your turn" in post.text]
        return [" ".join([post.text, *post.buttons.values()]) for post in recent]


class TroubledRelay(Relay):
    """It gives every mail the same `answer`, and notes when each one came."""

    answer = None
    troubled = 0

    def __init__(self, folder):
        super().__init__(folder)
        self.by_address = defaultdict(list)

    async def handle_DATA(self, server, session, envelope):
        self.next_answers["DATA"] = [self.answer] if self.answer else []
        self.troubled += bool(self.answer)
        answer = await super().handle_DATA(server, session, envelope)
        if answer.startswith("250"):
            mail = self.mails.pop()
            mail.at = time.time()
            self.by_address[mail.recipients[0]].append(mail)
        return answer


class Mailbox:
    kind = "email"

    def __init__(self, relay):
        self.address = f"{secrets.token_hex(8)}@example.org"
        self._mails = relay.by_address[self.address]

    @property
    def is_gone(self):
        return len(self._mails) >= _MOST_MAILS

    async def confirm(self, channel, ask):
        for mail in self._mails[:1]:
            await ask("POST", "/channels/confirm", object, code=mail.code)

    def turns_since(self, moment):
        return [mail.text for mail in self._mails if mail.at >= moment and "Your turn" in mail.subject]


def every_channel(chats, relay):
    services = "discord", "slack", "ntfy", "telegram"
    return [partial(Mailbox, relay), *(partial(Chat, chats, each) for each in services)]
