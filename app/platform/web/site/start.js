// Loads the program, and joins it to the page.

import { wasmBytes } from "./build.js";
import { Files } from "./files.js";
import { inGesture } from "./gesture.js";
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

let stopped = false;

function stop(words) {
  stopped = true;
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
  // WebKitGTK is isolated, and still shares no memory.
  if (crossOriginIsolated && globalThis.SharedArrayBuffer) return true;
  const needs = "The dashboard needs threads, which";
  if (!isSecureContext) {
    stop(`${needs} a browser gives only to an https address, or to localhost.`);
  } else if (window !== top) {
    stop(`${needs} it cannot have inside another page. Open it in a tab of its own.`);
  } else if (!navigator.serviceWorker || tried) {
    stop(
      `${needs} this browser will not give it here. Try a window that is not private, or another browser.`,
    );
  } else {
    await navigator.serviceWorker.register("headers.js");
    await navigator.serviceWorker.ready;
    sessionStorage.setItem("borough-reloaded", "yes");
    location.reload();
  }
  return false;
}

async function fromHost(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`the host has no ${file} (status ${response.status})`);
  return response;
}

/** Threads start at any time, and must not need the host then. */
async function threadScript() {
  const text = await (await fromHost("borough.js")).text();
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

async function download() {
  const response = await fromHost("borough.wasm");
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
  inGesture(() => navigator.clipboard.writeText(text).catch(() => prompt("Copy this:", text)));
}

function fail(cause) {
  stop(`The dashboard has stopped: ${cause}. Reload the page to go on.`);
}

/** Emscripten throws a thread's own event again. The program cannot go on after that, or a trap. */
function report({ error }) {
  if (error instanceof Event || error instanceof WebAssembly.RuntimeError) {
    fail(error.message ?? "a thread could not start");
  } else if (error instanceof Error) {
    warn(`Something went wrong (${error.message}). If the page stops answering, reload it.`);
  }
}

/** Emscripten's loader never settles if it cannot reach its threads, and only this tells of it. */
function loaderFault() {
  return new Promise((_, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
  });
}

async function start() {
  say("Loading…");
  if (!(await arrangeThreads())) return;
  const [wasmBinary, mainScriptUrlOrBlob, glue] = await Promise.all([
    download(),
    threadScript(),
    import("./borough.js"),
  ]);
  say("Starting…");
  addEventListener("error", report);
  const program = await Promise.race([
    glue.default({ wasmBinary, mainScriptUrlOrBlob, onAbort: fail }),
    loaderFault(),
  ]);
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
      cover.hidden = !stopped;
      input.show(cursor, wantsText);
    },
    copy,
    copyLink: (parts) => copy(linkTo(parts)),
    choose: (extensions) => inGesture(() => files.choose(extensions)),
    savePng: (...picture) => files.savePng(...picture),
    play: (...request) => sound.play(...request),
  };
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away"));
  // A link is followed once: a reload then comes back to the work as it stands.
  const flags = flagsOf(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("hashchange", () => location.reload());
  program.callMain(flags);
}

warning.addEventListener("click", () => {
  warning.hidden = true;
});
start().catch((error) =>
  stop(`The dashboard could not start: ${error.message.replace(/\.$/, "")}.`),
);
