// The table as it was left, drawn and playable before Python is up.

import { fragment } from "../address.js";
import { elapsed } from "../clock.js";
import { byId, meta } from "../dom.js";
import { drawView, latestView } from "../draw.js";
import { earlyPlay } from "../input/early.js";
import { _ } from "../language.js";
import { toast } from "../panels/notices.js";
import { moment } from "../requests.js";
import * as storage from "../storage.js";

/** @type {ReturnType<typeof earlyPlay> | undefined} */
let early;

/**
 * Keeps the table for the next visit, without what lasts only for this one.
 * @param {View} view
 */
export function remember(view) {
  const { table, readouts, tray } = view;
  if (view.keeps_until === null || !table || storage.state() !== "saved") return;
  const clock = readouts.clock && { banked: elapsed(readouts.clock), since: null };
  storage.rememberView(meta("release"), {
    ...view,
    dialog: null,
    advance: null,
    readouts: { ...readouts, clock },
    tray: { ...tray, message: "", hint: null, buttons: [], thinking: false },
    table: { ...table, held: [], sent: [], marks: [] },
  });
}

export function drawBeforePython() {
  const view = fragment() ? undefined : storage.rememberedView(meta("release"));
  if (!view?.table || (view.keeps_until && view.keeps_until < moment().today)) return;
  try {
    drawView(view);
    early = earlyPlay(view.table);
  } catch {
    // A damaged copy costs only the head start: Python draws the real table.
    byId("splash").hidden = false;
  }
}

/** @param {Intent | null} intent Null for a key or a button that only Python knows the meaning of. */
export function beforePython(intent) {
  const view = latestView();
  if (!early || !view) return;
  if (!intent || !early.show(intent)) toast(_("One moment: the game is starting."));
  drawView(view);
}

export function takeEarlyPlay() {
  const kept = early?.kept() ?? null;
  early = undefined;
  return kept;
}
