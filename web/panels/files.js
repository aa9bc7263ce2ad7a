// What goes into storage, and files in and out.

import { elapsed } from "../clock.js";
import { byId, make, setText } from "../dom.js";
import { _ } from "../language.js";
import { pythonIsUp, request } from "../requests.js";
import * as storage from "../storage.js";

function drawSaved() {
  const saved = storage.state() === "saved";
  setText(byId("saved"), saved ? _("Game saved") : _("Scores cannot be saved here (private mode?)"));
  byId("status").classList.toggle("unsaved", !saved);
}

/** @param {Reply} reply */
export function storeReply({ writes, view, events }) {
  const outcome = storage.write(writes);
  if (outcome) request({ type: "stored", ...outcome });
  if (view.storage.game) storage.setOwnGame(view.storage.game);
  drawSaved();
  for (const event of events) if (event.kind === "download") download(event);
}

/** @param {() => View | undefined} latestView */
export function listenToStorage(latestView) {
  drawSaved();
  storage.onChangeElsewhere((changes) => request({ type: "sync", changes }));
  storage.keepClock(() => {
    const view = latestView();
    const clock = view?.readouts.clock;
    return clock && clock.since !== null ? `${view.storage.game} ${elapsed(clock)}` : null;
  });
  // A tab that was frozen has missed the storage events.
  document.addEventListener("visibilitychange", () => {
    const changes = pythonIsUp() && storage.readChanges();
    if (changes) request({ type: "sync", changes });
  });
}

/** @param {number} limit A larger file is not even read. */
export function upload(limit) {
  const input = make("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    request({ type: "import", size: file.size, text: file.size > limit ? "" : await file.text().catch(() => "") });
  });
  input.click();
}

/** @param {Downloaded} file */
function download({ name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
