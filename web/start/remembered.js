// The table as it was left, kept so that the next visit can draw it before Python is up.

import { fragment } from "../address.js";
import { elapsed } from "../clock.js";
import { meta } from "../dom.js";
import { moment } from "../requests.js";
import * as storage from "../storage.js";

/**
 * Keeps the table for the next visit, without what lasts only for this one.
 * @param {View} view
 */
export function remember(view) {
  const { table, readouts, tray } = view;
  // A reload goes back to a puzzle, a draft or a followed game, and must not offer other cards meanwhile.
  if (tray.panel || view.dialog?.id === "position")
    return storage.rememberView(meta("release"), { ...view, table: null, dialog: null, keeps_until: "" });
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

/** Nothing where Python would put another deal on the table. */
export function rememberedView() {
  const view = fragment() ? undefined : storage.rememberedView(meta("release"));
  return view?.keeps_until && view.keeps_until < moment().today ? undefined : view;
}
