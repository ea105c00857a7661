export const KATEX_NAME = /(?:^|\s)katex(?:-display)?(?:\s|$)/;
export const KATEX_DISPLAY_CLASS = 'katex-display';
export const WIKIPEDIA_MATH_CLASS = 'mwe-math-element';
export const MATHJAX_2_NAME = /(?:^|\s)(?:MathJax(?:_SVG|_CHTML|_MathML|_PHTML)?(?:_Display)?|MJXc-display)(?:\s|$)/;
/** Sphinx, Pandoc, MkDocs, Stack Exchange and others mark TeX that a script is yet to draw. */
export const UNDRAWN_TEX_NAME =
  /(?:^|\s)(?:math|arithmatex|math-container|math-tex|math-inline|math-display|mathjax|js-\w+-math)(?:\s|$)/;
export const FORMULA_IMAGE_NAME =
  /(?:^|\s)(?:math|latex|tex|mathcode|ql-img-[\w-]+|mwe-math-fallback-image-\w+)(?:\s|$)/;
/** Captures the TeX in the address of a service that draws formulas. */
export const FORMULA_IMAGE_ADDRESS = /(?:\/equation\?tex=|\/latex\.php\?latex=|\/math\?(?:formula|math)=)([^&]+)/;
export const EQUATION_NAME = /eq(?:n|uation)/i;
export const EQUATION_NUMBER = /^[(（[] ?(?:Eq\.? ?)?([A-Z]?[\d.\-–]*\d[a-z′']?|[*†]+) ?[)）\]]$/;
