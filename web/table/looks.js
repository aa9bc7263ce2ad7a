// The player's choices of theme, felt and layout, as attributes for the style sheets to follow.

import { setAttribute } from "../dom.js";
import { setMotion } from "./motion.js";

const root = document.documentElement;
let painted = "";

/** @param {import("./table.js").Style} style */
export function applyLooks({ theme, felt, dark, left_handed, thumb_bar, calm, large, motion }) {
  setMotion(motion);
  root.classList.toggle("large", large);
  setAttribute(root, "data-theme", theme);
  setAttribute(root, "data-felt", felt);
  const switches = { "left-handed": left_handed, "thumb-bar": thumb_bar, calm, still: motion === "none" };
  for (const [name, on] of Object.entries(switches)) document.body.classList.toggle(name, on);
  // Reading a computed style is dear, so the browser's own bar is coloured only when the felt changes.
  if (painted === `${felt} ${dark}`) return;
  painted = `${felt} ${dark}`;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
}
