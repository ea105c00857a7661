import type { ElementNode } from '../snapshot/types.ts';

/** Names that count as a language even where nothing says that they are one: a bare class, a label. */
const KNOWN = new Set(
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
const NO_LANGUAGE = /^(?:none|default|text|txt|plain|plaintext|undefined|null|auto|generic|raw|nohighlight)$/;
const ATTRIBUTES = [
  'data-language',
  'data-lang',
  'data-code-language',
  'data-enlighter-language',
  'data-tagsearch-lang',
];
/** Prism, highlight.js and Shiki; SyntaxHighlighter; GitHub; MediaWiki; Sphinx. */
const DECLARED =
  /(?:^|\s)(?:(?:mw-highlight-)?lang(?:uage)?[-:]|brush: ?|highlight-(?:source|text)-(?=(\w[\w+#]*))|highlight-(?=\S+ notranslate))([\w+#.-]+)/;
const BARE_PREFIX = /^(?:highlight|src|sh|type|code|prism|hljs|syntax)[-_]/;

export function knownLanguage(name: string | undefined): string | undefined {
  const lowered = name?.trim().toLowerCase() ?? '';
  return KNOWN.has(lowered) ? lowered : undefined;
}

/** The language that the first of `elements` to name one gives. Empty if the page says that it is plain text. */
export function languageOf(elements: ElementNode[]): string | undefined {
  for (const read of [declaredLanguage, bareLanguage]) {
    for (const element of elements) {
      const name = read(element)?.toLowerCase();
      if (name && /^[\w+#.-]{1,30}$/.test(name)) return NO_LANGUAGE.test(name) ? '' : name;
    }
  }
  return undefined;
}

function declaredLanguage({ attributes }: ElementNode): string | undefined {
  const match = DECLARED.exec(attributes.class ?? '');
  return match ? (match[1] ?? match[2]) : ATTRIBUTES.map((name) => attributes[name]).find(Boolean);
}

function bareLanguage({ attributes }: ElementNode): string | undefined {
  const names = [attributes.lang, attributes.language, ...(attributes.class ?? '').split(' ', 20)];
  return names.map((name) => knownLanguage(name?.replace(BARE_PREFIX, ''))).find(Boolean);
}
