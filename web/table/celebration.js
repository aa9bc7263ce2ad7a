// A win: the pack springs up from the foot of the screen and tumbles back down.

import { faceImage } from "../art/cards.js";
import { make } from "../dom.js";
import { lookOf } from "./printing.js";
import { current } from "./table.js";

const CARDS = 52;
const FRAMES = 16;

export function celebrate() {
  const table = current();
  if (!table) return;
  const faces = table.view.piles.flatMap((pile) => pile.cards.flatMap(([, face]) => face ?? []));
  const layer = document.body.appendChild(make("div", { class: "celebration", "aria-hidden": "true" }));
  const width = Math.max(table.geometry.card.width * 0.8, 44);
  const look = { ...lookOf(table), compact: width < 50, index: 48, height: 140 };
  const flights = Array.from({ length: CARDS }, (_, index) => {
    const card = layer.appendChild(make("div"));
    card.style.width = `${width}px`;
    card.style.backgroundImage = `url("${faceImage(faces[(index * 15) % faces.length], look)}")`;
    const side = index % 2 ? 1 : -1;
    const start = innerWidth * (0.5 - side * 0.35) - width / 2;
    const drift = side * innerWidth * (0.1 + Math.random() * 0.7);
    const peak = innerHeight * (0.6 + Math.random() * 0.45);
    const spin = side * (200 + Math.random() * 400);
    const frames = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const time = frame / FRAMES;
      const y = innerHeight + width - 4 * (peak + width) * time * (1 - time);
      return { translate: `${start + drift * time}px ${y}px`, rotate: `${spin * time}deg` };
    });
    return card.animate(frames, { duration: 2200, delay: 450 + index * 38, fill: "both" }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
