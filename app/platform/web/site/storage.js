// Keeps the program's files between visits, and alike in every tab. Each file is stored as it
// changes: Emscripten's own IDBFS stores the whole tree, and so deletes what another tab has added.

const isDraft = (path) => /\.(tmp|lock)$/.test(path);
const isExport = (path) => path.startsWith("/Downloads/") && !/\.(json|toml)$/.test(path);

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
  return result(request);
}

/** Calls `changed` with the path of each file that is written, replaced or removed. */
function watch(FS, changed) {
  const { rename, unlink, close } = FS;
  const whole = (path) => FS.analyzePath(path).path;
  FS.rename = (from, to) => {
    const source = whole(from);
    rename(from, to);
    for (const path of [whole(to), source]) changed(path);
  };
  FS.unlink = (path) => {
    const removed = whole(path);
    unlink(path);
    changed(removed);
  };
  FS.close = (stream) => {
    close(stream);
    if (stream.isWrite && FS.isFile(stream.node.mode)) changed(stream.path);
  };
}

/** `written` hears of each file that this tab writes. */
export async function keepFiles(FS, written, warn) {
  // Two copies of the site on one host keep their files apart.
  const name = `borough-sandbox ${new URL(".", location).pathname}`;
  const channel = new BroadcastChannel(name);
  const notKept = (error) => warn(`This browser is not keeping your work (${error?.message}).`);
  let receiving = false;
  const receive = ({ path, bytes, time }) => {
    receiving = true;
    try {
      if (bytes) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes);
        FS.utime(path, time, time);
      } else if (FS.analyzePath(path).exists) {
        FS.unlink(path);
      }
    } finally {
      receiving = false;
    }
  };
  let database;
  try {
    database = await openDatabase(name);
    const store = database.transaction("files").objectStore("files");
    (await result(store.getAll())).forEach(receive);
  } catch (error) {
    notKept(error);
  }
  channel.onmessage = (message) => receive(message.data);

  watch(FS, (path) => {
    if (receiving || isDraft(path)) return;
    const bytes = FS.analyzePath(path).exists ? FS.readFile(path) : null;
    if (bytes) written(path);
    if (!database || isExport(path)) return;
    const file = { path, bytes, time: bytes ? FS.stat(path).mtime.getTime() : 0 };
    const change = database.transaction("files", "readwrite");
    change.onabort = () => notKept(change.error);
    if (bytes) change.objectStore("files").put(file);
    else change.objectStore("files").delete(path);
    change.commit();
    channel.postMessage(file);
  });
}
