import { axisBottom, axisLeft, type ScaleContinuousNumeric } from "d3";
import { number } from "../ui/format.ts";
import { type Frame, layer, only, type Svg } from "./chart.ts";

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  label: string;
  format?(value: number): string;
  log?: boolean;
  domain?: [number, number];
  ticks?: number[];
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
}

/** The plot's edges inside a frame, leaving room for the y axis's longest tick. */
export function plotArea({ width, height }: Frame, longestTick: string) {
  return { left: 20 + 6.6 * longestTick.length, right: width - 18, top: 26, bottom: height - 39 };
}

function ticksOf(scale: Scale, axis: Axis, spacing: number): number[] {
  const [start, end] = scale.range();
  const count = Math.max(2, Math.floor(Math.abs(end - start) / spacing));
  const leading = (tick: number) => tick.toExponential()[0];
  let ticks = axis.ticks ?? scale.ticks(axis.log ? 20 : count);
  for (const digits of axis.log && !axis.ticks ? ["125", "1"] : []) {
    if (ticks.length > count + 2) ticks = ticks.filter((tick) => digits.includes(leading(tick)));
  }
  if (axis.whole) ticks = ticks.filter(Number.isInteger);
  const stride = Math.ceil(ticks.length / (2 * count));
  return ticks.filter((_, at) => at % stride === 0);
}

/** The y axis's title sits level above it, where it is easiest to read. */
export function drawAxes(
  svg: Svg,
  frame: Frame,
  x: Scale,
  xAxis: Axis,
  y: Scale,
  yAxis: Axis,
): void {
  const [left, right] = x.range();
  const text =
    ({ format = number }: Axis) =>
    (tick: { valueOf(): number }) =>
      format(tick.valueOf());
  const axes = layer(svg, "axis");
  layer(axes, "y")
    .attr("transform", `translate(${left},0)`)
    .call(
      axisLeft(y)
        .tickValues(ticksOf(y, yAxis, 42))
        .tickFormat(text(yAxis))
        .tickSize(left - right)
        .tickPadding(6),
    )
    .select(".domain")
    .remove();
  layer(axes, "x")
    .attr("transform", `translate(0,${y.range()[0]})`)
    .call(
      axisBottom(x)
        .tickValues(ticksOf(x, xAxis, 46))
        .tickFormat(text(xAxis))
        .tickSize(0)
        .tickPadding(6),
    );
  axes.selectAll(".x, .y").attr("font-size", null).attr("font-family", null);
  only(axes, "text", "y-title").attr("x", 12).attr("y", 13).text(yAxis.label);
  only(axes, "text", "x-title")
    .attr("x", (left + right) / 2)
    .attr("y", frame.height - 6)
    .attr("text-anchor", "middle")
    .text(xAxis.label);
}
