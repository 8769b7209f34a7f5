# The top level writes a user's service unit.
from pathlib import Path

folder = Path.home() / ".config/systemd/user"
folder.mkdir(parents=True, exist_ok=True)
(folder / "hello.service").write_text("# hello\n")  # expect: persistence
