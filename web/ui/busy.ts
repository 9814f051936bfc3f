let jobs = 0;

/** Marks the page as busy until `work` settles. */
export async function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  jobs++;
  document.body.dataset.busy = "true";
  try {
    return await work;
  } finally {
    jobs--;
    // One job's end often starts the next, so idleness is judged a moment later.
    setTimeout(() => {
      document.body.dataset.busy = String(jobs > 0);
    });
  }
}
