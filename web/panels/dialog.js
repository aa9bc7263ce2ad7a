// The one modal dialog.

import { byId, make, setAttribute, setText } from "../dom.js";
import { _ } from "../language.js";
import { send } from "../requests.js";
import { drawBlock } from "./blocks.js";
import { makeButton, refill } from "./controls.js";
import { neighbour } from "./neighbours.js";
import { announce, rehomeToast } from "./notices.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const content = byId("dialog-content");
const title = make("h2", { id: "dialog-title" });
const closer = make("div");
const body = make("div", { class: "body", tabindex: "0", role: "group", "aria-labelledby": "dialog-title" });
const error = make("p", { class: "error" });
const foot = make("div", { class: "foot" });
content.append(make("div", { class: "head" }, title, closer), body, error, foot);

/** @type {Intent} */
const DISMISS = { type: "dismiss" };
// Failing these, the focus is on Close: the key that opened the dialog may well be pressed twice.
const FIRST_FOCUS = [".field input", ".foot .primary", "[aria-current]", "button"];

/** @type {DialogView | null} */
let shown = null;
/** Whether the pointer went down and came up on the backdrop. A click there may also end a selection of text. */
let isOutside = false;

export const dialogIsOpen = () => dialog.open;

/** On a small screen with large text, the head and the foot scroll too. */
const scroller = () => (content.scrollHeight > content.clientHeight ? content : body);

/** @param {DialogView | null} view Which dialog it is, and which of its tabs. */
function pageOf(view) {
  const tabs = view?.blocks.flatMap((block) =>
    block.kind === "buttons" && block.style === "tabs" ? block.buttons : [],
  );
  return `${view?.id} ${tabs?.find(({ pressed }) => pressed)?.id}`;
}

function focusFirst() {
  const first = FIRST_FOCUS.map((selector) => content.querySelector(selector)).find(Boolean);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) first.select();
}

/** @param {DialogView | null} view */
export function drawDialog(view) {
  const before = shown;
  shown = view;
  if (!view && !before) return;
  if (!view) {
    // The browser gives the focus back to where it was.
    dialog.close();
    rehomeToast();
    byId("dialog-announcer").replaceChildren();
  }
  const { scrollTop } = scroller();
  setAttribute(dialog, "data-dialog", view?.id);
  setAttribute(dialog, "data-size", view?.size);
  setText(title, view?.title ?? "");
  setText(error, view?.error ?? "");
  const close = { id: "close", label: _("Close"), icon: "close", intent: DISMISS };
  refill(closer, view ? [close] : [], (control) => makeButton(control));
  refill(body, view?.blocks ?? [], drawBlock);
  refill(foot, view?.buttons ?? [], (control) => makeButton(control));
  if (!view) return;
  if (!dialog.open) dialog.showModal();
  if (pageOf(before) !== pageOf(view)) scroller().scrollTop = 0;
  else if (before?.title !== view.title || scroller().scrollTop !== scrollTop) {
    // In another language every block is new, and of another height.
    scroller().scrollTop = scrollTop;
    body.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  }
  if (before?.id !== view.id || !content.contains(document.activeElement)) focusFirst();
  if (view.error && view.error !== before?.error) announce(view.error);
}

/** @param {Intent} intent */
export function steerDialog(intent) {
  const focused = document.activeElement ?? content;
  if (["cancel", "secondary", "show-menu"].includes(intent.type)) send(DISMISS);
  else if (intent.type === "press" && focused instanceof HTMLElement) focused.click();
  else if (intent.type === "arrow") {
    const { direction } = intent;
    const next = neighbour(content, focused, direction);
    const text = scroller();
    const top = text.scrollTop;
    // Text past the last control has to be readable too.
    if (!body.contains(next ?? null) && (direction === "up" || direction === "down")) {
      text.scrollTop += direction === "up" ? -120 : 120;
    }
    if (text.scrollTop === top && next instanceof HTMLElement) next.focus();
  }
}

dialog.addEventListener("cancel", (event) => {
  if (event.target !== dialog) return;
  event.preventDefault();
  send(DISMISS);
});
dialog.addEventListener("close", () => shown && !dialog.open && send(DISMISS));
for (const type of ["pointerdown", "pointerup"]) {
  dialog.addEventListener(type, ({ target }) => {
    isOutside = target === dialog && (isOutside || type === "pointerdown");
  });
}
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && isOutside && !body.querySelector(".field")) send(DISMISS);
});
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  /** @type {HTMLElement | null} */ (content.querySelector("[data-submits]"))?.click();
});
