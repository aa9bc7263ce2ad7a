// Downloads and expands the large files, off the page's thread, which has a table to draw and play on meanwhile.

import { brotliExpander } from "./brotli.js";

// About what a fast line carries in one round trip. With this much of a file to go, the next is asked for.
const OVERLAP_BYTES = 150_000;

/** @param {FromFetcher} message */
const post = (message) => self.postMessage(message);

/**
 * @param {string} url
 * @param {number} size
 * @param {(value?: unknown) => void} onNearlyDone
 */
async function download(url, size, onNearlyDone) {
  const response = await fetch(url, { priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let left = size;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    left -= chunk.value.length;
    post({ kind: "progress", bytes: chunk.value.length });
    if (left < OVERLAP_BYTES) onNearlyDone();
  }
  if (left) throw new Error(`${url} has the wrong size`);
  return new Blob(chunks);
}

self.onmessage = async (/** @type {MessageEvent<ToFetcher>} */ { data: { root, decoder, files } }) => {
  const expander = brotliExpander(root + decoder);

  /**
   * @param {Packed} file
   * @param {(value?: unknown) => void} onNearlyDone
   */
  async function deliver({ url, size, type, packedUrl, packedSize }, onNearlyDone) {
    const [packed, expand] = await Promise.all([download(root + packedUrl, packedSize, onNearlyDone), expander]);
    const contents = await expand(packed);
    if (contents.size !== size) throw new Error(`${url} has the wrong size`);
    post({ kind: "file", url, contents: contents.slice(0, size, type) });
  }

  // One after another, so that each is put to use while the next is on its way.
  for (const file of files) {
    await new Promise((nearlyDone) => deliver(file, nearlyDone).catch(() => post({ kind: "unreachable" })));
  }
};
