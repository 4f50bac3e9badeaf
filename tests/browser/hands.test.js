// What a mouse, a finger and the keys do to a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPiles, play } from "./drawn.js";
import { PHONE, STILL, open } from "./player.js";

/** So low that the page must scroll. */
const LOW_PHONE = { ...PHONE, ...STILL, viewport: { width: 360, height: 420 } };
const scrolled = (page) => page.evaluate(() => scrollY);

for (const [hand, device] of Object.entries({ mouse: STILL, finger: LOW_PHONE })) {
  test(`a disk follows a ${hand} that lifts it straight up`, async (t) => {
    const { page, hold, hit, middleOf, expect } = await open(t, "hanoi5 3", device);
    const disk = page.locator(".disk").first();
    const [start, pegB, pegC] = await Promise.all([disk, ...[1, 2].map((peg) => page.locator(".peg").nth(peg))].map(middleOf));
    const held = await hold(start);
    for (const point of [{ ...start, y: start.y - 50 }, { x: pegC.x, y: start.y - 60 }]) {
      await held.moveTo(point);
      const now = await middleOf(disk);
      assert.ok(Math.hypot(now.x - point.x, now.y - point.y) < 2, JSON.stringify([now, point]));
    }
    await held.release();
    await expect(1, 7);
    // Dropped on its own pile, it settles.
    const second = await middleOf(page.locator(".disk").nth(1));
    const lifted = await hold(second);
    await lifted.moveTo({ ...second, y: second.y - 50 });
    await lifted.release();
    assert.deepEqual(await middleOf(page.locator(".disk").nth(1)), second);
    await expect(1, 7);
    for (const point of [second, pegB]) await hit(point);
    assert.deepEqual(await drawnPiles(page), [[3], [2], [1]]);
    assert.equal(await scrolled(page), 0);
  });
}

test("a finger scrolls the page from an empty peg, and any swipe from a ring moves nothing", async (t) => {
  for (const [command, shape, total] of [["hanoi5 3", ".peg", 7], ["rings 3", ".inside", 5], ["rings 3", ".movable span", 5]]) {
    const { page, drag, middleOf, expect } = await open(t, command, LOW_PHONE);
    const swipe = async (dx, dy) => {
      const from = await middleOf(page.locator(shape).last());
      await drag(from, { x: from.x + dx, y: from.y + dy });
      await expect(0, total);
      return scrolled(page);
    };
    const far = await swipe(0, -80);
    assert.ok(far > 20 && (await swipe(0, 60)) < far - 20, shape);
    if (command.startsWith("rings")) for (const [dx, dy] of [[0, 90], [-60, 0]]) await swipe(dx, dy);
  }
});

test("Esc calls a drag off, wherever the pointer is let go", async (t) => {
  const { page, hold, hit, middleOf, expect } = await open(t, "hanoi5 3", STILL);
  const [start, pegC] = await Promise.all([page.locator(".disk").first(), page.locator(".peg").last()].map(middleOf));
  for (const end of [pegC, { ...start, y: start.y - 40 }]) {
    const held = await hold(start);
    await held.moveTo(end);
    await page.keyboard.press("Escape");
    await held.moveTo({ ...end, y: end.y - 10 });
    await held.release();
    assert.deepEqual(await middleOf(page.locator(".disk").first()), start);
    await expect(0, 7);
  }
  for (const point of [start, pegC]) await hit(point);
  await expect(1, 7);
});

test("a ring that blocks, and can itself move, still looks movable", async (t) => {
  const { page, press, text } = await open(t, "rings 3", STILL);
  const look = () =>
    page.locator('[data-ring="1"] :is(.ring, span)').evaluateAll((parts) =>
      parts.map((part) => getComputedStyle(part)).map((style) => [style.stroke, style.backgroundColor]),
    );
  const movable = await look();
  await press("ring 3");
  assert.equal(await text("#next-move"), "Next: take ring 1 off");
  assert.deepEqual([await text("button.blocking"), await look()], ["1", movable]);
});

test("after a click on the words Hide Next, Space runs", async (t) => {
  const { page, text, isRunning } = await open(t, "hanoi3 4");
  await page.getByText("Hide Next").click();
  await page.keyboard.press("Space");
  assert.deepEqual([await isRunning(), await text("#next-move")], [true, ""]);
  await page.getByLabel("Hide Next").click();
  await page.keyboard.press("Space");
  assert.equal(await isRunning(), false);
  assert.match(await text("#next-move"), /^Next: /);
});

test("a page promises only what it does", async (t) => {
  const tower = await open(t, "hanoi5 4");
  assert.doesNotMatch((await tower.text("header")) + (await tower.text("footer")), /disk k|click beside/);
  const { text, middleOf, button } = await open(t, "rings 4");
  assert.match(await text("footer"), /a click beside the rings runs/);
  assert.match(await text("#hint"), /^Click or tap a ring to move it; a swipe scrolls\..* Ring 1 is on the right/);
  assert.ok((await middleOf(button("ring 1"))).x > (await middleOf(button("ring 2"))).x);
});

