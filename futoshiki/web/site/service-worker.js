// Keeps a copy of the site for use offline. The network comes first, so a new export shows at once.

const FILES = ["index.html", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
const PATIENCE_MILLISECONDS = 3000;
const urls = FILES.map((name) => new URL(name, location.href).href);
const opened = caches.open("futoshiki");

/** @param {string} url @returns {Promise<Response>} */
async function freshOrKept(url) {
  const cache = await opened;
  const refresh = cache.add(new Request(url, { cache: "no-cache" })).catch(() => {});
  await Promise.race([
    refresh,
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
  ]);
  return (await cache.match(url)) ?? fetch(url);
}

// TypeScript cannot load a service worker's event types beside those of a page.
addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(opened.then((cache) => cache.addAll(urls)));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  if (urls.includes(url)) event.respondWith(freshOrKept(url));
});
