// A clock's reading, between Python's replies.

/** @param {ClockView} clock */
export const elapsed = ({ banked, since }) =>
  Math.floor(banked + (since === null ? 0 : Math.max(0, performance.now() - since)));
