// What each folder may import besides itself. Anything else is an error, and so is a circle.

const ENGINE = [
  'src/clipper.ts',
  'src/{identity,snapshot,recognize,score,select,metadata,document,account,markdown,data}',
];
// Every folder may import these. They know nothing of snapshots.
const COMMON = ['src/{shared,lexicon}', '{p-limit,p-map,p-timeout}'];
const CONTEXT = [
  ...ENGINE,
  'src/{note,marks,assemble,contents,prompts}',
  'extension/{i18n,messaging,storage,save,prompts}',
  'extension/destinations/*.ts',
  'webextension-polyfill',
];
const PAGE = [...CONTEXT, 'extension/ui', 'preact'];
// Without `translate.ts`: these folders give codes, and leave the words to whatever shows them.
const UNWORDED = [
  ...ENGINE,
  'src/marks/{types,changes}.ts',
  'src/{assemble,contents}',
  'src/prompts/{answers,model,request}.ts',
  'extension/i18n/{ui-message,errors}.ts',
  'extension/destinations/destination.ts',
  'webextension-polyfill',
];
// The content script is paid for on every click, so it may not reach these even through another module.
const TOO_HEAVY = [
  'src/{note,html,epub,transcript}',
  'extension/{ui,storage}',
  '{preact,marked,dompurify,liquidjs,knap,yaml,valibot,fflate,tldts,openai,@anthropic-ai/sdk}',
];

const LAYERS = {
  'src/shared': [],
  'src/lexicon': [],
  'src/math': [],
  'src/identity': ['src/{snapshot,recognize}'],
  'src/snapshot': ['src/math'],
  'src/recognize': ['src/snapshot', '{srcset,entities}'],
  'src/score': ['src/{snapshot,recognize}'],
  'src/select': ['src/{snapshot,recognize,score,document/nodes.ts}'],
  'src/metadata': ['src/{snapshot,recognize}'],
  'src/document': ['src/{snapshot,recognize,select}'],
  'src/account': ['src/{snapshot,recognize,select,document}'],
  'src/markdown': ['src/document', 'turndown'],
  'src/markdown/read': ['marked', 'entities'],
  'src/html': ['src/{document,metadata,assemble,contents,note/image-type.ts}', '{temml,refractor,@rgrove/parse-xml}'],
  'src/epub': ['src/{document,metadata,html}', 'fflate'],
  'src/data': ENGINE,
  'src/reveal': ENGINE,
  'src/transcript': ENGINE,
  'src/contents': [],
  'src/assemble': [...ENGINE, 'src/{contents,note/file-name.ts}', 'github-slugger'],
  'src/marks': [...ENGINE, 'approx-string-match'],
  // It sees a page only through the queries, so that it can run apart from one.
  'src/note': [
    'src/{metadata,document/runs.ts,data/queries.ts,prompts/answers.ts,recognize/head,recognize/date.ts,markdown/escape*}',
    '{liquidjs,knap,yaml,filenamify,marked,valibot,lz-string,tldts,magic-bytes.js}',
  ],
  'src/prompts': ['{openai,@anthropic-ai/sdk,jsonrepair}'],
  'src/{clipper,clip,index}.ts': ENGINE,
  'src/clip.ts': ['src/transcript'],
  'src/{clip-note,note-index}.ts': [...ENGINE, 'src/{clip.ts,note,prompts/answers.ts}'],
  'src/node': [
    'src/{clip.ts,clip-note.ts,note,snapshot,recognize/image.ts}',
    'node:',
    '@exodus/bytes',
    '{css,parse5}*',
    '{encoding-sniffer,magic-bytes.js,libmime,libqp,saxes,entities,nth-check,xpath}',
  ],
  'src/cli': [
    ...ENGINE,
    'src/{clip.ts,clip-note.ts,node,note,prompts,assemble,contents,html,epub}',
    '{commander,undici,tough-cookie,tinypool,robots-parser}',
    'package.json',
    'node:',
  ],
  'extension/i18n': ['src/marks/types.ts', 'public/_locales', 'webextension-polyfill'],
  'extension/messaging': UNWORDED,
  'extension/storage': [
    ...UNWORDED,
    'extension/messaging',
    'extension/destinations/{kinds,targets}.ts',
    'valibot',
    'punycode',
    'idb-keyval',
  ],
  'extension/ui': [...ENGINE, 'src/note', 'extension/{i18n,save/clipboard.ts}', 'preact'],
  'extension/save': [...CONTEXT, 'src/{html,epub}', 'valibot', 'idb-keyval', 'marked', 'dompurify', 'diff'],
  'extension/destinations': [...PAGE, 'src/html/book.ts', 'extension/set-up', 'valibot', 'fflate'],
  'extension/set-up': [...PAGE, 'valibot'],
  'extension/prompts': CONTEXT,
  'extension/in-page': CONTEXT,
  'extension/content': [...CONTEXT, 'extension/in-page'],
  'extension/bar': [...CONTEXT, 'extension/{in-page,content}'],
  'extension/rest': [...CONTEXT, 'src/reveal', 'extension/{in-page,content}', 'html-encoding-sniffer'],
  'extension/transcript': [
    ...CONTEXT,
    'src/transcript',
    'extension/{in-page,content}',
    '{m3u8-parser,webvtt-parser,valibot}',
  ],
  'extension/marker': [...CONTEXT, 'extension/in-page'],
  'extension/sync': [...CONTEXT, 'valibot', 'fflate'],
  'extension/background': [...CONTEXT, 'extension/sync', 'valibot'],
  'extension/offscreen': CONTEXT,
  'extension/popup': [...PAGE, 'extension/sync/status.ts'],
  'extension/reader': [...PAGE, 'src/html', 'extension/{popup,marker,in-page}'],
  'extension/options': [...PAGE, 'extension/{set-up,sync}', 'valibot'],
  'extension/clips': [...PAGE, 'extension/set-up'],
  'extension/side-panel': [...PAGE, 'extension/popup'],
  'extension/welcome': [...PAGE, 'extension/set-up'],
  'extension/task': [...PAGE, 'extension/set-up'],
};

