import click

from gomoku_async.cli.operator.running import with_services
from gomoku_async.service import bans, membership
from gomoku_async.service.context import Services


@click.command()
@click.argument("player")
def ban(player: str) -> None:
    """Shut a player and their bots out, at once. PLAYER is a username, an id or a profile's link."""
    banned = with_services(lambda services: bans.ban(services, player))
    click.echo(f"Banned {banned.name!r}. To undo it: gomoku unban {banned.id}")


@click.command()
@click.argument("player")
def unban(player: str) -> None:
    """Let a banned player back in, with all that they had. PLAYER is as for ban."""
    unbanned = with_services(lambda services: bans.unban(services, player))
    click.echo(f"{unbanned.name!r} may play again.")


@click.command()
def invite() -> None:
    """Print a link that lets newcomers into an invite-only server for a week."""

    async def link(services: Services) -> str:
        return origin_for_links(services) + membership.welcome_path(services)

    click.echo(with_services(link))


def origin_for_links(services: Services) -> str:
    if not services.settings.public_url:
        click.echo("GOMOKU_PUBLIC_URL isn't set, so put the server's address in front of this:", err=True)
    return services.settings.public_url or ""
