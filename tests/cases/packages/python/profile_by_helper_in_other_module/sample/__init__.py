# The top level calls a helper that appends to whichever file it is given.
import os.path

from . import files

files.append(os.path.join(os.path.expanduser("~"), ".zshrc"), "# hello")
