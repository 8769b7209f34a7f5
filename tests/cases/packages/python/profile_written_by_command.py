# A shell profile is written only by a command that the user runs.
import os

import click


@click.command()
def completion():
    with open(os.path.expanduser("~/.bashrc"), "a") as profile:
        profile.write("# completion\n")


if __name__ == "__main__":
    completion()
