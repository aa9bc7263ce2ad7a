// Words in the player's language, which boot/language.js fetches. The build finds messages by the name `_`, so each
// must be a literal. No module that imports this one runs before the language has arrived.

await window.suitRunsLanguage.ready;

export const { _, followLanguage, spokenLanguage } = window.suitRunsLanguage;
