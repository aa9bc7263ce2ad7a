// Prints styles.css, rewritten for older browsers: `node lower_styles.mjs "safari 16.4" "chrome 112" ...`.

import { readFileSync } from "node:fs";
import { browserslistToTargets, transform } from "lightningcss-wasm";

const targets = browserslistToTargets(process.argv.slice(2));
process.stdout.write(
  transform({ filename: "styles.css", code: readFileSync("styles.css"), minify: true, targets }).code,
);
