// The line that says, under a table drawn early, that the game is still loading.

import { byId, make } from "../dom.js";

// It lies over the tray, whose buttons can do nothing yet.
const waitingRoom = make("div", { id: "waiting" });
const line = make("p", { id: "still-loading", role: "status" });
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));

byId("tray").after(waitingRoom);

/** @param {string} words */
export function sayStillLoading(words) {
  waitingRoom.append(line);
  line.append(make("span", {}, words), bar);
  document.body.classList.add("waiting");
}

export function stopWaiting() {
  byId("progress-text").before(bar);
  line.remove();
  document.body.classList.remove("waiting");
}
