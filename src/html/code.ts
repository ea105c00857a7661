import apacheconf from 'refractor/apacheconf';
import bash from 'refractor/bash';
import batch from 'refractor/batch';
import c from 'refractor/c';
import clojure from 'refractor/clojure';
import cmake from 'refractor/cmake';
import { refractor } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import css from 'refractor/css';
import dart from 'refractor/dart';
import diff from 'refractor/diff';
import django from 'refractor/django';
import docker from 'refractor/docker';
import elixir from 'refractor/elixir';
import erlang from 'refractor/erlang';
import fortran from 'refractor/fortran';
import fsharp from 'refractor/fsharp';
import glsl from 'refractor/glsl';
import go from 'refractor/go';
import gradle from 'refractor/gradle';
import graphql from 'refractor/graphql';
import groovy from 'refractor/groovy';
import haskell from 'refractor/haskell';
import hcl from 'refractor/hcl';
import http from 'refractor/http';
import ini from 'refractor/ini';
import java from 'refractor/java';
import javascript from 'refractor/javascript';
import json from 'refractor/json';
import jsx from 'refractor/jsx';
import julia from 'refractor/julia';
import kotlin from 'refractor/kotlin';
import latex from 'refractor/latex';
import less from 'refractor/less';
import lisp from 'refractor/lisp';
import lua from 'refractor/lua';
import makefile from 'refractor/makefile';
import markup from 'refractor/markup';
import matlab from 'refractor/matlab';
import nginx from 'refractor/nginx';
import nix from 'refractor/nix';
import objectivec from 'refractor/objectivec';
import ocaml from 'refractor/ocaml';
import pascal from 'refractor/pascal';
import perl from 'refractor/perl';
import php from 'refractor/php';
import powershell from 'refractor/powershell';
import properties from 'refractor/properties';
import protobuf from 'refractor/protobuf';
import python from 'refractor/python';
import r from 'refractor/r';
import ruby from 'refractor/ruby';
import rust from 'refractor/rust';
import sass from 'refractor/sass';
import scala from 'refractor/scala';
import scheme from 'refractor/scheme';
import scss from 'refractor/scss';
import shellSession from 'refractor/shell-session';
import solidity from 'refractor/solidity';
import sql from 'refractor/sql';
import swift from 'refractor/swift';
import toml from 'refractor/toml';
import tsx from 'refractor/tsx';
import typescript from 'refractor/typescript';
import vbnet from 'refractor/vbnet';
import verilog from 'refractor/verilog';
import vim from 'refractor/vim';
import yaml from 'refractor/yaml';
import zig from 'refractor/zig';
import { element, type Html } from './tree.ts';

type Token = ReturnType<typeof refractor.highlight>['children'][number];

/** A grammar's patterns can take more than linear time, so longer code and longer lines stay plain. */
const MAX_LENGTH = 50_000;
const LONG_LINE = /^.{2000}/m;

// The library's usual set is not used, since its grammar for Markdown writes to `innerHTML`.
const GRAMMARS = [
  apacheconf,
  bash,
  batch,
  c,
  clojure,
  cmake,
  cpp,
  csharp,
  css,
  dart,
  diff,
  django,
  docker,
  elixir,
  erlang,
  fortran,
  fsharp,
  glsl,
  go,
  gradle,
  graphql,
  groovy,
  haskell,
  hcl,
  http,
  ini,
  java,
  javascript,
  json,
  jsx,
  julia,
  kotlin,
  latex,
  less,
  lisp,
  lua,
  makefile,
  markup,
  matlab,
  nginx,
  nix,
  objectivec,
  ocaml,
  pascal,
  perl,
  php,
  powershell,
  properties,
  protobuf,
  python,
  r,
  ruby,
  rust,
  sass,
  scala,
  scheme,
  scss,
  shellSession,
  solidity,
  sql,
  swift,
  toml,
  tsx,
  typescript,
  vbnet,
  verilog,
  vim,
  yaml,
  zig,
];
for (const grammar of GRAMMARS) refractor.register(grammar);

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
