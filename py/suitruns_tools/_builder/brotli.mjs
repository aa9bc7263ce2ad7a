// Compresses a file: `node brotli.mjs FILE QUALITY` writes FILE.brotli.

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";

const [file, quality] = process.argv.slice(2);
const params = { [constants.BROTLI_PARAM_QUALITY]: Number(quality), [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(`${file}.brotli`, brotliCompressSync(readFileSync(file), { params }));
