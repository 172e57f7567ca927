// Runs the engine off the page's thread. The first message is the compiled module, and
// each later one a request.
import "./wasm_exec.js";

const scope = /** @type {any} */ (globalThis);
/** @type {Promise<void> | undefined} */
let started;
let told = 0;

scope.progress = (/** @type {number} */ share) => {
  if (Math.abs(share - told) >= 0.01) postMessage((told = share));
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
}

addEventListener("message", ({ data }) => {
  if (started) started.then(() => postMessage(scope.handle(data) ?? null)).catch(reportError);
  else started = start(data);
});
