// Pages that load real libraries which draw only the rows in view, or build their content on a click.
// Each page sets `window.ready` once it has drawn.
import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { build } from 'vite';
import { article, prose } from '../e2e/support/pages.ts';

const MODULES = join(import.meta.dirname, '../../node_modules');
const FOLDERS = { monaco: 'monaco-editor/min', grid: 'ag-grid-community/dist', swagger: 'swagger-ui-dist' };
const BUNDLES = { '/tanstack.js': '@tanstack/virtual-core', '/codemirror.js': 'codemirror' };
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.ttf': 'font/ttf' };

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at));

/** The 200 rows of `/tanstack` and `/tanstack-window`, whose heights differ. */
export const ENTRIES = times(
  200,
  (at) => `Entry ${at} says that we dug${' and dug on'.repeat((at * 7) % 23)} until dark.`,
);

/** The header and the 200 rows of `/ag-grid`. */
export const GRID = [
  ['Name', ...times(11, (column) => `Field ${column}`)],
  ...times(200, (row) => [`Mole ${row}`, ...times(11, (column) => `r${row}c${column}`)]),
];

/** The 50 functions of `/monaco` and `/codemirror`, in which many lines are the same. */
export const CODE = times(
  50,
  (at) => `function dig${at}(depth) {\n  if (depth > ${at}) {\n    return null;\n  }\n\n\n  return depth;\n}`,
).join('\n\n');

/** The operations of `/swagger`. Only an open one shows its description. */
export const OPERATIONS = [
  ['get', '/pets', 'Lists the pets'],
  ['post', '/pets', 'Adds a pet'],
  ['delete', '/pets/{id}', 'Deletes a pet'],
  ['post', '/orders', 'Buy a pet'],
  ['get', '/user/logout', 'Log out'],
].map(([method, path, summary], at) => ({
  method,
  path,
  summary,
  description: `Operation ${at} is explained at length here, for those who open it.`,
}));

function specification() {
  const paths = {};
  for (const { method, path, ...operation } of OPERATIONS) {
    const content = { 'application/json': { schema: { $ref: '#/components/schemas/Pet' } } };
    paths[path] ??= {};
    paths[path][method] = {
      ...operation,
      security: [{ key: [] }],
      responses: { 200: { description: 'Done', content } },
    };
  }
  const Pet = { type: 'object', properties: { nickname: { type: 'string' }, age: { type: 'integer' } } };
  return {
    openapi: '3.0.3',
    info: { title: 'Pet shop', version: '1.0', description: prose('pets', 2) },
    paths,
    components: { schemas: { Pet }, securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'key' } } },
  };
}

const amid = (html, script, head = '') =>
  article('Moles', prose('moles', 3) + html + prose('hills', 3), { head, after: script });

const tanstack = (inWindow) =>
  amid(
    `<div id="box" style="width:600px;${inWindow ? '' : 'height:400px;overflow:auto'}"><div id="list" style="position:relative"></div></div>`,
    `<script src="/tanstack.js"></script><script>
      const entries = ${JSON.stringify(ENTRIES)};
      const drawn = new Map();
      const scrollMargin = ${inWindow ? 'list.offsetTop' : 0};
      const virtualizer = new lib.Virtualizer({
        count: entries.length,
        estimateSize: () => 35,
        scrollMargin,
        getScrollElement: () => ${inWindow ? 'window' : 'box'},
        scrollToFn: lib.${inWindow ? 'window' : 'element'}Scroll,
        observeElementRect: lib.observe${inWindow ? 'Window' : 'Element'}Rect,
        observeElementOffset: lib.observe${inWindow ? 'Window' : 'Element'}Offset,
        onChange: () => queueMicrotask(draw),
      });
      function draw() {
        const items = virtualizer.getVirtualItems();
        list.style.height = virtualizer.getTotalSize() + 'px';
        for (const [index, row] of drawn) if (!items.some((item) => item.index === index)) row.remove(), drawn.delete(index);
        for (const { index, start } of items) {
          const isNew = !drawn.has(index);
          const row = drawn.get(index) ?? list.appendChild(document.createElement('div'));
          drawn.set(index, row);
          row.style.cssText = 'position:absolute;top:0;width:100%;padding:6px 0;transform:translateY(' + (start - scrollMargin) + 'px)';
          if (!isNew) continue;
          row.dataset.index = index;
          row.textContent = entries[index];
          virtualizer.measureElement(row);
        }
      }
      virtualizer._didMount();
      virtualizer._willUpdate();
      draw();
      window.ready = true;
    </script>`,
  );

