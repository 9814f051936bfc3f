// What the course's tests share: moving about, and acting as a student does.
import { expect, site } from "./fixtures.ts";

export const idle = (page) => expect(page.locator("body")).toHaveAttribute("data-busy", "false");

/** Waits for the step whose address starts with `place`. */
export async function arrive(page, place) {
  await expect(page.locator(".lesson")).toHaveAttribute("data-step", new RegExp(`^${place}`));
  await idle(page);
}

export async function open(page, address) {
  await page.goto(`${site}#/${address}`);
  await arrive(page, address.split("?")[0]);
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await idle(page);
}

export async function clickNodes(page, nodes) {
  for (const node of nodes) {
    await page.locator(`.figure [data-node="${node}"]`).first().click();
    await idle(page);
  }
}

export const fact = (page, name) => page.locator(`[data-fact="${name}"]`).first();

export const readout = (page, label) => page.locator(".readout", { hasText: label }).locator("dd");

/** The values that a histogram prints over its bars, without trailing zeros. */
export async function bars(page, key) {
  const values = (await page.locator(`[data-key="${key}"] .bars text`).allTextContents()).map(
    Number,
  );
  return values.slice(0, values.findLastIndex((value) => value > 0) + 1);
}

/** Every node and edge that the step draws, with its place and its look. */
export const snapshot = (page) =>
  page.evaluate(() => ({
    marks: [...document.querySelectorAll(".node")]
      .map((node) => `${node.dataset.node} ${node.getAttribute("transform")} ${node.dataset.look}`)
      .sort(),
    edges: [...document.querySelectorAll(".edge")]
      .map((edge) => `${edge.dataset.pair} ${edge.dataset.look}`)
      .sort(),
  }));
