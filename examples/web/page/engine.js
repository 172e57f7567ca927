// The page's end of the protocol: requests go to a worker, and replies come back in order.

const compiled = fetch("engine.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer()));

/** A request that the engine refused. The battle is unchanged. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, problems?: import("./types.js").Problem[]}} error */
  constructor({ code, message, problems = [] }) {
    super(message[0].toUpperCase() + message.slice(1));
    this.code = code;
    this.problems = problems;
  }
}

/** An engine holds one battle. */
export class Engine {
  #worker = new Worker("worker.js", { type: "module" });
  #ready = compiled.then((module) => this.#worker.postMessage(module));
  /** @type {((text: string | null) => void)[]} */
  #waiting = [];
  #stopped = false;

  /** @param {(share: number) => void} [progress] is told how far a forecast has come */
  constructor(progress) {
    this.#worker.addEventListener("error", () => this.stop());
    this.#worker.addEventListener("message", ({ data }) => {
      if (typeof data === "number") progress?.(data);
      else this.#waiting.shift()?.(data);
    });
  }

  /** @param {object} request @returns {Promise<any>} */
  async send(request) {
    await this.#ready;
    const text = await new Promise((resolve) => {
      if (this.#stopped) return resolve(null);
      this.#waiting.push(resolve);
      this.#worker.postMessage(JSON.stringify(request));
    });
    if (text === null) throw new Error("The engine has stopped. Reload the page to go on.");
    const reply = JSON.parse(text);
    if (!reply.ok) throw new Refusal(reply.error);
    return reply;
  }

  /** Ends the worker at once, even in the middle of a forecast. */
  stop() {
    this.#stopped = true;
    this.#worker.terminate();
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}
