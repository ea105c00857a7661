/** Times `work` for the profiler and the benchmark. It has its own file so that its users need no extension API. */
export function timed<T>(name: string, work: () => T): T {
  // Unlike `performance.measure`, this leaves nothing that the page can read.
  const start = performance.now();
  const result = work();
  (console.timeStamp as (label: string, start: number) => void)(`pith:${name}`, start);
  return result;
}
