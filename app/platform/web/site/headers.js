// A service worker. Threads need these two headers, which a plain static host does not send.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

async function withHeaders(request) {
  const response = await fetch(request);
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  // WebKit passes on "not modified", and refuses a body with it.
  const body = response.status === 304 ? null : response.body;
  return new Response(body, { status: response.status, headers });
}

self.addEventListener("fetch", (event) => event.respondWith(withHeaders(event.request)));
