// What goes into storage, and files in and out.

import { elapsed } from "../clock.js";
import { byId, make } from "../dom.js";
import { _ } from "../language.js";
import { pythonIsUp, request } from "../requests.js";
import * as storage from "../storage.js";
import { toast } from "./notices.js";

/** @type {ReturnType<typeof setInterval> | undefined} */
let keepingClock;
/** @type {() => View | undefined} */
let currentView = () => undefined;

function drawSaved() {
  const state = storage.state();
  const line = byId("saved");
  const words = {
    saved: _("Game saved"),
    full: _("Storage is full, so this game is not saved."),
    blocked: _("Scores cannot be saved here (private mode?)"),
  }[state];
  if (line.firstChild?.textContent === words) return;
  line.replaceChildren(words);
  byId("status").classList.toggle("unsaved", state !== "saved");
  if (state !== "full") return;
  const makeRoom = make("button", { type: "button" }, _("Make room"));
  makeRoom.addEventListener("click", () => request({ type: "make-room" }));
  line.append(" ", makeRoom);
}

function keepClock() {
  const view = currentView();
  const clock = view?.readouts.clock;
  if (clock && clock.since !== null) storage.keepClock(`${view.storage.game} ${elapsed(clock)}`);
}

/** @param {Reply["writes"]} writes */
function store(writes) {
  const outcome = storage.write(writes);
  if (outcome) request({ type: "stored", ...outcome });
  drawSaved();
}

/** The page may be closed or frozen before Python answers again, so the waiting writes are tried at once. */
function keepEverything() {
  if (pythonIsUp()) store(null);
  keepClock();
}

/** @param {Reply} reply */
export function storeReply({ writes, view, events }) {
  store(writes);
  if (view.storage.game) storage.setOwnGame(view.storage.game);
  if (typeof view.readouts.clock?.since === "number") {
    keepingClock ??= setInterval(keepClock, 1000);
  } else {
    clearInterval(keepingClock);
    keepingClock = undefined;
  }
  for (const event of events) {
    if (event.kind === "download") download(event);
    if (event.kind === "earned") storage.askToPersist();
  }
}

/** @param {() => View | undefined} latestView */
export function listenToStorage(latestView) {
  currentView = latestView;
  // Moves made before Python is up are not saved until it is.
  if (storage.state() !== "saved") drawSaved();
  storage.onChangeElsewhere((changes) => request({ type: "sync", changes }));
  addEventListener("pagehide", keepEverything);
  addEventListener("blur", keepEverything);
  document.addEventListener("visibilitychange", () => {
    keepEverything();
    // A tab that was frozen has missed the storage events.
    const changes = pythonIsUp() && storage.readChanges();
    if (changes) request({ type: "sync", changes });
  });
}

/** @param {number} limit A larger file is not even read. */
export function upload(limit) {
  const input = make("input", { id: "upload", type: "file", accept: ".json,application/json", hidden: "" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > 1_000_000 && file.size <= limit) toast(_("Reading the backup…"), { spoken: true });
    request({ type: "import", size: file.size, text: file.size > limit ? "" : await file.text().catch(() => "") });
  });
  // iOS may collect an input that is not in the page while its picker is open.
  document.getElementById("upload")?.remove();
  document.body.append(input);
  input.click();
}

/** @param {Downloaded} file */
function download({ name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
