// The sites whose generators come from conda-forge and Debian.
import type { Site } from '../types.ts';
import { DOKUWIKI } from './dokuwiki.ts';
import { GITEA } from './gitea.ts';
import { IKIWIKI } from './ikiwiki.ts';
import { JEKYLL } from './jekyll.ts';
import { MDBOOK } from './mdbook.ts';
import { MEDIAWIKI_SITES } from './mediawiki.ts';
import { MKDOCS_SITES } from './mkdocs.ts';
import { NIKOLA } from './nikola.ts';
import { PELICAN } from './pelican.ts';
import { QUARTO_SITES } from './quarto.ts';
import { SPHINX_SITES } from './sphinx.ts';

export const SYSTEM_SITES: Site[] = [
  ...SPHINX_SITES,
  ...MKDOCS_SITES,
  ...QUARTO_SITES,
  MDBOOK,
  JEKYLL,
  PELICAN,
  NIKOLA,
  ...MEDIAWIKI_SITES,
  GITEA,
  DOKUWIKI,
  IKIWIKI,
];
