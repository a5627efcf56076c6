"""The `gomoku` command."""

import gc
import json
from importlib import import_module
from typing import Any

import click
from click.shell_completion import CompletionItem, get_completion_class

# Loading the server makes 200,000 objects that all stay. Collecting after every 700 takes a sixth of a start.
gc.set_threshold(10_000)

# Each is `module:function` in this package. Only the command that is run gets imported, which keeps the
# engine out of the web process and the server out of a player's commands.
_SECTIONS = {
    "Playing": {
        "login": "player.signing_in:login",
        "logout": "player.signing_in:logout",
        "new": "player.starting:new",
        "join": "player.starting:join",
        "list": "player.looking:list_matches",
        "show": "player.looking:show",
        "games": "player.looking:games",
        "watch": "player.looking:watch",
        "move": "player.playing:move",
        "declare": "player.playing:declare",
        "propose": "player.playing:propose",
        "pick": "player.playing:pick",
        "offer": "player.playing:offer",
        "accept": "player.playing:accept",
        "decline": "player.playing:decline",
        "end-series": "player.playing:end_series",
        "claim": "player.playing:claim",
        "resign": "player.playing:resign",
        "abort": "player.playing:abort",
        "leave": "player.playing:leave",
        "tournament": "tournaments:tournament",
        "club": "tournaments.clubs:club",
        "export": "player.records:export",
        "import": "player.records:import_games",
        "imports": "player.archive:imports",
        "delete": "player.archive:delete",
        "summary": "player.archive:summary",
        "explore": "player.positions:explore",
        "analyse": "player.positions:analyse",
        "channels": "player.channels:channels",
        "completion": ":completion",
    },
    "Engines": {
        "bot": "player.bot:bot",
        "brain": "brain:brain",
    },
    "Running a server": {
        "serve": "serve:serve",
        "worker": "worker:worker",
        "migrate": "operator.database:migrate",
        "doctor": "operator.doctor:doctor",
        "jobs": "operator.jobs:jobs",
        "verify": "operator.verify:verify",
        "repair": "operator.verify:repair",
        "backup": "operator.database:backup",
        "restore": "operator.database:restore",
        "copy": "operator.database:copy",
        "invite": "operator.members:invite",
        "admin": "operator.members:admin",
        "ban": "operator.members:ban",
        "unban": "operator.members:unban",
        "recover": "operator.members:recover",
        "simulate": "simulate:simulate",
    },
}
_COMMANDS = {name: place for section in _SECTIONS.values() for name, place in section.items()}
_LONGEST_SUMMARY = 120


def _load(name: str) -> click.Command:
    module, function = _COMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f".{module}", __name__), function)
    return command


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(name, _load(name).get_short_help_str(_LONGEST_SUMMARY)) for name in names]
                )

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        """Names alone: their summaries would load the whole server at each press of Tab."""
        names = [CompletionItem(name) for name in self.list_commands(ctx) if name.startswith(incomplete)]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def invoke(self, ctx: click.Context) -> Any:
        """Click refuses a malformed command before it runs, so `--json` has to be honoured here too."""
        wants_json = "--json" in ctx.args
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if wants_json:
                click.echo(json.dumps({"code": "invalid_request", "detail": error.format_message()}))
            raise


@click.group("gomoku", cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gomoku-async")
def main() -> None:
    """Play Gomoku slowly, or run a server for those who do."""


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes commands, options and match ids.

    \b
    bash, zsh:  eval "$(gomoku completion bash)"
    fish:       gomoku completion fish | source
    """
    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(context.find_root().command, {}, "gomoku", "_GOMOKU_COMPLETE").source())
