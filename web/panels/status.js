// The status line at the foot of the page.

import { byId, setText } from "../dom.js";
import { send } from "../requests.js";

/** @type {Record<string, Intent>} */
const LINKS = {
  help: { type: "show-help" },
  games: { type: "show-games" },
  statistics: { type: "show-statistics" },
  report: { type: "show-report" },
};

/** @param {View} view */
export const drawStatus = ({ record }) => setText(byId("record"), record);

/** @param {() => void} apply */
export function offerUpdate(apply) {
  byId("update").hidden = false;
  byId("update").onclick = apply;
}

for (const [name, intent] of Object.entries(LINKS)) {
  document.querySelector(`[data-panel=${name}]`)?.addEventListener("click", () => send(intent));
}
