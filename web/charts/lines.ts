import { area, extent, line, scaleLinear, scaleLog, symbol, symbolsFill } from "d3";
import { number } from "../ui/format.ts";
import { type Axis, drawAxes, plotArea } from "./axes.ts";
import { type Chart, chartSvg, layer, only } from "./chart.ts";
import { colour, type Tone } from "./looks.ts";

export interface LinePoint {
  x: number;
  y: number;
  /** The spread, shaded around the line. */
  low?: number;
  high?: number;
}

export interface Series {
  label: string;
  tone: Tone;
  points: LinePoint[];
  /** For a bound or a baseline, which has no dots. */
  dashed?: boolean;
}

export interface LinesOptions {
  series: Series[];
  x: Axis;
  y: Axis;
  /** The current setting, as an upright rule. */
  marker?: number;
}

function scaleOf(axis: Axis, values: number[], range: [number, number], fromZero: boolean) {
  const [low = 1, high = 1] = extent(values.filter((value) => !axis.log || value > 0));
  const scale = (axis.log ? scaleLog() : scaleLinear()).range(range).clamp(true);
  if (axis.domain) return scale.domain(axis.domain);
  if (!fromZero) return scale.domain([low, high]);
  return scale.domain(axis.log ? [low / 1.2, high * 1.2] : [Math.min(0, low), high * 1.06 || 1]);
}

/** Lines with dots. Each series has its own dot shape, so colour is not the only cue. */
export function linesChart({ series, x: xAxis, y: yAxis, marker }: LinesOptions): Chart {
  const solid = series.filter(({ dashed }) => !dashed);
  const dot = (one: Series) =>
    one.dashed
      ? ""
      : (symbol(symbolsFill[[0, 3, 5, 2, 1, 4, 6][solid.indexOf(one) % 7]], 30)() ?? "");
  const all = series.flatMap(({ points }) => points);
  const { format: formatX = number } = xAxis;
  const { format: formatY = number } = yAxis;
  const describe = (point?: LinePoint) =>
    !point
      ? ""
      : formatY(point.y) +
        (point.low === undefined
          ? ""
          : ` (${formatY(point.low)} to ${formatY(point.high ?? point.y)})`);
  return {
    kind: "lines",
    legend:
      series.length > 1
        ? series.map((one) => ({
            label: one.label,
            line: one.tone,
            dashed: one.dashed,
            symbol: dot(one),
          }))
        : [],
    table: () => ({
      columns: [xAxis.label, ...series.map(({ label }) => label)],
      rows: [...new Set(all.map(({ x }) => x))]
        .sort((a, b) => a - b)
        .map((at) => [
          formatX(at),
          ...series.map(({ points }) => describe(points.find(({ x }) => x === at))),
        ]),
    }),
    draw(host, frame) {
      const svg = chartSvg(host, frame);
      const y = scaleOf(
        yAxis,
        all.flatMap(({ y, low = y, high = y }) => [low, high]),
        [0, 1],
        true,
      );
      const [longest = ""] = y
        .ticks(5)
        .map((tick) => formatY(tick))
        .sort((a, b) => b.length - a.length);
      const plot = plotArea(frame, longest);
      y.range([plot.bottom, plot.top]);
      const x = scaleOf(
        xAxis,
        all.map(({ x }) => x),
        [plot.left, plot.right],
        false,
      );
      drawAxes(svg, frame, x, xAxis, y, yAxis);
      only(svg, "path", "marker")
        .attr("d", marker === undefined ? null : `M${x(marker)} ${plot.top - 4}V${plot.bottom}`)
        .attr("stroke-width", 9)
        .attr("opacity", 0.5)
        .style("stroke", colour("highlight"));

      const groups = layer(svg, "series")
        .selectAll<SVGGElement, Series>("g")
        .data(series)
        .join((enter) => {
          const made = enter.append("g");
          made.append("path").attr("class", "spread").attr("opacity", 0.15).attr("stroke", "none");
          made
            .append("path")
            .attr("class", "line")
            .attr("fill", "none")
            .attr("stroke-linejoin", "round");
          return made;
        })
        .style("fill", ({ tone }) => colour(tone))
        .style("stroke", ({ tone }) => colour(tone));
      const across = (point: LinePoint) => x(point.x);
      const spread = area<LinePoint>(
        across,
        (point) => y(point.low ?? point.y),
        (point) => y(point.high ?? point.y),
      );
      groups.select(".spread").attr("d", ({ points }) => spread(points));
      groups
        .select(".line")
        .attr("d", ({ points }) => line<LinePoint>(across, (point) => y(point.y))(points))
        .attr("stroke-width", ({ dashed }) => (dashed ? 1.6 : 2.2))
        .attr("stroke-dasharray", ({ dashed }) => (dashed ? "5 3" : null));
      groups
        .selectAll(".dot")
        .data((one) => one.points.map((point) => ({ one, point })))
        .join((enter) =>
          enter
            .append("path")
            .attr("class", "dot")
            .call((made) => made.append("title")),
        )
        .attr("d", ({ one }) => dot(one))
        .attr(
          "transform",
          ({ point }) =>
            `translate(${x(point.x)},${y(point.y)}) scale(${point.x === marker ? 1.6 : 0.85})`,
        )
        .select("title")
        .text(({ one, point }) => `${one.label} at ${formatX(point.x)}: ${describe(point)}`);
    },
  };
}
