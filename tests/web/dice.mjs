import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { assertAccessible, runTests, shows } from "./browser.mjs";

const settled = (page) => page.waitForFunction(() => /ready|refused/.test(document.body.dataset.state));

async function openDice(profile, query = "") {
  const page = await profile.newPage();
  await page.goto(`dice/${query}`);
  await settled(page);
  return page;
}

async function enter(page, roll) {
  await page.fill("#notation", roll);
  await settled(page);
}

await runTests({
  async "C2, C3: it prints what the command line prints"(profile) {
    const page = await openDice(profile);
    const rolls = ["2d20kh1", "2d20kl1", "4d6dl1", "5d2", "8d6", "1d8-1d4", "(1d4+1)*3", "1d6!", "{1d8,1d6}kh1", "300d6dl1"];
    for (const roll of [...rolls, "1000d100kh500"]) {
      await enter(page, roll);
      const printed = execFileSync("build/assay", ["dice", roll, "--table"], { encoding: "utf8" }).replace(/ +/g, " ");
      const [range, mean, modes, deviation] = await page.locator(".calculator > .figures dd").allTextContents();
      const rows = await page.locator("#rows tr").evaluateAll((found) =>
        found.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));
      const lines = printed.split("\n").map((line) => line.replace(/ \(.*/, "").trim());
      assert.ok(rows.length > 0);
      for (const line of [`Range ${range}`, `Mean ${mean}`, `Most likely ${modes}`, `Standard deviation ${deviation}`, ...rows]) {
        assert.ok(lines.includes(line), `${roll}: ${line}`);
      }
    }
    await shows(page, "#status", /estimates from 200,000 simulated rolls/);
    await page.click("text=Advantage");
    await shows(page, "#mean", "13.83");
    await page.click("text=Disadvantage");
    await shows(page, "#mean", "7.18");
  },

  async "C1, C9: the selector, the target and the URL"(profile) {
    const page = await openDice(profile, "?roll=1d20+4&target=15");
    await shows(page, "#at-least", "50%");
    await page.getByLabel("Add a d4").press("Enter");
    await shows(page, "#range", "6 to 28");
    assert.equal(await page.inputValue("#notation"), "1d4+1d20+4");
    await enter(page, "1d6 + 0");
    await page.click('[data-low="6"]');
    await page.fill("#tries", "4");
    await shows(page, "#at-least", "51.77%");
    await page.waitForURL(/tries=4/);
    await page.reload();
    await shows(page, "#at-least", "51.77%");
    assert.equal(await page.inputValue("#notation"), "1d6 + 0");
    await page.fill("#tries", "0");
    await shows(page, "#target-note", /Give 1 to/);
  },

  async "C4: a roll adds up, and marks the chart"(profile) {
    const page = await openDice(profile, "?roll=4d6dl1");
    await page.press("#notation", "Enter");
    const total = await page.textContent("#mark");
    const kept = await page.locator("#throw > span").allTextContents();
    assert.equal(kept.length, 3);
    assert.equal(kept.reduce((sum, face) => sum + Number(face), 0), Number(total));
    assert.equal(await page.locator(`[data-low="${total}"] #mark`).count(), 1);
    await assertAccessible(page);
  },

  async "a faulty roll is pointed at, stays text, and shows no figures"(profile) {
    const page = await openDice(profile, `?roll=${encodeURIComponent("2d6×<img src=x>")}`);
    await shows(page, "#refusal mark", "<");
    assert.equal(await page.locator("img").count(), 0);
    await enter(page, "2d6");
    await enter(page, "2d6q1");
    await shows(page, "#refusal mark", "q");
    assert.equal(await page.isVisible("#mean"), false);
    await assertAccessible(page);
  },

  async "a heavy roll leaves the page free, and gives way to the next"(profile) {
    const page = await openDice(profile);
    await page.fill("#notation", "1000d20kh500");
    await page.getByLabel("Add a d8").click();
    await shows(page, "#range", "1 to 8");
    await enter(page, "100d100");
    await shows(page, "#page", "4901 to 5000 of 9,901");
    await page.click("#later");
    await shows(page, "#rows th", "5100");
  },
});
