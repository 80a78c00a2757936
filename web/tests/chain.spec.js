import { layOut } from "../src/boards/tiles/layout.ts";
import { expect, test } from "./fixtures.js";

/** The quarter squares that a tile covers. */
function cover({ middle: [x, y], heading, isAcross }) {
  const [width, height] = (heading[1] === 0) !== isAcross ? [4, 2] : [2, 4];
  return Array.from({ length: 8 }, (_, index) => [
    2 * x - width / 2 + (index % width),
    2 * y - height / 2 + Math.floor(index / width),
  ]);
}

test("the tiles of real games never overlap, and nearly every one touches the one that it joins", async ({ api }) => {
  let [laid, parted] = [0, 0];
  for (const game of ["dominoes", "dominoes:rules=gaple", "dominoes:rules=draw,players=2"]) {
    const { played } = await api("experiment", { game, players: ["random"], games: 150 });
    for (const { setup } of played) {
      const { chain } = (await api("show", setup)).board;
      const covers = layOut(chain).map(cover);
      expect(new Set(covers.flat().map(String)).size, setup.moves[0]).toBe(8 * chain.length);
      const touches = (one, other) =>
        one.some(([x, y]) => other.some(([across, down]) => Math.abs(x - across) + Math.abs(y - down) === 1));
      laid += chain.length;
      parted += chain.filter(({ on }, index) => on !== null && !touches(covers[index], covers[on])).length;
    }
  }
  expect(laid).toBeGreaterThan(8000);
  // A blocked end goes on beyond its neighbours, with a line to it.
  expect(parted).toBeLessThan(laid / 1000);
});
