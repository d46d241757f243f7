// Has the site copied for use with no connection, and offers a newer edition when there is one.

import { tell } from "./ui/toasts.ts";

let isAsked = false;

/** Call it once there is something to look at: it downloads all that has not been needed yet. */
export async function keepOffline(): Promise<void> {
  if (isAsked) return;
  isAsked = true;
  try {
    const registration = await navigator.serviceWorker.register("offline.js");
    const offer = () => offerUpdate(registration.waiting);
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
  } catch {
    // Plain http and some private windows have no such workers. The site works there while online.
  }
}

function offerUpdate(waiting: ServiceWorker | null): void {
  if (waiting?.state !== "installed" || !navigator.serviceWorker.controller) return;
  const update = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
  tell("A new version is ready.", { label: "Reload", act: update });
}
