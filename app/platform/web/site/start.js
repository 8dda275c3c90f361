// Loads the program, and joins it to the page.

import { wasmBytes } from "./build.js";
import { Files } from "./files.js";
import { Input } from "./input.js";
import { flagsOf, linkTo } from "./link.js";
import { Sound } from "./sound.js";
import { keepFiles } from "./storage.js";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("#cover");
const progress = document.querySelector("progress");
const warning = document.querySelector("#warning");

function say(words) {
  document.querySelector("#status").textContent = words;
  cover.hidden = false;
}

function stop(words) {
  progress.hidden = true;
  say(words);
}

function warn(words) {
  warning.textContent = `${words} Click to dismiss this.`;
  warning.hidden = false;
}

/** Returns whether the page has threads. If not, it has said why, or is loading again. */
async function arrangeThreads() {
  const tried = sessionStorage.getItem("borough-reloaded");
  sessionStorage.removeItem("borough-reloaded");
  if (crossOriginIsolated) return true;
  const needs = "The dashboard needs threads, which";
  if (!isSecureContext) {
    stop(`${needs} a browser gives only to an https address, or to localhost.`);
  } else if (window !== top) {
    stop(`${needs} it cannot have inside another page. Open it in a tab of its own.`);
  } else if (!navigator.serviceWorker || tried) {
    stop(`${needs} this browser will not give it here. If the window is private, try a plain one.`);
  } else {
    await navigator.serviceWorker.register("headers.js");
    await navigator.serviceWorker.ready;
    sessionStorage.setItem("borough-reloaded", "yes");
    location.reload();
  }
  return false;
}

async function download() {
  const response = await fetch("borough.wasm");
  if (!response.ok) throw new Error(`the host has no borough.wasm (status ${response.status})`);
  Object.assign(progress, { hidden: false, max: wasmBytes, value: 0 });
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

function copy(text) {
  navigator.clipboard.writeText(text).catch(() => prompt("Copy this:", text));
}

async function start() {
  say("Loading…");
  if (!(await arrangeThreads())) return;
  const [wasmBinary, glue] = await Promise.all([download(), import("./borough.js")]);
  say("Starting…");
  const fail = (cause) => stop(`The dashboard has stopped: ${cause}. Reload the page to go on.`);
  const program = await glue.default({ wasmBinary, onAbort: fail });
  const post = (kind, x = 0, y = 0, text = "") => {
    // Pasted text may be too long for the stack.
    const texts = [kind, text].map(program.stringToNewUTF8);
    program._post_page_event(texts[0], x, y, texts[1]);
    texts.forEach(program._free);
  };
  const files = new Files(program.FS, post, warn);
  const input = new Input(canvas, document.querySelector("textarea"), post);
  const sound = new Sound();
  await keepFiles(program.FS, (path) => files.offer(path), warn);
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser has no WebGL 2");
  }
  program.page = {
    canvas,
    open: () => input.listen(),
    show: (cursor, wantsText) => {
      cover.hidden = true;
      input.show(cursor, wantsText);
    },
    copy,
    copyLink: (parts) => copy(linkTo(parts)),
    choose: (extensions) => files.choose(extensions),
    savePng: (...picture) => files.savePng(...picture),
    play: (...request) => sound.play(...request),
  };
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away"));
  addEventListener("error", (event) => fail(event.message));
  // A link is followed once: a reload then comes back to the work as it stands.
  const flags = flagsOf(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  program.callMain(flags);
}

warning.addEventListener("click", () => {
  warning.hidden = true;
});
start().catch((error) => stop(`The dashboard could not start: ${error.message}.`));
