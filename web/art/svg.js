// Small SVG builders. Attributes use single quotes, so the markup can sit inside CSS url("...").

/** @type {(d: string, fill: string, opacity?: number) => string} */
export const shape = (d, fill, opacity = 1) =>
  `<path d='${d}' fill='${fill}'${opacity < 1 ? ` opacity='${opacity}'` : ""}/>`;

/** @type {(d: string, colour: string, width: number, fill?: string) => string} */
export const line = (d, colour, width, fill = "none") =>
  `<path d='${d}' fill='${fill}' stroke='${colour}' stroke-width='${width}'/>`;

/** @type {(x: number, y: number, r: number, fill: string) => string} */
export const dot = (x, y, r, fill) => `<circle cx='${x}' cy='${y}' r='${r}' fill='${fill}'/>`;

/** @type {(r: number, colour: string, width: number) => string} */
export const ring = (r, colour, width) => `<circle r='${r}' fill='none' stroke='${colour}' stroke-width='${width}'/>`;

/** A row of round beads along a path. @type {(d: string, colour: string, size: number, step: number) => string} */
export const beads = (d, colour, size, step) => `<g stroke-dasharray='0 ${step}'>${line(d, colour, size)}</g>`;

/** @type {(x: number, y: number, body: string, scale?: number, turn?: number) => string} */
export const place = (x, y, body, scale = 1, turn = 0) =>
  `<g transform='translate(${x} ${y}) scale(${scale}) rotate(${turn})'>${body}</g>`;

/** @type {(body: string) => string} */
export const flip = (body) => `<g transform='scale(-1 1)'>${body}</g>`;

/** @type {(body: string) => string} */
export const pair = (body) => body + flip(body);

/**
 * A symmetric shape from its right half. The thin stroke hides the seam.
 * @type {(d: string, fill: string) => string}
 */
export const sym = (d, fill) => pair(line(`${d}Z`, fill, 0.7, fill));

/** `count` copies spread around the origin. @type {(count: number, body: string) => string} */
export const around = (count, body) =>
  Array.from({ length: count }, (_, i) => `<g transform='rotate(${(i * 360) / count})'>${body}</g>`).join("");

/**
 * A rounded rectangle `inset` from the edge of a card 100 wide, as path data.
 * @type {(height: number, inset: number, r: number, top?: number) => string}
 */
export const frame = (height, inset, r, top = inset) => {
  const [right, bottom, arc] = [100 - inset, height - inset, `a${r} ${r} 0 0 1`];
  const upper = `M${inset + r} ${top}H${right - r}${arc} ${r} ${r}V${bottom - r}`;
  return `${upper}${arc} ${-r} ${r}H${inset + r}${arc} ${-r} ${-r}V${top + r}${arc} ${r} ${-r}Z`;
};

/**
 * A whole card covered with a tile, one corner of which is at the origin. An image can have only one.
 * @type {(width: number, height: number, tile: string) => string}
 */
export const tiled = (width, height, tile) =>
  `<pattern id='t' width='${width}' height='${height}' patternUnits='userSpaceOnUse'>${tile}</pattern>` +
  shape("M-50-90H50V90H-50Z", "url(#t)");

/** The id is fixed, so an image can have only one clip. @type {(d: string, body: string) => string} */
export const clip = (d, body) => `<clipPath id='c'><path d='${d}'/></clipPath><g clip-path='url(#c)'>${body}</g>`;
