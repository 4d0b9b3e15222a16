export type Turns = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Gives a function that starts each piece of work once the one before it has ended, well or badly. */
export function oneAtATime(): Turns {
  let last: Promise<void> = Promise.resolve();
  const forget = (): void => {};
  return (work) => {
    const result = last.then(work);
    last = result.then(forget, forget);
    return result;
  };
}
