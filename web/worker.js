// Serves the copy that the page has kept, when the network is not there.

self.addEventListener("fetch", (event) => {
  const asked = /** @type {Event & {request: Request, respondWith(answer: Promise<Response>): void}} */ (event);
  const kept = async () => (await caches.match(asked.request, { ignoreSearch: true })) ?? Response.error();
  asked.respondWith(fetch(asked.request).catch(kept));
});
