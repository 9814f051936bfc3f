const results = new Map<string, unknown>();
const mostResults = 200;

/** Remembers a result by everything that it depends on, so that sliders need not wait for it again. */
export async function cached<Result>(
  inputs: unknown[],
  compute: () => Promise<Result>,
): Promise<Result> {
  const key = JSON.stringify(inputs);
  const result = results.has(key) ? (results.get(key) as Result) : await compute();
  results.delete(key);
  results.set(key, result);
  if (results.size > mostResults) results.delete(results.keys().next().value as string);
  return result;
}
