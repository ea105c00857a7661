export const HIGHLIGHT_NAME = 'pith-kept';

/** In Chromium a highlight's style is inherited, which costs far less than one style for every element. */
const ELEMENTS = import.meta.env.MODE === 'firefox' ? '*' : ':root';

export function highlightRule(name: string, declaration: string): string {
  return `${ELEMENTS}::highlight(${name}) { ${declaration}; }`;
}

/** Translucent, and with the text's own colour, so that it reads on light and dark pages alike. */
export const HIGHLIGHT_CSS = highlightRule(HIGHLIGHT_NAME, 'background-color: rgb(22 190 130 / 0.27)');
