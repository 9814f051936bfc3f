import { area, curveStep, line, max, range, scaleLinear } from "d3";
import { number } from "../ui/format.ts";
import { drawAxes, plotArea } from "./axes.ts";
import { type Chart, chartSvg, layer, moving, only } from "./chart.ts";
import { colour, type Tone } from "./looks.ts";

export interface HistogramOptions {
  bars: { label: string; values: number[]; tone?: Tone };
  /** A second histogram, drawn as a line over the bars: the truth, or the other world. */
  outline?: { label: string; values: number[] };
  band?: { label: string; lower: number[]; upper: number[] };
  xLabel: string;
  yLabel: string;
  /** Set these to give several histograms the same axes. */
  bins?: number;
  top?: number;
  /** Bar `i` gets the link `<link>-<i>`. */
  link?: string;
}

export function histogramChart(options: HistogramOptions): Chart {
  const { bars, outline, band, xLabel, yLabel, link } = options;
  const tone = bars.tone ?? "blue";
  const bins = range(options.bins ?? Math.max(bars.values.length, outline?.values.length ?? 0, 1));
  const top =
    options.top ?? max([bars.values, outline?.values ?? [], band?.upper ?? []].flat()) ?? 0;
  const linkOf = (bin: number) => (link ? `${link}-${bin}` : null);
  return {
    kind: "histogram",
    legend:
      outline || band
        ? [
            { label: bars.label, bar: tone },
            ...(band ? [{ label: band.label, bar: tone, faint: true }] : []),
            ...(outline ? [{ label: outline.label, line: "ink" as const }] : []),
          ]
        : [],
    table: () => ({
      columns: [
        xLabel,
        bars.label,
        ...(band ? [band.label] : []),
        ...(outline ? [outline.label] : []),
      ],
      rows: bins.map((bin) => [
        bin,
        bars.values[bin] ?? 0,
        ...(band ? [`${number(band.lower[bin] ?? 0)} to ${number(band.upper[bin] ?? 0)}`] : []),
        ...(outline ? [outline.values[bin] ?? 0] : []),
      ]),
      links: link ? bins.map((bin) => `${link}-${bin}`) : undefined,
    }),
    draw(host, frame) {
      const svg = chartSvg(host, frame);
      const plot = plotArea(frame, number(Math.ceil(top * 1.1)));
      const x = scaleLinear([-0.5, bins.length - 0.5], [plot.left, plot.right]);
      const y = scaleLinear([0, Math.max(top * 1.08, 1)], [plot.bottom, plot.top]).clamp(true);
      drawAxes(svg, frame, x, { label: xLabel, whole: true }, y, { label: yLabel, whole: true });

      const step = x(1) - x(0);
      const gap = step > 4 ? step * 0.09 : 0;
      const height = (values: number[], bin: number) => y(values[bin] ?? 0);
      const edges = [-0.5, ...bins, bins.length - 0.5];
      const clip = (bin: number) => Math.max(0, Math.min(bins.length - 1, Math.round(bin)));
      const shade = area<number>(
        x,
        (bin) => height(band?.lower ?? [], clip(bin)),
        (bin) => height(band?.upper ?? [], clip(bin)),
      );
      only(svg, "path", "band")
        .attr("d", band ? shade.curve(curveStep)(edges) : null)
        .attr("opacity", 0.22)
        .style("fill", colour(tone));

      const groups = layer(svg, "bars")
        .selectAll<SVGGElement, number>("g")
        .data(bins)
        .join((enter) => {
          const made = enter.append("g");
          made.append("title");
          made.append("rect").attr("class", "reach").attr("fill", "transparent");
          made
            .append("rect")
            .attr("class", "bar")
            .attr("x", x)
            .attr("y", plot.bottom)
            .attr("height", 0)
            .attr("width", 0);
          made
            .append("text")
            .attr("class", "halo")
            .attr("text-anchor", "middle")
            .attr("y", plot.bottom);
          return made;
        })
        .attr("data-link", linkOf);
      groups.select("title").text((bin) => `${xLabel} ${bin}: ${number(bars.values[bin] ?? 0)}`);
      groups
        .select(".reach")
        .attr("x", (bin) => x(bin - 0.5))
        .attr("width", step)
        .attr("y", plot.top)
        .attr("height", Math.max(0, plot.bottom - plot.top));
      moving(
        groups
          .select(".bar")
          .style("fill", colour(tone))
          .attr("opacity", band ? 0.7 : 0.88)
          .attr("rx", Math.min(2, gap)),
        frame,
      )
        .attr("x", (bin) => x(bin - 0.5) + gap)
        .attr("width", step - 2 * gap)
        .attr("y", (bin) => height(bars.values, bin))
        .attr("height", (bin) => Math.max(0, plot.bottom - height(bars.values, bin)));
      const labelled = step >= 15 && !outline && !band;
      const labels = groups
        .select("text")
        .style("font-weight", 620)
        .style("font-size", `${Math.min(13, step * 0.6)}px`)
        .attr("x", x);
      labels.text((bin) => (labelled ? number(Math.round(bars.values[bin] ?? 0)) : ""));
      moving(labels, frame).attr("y", (bin) => height(bars.values, bin) - 4);

      const steps = line<number>(x, (bin) => height(outline?.values ?? [], clip(bin))).curve(
        curveStep,
      );
      only(svg, "path", "outline")
        .attr("d", outline ? steps(edges) : null)
        .attr("fill", "none")
        .attr("pointer-events", "none")
        .attr("stroke-width", step > 4 ? 2 : 1.3)
        .style("stroke", colour("ink"));
    },
  };
}
