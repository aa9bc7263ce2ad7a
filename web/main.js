// Wires the page together: input goes to Python as intents, and replies are stored and drawn.

import * as address from "./address.js";
import { connect, lastError } from "./bridge.js";
import { meta } from "./dom.js";
import { drawReply, latestView } from "./draw.js";
import { guardAgainstDoubleTaps } from "./input/double-taps.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { steerOn } from "./input/steering.js";
import { _, followLanguage, spokenLanguage } from "./language.js";
import { keepOffline, seekUpdate } from "./offline.js";
import { listenToStorage, storeReply } from "./panels/files.js";
import { toast } from "./panels/notices.js";
import { allAnswered, pythonIsUp, request } from "./requests.js";
import { drawBeforePython, stopWaiting } from "./start/before-python.js";
import { forgetEarlyPlay, takeEarlyPlay } from "./start/early-play.js";
import { remember } from "./start/remembered.js";
import * as storage from "./storage.js";
import { hasSaves } from "./stored.js";
import { scheduleAdvance, watchForMidnight } from "./timers.js";
import "./zoom.js";

let keptOffline = false;

/** @param {boolean} recovered */
function onReady(recovered) {
  stopWaiting();
  // A link is read once, as early moves are: if it is what stopped Python, reading it again would stop it again.
  const fragment = recovered ? "" : address.fragment();
  const serial = request({
    type: "start",
    stored: storage.readAll(),
    tab_game: storage.ownGame(),
    fragment,
    hidden: document.hidden,
    touch: matchMedia("(pointer: coarse)").matches,
    about: {
      release: meta("release"),
      tracker: meta("issues-url"),
      licences: "licences.txt",
      browser: navigator.userAgent,
      error: lastError,
    },
    language: spokenLanguage(),
    early: takeEarlyPlay(),
  });
  if (fragment) address.linkWasSent(serial);
  // On iOS a link opens in Safari, which shares no storage with the home-screen app.
  if (fragment && navigator.maxTouchPoints && Reflect.get(navigator, "standalone") === false && !hasSaves())
    toast(_("If you play from your home screen, paste this link there, into “Game by number”."), { spoken: true });
  if (recovered) toast(_("Something went wrong, so the game was brought back from its save."), { spoken: true });
}

/** @param {Reply} reply */
function onReply(reply) {
  const { view } = reply;
  storeReply(reply);
  if (storage.state() === "saved") forgetEarlyPlay();
  drawReply(reply, address.linkIsPending() ? "loading" : view.state);
  address.followView(view);
  scheduleAdvance(view.advance);
  followLanguage(view.settings.language, {
    onSwitch: () => request({ type: "language", language: spokenLanguage() }),
    onUnreachable: (value, isGone) => {
      const outdated = _("That language needs the new version of the game. Update, then choose it again.");
      const offline = _("That language could not be downloaded. Try again when you are online.");
      toast(isGone ? outdated : offline, { spoken: true });
      if (isGone) seekUpdate();
      if (value !== view.settings.language) request({ type: "change-setting", name: "language", value });
    },
  });
  if (reply.writes) remember(view);
  steerOn();
  if (allAnswered()) document.body.removeAttribute("data-pending");
  if (view.state !== "loading" && !keptOffline) {
    keptOffline = true;
    keepOffline();
  }
}

connect({ onReady, onReply });
guardAgainstDoubleTaps();
listenToPointer();
listenToKeys();
listenToGamepads();
listenToStorage(latestView);
watchForMidnight();
drawBeforePython();

document.addEventListener("visibilitychange", () => request({ type: "visibility", hidden: document.hidden }));
addEventListener("hashchange", () => {
  const fragment = address.fragment();
  if (pythonIsUp() && fragment) address.linkWasSent(request({ type: "open-link", fragment }));
});
address.listenToBack(request);
