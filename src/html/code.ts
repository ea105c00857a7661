import { refractor } from 'refractor';
import apacheconf from 'refractor/apacheconf';
import batch from 'refractor/batch';
import clojure from 'refractor/clojure';
import cmake from 'refractor/cmake';
import dart from 'refractor/dart';
import django from 'refractor/django';
import docker from 'refractor/docker';
import elixir from 'refractor/elixir';
import erlang from 'refractor/erlang';
import fortran from 'refractor/fortran';
import fsharp from 'refractor/fsharp';
import glsl from 'refractor/glsl';
import gradle from 'refractor/gradle';
import graphql from 'refractor/graphql';
import groovy from 'refractor/groovy';
import haskell from 'refractor/haskell';
import hcl from 'refractor/hcl';
import http from 'refractor/http';
import jsx from 'refractor/jsx';
import julia from 'refractor/julia';
import latex from 'refractor/latex';
import lisp from 'refractor/lisp';
import matlab from 'refractor/matlab';
import nginx from 'refractor/nginx';
import nix from 'refractor/nix';
import ocaml from 'refractor/ocaml';
import pascal from 'refractor/pascal';
import powershell from 'refractor/powershell';
import properties from 'refractor/properties';
import protobuf from 'refractor/protobuf';
import scala from 'refractor/scala';
import scheme from 'refractor/scheme';
import shellSession from 'refractor/shell-session';
import solidity from 'refractor/solidity';
import toml from 'refractor/toml';
import tsx from 'refractor/tsx';
import verilog from 'refractor/verilog';
import vim from 'refractor/vim';
import zig from 'refractor/zig';
import { element, type Html } from './tree.ts';

type Token = ReturnType<typeof refractor.highlight>['children'][number];

/** A grammar's patterns can take more than linear time, so longer code and longer lines stay plain. */
const MAX_LENGTH = 50_000;
const LONG_LINE = /^.{2000}/m;

for (const grammar of [
  apacheconf,
  batch,
  clojure,
  cmake,
  dart,
  django,
  docker,
  elixir,
  erlang,
  fortran,
  fsharp,
  glsl,
  gradle,
  graphql,
  groovy,
  haskell,
  hcl,
  http,
  jsx,
  julia,
  latex,
  lisp,
  matlab,
  nginx,
  nix,
  ocaml,
  pascal,
  powershell,
  properties,
  protobuf,
  scala,
  scheme,
  shellSession,
  solidity,
  toml,
  tsx,
  verilog,
  vim,
  zig,
])
  refractor.register(grammar);

// Pages know these languages by names that the library does not.
refractor.alias({
  apacheconf: 'apache',
  bash: ['zsh', 'fish'],
  batch: ['bat', 'cmd'],
  cpp: ['c++', 'cuda'],
  csharp: 'c#',
  django: 'jinja',
  go: 'golang',
  hcl: 'terraform',
  json: ['json5', 'jsonc'],
  makefile: 'make',
  markup: ['vue', 'svelte'],
  objectivec: 'objective-c',
  powershell: 'ps1',
  protobuf: 'proto',
  python: ['python3', 'pycon', 'ipython'],
  rust: 'rs',
  'shell-session': 'console',
  sql: ['mysql', 'pgsql'],
});

/** Colours code in the language that its page names. Guessing one would colour logs and tables at random. */
export function colourCode(text: string, language: string): Html[] {
  const isColoured = refractor.listLanguages().includes(language) && text.length <= MAX_LENGTH && !LONG_LINE.test(text);
  return isColoured ? refractor.highlight(text, language).children.map(toHtml) : [text];
}

/** The classes get a prefix, since a name such as `comment` or `table` means something else in the style sheet. */
function toHtml(token: Token): Html {
  if (token.type !== 'element') return 'value' in token ? token.value : '';
  const [, ...kinds] = token.properties.className as string[];
  return element('span', { class: kinds.map((kind) => `t-${kind}`).join(' ') }, token.children.map(toHtml));
}
