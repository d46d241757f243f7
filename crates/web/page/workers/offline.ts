// Keeps a copy of the whole site, so that it works with no connection.

declare const self: ServiceWorkerGlobalScope;
/** The site's files, and a hash of them all, which the builder fills in. */
declare const FILES: string[];
declare const EDITION: string;

// Several sites may share an origin, and with it their caches.
const family = `candybar ${self.registration.scope} `;
const cacheName = family + EDITION;

self.addEventListener("install", (event) => event.waitUntil(copySite()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function copySite(): Promise<void> {
  // Only the page keeps its address from one edition to the next.
  const page = new Request("index.html", { cache: "no-cache" });
  await (await caches.open(cacheName)).addAll([page, ...FILES]);
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((it) => it.startsWith(family) && it !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const isPage = url.origin + url.pathname === self.registration.scope;
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  const copy = await caches.match(isPage ? "index.html" : request, options);
  // Some hosts redirect index.html to its folder, and a page may not be such a response.
  if (copy?.redirected) return new Response(copy.body, copy);
  return copy ?? fetch(request);
}

export {};
