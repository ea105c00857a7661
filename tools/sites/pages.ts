// The posts of built sites as pages of a corpus, so that training and the benchmarks can read them alike.
import type { CorpusPage } from '../corpus/corpus.ts';
import type { OpenTab } from '../corpus/snapshots.ts';
import type { ReadySite } from './build.ts';
import { textOf } from './compare.ts';
import type { WrittenPost } from './posts/posts.ts';
import { SiteTab } from './tab.ts';

export const SITES_SET = 'sites';

export interface SitePage extends CorpusPage {
  built: ReadySite;
  post: WrittenPost;
}

export function pagesOf(built: ReadySite): SitePage[] {
  const { name, kind } = built.site;
  return built.posts.map((post) => ({
    set: SITES_SET,
    id: `${name}/${post.slug}`,
    // The themes of a generator share much markup, so they count as one site.
    url: `https://${name.split('-')[0]}.example/${post.slug}`,
    kind: kind === 'blog' ? 'article' : 'documentation',
    text: textOf(post),
    title: post.title,
    path: built.root,
    built,
    post,
  }));
}

export const openSiteTab: OpenTab<SitePage> = async (browser) => {
  const tab = await SiteTab.open(browser);
  return async ({ built, post }) => {
    await tab.show(built, post.slug);
    return tab.page;
  };
};
