import { range } from "d3";
import { type Contest, newContest, runContest } from "../../arena/contest.ts";
import { costs } from "../../arena/measures.ts";
import { storyOf } from "../../arena/stories.ts";
import { tradeoffChart } from "../../arena/tradeoff.ts";
import { barsChart } from "../../charts/bars.ts";
import type { Cell } from "../../charts/chart.ts";
import { graphChart } from "../../charts/graph.ts";
import type { Tone } from "../../charts/looks.ts";
import { tableChart } from "../../charts/table.ts";
import { counted, number, percent } from "../../ui/format.ts";
import { type Context, lesson, type Scene } from "../lesson.ts";
import { limitsText } from "../text/limits.ts";
import { cached } from "./cached.ts";
import { alternatives, kSlider, replay } from "./common-controls.ts";
import { defend, exposedLook } from "./defended.ts";
import { findPerson } from "./puzzles-crowds.ts";
import { type Subject, subjectOf } from "./subject.ts";

const knowledge = {
  degree: "Degree",
  ego: "Degree and triangles",
  "neighbour-degrees": "Friends’ degrees",
};

async function stronger(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const slider = kSlider(context, subject.names.length);
  const [shown, choice] = alternatives(context, "The attacker knows", knowledge, "select");
  const result = await defend(context, subject, { k: slider.value });
  const attacks = await Promise.all(Object.keys(knowledge).map((name) => result.crowds(name)));
  const [degree, ego, neighbours] = attacks.map(({ score }) => percent(score));
  const bars = Object.entries(knowledge).map(([name, label], at) => ({
    label,
    value: attacks[at].score,
    tone: name === shown ? ("red" as const) : ("grey" as const),
  }));
  const { candidates } = await result.crowds(shown);
  const chart = graphChart({
    graph: result.owner.graph,
    layout: subject.layout,
    node: (id) => ({ look: exposedLook(candidates, id) }),
    edge: () => ({ look: "faded" }),
  });
  return {
    facts: { k: slider.value, degree, ego, neighbours },
    controls: [subject.picker, slider, choice],
    figures: [
      { key: "graph", title: "After k-degree", viewer: "attacker", chart },
      {
        key: "named",
        title: "Nodes named correctly",
        chart: barsChart({
          bars,
          label: "Named correctly",
          format: percent,
          top: 1,
          rule: { label: "1 in k", value: 1 / slider.value },
        }),
      },
    ],
    grid: [["a b"], [3, 2]],
    credit: subject.credit,
  };
}

const numbers = { k: 5, share: 0.2, epsilon: 1 };
const defenceNames: Record<string, string> = {
  shuffle: "Names removed only",
  "k-degree": "k-degree",
  "k-ca": "K-Ca",
  "k-subgraph": "k-subgraph",
  switch: `${percent(numbers.share)} of edges rewired`,
  synthetic: `Redrawn with noise, ε = ${numbers.epsilon}`,
};
const attackNames: Record<string, string> = {
  "original-degree": knowledge.degree,
  ego: knowledge.ego,
  "neighbour-degrees": knowledge["neighbour-degrees"],
  seeded: "Seeds",
  planted: "Planted accounts",
};

/** A corner of the arena, not yet played, under the names that the course uses. */
async function smallContest(
  { settings: { seed } }: Context,
  { network, names }: Subject,
): Promise<Contest> {
  const rules = { numbers: { ...numbers, k: Math.min(numbers.k, names.length) }, labels: [], seed };
  const contest = await newContest(network, rules, {
    defences: Object.keys(defenceNames),
    attacks: Object.keys(attackNames),
  });
  for (const { defence } of contest.entrants) defence.title = defenceNames[defence.name];
  for (const attack of contest.attacks) attack.title = attackNames[attack.name];
  return contest;
}

async function spread(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const { entrants } = await smallContest(context, subject);
  const titles = Object.fromEntries(entrants.map(({ defence }) => [defence.name, defence.title]));
  const [method, choice] = alternatives(context, "Defence", titles, "select");
  const result = await defend(
    context,
    subject,
    entrants[Object.keys(titles).indexOf(method)].options,
  );
  const outcome = await result.attack({ attack: "seeded" });
  const story = storyOf(outcome, result, subject.names);
  if (!story) throw new Error("The seeded attack left no replay.");
  const [at, player] = replay(context, "Round", story.length - 1);
  const { text, node, ...marks } = story.step(at);
  const chart = graphChart({
    ...marks,
    graph: story.graph,
    layout: subject.layout,
    node: (id) => ({ look: node(id) === "faded" ? "plain" : node(id) }),
  });
  const named = range(story.graph.nodeCount).filter((id) => node(id) === "exposed").length;
  return {
    facts: { seeds: outcome.matching?.seeds.length ?? 0, story: text },
    says: [["story", "blue"]],
    controls: [subject.picker, choice, ...player],
    figures: [
      { key: "graph", title: `After the defence: ${titles[method]}`, viewer: "attacker", chart },
    ],
    readouts: [
      {
        label: `named correctly, of ${number(outcome.targets)}`,
        value: number(named),
        share: named / outcome.targets,
        tone: "red",
      },
    ],
    credit: subject.credit,
  };
}

async function matrix(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const [shown, choice] = alternatives(context, "Show", {
    table: "Every attack",
    tradeoff: "Risk against cost",
  });
  const contest = await cached(["contest", subject.key, context.settings.seed], async () => {
    const played = await smallContest(context, subject);
    await runContest(played);
    return played;
  });
  const shaded = (tone: Tone, share?: number): Cell =>
    share === undefined ? "–" : { text: percent(share), share, tone };
  const table = tableChart({
    columns: ["Defence", ...contest.attacks.map(({ title }) => title), "Cost: edges changed"],
    rows: contest.entrants.map(({ defence, results, cost }) => [
      defence.title,
      ...contest.attacks.map(({ name }) =>
        shaded("red", results?.get(name)?.inapplicable ? undefined : results?.get(name)?.score),
      ),
      shaded("amber", cost?.loss),
    ]),
  });
  return {
    controls: [subject.picker, choice],
    figures: [
      shown === "table"
        ? { key: "matrix", title: "The share of targets that each attack names", chart: table }
        : {
            key: "matrix",
            title: "Each defence against its strongest attacker",
            chart: tradeoffChart(contest, { cost: costs[0] }),
          },
    ],
    credit: subject.credit,
  };
}

async function end({ progress }: Context): Promise<Scene> {
  const rows = progress.map(({ text, solved }, at) => [
    `${at + 1}\u00a0${text.short}`,
    text.takeaway,
    solved ? "✓\u00a0Solved" : "Not\u00a0yet",
  ]);
  const open = progress.filter(({ solved }) => !solved).length;
  return {
    facts: { open: counted(open, "lesson") },
    says: [open === 0 ? ["all", "green"] : ["some", "blue"]],
    controls: [],
    figures: [
      {
        key: "recap",
        title: "The course in eight lines",
        chart: tableChart({ columns: ["Lesson", "What it showed", "Puzzle"], rows }),
      },
    ],
  };
}

export const limitsLesson = lesson(limitsText, {
  stronger: {
    scene: stronger,
    defaults: { graph: "football", k: 5, show: "neighbour-degrees", seed: 1 },
  },
  spread: { scene: spread, defaults: { graph: "football", show: "k-degree", seed: 1 } },
  matrix: { scene: matrix, defaults: { graph: "football", show: "table", seed: 1 } },
  puzzle: { scene: findPerson, defaults: { seed: 1 } },
  end: { scene: end, defaults: {} },
});
