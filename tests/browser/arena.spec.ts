import { load } from "../../wasm/api/index.ts";
import { expect, expectAccessible, site, test } from "./fixtures.ts";

const lab = await load();
const filled = async (page) => {
  await expect(page.getByRole("grid")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator("body")).toHaveAttribute("data-busy", "false");
};
const cell = (page, attack, defence) =>
  page.getByRole("button", { name: new RegExp(`^${attack} against ${defence}:`) });
const replay = (page) => page.getByRole("region", { name: "The open cell" });

async function pick(page, label, name, text) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: label }).click();
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
}

test("every cell has a score beside blind guessing or a reason, and each attack replays", async ({
  page,
}) => {
  await page.goto(`${site}#/arena`);
  await filled(page);
  const cells = page.getByRole("grid").getByRole("button");
  await expect(cells).toHaveCount(lab.attacks().length * lab.defences().length);
  for (const label of await cells.evaluateAll((all) => all.map((one) => one.textContent))) {
    expect(label).toMatch(/\d.*; blind guessing gets <?\d|does not apply\. \w+/);
  }
  await expect(page.locator("[data-key=tradeoff] circle")).toHaveCount(lab.defences().length);
  await expectAccessible(page);

  for (const { title } of lab.attacks()) {
    const opened = page.locator(`[data-state=scored][title^="${title} against"]`).first();
    await opened.click();
    await expect(replay(page).getByRole("heading")).toContainText(title);
    await expect(replay(page).locator("dd").first()).toHaveText(
      await opened.locator("b").innerText(),
    );
    await expect(replay(page).locator("figure .node").first()).toBeVisible();
  }
  await cell(page, "Fake-edge spotting", "Shuffled numbers").click();
  await expect(replay(page)).toContainText("No edge was added.");
});

test("the keyboard moves, opens and steps, and the link keeps the cell", async ({ page }) => {
  await page.goto(`${site}#/arena`);
  await filled(page);
  await expect(page.getByRole("grid").locator("[tabindex='0']")).toHaveCount(1);
  await cell(page, "Seeded matching", "k-degree").focus();
  for (const key of ["ArrowDown", "End", "Home", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(replay(page)).toContainText("Every account is found");
  await replay(page).getByRole("slider").press("Home");
  await expect(replay(page)).toContainText("Before the release");
  await expect(page).toHaveURL(/defence=k-da&attack=planted/);
  await page.reload();
  await expect(replay(page).getByRole("heading")).toHaveText("Planted accounts against K-Da");
});

test("a cancelled matrix goes on from where it stopped", async ({ page }) => {
  await page.goto(`${site}#/arena?graph=polblogs&v=1`);
  // Cancelling from inside the page cannot lose the race with the last column.
  await page.waitForFunction(() => {
    if (!document.querySelector("[data-state=waiting]")) return false;
    document.querySelector(".arena-status button").click();
    return true;
  });
  await expect(page.getByRole("button", { name: "Go on" })).toBeVisible();
  expect(await page.locator("[data-state=waiting]").count()).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Go on" }).click();
  await filled(page);
  await expect(cell(page, "Degree", "l-diversity.*")).toHaveAccessibleName(/l = 2 is impossible/);
});

test("a phone takes the user's own graph, whose text stays text and out of the link", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site}#/arena`);
  await filled(page);
  await pick(page, "Your graph", "empty.csv", "");
  await expect(page.getByRole("alert")).toHaveText("empty.csv holds no nodes.");
  await expect(page.getByRole("grid")).toBeHidden();

  const names = ["<i>Ann</i>", "b", "c", "d", "e", "f"];
  const edges = names.slice(1).map((name) => `${names[0]},${name}`);
  await pick(page, "Your graph", "star.csv", ["source,target", ...edges].join("\n"));
  await filled(page);
  const rows = names.map((name, at) => `${name},${at % 3}`);
  await pick(page, "Node table", "people.csv", ["id,illness", ...rows].join("\n"));
  await page.getByLabel("Secret column").selectOption("illness");
  await expect(cell(page, "Homogeneity", "Shuffled numbers")).toHaveAttribute(
    "data-state",
    "scored",
  );
  await filled(page);

  await cell(page, "Degree", "Shuffled numbers").click();
  await expect(replay(page)).toBeFocused();
  await replay(page).getByRole("slider").press("ArrowLeft");
  await expect(replay(page)).toContainText("<i>Ann</i> is singled out.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Back to the matrix" }).click();
  await expect(cell(page, "Degree", "Shuffled numbers")).toBeFocused();
  expect(page.url()).not.toMatch(/star|illness/);
});
