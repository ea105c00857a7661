/** Paper does not scroll, so this tells the style sheet how wide each formula is, in ems, and that scales it to fit. */
export function measureFormulas(): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('.article .formula')];
  for (const box of boxes) box.style.width = '0';
  const widths = boxes.map((box) => box.scrollWidth / Number.parseFloat(getComputedStyle(box).fontSize));
  for (const [index, box] of boxes.entries()) box.style.cssText = `--ems: ${widths[index]}`;
}
