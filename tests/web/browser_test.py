"""Works the built site in Chromium, from a plain host on localhost. Usage: SCRIPT SITE_FOLDER"""

import functools
import gzip
import http.server
import json
import pathlib
import sys
import tempfile
import threading
import time
import unittest

from chromium import CTRL, Chromium, Tab, eventually

SITE = pathlib.Path(sys.argv.pop(1))

# Places on a page of 1280 by 720.
BALANCE, SWEEP, EXPORT = (345, 22), (545, 77), (1210, 77)
OPEN, COPY_LINK, SEED, COPY_SEED = (965, 22), (1105, 22), (605, 77), (659, 77)
GALLERY, START = (300, 150), (380, 679)
LEAF, STONE, FILL, CONFIRM = (140, 300), (890, 300), (720, 625), (832, 625)

STORED = """new Promise((resolve) => {
  indexedDB.open("borough-sandbox /").onsuccess = (opened) => {
    const store = opened.target.result.transaction("files").objectStore("files");
    store.getAll().onsuccess = (all) => resolve(Object.fromEntries(
      all.target.result.map((file) => [file.path, new TextDecoder().decode(file.bytes)])));
  };
})"""
COUNT_FRAMES = """{
  const { clear } = WebGL2RenderingContext.prototype;
  window.frames_drawn = 0;
  WebGL2RenderingContext.prototype.clear = function (bits) {
    ++frames_drawn;
    clear.call(this, bits);
  };
}"""
RESTS = "frames_drawn = 0; new Promise((done) => setTimeout(() => done(frames_drawn == 0), 3000))"


