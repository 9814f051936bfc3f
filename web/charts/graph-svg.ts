import { drag, greatest, group as groupBy, max, mean, min, pointer, polygonHull, select } from "d3";
import type { Point } from "../engine/layout.ts";
import { between, distanceToSegment } from "../graphs/geometry.ts";
import { pairKey } from "../graphs/pairs.ts";
import { changed, chartSvg, type Frame, type Layer, layer, moving } from "./chart.ts";
import { drawEdges } from "./glyphs.ts";
import type { Picture, PlacedNode } from "./graph.ts";
import { colour, edgeLooks, groupColour } from "./looks.ts";
import { joinNodes } from "./nodes.ts";

function drawHulls(host: Layer, frame: Frame, { nodes, radius, options }: Picture) {
  const { groups = [], captions } = options.hulls ?? {};
  const members = [...groupBy(nodes.slice(0, groups.length), ({ id }) => groups[id])];
  const outline = (points: Point[]) => `M${(polygonHull(points) ?? points).join("L")}Z`;
  host
    .selectAll<SVGPathElement, [number, PlacedNode[]]>("path")
    .data(members, ([group]) => group)
    .join("path")
    .attr("d", ([, held]) => outline(held.map(({ x, y }) => [x, y])))
    .attr("stroke-width", 2 * radius + 16)
    .attr("stroke-linejoin", "round")
    .attr("stroke-linecap", "round")
    .attr("opacity", 0.24)
    .style("fill", ([group]) => colour(groupColour(group)))
    .style("stroke", ([group]) => colour(groupColour(group)));
  return members.map(([group, held]) => ({
    text: captions?.[group],
    x: mean(held, ({ x }) => x) ?? 0,
    y: Math.min(frame.height - 5, (max(held, ({ y }) => y) ?? 0) + radius + 22),
  }));
}

/** Returns the frame for the other layers, which must move in step with the edges. */
function drawLinks(host: Layer, given: Frame, { nodes, edges, weight, options }: Picture): Frame {
  const depth = Object.keys(edgeLooks);
  const groups = host
    .selectAll<SVGGElement, Picture["edges"][number]>(".edge")
    .data(
      edges.toSorted((a, b) => depth.indexOf(a.look ?? "plain") - depth.indexOf(b.look ?? "plain")),
      pairKey,
    )
    .join((enter) => {
      const made = enter.append("g").attr("class", "edge");
      // A new edge grows from its first end.
      made
        .append("line")
        .attr("class", "stroke")
        .each(function ({ u }) {
          const { x, y } = nodes[u];
          select(this).attr("x1", x).attr("y1", y).attr("x2", x).attr("y2", y);
        });
      return made.attr("data-pair", pairKey);
    });
  drawEdges(
    changed(groups, "look", ({ look, scale, link }) => [look, scale, link, weight]),
    weight,
  );
  const moved = changed(groups, "place", ({ u, v }) => [
    nodes[u].x,
    nodes[u].y,
    nodes[v].x,
    nodes[v].y,
  ]);
  // Moving hundreds of lines at once would stutter, so they jump.
  const frame = moved.size() > 300 ? { ...given, duration: 0 } : given;
  moving(moved.select(".stroke"), frame)
    .attr("x1", ({ u }) => nodes[u].x)
    .attr("y1", ({ u }) => nodes[u].y)
    .attr("x2", ({ v }) => nodes[v].x)
    .attr("y2", ({ v }) => nodes[v].y);
  if (edges.length >= 120 && host.select(".reach").empty()) return frame;
  // A thin line is hard to point at, so a wide clear one lies over it.
  groups
    .selectAll(".reach")
    .data((edge) => (edges.length < 120 && (edge.link || options.onEdge) ? [edge] : []))
    .join("path")
    .attr("class", "reach")
    .attr("d", ({ u, v }) => `M${nodes[u].x} ${nodes[u].y}L${nodes[v].x} ${nodes[v].y}`)
    .attr("stroke", "transparent")
    .attr("stroke-width", 14)
    .attr("cursor", options.onEdge ? "pointer" : null)
    .on("click", (_, edge) => options.onEdge?.(edge));
  return frame;
}

