// What each folder may import besides itself. Anything else is an error, and so is a circle.

const ENGINE = ['src/clipper.ts', 'src/{snapshot,recognize,score,select,metadata,document,markdown}'];
const CONTEXT = [...ENGINE, 'src/note', 'extension/{messaging,storage,save}', 'webextension-polyfill'];
const PAGE = [...CONTEXT, 'extension/ui', 'preact'];

const LAYERS = {
  'src/snapshot': [],
  'src/recognize': ['src/snapshot', 'srcset'],
  'src/score': ['src/{snapshot,recognize}'],
  'src/select': ['src/{snapshot,recognize,score}'],
  'src/metadata': ['src/{snapshot,recognize}'],
  'src/document': ['src/{snapshot,recognize,select}'],
  'src/markdown': ['src/document', 'turndown'],
  'src/note': ['src/metadata', 'src/snapshot/domain.ts', 'src/markdown/escape.ts', 'liquidjs', 'yaml', 'filenamify'],
  'src/{clipper,clip,index}.ts': ENGINE,
  'src/node': [
    'src/{clip.ts,snapshot}',
    '@exodus/bytes',
    'html-encoding-sniffer',
    '{css,parse5}*',
    'domhandler',
    'xpath',
  ],
  'src/cli': ['src/{clip.ts,node,note,snapshot,score}', 'commander', 'package.json', 'node:'],
  'extension/messaging': [...ENGINE, 'src/note', 'webextension-polyfill'],
  'extension/storage': [...ENGINE, 'extension/messaging', 'webextension-polyfill', 'valibot'],
  'extension/ui': [...ENGINE, 'extension/{messaging,storage}', 'preact'],
  'extension/save': CONTEXT,
  // It is paid for on every click, so templates, storage and the UI library stay out.
  'extension/content': [...ENGINE, 'extension/messaging', 'webextension-polyfill'],
  'extension/background': CONTEXT,
  'extension/popup': [...PAGE, 'marked', 'dompurify'],
  'extension/options': [...PAGE, 'valibot'],
  'extension/task': [...PAGE, 'fflate'],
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
  const rules = [{ from, to: { path: [layer, ...imports].map(pattern) } }];
  return imports.includes('node:') ? [...rules, { from, to: { dependencyTypes: ['core'] } }] : rules;
}

export default {
  allowed: Object.entries(LAYERS).flatMap(allowedFor),
  allowedSeverity: 'error',
  forbidden: [{ name: 'circle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    // Imports of types count. They are read with TypeScript 6, installed as `typescript`, since 7 has no such API.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
