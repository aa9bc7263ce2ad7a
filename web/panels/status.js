// The status line at the foot of the page. During play it shows only what needs attention.

import { byId, setText } from "../dom.js";

/** @param {View} view */
export const drawStatus = ({ record }) => setText(byId("record"), record);

export function sayReadyOffline() {
  byId("offline").hidden = false;
}

/** @param {() => void} apply */
export function offerUpdate(apply) {
  byId("update").hidden = false;
  byId("update").onclick = apply;
}
