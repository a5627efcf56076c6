"""The `gomoku` command."""

from importlib import import_module

import click

# Each is `module:function` in this package. Only the command that is run gets imported, which keeps the
# engine out of the web process and the server out of a player's commands.
_COMMANDS = {
    "brain": "brain:brain",
    "abort": "player.playing:abort",
    "accept": "player.playing:accept",
    "ban": "operator.members:ban",
    "backup": "operator.backups:backup",
    "bot": "player.bot.command:bot",
    "claim": "player.playing:claim",
    "completion": "player.completion:completion",
    "copy": "operator.copy:copy",
    "decline": "player.playing:decline",
    "doctor": "operator.doctor:doctor",
    "export": "player.records:export",
    "import": "player.records:import_games",
    "invite": "operator.members:invite",
    "jobs": "operator.jobs:jobs",
    "join": "player.starting:join",
    "list": "player.looking:list_matches",
    "login": "player.signing_in:login",
    "logout": "player.signing_in:logout",
    "migrate": "migrate:migrate",
    "move": "player.playing:move",
    "new": "player.starting:new",
    "offer": "player.playing:offer",
    "recover": "operator.recover:recover",
    "resign": "player.playing:resign",
    "restore": "operator.backups:restore",
    "serve": "serve:serve",
    "show": "player.looking:show",
    "simulate": "simulate:simulate",
    "unban": "operator.members:unban",
    "verify": "verify:verify",
    "watch": "player.looking:watch",
    "worker": "worker:worker",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, function = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
        return command


@click.group("gomoku", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gomoku-async")
def main() -> None:
    """Play Gomoku slowly, or run a server for those who do."""
