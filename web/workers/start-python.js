// Starts Pyodide and the engine from parts that the page hands over, each as soon as it comes.

import { refuseWasmGc } from "./wasm-gc.js";

const fetchStored = fetch.bind(self);

/** A part that could not be read. */
export class Unreachable extends Error {}

/**
 * @template {ToWorker["kind"]} Kind
 * @param {Kind} kind
 * @returns {Promise<ToWorker & {kind: Kind}>}
 */
const arrival = (kind) =>
  new Promise((resolve) => {
    addEventListener("message", ({ data }) => data.kind === kind && resolve(data));
  });

/** @returns {never} */
function unreachable() {
  throw new Unreachable();
}

/** @param {Part} part */
async function open({ source }) {
  const response = typeof source === "string" ? await fetchStored(source).catch(unreachable) : new Response(source);
  return response.ok ? response : unreachable();
}

/** @param {Scripts} scripts */
async function importPyodide(scripts) {
  // For tests, which read it through the browser's debugging protocol.
  if (scripts.avoidWasmGc) Object.assign(self, { refusedModules: refuseWasmGc() });
  const [{ loadPyodide }, glue] = await Promise.all([import(scripts.loader), import(scripts.glue)]).catch(unreachable);
  self.postMessage(/** @satisfies {FromWorker} */ ({ kind: "imported" }));
  return { ...scripts, loadPyodide, createPyodideModule: glue.default };
}

/**
 * Pyodide asks for its wasm and its library by URL, and hangs if the wasm fails. So it is given both, and from here on
 * it cannot fetch from the network.
 * @param {Awaited<ReturnType<typeof importPyodide>>} scripts
 * @param {WebAssembly.Module} module
 * @param {Promise<Response>} library
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function runPyodide({ loader, lock, loadPyodide, createPyodideModule }, module, library) {
  return new Promise((resolve, reject) => {
    library.catch(reject);
    self.fetch = async (resource) => (String(resource).endsWith(".zip") ? library : new Response());
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      // For benchmarks, which read it through the browser's debugging protocol.
      const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      Object.assign(self, { heapBytes: () => memory.buffer.byteLength });
      return { instance, module };
    };
    const indexURL = new URL(".", loader).href;
    const options = { indexURL, packageBaseUrl: indexURL, lockFileContents: lock, createPyodideModule };
    loadPyodide(options).then(resolve, reject);
  });
}

/** @returns {Promise<App>} */
export async function startApp() {
  const library = arrival("library").then(open);
  const wheelArrival = arrival("wheel");
  const [scripts, module] = await Promise.all([
    arrival("scripts").then(importPyodide),
    arrival("wasm").then((part) => WebAssembly.compileStreaming(open(part))),
  ]);
  const pyodide = await runPyodide(scripts, module, library);
  // What start-up allocates stays in use, so collecting would only cost time.
  pyodide.pyimport("gc").disable();
  const wheel = await wheelArrival;
  const path = `/tmp/${scripts.wheelName}`;
  pyodide.FS.writeFile(path, new Uint8Array(await (await open(wheel)).arrayBuffer()));
  // micropip installs a wheel that has just been downloaded. The stored copy, whose hash has been checked, is imported
  // where it lies, which spares a return visit the loading of micropip.
  if (typeof wheel.source === "string") pyodide.pyimport("sys").path.insert(0, path);
  else await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  return pyodide.pyimport("suitruns._app").create();
}
