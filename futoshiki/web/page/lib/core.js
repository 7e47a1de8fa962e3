// The C library, in workers. csrc/web/ defines the calls, and `Calls` in types.d.ts lists them.
import { bundle } from "./bundle.js";
import { update } from "./store.js";

/** @import { Calls, Message } from "../types.js" */

const script = URL.createObjectURL(new Blob([bundle.worker], { type: "text/javascript" }));

/** One worker, which answers in order. */
export class Core {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} values
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...values) {
    this.start().postMessage({ name, values });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends any work at once. Its callers never resume, so no stale reply reaches the state. */
  cancel() {
    if (!this.#waiting.length) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting = [];
  }

  start() {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker(script));
    worker.postMessage(bundle.module);
    worker.onmessage = ({ data }) => {
      const caller = worker === this.#worker ? this.#waiting.shift() : undefined;
      if (data.error) caller?.reject(new Error(data.error));
      else caller?.resolve(JSON.parse(data.reply));
    };
    return worker;
  }
}

/** For calls that never search, and are never cancelled. */
export const quick = new Core();
const patient = new Core();
const QUIET_MILLISECONDS = 200;
let announcement = 0;

/**
 * Runs a job that may take long, in place of any other. If it does, the page offers to cancel it.
 * @template {keyof Calls} Name
 * @param {Message} doing
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} values
 */
export async function job(doing, name, ...values) {
  cancelJob();
  announcement = setTimeout(() => update({ busy: doing }), QUIET_MILLISECONDS);
  try {
    return await patient.call(name, ...values);
  } finally {
    cancelJob();
  }
}

export function cancelJob() {
  clearTimeout(announcement);
  patient.cancel();
  update({ busy: null });
}
