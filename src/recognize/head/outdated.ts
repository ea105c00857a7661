// A single-page app that shows another article often leaves some of the first article's head in place.
import { addressParts } from '../../shared/address/compare.ts';
import { pageAddress } from '../../snapshot/page-address.ts';
import { type Attributes, type Head, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { DATE_METAS, declaredDays, metaAuthors } from './credits.ts';
import { readLinkedData } from './json-ld.ts';
import { Metas, TITLE_METAS } from './metas.ts';
import { type ShownArticle, shownArticleOf } from './shown-article.ts';
import { comparisonKey, RELATED_SIMILARITY, similarity } from './text.ts';

/** The facts that the head, or one part of it, declares about the article. */
interface Claim {
  titles: string[];
  authors: string[];
  days: string[];
}

/** These tags are the same on every page of a site. */
const SITE_METAS = /^(?:og:site_name|og:locale|application-name|content-language)$/;

/** The head, less whatever may describe an article that the tab showed before. */
export const currentHead = oncePerSnapshot((snapshot): Head => {
  const { head } = snapshot;
  const shown = shownArticleOf(snapshot);
  const metas = new Metas(head);
  const tags = { titles: metas.each(TITLE_METAS), authors: metaAuthors(metas).flat(), days: declaredDays(metas) };
  const linked = claimOf(head.jsonLd, [head.title, ...tags.titles]);
  const whole = {
    titles: [...tags.titles, ...linked.titles, head.title].slice(0, 1),
    authors: [...tags.authors, ...linked.authors],
    days: [...tags.days, ...linked.days],
  };
  if (!shown.hasMoved && !isOfOtherArticle(whole, shown)) return head;

  const isHere = (address = ''): boolean => namesAddress(address, snapshot);
  const isElsewhere = [head.canonical, ...metas.each(['og:url'])].some((address) => address && !isHere(address));
  const fitsTitle = (title = ''): boolean => shown.isCalled(title) || (!shown.hasTitle && !isElsewhere);
  const fitsByline = ({ authors, days }: Claim): boolean =>
    !shown.authorOtherThan(authors) && !shown.isOfOtherDayThan(days);
  // A tag that cannot be checked is believed only if the app has updated all the tags that can.
  const isRenewed = !isElsewhere && tags.titles.length > 0 && tags.titles.every(fitsTitle) && fitsByline(tags);

  function isCurrent({ property, name, itemprop, content, 'http-equiv': header }: Attributes): boolean {
    const key = (property ?? name ?? itemprop ?? header ?? '').toLowerCase();
    if (key === 'og:url') return isHere(content);
    if (TITLE_METAS.includes(key)) return fitsTitle(content);
    return SITE_METAS.test(key) || (isRenewed && !(DATE_METAS.includes(key) && shown.isOfOtherDayThan(tags.days, 0)));
  }

  function isCurrentScript(script: string): boolean {
    const claim = claimOf([script], []);
    return fitsByline(claim) && (claim.titles.length > 0 ? claim.titles.every(fitsTitle) : isRenewed);
  }

  return {
    ...head,
    title: !shown.hasTitle || shown.isCalled(head.title) ? head.title : '',
    canonical: isHere(head.canonical) ? head.canonical : '',
    metas: head.metas.filter(isCurrent),
    jsonLd: head.jsonLd.filter(isCurrentScript),
  };
});

function claimOf(scripts: readonly string[], pageTitles: string[]): Claim {
  const linked = readLinkedData(scripts, pageTitles);
  return { titles: [linked.headline].filter(Boolean), authors: linked.authors, days: declaredDays(undefined, linked) };
}

/** Detects an outdated head at an unchanged address. Ordinary pages often have one mismatch, so it takes two. */
function isOfOtherArticle({ titles, authors, days }: Claim, shown: ShownArticle): boolean {
  const isUnrelated = (title: string): boolean =>
    !shown.isCalled(title) &&
    shown.headings.every(({ text }) => similarity(comparisonKey(text), comparisonKey(title)) < RELATED_SIMILARITY);
  const mismatches = [
    shown.isInContent && titles.some((title) => title !== '' && isUnrelated(title)),
    shown.isOfOtherDayThan(days),
    shown.authorOtherThan(authors),
  ];
  return mismatches.filter(Boolean).length >= 2;
}

/** A canonical address may leave out parameters, but has none of its own. Its host may be that of a mirror's original. */
function namesAddress(declared: string, snapshot: Snapshot): boolean {
  const { url, root } = snapshot;
  if (!declared.trim() || !URL.canParse(declared, root.baseUrl) || !URL.canParse(url)) return false;
  const { pathname, search, hash } = new URL(declared, root.baseUrl);
  const claimed = addressParts(`${url.replace(/^(\w+:\/\/[^/]*).*/s, '$1')}${pathname}${search}${hash}`);
  const real = addressParts(pageAddress(snapshot));
  return claimed.path === real.path && claimed.parameters.every((parameter) => real.parameters.includes(parameter));
}
