import { formatNumber, type Row } from "./report.ts";

/** A heading, and a row for each bin that is not empty. `describe` adds to a bin's count. */
export function histogramRows(
  heading: string,
  histogram: number[],
  describe: (bin: number) => string = () => "",
): Row[] {
  const rows = histogram.flatMap((count, bin): Row[] =>
    count === 0 ? [] : [[`  ${bin}`, formatNumber(count) + describe(bin)]],
  );
  return ["", heading, ...rows];
}
