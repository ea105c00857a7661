/** Paper does not scroll, so this tells the style sheet how wide each formula is, in ems, and that scales it to fit. */
export function measureFormulas(): void {
  const formulas = [...document.querySelectorAll<MathMLElement>('.article math')];
  for (const { style } of formulas) style.cssText = 'width: max-content';
  const widths = formulas.map(
    (math) => math.getBoundingClientRect().width / Number.parseFloat(getComputedStyle(math).fontSize),
  );
  for (const [index, { style }] of formulas.entries()) style.cssText = `--ems: ${widths[index]}`;
}
