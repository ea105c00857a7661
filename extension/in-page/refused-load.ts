const FIRST_ERROR_STATUS = 400;

/** Returns the record of a window's load, if the server answered it with an error. */
export function refusedLoad(timing: Performance | undefined): PerformanceNavigationTiming | undefined {
  const [load] = (timing?.getEntriesByType('navigation') ?? []) as PerformanceNavigationTiming[];
  return load && load.responseStatus >= FIRST_ERROR_STATUS ? load : undefined;
}
