// Gets a large file in Brotli, which static hosts do not send by themselves, or plain from a host that will not have that.

import loadDecoder, { decompress } from "brotli-dec-wasm/web";

const nativeStream = () => new DecompressionStream(/** @type {CompressionFormat} */ ("brotli"));

/**
 * @param {string} decoderUrl Fetched only if the browser has no decoder of its own.
 * @returns {(packed: Blob) => Promise<Blob>}
 */
function brotliExpander(decoderUrl) {
  try {
    nativeStream();
    return (packed) => new Response(packed.stream().pipeThrough(nativeStream())).blob();
  } catch {
    const loaded = fetch(decoderUrl).then(async (file) => loadDecoder({ module_or_path: await file.arrayBuffer() }));
    loaded.catch(() => {});
    return async (packed) => {
      const [bytes] = await Promise.all([packed.arrayBuffer(), loaded]);
      return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(bytes)))]);
    };
  }
}

/**
 * @param {string} root
 * @param {string} decoder
 * @returns {(file: Packed, cache: RequestCache, onProgress?: (share: number) => void) => Promise<Blob>}
 */
export function packedDownloader(root, decoder) {
  const expand = brotliExpander(root + decoder);
  return (file, cache, onProgress) => {
    /** @type {(url: string, cache: RequestCache) => Promise<Blob>} */
    async function download(url, cache) {
      const response = await fetch(root + url, { cache, priority: "low" });
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      // Where the host says that it is Brotli, the browser expands it.
      const comesPlain = url === file.url || response.headers.get("Content-Encoding") === "br";
      const [reader, chunks] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
      for (let chunk = await reader.read(), size = 0; !chunk.done; chunk = await reader.read()) {
        chunks.push(chunk.value);
        size += chunk.value.length;
        onProgress?.(Math.min(1, size / (comesPlain ? file.size : file.packedSize)));
      }
      const received = new Blob(chunks);
      const contents = received.size === file.packedSize ? await expand(received) : received;
      if (contents.size !== file.size) throw new Error(`${url} has the wrong size`);
      return contents.slice(0, file.size, file.type);
    }
    return download(file.packedUrl, cache).catch(() => download(file.url, "reload"));
  };
}
