import { readFileSync } from "node:fs";
import { idle } from "./course.ts";
import { expect, expectAccessible, site, test } from "./fixtures.ts";

const example = (name) => ({
  name,
  text: readFileSync(new URL(`../../examples/graphs/${name}`, import.meta.url), "utf8"),
});
const rowsOf = (text) =>
  text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
const readout = (page, label) =>
  page.locator(".readout", { has: page.getByText(label, { exact: true }) }).locator("dd");
const press = (scope, name) => scope.getByRole("button", { name }).first().click();

async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text } of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main h1", "drop", { dataTransfer });
}

async function save(page, box, label) {
  const started = page.waitForEvent("download");
  await press(page.getByRole("group", { name: box }), `Download ${label}`);
  const file = await started;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function release(page, number) {
  await press(page, "Make the release");
  await expect(page.getByRole("heading", { name: `Release ${number}` })).toBeVisible();
}

test.beforeEach(({ page }) => page.goto(`${site}#/workbench`));

test("two CSV files go from drop to a download that an independent check passes", async ({
  page,
}) => {
  const [edges, nodes] = [example("football.edges.csv"), example("football.nodes.csv")];
  await expectAccessible(page);
  await drop(page, nodes, edges);
  await expect(readout(page, "edges")).toHaveText("613");
  await page.getByLabel("Role of team").selectOption("Identifier");
  await page.getByLabel("Role of conference").selectOption("Sensitive");
  await page.getByLabel("Crowd size k").press("ArrowRight");
  await expect(page.getByText("It singles out 1 person: Connecticut.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download" })).toHaveCount(0);
  await release(page, 1);
  await idle(page);
  await expect(page.locator('[data-key="tradeoff"]')).toContainText("k = 7");
  await expectAccessible(page);

  await page.getByLabel("File format").selectOption("CSV");
  const shared = [await save(page, "To share", "edges"), await save(page, "To share", "nodes")];
  const key = await save(page, "Keep private", "the key");
  const report = await save(page, "Keep private", "the report");
  expect([...shared, key, report].map(({ name }) => name)).toEqual([
    "release-1.csv",
    "release-1.nodes.csv",
    "PRIVATE-key-1.csv",
    "PRIVATE-report-1.html",
  ]);

  // Every degree is shared by 7 nodes, no more than half of them in one conference.
  const [links, people] = shared.map(({ text }) => rowsOf(text));
  expect(shared[1].text).toMatch(/^id,conference\n[\d,\n]+$/);
  const degreeOf = (id) => links.filter((link) => link.includes(id)).length;
  for (const [id, conference] of people) {
    const crowd = people.filter(([other]) => degreeOf(other) === degreeOf(id));
    expect(crowd.length).toBeGreaterThanOrEqual(7);
    expect(2 * crowd.filter(([, other]) => other === conference).length).toBeLessThanOrEqual(
      crowd.length,
    );
  }

  // The key leads back to the same conferences and nearly the same games.
  const numberOf = Object.fromEntries(rowsOf(key.text));
  const conferenceOf = Object.fromEntries(people);
  for (const [id, , conference] of rowsOf(nodes.text))
    expect(conferenceOf[numberOf[id]]).toBe(conference);
  const games = new Set(links.flatMap(([u, v]) => [`${u} ${v}`, `${v} ${u}`]));
  expect(
    rowsOf(edges.text).filter(([u, v]) => games.has(`${numberOf[u]} ${numberOf[v]}`)).length,
  ).toBeGreaterThan(590);
  for (const words of [
    "k = 7",
    "Guarantee",
    "does not cover",
    "Seeded matching",
    "Not published: team",
  ])
    expect(report.text).toContain(words);

  await release(page, 2);
  expect((await save(page, "Keep private", "the key")).text).not.toBe(key.text);
  expect(page.url()).toBe(`${site}#/workbench`);
  const stored = await page.evaluate(async () =>
    JSON.stringify([
      { ...localStorage },
      { ...sessionStorage },
      history.state,
      await indexedDB.databases(),
    ]),
  );
  expect(stored).not.toMatch(/football|conference|Connecticut|"name"/);
});

test("statistics are drawn afresh, and their ε adds up for one graph in any file", async ({
  page,
}) => {
  const edges = example("football.edges.csv");
  await drop(page, edges);
  await page.getByText("Share its triangle statistics").click();
  const releases = [];
  for (const number of [1, 2]) {
    await release(page, number);
    releases.push(JSON.parse((await save(page, "To share", "the histogram")).text));
    await expect(readout(page, "ε spent on this graph")).toHaveText(String(number));
  }
  expect(releases[0]).toMatchObject({ method: "ladder", epsilon: 1, private: true });
  expect(releases[0]).not.toEqual(releases[1]);
  await page.getByLabel("ε spent before this visit").fill("0.5");
  await idle(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  await drop(page, example("karate.edges.csv"));
  await expect(readout(page, "ε spent on this graph")).toHaveText("0");
  await drop(page, { name: "again.txt", text: rowsOf(edges.text).reverse().join("\n") });
  await expect(readout(page, "ε spent on this graph")).toHaveText("2.5");
});

test("a wrong guess can be corrected, and names stay text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await press(page, "Paste text");
  await page.getByLabel("Graph as text").fill("a,b\nb,c\nlonely\n");
  await press(page, "Read this text");
  await expect(page.getByRole("alert")).toContainText("Line 3");

  await drop(page, {
    name: `${markup}.csv`,
    text: `wer,wen\n${[..."abcde"].map((name) => `${markup},${name}\n`).join("")}a,a\n`,
  });
  await expect(page.getByText("Line 1 was read as an edge")).toBeVisible();
  await expect(page.getByText("Dropped 1 self-loop.")).toBeVisible();
  await page.getByLabel("First row").selectOption("Headings");
  await expect(readout(page, "nodes")).toHaveText("6");
  await expect(page.getByText(`It singles out 1 person: ${markup}.`)).toBeVisible();
  await release(page, 1);
  expect((await save(page, "Keep private", "the report")).text).toContain("&lt;img");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("long work can be cancelled and continued", async ({ page }) => {
  const text = Array.from(
    { length: 150_000 },
    (_, at) => `${at % 30_011} ${(at * at) % 29_989}\n`,
  ).join("");
  await drop(page, { name: "large.txt", text });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await idle(page);
  await press(page, "Continue");
  await expect(page.getByRole("img", { name: "Your graph, by community" })).toBeVisible();
  await drop(page, example("karate.edges.csv"));
  await expect(page.getByRole("img", { name: "Your graph", exact: true })).toBeVisible();
});
