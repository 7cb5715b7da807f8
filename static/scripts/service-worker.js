// Keeps a whole release for playing offline.
//
// Each release has its own folder, so a page can only ever load its own worker. A visit takes the
// newest page that the network offers, and nothing reloads a page that is open. An old release is
// deleted when this worker takes over, which the browser delays until its last tab has closed.

// scripts/stamp-release.sh fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const SLOW_NETWORK_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may share this host.
const PREFIX = `snake-labyrinth ${worker.registration.scope} `;

/** This site's caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // A host that is part of the way through an upload can serve another release's page.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(RELEASE)) {
    await caches.delete(PREFIX + RELEASE);
    throw new Error("the page is from another release");
  }
}

async function activate() {
  const others = (await releases()).filter((name) => name !== PREFIX + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request | string} request */
async function stored(request) {
  for (const cacheName of (await releases()).reverse()) {
    const response = await caches.match(request, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS));
  const response = await Promise.race([fresh.catch(() => {}), slow]);
  return response instanceof Response && response.ok ? response : ((await stored("./")) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (file === "" || file === "index.html");
  event.respondWith(isPage ? newestPage(request) : stored(request).then((found) => found ?? fetch(request)));
});
