// The three backs. Each is a pattern and a centrepiece, drawn around the origin, in the same border.

import { pip } from "./glyphs.js";
import { GOLD } from "./palette.js";
import { around, beads, clip, dot, frame, line, place, ring, shape, tiled } from "./svg.js";

/** @typedef {keyof typeof BACKS} BackName */
/** @typedef {{compact: boolean, paper: string, deep: string, glow: string}} Dyes */

const SPOKES = 16;

/** One sector of an orb web: a spoke, and threads that sag towards the hub. @type {(radii: number[]) => string} */
function sector(radii) {
  const angle = (2 * Math.PI) / SPOKES;
  /** @type {(r: number, a: number) => string} */
  const at = (r, a) => `${(r * Math.sin(a)).toFixed(1)} ${(-r * Math.cos(a)).toFixed(1)}`;
  return radii.map((r) => `M0 ${-r}Q${at(r * 0.87, angle / 2)} ${at(r, angle)}`).join("");
}

/** A gold web around a rosette of the four suits. @type {(dyes: Dyes) => string} */
function web({ compact, paper, deep, glow }) {
  const radii = compact ? [35, 48, 62] : [31, 39, 48, 58, 69, 81];
  const dew = compact ? "" : radii.map((r) => dot(0, -r, 1, paper)).join("");
  const facets = around(SPOKES / 2, shape("M0 0V-90L34.4-83.1Z", glow, 0.55));
  const threads = around(SPOKES, line(`M0 0V-90${sector(radii)}`, GOLD, compact ? 1.4 : 0.75) + dew);
  const rosette = [..."SHCD"].map((suit, i) => place(0, 0, pip(suit, 0, -11.5, 13.5, i % 2 ? GOLD : paper), 1, i * 90));
  const hub = compact
    ? ring(23, GOLD, 3) + pip("S", 0, -1, 27, GOLD)
    : ring(23.5, GOLD, 1.6) + ring(21, GOLD, 0.4) + rosette.join("") + dot(0, 0, 2, GOLD);
  return facets + threads + dot(0, 0, 23.5, deep) + hub;
}

/** A garden trellis with a flower in each opening, and a club on a lozenge. @type {(dyes: Dyes) => string} */
function lattice({ compact, paper, deep, glow }) {
  const flower = place(10, 14, around(4, dot(0, -2, 1.4, paper)) + dot(0, 0, 1, GOLD));
  const opening = "M10 0 20 14 10 28 0 14Z";
  const tile = shape(opening, glow) + line(opening, GOLD, 0.7) + (compact ? "" : flower);
  const plaque = "M0-35 25 0 0 35-25 0Z";
  const lozenge = line(plaque, deep, 7) + line(plaque, GOLD, compact ? 3 : 1.6, deep);
  return place(0, 0, tiled(20, 28, tile), compact ? 1.25 : 1) + lozenge + pip("C", 0, -1, 24, GOLD);
}

/** Rows of swell around a heart in a lifebuoy. @type {(dyes: Dyes) => string} */
function waves({ compact, paper, deep, glow }) {
  /** @type {(y: number) => string} */
  const swell = (y) => `M-13 ${y}q6.5 0 13-7 6.5 7 13 7t13-7q6.5 7 13 7`;
  const tile = line(swell(12), glow, 5) + line(swell(8), paper, 0.8) + place(13, 0, line(swell(17.5), GOLD, 0.8));
  const bands = around(4, shape("M-4-22.6h8L3-15.8h-6Z", GOLD));
  const buoy = dot(0, 0, 26, deep) + ring(19.4, paper, 6.6) + place(0, 0, bands, 1, 45) + pip("H", 0, 1, 19, GOLD);
  return place(0, 0, tiled(26, 19, tile), compact ? 1.4 : 1) + buoy;
}

/** The field, deep and glow of each, by day and by night. */
const BACKS = {
  web: { draw: web, light: ["#9e2439", "#6d162c", "#ba3546"], dark: ["#832337", "#591629", "#9c3243"] },
  lattice: { draw: lattice, light: ["#26458a", "#172b5c", "#3560b0"], dark: ["#263f78", "#182950", "#32559a"] },
  waves: { draw: waves, light: ["#0f6f7a", "#0a4450", "#2395a0"], dark: ["#125c66", "#0b3a44", "#1f7b85"] },
};

export const BACK_NAMES = /** @type {BackName[]} */ (Object.keys(BACKS));

/**
 * The paper margin sets a back off from any felt, and the plain band inside the margin makes a tidy stripe when only
 * the top edge shows.
 * @type {(name: BackName, look: import("./palette.js").Look, paper: string) => string}
 */
export function back(name, { compact, height, dark }, paper) {
  const [field, deep, glow] = BACKS[name][dark ? "dark" : "light"];
  const picture = BACKS[name].draw({ compact, paper, deep, glow });
  const inner = frame(height, compact ? 13 : 10, 2.5);
  const studs = ["M10 6.5h81", "M10 133.5h81", "M6.5 10v121", "M93.5 10v121"].map((d) => beads(d, GOLD, 2, 5)).join("");
  return (
    shape(compact ? frame(height, 4.5, 4) : frame(height, 3, 5.5), deep) +
    clip(inner, shape(inner, field) + place(50, height / 2, picture)) +
    line(inner, GOLD, compact ? 1.8 : 1) +
    (compact ? "" : studs)
  );
}
