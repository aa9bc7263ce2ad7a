// The parts of a dialog.

import { icon, make } from "../dom.js";
import { makeButton } from "./controls.js";
import { drawMedal } from "./medal.js";
import { drawPicker } from "./picker.js";
import { drawPositionBlock } from "./position-editor.js";
import { drawRecordsBlock } from "./records.js";

/** @type {Map<string, HTMLElement>} Each field is made once, so that what was typed outlasts its dialog. */
const inputs = new Map();

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
const labelled = (label, input) => make("label", { class: "field" }, make("span", {}, label), input);

/** @param {FieldBlock} block */
function field({ name, label, lines }) {
  const plain = { id: `field-${name}`, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const input =
    inputs.get(name) ??
    (lines > 1
      ? make("textarea", { ...plain, rows: String(lines) })
      : make("input", { ...plain, inputmode: "numeric" }));
  inputs.set(name, input);
  return labelled(label, input);
}

/** @param {Control} control Its detail describes it, so that its name stays the same. */
function tile(control) {
  const detail = make("small", { "aria-hidden": "true" }, control.detail ?? "");
  const button = makeButton(control, ...(control.icon ? [icon(control.icon), control.label, detail] : []));
  if (control.detail) button.setAttribute("aria-description", control.detail);
  return button;
}

/** @param {ButtonsBlock} block */
function buttons({ buttons: controls, label, captioned, style }) {
  const drawn = controls.map((control) => (style === "tiles" ? tile(control) : makeButton(control)));
  const group = make(
    "div",
    { class: `buttons ${style}`, role: label ? "group" : null, "aria-label": label || null },
    ...drawn,
  );
  return captioned ? make("div", { class: "captioned" }, make("span", { "aria-hidden": "true" }, label), group) : group;
}

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
export function drawBlock(block) {
  switch (block.kind) {
    case "text":
    case "note":
      return make("p", { class: block.kind }, block.text);
    case "heading":
      return make("h3", {}, block.text);
    case "list":
      return make("ul", {}, ...block.items.map((item) => make("li", {}, item)));
    case "terms":
    case "figures": {
      const rows = block.rows.map(([term, value]) => make("div", {}, make("dt", {}, term), make("dd", {}, value)));
      return make("dl", { class: block.kind }, ...rows);
    }
    case "buttons":
      return buttons(block);
    case "field":
      return field(block);
    case "selectable": {
      const area = make("textarea", { readonly: "", rows: "6" }, block.text);
      area.addEventListener("focus", () => area.select());
      return labelled(block.label, area);
    }
    case "link":
      return make("p", {}, make("a", { href: block.url, target: "_blank", rel: "noreferrer" }, block.label));
    case "picker":
      return drawPicker(block);
    case "medal":
      return drawMedal(block);
    default:
      return /** @type {HTMLElement} */ (drawRecordsBlock(block) ?? drawPositionBlock(block));
  }
}
