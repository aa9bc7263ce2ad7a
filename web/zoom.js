// A pinch enlarges the cards. Whatever speaks to the player keeps its place on the screen, and its size.

import { byId } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const pinned = [byId("tray"), byId("actions"), byId("toast"), dialog];
let dialogScale = 1;

function pin() {
  const { scale, offsetLeft, offsetTop } = /** @type {VisualViewport} */ (visualViewport);
  const isZoomed = document.body.classList.toggle("zoomed", scale > 1.01);
  // A pinch on an open dialog is meant to enlarge that.
  if (!dialog.open || scale < dialogScale) dialogScale = scale;
  for (const element of pinned.filter((each) => each !== dialog || scale <= dialogScale)) {
    element.style.transform = "";
    if (!isZoomed || element.parentElement === dialog) continue;
    const [box, page] = [element, document.body].map((each) => each.getBoundingClientRect());
    const [x, y] = [box.x - page.x, box.y - page.y].map((distance) => distance / scale - distance);
    element.style.transform = `translate(${offsetLeft + x}px, ${offsetTop + y}px) scale(${1 / scale})`;
  }
}

const sizes = new ResizeObserver(pin);
for (const element of [...pinned, byId("felt")]) sizes.observe(element);
for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, pin);
