// What is on the table before Python is up: the game as it was left or, on a first visit, the daily.

import { byId, make } from "../dom.js";
import { drawView, latestView } from "../draw.js";
import { _ } from "../language.js";
import { toast } from "../panels/notices.js";
import { answerMeanwhile, pythonIsUp } from "../requests.js";
import { makeEarlyMove, playOn } from "./early-play.js";
import { openingView } from "./opening.js";
import { rememberedView } from "./remembered.js";

// Python is usually up so soon that the line would only flash past.
const RETURN_IS_SLOW_MS = 3000;

/** @param {string} words */
function sayStillLoading(words) {
  byId("still-loading").replaceChildren(words, byId("progress"));
  document.body.classList.add("waiting");
}

export const stopWaiting = () => document.body.classList.remove("waiting");

/** @type {Send} */
function answer(intent) {
  const view = latestView();
  if (!view?.table) return;
  if (intent.type !== "drop" || !makeEarlyMove(intent)) toast(_("One moment: the game is starting."), { spoken: true });
  drawView(view);
}

/**
 * @param {View} view
 * @param {string} link
 */
function draw(view, link) {
  try {
    playOn(view, link);
    drawView(view);
  } catch {
    // A damaged copy costs only the head start: Python draws the real table.
    byId("splash").hidden = false;
  }
}

/** @param {FirstVisit} visit */
async function welcome(visit) {
  const [words, cards] = await Promise.all([visit.words, visit.cards]);
  if (!words || !cards || pythonIsUp() || visit.hash !== location.hash) return;
  // A challenge is read before it is played.
  const isPlayable = ["", cards.link].includes(visit.hash);
  draw(openingView(words, cards, isPlayable), cards.link);
  sayStillLoading(isPlayable ? _("Still loading. You can make a move meanwhile.") : _("Still loading."));
}

export function drawBeforePython() {
  const visit = window.suitRunsBoot?.firstVisit;
  const view = rememberedView();
  answerMeanwhile(answer);
  if (visit) welcome(visit);
  else if (view?.table === null) {
    byId("progress").before(make("p", {}, _("Bringing back what you had open…")));
    byId("progress-text").hidden = true;
  } else if (view?.table) {
    draw(view, "");
    setTimeout(() => pythonIsUp() || sayStillLoading(_("Still loading.")), RETURN_IS_SLOW_MS);
  }
  // The table must not go on showing one deal under a link to another.
  addEventListener("hashchange", () => !pythonIsUp() && latestView() && location.reload());
}
