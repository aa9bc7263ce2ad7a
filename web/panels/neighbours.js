// How arrows and a controller find their way around a dialog.

const FOCUSABLE = "button:not([aria-disabled]), a, input, textarea";

/**
 * The nearest control that lies in a direction from the focused one.
 * @param {Element} content
 * @param {Element} from
 * @param {string} direction
 */
export function neighbour(content, from, direction) {
  const vertical = direction === "up" || direction === "down";
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const part = (/** @type {Element} */ element) => [...content.children].findIndex((child) => child.contains(element));
  const a = from.getBoundingClientRect();
  const scored = [...content.querySelectorAll(FOCUSABLE)].flatMap((element) => {
    const b = element.getBoundingClientRect();
    const [dx, dy] = [b.left + b.right - a.left - a.right, b.top + b.bottom - a.top - a.bottom].map((d) => d / 2);
    const level = b.top < a.bottom - 2 && a.top < b.bottom - 2;
    // The head, the scrolling body and the foot come in that order, wherever the body has scrolled to.
    const parts = (part(element) - part(from)) * sign;
    const ahead = vertical
      ? parts > 0 || (parts === 0 && !level && dy * sign > 0)
      : parts === 0 && level && dx * sign > 0;
    return ahead && b.width
      ? [{ element, score: vertical ? parts * 1e6 + dy * sign * 20 + Math.abs(dx) : Math.abs(dx) }]
      : [];
  });
  return scored.sort((p, q) => p.score - q.score)[0]?.element;
}
