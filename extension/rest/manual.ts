// Reads a manual's table of contents and its pages.
import { type Contents, declaredNextOf, hasContents, readContents } from '../../src/contents/contents.ts';
import { anchorsOf } from '../../src/document/anchors.ts';
import { type Engine, isOnWeb } from '../content/rest.ts';
import { countUnread, messageOf } from '../content/unread-counts.ts';
import { CodedError } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import type { OtherPage, OtherPageOptions } from '../messaging/page-api.ts';
import { parsePage, readPage } from './loader.ts';

/** The wait is short, since a manual has hundreds of pages. */
const QUIET_MS = 150;

export function offersManual(): boolean {
  return isOnWeb() && hasContents({ document, url: location.href });
}

export function contentsOfTab(signal: AbortSignal): Promise<Contents | undefined> {
  return readContents({ document, url: location.href }, (url) => parsePage(url, signal).catch(() => undefined));
}

export function readOther(url: string, { style, queries }: OtherPageOptions, engine: Engine): Promise<OtherPage> {
  return readPage(url, {
    engine,
    quiet: QUIET_MS,
    use({ document, clipping, mayNeedScripts }): OtherPage {
      const { clipper, snapshot, selection, unread } = clipping;
      const nodes = clipper.document(selection, style);
      // A chapter's own page may be no more than its title.
      if (nodes.length === 0 && mayNeedScripts) throw new CodedError('pageUnscripted');
      return {
        meta: clipper.meta,
        url: snapshot.url,
        nodes,
        anchors: anchorsOf(snapshot),
        declaredNext: declaredNextOf({ document, url: snapshot.url }),
        answers: engine.answer(document, snapshot, queries),
        warnings: [...countUnread(unread).map(messageOf), ...(mayNeedScripts ? [uiMessage('pageUnscripted')] : [])],
      };
    },
  });
}
