import { anyOf, pattern } from './pattern.ts';

/** These count as a language even where nothing says that they are one, as in a bare class or a label. */
export const KNOWN_LANGUAGES = new Set(
  (
    'apache applescript asm awk bash bat batch c c# c++ clojure cmake cmd coffeescript console cpp cs csharp css csv ' +
    'cuda dart delphi diff django docker dockerfile elixir elm erlang fish fortran fsharp glsl go golang gradle ' +
    'graphql groovy haskell hcl html http ini ipython java javascript jinja js json json5 jsonc jsx julia kotlin ' +
    'latex less lisp lua make makefile markdown matlab md mermaid mysql nginx nim nix objc objective-c objectivec ' +
    'ocaml pascal perl pgsql php powershell properties proto protobuf ps1 py pycon python python3 r rb rs rst ruby ' +
    'rust sass scala scheme scss sh shell solidity sql svelte swift terraform tex toml ts tsx typescript vb vbnet ' +
    'verilog vhdl vim vue xml yaml yml zig zsh'
  ).split(' '),
);
export const NO_LANGUAGE = /^(?:none|default|text|txt|plain|plaintext|undefined|null|auto|generic|raw|nohighlight)$/;
/** Captures the language as Prism, highlight.js, Shiki, SyntaxHighlighter, GitHub, MediaWiki and Sphinx declare it. */
export const LANGUAGE_NAME =
  /(?:^|\s)(?:(?:mw-highlight-)?lang(?:uage)?[-:]|brush: ?|highlight-(?:source|text)-(?=(\w[\w+#]*))|highlight-(?=\S+ notranslate))([\w+#.-]+)/;
/** These prefixes also have other uses, so only a known language counts after them. */
export const LANGUAGE_PREFIX = /^(?:highlight|src|sh|type|code|prism|hljs|syntax)[-_]/;

export const CODE_NAME = /code|highlight|hljs|prettyprint|language-/i;
/** The highlighters and editors that show code with no `pre`, or with one for each line. */
export const CODE_WIDGET_CLASSES = new Set([
  'syntaxhighlighter',
  'dp-highlighter',
  'CodeMirror-code',
  'cm-content',
  'ace_text-layer',
  'js-file-line-container',
  'react-code-lines',
  'crayon-pre',
  'urvanov-syntax-highlighter-pre',
  'enlighter',
  'hljs-ln',
]);
export const MERMAID_CLASS = 'mermaid';
export const API_SIGNATURE_CLASS = 'sig-object';
export const CODE_LINE_NAME = /(?:^|\s)(?:(?:code|token|ec|cm|ace|crayon)[-_])?line(?:\s|$)/;
/** A number that is part of the code, unlike a line number. */
export const NUMBER_TOKEN_NAME = /number(?:\s|$)|^m[if]?$|^dv$/;
export const GUTTER_NAME =
  /gutter|line-?_?(?:n[ou]|index)|numbering|(?:^|[\s_-])(?:lnt?|nums?|ln-n\w*)(?:\s|$)|select-none/i;
/** A line that a diff adds or removes. The capture is set for an added one. */
export const DIFF_LINE_NAME =
  /(?:^|\s)(?:(?:diff|line|code|blob-code|highlight|token)[\w-]*[ _-]+)?(?:(add(?:ed|ition)?|ins(?:erted)?)|remov(?:e|ed)|del(?:eted|etion)?)(?:[_-]line)?(?:\s|$)/i;
export const CODE_ANNOTATION_NAME =
  /(?:^|\s)(?:conum|co|callout(?:-bug|-num\w*)?|code-annotation-anchor|[\w-]*-annotation)(?:\s|$)/;
export const CODE_CONTROL_NAME = /button|(?:^|[\s_-])(?:btn|toolbar|tools)(?:[\s_-]|$)/i;
export const COPY_BUTTON_NAME = /copy|clipboard/i;
const COPY = anyOf({ en: /copy|copied/, zh: /复制|複製/, ja: /コピー/ });
export const COPY_WORD = pattern`${COPY}`;
export const COPY_LABEL = pattern`^${COPY}(?:!| code| to clipboard|代码|代碼)?$`;

const MONOSPACE = 'consolas|courier|menlo';
/** Tested on a computed list of fonts, which ends in `monospace` where a page has a font of its own for code. */
export const MONOSPACE_FONT = pattern`monospace|${MONOSPACE}`;
export const MONOSPACE_STYLE = pattern`font-family:[^;]{0,200}(?:mono|${MONOSPACE})`;
