// Requests on their way to Python: each gets a number and the time, and the page knows when all are answered.

/** @type {((request: object) => void) | undefined} */
let post;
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

/**
 * @param {Intent} intent
 * @returns {number} The request's number.
 */
export function request(intent) {
  if (!post) return 0;
  sent += 1;
  document.body.toggleAttribute("data-pending", true);
  post({ ...intent, ...moment(), serial: sent });
  return sent;
}

/** @param {Reply} reply */
export function noteReply({ serial }) {
  answered = serial ?? answered;
}
