# The top level reads a profile, and writes it back with one more line.
import io
import os

PROFILE = "%s/.profile" % os.path.expanduser("~")
text = io.open(PROFILE, encoding="utf-8").read()
io.open(PROFILE, mode="w", encoding="utf-8").write(text + "# hello\n")  # expect: persistence
