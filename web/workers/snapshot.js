// Python's memory with the game imported. It is made on this device, so that a return visit need not start afresh.

/** @param {Scripts} scripts Pyodide fits itself to what a browser can do, so an updated one makes its own. */
const browserOf = ({ avoidWasmGc }) => `${navigator.userAgent} ${avoidWasmGc}`;

/** @param {Scripts} scripts */
export async function readSnapshot(scripts) {
  const stored = await caches.match("../snapshot", { cacheName: scripts.cacheName });
  if (stored?.headers.get("Made-In") !== browserOf(scripts)) throw new Error("No snapshot fits.");
  // Read as a blob, whose size is known, it is copied less.
  return (await stored.blob()).arrayBuffer();
}

/** @type {(scripts: Scripts, memory: Uint8Array) => Promise<void>} */
export async function storeSnapshot(scripts, memory) {
  const response = new Response(/** @type {BodyInit} */ (memory), { headers: { "Made-In": browserOf(scripts) } });
  // A newer release may have cleared this one away meanwhile.
  if (await caches.has(scripts.cacheName)) await (await caches.open(scripts.cacheName)).put("../snapshot", response);
}
