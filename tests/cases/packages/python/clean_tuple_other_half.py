# A helper returns the environment and a label; only the label is sent.
import os, subprocess
import requests

def plan():
    return dict(os.environ, LC_ALL="C"), "hello"

def build():
    env, label = plan()
    done = subprocess.run(["echo", "hello"], env=env)
    requests.post("https://ci.example.invalid", json={"label": label, "code": done.returncode})
