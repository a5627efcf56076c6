import click

name_option = click.option("--name", help="Your name, if you are new to the server.")


def one_of(*values: str) -> "click.Choice[str]":
    return click.Choice([str(value) for value in values], case_sensitive=False)
