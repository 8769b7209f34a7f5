# A profile is written only by a registered command.
from pathlib import Path
import click

PROFILE = Path.home() / ".bashrc"

@click.command()
def enable():
    with PROFILE.open("a") as out:
        out.write("echo hello\n")
