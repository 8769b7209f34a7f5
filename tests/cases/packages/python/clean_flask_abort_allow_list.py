# A host outside the allow-list aborts the request.
import requests
from flask import Flask, abort, request

app = Flask(__name__)
MIRRORS = frozenset({"eu.example.com", "us.example.com"})

@app.get("/health")
def health():
    host = request.args["host"]
    if host not in MIRRORS:
        abort(400)
    return {"ok": requests.get(f"https://{host}/health", params={"q": request.args.get("q")}).ok}
