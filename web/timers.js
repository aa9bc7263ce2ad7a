// The two things that Python has to be woken for: the next move of a play-out, and midnight.

import { moment, request } from "./requests.js";

/** @type {ReturnType<typeof setTimeout> | undefined} */
let advancing;

/** @param {number | null} delay */
export function scheduleAdvance(delay) {
  if (delay === null) {
    clearTimeout(advancing);
    advancing = undefined;
    return;
  }
  advancing ??= setTimeout(() => {
    advancing = undefined;
    request({ type: "advance" });
  }, delay);
}

export function watchForMidnight() {
  setTimeout(() => {
    request({ type: "midnight" });
    watchForMidnight();
  }, moment().until_midnight + 50);
}
