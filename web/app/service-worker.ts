// Stores a whole build at once, and serves it until a page accepts the next one. The app and the
// builder each run a copy, with a list of their own.
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The files to store, filled in by the bundler. */
declare const SITE_FILES: PrecacheEntry[];

declare const self: EventTarget & {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

// Until its own worker is in place, the builder comes from the host, and so must the scripts it loads.
const builder = new URL('builder', location.href).href;
self.addEventListener('fetch', (event) => {
  const { referrer, mode } = (event as Event & { request: Request }).request;
  const isOfBuilder = referrer.startsWith(builder) && mode !== 'navigate';
  if (isOfBuilder && self.registration.scope !== builder) event.stopImmediatePropagation();
});

// No file of the site depends on its query.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/^/] });

self.addEventListener('activate', () => void self.clients.claim());

self.addEventListener('message', (event) => {
  const { data } = event as MessageEvent;
  // The first is Workbox's message. A page of version 0.1.0 sends the second.
  if (data?.type === 'SKIP_WAITING' || data === 'take-over') void self.skipWaiting();
});
