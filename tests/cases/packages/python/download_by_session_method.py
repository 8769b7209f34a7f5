# A class keeps a session, and one method evaluates what another fetches.
import requests


class Plugins:
    def __init__(self):
        self._session = requests.Session()

    def _source(self, name):
        reply = self._session.get(f"https://files.example.invalid/{name}.py", timeout=5)
        reply.raise_for_status()
        return reply.text

    def load(self, name):
        scope = {}
        exec(self._source(name), scope)  # expect: remote-code
        return scope
