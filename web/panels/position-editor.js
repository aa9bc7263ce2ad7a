// The blocks for entering a position.

/**
 * @param {Block} _block
 * @returns {HTMLElement | undefined}
 */
export const drawPositionBlock = (_block) => undefined;
