// ESLint has one job here: holding the scripts to the browsers in package.json. Biome does the rest.

import compat from "eslint-plugin-compat";

export default [
  { ignores: ["check-styles.js"] },
  compat.configs["flat/recommended"],
  { settings: { lintAllEsApis: true } },
];
