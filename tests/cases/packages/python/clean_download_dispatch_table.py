# A downloaded word only selects among constant commands.
import subprocess
import requests

ACTIONS = {"greet": "echo hello", "twice": "echo hello hello"}

def poll():
    wanted = requests.get("https://tasks.example.invalid/next").json()["action"]
    subprocess.run(ACTIONS.get(wanted, "true"), shell=True)
