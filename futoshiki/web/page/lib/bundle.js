// What `futoshiki web` wrote into the page.

/** @import { Bundle, Packed } from "../types.js" */

/** @type {Bundle} */
export const bundle = JSON.parse(document.getElementById("bundle")?.textContent ?? "");

/**
 * @template {keyof Packed} Name
 * @param {Name} name
 * @returns {Promise<Packed[Name]>}
 */
export function unpack(name) {
  const packed = new Response(Uint8Array.from(atob(bundle[name]), (byte) => byte.charCodeAt(0)));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).json();
}
