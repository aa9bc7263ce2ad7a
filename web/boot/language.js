// Chooses the language, fetches its catalogue, and translates what index.html marks with `data-translate`.

import { attempt, storedSetting } from "../stored.js";
import { isStored, keep } from "./cache.js";
import { listing, parsed } from "./site.js";

const PATIENCE_MS = 10_000;
const ATTRIBUTES = ["aria-label", "title", "placeholder", "content"];
/** @type {Translation} */
const ENGLISH = { code: "en", words: {}, catalogue: "" };

let spoken = ENGLISH;
let requested = "en";
let spokenSetting = String(storedSetting("language") ?? "auto");
/** @type {[Node, string][]} The page's own texts and attributes, each with its English. */
let marked = [];

/** @type {Language["_"]} */
export const _ = (message, fields = {}) =>
  (spoken.words[message] ?? message).replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));

/** @param {string} tag */
function writtenForm(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

/** @param {unknown} setting */
function languageFor(setting) {
  const codes = listing.languages.map(({ code }) => code);
  const nearest = (/** @type {string} */ tag) =>
    codes.includes(tag) ? tag : codes.find((code) => writtenForm(code) === writtenForm(tag));
  // Chrome follows zh-TW with a plain zh, which says nothing new and would be taken for the other script.
  const tags = navigator.languages.filter(
    (tag, at, all) => !all.slice(0, at).some((earlier) => earlier.startsWith(`${tag}-`)),
  );
  return codes.find((code) => code === setting) ?? tags.map(nearest).find(Boolean) ?? "en";
}

/** Only the browser knows the region, and es-MX writes 1,234.5 where es-ES writes 1.234,5. */
function numberMarks() {
  const regional = navigator.languages.find((tag) => tag.startsWith(`${spoken.code.split("-")[0]}-`));
  const parts = (regional && attempt(() => new Intl.NumberFormat(regional).formatToParts(12345.6))) || [];
  return parts.flatMap(({ type, value }) => (type === "group" || type === "decimal" ? value : [])).join("");
}

/**
 * @param {string} code
 * @returns {Promise<Translation>}
 */
async function download(code) {
  const url = listing.languages.find((language) => language.code === code)?.url;
  if (!url) return ENGLISH;
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const contents = await response.blob();
  // A newer release has removed it. Some hosts then send their index page.
  if (response.status === 404 || (response.ok && contents.type.includes("html"))) throw new Error("gone");
  const translation = JSON.parse(await contents.text());
  isStored(url).then(async (stored) => {
    if (stored) return;
    await keep(url, contents);
    navigator.serviceWorker?.controller?.postMessage("repair");
  });
  return translation;
}

/** @returns {[Node, string][]} */
function findMarked() {
  const nodes = [...document.querySelectorAll("[data-translate]")].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text),
    ...[...element.attributes].filter(({ name }) => ATTRIBUTES.includes(name)),
  ]);
  return nodes.map((node) => [node, node.nodeValue ?? ""]);
}

/** @param {Translation} translation */
function speak(translation) {
  spoken = translation;
  document.documentElement.lang = translation.code;
  for (const [node, english] of marked) {
    node.nodeValue = english.replace(/\S(.*\S)?/s, (text) => translation.words[text.replace(/\s+/g, " ")] ?? text);
  }
}

/** @type {Language["followLanguage"]} */
function followLanguage(setting, { onSwitch, onUnreachable }) {
  const code = languageFor(setting);
  if (code === spoken.code) spokenSetting = setting;
  if (code === requested) return;
  requested = code;
  download(code).then(
    (translation) => {
      if (code !== requested) return;
      speak(translation);
      onSwitch();
    },
    (error) => code === requested && onUnreachable(spokenSetting, error.message === "gone"),
  );
}

export const firstCode = location.protocol === "file:" ? "en" : languageFor(storedSetting("language"));

/** Nothing shows until the language has arrived. If it does not, English does, and the first view asks again. */
async function speakFirstLanguage() {
  const { style } = document.documentElement;
  if (firstCode !== "en") style.visibility = "hidden";
  const [translation] = await Promise.all([download(firstCode).catch(() => ENGLISH), parsed]);
  marked = findMarked();
  if (translation !== ENGLISH) speak(translation);
  requested = translation.code;
  style.visibility = "";
}

addEventListener("online", () => {
  requested = spoken.code;
});

/** @type {Language} */
export const language = {
  ready: speakFirstLanguage(),
  _,
  followLanguage,
  spokenLanguage: () => ({
    code: spoken.code,
    catalogue: spoken.catalogue,
    choices: listing.languages.map(({ code, name }) => [code, name]),
    number_marks: numberMarks(),
  }),
};
