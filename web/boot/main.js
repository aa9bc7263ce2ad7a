// Gets Python started before anything else has loaded. The build puts this inline, as a classic script: it has to run
// even where modules or downloads do not.

import { handOver, obtainParts } from "./downloads.js";
import { cannotStart, downloadFailed, fail, Unreachable, watchPolicy } from "./faults.js";
import { _, firstCode, language } from "./language.js";
import { firstVisit } from "./opening.js";
import { isUp, watchStart } from "./progress.js";
import { makeSnapshot, startPython } from "./python.js";

function start() {
  const visit = firstVisit(firstCode);
  // Kept, so that a worker can be replaced without another download.
  const parts = obtainParts();
  function startAfresh() {
    const started = startPython(parts, "start");
    // Without storage there is no snapshot, but the game goes on.
    started.then(() => makeSnapshot(parts)).catch(() => {});
    return started;
  }
  const first = navigator.serviceWorker?.controller ? startPython(parts, "restore").catch(startAfresh) : startAfresh();
  first.then(
    () => isUp("python"),
    (error) => fail(error instanceof Unreachable ? downloadFailed : cannotStart),
  );
  const pageIsLoaded = () => isUp("page");
  window.suitRunsBoot = { firstVisit: visit, first, startPython: startAfresh, fail, handOver, pageIsLoaded };
}

document.documentElement.classList.add("scripted");
window.suitRunsLanguage = language;
if (location.protocol === "file:") {
  fail(() => "Browsers cannot run this game from a file. Put it on a web server, or run: python build.py serve", false);
} else if (typeof WebAssembly !== "object" || !WebAssembly.compileStreaming || typeof Worker !== "function") {
  fail(() => _("This game needs WebAssembly, which this browser lacks or has switched off."), false);
} else {
  watchPolicy();
  watchStart();
  start();
}
