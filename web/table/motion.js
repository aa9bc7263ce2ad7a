// How fast things move: as the player has chosen, and not at all where the system asks for less motion.

/** @type {Record<Settings["motion"], number>} */
const RATES = { slow: 0.45, normal: 1, fast: 2, none: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let rate = 1;

/** @param {Settings["motion"]} motion */
export function setMotion(motion) {
  rate = RATES[motion];
}

export const isStill = () => !rate || reducedMotion.matches;

/** @type {(element: Element, frames: Keyframe[] | PropertyIndexedKeyframes, timing: KeyframeAnimationOptions) => Animation | null} */
export const animate = (element, frames, timing) =>
  isStill() ? null : Object.assign(element.animate(frames, timing), { playbackRate: rate });
