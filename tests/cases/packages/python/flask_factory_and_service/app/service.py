# Builds a command from its parts.
import subprocess


class Exporter:
    def __init__(self, folder):
        self.folder = folder

    def export(self, *, kind):
        parts = ["convert", self.folder, "--to", kind]
        subprocess.check_output(" ".join(parts), shell=True)  # expect: command-injection
