import click


@click.command()
def browser() -> None:
    pass
