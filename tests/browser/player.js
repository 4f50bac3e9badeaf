// Opens the real binaries' pages in Chromium: $CHROMIUM, or the one on the PATH.
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser, savePage } from "./pages.js";

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium") });
after(() => browser.close());

/** A phone: narrow, with a finger in place of the mouse. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [from]);
  for (const part of [0.25, 0.5, 0.75, 1, 1]) {
    await touch("touchMove", [{ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }]);
    // At rest before it lifts, so that no fling swallows the next tap.
    await page.waitForTimeout(50);
  }
  await touch("touchEnd", []);
}

/** Opens the command's page. The test fails on any console message, script error or request. */
export async function open(test, command, options = {}) {
  const url = savePage(command);
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const text = (selector) => page.locator(selector).textContent();
  const status = () => page.getByRole("status").textContent();
  return {
    page,
    button,
    text,
    status,
    // Forced, since a dimmed button can be pressed too.
    press: (name) => button(name).click({ force: true }),
    /** Clicks or, on a phone, taps. */
    hit: ({ x, y }) => (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
    async middleOf(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    async drag(from, to) {
      if (options.hasTouch) return dragFinger(page, from, to);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    isRunning: async () => (await text("#run")) === "Pause",
    expect: async (step, total) => assert.equal(await status(), `Step ${step} of ${total}`),
    seek: (step) => page.getByRole("slider").fill(String(step)),
    async goTo(step) {
      await page.getByLabel("Go to").fill(String(step));
      await page.keyboard.press("Enter");
    },
    async runToEnd(total, speed = "1000") {
      await page.getByLabel("Speed").selectOption(speed);
      await button("Run").click();
      await page.getByText(`Step ${total} of ${total}`, { exact: true }).waitFor();
      await button("Run").waitFor();
    },
  };
}
