// The player's controls, on a tower's page and on the rings'.
import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "./drawn.js";
import { BOTH_SCENES, TOTALS, output } from "./pages.js";
import { PHONE, STILL, open } from "./player.js";

for (const [command, total] of Object.entries(BOTH_SCENES)) {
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

  test(`${command}: only a plain mouse click beside the puzzle runs`, async (t) => {
    for (const device of [{}, PHONE]) {
      const { page, hit, drag, expect, isRunning } = await open(t, command, device);
      const { x, y, height } = await page.locator("#scene").boundingBox();
      const beside = { x: x + 3, y: y + height / 2 };
      await drag(beside, { ...beside, y: beside.y + 30 });
      await page.keyboard.down("Control");
      await hit(beside);
      await page.keyboard.up("Control");
      await page.getByLabel("Go to").fill("5");
      await hit(beside);
      await page.getByText(`Step 5 of ${total}`).waitFor();
      assert.equal(await isRunning(), false);
      await expect(5, total);
      await hit(beside);
      assert.equal(await isRunning(), device !== PHONE);
    }
  });

  test(`${command}: the next move is named, and made, and after Back named again`, async (t) => {
    const { press, text, seek, button } = await open(t, command);
    const piece = async (selector) => (await text(selector)).match(/(disk|ring) \d+/i)[0].toLowerCase();
    const dimmed = () => Promise.all(["Run", "Step", "Back", "Reset"].map((name) => button(name).isDisabled()));
    assert.deepEqual(await dimmed(), [false, false, true, true]);
    for (let step = 0; step < 6; step++) {
      const [next, nextPiece] = [await text("#next-move"), await piece("#next-move")];
      await press("Step");
      assert.equal(await piece("#last-move"), nextPiece);
      await press("Back");
      assert.equal(await piece("#last-move"), nextPiece);
      assert.match(await text("#last-move"), / back /);
      assert.equal(await text("#next-move"), next);
      await press("Step");
    }
    await seek(total);
    assert.equal(await text("#next-move"), "");
    assert.deepEqual(await dimmed(), [true, true, false, false]);
  });

  test(`${command}: a contrast theme leaves the puzzle drawn`, async (t) => {
    const { page } = await open(t, command);
    const paint = () =>
      page.locator(".disk, .peg, .base, .ring, .movable span").evaluateAll((parts) =>
        parts.map((part) => getComputedStyle(part)).map((style) => [style.background, style.stroke]),
      );
    const usual = await paint();
    await page.emulateMedia({ forcedColors: "active" });
    assert.ok(usual.length > 5);
    assert.deepEqual(await paint(), usual);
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

test("a phone shows every page's hint and controls, upright and on its side, in both languages", async (t) => {
  for (const command of Object.keys(TOTALS)) {
    const { page } = await open(t, command, PHONE);
    for (const [width, height] of [[360, 640], [640, 360], [360, 640], [640, 360]]) {
      await page.setViewportSize({ width, height });
      for (const selector of ["#scene", ".buttons", "#slider", "#go-to", "#next-move", "#hint", "#language"]) {
        const box = await page.locator(selector).boundingBox();
        assert.ok(box.height > 0 && box.y + box.height <= height && box.x + box.width <= width, `${command} ${selector}`);
      }
      assert.ok((await page.locator("#slider").boundingBox()).height >= 44);
      if (width > height) await page.locator("#language").tap();
    }
  }
});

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
  for (const wrong of ["81", "-1", "x", "1,2", "1.000"]) {
    await goTo(wrong);
    await expect(12, 80);
    assert.match(await text("#notice"), /from 0 to 80/);
  }
});

test("Go to takes grouped digits, and hands the keys back", async (t) => {
  const { page, goTo, expect, isRunning } = await open(t, "hanoi2 64");
  for (const typed of ["9,216", "９，２１６", "9 216"]) {
    await page.getByLabel("Go to").pressSequentially(typed);
    assert.equal(await isRunning(), false);
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    await expect(9217, 18433);
  }
  await goTo("");
  await page.keyboard.press("ArrowLeft");
  await expect(9216, 18433);
});

test("Enter tries a refused step again", async (t) => {
  const { page, goTo, press, text, expect } = await open(t, "hanoi5 11", STILL);
  // A move by hand would drop the text. Back keeps it, and here makes the way a step longer.
  await play(page, "AB BC");
  await goTo(2049);
  assert.equal(await text("#notice"), "Enter a whole number from 0 to 2048.");
  await press("Back");
  await expect(1, "at most 2049");
  await page.getByLabel("Go to").press("Enter");
  await expect(2049, 2049);
});

test("a press on a ring drops a step that was refused, which may then be typed again", async (t) => {
  const { page, goTo, press, expect } = await open(t, "rings 9");
  await goTo(343);
  await press("ring 2");
  assert.equal(await page.getByLabel("Go to").inputValue(), "");
  await goTo(343);
  await expect(343, 343);
});

test("typing a step and pressing Pause pauses there", async (t) => {
  for (const device of [{}, PHONE]) {
    const { page, press, button, hit, middleOf, expect, isRunning } = await open(t, "rings 9", device);
    await press("Run");
    await page.getByLabel("Go to").fill("200");
    await hit(await middleOf(button("Pause")));
    assert.equal(await isRunning(), false);
    await expect(200, 341);
  }
});

test("a step of 39 digits shows whole in Go to", async (t) => {
  const { page } = await open(t, "rings 128");
  await page.getByLabel("Go to").fill(output("rings 128").trim());
  for (const [width, height] of [[1280, 720], [360, 640], [640, 360]]) {
    await page.setViewportSize({ width, height });
    assert.ok(await page.getByLabel("Go to").evaluate((field) => field.scrollWidth <= field.clientWidth));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});
