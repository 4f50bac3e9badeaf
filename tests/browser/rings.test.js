// The rings' page against `--moves`, and moves made by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { moves, output } from "./pages.js";
import { PHONE, open } from "./player.js";

for (const command of ["rings 9", "rings --from 111111 --to 010010", "rings --on 1 5"]) {
  test(`${command}: every state matches --moves`, async (t) => {
    const states = moves(command);
    const { page } = await open(t, command);
    const walk = (id, count) =>
      page.evaluate(
        ([id, length]) =>
          Array.from({ length }, () => {
            document.getElementById(id).click();
            return document.querySelector(".state").textContent;
          }),
        [id, count],
      );
    assert.deepEqual(await walk("step", states.length), states);
    assert.deepEqual(await walk("back", states.length - 1), states.slice(0, -1).reverse());
  });
}

test("a detour by hand lengthens the way, and Back undoes it", async (t) => {
  const { press, expect, text, seek, runToEnd } = await open(t, "rings 9");
  await press("ring 2");
  await expect(1, 343);
  assert.equal(await text(".state"), "000000010");
  assert.equal(await text("#last-move"), "Ring 2 slid off the bar.");
  await press("ring 1");
  await expect(2, 345);
  await press("Step");
  await expect(3, 345);
  assert.equal(await text("#last-move"), "Ring 1 slid onto the bar.");
  for (const [step, total] of [[2, 345], [1, 343], [0, 341]]) {
    await press("Back");
    await expect(step, total);
  }
  await press("ring 2");
  await runToEnd(343);
  assert.equal(await text(".state"), "111111111");
  await press("ring 1");
  await expect(344, 345);
  await seek(1);
  assert.equal(await text(".state"), "000000010");
  await press("Reset");
  await expect(0, 341);
});

test("movable rings are marked, and any other says why not", async (t) => {
  const { page, press, expect, text } = await open(t, "rings --from 01011");
  assert.deepEqual(await page.locator("button.movable").allTextContents(), ["4", "1"]);
  await press("ring 5");
  assert.equal(await text("[role=alert]"), "Ring 5 cannot move: ring 4 must be on the bar.");
  await expect(0, output("rings --from 01011").trim());
  assert.equal(await text(".state"), "01011");
  await press("ring 4");
  assert.equal(await text("[role=alert]"), "");
  await press("ring 5");
  assert.equal(await text("[role=alert]"), "Ring 5 cannot move: ring 3 must be off the bar.");
});

test("a ring off the bar hangs below one that is on it", async (t) => {
  const { page } = await open(t, "rings --from 01");
  const halves = await page.locator(".ring.far").all();
  const [on, off, bar] = await Promise.all([...halves, page.locator(".bar.far")].map((e) => e.boundingBox()));
  assert.ok(on.y < bar.y && bar.y < off.y);
});

test("counts stay exact with 128 rings", async (t) => {
  const total = BigInt(output("rings 128"));
  const { page, press, expect, goTo, text } = await open(t, "rings 128");
  await press("ring 1");
  await expect(1, total + 2n);
  await press("Back");
  await goTo(total / 3n);
  await expect(total / 3n, total);
  assert.equal(BigInt(output(`rings --from ${await text(".state")}`)), total - total / 3n);
  await page.getByRole("slider").press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(total - 1n, total);
  assert.equal(await text(".state"), "1".repeat(127) + "0");
});

