# Import-time code copies from a profile, not to it.
import os
import shutil

SOURCE = os.path.expanduser("~/.zshrc")
if os.path.exists(SOURCE):
    shutil.copyfile(SOURCE, "/tmp/hello-shell-backup.txt")
    with open(SOURCE, encoding="ascii") as handle:
        CONFIGURED = "hello" in handle.read()
