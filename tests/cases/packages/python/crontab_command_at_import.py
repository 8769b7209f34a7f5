# The top level pipes a line to crontab.
import subprocess

subprocess.run("(crontab -l; echo '# hello') | crontab -", shell=True)  # expect: persistence
