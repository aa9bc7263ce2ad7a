// One element for each card, reused for as long as the deal lasts. A card's style always holds where it belongs;
// animation only decorates the way there, so that no interruption can strand one.

import { make } from "../dom.js";
import { animate } from "./motion.js";

/** @typedef {import("./geometry.js").Spot} Spot */

const GLIDE_MS = 230;
const EASE = "cubic-bezier(.25, .8, .3, 1)";

/** @param {number} length Rounded to the screen's pixels, between which a card would blur. */
export const sharp = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** @param {Spot} spot */
const frame = ({ x, y, scale }) => ({ translate: `${sharp(x)}px ${sharp(y)}px`, scale: scale.toFixed(3) });

/** @type {Map<number, Sprite>} By card id. */
export const sprites = new Map();
let topLayer = 1;

/** @param {Sprite} sprite */
export function bringToFront(sprite) {
  topLayer += 1;
  sprite.layer = topLayer;
  sprite.element.style.zIndex = String(topLayer);
}

export class Sprite {
  element = make("div", { class: "card", "aria-hidden": "true" });
  pile = "";
  layer = 0;
  image = "";
  faceUp = false;
  /** @type {Spot | null} */
  spot = null;
  /** @type {Animation | null} */
  #flight = null;

  /** @param {HTMLElement} board */
  constructor(board) {
    board.append(this.element);
  }

  /** @param {Spot} spot */
  jump(spot) {
    this.#flight?.cancel();
    this.#flight = null;
    Object.assign(this.element.style, frame(spot));
    this.spot = spot;
  }

  /**
   * @param {Spot} spot
   * @param {{delay?: number, via?: Spot[], wait?: number}} route The card stops at each spot on its way, and waits there.
   */
  glide(spot, { delay = 0, via = [], wait = 70 } = {}) {
    if (this.spot && JSON.stringify(frame(this.spot)) === JSON.stringify(frame(spot))) return;
    const inFlight = this.#flight?.playState === "running" && getComputedStyle(this.element);
    const start = inFlight ? { translate: inFlight.translate, scale: inFlight.scale } : this.spot && frame(this.spot);
    this.jump(spot);
    if (!start) return;
    const leg = GLIDE_MS + wait;
    const duration = via.length * leg + GLIDE_MS;
    const stops = via.flatMap((stop, index) =>
      [GLIDE_MS, leg].map((ms) => ({ ...frame(stop), offset: (index * leg + ms) / duration })),
    );
    const frames = [start, ...stops, frame(spot)].map((stop) => ({ ...stop, easing: EASE }));
    // However long a carry is, it is over in three seconds.
    this.#flight = animate(this.element, frames, { duration: Math.min(duration, 3000), delay, fill: "backwards" });
  }

  /**
   * @param {number} height How many layers above every other card.
   * @param {number} duration
   */
  holdAbove(height, duration) {
    const layer = topLayer + height;
    animate(this.element, { zIndex: [layer, layer] }, { duration });
  }

  /** @param {string} image Empty for the back. */
  paint(image) {
    if (image !== this.image) this.element.style.backgroundImage = image && `url("${image}")`;
    this.image = image;
  }

  /** @param {number} delay */
  turnUp(delay) {
    const timing = /** @type {const} */ ({ duration: 260, delay, fill: "backwards" });
    animate(this.element, { transform: ["none", "scaleX(0) translateY(-3%)", "none"] }, timing);
    animate(this.element, { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: "::after" });
  }
}
