"""Debian's Chromium, worked through its DevTools protocol on a pair of pipes."""

import base64
import json
import os
import subprocess
import time

KEY_CODES = {"Enter": "Enter", "Escape": "Escape", " ": "Space"}
CTRL = 2


def eventually(what, test, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := test()):
        assert time.monotonic() < deadline, f"this never came about: {what}"
        time.sleep(0.2)
    return found


class Chromium:
    def __init__(self, profile, downloads):
        theirs_in, ours_out = os.pipe()
        ours_in, theirs_out = os.pipe()
        # It reads descriptor 3 and writes 4. With no name but localhost, it can reach nothing else.
        command = f'exec "$@" 3</dev/fd/{theirs_in} 4>/dev/fd/{theirs_out}'
        flags = [
            "--headless",
            "--remote-debugging-pipe",
            "--enable-unsafe-swiftshader",
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
            f"--user-data-dir={profile}",
        ] + (["--no-sandbox"] if os.geteuid() == 0 else [])
        self.process = subprocess.Popen(
            ["bash", "-c", command, "-", "chromium", *flags],
            pass_fds=(theirs_in, theirs_out),
            stderr=subprocess.DEVNULL,
        )
        for end in (theirs_in, theirs_out):
            os.close(end)
        self.reader, self.writer = ours_in, ours_out
        self.unread, self.calls, self.events = b"", 0, []
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"]
        self.call("Browser.grantPermissions", permissions=permissions)

    def call(self, method, session=None, **params):
        self.calls += 1
        message = {"id": self.calls, "method": method, "params": params}
        message.update({"sessionId": session} if session else {})
        os.write(self.writer, json.dumps(message).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                block = os.read(self.reader, 1 << 20)
                assert block, "Chromium has gone"
                self.unread += block
            text, self.unread = self.unread.split(b"\0", 1)
            reply = json.loads(text)
            if reply.get("id") == self.calls:
                return reply.get("result", {})
            self.events.append(reply)

    def seen(self, method):
        self.call("Browser.getVersion")
        return [event["params"] for event in self.events if event.get("method") == method]

    def close(self):
        self.call("Browser.close")
        self.process.wait()
        for end in (self.reader, self.writer):
            os.close(end)


class Tab:
    def __init__(self, browser, address, size=(1280, 720), ratio=1, touch=False):
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        attached = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)
        self.session = attached["sessionId"]
        for domain in ("Page", "Runtime", "Network", "WebAudio"):
            self.call(f"{domain}.enable")
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": ratio}
        self.call("Emulation.setDeviceMetricsOverride", mobile=False, **metrics)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.call("Page.navigate", url=address)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def run(self, script):
        reply = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        return reply.get("result", {}).get("value")

    def ready(self):
        eventually("the dashboard", lambda: self.run("document.querySelector('#cover').hidden"))
        time.sleep(1)
        return self

    def reload(self):
        self.run("document.querySelector('#cover').hidden = false; location.reload()")
        time.sleep(1)
        return self.ready()

    def click(self, x, y):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
            time.sleep(0.1)
        time.sleep(0.6)

    def tap(self, x, y):
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        time.sleep(0.05)
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        time.sleep(0.6)

    def press(self, key, modifiers=0, commands=()):
        event = {
            "key": key,
            "code": KEY_CODES.get(key, "Key" + key.upper()),
            "modifiers": modifiers,
        }
        text = key if len(key) == 1 and not modifiers else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, commands=commands, **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        time.sleep(0.4)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def close(self):
        self.browser.call("Target.closeTarget", targetId=self.target)
