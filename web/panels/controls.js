// Buttons that Python describes, and the few things that only the page can do for them.

import { icon, make } from "../dom.js";
import { _ } from "../language.js";
import { send } from "../requests.js";
import { upload } from "./files.js";
import { findControl, focusedControl } from "./focus.js";
import { toast } from "./notices.js";

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(_("Copied."), { spoken: true });
  } catch {
    send({ type: "show-text", text });
  }
}

/** @param {string} fragment The query, such as a tracker's mark, belongs to the sender's own visit. */
const linkTo = (fragment) => location.origin + location.pathname + fragment;

/** @param {Shared} content */
async function share({ text, fragment }) {
  const url = linkTo(fragment);
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(`${text}\n${url}`);
  }
}

/** @param {string} text */
function type(text) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("dialog .field input"));
  input.value = text ? input.value + text : input.value.slice(0, -1);
}

/** @param {Control} control */
export function activate(control) {
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById(`field-${control.submits}`));
  if (control.disabled) return;
  if (control.share) share(control.share);
  else if (control.copy) copy(control.copy);
  else if (control.types !== undefined) type(control.types);
  else if (control.upload) upload(control.upload);
  else if (control.intent) send({ ...control.intent, ...(field && { [String(control.submits)]: field.value }) });
}

/**
 * A button with an icon shows only that, unless it is given content.
 * @param {Control} control
 * @param {(Node | string)[]} content What to show, if not the label or icon.
 * @returns {HTMLElement}
 */
export function makeButton(control, ...content) {
  const { label, detail } = control;
  const onlyIcon = control.icon && !content.length;
  const attributes = {
    type: "button",
    class: control.primary ? "primary" : onlyIcon ? "round" : null,
    "data-control": control.id,
    "data-submits": control.submits,
    "data-keys": control.keys?.join(" "),
    "aria-label": control.name ?? (onlyIcon ? label : null),
    "aria-pressed": control.pressed?.toString(),
    "aria-disabled": control.disabled ? "true" : null,
  };
  const words = detail ? make("span", {}, label, " ", make("small", {}, detail)) : label;
  const button = make(
    "button",
    attributes,
    ...(content.length ? content : [control.icon ? icon(control.icon) : words]),
  );
  button.addEventListener("click", () => activate(control));
  if (!control.share || !navigator.share) return button;
  // Not every share sheet can copy. Where there is no sheet, the button itself does.
  const text = `${control.share.text}\n${linkTo(control.share.fragment)}`;
  const copier = makeButton({ id: `copy-${control.id}`, label: _("Copy"), copy: text, disabled: control.disabled });
  return make("div", { class: "share", role: "group", "aria-label": label }, button, copier);
}

/** @type {WeakMap<Element, string>} What each child was drawn from. */
const drawnFrom = new WeakMap();

/**
 * Gives a container one child for each item. A child whose item is unchanged stays, with any press, typing or
 * scrolling under way in it, and the focus stays on the same button.
 * @template Item
 * @param {Element} container
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 */
export function refill(container, items, draw) {
  const focused = container.contains(document.activeElement) && focusedControl();
  const spare = [...container.children];
  const children = items.map((item) => {
    const description = JSON.stringify(item);
    const index = spare.findIndex((child) => drawnFrom.get(child) === description);
    const child = index < 0 ? draw(item) : spare.splice(index, 1)[0];
    drawnFrom.set(child, description);
    return child;
  });
  for (const child of spare) child.remove();
  for (const [index, child] of children.entries()) {
    if (container.children[index] !== child) container.insertBefore(child, container.children[index] ?? null);
  }
  if (focused && focused !== focusedControl()) findControl(container, focused)?.focus({ preventScroll: true });
}
