// A daily's opening view, put together from the parts that the engine made at build time.

/**
 * @param {FirstWords} words
 * @param {OpeningCards} cards
 * @param {boolean} live
 * @returns {View}
 */
export function openingView({ frames, names, dates }, { day, suits, faces, stamp, deal, drops, joins }, live) {
  const frame = frames[suits];
  const [year, month, dayOfMonth] = day.split("-").map(Number);
  const table = { ...frame.table, stamp, deal, drops: live ? drops : {}, joins, live };
  const unplaced = faces.split(" ");
  for (const pile of table.piles) {
    for (const card of pile.cards.filter(([, face]) => face)) {
      card[1] = /** @type {string} */ (unplaced.shift());
      table.labels[pile.name] = table.labels[pile.name].replace("{card}", names[card[1]]);
    }
  }
  const subtitle = dates[month - 1].replace("{day}", String(dayOfMonth)).replace("{year}", String(year));
  return { ...frame, subtitle, table };
}