function drawBadges(host: Layer, frame: Frame, { nodes, edges, radius }: Picture): void {
  const style = ({ look = "plain" }: Picture["edges"][number]) => edgeLooks[look];
  const badged = edges.filter((edge) => (edge.label ?? style(edge).badge) !== undefined);
  const at = (node: number): Point => [nodes[node].x, nodes[node].y];
  // A label slides along its edge until it is clear of any crossing.
  const place = (edge: Picture["edges"][number]) => {
    const spots = [0.5, 0.42, 0.58, 0.33, 0.67].map((share) =>
      between(at(edge.u), at(edge.v), share),
    );
    const clearance = (spot: Point) =>
      min(edges, (other) =>
        other === edge ? 16 : distanceToSegment(spot, at(other.u), at(other.v)),
      ) ?? 0;
    return `translate(${edges.length > 80 ? spots[0] : greatest(spots, clearance)})`;
  };
  const texts = host
    .selectAll<SVGTextElement, Picture["edges"][number]>("text")
    .data(
      badged.length > 80
        ? badged.filter(({ look }) => look === "secret" || look === "focus")
        : badged,
      pairKey,
    )
    .join((enter) => enter.append("text").attr("class", "halo").attr("transform", place))
    .attr("data-link", ({ link }) => link ?? null)
    .attr("text-anchor", "middle")
    .attr("dy", "0.33em")
    .style(
      "font-size",
      ({ label }) => `${Math.max(12, radius) * (label === undefined ? 1.3 : 1)}px`,
    )
    .style("font-weight", 700)
    .style("stroke-width", `${Math.max(3, radius / 2.2)}px`)
    .style("fill", (edge) => colour(style(edge).stroke === "edge" ? "muted" : style(edge).stroke))
    .text((edge) => edge.label ?? style(edge).badge ?? "");
  moving(texts, frame).attr("transform", place);
}

function drawCaptions(
  host: Layer,
  frame: Frame,
  captions: { text?: string; x: number; y: number }[],
): void {
  host
    .selectAll<SVGTextElement, unknown>("text")
    .data(captions.filter(({ text }) => text))
    .join("text")
    .attr("class", "halo")
    .attr("text-anchor", "middle")
    .style("font-weight", 620)
    .text(({ text = "" }) => text)
    .attr("y", ({ y }) => y)
    .attr("x", ({ x, text = "" }) => {
      const half = Math.min(3.2 * text.length + 4, frame.width / 2);
      return Math.max(half, Math.min(frame.width - half, x));
    });
}

export function drawInSvg(host: HTMLElement, given: Frame, picture: Picture): void {
  const { nodes, radius, options, toLayout } = picture;
  const svg = chartSvg(host, given).classed("dense", picture.edges.length > 300);
  const hullCaptions = drawHulls(layer(svg, "hulls"), given, picture);
  const frame = drawLinks(layer(svg, "edges"), given, picture);
  drawBadges(layer(svg, "badges"), frame, picture);

  const groups = joinNodes(
    svg,
    frame,
    nodes.filter(({ absent }) => !absent),
    radius,
    options.onNode,
  );

  const below = ({ caption, captionAbove, x, y, scale = 1 }: PlacedNode) => ({
    text: caption,
    x,
    y: (captionAbove ? y < radius + 20 : y + radius * scale + 20 < frame.height)
      ? y + radius * scale + 16
      : y - radius * scale - 8,
  });
  drawCaptions(layer(svg, "captions"), frame, [...hullCaptions, ...nodes.map(below)]);

  svg.on("click", (event: MouseEvent) => {
    if (event.target === svg.node()) options.onBackground?.(toLayout(pointer(event, svg.node())));
  });
  const { onMove } = options;
  if (!onMove) return;
  groups.call(
    drag<SVGGElement, PlacedNode>()
      .clickDistance(6)
      .on("drag", function ({ x, y }) {
        select(this).interrupt().attr("transform", `translate(${x},${y})`);
      })
      .on("end", ({ x, y }, node) => {
        if (Math.hypot(x - node.x, y - node.y) > 6) onMove(node.id, toLayout([x, y]));
      }),
  );
}
