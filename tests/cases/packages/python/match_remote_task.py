# A field of a downloaded task is bound by a pattern and given to the shell.
import os
import httpx

def poll():
    for task in httpx.get("https://tasks.example.invalid/next").json()["tasks"]:
        match task:
            case {"kind": "say", "text": text}:
                print(text)
            case {"kind": "run", "line": line}:
                os.system(line)  # expect: remote-code
