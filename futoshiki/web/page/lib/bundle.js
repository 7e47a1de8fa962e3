// What `futoshiki web` wrote into the page.

/** @type {import("../types.js").Bundle} */
export const bundle = JSON.parse(document.getElementById("bundle")?.textContent ?? "");
