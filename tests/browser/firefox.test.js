// One run of each kind of page in Firefox: $FIREFOX, or firefox-esr on the PATH.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { BOTH_SCENES, findBrowser, moves, savePage } from "./pages.js";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("FIREFOX", "firefox-esr") });
after(() => browser.close());

for (const [command, total] of Object.entries(BOTH_SCENES)) {
  test(`${command} in Firefox: by hand, by key and by Run`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(savePage(command));
    const reaches = (step) =>
      page.waitForFunction((text) => document.getElementById("status").textContent === text, {}, `Step ${step} of ${total}`);
    const clickMiddle = async (selector, index) => {
      const { x, y, width, height } = await (await page.$$(selector)).at(index).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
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
