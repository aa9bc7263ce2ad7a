// Moves before Python is up. The table shows a move only if its view lists it as a drop, and only a move that was
// shown is kept for Python. Everything else is left undone.

/** @param {TableView} table */
export function earlyPlay(table) {
  /** @type {Omit<EarlyMove, "tick">[]} */
  const moves = [];

  /** @param {number} card */
  function lift(card) {
    const pile = table.piles.find(({ cards }) => cards.some(([id]) => id === card));
    return { pile, cards: pile?.cards.slice(pile.cards.findIndex(([id]) => id === card)) ?? [] };
  }

  /**
   * @param {number} card
   * @param {string} name
   */
  function move(card, name) {
    const { pile: source, cards } = lift(card);
    const target = table.piles.find((pile) => pile.name === name);
    table.held = [];
    if (!source || !target || source.kind === "foundation" || !table.drops[card]?.includes(name)) return false;
    source.cards.length -= cards.length;
    target.cards.push(...cards);
    moves.push({ card, pile: source.name, target: name });
    // What the view said of these two piles no longer holds.
    for (const [id] of [...source.cards, ...target.cards]) delete table.drops[id];
    for (const [id, names] of Object.entries(table.drops)) {
      table.drops[Number(id)] = names.filter((other) => other !== source.name && other !== name);
    }
    return true;
  }

  function putBack() {
    table.held = [];
    return true;
  }

  return {
    /**
     * @param {Intent} intent
     * @returns {boolean} Whether the table had anything to show for it.
     */
    show(intent) {
      if (intent.type === "drop") return move(intent.card, intent.target);
      if (intent.type !== "tap") return false;
      if (table.held.length)
        return lift(table.held[0]).pile?.name === intent.pile ? putBack() : move(table.held[0], intent.pile);
      // A key or a screen reader presses a whole pile.
      const ids = table.piles.find(({ name }) => name === intent.pile)?.cards.map(([id]) => id) ?? [];
      const card = intent.card ?? ids.find((id) => table.drops[id]?.length);
      if (card === undefined || !table.drops[card]?.length) return false;
      table.held = lift(card).cards.map(([id]) => id);
      return true;
    },
    /** @returns {EarlyPlay | null} The wait for Python is not put on the player's clock. */
    kept() {
      const tick = performance.now();
      return moves.length ? { stamp: table.stamp, moves: moves.map((made) => ({ ...made, tick })) } : null;
    },
  };
}
