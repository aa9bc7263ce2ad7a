// The page's end of the line to Python. A worker that dies, hangs or raises is replaced.

import { _ } from "./language.js";
import { allAnswered, noteReply, openLine } from "./requests.js";
import { storedSize } from "./storage.js";

const HUNG_SECONDS = 10;
// Migrating, importing or exporting years of results is one long step, which a slow phone has to be let finish.
const CHARACTERS_A_SECOND = 20_000;
const CRASH_LIMIT = 3;
const CRASH_WINDOW_MS = 60_000;

/** The traceback or cause of the latest crash, for a bug report; empty if there has been none. */
export let lastError = "";

/**
 * @param {object} listeners
 * @param {(recovered: boolean) => void} listeners.onReady Called each time a Python is up, with nothing in its memory.
 * @param {(reply: Reply) => void} listeners.onReply
 */
export function connect({ onReady, onReply }) {
  const boot = window.suitRunsBoot;
  if (!boot) return;
  const { fail, startPython } = boot;

  /** @type {Worker | null} */
  let worker = null;
  /** @type {number[]} */
  let crashTimes = [];
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let watch;
  let silentSeconds = 0;
  let longestRequest = 0;

  /** @param {ToWorker} message */
  const post = (message) => worker?.postMessage(message);

  // A worker that the system has killed raises no event, so silence is the only sign. An idle table runs no timer.
  function startWatching() {
    watch ??= setInterval(() => {
      silentSeconds += 1;
      const patience = HUNG_SECONDS + Math.max(storedSize(), longestRequest) / CHARACTERS_A_SECOND;
      if (silentSeconds > patience) replace("Python stopped answering.");
      else post({ kind: "ping" });
    }, 1000);
  }

  function stopWatching() {
    clearInterval(watch);
    watch = undefined;
    silentSeconds = 0;
  }

  /** @param {FromWorker} message */
  function receive(message) {
    silentSeconds = 0;
    if (message.kind === "crashed") replace(message.trace);
    if (message.kind !== "reply") return;
    if (message.json) onReply(noteReply(JSON.parse(message.json)));
    if (!message.busy && allAnswered()) stopWatching();
  }

  /** @param {object} request It is dropped while a worker is being replaced. */
  function send(request) {
    if (!worker) return;
    const json = JSON.stringify(request);
    longestRequest = Math.max(longestRequest, json.length);
    post({ kind: "request", json });
    startWatching();
  }

  /**
   * @param {Worker} fresh
   * @param {boolean} recovered
   */
  function adopt(fresh, recovered) {
    worker = fresh;
    openLine(send);
    fresh.onmessage = ({ data }) => receive(data);
    fresh.onerror = (event) => {
      event.preventDefault();
      replace(event.message);
    };
    onReady(recovered);
  }

  /** @param {string} trace */
  function replace(trace) {
    lastError = trace;
    stopWatching();
    if (worker) {
      worker.onmessage = null;
      worker.terminate();
      worker = null;
    }
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    if (crashTimes.length >= CRASH_LIMIT)
      return fail(() => _("The game keeps stopping. Your saved games have not been touched."));
    const giveUp = () => fail(() => _("The game stopped, and could not be started again."));
    const timeout = setTimeout(giveUp, CRASH_WINDOW_MS);
    startPython()
      .finally(() => clearTimeout(timeout))
      .then(
        (fresh) => adopt(fresh, true),
        (error) => replace(String(error)),
      );
  }

  boot.pageIsLoaded();
  // If it fails to start, the boot script says so.
  boot.first.then(
    (fresh) => adopt(fresh, false),
    () => {},
  );
}
