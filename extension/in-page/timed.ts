/** Shows the work as a span in the browser's profiler, where the benchmark reads it too. */
export function timed<T>(name: string, work: () => T): T {
  // Unlike `performance.measure`, this leaves nothing that the page can read.
  const start = performance.now();
  const result = work();
  (console.timeStamp as (label: string, start: number) => void)(`pith:${name}`, start);
  return result;
}