const PAGES = {
  '/tanstack': () => tanstack(false),
  '/tanstack-window': () => tanstack(true),
  '/ag-grid': () =>
    amid(
      '<div id="box" style="height:500px;width:800px"></div>',
      `<script src="/grid/ag-grid-community.min.js"></script><script>
        const [header, ...rows] = ${JSON.stringify(GRID)};
        window.grid = agGrid.createGrid(box, {
          columnDefs: header.map((headerName, at) => ({ headerName, field: 'c' + at, pinned: at === 0 ? 'left' : null })),
          rowData: rows.map((row) => Object.fromEntries(row.map((cell, at) => ['c' + at, cell]))),
          onFirstDataRendered: () => { window.ready = true; },
        });
      </script>`,
    ),
  '/monaco': () =>
    amid(
      '<div id="box" style="height:400px;width:800px"></div>',
      `<script src="/monaco/vs/loader.js"></script><script>
        require.config({ paths: { vs: '/monaco/vs' } });
        require(['vs/editor/editor.main'], () => {
          window.editor = monaco.editor.create(box, { value: ${JSON.stringify(CODE)}, language: 'java' });
          editor.render(true);
          window.ready = true;
        });
      </script>`,
    ),
  '/codemirror': () =>
    amid(
      '<div id="box"></div>',
      `<script src="/codemirror.js"></script><script>
        window.editor = new lib.EditorView({ doc: ${JSON.stringify(CODE)}, extensions: [lib.basicSetup], parent: box });
        requestAnimationFrame(() => { window.ready = true; });
      </script>`,
      '<style>.cm-editor { height: 400px }</style>',
    ),
  '/swagger':
    () => `<!doctype html><html lang="en"><title>Pet shop</title><link rel="stylesheet" href="/swagger/swagger-ui.css">
    <div id="box"></div><script src="/swagger/swagger-ui-bundle.js"></script><script>
      SwaggerUIBundle({ domNode: box, spec: ${JSON.stringify(specification())}, validatorUrl: null });
      const waiting = setInterval(() => {
        if (document.querySelector('.opblock')) clearInterval(waiting), window.ready = true;
      }, 20);
    </script>`,
};

const bundles = new Map<string, Promise<string>>();

/** Bundles a package of modules into a script that defines the global `lib`. */
async function bundle(name: string): Promise<string> {
  const entry = createRequire(import.meta.url).resolve(name);
  const [result] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: entry.replace('/cjs/', '/esm/').replace(/\.cjs$/, '.js'), name: 'lib', formats: ['iife'] },
    },
  });
  return result.output[0].code;
}

/** Returns one of the pages above or a file that it loads, or undefined for any other path. */
async function widgetFile(path: string): Promise<{ type: string; body: string | Buffer } | undefined> {
  if (PAGES[path]) return { type: 'text/html; charset=utf-8', body: PAGES[path]() };
  if (BUNDLES[path]) {
    if (!bundles.has(path)) bundles.set(path, bundle(BUNDLES[path]));
    return { type: 'text/javascript; charset=utf-8', body: await bundles.get(path) };
  }
  const [, folder, ...rest] = path.split('/');
  if (!FOLDERS[folder] || rest.includes('..')) return undefined;
  const body = await readFile(join(MODULES, FOLDERS[folder], ...rest)).catch(() => undefined);
  return body && { type: `${TYPES[extname(path)]}; charset=utf-8`, body };
}

/** Serves the pages and their files, and answers 404 to the rest. */
export const serveWidgets: RequestListener = async (request, response) => {
  const file = await widgetFile(new URL(request.url, 'http://127.0.0.1').pathname);
  response.writeHead(file ? 200 : 404, { 'content-type': file?.type ?? 'text/plain' }).end(file?.body);
};
