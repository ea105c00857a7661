// The scripts that sites load from content delivery networks, served from their npm packages.
import { join } from 'node:path';
import { install } from '../npm/install.ts';
import type { BuiltSite } from '../types.ts';

export interface Library {
  name: string;
  /** Each package is served at the URL path `prefix`. */
  packages: { name: string; version: string; prefix: string }[];
  script: string;
}

const JSDELIVR = 'https://cdn.jsdelivr.net';
const CDNJS = 'https://cdnjs.cloudflare.com';

export const MATHJAX_2: Library = {
  name: 'mathjax-2',
  // Nikola asks for 2.7.5 and checks its hash. mdBook asks for 2.7.1 and does not.
  packages: ['2.7.5', '2.7.1'].map((asked) => ({
    name: 'mathjax',
    version: '2.7.5',
    prefix: `/ajax/libs/mathjax/${asked}/`,
  })),
  script: `${CDNJS}/ajax/libs/mathjax/2.7.5/MathJax.js?config=TeX-AMS_CHTML`,
};

export const MATHJAX_3: Library = {
  name: 'mathjax-3',
  packages: [{ name: 'mathjax', version: '3.2.2', prefix: '/npm/mathjax@3/' }],
  script: `${JSDELIVR}/npm/mathjax@3/es5/tex-mml-chtml.js`,
};

export const MATHJAX_4: Library = {
  name: 'mathjax-4',
  packages: [
    { name: 'mathjax', version: '4.1.3', prefix: '/npm/mathjax@4/' },
    { name: '@mathjax/mathjax-newcm-font', version: '4.1.3', prefix: '/npm/@mathjax/mathjax-newcm-font@4.1.3/' },
  ],
  script: `${JSDELIVR}/npm/mathjax@4/tex-mml-chtml.js`,
};

export const KATEX = {
  name: 'katex',
  packages: [{ name: 'katex', version: '0.16.47', prefix: '/npm/katex@0/' }],
  script: `${JSDELIVR}/npm/katex@0/dist/katex.min.js`,
  autoRender: `${JSDELIVR}/npm/katex@0/dist/contrib/auto-render.min.js`,
  style: `${JSDELIVR}/npm/katex@0/dist/katex.min.css`,
};

export const RENDER_KATEX = "addEventListener('DOMContentLoaded', () => renderMathInElement(document.body));";

export const HIGHLIGHT_JS: Library = {
  name: 'highlight-js',
  packages: [{ name: '@highlightjs/cdn-assets', version: '11.8.0', prefix: '/ajax/libs/highlight.js/11.8.0/' }],
  script: `${CDNJS}/ajax/libs/highlight.js/11.8.0/highlight.min.js`,
};

export async function mount(...libraries: Library[]): Promise<BuiltSite['mounts']> {
  const mounts: BuiltSite['mounts'] = [];
  for (const { name, packages } of libraries) {
    const folder = await install(`cdn-${name}`, Object.fromEntries(packages.map((one) => [one.name, one.version])));
    mounts.push(...packages.map((one) => ({ prefix: one.prefix, folder: join(folder, one.name) })));
  }
  return mounts;
}
