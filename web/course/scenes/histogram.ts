import { sum } from "d3";
import type { EdgeInference } from "../../../wasm/api/index.ts";
import { graphChart } from "../../charts/graph.ts";
import { linesChart } from "../../charts/lines.ts";
import { lab } from "../../engine/lab.ts";
import { pairs } from "../../graphs/pairs.ts";
import { type Control, epsilonSlider, epsilonStops } from "../../ui/controls.ts";
import type { Figure } from "../../ui/figures.ts";
import { counted, number, percent } from "../../ui/format.ts";
import { type Context, lesson, type Scene } from "../lesson.ts";
import { histogramText } from "../text/histogram.ts";
import { cached } from "./cached.ts";
import { reroll } from "./common-controls.ts";
import { chooseEpsilon, findEdge } from "./puzzles-triangles.ts";
import { knownGraph, secretOf, sharedAxes, triangleChart } from "./secret.ts";
import { editing, subjectOf, undoButton } from "./subject.ts";

const roundsPlayed = 6;

async function triangles(context: Context): Promise<Scene> {
  const { graph, layout, names, picker, credit } = await subjectOf(context);
  const [counts, stats] = await Promise.all([lab.edgeTriangles(graph), lab.stats(graph)]);
  const { onNode, mark } = editing(context);
  const edge = (_: unknown, at: number) => ({ label: counts[at], link: `t-${counts[at]}` });
  return {
    facts: { edges: stats.edges, triangles: stats.triangles },
    controls: [picker, undoButton(context)],
    figures: [
      {
        key: "graph",
        title: stats.edges <= 80 ? "Each edge shows its triangles" : "The graph",
        viewer: "owner",
        chart: graphChart({ graph, layout, names, node: mark, edge, onNode }),
      },
      {
        key: "published",
        title: "The histogram",
        chart: triangleChart(stats.triangleHistogram, { link: "t" }),
      },
    ],
    grid: [["a b"], [3, 2]],
    credit,
  };
}

function worlds({ joined, parted }: EdgeInference, published: number[], title: string): Figure[] {
  const visible = published.slice(0, published.findLastIndex((count) => count >= 0.5) + 1);
  const axes = sharedAxes(joined, parted, visible);
  // A long noisy tail would squeeze the two small charts past reading.
  const small = axes.bins <= 10 ? axes : sharedAxes(joined, parted);
  return [
    {
      key: "published",
      title,
      chart: triangleChart(visible, axes),
    },
    {
      key: "joined",
      title: "If they are friends",
      half: true,
      chart: triangleChart(joined, { ...small, tone: "grey" }),
    },
    {
      key: "parted",
      title: "If they are not",
      half: true,
      chart: triangleChart(parted, { ...small, tone: "grey" }),
    },
  ];
}

const worldsGrid: Scene["grid"] = [
  ["a b b", "a c d"],
  [4, 3, 3],
];
const truthOf = (joined: boolean): string => (joined ? "friends" : "not friends");

function guessButtons(guess: (joined: number) => void, disabled = false): Control[] {
  return ["Guess friends", "Guess not friends"].map((label, at) => ({
    kind: "button",
    label,
    style: "primary",
    disabled,
    onClick: () => guess(1 - at),
  }));
}

async function attack(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const secret = await secretOf(context, subject, true);
  const game = await lab.inferEdge(
    subject.graph,
    { pair: secret.pair, method: "exact", rounds: 2 },
    1,
  );
  const [guess] = context.settings.picks;
  return {
    facts: {
      ...secret.facts,
      truth: truthOf(secret.isJoined),
      distance: await lab.l1Distance(game.joined, game.parted),
    },
    says:
      guess === undefined
        ? []
        : [Boolean(guess) === secret.isJoined ? ["right", "green"] : ["wrong", "amber"]],
    controls: [subject.picker, ...guessButtons((joined) => context.change({ picks: [joined] }))],
    figures: [
      knownGraph(context, subject, secret),
      ...worlds(game, secret.isJoined ? game.joined : game.parted, "What was published"),
    ],
    grid: worldsGrid,
    credit: subject.credit,
  };
}

