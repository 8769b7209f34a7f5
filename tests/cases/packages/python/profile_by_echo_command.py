# The top level appends to a profile through a shell.
import os

os.system("echo '# hello' >> ~/.bash_profile")  # expect: persistence
