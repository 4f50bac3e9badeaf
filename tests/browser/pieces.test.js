// Touches on rings, disks and pegs that come near a scroll, a typed number or a quick drag.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPiles, play } from "./drawn.js";
import { FINGER, LOW_PHONE, STILL, flick, open, slip } from "./player.js";

const disk = (page, number) => page.locator(".disk").nth(number - 1);
const peg = (page, name) => page.locator(".peg").nth("ABC".indexOf(name));
const nextScrollEnd = (page) =>
  page.evaluateHandle(() => ({ promise: new Promise((resolve) => addEventListener("scrollend", resolve, true)) }));

test("a touch that stops a scroll moves no piece, even if it slips, and the next one does", async (t) => {
  for (const [command, piece, total] of [["rings 9", "ring 1", 341], ["hanoi5 3", "peg C", 7]]) {
    const player = await open(t, command, LOW_PHONE);
    const { page, middleOf, button, expect } = player;
    if (piece === "peg C") await play(page, "A");
    // Room for a scroll that lasts, with the scene always in view, however busy the computer is.
    await page.addStyleTag({ content: "main { flex: 0 0 100000px } #scene { position: sticky; top: 0; max-height: 200px }" });
    await flick(page, { x: 180, y: 460 }, { x: 0, y: -60 });
    await page.waitForFunction(() => scrollY > 250);
    await slip(player, await middleOf(button(piece)), [-8, 0]);
    await page.waitForTimeout(300);
    await expect(0, total);
    await slip(player, await middleOf(button(piece)), [-8, 0]);
    await expect(1, total);
  }
});

test("a tap that slips counts as soon as a scroll has ended", async (t) => {
  const player = await open(t, "rings 9", LOW_PHONE);
  const { page, middleOf, button, expect } = player;
  const scrollEnd = await nextScrollEnd(page);
  await flick(page, { x: 180, y: 460 }, { x: 0, y: -60 });
  await scrollEnd.evaluate(async ({ promise }) => void (await promise));
  await slip(player, await middleOf(button("ring 1")), [-8, 0]);
  await expect(1, 341);
});

for (const [hand, device] of Object.entries({ finger: FINGER, mouse: STILL })) {
  test(`a ${hand} that drags disks drops a number that is left in Go to`, async (t) => {
    const { page, hit, drag, middleOf, button, expect } = await open(t, "hanoi5 3", device);
    await page.getByLabel("Go to").pressSequentially("1");
    for (const [number, to] of [[1, "C"], [2, "B"], [1, "B"], [3, "C"], [1, "A"]]) {
      await drag(await middleOf(disk(page, number)), await middleOf(peg(page, to)));
    }
    await hit(await middleOf(button("Step")));
    await expect(6, 7);
  });

  test(`so does a ${hand} on a peg, a ring or a ring's number`, async (t) => {
    for (const by of [[0, 0], [8, 0]]) {
      const tower = await open(t, "hanoi5 3", device);
      await tower.page.getByLabel("Go to").pressSequentially("4");
      for (const name of "AC") await slip(tower, await tower.middleOf(peg(tower.page, name)), by);
      await tower.press("Step");
      await tower.expect(2, 7);

      const rings = await open(t, "rings 9", device);
      for (const [step, piece] of [rings.button("ring 1"), rings.page.locator('[data-ring="2"] .inside')].entries()) {
        await rings.press("Reset");
        await rings.page.getByLabel("Go to").pressSequentially("10");
        await slip(rings, await rings.middleOf(piece), by);
        await rings.press("Step");
        await rings.expect(2, [341, 343][step]);
      }
    }
  });

  test(`a ${hand} on a button or on empty space confirms that number`, async (t) => {
    const { page, hit, middleOf, button, expect } = await open(t, "rings 9", device);
    const { x, y } = await page.locator("#scene").boundingBox();
    for (const [typed, point, step] of [["10", await middleOf(button("Step")), 11], ["20", { x: x + 12, y: y + 12 }, 20]]) {
      await page.getByLabel("Go to").pressSequentially(typed);
      await hit(point);
      await expect(step, 341);
    }
  });
}

test("a tap just after a quick drag counts, from the pile or from above it", async (t) => {
  for (const [above, rise] of [[0, 0], [0, 90], [100, 0]]) {
    const { page, hit, middleOf, button, expect } = await open(t, "hanoi5 3", FINGER);
    const [from, to] = [await middleOf(disk(page, 1)), await middleOf(peg(page, "B"))];
    const back = await middleOf(button("Back"));
    await flick(page, { x: from.x, y: from.y - above }, { x: (to.x - from.x) / 3, y: -rise / 2 });
    assert.deepEqual(await drawnPiles(page), [[3, 2], [1], []]);
    await hit(back);
    await expect(0, 7);
  }
});

test("two fingers on a pile still pinch", async (t) => {
  const { page, middleOf, expect } = await open(t, "hanoi5 3", FINGER);
  const { x, y } = await middleOf(disk(page, 2));
  const session = await page.context().newCDPSession(page);
  for (const [type, spread] of [["touchStart", 10], ["touchMove", 30], ["touchMove", 60], ["touchMove", 100]]) {
    const touchPoints = [{ id: 0, x, y: y - spread }, { id: 1, x, y: y + spread }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForFunction(() => visualViewport.scale > 1);
  await expect(0, 7);
});
