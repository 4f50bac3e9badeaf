// The player's controls, on all five pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./player.js";

const TOTALS = { "hanoi2 12": 81, "hanoi3 4": 80, "hanoi4 5": 82, "hanoi5 6 3": 63, "rings 9": 341 };

for (const [command, total] of Object.entries(TOTALS)) {
  test(`${command}: buttons and slider`, async (t) => {
    const { page, press, expect, seek, status, text, runToEnd } = await open(t, command);
    await page.waitForTimeout(300);
    await press("Back");
    await expect(0, total);
    await press("Step");
    await press("Step");
    await expect(2, total);
    await press("Back");
    await expect(1, total);
    await press("Run");
    await page.getByText(/^Step ([3-9]|\d\d+) of/).waitFor();
    await press("Pause");
    const paused = await status();
    await page.waitForTimeout(400);
    assert.equal(await status(), paused);
    await seek(50);
    await expect(50, total);
    await runToEnd(total);
    await press("Step");
    await expect(total, total);
    assert.match(await text("#last-move"), /Solved/);
    await press("Reset");
    await expect(0, total);
  });

  test(`${command}: keys and clicks on the scene`, async (t) => {
    const { page, press, button, expect } = await open(t, command);
    await press("Step");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(2, total);
    await button("Step").focus();
    await page.keyboard.press("Space");
    await expect(3, total);
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.getByLabel("Speed").inputValue(), "2");
    await press("Back");
    for (const shown of ["Pause", "Run"]) {
      await page.keyboard.press("Space");
      await button(shown).waitFor({ timeout: 2000 });
    }
    for (const [side, shown] of Object.entries({ left: "Pause", right: "Run" })) {
      await page.locator("#scene").click({ button: side, position: { x: 15, y: 15 } });
      await button(shown).waitFor({ timeout: 2000 });
    }
  });

  test(`${command}: the drawing follows the window`, async (t) => {
    const { page } = await open(t, command);
    let narrower = 0;
    for (const [width, height] of [[360, 640], [800, 700], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      const drawing = await page.locator("#scene > *").boundingBox();
      assert.ok(drawing.width > narrower && drawing.x >= 0 && drawing.x + drawing.width <= width);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      narrower = drawing.width;
    }
  });

  test(`${command}: dark mode and reduced motion`, async (t) => {
    const { page } = await open(t, command);
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const animationsOfAStep = () =>
      page.evaluate(() => {
        document.getAnimations().forEach((animation) => animation.finish());
        document.getElementById("step").click();
        return document.getAnimations().length;
      });
    const light = await background();
    assert.ok((await animationsOfAStep()) > 0);
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    assert.notEqual(await background(), light);
    assert.equal(await animationsOfAStep(), 0);
  });
}

test("a case with no moves is solved already", async (t) => {
  for (const command of ["hanoi2 0", "rings 0", "rings --from 11"]) {
    const { press, expect } = await open(t, command);
    for (const name of ["Run", "Step", "Back", "Reset"]) await press(name);
    await expect(0, 0);
  }
});

test("Go to takes a step number and nothing else", async (t) => {
  const { goTo, expect, text } = await open(t, "hanoi3 4");
  await goTo("１２");
  for (const wrong of ["81", "-1", "x"]) {
    await goTo(wrong);
    await expect(12, 80);
    assert.match(await text("#notice"), /from 0 to 80/);
  }
});
