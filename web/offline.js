// The static site's service worker. `build-site.js` puts BUILD before it: its version, and its files.
// A new version takes over once every tab of the old one is closed, so a page never mixes two.

const PREFIX = `langkah ${self.registration.scope}`;
const PAGE = `${PREFIX} ${BUILD.version}`;
/** The engines and the weights, which the page puts here itself. Their names change with their contents. */
const FILES = `${PREFIX} files`;

async function install() {
  await (await caches.open(PAGE)).addAll(BUILD.page.map((name) => new Request(name, { cache: "no-cache" })));
  const files = await caches.open(FILES);
  for (const name of BUILD.engines) if (!(await files.match(name))) await files.add(name);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${PREFIX} `) && name !== PAGE && name !== FILES) await caches.delete(name);
  }
  const files = await caches.open(FILES);
  for (const request of await files.keys()) {
    if (!BUILD.files.some((name) => request.url.endsWith(name))) await files.delete(request);
  }
  await self.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isIndex = request.url.split(/[?#]/)[0] === `${self.registration.scope}index.html`;
  return (await caches.match(isIndex ? "./" : request, { cacheName: PAGE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
