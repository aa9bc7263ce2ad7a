// Requests on their way to Python: each gets a number and the time, and the page knows when all are answered.

/** @type {((request: object) => void) | undefined} */
let post;
/** @type {Send} */
let standIn = () => {};
let sent = 0;
let answered = 0;

/** @returns {PageTime} */
export function moment() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return { tick: performance.now(), epoch: now.getTime(), today, until_midnight: midnight.getTime() - now.getTime() };
}

/** @param {(request: object) => void} sender A Python that has just started, and has been asked nothing yet. */
export function openLine(sender) {
  post = sender;
  answered = sent;
}

export const pythonIsUp = () => post !== undefined;
export const allAnswered = () => answered === sent;

/** @param {number} serial */
export const isAnswered = (serial) => answered >= serial;

/** @param {Send} answer What takes the player's input until Python is up. */
export function answerMeanwhile(answer) {
  standIn = answer;
}

/**
 * @param {Intent} intent
 * @param {number} tick When it happened, which on a busy device is well before the page hears of it.
 * @returns {number} The request's number, or 0 if Python is not up.
 */
export function request(intent, tick = performance.now()) {
  if (!post) return 0;
  sent += 1;
  document.body.toggleAttribute("data-pending", true);
  post({ ...intent, ...moment(), tick, serial: sent });
  return sent;
}

/** @type {(intent: Intent, tick?: number) => void} For the player's input, which always gets an answer. */
export const send = (intent, tick) => request(intent, tick) || standIn(intent);

/** @param {Reply} reply */
export function noteReply(reply) {
  answered = reply.serial ?? answered;
  return reply;
}
