// The picture of a position that is being entered, with its keys.

import { byId, make } from "../dom.js";
import { send } from "../requests.js";
import { makeButton } from "./controls.js";

const dialog = byId("dialog");
const field = () => /** @type {HTMLTextAreaElement | null} */ (dialog.querySelector("#field-text"));

/** @param {DraftCard} card */
function drawCard({ look, text, chosen, intent }) {
  const card = make("i", { "data-look": look, "data-text": text, class: chosen ? "chosen" : null });
  card.addEventListener("click", (event) => {
    if (!intent) return;
    event.stopPropagation();
    send(intent);
  });
  return card;
}

/** @param {DraftPile} pile */
function drawPile({ control, kind, cards }) {
  const button = makeButton(control, make("small", {}, control.label), make("span", {}, ...cards.map(drawCard)));
  button.dataset.kind = kind;
  return button;
}

const isTakingCards = () => dialog.querySelector("[data-control=draft-game][aria-pressed=false]") !== null;

/**
 * @param {Block} block
 * @returns {HTMLElement | undefined}
 */
export function drawPositionBlock(block) {
  if (block.kind !== "position") return undefined;
  const row = (/** @type {string} */ style, /** @type {Control[]} */ controls) =>
    make("div", { class: `buttons ${style}` }, ...controls.map((control) => makeButton(control)));
  const piles = (/** @type {boolean} */ isColumn) =>
    block.piles.filter(({ kind }) => (kind === "column") === isColumn).map(drawPile);
  const columns = make("div", { class: "draft-columns" }, ...piles(true));
  const counts = row("draft-pad draft-counts", block.counts);
  counts.prepend(make("small", {}, block.caption));
  const words = make("p", {}, make("span", { class: block.fault ? "error" : null }, block.fault || block.prompt));
  const entry = [words, counts, row("draft-pad", block.pad)];
  const drawn = make(
    "div",
    { class: "draft" },
    row("draft-tools", block.tools),
    row("chips draft-choices", block.choices),
    make("div", { class: "draft-picture" }, make("div", { class: "draft-top" }, ...piles(false)), columns),
    make("div", { class: "draft-entry" }, ...entry),
  );
  const wasTakingCards = isTakingCards();
  // The rest needs the block to be in the page.
  queueMicrotask(() => {
    const area = field();
    if (area && block.text !== null) area.value = block.text;
    const card = columns.querySelector(".chosen");
    if (card) columns.scrollTop = card.getBoundingClientRect().bottom - columns.getBoundingClientRect().bottom + 12;
    if (isTakingCards() && !wasTakingCards && document.activeElement !== area) {
      drawn.querySelector(".chosen")?.closest("button")?.focus({ preventScroll: true });
    }
  });
  return drawn;
}

dialog.addEventListener("input", ({ target }) => {
  const area = field();
  if (area && target === area) send({ type: "type-position", text: area.value });
});

/** The first of a card's two keys. */
let half = "";

// A followed game has the same keys in the tray. They come before the table's own.
document.addEventListener("keydown", (event) => {
  if (event.target === field() || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  const keys = dialog.hasAttribute("open") ? dialog : byId("tray");
  const [typed, before] = [event.key?.toLowerCase(), half];
  const find = (/** @type {string} */ test, /** @type {string} */ name) =>
    keys.querySelector(`[data-keys${test}="${CSS.escape(name)}"]`);
  const key = find("~", before + typed) ?? find("~", typed);
  half = !key && /^\w$/.test(typed) && (find("^", typed) ?? find("*", ` ${typed}`)) ? typed : "";
  if (!key && !half) return;
  event.preventDefault();
  event.stopPropagation();
  if (key instanceof HTMLElement) key.click();
});