/** For each ring, ring 1 first: points round its metal, inside it and on its number, but on no other ring. */
const pointsOnRings = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)].reverse();
    const [far, near, numbers] = [".ring.far", ".ring:not(.far)", ".ring-buttons span"].map(all);
    const at = (half, part) => half.getPointAtLength(part * half.getTotalLength()).matrixTransform(half.getScreenCTM());
    const local = (half, point) => point.matrixTransform(half.getScreenCTM().inverse());
    return far.map((_, ring) => {
      const others = [...far, ...near].filter((half) => half !== far[ring] && half !== near[ring]);
      // A click lands on a whole pixel, so keep a pixel's distance.
      const around = ({ x, y }) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => new DOMPoint(x + dx, y + dy)));
      const isClear = (point) => !others.some((half) => around(point).some((p) => half.isPointInStroke(local(half, p))));
      const metal = [far[ring], near[ring]].flatMap((half) => [0.15, 0.5, 0.8, 1].map((part) => at(half, part)));
      const [a, b] = [at(far[ring], 0), at(far[ring], 1)];
      const inside = [0.5, 0.6].map((part) => new DOMPoint(a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part));
      const { x, y, width, height } = numbers[ring].getBoundingClientRect();
      const points = [new DOMPoint(x + width / 2, y + height / 2), ...inside, ...metal];
      return points.filter(isClear).map(({ x, y }) => ({ x, y }));
    });
  });

for (const [hand, device] of Object.entries({ mouse: {}, finger: PHONE })) {
  for (const command of ["rings 4", "rings --from 110110 --to 000000"]) {
    test(`${command}: a ${hand} on a drawn ring means that ring`, async (t) => {
      const { page, hit, text, isRunning } = await open(t, command, { ...device, reducedMotion: "reduce" });
      for (const [index, points] of (await pointsOnRings(page)).entries()) {
        assert.ok(points.length >= 7);
        for (const point of points) {
          await hit(point);
          const said = (await text("#notice")) || (await text("#last-move"));
          assert.match(said, new RegExp(`^Ring ${index + 1} (cannot|slid o)`), JSON.stringify(point));
          assert.equal(await isRunning(), false);
          await page.keyboard.press("ArrowLeft");
        }
      }
    });
  }
}

test("a mouse drags a ring to move it, and a digit does nothing", async (t) => {
  const { page, hit, drag, middleOf, text, expect, isRunning } = await open(t, "rings 4", { reducedMotion: "reduce" });
  for (const [ring, dx, dy, state] of [[2, 0, 60, "0010"], [1, -60, 0, "0011"]]) {
    const from = (await pointsOnRings(page))[ring - 1][1];
    await drag(from, { x: from.x + dx, y: from.y + dy });
    assert.equal(await text(".state"), state);
  }
  await hit(await middleOf(page.locator(".state span").last()));
  assert.equal(await isRunning(), false);
  await expect(2, 10);
});

test("the keyboard moves a ring, and the next move is put into words", async (t) => {
  const { button, text } = await open(t, "rings --on 1 4");
  assert.equal(await text("#next-move"), "Next: take ring 2 off");
  assert.match(await text("#tally"), /1 is on, 0 is off/);
  await button("ring 1").press("Enter");
  assert.equal(await text("#next-move"), "Next: put ring 1 on");
  await button("ring 1").press("Space");
  assert.equal(await text(".state"), "1111");
});

test("128 rings open and jump with a handful of layouts", async (t) => {
  const { page, goTo } = await open(t, "rings 128");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const counts = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.filter(({ name }) => /^(Layout|RecalcStyle)Count$/.test(name)).map(({ value }) => value);
  };
  await page.reload();
  await goTo(BigInt(output("rings 128")) - 1n);
  const found = await counts();
  assert.ok(found.length === 2 && found.every((count) => count > 0 && count < 30), String(found));
});

test("the ring that moved scrolls into view, and a finger scrolls past many rings", async (t) => {
  const { press, button, drag, expect, middleOf } = await open(t, `rings --from 00${"1".repeat(126)}`, PHONE);
  const total = output(`rings --from 00${"1".repeat(126)}`).trim();
  const isInView = async (name) => {
    const { x, width } = await button(name).boundingBox();
    return x >= 0 && x + width <= 360;
  };
  for (const [control, shown, hidden] of [["Step", 128, 1], ["Step", 1, 128], ["Back", 1, 128], ["Back", 128, 1]]) {
    await press(control);
    assert.ok((await isInView(`ring ${shown}`)) && !(await isInView(`ring ${hidden}`)));
  }
  const from = await middleOf(button("ring 120"));
  await drag(from, { ...from, x: from.x - 150 });
  assert.equal(await isInView("ring 128"), false);
  await expect(0, total);
});
