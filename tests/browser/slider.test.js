// Fingers on the slider: those that are meant for it, and those that only pass.
import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "./drawn.js";
import { LOW_PHONE, PHONE, STILL, flick, open } from "./player.js";

async function onSlider(page, part) {
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  return { x: x + 8 + (width - 16) * part, y: y + height / 2 };
}

/** Returns a function that lists each state of the page that was drawn since. */
async function watch(page) {
  await page.evaluate(() => {
    globalThis.drawn = new Set();
    (function record() {
      const parts = [...document.querySelectorAll(".readout, #scene")].map((part) => part.innerHTML);
      globalThis.drawn.add(parts + document.getElementById("slider").value);
      requestAnimationFrame(record);
    })();
  });
  return () => page.evaluate(() => [...globalThis.drawn]);
}

test("a swipe up from the slider keeps the caption, a lifted disk and a run", async (t) => {
  const { page, drag, press, isRunning } = await open(t, "hanoi5 3", LOW_PHONE);
  const swipe = async (part) => {
    const from = await onSlider(page, part);
    await drag(from, { x: from.x + 10, y: from.y - 120 });
    assert.ok((await page.evaluate(() => scrollY)) > 0);
  };
  await play(page, "AC AB C");
  const states = await watch(page);
  for (const part of [3 / 7, 0, 1]) await swipe(part);
  assert.equal((await states()).length, 1);
  await page.getByLabel("Speed").selectOption("1");
  await press("Run");
  await swipe(1);
  assert.ok(await isRunning());
});

test("a pinch with either finger on the slider keeps the game, and the keys work after it", async (t) => {
  for (const sliderFirst of [true, false]) {
    const { page, expect } = await open(t, "hanoi5 3", LOW_PHONE);
    await play(page, "AB BA AB BA");
    const from = await onSlider(page, 0);
    const fingers = (spread) => {
      const both = [{ id: 0, x: from.x + spread, y: from.y }, { id: 1, x: 200 + 2 * spread, y: from.y - 60 }];
      return sliderFirst ? both : both.toReversed();
    };
    const states = await watch(page);
    const session = await page.context().newCDPSession(page);
    const moves = [10, 25, 50].map((spread) => ["touchMove", fingers(spread)]);
    const landings = [["touchStart", fingers(0).slice(0, 1)], ["touchStart", fingers(0)]];
    for (const [type, touchPoints] of [...landings, ...moves, ["touchEnd", []]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await page.waitForTimeout(50);
    }
    await expect(4, 11);
    assert.equal((await states()).length, 1);
    await page.getByRole("slider").press("Home");
    await expect(0, 7);
  }
});

test("a tap jumps once, even if it slips, and forgets the moves ahead", async (t) => {
  const { page, hold, press, expect } = await open(t, "hanoi5 3", LOW_PHONE);
  for (const [dx, dy] of [[0, 0], [3, 0], [8, 0], [0, -12]]) {
    await press("Reset");
    await play(page, "AB BA ".repeat(6));
    const from = await onSlider(page, 6 / 19);
    const held = await hold(from);
    await expect(12, 19);
    await held.jumpTo({ x: from.x + dx, y: from.y + dy });
    await held.release();
    await page.getByText("Step 6 of 13").waitFor();
    await page.waitForTimeout(100);
    await expect(6, 13);
  }
});

test("the slider follows a finger that slides, and the total stays until it lifts", async (t) => {
  const { page, hold, expect } = await open(t, "hanoi5 3", LOW_PHONE);
  await play(page, "AB BA AB BA");
  const held = await hold(await onSlider(page, 4 / 11));
  for (const step of [0, 8, 2]) {
    await held.moveTo(await onSlider(page, step / 11));
    await expect(step, 11);
  }
  await held.release();
  await expect(2, 9);
});

test("using the slider drops a number that was not confirmed", async (t) => {
  for (const device of [{}, PHONE]) {
    const { page, hit, drag, button, middleOf, expect, text } = await open(t, "hanoi5 6", { ...device, ...STILL });
    const at = (step) => onSlider(page, step / 63);
    const uses = [
      ["12", 50, async () => hit(await at(50))],
      // On the thumb, which Step has taken there.
      ["12", 51, async () => hit(await at(51))],
      ["12", 30, async () => drag(await at(52), await at(30))],
      ["999", 31, async () => hit(await at(31))],
    ];
    for (const [typed, step, use] of uses) {
      await page.getByLabel("Go to").pressSequentially(typed);
      if (typed === "999") await page.keyboard.press("Enter");
      await use();
      await expect(step, 63);
      assert.deepEqual([await page.getByLabel("Go to").inputValue(), await text("#notice")], ["", ""]);
      await hit(await middleOf(button("Step")));
      await page.getByText(`Step ${step + 1} of 63`).waitFor();
    }
  }
});

test("a swipe up from the slider keeps a number that is being typed", async (t) => {
  const { page, drag, expect } = await open(t, "hanoi5 6", LOW_PHONE);
  await page.getByLabel("Go to").pressSequentially("12");
  const from = await onSlider(page, 0.8);
  await drag(from, { x: from.x, y: from.y - 120 });
  await page.keyboard.press("Enter");
  await expect(12, 63);
});

test("a touch that stops a scroll is no tap, and the next one is", async (t) => {
  const { page, hit, expect } = await open(t, "hanoi5 3", LOW_PHONE);
  await play(page, "AB BA AB BA");
  // Room for a scroll that lasts, with the slider always in view, however busy the computer is.
  await page.addStyleTag({ content: "body { height: 100000px } .track { position: fixed; inset: 50% 0 auto }" });
  const point = await onSlider(page, 0);
  await flick(page, { x: 180, y: 460 }, { x: 0, y: -60 });
  await page.waitForFunction(() => scrollY > 250);
  await hit(point);
  await page.waitForTimeout(300);
  await expect(4, 11);
  await hit(point);
  await expect(0, 7);
});

test("nor is a touch that stops the rings' sideways scroll, but a tap in a run is", async (t) => {
  const { page, hold, middleOf, press, status, isRunning } = await open(t, "rings 128", { ...PHONE, ...STILL });
  const point = await onSlider(page, 0.5);
  async function touchSlider() {
    const held = await hold(point);
    await page.waitForTimeout(300);
    await held.release();
  }
  await flick(page, { ...(await middleOf(page.locator("#scene"))), x: 40 }, { x: 60, y: 0 });
  await page.waitForTimeout(100);
  await touchSlider();
  assert.match(await status(), /^Step 0 of/);
  await page.getByLabel("Speed").selectOption("10000");
  await press("Run");
  await page.evaluate(() => setInterval(() => document.getElementById("scene").scrollBy(-5, 0), 20));
  await touchSlider();
  assert.match(await status(), /^Step \d{39} of/);
  assert.equal(await isRunning(), false);
});
