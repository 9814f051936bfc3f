import { group, mean } from "d3";
import type { Point } from "../engine/layout.ts";

/** Each group on a ring of its own, and after the nodes one anchor for each group's records. */
export function ringLayout(layout: Point[], groups: Uint32Array, count: number): Point[] {
  const around = (share: number, radius: number, [x, y]: Point = [0, 0]): Point => [
    x - radius * Math.cos(2 * Math.PI * share),
    y - radius * Math.sin(2 * Math.PI * share),
  ];
  const radius = count > 1 ? 0.62 * Math.sin(Math.PI / count) : 1;
  const placed = [...layout];
  for (const [at, members] of group(layout.keys(), (id) => groups[id])) {
    const [x, y] = [0, 1].map((axis) => mean(members, (id) => layout[id][axis]) ?? 0);
    const bearing = (id: number) => Math.atan2(y - layout[id][1], x - layout[id][0]);
    for (const [rank, id] of members.sort((a, b) => bearing(a) - bearing(b)).entries()) {
      placed[id] = around(
        (rank + 0.5) / members.length - 0.5 + at / count,
        radius,
        around(at / count, 1),
      );
    }
    placed[layout.length + at] = around(at / count, 1 - 1.25 * radius);
  }
  return placed;
}
