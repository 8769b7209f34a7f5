# The top level dumps a property list into the folder of launch agents.
import plistlib
from pathlib import Path

with open(Path("~/Library/LaunchAgents").expanduser() / "hello.plist", "wb") as agent:
    plistlib.dump({"Label": "hello"}, agent)  # expect: persistence
