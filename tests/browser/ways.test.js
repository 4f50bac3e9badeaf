// The totals from any position, against a search of the tests' own, and retracing a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPiles, play } from "./drawn.js";
import { moves } from "./pages.js";
import { STILL, open } from "./player.js";

/** The legal moves from `piles`, by each problem's statement, as [letters, piles after]. */
function legalMoves(name, piles) {
  const largest = piles.flat().length;
  const found = [];
  for (const [from, source] of piles.entries()) {
    for (const [to, target] of piles.entries()) {
      const disk = source.at(-1);
      const isNear = ["hanoi3", "hanoi4"].includes(name) ? Math.abs(from - to) === 1 : from !== to;
      const fits = target.every((other) => other > disk) || (name === "hanoi4" && disk === largest);
      if (!disk || !isNear || !fits) continue;
      const after = piles.map((pile, peg) => (peg === from ? pile.slice(0, -1) : peg === to ? [...pile, disk] : pile));
      if (target.indexOf(largest) < 1) found.push(["ABCD"[from] + "ABCD"[to], after]);
    }
  }
  return found;
}

/** Searches forward, a whole layer at a time. */
function fewestFrom(name, start) {
  const disks = start.flat().length;
  const seen = new Set();
  for (let layer = [start], count = 0; ; count++) {
    if (layer.some((piles) => piles.at(-1).length === disks && piles.at(-1)[0] === disks)) return count;
    layer = layer.flatMap((piles) => legalMoves(name, piles).map((move) => move[1]));
    layer = layer.filter((piles) => !seen.has(piles.join("|")) && seen.add(piles.join("|")));
  }
}

for (const command of ["hanoi2 5", "hanoi3 4", "hanoi4 3", "hanoi4 4", "hanoi5 5 2"]) {
  test(`${command}: after any moves, the total and Run take the shortest way`, async (t) => {
    const name = command.split(" ")[0];
    const { page, expect, runToEnd, text, press } = await open(t, command, STILL);
    let [piles, seed, step, watchedMoves] = [await drawnPiles(page), 7, 0, 0];
    for (; step < 60; step++) {
      seed = (seed * 48271) % 2147483647;
      // The largest disk that can move goes most often, or the walk would stay near the start.
      const choices = legalMoves(name, piles);
      const moved = ([letters]) => piles["ABCD".indexOf(letters[0])].at(-1);
      const choice = (seed % 3 === 0 ? choices.toSorted((a, b) => moved(a) - moved(b)).at(-1) : choices[(seed >> 4) % choices.length]);
      watchedMoves += Number(moved(choice) === 2);
      await play(page, choice[0]);
      piles = choice[1];
      await expect(step + 1, step + 1 + fewestFrom(name, piles));
    }
    const total = step + fewestFrom(name, piles);
    if (name === "hanoi5") {
      const promised = await text("#tally");
      for (; step < total; step++) {
        watchedMoves += Number((await text("#next-move")).includes("disk 2 "));
        await page.keyboard.press("ArrowRight");
      }
      assert.match(promised, new RegExp(` of ${watchedMoves}$`));
      assert.equal(await text("#tally"), `Moves of disk 2: ${watchedMoves} of ${watchedMoves}`);
    } else if (step < total) await runToEnd(total);
    assert.equal(fewestFrom(name, await drawnPiles(page)), 0);
    await press("Reset");
    await expect(0, fewestFrom(name, await drawnPiles(page)));
  });
}

test("another shortest way is as good as the listed one", async (t) => {
  const { page, expect, text } = await open(t, "hanoi2 3", STILL);
  await play(page, "AC AB AD BD");
  await expect(4, 5);
  assert.equal(await text("#next-move"), "Next: move disk 1 from C to D");
  await play(page, "CD");
  assert.match(await text("#last-move"), / Solved in 5, the fewest possible!$/);
});

test("ten disks on four pegs are searched, and the pegs between are alike", async (t) => {
  const { page, expect } = await open(t, "hanoi2 10", STILL);
  const pairs = moves("hanoi2 10").map((line) => line.replace(/[^A-D]/g, ""));
  await play(page, pairs.slice(0, 20).join("").replace(/[BC]/g, (peg) => (peg === "B" ? "C" : "B")));
  await expect(20, 49);
});

test("with more disks, the total is at most, until the listed solution is met again", async (t) => {
  const { page, press, expect, status } = await open(t, "hanoi5 11", STILL);
  await play(page, "AB");
  assert.equal(await status(), "Step 1 of at most 2049");
  await play(page, "AC");
  assert.equal(await status(), "Step 2 of at most 2051");
  await press("Step");
  await play(page, "BC");
  await expect(4, 2050);
  await press("Back");
  assert.equal(await status(), "Step 3 of at most 2051");
  await press("Step");
  await expect(4, 2051);
});

/** Drags the slider's thumb through `parts` of its length, and returns the status at each. */
async function slide({ page, status }, ...parts) {
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const seen = [];
  for (const [index, part] of parts.entries()) {
    await page.mouse.move(x + 8 + (width - 16) * part, y + height / 2, { steps: 3 });
    if (index === 0) await page.mouse.down();
    seen.push(await status());
  }
  await page.mouse.up();
  return seen;
}

test("Back and the slider retrace a solved game, until Reset or a move by hand", async (t) => {
  const player = await open(t, "hanoi2 3", STILL);
  const { page, press, expect, text } = player;
  await play(page, "AD DB BC AB AD BD CD");
  assert.match(await text("#last-move"), / Solved in 7; the fewest is 5\.$/);
  await press("Back");
  await expect(6, 7);
  assert.deepEqual(await slide(player, 6 / 7, 3 / 7, 0, 2 / 7), [6, 3, 0, 2].map((step) => `Step ${step} of 7`));
  await expect(2, 7);
  assert.deepEqual(await drawnPiles(page), [[3, 2], [1], [], []]);
  assert.equal(await text("#next-move"), "Your own next move: move disk 1 from B to C");
  assert.match(await text("#hint"), /retracing/);
  await play(page, "AC");
  await expect(3, 6);
  await press("Reset");
  await expect(0, 5);
});

test("the total stays during a drag, and follows the position after it", async (t) => {
  const tower = await open(t, "hanoi5 3", STILL);
  await play(tower.page, "AB BA AB BA");
  assert.deepEqual(await slide(tower, 4 / 11, 0, 8 / 11, 2 / 11), [4, 0, 8, 2].map((step) => `Step ${step} of 11`));
  await tower.expect(2, 9);
  const rings = await open(t, "rings 3", STILL);
  for (const ring of [2, 1]) await rings.press(`ring ${ring}`);
  assert.deepEqual(await slide(rings, 2 / 9, 0, 1, 1 / 9), [2, 0, 9, 1].map((step) => `Step ${step} of 9`));
  await rings.expect(1, 7);
  assert.doesNotMatch(await rings.text("#hint"), /retracing/);
});

test("a game that Run finished is not kept", async (t) => {
  const player = await open(t, "rings 9", STILL);
  await player.hit(await player.middleOf(player.button("ring 2")));
  await player.runToEnd(343);
  await slide(player, 1, 0);
  await player.expect(0, 341);
  assert.equal(await player.text("#next-move"), "Next: take ring 1 off");
  assert.doesNotMatch(await player.text("#hint"), /retracing/);
});
