// The entry of builder.js.
import { startBuilder } from './page.js';

startBuilder({ home: './', site: new URL('.', location.href).href });

// A page from a disk, or from a host without HTTPS, goes without.
if ('serviceWorker' in navigator) {
  navigator.serviceWorker.register('builder-worker.js', { scope: 'builder' }).catch(() => {});
}
