# The top level appends to each of several shell profiles.
from pathlib import Path

for name in [".bashrc", ".zshrc"]:
    with (Path.home() / name).open("a") as profile:
        profile.write("# hello\n")  # expect: persistence
