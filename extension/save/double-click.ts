/** Returns a click listener that ignores the second click of a double click, which may come after a quick save. */
export function oncePerDoubleClick(action: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && action());
}