async function noise(context: Context): Promise<Scene> {
  const { settings, change } = context;
  const { epsilon, seed } = settings;
  const subject = await subjectOf(context);
  const secret = await secretOf(context, subject, true);
  // Each ε gets coins of its own, or a second game could be won from memory.
  const stop = Math.max(0, epsilonStops.indexOf(epsilon));
  const game = await cached(["game", subject.key, secret.pair, epsilon, seed], () =>
    lab.inferEdge(
      subject.graph,
      { pair: secret.pair, epsilon, rounds: 600, shown: roundsPlayed },
      100 * seed + stop,
    ),
  );
  const picks = settings.picks.slice(0, roundsPlayed);
  const scoreOf = (guesses: number[]) =>
    sum(guesses, (guess, at) => Number(Boolean(guess) === game.rounds[at].joined));
  const [played, score, over] = [picks.length, scoreOf(picks), picks.length === roundsPlayed];
  const last = game.rounds[played - 1];
  const guess = (joined: number) => {
    const guesses = [...picks, joined];
    const others = pairs(settings.scores)
      .filter(({ u }) => u !== stop)
      .flatMap(({ u, v }) => [u, v]);
    change({
      picks: guesses,
      ...(guesses.length === roundsPlayed && { scores: [...others, stop, scoreOf(guesses)] }),
    });
  };
  const round = Math.min(played, roundsPlayed - 1);
  return {
    facts: { ...secret.facts, rounds: roundsPlayed, played, score, truth: truthOf(last?.joined) },
    says: [
      last && (Boolean(picks.at(-1)) === last.joined ? ["right", "green"] : ["wrong", "amber"]),
      over && ["over", "blue"],
    ],
    controls: [
      subject.picker,
      epsilonSlider(epsilon, (value) => change({ epsilon: value, picks: [] })),
      ...guessButtons(guess, over),
      over && reroll(context, "Play again"),
    ],
    figures: [
      knownGraph(context, subject, secret),
      ...worlds(
        game,
        game.rounds[round].histogram,
        `Published with noise: round ${round + 1} of ${roundsPlayed}`,
      ),
    ],
    grid: worldsGrid,
    readouts: [
      {
        label: "your score",
        value: `${score} of ${played}`,
        tone: "blue",
        share: played ? score / played : 0,
      },
      {
        label: "the best attacker, in the long run",
        value: percent(game.success),
        tone: "red",
        share: game.success,
      },
      { label: "edges of error in each histogram", value: number(game.meanL1), tone: "amber" },
    ],
    credit: subject.credit,
  };
}

async function dial(context: Context): Promise<Scene> {
  const { epsilon, seed, scores } = context.settings;
  const subject = await subjectOf(context);
  const { pair } = await secretOf(context, subject, true);
  const play = (at: number) =>
    cached(["dial", subject.key, pair, at, seed], () =>
      lab.inferEdge(subject.graph, { pair, epsilon: at, rounds: 200 }, seed),
    );
  const stops = [0.2, 0.5, 1, 2, 3, 5, 10, 20];
  const [now, ...games] = await Promise.all([epsilon, ...stops].map(play));
  const curve = (value: (game: EdgeInference) => number) =>
    games.map((game, at) => ({ x: stops[at], y: value(game) }));
  const yours = pairs(scores)
    .map(({ u, v }) => ({ x: epsilonStops[u] ?? 1, y: v / roundsPlayed }))
    .sort((a, b) => a.x - b.x);
  const x = { label: "Privacy budget ε", log: true };
  const edges = subject.graph.edges.length / 2;
  const risk = linesChart({
    series: [
      { label: "Best attacker", tone: "red", points: curve(({ success }) => success) },
      {
        label: "Proven limit",
        tone: "ink",
        dashed: true,
        points: curve(({ allowedSuccess }) => allowedSuccess),
      },
      ...(yours.length > 0 ? [{ label: "You", tone: "blue" as const, points: yours }] : []),
    ],
    x,
    y: {
      label: "Right guesses",
      format: percent,
      domain: [Math.min(0.45, ...yours.map(({ y }) => y)), 1],
    },
    marker: epsilon,
  });
  const error = linesChart({
    series: [{ label: "Error", tone: "amber", points: curve(({ meanL1 }) => meanL1) }],
    x,
    y: { label: "Error, in edges (a ratio scale)", log: true },
    marker: epsilon,
  });
  return {
    facts: {
      epsilon,
      allowed: percent(now.allowedSuccess, 1),
      error: counted(Math.round(now.meanL1), "edge"),
      edges: counted(edges, "edge"),
    },
    controls: [
      subject.picker,
      { ...epsilonSlider(epsilon, (value) => context.change({ epsilon: value })), stops },
    ],
    figures: [
      { key: "risk", title: "Risk", chart: risk },
      { key: "error", title: "Cost", chart: error },
    ],
    readouts: [
      {
        label: "the best attacker’s score",
        value: percent(now.success, 1),
        tone: "red",
        share: now.success,
      },
      {
        label: "the most that ε allows",
        value: percent(now.allowedSuccess, 1),
        share: now.allowedSuccess,
      },
      {
        label: "error, as a share of the edges",
        value: percent(now.meanL1 / Math.max(edges, 1)),
        tone: "amber",
        share: now.meanL1 / Math.max(edges, 1),
      },
    ],
    credit: subject.credit,
  };
}

const shared = { graph: "ten-node", edits: [], target: [] };

export const histogramLesson = lesson(histogramText, {
  triangles: { scene: triangles, defaults: shared },
  attack: { scene: attack, defaults: shared },
  noise: { scene: noise, defaults: { ...shared, seed: 1, epsilon: 20, scores: [] } },
  dial: { scene: dial, defaults: { ...shared, seed: 1, epsilon: 1, scores: [] } },
  "puzzle-edge": { scene: findEdge, defaults: { seed: 1 } },
  "puzzle-epsilon": { scene: chooseEpsilon, defaults: { seed: 2, epsilon: 1.5 } },
});
