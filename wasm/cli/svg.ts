// A plot as the text of an SVG file. The page's charts need a DOM and a style sheet; this needs
// neither.
import { scaleLinear, scaleLog } from "d3-scale";
import type { Plot, PlotSeries } from "../api/plots.ts";

const [width, height] = [640, 400];
const area = { left: 76, right: 470, top: 62, bottom: 350 };

/** A colour and a dot shape for each tone, so that colour is never the only cue. */
const looks: Record<PlotSeries["tone"], [colour: string, dot: string]> = {
  blue: ["#1f66b3", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z"],
  red: ["#b93c0b", "m-3.5-3.5h7v7h-7z"],
  amber: ["#8f6100", "m0-5l4.5 8h-9z"],
  green: ["#00745a", "m0-5l4 5l-4 5l-4-5z"],
  purple: ["#93448a", "m0 5l4.5-8h-9z"],
  grey: ["#69707e", ""],
};

function text(x: number, y: number, words: string, attributes = ""): string {
  // XML has no way to write most control characters.
  const safe = words
    .replace(/\p{Cc}/gu, " ")
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${safe}</text>`;
}

export function plotSvg(plot: Plot, subject: string): string {
  const x = (plot.x.log ? scaleLog : scaleLinear)(plot.x.domain, [area.left, area.right]);
  const y = (plot.y.log ? scaleLog : scaleLinear)(plot.y.domain, [area.bottom, area.top]);
  const at = (across: number, up: number) => `${x(across).toFixed(1)} ${y(up).toFixed(1)}`;

  const marks = plot.series.map(({ label, tone, dashed, points }, row) => {
    const [colour, dot] = looks[tone];
    const line = points.map((point) => at(point.x, point.y));
    const upper = points.map((point) => at(point.x, point.high ?? point.y));
    const lower = points.map((point) => at(point.x, point.low ?? point.y)).reverse();
    const [keyX, keyY] = [area.right + 18, area.top + 8 + 22 * row];
    const dots = [...line, `${keyX + 12} ${keyY}`].map((place) => `M${place}${dot}`);
    return `<g fill="${colour}">
<path d="M${[...upper, ...lower].join("L")}" opacity="0.15"/>
<path d="M${line.join("L")}M${keyX} ${keyY}h24" fill="none" stroke="${colour}" stroke-width="2"${dashed ? ' stroke-dasharray="5 3"' : ""}/>
<path d="${dots.join("")}"/>
</g>${text(keyX + 30, keyY + 4, label)}`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    text(12, 24, `${subject}: ${plot.title}`, 'font-size="15" font-weight="bold"'),
    text(12, 48, plot.y.label),
    text((area.left + area.right) / 2, height - 10, plot.x.label, 'text-anchor="middle"'),
    ...(plot.y.ticks ?? y.ticks(6)).map(
      (tick) =>
        `<path d="M${area.left} ${y(tick)}H${area.right}" stroke="#ddd"/>` +
        text(area.left - 10, y(tick) + 4, plot.y.format(tick), 'text-anchor="end"'),
    ),
    ...(plot.x.ticks ?? []).map((tick) =>
      text(x(tick), area.bottom + 18, plot.x.format(tick), 'text-anchor="middle"'),
    ),
    ...marks,
    "</svg>\n",
  ].join("\n");
}
