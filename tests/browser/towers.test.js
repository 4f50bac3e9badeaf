// The towers' drawings against `--moves`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPiles } from "./drawn.js";
import { moves } from "./pages.js";
import { PHONE, STILL, open } from "./player.js";

/** The disks that have an arrow drawn beside them. */
const markedDisks = (disks) =>
  disks.flatMap((disk, index) => (getComputedStyle(disk, "::after").content === "none" ? [] : index + 1));

/** Plays moves such as "AB BC" by pressing the pegs' buttons. */
async function pressPegs(press, pairs) {
  for (const peg of pairs.replaceAll(" ", "")) await press(`peg ${peg}`);
}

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
    for (const step of [1, 2, 41, lines.length - 1, 42, 40, 7]) {
      await seek(step);
      assert.deepEqual(await drawnPiles(page), pilesAfter(lines.slice(0, step), disks, pegs));
      const [, disk, from, , to] = lines[step - 1].split(" ");
      assert.equal(await text("#last-move"), `Disk ${disk} moved from ${from} to ${to}.`);
      assert.deepEqual(await page.locator(".disk").evaluateAll(markedDisks), [Number(disk)]);
      const [, next, nextFrom, , nextTo] = lines[step].split(" ");
      assert.equal(await text("#next-move"), `Next: move disk ${next} from ${nextFrom} to ${nextTo}`);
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

for (const [hand, device] of Object.entries({ mouse: {}, finger: PHONE })) {
  test(`a ${hand} plays a whole solution on the drawn disks and pegs`, async (t) => {
    const lines = moves("hanoi2 4");
    const { page, hit, drag, middleOf, expect, text } = await open(t, "hanoi2 4", { ...device, ...STILL });
    for (const [index, line] of lines.entries()) {
      const [, disk, , , to] = line.split(" ");
      const start = await middleOf(page.locator(".disk").nth(disk - 1));
      const end = { ...start, x: (await middleOf(page.locator(".peg").nth("ABCD".indexOf(to)))).x };
      if (index % 3 === 2) await drag(start, end);
      else for (const point of [start, end]) await hit(point);
      await expect(index + 1, lines.length);
    }
    assert.match(await text("#last-move"), /Solved/);
  });
}

test("an illegal move changes nothing, and names its rule", async (t) => {
  for (const [command, legal, illegal, rule] of [
    ["hanoi2 3", "AB", "AB", /^Disk 2 cannot go on disk 1: no disk may lie on a smaller one/],
    ["hanoi5 3 1", "AC AB", "AC", /no disk may lie on a smaller one/],
    ["hanoi5 3 1", "", "B", /^Peg B has no disk/],
    ["hanoi3 2", "", "AC", /neighbouring peg/],
    ["hanoi3 2", "AB", "AB", /no disk may lie on a smaller one/],
    ["hanoi4 3", "", "AC", /neighbouring peg/],
    ["hanoi4 3", "AB", "AB", /only the largest disk may lie on a smaller one/],
    ["hanoi4 3", "AB BC AB AB", "CB", /^Nothing may be put on the largest disk/],
  ]) {
    const { page, press, text, status } = await open(t, command, STILL);
    await pressPegs(press, legal);
    assert.equal(await text("#notice"), "");
    const before = [await status(), await drawnPiles(page)];
    await pressPegs(press, illegal);
    assert.match(await text("#notice"), rule);
    assert.deepEqual([await status(), await drawnPiles(page)], before);
  }
});

test("Back undoes a detour and forgets it", async (t) => {
  const { page, press, expect, text, runToEnd } = await open(t, "hanoi5 3 2", STILL);
  await pressPegs(press, "AB BA");
  await expect(2, 9);
  await press("Back");
  await expect(1, 8);
  assert.equal(await text("#last-move"), "Disk 1 moved back from A to B.");
  assert.deepEqual(await drawnPiles(page), [[3, 2], [1], []]);
  await runToEnd(8);
  assert.deepEqual(await drawnPiles(page), [[], [], [3, 2, 1]]);
  await press("Reset");
  await expect(0, 7);
});

test("a way of one's own to the goal is solved, but the largest disk on top is not", async (t) => {
  const own = await open(t, "hanoi5 1 1");
  await pressPegs(own.press, "AB BC");
  await own.expect(2, 2);
  const raised = await open(t, "hanoi4 2");
  await pressPegs(raised.press, "AB BC AB BC");
  await raised.expect(4, 10);
});

test("the keyboard picks pegs, and a picked disk can be put back", async (t) => {
  const { page, button, press, expect, isRunning } = await open(t, "hanoi3 3", STILL);
  const picked = () => page.getByRole("button", { pressed: true }).count();
  await button("peg A").press("Enter");
  assert.equal(await picked(), 1);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(1, 26);
  for (const putBack of ["peg B", "Reset", "Reset"]) {
    await press(putBack === "Reset" ? "peg A" : putBack);
    await press(putBack);
    assert.equal(await picked(), 0);
  }
  await press("Run");
  await press("peg A");
  assert.equal(await isRunning(), false);
});
