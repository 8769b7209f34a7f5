"""One tab of headless Chromium, driven through the DevTools protocol over a pair of pipes."""

import json
import os
import subprocess
import tempfile

# Chromium reads descriptor 3 and writes descriptor 4. Its sandbox does not start as root or in most containers, and it
# opens only the test's own files: no host name resolves.
COMMAND = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null </dev/null', "chromium", "--headless", "--no-sandbox",
           "--remote-debugging-pipe", "--disable-gpu", "--no-first-run", "--disable-background-networking",
           "--disable-component-update", "--disable-extensions", "--disable-dev-shm-usage", "--no-proxy-server",
           "--host-resolver-rules=MAP * ~NOTFOUND"]
KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowDown": 40}


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen([*COMMAND, f"--user-data-dir={self.profile.name}", "about:blank"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors, bufsize=0,
                                        env={**os.environ, "XDG_CONFIG_HOME": self.profile.name})
        self.pending, self.events, self.calls, self.session = b"", [], 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log", "Runtime"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        self.process.communicate()  # It ends when its pipe does.
        self.errors.close()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.pending:
            more = self.process.stdout.read(1 << 20)
            if not more:
                self.errors.seek(0)
                raise RuntimeError(f"Chromium ended: {self.errors.read().decode(errors='replace')}")
            self.pending += more
        text, self.pending = self.pending.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            pass
        assert "error" not in message, message
        return message["result"]

    def seen(self, method):
        """The parameters of each such event since the page was opened."""
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, address, scheme="light", width=1200, has_script=True):
        self.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=900, deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setScriptExecutionDisabled", value=not has_script)
        self.events.clear()
        self.call("Page.navigate", url=address)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def value(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def each(self, selector, expression="item.textContent"):
        return self.value(f"[...document.querySelectorAll({json.dumps(selector)})].map((item) => {expression})")

    def press(self, *keys):
        """Presses named keys, or those of single characters."""
        for key in keys:
            text = {"text": key} if len(key) == 1 else {"text": "\r"} if key == "Enter" else {}
            code = KEY_CODES.get(key) or ord(key.upper())
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code, **text)
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)
