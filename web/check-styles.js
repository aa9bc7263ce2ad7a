// Holds the style sheets, as the build lowers them, to the browsers in package.json, by MDN's compatibility data.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { browserslistToTargets, transform } from "lightningcss-wasm";

// A browser that lacks one of these loses only a nicety.
const OPTIONAL = `
  :has() ::-moz-range-thumb ::-moz-range-track ::-webkit-slider-runnable-track ::-webkit-slider-thumb
  -webkit-tap-highlight-color -webkit-touch-callout content-visibility cursor forced-color-adjust hyphens resize
  scrollbar-color scrollbar-gutter scrollbar-width text-size-adjust text-wrap text-wrap-style user-select
`.split(/\s+/);

const require = createRequire(import.meta.url);
/** @type {any} */
const css = require("@mdn/browser-compat-data").css;
/** @type {string[][]} */
const oldest = require("./package.json").browserslist.map((/** @type {string} */ entry) => entry.split(" >= "));

/** @param {any} feature */
function browsersWithout(feature) {
  const lacking = oldest.filter(([browser, version]) => {
    const support = [feature.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    return !support.some(
      (entry) => !entry.flags && Number(`${entry.version_added}`.replace("≤", "")) <= Number(version),
    );
  });
  return lacking.map((browser) => browser.join(" "));
}

/**
 * @param {any} tree
 * @returns {[string, any][]}
 */
const flattened = (tree) =>
  Object.entries(tree).flatMap(([name, node]) => (name === "__compat" ? [] : [[name, node], ...flattened(node)]));
// The shallowest feature of a name is the general one.
const functions = { ...Object.fromEntries(flattened(css.types).reverse()), ...css.types.color, ...css.types };

/**
 * Each feature that a minified style sheet uses, with MDN's entry for it.
 * @param {string} code
 * @returns {Generator<[string, any]>}
 */
function* featuresIn(code) {
  for (const [, name] of code.matchAll(/@([\w-]+)/g)) yield [`@${name}`, css["at-rules"][name]];
  for (const [, selector] of code.matchAll(/([^{};@]+)\{/g)) {
    for (const [text, name, call] of selector.matchAll(/::?([\w-]+)(\(?)/g)) {
      yield [call ? `${text})` : text, css.selectors[name]];
    }
  }
  for (const [, property, value] of code.matchAll(/[{;]([\w-]+):([^{};]+)(?=[;}])/g)) {
    yield [property, css.properties[property]];
    if (OPTIONAL.includes(property)) continue;
    for (const [, word, call] of value.matchAll(/(?<![\w-])([a-z][\w-]*)(\(?)/g)) {
      yield call ? [`${word}()`, functions[word]] : [`${property}: ${word}`, css.properties[property]?.[word]];
    }
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) yield [unit, css.types.length[unit]];
  }
}

const targets = browserslistToTargets(oldest.map((browser) => browser.join(" ")));
for (const filename of readdirSync("styles").map((name) => `styles/${name}`)) {
  const { code } = transform({ filename, code: readFileSync(filename), minify: true, targets });
  for (const [name, feature] of new Map(featuresIn(new TextDecoder().decode(code)))) {
    const lacking = feature?.__compat && !OPTIONAL.includes(name) ? browsersWithout(feature) : [];
    if (!lacking.length) continue;
    console.error(`${filename}: ${name} is not in ${lacking.join(", ")}. If it may be missing, list it in OPTIONAL.`);
    process.exitCode = 1;
  }
}
