import { create, select } from "d3";
import type { Svg } from "../charts/chart.ts";
import { swatch } from "../charts/legend.ts";
import { download, h } from "./dom.ts";
import type { Figure } from "./figures.ts";

const inherited = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linejoin",
  "stroke-opacity",
  "opacity",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
];

/** A saved file has no style sheet, so each element takes its computed style along. */
function freezeStyles(root: Element): void {
  const elements = [root, ...root.querySelectorAll("*")];
  const styles = elements.map((element) => {
    const computed = getComputedStyle(element);
    return inherited.map((name) => `${name}:${computed.getPropertyValue(name)}`).join(";");
  });
  for (const [at, element] of elements.entries()) element.setAttribute("style", styles[at]);
}

/** Lays the legend out in rows from `top`, and returns where it ends. */
function addLegend(page: Svg, figure: Figure, width: number, top: number): number {
  let [x, y] = [12, top];
  for (const item of figure.chart.legend ?? []) {
    const text = page.append("text").text(item.label);
    const length = 44 + (text.node()?.getComputedTextLength() ?? 0);
    if (x > 12 && x + length > width) [x, y] = [12, y + 20];
    text.attr("x", x + 28).attr("y", y + 13);
    page
      .append(() => swatch(item))
      .attr("x", x)
      .attr("y", y)
      .attr("width", 24)
      .attr("height", 18);
    x += length;
  }
  return y + (x > 12 ? 26 : 4);
}

async function toPng(svg: string, width: number, height: number): Promise<Blob> {
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(width * 3, height * 3);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Saves the chart with its title and legend. `within` lends its colours to the drawing. */
export async function saveFigure(
  figure: Figure,
  within: HTMLElement,
  size: { width: number; height: number },
  format: "svg" | "png",
): Promise<void> {
  const scratch = h("div");
  figure.chart.draw(scratch, { ...size, title: figure.title, duration: 0, forFile: true });
  const chart = select(scratch).select<SVGSVGElement>("svg");
  const [, , width, chartHeight] = chart.attr("viewBox").split(" ").map(Number);
  chart.attr("y", 32).attr("width", width).attr("height", chartHeight);

  const page = create("svg").attr("class", "chart") as unknown as Svg;
  const element = within.appendChild(page.node() as SVGSVGElement);
  const background = page.append("rect").style("fill", "var(--card)").attr("width", width);
  const title = figure.viewer ? `${figure.title} (${figure.viewer}’s view)` : figure.title;
  page.append("text").attr("x", 12).attr("y", 22).style("font-weight", 650).text(title);
  element.append(...scratch.children);
  const height = addLegend(page, figure, width, 32 + chartHeight);
  background.attr("height", height);
  page.attr("viewBox", `0 0 ${width} ${height}`).attr("width", width).attr("height", height);
  freezeStyles(element);
  element.remove();

  const svg = new XMLSerializer().serializeToString(element);
  const file =
    format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : await toPng(svg, width, height);
  download(`graphveil-${figure.key}.${format}`, file);
}
