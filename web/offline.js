// Registers the service worker, and says when the game is kept for offline play and when a new release waits.

import { byId } from "./dom.js";

let touched = false;
for (const type of ["pointerdown", "keydown", "gamepadconnected"]) {
  addEventListener(type, () => {
    touched = true;
  });
}

/**
 * Private windows, plain http and some settings rule out service workers. The game then plays online only.
 * @param {(container: ServiceWorkerContainer) => Promise<ServiceWorkerRegistration | undefined>} ask
 */
async function registrationFrom(ask) {
  try {
    return await ask(navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/**
 * @param {ServiceWorker} waiting
 * @param {"apply" | "apply-if-alone"} request
 * @param {() => void} onActive
 */
function activate(waiting, request, onActive) {
  // From "activating" on, a navigation gets the new release.
  waiting.addEventListener("statechange", () => waiting.state === "activating" && onActive());
  waiting.postMessage(request);
}

/** @param {ServiceWorkerRegistration} [registration] */
function offerUpdate(registration) {
  const reload = () => location.reload();
  byId("update").hidden = false;
  // Another tab may have applied it already. Where no release is stored, a reload is all that it takes.
  byId("update").onclick = () => (registration?.waiting ? activate(registration.waiting, "apply", reload) : reload());
}

export async function seekUpdate() {
  const registration = await registrationFrom((container) => container.getRegistration());
  if (registration) registration.update().catch(() => {});
  else offerUpdate();
}

export async function keepOffline() {
  await window.suitRunsBoot?.handOver();
  const registration = await registrationFrom((container) => container.register("sw.js", { updateViaCache: "none" }));
  if (!registration) return;

  const followInstall = () => {
    const { installing, active } = registration;
    if (!installing) return;
    installing.onstatechange = () => {
      if (active && installing.state === "installed") offerUpdate(registration);
      if (!active && installing.state === "activated") byId("offline").hidden = false;
    };
  };

  if (!registration.waiting) registration.active?.postMessage("repair");
  // Browsers keep a new release waiting across a reload, which is a start too unless play has begun here or in another
  // tab. It is asked for only now because Chromium abandons the change-over if the page fetches anything meanwhile.
  else if (!touched) activate(registration.waiting, "apply-if-alone", () => touched || location.reload());
  followInstall();
  registration.addEventListener("updatefound", followInstall);
  if (registration.waiting && registration.active) offerUpdate(registration);
  // Browsers look for updates at a navigation, and an installed app can stay open for weeks without one.
  document.addEventListener("visibilitychange", () => !document.hidden && navigator.onLine && seekUpdate());
}
