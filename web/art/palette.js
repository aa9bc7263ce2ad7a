/**
 * A card is drawn 100 wide and `height` high. Only a compact one is ever taller than 140.
 * `index` is how much of a compact one's top its rank and suit fill.
 * @typedef {{compact: boolean, index: number, height: number, dark: boolean, inks: "two" | "four" | "families"}} Look
 */

/**
 * `ink` prints ranks and pips. The rest dress the courts in the same hue, so a picture never contradicts its index.
 * @typedef {{ink: string, robe: string, deep: string, tint: string}} Hue
 */

export const GOLD = "#f2c14e";
export const BRASS = "#cf9630";
export const IVORY = "#fffaf0";
export const SOOT = "#24202b";

/** @type {(look: Look) => string} */
export const paperOf = (look) => (look.dark ? "#e9e3d5" : "#fffcf5");

/** What lies over a card that cannot be picked up. */
export const SHADE = "#00000033";

// Every ink has at least 4.5:1 contrast on both papers, even in the shade.
const BLACK = { ink: "#1b1d26", robe: "#3a445e", deep: "#222839", tint: "#ccd6dc" };
const RED = { ink: "#b01027", robe: "#c8293d", deep: "#891a30", tint: "#f6d3c5" };
const GREEN = { ink: "#0b6431", robe: "#23824f", deep: "#135236", tint: "#cfe2c2" };
const BLUE = { ink: "#1251b5", robe: "#2b69c9", deep: "#1b3f85", tint: "#c9ddf2" };
const NAVY = { ink: "#1a357e", robe: "#2c4892", deep: "#192a5e", tint: "#cdd6ee" };
const FLAME = { ink: "#a33000", robe: "#d65616", deep: "#96340b", tint: "#f9dcb4" };

/** @type {Record<Look["inks"], Record<string, Hue>>} */
export const HUES = {
  two: { S: BLACK, C: BLACK, H: RED, D: RED },
  four: { S: BLACK, C: GREEN, H: RED, D: BLUE },
  families: { S: BLACK, C: NAVY, H: { ...RED, ink: "#ae0d37" }, D: FLAME },
};
