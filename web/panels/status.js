// The status line at the foot of the page. During play it shows only what needs attention.

import { byId, setText } from "../dom.js";

/** @param {View} view */
export const drawStatus = ({ record }) => setText(byId("record"), record);
