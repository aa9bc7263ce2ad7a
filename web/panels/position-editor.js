// The picture of a position that is being entered, with its keys or its advice.

import { byId, make } from "../dom.js";
import { send } from "../requests.js";
import { makeButton } from "./controls.js";

const dialog = byId("dialog");
const field = () => /** @type {HTMLTextAreaElement | null} */ (dialog.querySelector("#field-text"));

/** @param {DraftPile} pile */
function drawPile({ control, kind, cards, aimed_at }) {
  const drawn = cards.map(({ look, text, moves }) =>
    make("i", { "data-look": look, "data-text": text, class: moves ? "moves" : null }),
  );
  const button = makeButton(control, make("small", {}, control.label), make("span", {}, ...drawn));
  button.dataset.kind = kind;
  button.classList.toggle("aimed-at", aimed_at);
  return button;
}

/** @param {DraftPile[]} piles */
function drawPicture(piles) {
  const columns = piles.filter(({ kind }) => kind === "column");
  const others = piles.filter(({ kind }) => kind !== "column");
  const picture = make(
    "div",
    { class: "draft-picture" },
    make("div", { class: "draft-top" }, ...others.map(drawPile)),
    make("div", { class: "draft-columns" }, ...columns.map(drawPile)),
  );
  picture.style.setProperty("--columns", String(columns.length));
  return picture;
}

/** @param {PositionBlock} block */
function drawPad({ prompt, pad }) {
  const suits = pad.filter(({ look }) => look === "red" || look === "black").length;
  const keys = pad.map(({ control, look, keys }) => {
    const button = makeButton(control);
    Object.assign(button.dataset, { look, keys: keys.join(" ") });
    return button;
  });
  const grid = make("div", { class: "draft-pad" }, ...keys);
  grid.style.setProperty("--suit-width", String(4 / suits));
  return make("div", { class: "draft-entry" }, make("p", {}, prompt), grid);
}

/** @param {AdviceView} advice */
function drawAdvice({ reason, moves, chance }) {
  const list = make("ol", {}, ...moves.map((move) => make("li", {}, move)));
  return make("div", { class: "draft-advice" }, make("strong", {}, reason), make("p", { class: "note" }, chance), list);
}

/** @param {Element} drawn */
function scrollToWhatMatters(drawn) {
  const columns = /** @type {Element} */ (drawn.querySelector(".draft-columns"));
  const card =
    columns.querySelector("[data-look=next], .moves") ?? columns.querySelector("[aria-pressed=true] i:last-child");
  if (card) columns.scrollTop = card.getBoundingClientRect().bottom - columns.getBoundingClientRect().bottom + 12;
}

const isTakingCards = () => dialog.querySelector(".draft-games:empty ~ .draft-entry") !== null;

/**
 * @param {Block} block
 * @returns {HTMLElement | undefined}
 */
export function drawPositionBlock(block) {
  if (block.kind !== "position") return undefined;
  const row = (/** @type {string} */ style, /** @type {Control[]} */ controls) =>
    make("div", { class: `buttons ${style}` }, ...controls.map((control) => makeButton(control)));
  const drawn = make(
    "div",
    { class: "draft" },
    row("draft-tools", block.tools),
    row("chips draft-games", block.games),
    drawPicture(block.piles),
    block.advice ? drawAdvice(block.advice) : drawPad(block),
    make("p", { class: "error" }, block.fault),
  );
  const wasTakingCards = isTakingCards();
  // The rest needs the block to be in the page.
  queueMicrotask(() => {
    const area = field();
    if (area && block.text !== null) area.value = block.text;
    scrollToWhatMatters(drawn);
    if (isTakingCards() && !wasTakingCards && document.activeElement !== area) {
      drawn.querySelector("[data-look=next]")?.closest("button")?.focus({ preventScroll: true });
    }
  });
  return drawn;
}

dialog.addEventListener("input", ({ target }) => {
  const area = field();
  if (area && target === area) send({ type: "type-position", text: area.value });
});

dialog.addEventListener("keydown", (event) => {
  if (event.target === field() || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = dialog.querySelector(`.draft-pad [data-keys~="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!(key instanceof HTMLElement)) return;
  event.preventDefault();
  event.stopPropagation();
  key.click();
});
