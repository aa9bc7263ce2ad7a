// Expands Brotli, which static hosts do not send by themselves: natively, or else with a decoder in WebAssembly.

import loadDecoder, { decompress } from "brotli-dec-wasm/web";

const nativeStream = () => new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));

/**
 * @param {string} decoderUrl Fetched only if the browser has no decoder of its own.
 * @returns {Promise<(packed: Blob) => Promise<Blob>>}
 */
export async function brotliExpander(decoderUrl) {
  try {
    nativeStream();
    return (packed) => new Response(packed.stream().pipeThrough(nativeStream())).blob();
  } catch {
    await loadDecoder({ module_or_path: await (await fetch(decoderUrl)).arrayBuffer() });
    return async (packed) => {
      const bytes = decompress(new Uint8Array(await packed.arrayBuffer()));
      return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]);
    };
  }
}
