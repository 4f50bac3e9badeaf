// Runs the real binaries, and finds a browser for their pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A small case for each binary, and its number of moves. */
export const TOTALS = { "hanoi2 12": 81, "hanoi3 4": 80, "hanoi4 5": 82, "hanoi5 6 3": 63, "rings 9": 341 };

/** One page for each kind of scene is enough for what they share. */
export const BOTH_SCENES = { "hanoi5 6 3": 63, "rings 9": 341 };

/** The path in the environment's `variable`, or else `name` on the PATH. */
export function findBrowser(variable, name) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `install ${name}, or set ${variable} to its path`);
  return path;
}

const built = execFileSync("cargo", ["build", "-q", "--message-format=json"], { cwd: root, encoding: "utf8" });
const artifacts = built.trim().split("\n").map((line) => JSON.parse(line));

/** The output of a command such as "rings 9", with `option` added. */
export function output(command, ...option) {
  const [name, ...rest] = command.split(" ");
  const { executable } = artifacts.find(({ target }) => target?.name === name);
  return execFileSync(executable, [...option, ...rest], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The text of each `--moves` line, without its number. */
export const moves = (command) => output(command, "--moves").match(/(?<=: ).*/g);

/** Saves the command's page, and returns its URL. */
export function savePage(command) {
  const file = join(scratch, "page.html");
  writeFileSync(file, output(command, "--html"));
  return pathToFileURL(file).href;
}
