// The line that says, under a table drawn early, that the game is still loading.

import { byId, make } from "../dom.js";

/** Holds the line and the lesson, over the tray, whose buttons can do nothing yet. */
export const waitingRoom = make("div", { id: "waiting" });
const line = make("p", { id: "still-loading", role: "status" });
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));

byId("tray").after(waitingRoom);

export const isDownloading = () => bar.value < bar.max;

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
