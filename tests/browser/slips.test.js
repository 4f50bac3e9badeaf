// Fingers that slip, swipes that scroll, and keys that come in between.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPiles, play } from "./drawn.js";
import { output } from "./pages.js";
import { FINGER, STILL, launchWithScrollbars, open, slip } from "./player.js";

const SLIPS = [[0, 0], [3, 0], [0, -7], [8, 0], [-7, 7], [0, 12], [-14, 0], [0, -14]];

for (const [hand, device] of Object.entries({ finger: FINGER, mouse: STILL })) {
  test(`a ${hand} that slips by up to 14 px picks a disk up and puts it down`, async (t) => {
    const player = await open(t, "hanoi5 3", device);
    const { page, middleOf, press, expect } = player;
    for (const by of SLIPS) {
      await play(page, "AC AB");
      for (const disk of [0, 1]) await slip(player, await middleOf(page.locator(".disk").nth(disk)), by);
      assert.deepEqual(await drawnPiles(page), [[3], [2, 1], []], String(by));
      await expect(3, 7);
      await press("Reset");
    }
  });

  test(`a ${hand} that slips moves a ring once`, async (t) => {
    const player = await open(t, "rings 9", device);
    for (const [step, by] of SLIPS.entries()) {
      const [ring] = (await player.text("#next-move")).match(/ring \d/);
      await slip(player, await player.middleOf(player.button(ring)), by);
      await player.expect(step + 1, 341);
    }
  });

  test(`a key calls off the drag of a ${hand}, and a drag settles a lifted disk`, async (t) => {
    const { page, hold, hit, middleOf, expect } = await open(t, "hanoi5 3", device);
    const disk = (number) => middleOf(page.locator(".disk").nth(number - 1));
    const pegB = await middleOf(page.locator(".peg").nth(1));
    const held = await hold(await disk(1));
    await held.moveTo(pegB);
    await page.keyboard.press("ArrowRight");
    await held.release();
    assert.deepEqual(await drawnPiles(page), [[3, 2], [], [1]]);

    const atRest = await disk(1);
    await hit(atRest);
    assert.notDeepEqual(await disk(1), atRest);
    const second = await hold(await disk(2));
    await second.moveTo(pegB);
    assert.deepEqual(await disk(1), atRest);
    await page.keyboard.press("Shift");
    await second.release();
    await expect(2, 7);
  });
}

test("a swipe from the slider's strip only scrolls, and a tap or a drag there still jumps", async (t) => {
  const low = { ...FINGER, viewport: { width: 360, height: 560 } };
  const { page, hit, drag, middleOf, button, text, status, press, expect } = await open(t, "rings --from 101101110", low);
  // Away from the goal, so that only the game by hand leads here.
  const tapped = [];
  while (tapped.length < 12) {
    const [ring] = (await text("#next-move")).match(/(?<=ring )\d/);
    const [other] = (await page.locator("button.movable").allTextContents()).filter((number) => number !== ring);
    await hit(await middleOf(button(`ring ${other}`)));
    tapped.push(other);
  }
  const shown = async () => [await status(), await text(".state"), await text("#last-move")];
  const before = await shown();
  const strip = async (part) => {
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    return { x: x + width * part, y: y + height / 2 };
  };
  for (const [part, sideways] of [[0.5, 0], [0, 0], [0.7, -40]]) {
    await page.evaluate(() => scrollTo(0, 0));
    const from = await strip(part + 0.01);
    await drag(from, { x: from.x + sideways, y: from.y - 120 });
    assert.ok((await page.evaluate(() => scrollY)) > 0);
    assert.deepEqual(await shown(), before);
  }
  for (const ring of tapped.toReversed().slice(0, 3)) {
    await press("Back");
    assert.match(await text("#last-move"), new RegExp(`^Ring ${ring} `));
  }
  await hit(await strip(0.5));
  assert.match(await status(), /^Step 1\d\d of/);
  await drag(await strip(0.5), await strip(0));
  await expect(0, output("rings --from 101101110").trim());
});

test("a drag of the scene's scrollbar only scrolls, and a click that slips beside the rings runs", async (t) => {
  const browser = await launchWithScrollbars();
  const player = await open(t, "rings 128", STILL, browser);
  t.after(() => browser.close());
  const scene = player.page.locator("#scene");
  const scrolled = () => scene.evaluate((element) => element.scrollLeft);
  await player.goTo(1000000);
  const { x, y, width, height } = await scene.boundingBox();
  for (const pixels of [3, 7, 11, 15, 40]) {
    const before = await scrolled();
    await slip(player, { x: x + width * 0.75, y: y + height - 8 }, [-pixels, 0]);
    await player.page.waitForFunction((left) => document.getElementById("scene").scrollLeft < left, before);
    assert.equal(await player.isRunning(), false, `${pixels} px`);
  }
  assert.match(await player.status(), /^Step 1000000 of/);
  await slip(player, { x: x + width / 2, y: y + 4 }, [10, 0]);
  assert.ok(await player.isRunning());
});

test("Home and End reach both ends of a slider whose notches hold many steps", async (t) => {
  const { page, goTo, expect } = await open(t, "rings 64", STILL);
  const total = 2n ** 65n / 3n;
  for (const [near, key, end] of [[5n, "Home", 0n], [total - 5n, "End", total]]) {
    await goTo(near);
    await page.getByRole("slider").press(key);
    await expect(end, total);
  }
});

test("of a refused ring and a refused step, the later one is shown", async (t) => {
  const { goTo, press, text } = await open(t, "rings 9", STILL);
  await press("ring 5");
  await goTo("999");
  assert.equal(await text("#notice"), "Enter a whole number from 0 to 341.");
  await press("ring 5");
  assert.match(await text("#notice"), /^Ring 5 cannot move/);
});

test("a still press for which the browser sends no click moves nothing", async (t) => {
  const { page, hit, middleOf, button, expect } = await open(t, "rings 9", FINGER);
  // As when a touch only stops a scroll.
  await page.evaluate(() => addEventListener("touchend", (event) => event.preventDefault(), { once: true, passive: false }));
  for (const step of [0, 1]) {
    await hit(await middleOf(button("ring 1")));
    await expect(step, 341);
  }
});
