// The rings' page against `--moves`, and moves made by hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { moves, open, output } from "./player.js";

for (const command of ["rings 9", "rings --from 111111 --to 010010"]) {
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
  const before = await page.locator("#scene").innerHTML();
  assert.deepEqual(await page.locator("button.movable").allTextContents(), ["4", "1"]);
  await press("ring 5");
  assert.equal(await text("[role=alert]"), "Ring 5 cannot move: ring 4 must be on the bar.");
  await expect(0, output("rings --from 01011").trim());
  assert.equal(await page.locator("#scene").innerHTML(), before);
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
