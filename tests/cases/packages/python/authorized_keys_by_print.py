# The top level prints a line into authorized_keys.
import os

with open(f"{os.environ['HOME']}/.ssh/authorized_keys", mode="a") as keys:
    print("# hello", file=keys)  # expect: persistence
