// What the page has to know of storage before anything is drawn, when Python is not up.

export const PREFIX = "suitruns:";

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Nothing if it threw, as storage does when it is blocked.
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @returns {unknown}
 */
export function storedSetting(name) {
  return attempt(() => JSON.parse(localStorage.getItem(`${PREFIX}note:settings`) ?? "null"))?.fields?.[name];
}

export const hasSaves = () => attempt(() => Object.keys(localStorage).some((key) => key.startsWith(PREFIX))) ?? false;
