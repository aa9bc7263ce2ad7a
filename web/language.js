// Words in the player's language, which boot/language.js fetches. The build finds messages by the name `_`, so each
// must be a literal. No module that imports this one runs before the language has arrived.

// Where a host's content policy has blocked the inline boot script, its copy beside this bundle runs instead.
if (!window.suitRunsLanguage) await import(new URL("boot.js", import.meta.url).href);
await window.suitRunsLanguage.ready;

export const { _, followLanguage, spokenLanguage } = window.suitRunsLanguage;
