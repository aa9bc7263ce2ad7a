// Downloads and expands the large files, off the page's thread, which has a table to draw and play on meanwhile.

import { packedDownloader } from "./packed.js";

// About what a fast line carries in one round trip. With this much of a file to go, the next is asked for.
const OVERLAP_BYTES = 150_000;

/** @param {FromFetcher} message */
const post = (message) => self.postMessage(message);

self.onmessage = async (/** @type {MessageEvent<ToFetcher>} */ { data: { root, decoder, files } }) => {
  const download = packedDownloader(root, decoder);
  // One after another, so that each is put to use while the next is on its way.
  for (const file of files) {
    const { url, packedSize } = file;
    await new Promise((nearlyDone) => {
      download(file, "default", (share) => {
        post({ kind: "progress", url, bytes: Math.round(share * packedSize) });
        if ((1 - share) * packedSize < OVERLAP_BYTES) nearlyDone(null);
      })
        .then((contents) => nearlyDone(post({ kind: "file", url, contents })))
        .catch(() => post({ kind: "unreachable" }));
    });
  }
};
