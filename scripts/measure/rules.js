// The merge rule once more, apart from the game's: to check its saves, and to write long ones quickly.

/**
 * Slides the ranks in `cells`, which go row by row, and returns the points. `null` if nothing moves.
 * @param {number[]} cells
 * @param {number} cols
 * @param {number} direction 0 to 3: up, down, left, right
 */
export function slide(cells, cols, direction) {
  const [rows, before, isSideways] = [cells.length / cols, cells.join(), direction >= 2];
  let points = 0;
  for (let line = 0; line < (isSideways ? rows : cols); line++) {
    const places = [];
    for (let at = 0; at < (isSideways ? cols : rows); at++)
      places.push(isSideways ? line * cols + at : at * cols + line);
    if (direction % 2) places.reverse();
    const tiles = places.map((place) => cells[place]).filter(Boolean);
    for (let at = 0; at < tiles.length - 1; at++) {
      if (tiles[at] !== tiles[at + 1]) continue;
      tiles.splice(at, 2, tiles[at] + 1);
      points += 2 ** tiles[at];
    }
    places.forEach((place, at) => (cells[place] = tiles[at] ?? 0));
  }
  return cells.join() === before ? null : points;
}

/** @param {number[]} cells */
export const boardCode = (cells) => cells.map((rank) => rank.toString(36)).join("");
