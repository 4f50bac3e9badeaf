// How long a page takes to open, and to answer its dearest move. Run `node speed.js`.
import { chromium } from "playwright-core";
import { findBrowser, savePage } from "./pages.js";

const ROUNDS = 15;
/** Each page, and the pegs of a move that leaves its listed solution. The first is the yardstick. */
const PAGES = { "hanoi2 3": "ab", "hanoi2 10": "ab", "hanoi2 103": "ad", "hanoi5 17 1": "ab" };

const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium") });
const page = await browser.newPage();
let yardstick;
for (const [command, keys] of Object.entries(PAGES)) {
  const [url, opens, moves] = [savePage(command), [], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(url);
    const [open, move] = await page.evaluate((keys) => {
      const start = performance.now();
      for (const key of keys) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      return [performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd, performance.now() - start];
    }, keys);
    opens.push(open);
    moves.push(move);
  }
  yardstick ??= Math.min(...opens);
  const opening = (Math.min(...opens) / yardstick).toFixed(2);
  console.log(`| \`${command}\` | ${opening} | ${Math.max(...moves).toFixed(0)} ms |`);
}
await browser.close();
