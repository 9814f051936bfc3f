// Plain JavaScript with no imports, because it also runs in bare Node processes and in the page.

/** The best of up to 25 runs, started within `repeatFor` milliseconds, and the last result. */
export async function timed(run, repeatFor) {
  let [ms, spent, result] = [Number.POSITIVE_INFINITY, 0];
  for (let runs = 0; runs < 25 && spent <= repeatFor; runs++) {
    result = undefined;
    const start = performance.now();
    result = await run();
    const time = performance.now() - start;
    ms = Math.min(ms, time);
    spent += time;
  }
  return { ms, result };
}
