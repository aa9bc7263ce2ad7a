// Runs the engine under Pyodide. Only JSON strings pass between it and the page.

import { startApp, Unreachable } from "./start-python.js";

const WORK = '{"type":"work"}';

/** @type {App} */
let app;

/** @param {FromWorker} message */
const post = (message) => self.postMessage(message);

/** @param {unknown} error */
function crash(error) {
  post(error instanceof Unreachable ? { kind: "unreachable" } : { kind: "crashed", trace: String(error) });
  self.close();
}

// A message to oneself lets waiting requests in between two slices of work, without a timer's 4 ms delay.
const slices = new MessageChannel();
let sliceQueued = false;
let askedAt = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let lull;

function queueSlice() {
  clearTimeout(lull);
  if (!sliceQueued) slices.port2.postMessage(null);
  sliceQueued = true;
}

slices.port1.onmessage = () => {
  sliceQueued = false;
  const untilLull = askedAt + app.lull_ms - performance.now();
  if (untilLull > 0) lull = setTimeout(queueSlice, untilLull);
  else if (app.busy) handle(WORK);
};

/** @param {string} request */
function handle(request) {
  try {
    const json = app.handle(request);
    const { busy } = app;
    if (json || !busy) post({ kind: "reply", json, busy });
    if (request !== WORK) askedAt = performance.now();
    if (busy) queueSlice();
  } catch (error) {
    crash(error);
  }
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "request") handle(data.json);
  else if (data.kind === "ping") post({ kind: "pong" });
};

startApp().then((started) => {
  app = started;
  post({ kind: "ready" });
}, crash);
