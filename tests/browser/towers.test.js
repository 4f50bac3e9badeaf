// The towers' drawings against `--moves`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { moves, open } from "./player.js";

/** The disks that the page shows on each peg, from the bottom up, judged by where they are drawn. */
const drawnPiles = (page) =>
  page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
    const disks = boxes(".disk").map((box, index) => ({ box, disk: index + 1 }));
    disks.sort((a, b) => b.box.y - a.box.y);
    const pileOn = (peg) => disks.filter(({ box }) => box.left < peg.right && peg.left < box.right);
    return boxes(".peg").map((peg) => pileOn(peg).map(({ disk }) => disk));
  });

function pilesAfter(lines, disks, pegs) {
  const piles = Array.from({ length: pegs }, () => []);
  for (let disk = disks; disk > 0; disk--) piles[0].push(disk);
  for (const line of lines) {
    const [, , from, , to] = line.split(" ");
    piles["ABCD".indexOf(to)].push(piles["ABCD".indexOf(from)].pop());
  }
  return piles;
}

for (const [name, disks, pegs] of [["hanoi2", 64, 4], ["hanoi3", 5, 3], ["hanoi4", 5, 3]]) {
  test(`${name} draws and names the listed moves`, async (t) => {
    const lines = moves(`${name} ${disks}`);
    const { page, seek, text, runToEnd } = await open(t, `${name} ${disks}`, { reducedMotion: "reduce" });
    for (const step of [1, 2, 41, lines.length - 1, 42, 41, 7]) {
      await seek(step);
      assert.deepEqual(await drawnPiles(page), pilesAfter(lines.slice(0, step), disks, pegs));
      const [, disk, from, , to] = lines[step - 1].split(" ");
      assert.equal(await text("#last-move"), `Disk ${disk} moved from ${from} to ${to}.`);
    }
    await runToEnd(lines.length, "10000");
    assert.equal((await drawnPiles(page)).at(-1).length, disks);
  });
}

test("hanoi5 plays the whole solution and counts disk k", async (t) => {
  const { page, seek, text, expect } = await open(t, "hanoi5 3 2", { reducedMotion: "reduce" });
  assert.equal(await text(".watched"), "2");
  for (const [step, count] of [[1, 0], [2, 1], [6, 2], [5, 1], [7, 2]]) {
    await seek(step);
    await expect(step, 7);
    assert.equal(await text("#tally"), `Moves of disk 2: ${count} of 2`);
  }
  assert.deepEqual(await drawnPiles(page), [[], [], [3, 2, 1]]);
});
