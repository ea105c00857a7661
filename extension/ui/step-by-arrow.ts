/** For a box that is one stop for Tab. Inside it, the arrows go from control to control. */
export function stepByArrow(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const box = event.currentTarget as HTMLElement;
  const controls = [...box.querySelectorAll<HTMLElement>('button, summary')];
  const place = controls.indexOf(event.target as HTMLElement);
  const { top } = box.getBoundingClientRect();
  const next =
    place < 0 ? controls.find((control) => control.getBoundingClientRect().top >= top) : controls[place + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
