// Words in the player's language. The build finds messages by the name `_`, so each must be a literal.

/** @type {Record<string, string>} */
const words = {};

/**
 * @param {string} message A whole sentence, with any fields in braces.
 * @param {Record<string, string | number>} [fields]
 */
export const _ = (message, fields = {}) =>
  (words[message] ?? message).replace(/\{(\w+)\}/g, (_field, name) => String(fields[name]));

/**
 * What Python needs to speak the page's language.
 * @returns {{code: string, catalogue: string, choices: [string, string][]}}
 */
export const spokenLanguage = () => ({ code: "en", catalogue: "", choices: [["en", "English"]] });

/**
 * Changes the page's language if the setting calls for another.
 * @param {string} setting A language's code, or "auto" for the browser's.
 * @param {{onSwitch: () => void, onUnreachable: () => void}} listeners
 */
export function followLanguage(setting, { onUnreachable }) {
  if (setting !== "auto" && setting !== "en") onUnreachable();
}
