// Pyodide tries two small modules that use wasm-gc, and does their work in JavaScript if they do not compile.

const GC_EXPORTS = /trampoline_call|JsvError_Check/;

/**
 * Makes those two fail to compile, for browsers in which they crash. It must come before Pyodide is imported.
 * @returns {string[]} Grows by the name of each module refused.
 */
export function refuseWasmGc() {
  /** @type {string[]} */
  const refused = [];
  /**
   * @template {AllowSharedBufferSource} Bytes
   * @param {Bytes} bytes
   */
  function checked(bytes) {
    const name = GC_EXPORTS.exec(new TextDecoder().decode(bytes))?.[0];
    if (!name) return bytes;
    refused.push(name);
    throw new WebAssembly.CompileError("wasm-gc is not safe in this browser");
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_target, [bytes]) => new Module(checked(bytes)) });
  return refused;
}
