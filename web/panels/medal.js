// A win's medal, and what else there is to be glad of.

import { make, makeSvg } from "../dom.js";

/** @param {string} metal */
function medalArt(metal) {
  const spokes = Array.from({ length: 8 }, (_, spoke) =>
    makeSvg("path", { class: "web", d: "M50 70V46M50 51q6 8 13.4 5.6", transform: `rotate(${45 * spoke} 50 70)` }),
  );
  return makeSvg(
    "svg",
    { class: metal, viewBox: "0 0 100 104", "aria-hidden": "true" },
    makeSvg("path", { class: "ribbon", d: "M58 0h22L60 46H38z" }),
    makeSvg("path", { class: "ribbon near", d: "M20 0h22l20 46H40z" }),
    makeSvg("circle", { class: "rim", cx: 50, cy: 70, r: 32 }),
    makeSvg("circle", { class: "face", cx: 50, cy: 70, r: 26 }),
    ...spokes,
    makeSvg("path", {
      class: "pip",
      d: "M50 56c4 6 12 9 12 16a6 6 0 0 1-10.5 3.5l2 7.5h-7l2-7.5A6 6 0 0 1 38 72c0-7 8-10 12-16z",
    }),
  );
}

/** @param {MedalBlock} block */
export function drawMedal({ medal, title, cheer, progress }) {
  const words = make("div", {}, make("strong", {}, title), make("p", {}, cheer));
  if (progress !== undefined) words.append(make("progress", { value: String(progress), "aria-hidden": "true" }));
  return make("div", { class: "medal", role: "status" }, medalArt(medal ?? "unweighed"), words);
}
