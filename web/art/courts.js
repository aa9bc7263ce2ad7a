// The twelve figures. The origin lies between the eyes, and symmetric parts give only their right half.
import { pip } from "./glyphs.js";
import { BRASS, GOLD, IVORY, SOOT } from "./palette.js";
import { PROPS } from "./props.js";
import { around, beads, clip, dot, flip, frame, line, pair, place, shape, sym } from "./svg.js";

/** @typedef {import("./palette.js").Hue} Hue */
/** @typedef {import("./palette.js").Look} Look */
/** @typedef {Hue & {suit: string, skin: string, shade: string, hair: string, fine: (svg: string) => string}} Sitter */

/** Skin and its shadow. @type {Record<string, string[]>} */
const SKINS = {
  S: ["#f0c3a0", "#cf9572"],
  H: ["#fbcfae", "#dd9f7c"],
  D: ["#dba273", "#b3764a"],
  C: ["#b97c52", "#8b5433"],
};

/** @type {Record<string, string>} */
const HAIR = {
  KS: "#7c8494",
  KH: "#b3602b",
  KD: "#fbf8f2",
  KC: "#33262a",
  QS: "#262230",
  QH: "#a8481f",
  QD: "#4a2a22",
  QC: "#2b2026",
  JS: "#5a3826",
  JH: "#d5922f",
  JD: "#33231f",
  JC: "#2b2026",
};

/** @type {Record<string, string>} */
const CROWNS = {
  S: "M0-37l5 13 5-9 3 10 7-10-4 20H0",
  H: "M0-35q2 12 9.5 11Q16-23 20-32l-4 19H0",
  D: "M0-37l6.5 7-3 5 6 3 10-10L16-13H0",
  C: "M0-34h4.5v9h7l1-7h7L16-13H0",
};

/** @type {Record<string, string>} */
const BEARDS = {
  S: "C16 20 7 28 0 36",
  H: "c3 5 2 10-1 12 1 6-3 9-6 9Q5 31 0 30",
  D: "C18 18 13 29 6 35L0 29",
  C: "C18 16 14 28 8 29H0",
};

/** @type {Record<string, string>} */
const TRESSES = {
  S: "M0-21c13 0 19 8 19 20l2 28H0",
  H: "M0-21c14 0 20 8 19 17 6 5 1 11 4 15 5 6 3 17-7 18H0",
  D: "M0-21c12 0 18 6 18 15a8.5 8.5 0 0 1-2 17H0",
  C: "M0-24q9-3 13 3 9 0 9 9 6 6 2 12 3 8-4 12-2 8-11 6H0",
};

/** @type {(sitter: Sitter, chin: string, brow: string) => string} */
function face({ skin, shade, hair, fine }, chin, brow) {
  const eye =
    dot(6, 0.2, 1.9, SOOT) +
    fine(
      shape("M2.8.6Q6-3.4 9.6.2 6 3.2 2.8.6", IVORY) +
        dot(6, 0, 1.7, SOOT) +
        dot(6.6, -0.6, 0.45, IVORY) +
        line("M2.8.4Q6-3.3 10 0", SOOT, 0.9),
    );
  return (
    sym(chin, skin) +
    shape(`${chin}Z`, shade, 0.28) +
    pair(shape("M6 6.5a3 2.4 0 1 0 6 0 3 2.4 0 1 0-6 0", "#e2574c", 0.28) + eye + fine(line(brow, hair, 1.3))) +
    fine(line("M.6 1.5 2 7Q0 8.4-1.6 7.4", shade, 1.1))
  );
}

