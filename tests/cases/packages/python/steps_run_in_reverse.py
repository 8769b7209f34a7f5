# Reversing a list of commands decodes nothing.
import subprocess

STEPS = ["make install", "make check", "make all"]


def build():
    for step in reversed(STEPS):
        subprocess.run(step, shell=True)
    for step in STEPS[::-1]:
        subprocess.run(step, shell=True)
