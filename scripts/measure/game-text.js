// Games for the measures to import.

import { boardCode, slide } from "./rules.js";

/**
 * A game file of that many moves, going round the four directions.
 * @param {number} count
 */
export function gameText(count) {
  const cells = [1, ...Array(63).fill(0)];
  const [start, moves] = [boardCode(cells), Buffer.alloc(3 * count)];
  let score = 0;
  for (let made = 0, tries = 0; made < count; tries++) {
    const direction = [2, 1, 3, 0][tries % 4];
    const points = slide(cells, 8, direction);
    if (points === null) continue;
    const empty = cells.flatMap((rank, place) => (rank ? [] : [place]));
    const place = empty[(tries * 7919) % empty.length];
    [cells[place], score] = [1, score + points];
    moves[3 * made++] = (direction << 6) | place;
  }
  const details = "id 1,revision 0,played 0,origin fresh,assisted no,autoplayed no,keep-going yes,raised-best no";
  const game = `size 8x8,seed 1,start ${start},start-score 0,cursor ${count},board ${boardCode(cells)},score ${score}`;
  return `2048-game 1,${details},${game},moves ${moves.toString("base64url")},end`.replaceAll(",", "\n");
}