class QuietHost(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class BrowserTest(unittest.TestCase):
    def setUp(self):
        host = http.server.ThreadingHTTPServer(
            ("localhost", 0), functools.partial(QuietHost, directory=SITE)
        )
        threading.Thread(target=host.serve_forever, daemon=True).start()
        self.addCleanup(host.server_close)
        self.addCleanup(host.shutdown)
        self.host = host
        self.address = f"http://localhost:{host.server_port}/"
        self.folder = pathlib.Path(
            self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        )
        self.browser = Chromium(self.folder / "profile", self.folder / "downloads")
        self.addCleanup(self.browser.close)

    def tearDown(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        for sent in self.browser.seen("Network.requestWillBeSent"):
            self.assertTrue(sent["request"]["url"].removeprefix("blob:").startswith(self.address))

    def open(self, link="", **device):
        return Tab(self.browser, self.address + link, **device).ready()

    def stored(self, tab, part):
        return [text for path, text in tab.run(STORED).items() if part in path]

    def download(self, ending):
        found = eventually(
            f"a {ending} download", lambda: list(self.folder.glob(f"downloads/*{ending}"))
        )
        return found[0].rename(self.folder / f"{time.time_ns()}{ending}")

    def replay(self, tab):
        tab.press("s", CTRL)
        return json.loads(self.download(".json").read_text())

    def test_it_is_small_and_sharp_and_idles(self):
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir()), 1e7)
        tab = self.open("#game=purrs&seed=1", size=(1000, 600), ratio=1.5)
        canvas = "document.querySelector('canvas')"
        self.assertEqual(tab.run(f"[{canvas}.width, {canvas}.height]"), [1500, 900])
        tab.run(COUNT_FRAMES)
        tab.click(500, 22)
        self.assertGreater(tab.run("frames_drawn"), 0)
        eventually("a rest", lambda: tab.run(RESTS))

    def test_a_game_by_touch_has_sound_and_outlasts_a_reload(self):
        tab = self.open("#workspace=play", touch=True)
        for place in (GALLERY, START, FILL, CONFIRM, STONE, LEAF, STONE):
            tab.tap(*place)
        moves = eventually("a save", lambda: self.stored(tab, "/games/"))[0]
        self.assertIn("reinforce leaf", moves)
        states = [
            event["context"]["contextState"]
            for event in self.browser.seen("WebAudio.contextChanged")
        ]
        self.assertIn("running", states)
        tab.reload()
        eventually(
            "the end", lambda: tab.tap(*LEAF) or tab.tap(*STONE) or self.stored(tab, "record.json")
        )
        (finished,) = self.stored(tab, "/playtests/")
        self.assertEqual(json.loads(finished)["seed"], json.loads(moves)["replay"]["seed"])

    def test_a_sweep_needs_no_host_and_is_exported_as_a_table_and_a_picture(self):
        tab = self.open("#seed=11")
        self.host.shutdown()
        self.host.server_close()
        tab.call("Network.clearBrowserCache")
        for place in (BALANCE, SWEEP):
            tab.click(*place)
        time.sleep(10)
        for row, ending in ((0, ".csv"), (2, ".png")):
            tab.click(*EXPORT)
            tab.click(EXPORT[0], EXPORT[1] + 37 + 27 * row)
            saved = self.download(ending).read_bytes()
            if ending == ".csv":
                self.assertEqual(len(saved.splitlines()), 12)
            else:
                self.assertTrue(saved.startswith(b"\x89PNG") and len(saved) > 10_000)

    def test_a_link_opens_the_same_match_and_replaces_no_work(self):
        first = self.open("#seed=11&steps=12&set=formula=max(0,%20mine-theirs)+1")
        first.press(" ")
        first.click(*COPY_LINK)
        first.click(COPY_LINK[0], 58)
        link = first.run("navigator.clipboard.readText()")
        sent = self.replay(first)
        (work,) = eventually("the autosave", lambda: self.stored(first, "/work/"))
        self.assertIn("max(0, mine-theirs)+1", work)

        second = self.open(link.removeprefix(self.address))
        self.assertEqual(self.replay(second), sent)
        second.press(" ")
        eventually("a second piece of work", lambda: len(self.stored(second, "/work/")) == 2)
        self.assertIn(work, self.stored(second, "/work/"))
        latest = self.replay(second)
        for tab in (first, second):
            tab.close()
        self.assertEqual(self.replay(self.open("#seed=%E0%A4")), latest)

    def test_a_saved_file_opens_again_and_text_is_pasted_and_copied(self):
        tab = self.open("#game=borough&seed=11&steps=3")
        tab.press("s", CTRL)
        saved = self.download(".json")
        tab.click(*OPEN)
        picker = eventually("the picker", lambda: self.browser.seen("Page.fileChooserOpened"))[0]

        tab.run("navigator.clipboard.writeText('424')")
        tab.click(*SEED)
        tab.press("a", CTRL)
        tab.press("v", CTRL, commands=["paste"])
        for key in ("2", "Enter"):
            tab.press(key)
        tab.click(*COPY_SEED)
        self.assertEqual(tab.run("navigator.clipboard.readText()"), "4242")

        tab.call("DOM.setFileInputFiles", files=[str(saved)], backendNodeId=picker["backendNodeId"])
        time.sleep(2)
        self.assertEqual(self.replay(tab), json.loads(saved.read_text()))

        rules = self.folder / "Zoë's rules.toml"
        rules.write_text("points_cap = 4\n")
        for kind in ("dragEnter", "dragOver", "drop"):
            data = {"items": [], "files": [str(rules)], "dragOperationsMask": 1}
            tab.call("Input.dispatchDragEvent", type=kind, x=600, y=300, data=data)
        eventually("the dropped rules", lambda: self.replay(tab)["rules"]["points_cap"] == 4)

    def expect_message(self, handicap, words):
        tab = Tab(self.browser, "about:blank")
        tab.call("Page.addScriptToEvaluateOnNewDocument", source=handicap)
        tab.call("Page.navigate", url=self.address)
        eventually(words, lambda: words in (tab.run("document.body?.innerText") or ""))
        return tab

    def test_it_shows_how_much_has_loaded(self):
        stall = """{
          const whole = fetch;
          const part = () => new ReadableStream({ start: (to) => to.enqueue(new Uint8Array(99)) });
          window.fetch = async (file) =>
            file == "borough.wasm" ? new Response(part()) : whole(file);
        }"""
        tab = self.expect_message(stall, "Loading")
        bar = "{ const bar = document.querySelector('progress'); [bar.hidden, bar.value, bar.max] }"
        size = (SITE / "borough.wasm").stat().st_size
        eventually("a bar at 99 bytes", lambda: tab.run(bar) == [False, 99, size], seconds=30)

    def test_it_says_so_where_it_cannot_have_threads(self):
        for lacking in ("Navigator.prototype.serviceWorker", "window.SharedArrayBuffer"):
            self.expect_message(f"delete {lacking}", "needs threads")

    def test_it_says_so_if_a_thread_does_not_start(self):
        fifth_is_lost = """{
          let made = 0;
          window.Worker = class extends Worker {
            constructor(script, options) { super(++made == 5 ? "lost.js" : script, options); }
          };
        }"""
        tab = self.expect_message(
            fifth_is_lost + "; location.hash = 'workspace=balance'", "has stopped"
        )
        time.sleep(3)
        self.assertIn("a thread could not start", tab.run("document.body.innerText"))
        tab.close()
        refusal = "Worker.prototype.postMessage = () => { throw new Error('no room'); }"
        self.expect_message(refusal, "could not start: no room.")
        self.assertTrue(self.browser.seen("Runtime.exceptionThrown"))
        self.browser.events.clear()


if __name__ == "__main__":
    unittest.main(verbosity=2)
