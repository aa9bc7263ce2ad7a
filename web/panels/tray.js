// The tray under the columns.

import { byId, make, setAttribute, setText } from "../dom.js";
import { makeButton, refill } from "./controls.js";
import { drawTimeline } from "./timeline.js";

/** @param {TrayView} tray */
export function drawTray(tray) {
  if (byId("tray-message").textContent !== tray.message) byId("tray").scrollTop = 0;
  setText(byId("tray-message"), tray.message);
  setAttribute(byId("tray-message"), "data-hint", tray.hint);
  byId("tray").classList.toggle("thinking", tray.thinking);
  byId("tray").classList.toggle("opening", !tray.hint && tray.lines.length + tray.switch.length > 0);
  refill(byId("tray-lines"), tray.lines, (line) => make("li", {}, line));
  const steps = tray.plan?.steps.map((step, index) => ({ step, isNext: index === tray.plan?.made })) ?? [];
  refill(byId("tray-steps"), steps, ({ step, isNext }) => make("li", { "aria-current": isNext ? "step" : null }, step));
  refill(byId("tray-buttons"), tray.buttons, (control) => makeButton(control));
  refill(byId("switch"), tray.switch, (control) => makeButton(control));
  document.body.classList.toggle("panelled", tray.panel !== null);
  refill(byId("notes"), tray.panel?.notes ?? [], (note) => make("span", {}, `${note} `));
  refill(byId("more"), tray.panel?.more ? [tray.panel.more] : [], (control) => makeButton(control));
  drawTimeline(tray.timeline);
}
