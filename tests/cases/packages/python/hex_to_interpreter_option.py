# A hex literal is decoded and passed to a second interpreter; it prints 1.
import subprocess
import sys

subprocess.run([sys.executable, "-c", bytes.fromhex("7072696e74283129").decode()])  # expect: hidden-code
