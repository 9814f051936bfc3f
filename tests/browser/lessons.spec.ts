import { load } from "../../wasm/api/index.ts";
import { catalogue } from "../../web/graphs/catalogue.ts";
import { arrive, bars, clickNodes, fact, idle, open, press, readout } from "./course.ts";
import { expect, expectAccessible, test } from "./fixtures.ts";

const puzzles = {
  "histogram/puzzle-edge": "find-edge",
  "histogram/puzzle-epsilon": "choose-epsilon",
  "bounding/puzzle": "bound-triangles",
  "audit/puzzle": "break-bound",
  "degree/puzzle": "hide-degrees",
  "bridges/puzzle": "hide-reach",
  "diversity/puzzle": "find-leak",
  "subgraph/puzzle": "split-groups",
  "limits/puzzle": "find-person",
};
const lessons = [...new Set(Object.keys(puzzles).map((place) => place.split("/")[0]))];

const currentStep = (page) => page.locator(".lesson").getAttribute("data-step");

async function next(page) {
  const link = page.locator("a[rel=next]");
  const [place] = (await link.getAttribute("href")).slice(2).split("?");
  await link.click();
  await arrive(page, place);
}

/** Calls `visit` on each step of a lesson. */
async function walk(page, lesson, visit) {
  await open(page, lesson);
  for (let left = await page.locator(".dots a").count(); left > 0; left--) {
    await visit(await currentStep(page));
    await expect(page.locator(".notice")).toHaveCount(0);
    if (left > 1) await next(page);
  }
}

async function solve(page, lab, kind) {
  await press(page, "New puzzle");
  await expect(page.locator(".stage")).toHaveAttribute("data-solved", "false");
  const seed = kind === "choose-epsilon" ? 3 : 2;
  await expect(page).toHaveURL(new RegExp(`seed=${seed}`));
  for (const hint of [1, 2, 3]) {
    await press(page, "Hint");
    await expect(page.locator(".remarks")).toContainText(`Hint ${hint} of 3`);
  }
  const { toggles, picks, epsilon } = lab.makePuzzle(kind, seed).solution;
  await clickNodes(page, [...toggles, ...picks]);
  if (epsilon > 0) {
    await page.getByRole("slider").fill(String(Math.round(epsilon * 20) - 1));
    await idle(page);
    await press(page, "Check");
  }
  await expect(page.locator(".remarks")).toContainText("Solved");
}

test("a student finishes every lesson and solves every puzzle", async ({ page }) => {
  test.slow();
  const lab = await load();
  await open(page, "");
  for (let step = await currentStep(page); step !== "limits/end"; step = await currentStep(page)) {
    await expect(page.locator(".figure-body > *").first()).toBeVisible();
    if (step in puzzles) await solve(page, lab, puzzles[step]);
    await next(page);
  }
  await expect(page.locator(".remarks")).toContainText("You have solved every puzzle");
  await page.reload();
  await expect(page.getByRole("link", { name: /, finished$/ })).toHaveCount(lessons.length);
});

for (const [graph, histogram] of [
  ["ten-node", [2, 3, 10, 1, 1]],
  ["football", [96, 68, 38, 18, 66, 108, 115, 94, 10]],
]) {
  test(`lesson 1 can be played on ${graph}`, async ({ page }) => {
    await open(page, "");
    await page.getByLabel("Graph", { exact: true }).selectOption(graph);
    await expect.poll(() => bars(page, "published")).toEqual(histogram);
    await page.locator('[data-key="published"] [data-link="t-2"]').hover();
    await expect(page.locator(".edge.lit")).toHaveCount(histogram[2]);

    await next(page);
    expect(await bars(page, "joined")).toEqual(await bars(page, "published"));
    expect(await bars(page, "parted")).not.toEqual(histogram);
    await press(page, "Guess not friends");
    await expect(page.locator(".remarks")).toContainText("Look again");
    await press(page, "Guess friends");
    await expect(page.locator(".remarks")).toContainText("Right");

    await next(page);
    const figures = () =>
      Promise.all(
        ["best attacker", "error"].map(async (label) =>
          Number((await readout(page, label).textContent()).replace(/[^\d.]/g, "")),
        ),
      );
    const [sure, small] = await figures();
    for (let round = 0; round < 6; round++) await press(page, "Guess friends");
    await expect(readout(page, "your score")).toHaveText(/^\d of 6$/);
    await page.getByRole("slider", { name: "Privacy budget ε" }).fill("7");
    await expect(readout(page, "your score")).toHaveText("0 of 0");
    const [unsure, large] = await figures();
    expect(sure).toBeGreaterThan(90);
    expect(unsure).toBeLessThan(73.1);
    expect(large).toBeGreaterThan(small);
  });
}

test("two clicks toggle an edge, by mouse or keyboard, and Undo takes it back", async ({
  page,
}) => {
  await open(page, "");
  await clickNodes(page, [0, 6]);
  expect(await bars(page, "published")).toEqual([3, 1, 10, 2]);
  await press(page, "Undo");
  expect(await bars(page, "published")).toEqual([2, 3, 10, 1, 1]);
  await page.locator('[data-node="0"]').focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
    await idle(page);
  }
  await expect(fact(page, "edges")).toHaveText("16");
});

test("TSER keeps 8 of the ten-node graph's triangles", async ({ page }) => {
  await open(page, "bounding/steps");
  await press(page, "Step");
  await expect(page.locator(".remarks")).toContainText("A–B has 4 triangles");
  await page.getByRole("slider", { name: "Deletion" }).press("End");
  await expect(readout(page, "left by TSER")).toHaveText("8");
});

for (const lesson of lessons) {
  test(`${lesson}: every graph and every alternative works on every step`, async ({ page }) => {
    test.slow();
    await walk(page, lesson, async (step) => {
      const picker = page.getByLabel("Graph", { exact: true });
      const home = (await picker.count()) > 0 ? await picker.inputValue() : undefined;
      const graphs = await picker
        .locator("option")
        .evaluateAll((all) => all.map(({ value }) => value));
      for (const graph of home ? [...graphs.filter((id) => id in catalogue), home] : []) {
        await picker.selectOption(graph);
        await idle(page);
        await expect(page.locator(".credit"), `${step} on ${graph}`).toHaveText(
          catalogue[graph].credit,
        );
      }
      for (const radio of await page.getByRole("radio").all()) {
        await radio.check();
        await idle(page);
      }
      for (const slider of await page.getByRole("slider").all()) {
        for (const key of ["Home", "End"]) {
          await slider.press(key);
          await idle(page);
          await expect(page.locator(".notice"), `${step} at ${key}`).toHaveCount(0);
        }
      }
    });
  });

  test(`${lesson}: every step is accessible, wide and light or narrow and dark`, async ({
    page,
  }) => {
    await walk(page, lesson, () => expectAccessible(page));
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme: "dark" });
    await walk(page, lesson, () => expectAccessible(page));
  });
}