/** A folder, file or package, with `{a,b}` for either and `*` for the rest of a name. */
function pattern(name) {
  const source = name
    .replaceAll('.', '\\.')
    .replace(/[{},*]/g, (sign) => ({ '{': '(?:', '}': ')', ',': '|', '*': '[^/]*' })[sign]);
  return `^(?:node_modules/)?${source}(?:/|$)`;
}

function allowedFor([layer, imports]) {
  const from = { path: pattern(layer) };
  const rules = [{ from, to: { path: [layer, ...COMMON, ...imports].map(pattern) } }];
  return imports.includes('node:') ? [...rules, { from, to: { dependencyTypes: ['core'] } }] : rules;
}

export default {
  allowed: Object.entries(LAYERS).flatMap(allowedFor),
  allowedSeverity: 'error',
  forbidden: [
    { name: 'circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'a-destination-knows-no-other',
      severity: 'error',
      from: { path: '^extension/destinations/([^/]+)' },
      to: { path: '^extension/destinations/[^/]+/', pathNot: '^extension/destinations/$1/' },
    },
    {
      name: 'too-heavy-for-the-content-script',
      severity: 'error',
      from: { path: pattern('extension/{content,bar,marker}') },
      to: { path: TOO_HEAVY.map(pattern), reachable: true },
    },
    {
      name: 'a-plain-clip-pays-nothing-for-marks',
      severity: 'error',
      from: { path: pattern('extension/content') },
      to: { path: pattern('src/marks'), pathNot: pattern('src/marks/{types,changes}.ts'), reachable: true },
    },
  ],
  options: {
    // Imports of types count. They are read with TypeScript 6, installed as `typescript`, since 7 has no such API.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
