// Opens the real binaries' pages in Chromium: $CHROMIUM, or the one on the PATH.
import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findBrowser, savePage } from "./pages.js";

const executablePath = findBrowser("CHROMIUM", "chromium");
const usualBrowser = await chromium.launch({ executablePath });
after(() => usualBrowser.close());

/** The usual one hides them. */
export const launchWithScrollbars = () => chromium.launch({ executablePath, ignoreDefaultArgs: ["--hide-scrollbars"] });

/** A phone: narrow, with a finger in place of the mouse. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const STILL = { reducedMotion: "reduce" };

export const FINGER = { ...PHONE, ...STILL };

/** So low that the page must scroll. */
export const LOW_PHONE = { ...FINGER, viewport: { width: 360, height: 480 } };

async function holdFinger(page, point) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [point]);
  return {
    async moveTo(to) {
      for (const part of [0.25, 0.5, 0.75, 1, 1]) {
        await touch("touchMove", [{ x: point.x + (to.x - point.x) * part, y: point.y + (to.y - point.y) * part }]);
        // At rest before it lifts, so that no fling swallows the next tap.
        await page.waitForTimeout(50);
      }
      point = to;
    },
    jumpTo: (to) => touch("touchMove", [to]),
    release: () => touch("touchEnd", []),
  };
}

async function holdMouse({ mouse }, { x, y }) {
  await mouse.move(x, y);
  await mouse.down();
  return {
    moveTo: (to) => mouse.move(to.x, to.y, { steps: 4 }),
    jumpTo: (to) => mouse.move(to.x, to.y),
    release: () => mouse.up(),
  };
}

/** Lifts the finger at full speed, `stride` in 10 ms, so that the scroll goes on. */
export async function flick(page, from, stride) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: from.x + stride.x * index, y: from.y + stride.y * index }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index / 100 });
  }
}

/** A press that strays before it is let go. */
export async function slip({ hold }, from, [dx, dy]) {
  const held = await hold(from);
  await held.jumpTo({ x: from.x + dx, y: from.y + dy });
  await held.release();
}

/** Opens the command's page. The test fails on any console message, script error or request. */
export async function open(test, command, options = {}, browser = usualBrowser) {
  const url = savePage(command);
  const page = await browser.newPage({ locale: "en-US", ...options });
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
  const hold = (point) => (options.hasTouch ? holdFinger : holdMouse)(page, point);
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
    hold,
    async drag(from, to) {
      const held = await hold(from);
      await held.moveTo(to);
      await held.release();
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
