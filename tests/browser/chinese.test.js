// Each page in a Chinese browser, through a whole game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { moves } from "./pages.js";
import { PHONE, STILL, open } from "./player.js";

/** All that can be read or heard, apart from the switch. */
const allText = (page) =>
  page.evaluate(() => {
    const attributes = ["aria-label", "aria-valuetext", "title", "placeholder"];
    const named = attributes.flatMap((name) => [...document.querySelectorAll(`[${name}]`)].map((e) => e.getAttribute(name)));
    const shown = [...document.querySelectorAll("h1, #rule, main, footer")].map((part) => part.textContent);
    return [document.title, ...shown, ...named].join("\n");
  });

async function assertChinese(page) {
  assert.equal((await allText(page)).replace(/HDU|ABCD?|III?|IV|Esc|Tab/g, "").match(/[a-z]{2,}/gi), null);
}

const SMALLER = ["AB AB", /^2 号盘不能放到 1 号盘上：大盘不能压在小盘上/];
const GAMES = [
  ["hanoi2 3", "汉诺塔II", [SMALLER, ["B", /^B 柱上没有盘子/]]],
  ["hanoi3 2", "汉诺塔III", [SMALLER, ["AC", /相邻的柱子/]]],
  ["hanoi4 3", "汉诺塔IV", [["AB AB", /只有最大的盘子/], ["AB BC AB AB CB", /上面不能再放盘子/], ["AC", /相邻的柱子/]]],
  ["hanoi5 3 2", "汉诺塔V", [SMALLER]],
  ["rings 3", "九连环", [["3", /要先取下第 1 环/], ["2 3", /要先套上第 2 环/]]],
];

for (const [command, title, refusals] of GAMES) {
  test(`${command} in Chinese`, async (t) => {
    const { page, button, text, status } = await open(t, command, { ...PHONE, ...STILL, locale: "zh-CN" });
    const isRings = command.startsWith("rings");
    async function tap(pieces) {
      for (const piece of pieces.replaceAll(" ", "")) await button(isRings ? `第 ${piece} 环` : `${piece} 柱`).tap();
      await assertChinese(page);
    }
    assert.ok((await page.title()).endsWith(title));
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
    for (const [pieces, refusal] of refusals) {
      await tap(pieces);
      assert.match(await text("#notice"), refusal);
      await button("重来").tap({ force: true });
    }
    const way = isRings ? [..."13121"] : moves(command.replace("5 3 2", "5 3")).map((line) => line.replace(/[^A-D]/g, ""));
    for (const move of [way[0], [...way[0]].reverse().join(""), ...way]) await tap(move);
    assert.ok((await text("#last-move")).endsWith(`。完成！用了 ${way.length + 2} 步，最少只要 ${way.length} 步。`));
    await button("后退").tap();
    await page.getByLabel("跳到").fill("999");
    await page.keyboard.press("Enter");
    assert.match(await text("#notice"), /^请输入 0 到 \d+ 之间的整数/);
    await assertChinese(page);

    const chinese = await allText(page);
    await button("English").tap();
    assert.equal(await status(), `Step ${way.length + 1} of ${way.length + 2}`);
    assert.equal((await allText(page)).match(/\p{Script=Han}/gu), null);
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    await button("中文").tap();
    assert.equal(await allText(page), chinese);
  });
}

test("any zh browser gets Chinese, and any other English", async (t) => {
  for (const [locale, status] of [["zh-TW", "第 0 步，共 1 步"], ["zh", "第 0 步，共 1 步"], ["ja-JP", "Step 0 of 1"]]) {
    assert.equal(await (await open(t, "rings 1", { locale })).status(), status);
  }
});

test("--lang decides in any browser, and the button still switches", async (t) => {
  for (const command of ["hanoi5 1", "rings --from 0"]) {
    const chinese = await open(t, `${command} --lang zh`, { locale: "en-US" });
    await assertChinese(chinese.page);
    assert.equal(await chinese.page.locator("html").getAttribute("lang"), "zh-CN");
    await chinese.press("English");
    await chinese.expect(0, 1);

    const english = await open(t, `${command} --lang en`, { locale: "zh-CN" });
    await english.expect(0, 1);
    await english.press("中文");
    await assertChinese(english.page);
  }
});

test("the rings have one verb for each action", async (t) => {
  const { page, button, text } = await open(t, "rings 3", { ...PHONE, ...STILL, locale: "zh-CN" });
  assert.equal(await text("#tally"), "目标：全部取下（0 表示在杆上，1 表示已取下）");
  assert.equal(await text("#next-move"), "下一步：取下第 1 环");
  for (const ring of [1, 3]) await button(`第 ${ring} 环`).tap();
  assert.deepEqual([await text("#last-move"), await text("#next-move")], ["已取下第 3 环。", "下一步：套上第 1 环"]);
  assert.doesNotMatch(await allText(page), /上环|下环/);
});
