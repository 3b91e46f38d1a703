// Questions about a Board's layout.

/** @type {(a: Space, b: Space) => boolean} */
export const beside = (a, b) => a.layer === b.layer && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/**
 * Groups the spaces that make one building: those of one name and kind that touch.
 * Any other space is a group of its own.
 * @param {Space[]} spaces
 */
export function sites(spaces) {
  const left = new Set(spaces);
  /** @type {Space[][]} */
  const groups = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const cell of first.name ? group : []) {
      const joined = [...left].filter((other) => other.name === first.name && other.kind === first.kind && beside(cell, other));
      for (const other of joined) left.delete(other);
      group.push(...joined);
    }
    groups.push(group);
  }
  return groups;
}

/**
 * The largest rectangle of a building's cells, in cells, to hold its sign.
 * @param {Space[]} cells
 * @returns {Box}
 */
export function block(cells) {
  /** @type {(...at: Point) => boolean} */
  const has = (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
  /** @type {Box[]} */
  const boxes = [];
  for (const { x, y } of cells) {
    let rows = Infinity;
    for (let cols = 1; has(x + cols - 1, y); cols++) {
      let down = 1;
      while (has(x + cols - 1, y + down)) down++;
      rows = Math.min(rows, down);
      boxes.push([x, y, cols, rows]);
    }
  }
  return boxes.sort((a, b) => b[2] * b[3] - a[2] * a[3] || b[2] - a[2])[0];
}
