// WebKit lets a page write to the clipboard or show a file picker only as part of a click or a
// key press. The program answers those later, from another thread. But a timer that such an event
// starts counts as part of it for a second, so the answers are carried out from one.

const kLasts = 900;
const kInterval = 16;

const waiting = [];
let timer = null;

function follow(until) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = null;
    if (performance.now() < until) follow(until);
    for (const action of waiting.splice(0)) action();
  }, kInterval);
}

for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => follow(performance.now() + kLasts), true);
}

/** Does it as part of the latest gesture, or at once if that is over. */
export function inGesture(action) {
  if (timer === null) action();
  else waiting.push(action);
}
