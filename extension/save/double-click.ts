/** Returns a click listener that ignores the second click of a double click, by which time its button may do something else. */
export function oncePerDoubleClick(action: (event: MouseEvent) => unknown): (event: MouseEvent) => void {
  return (event) => void (event.detail < 2 && action(event));
}
