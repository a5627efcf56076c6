import click

from gomoku_async.cli.operator.members import origin_for_links
from gomoku_async.cli.operator.running import with_services
from gomoku_async.service import link_codes
from gomoku_async.service.context import Services


@click.command()
@click.argument("player")
def recover(player: str) -> None:
    """Print a one-time sign-in link for someone who has lost every device.

    PLAYER is a username, an id or a profile's link. Whoever opens the link becomes that player."""

    async def link(services: Services) -> str:
        found, code = await link_codes.create_for_rescue(services, player)
        click.echo(f"This signs in as {found.name!r}, once, within a day.", err=True)
        return code.url(origin_for_links(services))

    click.echo(with_services(link))
