// Turns the pages of a manual into the captures of its notes.
import {
  asChapters,
  asOneDocument,
  INDEX_NAME,
  indexOf,
  type PageAt,
  placeEntries,
} from '../../src/assemble/manual.ts';
import { missingNotice } from '../../src/assemble/notice.ts';
import { imagesOf, plainTextOf } from '../../src/document/contents.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import { escapeUrl } from '../../src/markdown/escape.ts';
import { linkableName } from '../../src/note/file-name.ts';
import { t, translate } from '../i18n/translate.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { Capture, OtherPage } from '../messaging/page-api.ts';
import type { ManualRequest, TabCapture } from '../messaging/save-result.ts';

export interface ReadManual extends ManualRequest {
  /** The capture with the manual's title, on which those of its notes are based. */
  start: TabCapture;
  /** Each entry's page, or the reason why it is missing. */
  pages: Map<string, OtherPage | UiMessage>;
  /** The pages that were not tried, since the user stopped. */
  unread: string[];
}

/** A set starts with its index. */
export function capturesOf(manual: ReadManual, isBook = false): TabCapture[] {
  const { entries, start, pages, unread, asSet, title } = manual;
  const pageAt: PageAt = (url) => {
    const page = pages.get(url) as OtherPage | UiMessage;
    return 'code' in page ? t('pageMissing', translate(page)) : { ...page, addresses: [url, page.url] };
  };
  const notice = unread[0] ? [missingNotice(t('manualStopped', unread.length), unread[0])] : [];
  const warnings = [
    ...start.warnings,
    ...[...pages.values()].flatMap((page) => ('code' in page ? [] : warningsOf(page))),
  ];
  if (isBook) {
    const preface = notice.length > 0 ? [{ meta: start.meta, nodes: notice, depth: 0 }] : [];
    return [{ ...start, chapters: [...preface, ...asChapters(entries, pageAt, start.meta)], warnings }];
  }
  if (!asSet) {
    const { nodes, pages: linked } = asOneDocument(entries, pageAt);
    return [{ ...start, ...bodyOf([...notice, ...nodes]), pages: linked, warnings }];
  }

  const folder = linkableName(title);
  const keys = Object.keys(start.pageAnswers ?? {});
  const index: TabCapture = {
    ...start,
    ...bodyOf([...notice, ...indexOf(entries, pageAt)]),
    style: { ...start.style, links: 'inline' },
    path: [folder, INDEX_NAME],
  };
  const notes = placeEntries(entries).flatMap(({ url = '', title: label, path }): TabCapture[] => {
    const page = pages.get(url);
    if (!page || 'code' in page) return [];
    const own = {
      meta: { ...page.meta, title: page.meta.title || label },
      // The remark and the changed properties go into the index alone.
      draft: { ...start.draft, remark: undefined, properties: undefined },
      pageUrl: page.url,
      pages: [{ addresses: [url, page.url], anchors: page.anchors }],
      pageAnswers: Object.fromEntries(keys.map((key, at) => [key, page.answers[at]])),
    };
    return [{ ...start, ...own, ...bodyOf(page.nodes), path: [folder, ...path], warnings: warningsOf(page) }];
  });
  return [index, ...notes];
}

function bodyOf(document: DocumentNode[]): Pick<Capture, 'document' | 'text' | 'images'> {
  return { document, text: plainTextOf(document), images: [...new Set(imagesOf(document).map(escapeUrl))] };
}

function warningsOf({ meta, warnings }: OtherPage): UiMessage[] {
  return warnings.map((warning) => uiMessage('aboutPage', meta.title, warning));
}
