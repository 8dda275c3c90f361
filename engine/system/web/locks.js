// FileLock's calls. The tabs of one browser share its Web Locks, as windows share flock.

addToLibrary({
  $webLocks: { opened: 0, held: {}, freed: {} },
  web_lock__deps: ["$webLocks"],
  web_lock__proxy: "sync",
  web_lock: (path, waits, answer) => {
    const name = UTF8ToString(path);
    const descriptor = ++webLocks.opened;
    const tell = (held) => Atomics.store(HEAP32, answer / 4, held ? 1 : 0);
    const ask = async () => {
      // A lock that this tab has just let go of is not free at once.
      await webLocks.freed[name];
      const request = navigator.locks.request(name, { ifAvailable: !waits }, (lock) => {
        if (!lock) return tell(false);
        return new Promise((release) => {
          webLocks.held[descriptor] = { name, release, request };
          tell(true);
        });
      });
      await request;
    };
    // As on the desktop, where there are no locks it counts as held.
    ask().catch(() => tell(true));
    return descriptor;
  },
  web_unlock__deps: ["$webLocks"],
  web_unlock__proxy: "sync",
  web_unlock: (descriptor) => {
    const lock = webLocks.held[descriptor];
    if (!lock) return;
    delete webLocks.held[descriptor];
    webLocks.freed[lock.name] = lock.request;
    lock.release();
  },
});