/** @type {(s: Sitter) => string} */
function king(s) {
  const { suit, hair, robe, deep, fine } = s;
  const ermine = [
    [25, 26],
    [18, 33],
    [27, 33],
    [15, 42],
    [15, 51],
  ].map(([x, y]) => shape(`M${x} ${y - 2}l1.3 4h-2.6Z`, SOOT));
  const moustache = `M0 9.5C4 7 7 11 ${"SD".includes(suit) ? "12.5 8.5C11 15" : "11 15C8 15"} 4 14 0 11.5Z`;
  return (
    sym("M0-16h16c3 8 2 15 4 21a7 7 0 0 1-3 13H0", hair) +
    sym("M0 18h14c16 2 24 10 25 24l1 16H0", robe) +
    sym("M0 20h12v38H0", deep) +
    // Without its spots, ermine would only bleach the robe that gives a small card its colour.
    fine(sym("M10 16c12 0 22 5 25 14-2 6-8 9-15 9v19h-9", IVORY)) +
    pair(line("M10.5 24v34", GOLD, 1.8) + fine(ermine.join(""))) +
    fine(beads("M0 41 9 33M0 41-9 33", GOLD, 2, 2.6) + dot(0, 44, 7, GOLD) + pip(suit, 0, 44, 9, deep)) +
    face(s, "M0-16h14V4c0 9-6 15-14 15", "M3-4.4q3.5-2 7.5-.6") +
    sym(`M0 10c7-1 12 2 14.5-9${BEARDS[suit]}`, hair) +
    shape(`M0 10c7-1 12 2 14.5-9${BEARDS[suit]}Z`, SOOT, 0.13) +
    fine(pair(line("M3 20q1 4 0 7M8 18q1 3-.5 7", `${SOOT}38`, 0.8))) +
    shape("M-5 11H5Q4 16 0 16T-5 11", s.shade) +
    line("M-3 13.2q3 1.4 6 0", "#7a2c2c", 1) +
    pair(line(moustache, `${SOOT}55`, 0.6, hair)) +
    sym("M0-31c10 0 16 5 16 14H0", robe) +
    sym(CROWNS[suit], GOLD) +
    shape(`${CROWNS[suit]}Z`, BRASS, 0.45) +
    line("M-15.5-12.5q15.5-2.5 31 0", BRASS, 5) +
    fine(beads("M-12-13q12-1.6 24.5 0", IVORY, 2.2, 6) + pip(suit, 0, -22, 7.5, deep))
  );
}

/** @type {(s: Sitter) => string} */
function queen(s) {
  const { suit, skin, shade, hair, robe, deep, fine } = s;
  const collar = "M0 36 8 12Q20 2 31 6q-2 5 2 9-5 3-3 9L14 36";
  const tiara = "SD".includes(suit)
    ? "M0-30l4.5 8L9-28l1.5 7 6-4L13-14Q7-18 0-18"
    : "M0-29q3 8 7.5 7T15-27l-2 13Q7-18 0-18";
  const fringe = "SC".includes(suit)
    ? sym("M0-19h12l3 9V4C12-3 11-9 0-12", hair)
    : shape("M-14-19h28L15 4C13-4 8-6 5-12 0-7-11-7-15 4Z", hair);
  return (
    fine(pair(line(collar, BRASS, 1, IVORY) + line("M12 28 31 6M12 28 33 15", BRASS, 0.5))) +
    sym(TRESSES[suit], hair) +
    sym("M0 26h14c13-2 22 5 21 16l-2 4 2 12H0", robe) +
    fine(pair(line("M22 28q5 7 3 16M28 30q4 6 2 13", deep, 1.3) + line("M20 46q7 2.5 13.4 0", GOLD, 1.6))) +
    sym("M0 30h18l-5 28H0", deep) +
    sym("M0 12h5v8q1 5 12 6C15 34 8 37 0 38", skin) +
    shape("M-5.3 14H5.3v7Q0 23-5.3 18Z", shade, 0.7) +
    pair(line("M17.5 26C15 34 8 37 0 38M17 30l-4 28", GOLD, 2)) +
    fine(pair(beads("M0 29.5q6-.5 8-6", IVORY, 2.2, 2.5)) + dot(0, 31, 2, robe) + pip(suit, 0, 46, 10, GOLD)) +
    face(s, "M0-16h13V2C13 11 6 18 0 18", "M3.4-4.8q3.4-2 6.6 0") +
    fine(pair(line("M9.4-.4 11-1.6", SOOT, 0.9))) +
    shape("M-4.2 11.6Q-1.6 9.6 0 10.8q1.6-1.2 4.2.8Q0 16.4-4.2 11.6", "#b51f38") +
    fringe +
    pair(dot(13.6, 7, 1.3, GOLD) + fine(shape("M13.6 8q4 6 0 6.5-4-.5 0-6.5", GOLD))) +
    sym(tiara, GOLD) +
    shape(`${tiara}Z`, BRASS, 0.45) +
    line("M-13-14.5q13-6.5 26 0", BRASS, 2.4) +
    pip(suit, 0, -31.5, 9.5, robe) +
    fine(pair(dot(15.5, -26.5, 1.6, BRASS)) + dot(0, -22, 1.7, deep))
  );
}

