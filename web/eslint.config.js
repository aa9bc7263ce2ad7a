// ESLint has one job here: holding the scripts and styles to the browsers in package.json. Biome does the rest.

import css from "@eslint/css";
import compat from "eslint-plugin-compat";

// Those browsers have all of Baseline 2022. Each exception they have too, or the build rewrites, or is only a nicety.
const baseline = {
  available: 2022,
  allowAtRules: ["container"],
  allowFunctions: ["color-mix", "light-dark"],
  allowSelectors: ["has", "marker", "nesting"],
  allowProperties:
    `accent-color container-type forced-color-adjust hyphens outline overscroll-behavior resize scrollbar-width
    text-size-adjust text-wrap user-select`.split(/\s+/),
};

export default [
  { ...compat.configs["flat/recommended"], files: ["**/*.js"], settings: { lintAllEsApis: true } },
  { files: ["**/*.css"], language: "css/css", plugins: { css }, rules: { "css/use-baseline": ["error", baseline] } },
];
