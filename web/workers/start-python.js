// Starts Pyodide and the engine from parts that the page hands over, each as soon as it comes.

import { readSnapshot, storeSnapshot } from "./snapshot.js";
import { refuseWasmGc } from "./wasm-gc.js";

const WASM_PAGE = 65_536;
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
 * @param {ArrayBuffer | undefined} snapshot
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
function runPyodide({ loader, lock, loadPyodide, createPyodideModule, purpose }, module, library, snapshot) {
  return new Promise((resolve, reject) => {
    library.catch(reject);
    self.fetch = async (resource) => (String(resource).endsWith(".zip") ? library : new Response());
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      const instance = await instantiating;
      const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      // Pyodide makes no room for a snapshot whose memory had grown (its issue 6254).
      if (snapshot) memory.grow(Math.floor((snapshot.byteLength - memory.buffer.byteLength) / WASM_PAGE));
      // For benchmarks, which read it through the browser's debugging protocol.
      Object.assign(self, { heapBytes: () => memory.buffer.byteLength });
      return { instance, module };
    };
    const indexURL = new URL(".", loader).href;
    const options = { indexURL, packageBaseUrl: indexURL, lockFileContents: lock, createPyodideModule };
    loadPyodide({ ...options, _loadSnapshot: snapshot, _makeSnapshot: purpose === "snapshot" }).then(resolve, reject);
  });
}

/** @returns {Promise<App>} */
export async function startApp() {
  const library = arrival("library").then(open);
  const wheelArrival = arrival("wheel");
  const [scripts, module, snapshot] = await Promise.all([
    arrival("scripts").then(importPyodide),
    arrival("wasm").then((part) => WebAssembly.compileStreaming(open(part))),
    arrival("scripts").then((scripts) => (scripts.purpose === "restore" ? readSnapshot(scripts) : undefined)),
  ]);
  const pyodide = await runPyodide(scripts, module, library, snapshot);
  if (snapshot) return pyodide.pyimport("suitruns._app").create();
  // What start-up allocates stays in use, so collecting would only cost time.
  pyodide.pyimport("gc").disable();
  const wheel = await wheelArrival;
  const path = `/tmp/${scripts.wheelName}`;
  pyodide.FS.writeFile(path, new Uint8Array(await (await open(wheel)).arrayBuffer()));
  // micropip installs a wheel that has just been downloaded. The stored copy, whose hash has been checked, is imported
  // where it lies. So is a snapshot's, since Pyodide cannot save what micropip leaves behind.
  if (typeof wheel.source === "string" || scripts.purpose === "snapshot") pyodide.pyimport("sys").path.insert(0, path);
  else await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  const app = pyodide.pyimport("suitruns._app");
  if (scripts.purpose === "snapshot") await storeSnapshot(scripts, pyodide.makeMemorySnapshot());
  return app.create();
}
