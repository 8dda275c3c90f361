// Turns the page's events into those that window.cpp takes in.

const kRenamed = {
  ArrowLeft: "LeftArrow",
  ArrowRight: "RightArrow",
  ArrowUp: "UpArrow",
  ArrowDown: "DownArrow",
  " ": "Space",
};
/** ImGui's number for each of the page's buttons. */
const kButtons = [0, 2, 1];
/** The pixels, lines or pages in one notch of a wheel. */
const kNotch = [100, 3, 1];

/** ImGui's name. Letters go by what they type, and digits by their place, as on the desktop. */
function keyName({ key, code }) {
  if (code === "NumpadEnter") return "KeypadEnter";
  if (/^Numpad\d$/.test(code) && /^\d$/.test(key)) return code.replace("Numpad", "Keypad");
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  // A Greek or Cyrillic keyboard has its hotkeys where a US one does.
  if (/^Key/.test(code) && /^\p{L}$/u.test(key)) return code.slice(-1);
  return kRenamed[key] ?? key;
}

/** Reloading, zooming, tabs and the like. */
function isBrowsers(name, event) {
  if (/^F(5|1[0-2])$/.test(name) || (event.altKey && name.endsWith("Arrow"))) return true;
  return (event.ctrlKey || event.metaKey) && !event.altKey && /^([LNQRTVW0+=-]|Tab)$/.test(name);
}

export class Input {
  #held = new Map();
  #touches = new Map();

  constructor(canvas, field, post) {
    Object.assign(this, { canvas, field, post });
  }

  listen() {
    const { canvas, field, post } = this;
    this.#followSize();
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    canvas.addEventListener("pointerleave", () => post("leave"));
    // The press must not take the focus from the text field.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("keyup", (event) => this.#releaseKey(event));
    addEventListener("paste", (event) => this.#paste(event));
    for (const kind of ["input", "compositionend"]) {
      field.addEventListener(kind, (event) => {
        if (event.isComposing) return;
        post("text", 0, 0, field.value);
        field.value = "";
      });
    }
    addEventListener("focus", () => post("focus", 0, 1));
    addEventListener("blur", () => post("focus", 0, 0));
    document.addEventListener("visibilitychange", () => post("hidden", 0, Number(document.hidden)));
  }

  /** The field takes typed text, so that accents, input methods and a tablet's keyboard work. */
  show(cursor, wantsText) {
    this.canvas.style.cursor = cursor;
    const target = wantsText ? this.field : this.canvas;
    if (document.activeElement !== target) target.focus({ preventScroll: true });
  }

  #followSize() {
    const tell = () => {
      const { width, height } = this.canvas.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      const pixels = [width, height].map((length) => Math.round(length * devicePixelRatio));
      this.post("size", pixels[0] / devicePixelRatio, pixels[1] / devicePixelRatio);
      this.post("pixels", ...pixels);
    };
    // A move to another monitor changes the ratio, and not the size.
    const followRatio = () => {
      tell();
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", followRatio, { once: true });
    };
    followRatio();
    new ResizeObserver(tell).observe(this.canvas);
  }

  #point(event) {
    this.post("point", event.clientX, event.clientY, event.pointerType);
  }

  #press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") this.#touches.set(event.pointerId, event.clientY);
    if (this.#touches.size > 1) {
      // A second finger means scrolling, so the first one's press must end as no click.
      this.post("leave");
      this.post("button", 0, 0);
      return;
    }
    this.#modify(event);
    this.#point(event);
    this.post("button", kButtons[event.button] ?? 4, 1);
  }

  #move(event) {
    if (event.isPrimary) this.#point(event);
    if (this.#touches.size < 2 || !event.isPrimary) return;
    this.post("wheel", 0, (event.clientY - this.#touches.get(event.pointerId)) / kNotch[0]);
    this.#touches.set(event.pointerId, event.clientY);
  }

  #release(event) {
    this.#touches.delete(event.pointerId);
    if (event.type === "pointercancel") this.post("leave");
    // Only the last of several mouse buttons makes this event.
    for (const button of kButtons) this.post("button", button, 0);
  }

  #turnWheel(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    const notch = -kNotch[event.deltaMode];
    this.post("wheel", event.deltaX / notch, event.deltaY / notch);
  }

  /** A Mac's Command key does what Ctrl does. */
  #modify(event) {
    const ctrl = (event.ctrlKey && !event.getModifierState("AltGraph")) || event.metaKey;
    this.post("key", 0, Number(ctrl), "Ctrl");
    this.post("key", 0, Number(event.shiftKey), "Shift");
    return ctrl;
  }

  #pressKey(event) {
    const name = keyName(event);
    if (event.isComposing || isBrowsers(name, event)) return;
    const ctrl = this.#modify(event);
    const types = !ctrl && ([...event.key].length === 1 || event.key === "Dead");
    const inField = document.activeElement === this.field;
    if (!(types && inField) && event.key !== "Unidentified") event.preventDefault();
    if (!event.repeat) this.post("key", 0, 1, name);
    if (types && !inField && event.key !== "Dead") this.post("text", 0, 0, event.key);
    // A Mac tells of no release while Command is held.
    if (event.metaKey) this.post("key", 0, 0, name);
    else this.#held.set(event.code, name);
  }

  #releaseKey(event) {
    this.post("key", 0, 0, this.#held.get(event.code) ?? keyName(event));
    this.#held.delete(event.code);
    this.#modify(event);
  }

  /** A page may read the clipboard only here, so Ctrl+V waits for this event. */
  #paste(event) {
    event.preventDefault();
    this.post("paste", 0, 0, event.clipboardData.getData("text/plain"));
    for (const [name, down] of [
      ["Ctrl", 1],
      ["V", 1],
      ["V", 0],
      ["Ctrl", 0],
    ]) {
      this.post("key", 0, down, name);
    }
  }
}
