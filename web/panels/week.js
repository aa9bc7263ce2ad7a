// The week as the player's language and region have it.

// Firefox has no week data. These are the larger regions whose weeks begin on Sunday.
const SUNDAY_FIRST = "BR CA CO HK ID IL IN JP KR MX PE PH PT SA SG TH TW US VE ZA".split(" ");

/** @typedef {Intl.Locale & {getWeekInfo?: () => {firstDay: number}, weekInfo?: {firstDay: number}}} Locale */

/** @returns {{firstDay: number, names: string[]}} The first day, from Monday as 1, and the days' names from it. */
export function week() {
  const spoken = document.documentElement.lang;
  const language = (/** @type {string} */ tag) => tag.split("-")[0];
  // Only the browser knows the region, as in en-US.
  const regional = navigator.languages.find((tag) => language(tag) === language(spoken)) ?? spoken;
  /** @type {Locale} */
  const locale = new Intl.Locale(regional.replace(/[^\w-].*/, "")).maximize();
  const firstDay =
    (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? (SUNDAY_FIRST.includes(locale.region ?? "") ? 7 : 1);
  const format = new Intl.DateTimeFormat(spoken, { weekday: "short" });
  // 2024 began on a Monday.
  return { firstDay, names: Array.from({ length: 7 }, (_, day) => format.format(new Date(2024, 0, firstDay + day))) };
}
