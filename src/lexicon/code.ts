import { anyOf, pattern } from './pattern.ts';

/** These count as a language even where nothing says that they are one, as in a bare class or a label. */
export const KNOWN_LANGUAGES = new Set(
  (
    'apache applescript asm awk bash bat batch c c# c++ clojure cmake cmd coffeescript console cpp cs csharp css csv ' +
    'cuda dart delphi diff django docker dockerfile elixir elm erlang fish fortran fsharp glsl go golang gradle ' +
    'graphql groovy haskell hcl html http ini ipython ipython3 java javascript jinja js json json5 jsonc jsx julia kotlin ' +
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
export const LANGUAGE_PREFIX = /^(?:highlight|hl|src|sh|type|code|prism|hljs|syntax)[-_]/;
/** An attribute that holds the language, such as `data-lang`, `data-code-language` or Monaco's `data-mode-id`. */
export const LANGUAGE_ATTRIBUTE_NAME =
  /^data-(?:(?:code\w*-|enlighter-|tagsearch-)?lang(?:uage)?|mode-id|code\w*-mode)$/;
/** These are the names of files as well as of languages. */
export const FILE_NAME = /^(?:Docker|Make)file$/;
export const CAPTION_NAME = /title|file|caption/i;

export const CODE_NAME = /code|highlight|hljs|prettyprint|language-/i;
/** The type that a rich-text editor gives to a code block, in a `data-` attribute. */
export const CODE_TYPE_NAME = /^(?:pre|code(?:[-_]?block)?)$/i;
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
/** Unlike a plain `line`, which may be verse, this is code whatever its style. */
export const CERTAIN_CODE_LINE_NAME = /(?:^|[\s_-])code[-_]?line(?:\s|$)/i;
/** An editor that shows white space draws it as dots, arrows and pilcrows in such an element. */
export const WHITE_SPACE_MARK_NAME = /(?:^|\s)(?:ace_invisible|mtk[wz])(?:\s|$)/;
/** A number that is part of the code, unlike a line number. */
export const NUMBER_TOKEN_NAME = /number(?:\s|$)|^m[if]?$|^dv$/;
export const GUTTER_NAME =
  /gutter|line-?_?(?:n[ou]|index)|numbering|(?:^|[\s_-])(?:lnt?|nums?|ln-n\w*)(?:\s|$)|select-none/i;
/** A line that a diff adds or removes. The capture is set for an added one. */
export const DIFF_LINE_NAME =
  /(?:^|\s)(?:(?:diff|line|code|blob-code|highlight|token)[\w-]*[ _-]+)?(?:(add(?:ed|ition)?|ins(?:erted)?)|remov(?:e|ed)|del(?:eted|etion)?)(?:[_-]line)?(?:\s|$)/i;
/** The same for a row, a cell or an editor's decoration, which is never a token and so may be named more freely. */
export const DIFF_ROW_NAME =
  /(?:^|[\s_-])(?:(add(?:ed|ition)?|ins(?:ert(?:ed|ion)?)?)|remov(?:e|ed|al)|del(?:ete|eted|etion)?)(?:[_-]?(?:line|code|row))?(?:\s|$)/i;
export const DIFF_SIGN_NAME = /prefix|marker|sign|indicator/i;
export const CODE_ANNOTATION_NAME =
  /(?:^|\s)(?:conum|co|callout(?:-bug|-num\w*)?|code-annotation-anchor|[\w-]*-annotation)(?:\s|$)/;
export const CODE_CONTROL_NAME = /button|(?:^|[\s_-])(?:btn|toolbar|tools)(?:[\s_-]|$)/i;
export const COPY_BUTTON_NAME = /copy|clipboard/i;
const COPY = anyOf({ en: /copy|copied/, zh: /复制|複製/, ja: /コピー/ });
export const COPY_WORD = pattern`${COPY}`;
export const COPY_LABEL = pattern`^(?:登录后|点击|一键|全选|已)?${COPY}(?:!| code| to clipboard|代码|代碼|成功)?$`;
/** The other words on the frame of a code block, which its author did not write. */
export const FRAME_LABEL = pattern`^${anyOf({
  en: /terminal window|code ?block|plain ?text|text|(?:word |toggle |line )?wrap|(?:expand|collapse)(?: code)?/,
  zh: /终端窗口|終端機視窗|代码块|纯文本|(?:取消)?自动换行|(?:展开|收起|折叠)(?:代码)?|运行代码|代码解读|(?:体验)?AI ?(?:写代码|代码助手|生成项目)/,
  ja: /ターミナルウィンドウ/,
})}$`;
/** A notebook's prompt, such as `In [1]:`, `Out[1]:` or `[ ]:`. The capture is set if it has a word. */
export const NOTEBOOK_PROMPT = /^(?:(In|Out) ?\[[\d *]*\]:?|\[[\d *]*\]:)$/;
export const PROMPT_NAME = /prompt/i;

const MONOSPACE = 'consolas|courier|menlo';
/** Tested on a computed list of fonts, which ends in `monospace` where a page has a font of its own for code. */
export const MONOSPACE_FONT = pattern`monospace|${MONOSPACE}`;
export const MONOSPACE_STYLE = pattern`font-family:[^;]{0,200}(?:mono|${MONOSPACE})`;
