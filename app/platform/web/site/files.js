const kLargest = 64 * 1024 * 1024;

/** The user's files come in as copies under /Files, and go out as downloads from /Downloads. */
export class Files {
  constructor(FS, post, warn) {
    Object.assign(this, { FS, post, warn });
    FS.mkdirTree("/Downloads");
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#bringIn([...event.dataTransfer.files], "drop");
    });
  }

  choose(extensions) {
    const picker = document.createElement("input");
    Object.assign(picker, { type: "file", accept: extensions, webkitdirectory: !extensions });
    picker.onchange = () => this.#bringIn([...picker.files], "chosen");
    picker.click();
    // Safari forgets a picker that nothing refers to.
    this.picker = picker;
  }

  /** Several files, or a folder's, are opened as one folder. */
  async #bringIn(files, kind) {
    if (files.length === 0) return;
    const picked = files[0].webkitRelativePath.split("/")[0];
    const folder = picked || (files.length > 1 ? `${files.length} files` : "");
    const place = folder ? `/Files/${folder}` : "/Files";
    try {
      const wanted = files.filter((file) => !folder || /\.(json|toml)$/i.test(file.name));
      const tooLarge = wanted.find((file) => file.size > kLargest);
      if (tooLarge) throw new Error(`${tooLarge.name} is over the limit of 64 MiB`);
      const contents = await Promise.all(wanted.map((file) => file.arrayBuffer()));
      this.FS.mkdirTree(place);
      // A folder that comes again takes the place of its old copy.
      for (const name of folder ? this.FS.readdir(place) : []) {
        if (!name.startsWith(".")) this.FS.unlink(`${place}/${name}`);
      }
      for (const [at, file] of wanted.entries()) {
        this.FS.writeFile(`${place}/${file.name}`, new Uint8Array(contents[at]));
      }
      this.post(kind, 0, 0, folder ? place : `${place}/${files[0].name}`);
    } catch (error) {
      this.warn(`That could not be opened: ${error.message}.`);
    }
  }

  offer(path) {
    if (path.startsWith("/Downloads/")) download(path, new Blob([this.FS.readFile(path)]));
  }

  savePng(path, rgb, width, height) {
    const image = new ImageData(width, height);
    image.data.fill(255);
    for (let at = 0; at < rgb.length; ++at) image.data[at + Math.floor(at / 3)] = rgb[at];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").putImageData(image, 0, 0);
    canvas.toBlob((blob) => download(path, blob));
  }
}

function download(path, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
