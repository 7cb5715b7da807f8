// Keeps a whole release for playing offline.
//
// Each release has its own folder, so a page can only ever load its own worker. A visit takes the
// newest release that can be had whole, and nothing reloads a page that is open. Other releases are
// deleted when this worker takes over, which the browser delays until their last tab has closed.

// scripts/stamp-release.js fills this in.
const RELEASE = "@RELEASE@";

/** After this long a visit makes do with a stored release, while the download goes on. */
const SLOW_NETWORK_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the game may share this host.
const PREFIX = `snake-labyrinth ${worker.registration.scope} `;

/** This site's caches, newest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/** @param {Request | string} request */
async function stored(request) {
  for (const cacheName of await cacheNames()) {
    const response = await caches.match(request, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {Response} page */
async function releaseOf(page) {
  return (await page.clone().text()).match(/\.\/(release-\w+)\//)?.[1];
}

/**
 * Stores the release that `page` belongs to, unless it is there already. The page goes in last, so
 * a stored page means a whole release. Any app on this origin can empty the caches at any time.
 * @param {Response} page
 */
async function store(page) {
  const release = await releaseOf(page);
  if (!release) throw new Error("this is not the game's page");
  if (await caches.match("./", { cacheName: PREFIX + release, ignoreVary: true })) return;

  const folder = new URL(`${release}/`, worker.registration.scope);
  /** @type {string[]} */
  const files = await (await fetch(new URL("files.json", folder))).json();
  const cache = await caches.open(PREFIX + release);
  await cache.addAll(files.map((file) => new Request(new URL(file, folder), { cache: "no-cache" })));
  // A copy, because a response that followed a redirect may not answer a visit.
  await cache.put("./", new Response(page.clone().body, page));
}

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // A host that is part of the way through an upload can serve another release's page.
  if ((await releaseOf(page)) !== RELEASE) throw new Error("the page is from another release");
  await store(page);
}

async function activate() {
  const others = (await cacheNames()).filter((name) => name !== PREFIX + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function newestPage(event) {
  const fresh = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const whole = fresh
    .then(async (response) => {
      // A redirect, or another page in the game's place, says that the game has moved.
      const hasMoved = response.type === "opaqueredirect" || (response.ok && !(await releaseOf(response)));
      if (!hasMoved) await store(response);
      return response;
    })
    // A browser with no room for the new release must still be able to play it.
    .catch((error) => (error?.name === "QuotaExceededError" ? fresh : undefined));
  event.waitUntil(whole);

  const fallback = await stored("./");
  if (!fallback) return (await fresh).clone();
  const slow = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS));
  return (await Promise.race([whole, slow])) ?? fallback;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (file === "" || file === "index.html");
  event.respondWith(isPage ? newestPage(event) : stored(request).then((found) => found ?? fetch(request)));
});
