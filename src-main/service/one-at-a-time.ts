/** Makes a queue: each piece of work starts once the one before has succeeded or failed. */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = latest.then(work, work);
    latest = result;
    return result;
  };
}
