// What is on the table before Python is up: the game as it was left or, on a first visit, the daily.

import { byId } from "../dom.js";
import { drawView, latestView } from "../draw.js";
import { earlyPlay } from "../input/early.js";
import { _ } from "../language.js";
import { toast } from "../panels/notices.js";
import { pythonIsUp } from "../requests.js";
import { openingView } from "./opening.js";
import { rememberedView } from "./remembered.js";
import { sayStillLoading, stopWaiting } from "./waiting.js";

// On a fast line Python is up so soon that a word about waiting would only flash past.
const RETURN_IS_SLOW_MS = 3000;

/** @type {ReturnType<typeof earlyPlay> | undefined} */
let early;

/**
 * @param {() => View} view
 * @param {boolean} playable
 */
function draw(view, playable) {
  try {
    drawView(view());
    const table = latestView()?.table;
    early = playable && table ? earlyPlay(table) : undefined;
    return true;
  } catch {
    // A damaged copy costs only the head start: Python draws the real table.
    byId("splash").hidden = false;
    return false;
  }
}

/** @param {FirstVisit} visit */
async function welcome(visit) {
  const [words, cards] = await Promise.all([visit.words, visit.cards]);
  if (!words || pythonIsUp() || visit.hash !== location.hash) return;
  // A challenge is read before it is played.
  if (cards && draw(() => openingView(visit, words, cards), !visit.isChallenge)) {
    sayStillLoading(visit.isChallenge ? _("Still loading.") : _("Still loading. You can make a move meanwhile."));
  }
}

export function drawBeforePython() {
  const visit = window.suitRunsBoot?.firstVisit;
  const view = rememberedView();
  if (visit) welcome(visit);
  else if (view && draw(() => view, true)) {
    setTimeout(() => pythonIsUp() || sayStillLoading(_("Still loading.")), RETURN_IS_SLOW_MS);
  }
  // The table must not go on showing one deal under a link to another.
  addEventListener("hashchange", () => !pythonIsUp() && latestView() && location.reload());
}

/** @param {Intent | null} intent Null for a key or a button that only Python knows the meaning of. */
export function beforePython(intent) {
  const view = latestView();
  if (!view) return;
  if (!intent || !early?.show(intent)) toast(_("One moment: the game is starting."), { spoken: true });
  drawView(view);
}

/** Ends the wait, and gives the moves that were made in it. */
export function takeEarlyPlay() {
  const kept = early?.kept() ?? null;
  early = undefined;
  stopWaiting();
  return kept;
}