/** @type {(s: Sitter) => string} */
function jack(s) {
  const { suit, skin, shade, hair, robe, deep, fine } = s;
  const plume =
    line("M9-17C7-30 17-39 32-36q-4 2-3 5-4 0-4 5-4 0-5 4-5 0-11 5Z", BRASS, 0.7, IVORY) +
    fine(line("M9-17q6-14 18-17.5", BRASS, 0.7));
  const cap = "SD".includes(suit)
    ? shape("M-18-12C-14-24-6-33 4-32c6 3 10 11 12 20Z", robe) +
      plume +
      shape("M-25-7C-10-14 6-19 19-21l-1 13Q0-13-25-7", deep) +
      line("M-24-7.5C-10-14 6-19 18.5-20.5", GOLD, 1.5)
    : plume +
      shape("M-15-11C-31-13-26-28-4-29c15-1 25 7 20 16Z", robe) +
      fine(line("M-13-14q-6-6-1-11M-4-15q-3-7 1-12", deep, 1.2)) +
      line("M-15-10.5q15-5 30-2.5", deep, 5);
  const locks = "SH".includes(suit) ? "M0-16h15c3 8 2 16 5 23 0 6-6 8-11 7H0" : "M0-16h15q5 4 3 9 3 5-2 10H0";
  const neckwear = "SD".includes(suit)
    ? sym("M0 26 7 19l8 5-5 10", IVORY)
    : pair(beads("M0 25q8 0 14-4", IVORY, 7, 4.8) + fine(line("M2.4 23.5v3M7 22.5l1 3M11 21l1.5 2.5", BRASS, 0.6)));
  return (
    sym(locks, hair) +
    sym("M0 22h10c14 2 23 6 24 18l1 18H0", deep) +
    fine(pair(line("M23 30q2 7 1 14M28.5 33q2 5 1.5 11", GOLD, 1.6))) +
    sym("M0 22h10l10 3-2 33H0", robe) +
    shape("M0 22h10l10 3-2 36H0Z", GOLD) +
    fine(pip(suit, -9.5, 43, 11, GOLD) + pip(suit, 9.5, 43, 11, robe)) +
    sym("M0 12h6v9l-6 5", shade) +
    neckwear +
    pair(dot(14, 2, 2.8, skin)) +
    face(s, "M0-16h13.5V4C13 12 6 18 0 18", "M3.2-5q3.4-1.6 6.8-.2") +
    line("M-3.8 11.4q4 3.2 8.2-.8", "#8c3430", 1.3) +
    shape("M-14-14h28V-1L11-8Q4-6 1-9q-5 3-12 1l-3 7Z", hair) +
    cap +
    dot(11, -14.5, 2.6, GOLD)
  );
}

/** @type {Record<string, (sitter: Sitter) => string>} */
const FIGURES = { J: jack, Q: queen, K: king };

/** @type {(look: Look) => string} */
export const courtPanel = ({ compact, index, height }) => frame(height, 5, 4.5, compact ? index + 2 : 30);

/**
 * The framed portrait below the index. A compact card drops the prop and any detail finer than a pixel.
 * @type {(card: string, hue: Hue, look: Look) => string}
 */
export function court(card, hue, look) {
  const { compact, index, height } = look;
  const [rank, suit] = card;
  const [skin, shade] = SKINS[suit];
  const figure = FIGURES[rank]({
    ...hue,
    suit,
    skin,
    shade,
    hair: HAIR[card],
    fine: (detail) => (compact ? "" : detail),
  });
  const panel = courtPanel(look);
  const ground = shape(panel, hue.tint) + shape(panel, hue.robe, 0.08);
  if (compact) return clip(panel, ground + place(50, (index + height) / 2 - 2, figure, (height - index + 48) / 125));

  const rays = place(50, 74, around(12, shape("M0 0-10-76h20Z", IVORY, 0.28)));
  const hand = line("M-2.5 0h5", shade, 7.6) + line("M-2.5-.3h4.5", skin, 6.6) + line("M0-1.3h4M0 1.2h4", shade, 0.6);
  const prop = place(-29.5, 38, PROPS[card](hue) + hand);
  // Jacks keep the prop on the left, clear of the plume; the others change hands from suit to suit.
  const held = rank !== "J" && "HC".includes(suit) ? flip(prop) : prop;
  return clip(panel, ground + rays + place(50, 75.5, figure + held, 1.1)) + line(panel, BRASS, 0.9);
}
