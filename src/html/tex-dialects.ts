// Pages write TeX for MathJax, KaTeX or LaTeX itself. This puts what temml lacks of those into terms that it has.

const ARGUMENT = String.raw`\s*\{((?:[^{}]|\{[^{}]*\})*)\}`;
const NAME = String.raw`\s*(?:\{\s*(\\[a-zA-Z]+)\s*\}|(\\[a-zA-Z]+))`;
/** These only number, space or break a formula, or load a package. */
const IGNORED = ['hfill', 'hfil', 'protect', 'displaybreak', 'qedhere', 'xspace', 'boldmath', 'unboldmath', 'oldstyle'];
const IGNORED_WITH_ARGUMENT = ['label', 'require', 'vspace', 'leftroot', 'uproot', 'cline'];
/** These give their second argument a style, a class or a link, which a page may not do. */
const DECORATING = ['class', 'cssId', 'style', 'href', 'htmlClass', 'htmlId', 'htmlStyle', 'htmlData'];
const PLAIN_TEX_ARRAYS = { array: 'matrix', pmatrix: 'pmatrix', cases: 'cases', eqalign: 'aligned' };
const ENVIRONMENTS: Record<string, string> = {
  flalign: 'align*',
  multlined: 'gathered',
  displaymath: 'equation*',
  math: 'equation*',
  tabular: 'array',
};

const defined = (names: string[], body: string): [string, string][] => names.map((name) => [`\\${name}`, body]);

export const MACROS: Readonly<Record<string, string>> = Object.fromEntries([
  ...defined(IGNORED, ''),
  // temml counts a macro's arguments in its body, so a body names those that it drops.
  ...defined(IGNORED_WITH_ARGUMENT, String.raw`\@firstoftwo{}{#1}`),
  ...defined(DECORATING, String.raw`{\@secondoftwo{#1}{#2}}`),
  ...defined(['texttip', 'mathtip'], String.raw`\@firstoftwo{#1}{#2}`),
  // An overlap needs absolute positions, and the text is as readable without it.
  ...defined(['ensuremath', 'shoveleft', 'shoveright', 'bbox', 'mathllap', 'mathclap'], '{#1}'),
  ...defined(['mbox', 'intertext', 'llap', 'clap', 'url'], String.raw`\text{#1}`),
  ...defined(['mathbbm', 'mathds'], String.raw`\mathbb{#1}`),
  ...Object.entries(PLAIN_TEX_ARRAYS).flatMap(([name, as]) => defined([name], `\\begin{${as}}#1\\end{${as}}`)),
  ...Object.entries({
    '\\displaylines': String.raw`\begin{gathered}#1\end{gathered}`,
    '\\cancelto': String.raw`{\cancel{#2}}^{#1}`,
    '\\mspace': String.raw`\mskip#1\relax`,
    '\\nicefrac': String.raw`{}^{#1}\!/_{#2}`,
    '\\textsuperscript': String.raw`{}^{\text{#1}}`,
    '\\hdots': '\\ldots',
    '\\strut': '\\mathstrut',
    '\\qed': '\\square',
    '\\scr': '\\mathscr',
    '\\mit': '\\mathit',
  }),
]);

const REWRITES: [pattern: RegExp, replace: (...groups: string[]) => string][] = [
  // MathJax keeps a definition for the page's later formulas, and lets it replace any command.
  [
    new RegExp(String.raw`\\(?:re)?newcommand\*?${NAME}\s*(?:\[(\d)\])?(?=\s*\{)`, 'g'),
    (braced, bare, count = '0') => `\\gdef${braced ?? bare}${'#1#2#3#4#5#6#7#8#9'.slice(0, 2 * Number(count))}`,
  ],
  [
    new RegExp(String.raw`\\DeclareMathOperator(\*?)${NAME}${ARGUMENT}`, 'g'),
    (star, braced, bare, text) => `\\gdef${braced ?? bare}{\\operatorname${star}{${text}}}`,
  ],
  [/\\def(?=\s*\\(?!arraystretch))/g, () => '\\gdef'],
  // The page's script numbered its equations, so a reference can only show its label.
  [/\\(eq)?ref\s*\{([^{}\\]*)\}/g, (eq, label) => `\\text{${eq ? `(${label})` : label}}`],
  // MathJax takes these signs in a text as they are.
  [
    /(\\(?:text(?:rm|bf|it|tt|sf)?|mbox)\s*\{)([^{}$\\]*)\}/g,
    (start, text) => `${start}${text.replace(/[_&%]|#(?!\d)/g, '\\$&').replaceAll('^', '\\textasciicircum ')}}`,
  ],
  [/\\begin\s*\{eqnarray\*?\}/g, () => '\\begin{darray}{rcl}'],
  [/\\end\s*\{eqnarray\*?\}/g, () => '\\end{darray}'],
  [/\\(?:begin|end)\s*\{subequations\}|(?<=\\bbox)\s*\[[^\]]*\]/g, () => ''],
  [
    new RegExp(String.raw`\\(begin|end)\s*\{(${Object.keys(ENVIRONMENTS).join('|')})\*?\}`, 'g'),
    (edge, name) => `\\${edge}{${ENVIRONMENTS[name]}}`,
  ],
  [new RegExp(String.raw`\\begin\{array\}${ARGUMENT}`, 'g'), (columns) => `\\begin{array}{${plainColumns(columns)}}`],
  [/\\unicode\s*\{\s*(x?)([\da-f]+)\s*\}/gi, (hex, code) => `{\\char${hex ? `"${code.toUpperCase()}` : code}}`],
  [/\\root\b([^\\]*)\\of\b/g, (degree) => `\\sqrt[${degree}]`],
  [/\\buildrel\b(.{0,200}?)\\over\b/g, (above) => `\\stackrel{${above}}`],
];

export function forTemml(tex: string): string {
  return REWRITES.reduce(
    (text, [pattern, replace]) => text.replace(pattern, (_, ...groups: string[]) => replace(...groups)),
    tex,
  );
}

/** Spells out repeated columns, and drops what is said of their widths and gaps. */
function plainColumns(columns: string): string {
  return columns
    .replace(/\*\{(\d\d?)\}\{?([lcr|]+)\}?/g, (_, count: string, each: string) => each.repeat(Number(count)))
    .replace(/[@!]\{[^{}]*\}/g, '')
    .replace(/[pmb]\{[^{}]*\}/g, 'l');
}
