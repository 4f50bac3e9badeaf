// Opens the real binaries' pages in Chromium: $CHROMIUM, or the one on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "install chromium, or set CHROMIUM to its path");
const browser = await chromium.launch({ executablePath });
const scratch = mkdtempSync(join(tmpdir(), "pages-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The output of a command such as "rings 9", with `option` added. */
export function output(command, ...option) {
  const [name, ...rest] = command.split(" ");
  const cargo = ["run", "-q", "-p", name, "--", ...option, ...rest];
  return execFileSync("cargo", cargo, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The text of each `--moves` line, without its number. */
export const moves = (command) => output(command, "--moves").match(/(?<=: ).*/g);

/** Opens the command's page. The test fails on any console message, script error or request. */
export async function open(test, command, options = {}) {
  const file = join(scratch, "page.html");
  writeFileSync(file, output(command, "--html"));
  const url = pathToFileURL(file).href;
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
    press: (name) => button(name).click(),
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
