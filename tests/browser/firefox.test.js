// Each kind of page in Firefox, by mouse, key and finger: $FIREFOX, or firefox-esr on the PATH.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { BOTH_SCENES, findBrowser, moves, savePage } from "./pages.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("FIREFOX", "firefox-esr"),
  extraPrefsFirefox: { "dom.w3c_touch_events.enabled": 1 },
});
after(() => browser.close());

/** The middle of one of the shapes that match `selector`. */
async function middleOf(page, selector, index) {
  const { x, y, width, height } = await (await page.$$(selector)).at(index).boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

for (const [command, total] of Object.entries(BOTH_SCENES)) {
  test(`${command} in Firefox: by hand, by key and by Run`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(savePage(command));
    const reaches = (step) =>
      page.waitForFunction((text) => document.getElementById("status").textContent === text, {}, `Step ${step} of ${total}`);
    const clickMiddle = async (selector, index) => {
      const { x, y } = await middleOf(page, selector, index);
      await page.mouse.click(x, y);
    };

    if (command.startsWith("rings")) {
      await clickMiddle(".inside", -1);
    } else {
      const [first] = moves("hanoi5 6");
      await clickMiddle(".disk", 0);
      await clickMiddle(".peg", "ABCD".indexOf(first.at(-1)));
    }
    await reaches(1);
    await page.type("#go-to", "40");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowRight");
    await reaches(41);
    await page.select("#speed", "1000");
    await page.click("#run");
    await reaches(total);
    await page.close();
    assert.deepEqual(errors, []);
  });
}

/** What is tapped in turn, and what the page then shows. A tap that acts twice, or never, shows another. */
const TAPS = {
  "a disk and an empty peg": ["hanoi5 3", [[".disk", 0, "Step 0 of 7", 1], [".peg", 2, "Step 1 of 7", 0]]],
  "a ring": ["rings 9", [['[data-ring="1"] .inside', 0, "Step 1 of 341", 0]]],
  "a ring's number": ["rings 9", [['button[data-ring="1"]', 0, "Step 1 of 341", 0]]],
};

// Chromium hides a finger's small moves from the page, so only Firefox can show this.
for (const [piece, [command, taps]] of Object.entries(TAPS)) {
  test(`in Firefox, a tap that slips by 0 to 14 px acts once on ${piece}`, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.goto(savePage(command));
    const wrong = [];
    for (let pixels = 0; pixels <= 14; pixels++) {
      for (const [right, down] of [[pixels, 0], [0, -pixels]]) {
        await page.click("#reset");
        for (const [selector, index, status, lifted] of taps) {
          const { x, y } = await middleOf(page, selector, index);
          const touch = await page.touchscreen.touchStart(x, y);
          if (pixels > 0) await touch.move(x + right, y + down);
          await touch.end();
          const shown = await page.evaluate(() => [
            document.getElementById("status").textContent,
            document.querySelectorAll('.column[aria-pressed="true"]').length,
          ]);
          if (shown[0] !== status || shown[1] !== lifted) wrong.push(`${selector} by ${right}, ${down}: ${shown}`);
        }
      }
    }
    assert.deepEqual(wrong, []);
  });
}
