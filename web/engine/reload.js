// Plain ES5, since boot.js runs it in browsers of any age.

var QUIET_MILLISECONDS = 60000;

/** Reloads the page, unless that was tried a moment ago. The note is in the history entry, which needs no storage. */
export function reloadOnce() {
  var state = history.state || {};
  if (Date.now() - state.reloadedAt < QUIET_MILLISECONDS) return;
  try {
    history.replaceState({ reloadedAt: Date.now() }, "");
  } catch (_refused) {
    return;
  }
  location.reload();
}
