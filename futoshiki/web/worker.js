// Runs the C library. The first message brings the module, and each later one calls an export:
// texts and lists of numbers go in as pointers, and the reply comes back as JSON text.
// A classic script with no imports, since a page opened from disk can start no other kind.

/**
 * @typedef {{memory: WebAssembly.Memory} & Record<string, (...numbers: (number | bigint)[]) =>
 * number>} Exports
 */

/** @type {Promise<Exports>} */
let ready;

/** @param {string} packed The module, gzipped and in base 64. */
async function instantiate(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const view = () => new DataView(core.memory.buffer);
  /** @type {Record<string, (...numbers: number[]) => number | void>} */
  const system = {
    environ_get: () => 0,
    environ_sizes_get: (count, size) => [count, size].forEach((at) => view().setUint32(at, 0)),
    clock_time_get: (_clock, _precision, at) =>
      view().setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true),
    proc_exit: (code) => {
      throw new Error(`the core stopped with code ${code}`);
    },
  };
  const { instance } = await WebAssembly.instantiate(await new Response(unzipped).arrayBuffer(), {
    wasi_snapshot_preview1: system,
  });
  const core = /** @type {Exports} */ (instance.exports);
  core._initialize();
  return core;
}

/**
 * @param {Exports} core
 * @param {string} name
 * @param {(number | bigint | string | number[])[]} values
 */
function call(core, name, values) {
  /** @type {number[]} */
  const borrowed = [];
  const numbers = values.map((value) => {
    if (typeof value === "number" || typeof value === "bigint") return value;
    const bytes =
      typeof value === "string"
        ? new TextEncoder().encode(`${value}\0`)
        : new Uint8Array(Uint32Array.from(value).buffer);
    const at = core.reserve(bytes.length);
    new Uint8Array(core.memory.buffer).set(bytes, at);
    borrowed.push(at);
    return at;
  });
  const reply = core[name](...numbers);
  const memory = new Uint8Array(core.memory.buffer);
  const text = new TextDecoder().decode(memory.subarray(reply, memory.indexOf(0, reply)));
  for (const at of [reply, ...borrowed]) core.release(at);
  return text;
}

onmessage = async ({ data }) => {
  if (typeof data === "string") {
    ready = instantiate(data);
    return;
  }
  try {
    postMessage({ reply: call(await ready, data.name, data.values) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
