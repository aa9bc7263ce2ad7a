// The focus is the cursor: on a button it is that button's ring, and on the table it is the ring round a pile.

import { byId } from "../dom.js";

/**
 * The one that can be seen, of the buttons with this id.
 * @param {ParentNode} container
 * @param {string} id
 */
export function findControl(container, id) {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (
    container.querySelectorAll(`[data-control="${CSS.escape(id)}"]`)
  );
  return [...buttons].find((button) => button.getClientRects().length);
}

export const focusedControl = () => document.activeElement?.getAttribute("data-control") ?? null;

/** @param {string | null} id Null for the table. */
export function focusControl(id) {
  const button = id && (findControl(byId("tray"), id) ?? findControl(document, id));
  // With large text the tray may have to scroll to its button.
  (button || byId("table")).focus({ preventScroll: !button });
}

/** The table takes the focus from a button that has gone. */
export function keepFocus() {
  if (document.activeElement === document.body) focusControl(null);
}

// After a click, as against a key, Space should pick up cards and not press the button again.
document.addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element && target.closest("button");
  if (button && detail > 0 && !button.closest("dialog, #fault")) focusControl(null);
});
