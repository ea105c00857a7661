/**
 * The names that syntax highlighters know, beyond `KNOWN_LANGUAGES`. A note app's plug-in may claim any other name and
 * run the code under it, as Dataview does with `dataviewjs`, and there is no list of those.
 */
export const HIGHLIGHTED_LANGUAGES =
  '1c 1c-query abap abnf accesslog actionscript actionscript-3 ada ado adoc agda ahk ahk1 ahk2 al angelscript ' +
  'angular-html angular-ts ansible antlr4 apacheconf apex apl aql ara arcade arduino arff arkts arm arm-asm armasm ' +
  'art arturo as as3 asc asciidoc asm6502 asmatmel aspectj aspnet astro atom autohotkey autoit avdl avisynth avrasm ' +
  'avro-idl avs axapta ballerina baml bash-session basic bazel bbcode bbj be beancount berry bf bibtex bicep bind ' +
  'birb bird bird2 bison blade bnf bqn brainfuck brightscript bro bsl bzl c3 caddy caddyfile cadence cairo cal ' +
  'cangjie capnp capnproto cc cdc ceylon cfc cfg cfscript chaiscript chapel chpl cil cilk cilk-c cilk-cpp cilkc ' +
  'cilkcpp cjs cl clarity clean clike clj clojure-repl closure-templates cls cmake.in cobol codeowners codeql ' +
  'coffee common-lisp conc concurnas conf config context cooklang coq cos cql cr craftcms crm crmsh cron crontab ' +
  'crystal csh cshtml cson csp csproj css-extras css3 cts cu cue cxx cypher cython d d2 d2lang dataweave dax dcl ' +
  'desktop dfm dhall dns dns-zone dns-zone-file do doctest dos dosbatch dot dotenv dotnet dpr dream-maker dsconfig ' +
  'dst dtd dts dust ebnf ecmascript edge editorconfig edn eiffel ejs elisp elixir-repl emacs emacs-lisp env ' +
  'env-spec erb erl erlang-repl es6 eta etlua ets ex excel excel-formula exs f f# f03 f08 f18 f77 f90 f95 factor ' +
  'false feature fennel firestore-security-rules fix flix flow fluent for forth fortran-fixed-form ' +
  'fortran-free-form freedesktop fs fsi fsl ftl g4 gamemakerlanguage gams gap gas gauss gawk gcode gd gdb ' +
  'gdresource gdscript gdshader gedcom gemspec genie gettext gherkin git git-commit git-rebase gitignore gjs gleam ' +
  'glimmer-js glimmer-ts gml gms gn gni gnuplot go-mod go-module go-template golo gotemplate gotmpl gql gss gts ' +
  'guile gv gyp h h++ hack haml handlebars haxe hbs heex helm hgignore hh hive hjson hlsl hoon hpkp hpp hs hsp hsts ' +
  'htaccess html-derivative html.handlebars html.hbs html5 htmlbars https hurl hx hxml hxx hy hylang i7 iced ' +
  'ichigojam icl icon icu-message-format idr idris iecst iex ignore imba inform7 ino instances io ipynb irb irpf90 ' +
  'isbl j jade janet javadoc javadoclike javastacktrace jboss-cli jenkinsfile jexl jinja2 jison jl jldoctest jolie ' +
  'jq jsdoc jsonl jsonnet jsonp jsp jssm jsstacktrace julia-repl just justfile k kdb kdl keepalived keyman kql ksh ' +
  'kt ktm kts ktx kum kumir kusto lasso lassoscript latte ld ldif leaf lean lean4 lilypond linker-script linux ' +
  'liquid lit livecodeserver livescript lldb llvm log logo lolcode ls lsl luau ly m m2 macaulay2 magma mak maple ' +
  'mariadb marko markup markup-templating mata mathematica mathml maxima maxscript mbt mbti mdc mdx mediawiki mel ' +
  'mercury meson metafont metal mikrotik mips mipsasm mizar mjs mk mkd mkdown ml mm mma mmd mojo mojolicious ' +
  'mongodb monkey moo moon moonbit moonscript move mscript mssql mts mustache myst n1ql n4js n4jsd nand2tetris-hdl ' +
  'nani naniscript nar narrat nasm nb nc neon nestedtext nevod nextflow nextflow-groovy nf nginxconf ninja nixos ' +
  'node node-repl nodejs npmignore nsis nt nu numpy nushell obj-c obj-c++ objective-c++ objective-cpp objectpascal ' +
  'octave odin odinlang opencl openqasm openscad org osascript oscript output oxygene oz p21 parigp parser parser3 ' +
  'pas pascaligo patch pb pbfasm pbi pcaxis pcmk pcode pde peoplecode perl6 pf pf.conf php-extras php-template ' +
  'phpdoc pkl pl plant-uml plantuml plist plsql pluto pm po podspec polar pony postcss postgres postgresql ' +
  'postscript pot potx powerquery pp pq prisma processing profile prolog promql ps ps1con pseudo pseudocode psl ' +
  'psql ptx pug puppet pure purebasic purescript purs pwsh px py2 py3 pyi pytb python-repl python2 q qasm ql qml ' +
  'qmldir qore qs qsharp qss qt racket raku razor rbnf rbs rconsole rdf re reason reasonml redis reg regex regexp ' +
  'rego rel renpy res rescript rest rhai rib rip riscv rjs rkt rmd roboconf robot robotframework rocq ron rosmsg ' +
  'rout routeros rpy rq rsc rsl rss ruby-signature ruleslanguage sas scad sci scilab sclang scm sdbl sh-session ' +
  'shader shaderlab shell-script shell-session shellscript shellsession shortcode slim sln smali smalltalk smarty ' +
  'smithy sml smlnj sol solution-file soy spark sparql spl splunk splunk-spl splus sqf sqlite sqlite3 squirrel ' +
  'ssh-config sshconfig ssml st stan stanfuncs starlark stata stderr stdout step step21 stp styl stylus subunit ' +
  'supercollider surql surrealql sv svg svh system-verilog systemd systemverilog t-sql t4 t4-cs t4-templating t4-vb ' +
  'taggerscript talon talonscript tao tap tasl tcl tcsh templ terminal textile tf tfvars thor thrift tk tremor tres ' +
  'trickle trig troy ts-tags tscn tsconfig tsp tsql tsrx tsv tsx-tags tt2 ttl turtle twig typ typespec typoscript ' +
  'typst uc udiff unix unrealscript uorazor uri url uscript v vala varlock vba vbs vbscript vbscript-html velocity ' +
  'verse veryl viml vimscript visual-basic vue-html vue-vine vy vyper warpscript wasm wat web-idl webidl ' +
  'webmanifest wenyan wgsl wiki wikitext wildfly-cli wit wl wolfram wren wsf wxml wxss x++ x86asm xaml xeora ' +
  'xeoracube xhtml xjb xl xls xlsx xml-doc xojo xpath xq xqm xquery xsd xsl xslt yang zenscript zep zephir zone';
