// Puts a view, and the events that come with it, on the page.

import { byId, setAttribute, setText } from "./dom.js";
import { bind, followCursor } from "./input/steering.js";
import { drawBar } from "./panels/bar.js";
import { dialogIsOpen, drawDialog } from "./panels/dialog.js";
import { keepFocus } from "./panels/focus.js";
import { announce, toast } from "./panels/notices.js";
import { drawTray } from "./panels/tray.js";
import { playSound } from "./sound.js";
import { celebrate } from "./table/celebration.js";
import { drawCount } from "./table/count.js";
import { applyLooks } from "./table/looks.js";
import { isStill } from "./table/motion.js";
import { drawTable } from "./table/table.js";

const CELEBRATION_MS = 1900;
/** @type {Partial<Record<PageEvent["kind"], string>>} */
const SOUNDS = {
  picked: "pick",
  moved: "move",
  dealt: "deal",
  shuffled: "deal",
  undone: "undo",
  refused: "refuse",
  hinted: "hint",
  lifted: "lift",
  won: "win",
};
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {View | undefined} */
let latest;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let celebrating;

export const latestView = () => latest;

/**
 * @param {View} view
 * @param {PageEvent[]} events
 */
export function drawView(view, events = []) {
  latest = view;
  const { theme } = view.settings;
  const style = { ...view.settings, dark: theme === "auto" ? prefersDark.matches : theme === "dark" };
  applyLooks(style);
  drawBar(view);
  drawTray(view.tray);
  setText(byId("record"), view.record);
  const halts = events.flatMap((event) => ("stops" in event ? event.stops : []));
  const dealt = events.some(({ kind }) => kind === "shuffled");
  if (view.table) drawTable(view.table, style, { halts, dealt });
  drawCount(view.table?.count);
  byId("paused").hidden = !view.table?.paused;
  byId("splash").hidden = view.table !== null;
  if (!celebrating) drawDialog(view.dialog);
}

/**
 * @param {Reply} reply
 * @param {View["state"]} state
 */
export function drawReply({ view, events, say, toast: words, serial }, state) {
  // The result waits for the celebration, unless the player asks for something else.
  if (serial !== null && view.dialog?.id !== latest?.dialog?.id) stopCelebrating();
  const festive = events.some(({ kind }) => kind === "won") && !isStill();
  if (festive) {
    celebrating = setTimeout(() => {
      stopCelebrating();
      if (latest) drawView(latest);
    }, CELEBRATION_MS);
  }
  setAttribute(document.body, "data-state", state);
  drawView(view, events);
  if (festive) celebrate();
  for (const event of events) {
    if (event.kind === "bindings") bind(event.bindings);
    else if (event.kind === "focus" && !dialogIsOpen()) followCursor(event.control);
  }
  if (!dialogIsOpen()) keepFocus();
  if (say) announce(say);
  const sound = events.flatMap(({ kind }) => SOUNDS[kind] ?? []).at(-1);
  if (words) toast(words);
  // What was said of the last position, such as a refusal, goes with it.
  else if (sound && sound !== "pick") byId("toast").classList.remove("shown");
  if (sound && view.settings.sound) playSound(sound);
}

function stopCelebrating() {
  clearTimeout(celebrating);
  celebrating = undefined;
}

prefersDark.addEventListener("change", () => latest && drawView(latest));
