// The calls that page.h declares. Emscripten links them in, and runs each on the page's thread.

const calls = {
  page_open__deps: ["$GL"],
  page_open: () => {
    const options = { majorVersion: 2, alpha: false, antialias: false, depth: false };
    const context = GL.createContext(Module.page.canvas, options);
    if (!context) return false;
    GL.makeContextCurrent(context);
    Module.page.open();
    return true;
  },
  page_run__deps: ["$wasmTable"],
  page_run: (work, argument) => wasmTable.get(work)(argument),
  page_clear: (width, height) => {
    const { canvas } = Module.page;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    GLctx.clear(GLctx.COLOR_BUFFER_BIT);
  },
  page_read_pixels: (rgb, width, height) => {
    const rgba = new Uint8Array(4 * width * height);
    GLctx.readPixels(0, 0, width, height, GLctx.RGBA, GLctx.UNSIGNED_BYTE, rgba);
    // WebGL's rows run upwards.
    for (let at = 0; at < width * height; ++at) {
      const from = 4 * ((height - 1 - Math.floor(at / width)) * width + (at % width));
      for (let part = 0; part < 3; ++part) HEAPU8[rgb + 3 * at + part] = rgba[from + part];
    }
  },
  page_show: (cursor, wantsText) => Module.page.show(UTF8ToString(cursor), Boolean(wantsText)),
  page_copy: (text) => Module.page.copy(UTF8ToString(text)),
  page_copy_link: (parts) => Module.page.copyLink(UTF8ToString(parts).split("\x1E")),
  page_choose: (extensions) => Module.page.choose(UTF8ToString(extensions)),
  page_save_png: (path, rgb, width, height) => {
    const bytes = HEAPU8.slice(rgb, rgb + 3 * width * height);
    Module.page.savePng(UTF8ToString(path), bytes, width, height);
  },
  page_play__deps: ["$wasmTable"],
  page_play: (on, rate, samples, next, argument) => {
    Module.page.play(Boolean(on), rate, samples, () => {
      const start = wasmTable.get(next)(argument) / 4;
      return HEAPF32.slice(start, start + samples);
    });
  },
};

for (const name of Object.keys(calls)) {
  if (!name.includes("__")) calls[`${name}__proxy`] = "sync";
}
addToLibrary(calls);