test("once a piece is touched, a click on the background starts nothing, until Reset", async (t) => {
  for (const [command, piece] of [["hanoi3 3", "peg A"], ["rings 4", "ring 1"]]) {
    const { page, press, isRunning } = await open(t, command);
    const clickBeside = () => page.locator("#scene").click({ position: { x: 6, y: 100 } });
    await press(piece);
    await clickBeside();
    assert.equal(await isRunning(), false);
    await press("Reset");
    await clickBeside();
    assert.ok(await isRunning());
  }
});

test("a refused move pauses the run and marks its blocker, until the next move", async (t) => {
  const { page, press, text, isRunning } = await open(t, "rings 30");
  const marked = () => page.locator("button.blocking").allTextContents();
  await press("Run");
  await press("ring 20");
  assert.equal(await isRunning(), false);
  assert.equal(await text("#notice"), "Ring 20 cannot move: ring 18 must be off the bar.");
  assert.deepEqual(await marked(), ["18"]);
  const strokes = await page.locator(".ring:not(.far)").evaluateAll((all) => all.map((ring) => getComputedStyle(ring).stroke));
  assert.equal(strokes.filter((stroke) => stroke === strokes[30 - 18]).length, 1);
  await press("Run");
  assert.deepEqual([await text("#notice"), await marked()], ["", []]);

  const tower = await open(t, "hanoi5 3");
  await play(tower.page, "AC AC");
  assert.deepEqual(await tower.page.locator(".blocking").allTextContents(), ["1"]);
  await play(tower.page, "AB");
  assert.deepEqual([await tower.text("#notice"), await tower.page.locator(".blocking").count()], ["", 0]);
});

test("a swinging ring takes no click that is meant for its neighbour", async (t) => {
  const { page, hit, press, text } = await open(t, "rings 4");
  await press("ring 2");
  // Holds ring 2 in mid-swing, where its metal crosses ring 1's inside.
  const point = await page.evaluate(() => {
    for (const animation of document.getAnimations()) Object.assign(animation, { playbackRate: 0, currentTime: 200 });
    const { x, y, width, height } = [...document.querySelectorAll(".inside")].at(-1).getBoundingClientRect();
    const ringOf = (shape) => shape.closest("[data-ring]")?.dataset.ring;
    const grid = Array.from({ length: 2500 }, (_, at) => ({ x: x + (width * (at % 50)) / 50, y: y + (height * at) / 2500 }));
    const crossings = grid.filter(({ x, y }) => {
      const rings = document.elementsFromPoint(x, y).map(ringOf);
      return rings[0] === "2" && rings.includes("1");
    });
    for (const animation of document.getAnimations()) animation.playbackRate = 0.001;
    return crossings[crossings.length >> 1];
  });
  await hit(point);
  assert.equal(await text("#last-move"), "Ring 1 slid off the bar.");
});

test("a peg's letter picks it, Esc puts the disk back, and the page says so", async (t) => {
  const { page, text, expect } = await open(t, "hanoi3 3", STILL);
  const picked = () => page.getByRole("button", { pressed: true }).count();
  assert.match(await text("footer"), /letter picks it, and Esc puts the disk back/);
  await page.keyboard.press("A");
  assert.equal(await picked(), 1);
  await page.keyboard.press("Escape");
  await page.keyboard.press("d");
  await page.getByLabel("Go to").pressSequentially("a");
  assert.equal(await picked(), 0);
  await expect(0, 26);
});

test("the rings are one Tab stop, and the arrows choose among them", async (t) => {
  const { page, button, text } = await open(t, "rings 128");
  await button("中文").focus();
  for (const key of ["Tab", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.equal(await text("#last-move"), "Ring 2 slid off the bar.");
  for (let stop = 0; stop < 8; stop++) await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "go-to");
});

test("a refused Go to outlasts Run and Pause", async (t) => {
  const { page, press, text, isRunning } = await open(t, "rings 9");
  await page.getByLabel("Go to").fill("999");
  for (const control of ["Run", "Pause"]) {
    await press(control);
    assert.equal(await text("#notice"), "Enter a whole number from 0 to 341.");
    assert.equal(await isRunning(), control === "Run");
  }
  await press("Reset");
  assert.equal(await text("#notice"), "");
});

test("Reset says that nothing has moved, and a switch hides Next", async (t) => {
  for (const command of ["hanoi5 3", "rings 3"]) {
    const { page, press, text, isRunning } = await open(t, command);
    await press("Step");
    await press("Reset");
    assert.deepEqual([await text("#last-move"), await page.locator(".moved").count()], ["No move yet.", 0]);
    await page.getByText("Hide Next").click();
    await page.keyboard.press("ArrowRight");
    assert.equal(await text("#next-move"), "");
    await page.getByLabel("Hide Next").press("Space");
    assert.match(await text("#next-move"), /^Next: /);
    assert.equal(await isRunning(), false);
  }
});
