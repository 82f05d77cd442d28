// Opens reports in headless Chromium. SKULKER and CHROMIUM name the two programs, if they are not the debug
// build and the `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../../../..", import.meta.url));
const skulker = process.env.SKULKER ?? join(root, "target", "debug", "skulker");
const folder = mkdtempSync(join(tmpdir(), "skulker-"));
const stored = (name) => readFileSync(join(root, "levels", `${name}.toml`), "utf8");
let browser;

before(async () => {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or set CHROMIUM to a browser's path");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

// Runs `body` on a level's report, offline, and fails if the page complains or asks for anything.
async function withReport(level, body) {
  const [source, report] = ["level.toml", "level.html"].map((name) => join(folder, name));
  writeFileSync(source, level);
  execFileSync(skulker, ["report", source, "-o", report, "--timeout", "300"]);
  const page = await browser.newPage({ offline: true, viewport: { width: 1400, height: 900 } });
  const [trouble, address] = [[], pathToFileURL(report).href];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === address || trouble.push(request.url()));
  await page.goto(address);
  await body(page, statSync(report).size);
  await page.close();
  assert.deepEqual(trouble, []);
}

const scrub = (page, time) => page.locator("#scrubber").fill(String(time));
const shown = (page, feature) => page.locator(`.${feature}[id^=sprite]:not([display=none])`);
const clock = (page) => page.locator("#scrubber").evaluate((scrubber) => scrubber.valueAsNumber);

const ROOM = "format = 1\nbounds = [[0, 0], [20, 0], [20, 10], [0, 10]]\n";
const WALK = `${ROOM}player = { start = [1, 1], goal = [19, 1] }\n`;

// Whether a feature is painted at a point of the room. The browser's hit test heeds transforms and clipping.
function isPainted(page, feature, place) {
  const test = ([feature, [x, y]]) => {
    const floor = document.querySelector(".Floor > :last-child");
    const box = floor.getBBox();
    const pixel = new DOMPoint(box.x + (box.width * x) / 20, box.y + box.height * (1 - y / 10));
    const onScreen = pixel.matrixTransform(floor.getScreenCTM());
    return document.elementsFromPoint(onScreen.x, onScreen.y).some((it) => it.closest(`.${feature}`));
  };
  return page.evaluate(test, [feature, place]);
}

test("the scrubber moves the player, the guards and their views, which walls cut off", async () => {
  const level = `${WALK}
    wall = [{ polygon = [[10, 7], [11, 7], [11, 9], [10, 9]] }]
    guard = [{ name = "Ada", at = [2, 8], fov = 40, range = 6, speed = 2, patrol = [{ go = [8, 8] }] }]`;
  await withReport(level, async (page) => {
    const expect = async (feature, places) => {
      for (const [x, y, wanted] of places) assert.equal(await isPainted(page, feature, [x, y]), wanted, `${x}, ${y}`);
    };
    await expect("Player", [[1, 1, true], [10, 1, false]]);
    await expect("View", [[7.5, 8, true], [9, 8, false]]);
    await scrub(page, 3);
    await expect("Player", [[1, 1, false], [10, 1, true]]);
    await expect("Guard", [[2, 8, false], [8, 8, true]]);
    await expect("View", [[7, 8, false], [9, 8, true], [12, 8, false]]);
    // Half way through turning back, by way of +y.
    await scrub(page, 3.5);
    await expect("View", [[8, 9.5, true], [8, 6.5, false]]);
    // The round takes 8 s, and starts over.
    await page.selectOption("#take", { label: "The guards' rounds" });
    await page.locator("#scrubber").click();
    assert.ok(Math.abs((await clock(page)) - 4) < 0.2);
    await scrub(page, 8);
    await expect("Guard", [[2, 8, true]]);
  });
});

test("play runs at the chosen speed to the end, and pause holds still", async () => {
  await withReport(WALK, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.selectOption("#speed", "2");
    await page.click("#play");
    await page.clock.runFor(1000);
    await page.click("#play");
    const paused = await clock(page);
    assert.ok(Math.abs(paused - 2) < 0.1, `${paused}`);
    await page.clock.runFor(1000);
    assert.equal(await clock(page), paused);
    await page.click("#play");
    await page.clock.runFor(3000);
    assert.equal(await page.textContent("#clock"), "6.00 / 6.00 s");
    assert.equal(await page.textContent("#play"), "Play");
  });
});

test("a guard called </script><b> shows as typed, as it falls, is carried and is stashed", async () => {
  const name = "</script><b>";
  await withReport(stored("puzzles/stash").replace(/name = "[^"]*"/, `name = "${name}"`), async (page) => {
    const words = async (feature) => (await shown(page, feature).allTextContents()).map((text) => text.trim());
    assert.ok((await words("Label")).includes(name));
    assert.equal(await page.locator("b").count(), 0);
    const views = await shown(page, "View").count();
    const event = (text) => page.locator("[data-take='0'] li", { hasText: text }).getByRole("button");
    await event(`take down ${name}`).click();
    assert.deepEqual(await words("Fallen"), [`${name}, carried`]);
    assert.equal(await shown(page, "View").count(), views - 1);
    await event(`stash ${name}`).click();
    assert.deepEqual(await words("Fallen"), [`${name}, stashed`]);
  });
});

test("an impossible level shows its blocker, and each map is a layer", async () => {
  await withReport(stored("puzzles/window-short"), async (page) => {
    assert.match(await page.textContent("#verdict"), /^Impossible/);
    assert.match(await page.textContent("aside"), /Eye alone makes it impossible/);
    for (const map of ["watched", "never-watched", "arrival", "hides-body"]) {
      await page.check(`[name=map][value=${map}]`);
      assert.equal(await page.locator("[data-map]:not([display=none])").getAttribute("data-map"), map);
    }
  });
});

test("a hiding level shows shadows and agents", async () => {
  const level = `${ROOM}
    wall = [{ polygon = [[9, 4], [11, 4], [11, 6], [9, 6]] }]
    observer = { path = [[2, 5], [2, 1], [18, 1], [18, 5]], step = 0.25 }`;
  await withReport(level, async (page) => {
    const shadows = () => Promise.all([14, 6].map((x) => isPainted(page, "Shadow", [x, 5])));
    const agents = await shown(page, "HiddenAgent").count();
    assert.deepEqual(await shadows(), [true, false]);
    await scrub(page, 96);
    assert.deepEqual(await shadows(), [false, true]);
    const [hidden, seen] = [await shown(page, "HiddenAgent").count(), await shown(page, "SeenAgent").count()];
    assert.ok(hidden > 0 && hidden + seen === agents, `${hidden} + ${seen} of ${agents}`);
  });
});

test("a medium compound's report is under 2 MB, and every take plays", async () => {
  await withReport(stored("compounds/stash-medium-1"), async (page, bytes) => {
    assert.ok(bytes < 2_000_000, `${bytes} bytes`);
    for (let index = 0; index < (await page.locator("#take option").count()); index++) {
      await page.selectOption("#take", { index });
      const atFirst = await page.locator("#stage").screenshot();
      await scrub(page, 5);
      assert.ok(!atFirst.equals(await page.locator("#stage").screenshot()));
    }
  });
});
