import { createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { escapeUrl } from '../../../src/markdown/escape.ts';
import { webUrl } from '../../../src/shared/address/resolve.ts';
import { t } from '../../i18n/translate.ts';
import { displayHost } from '../../storage/sites.ts';
import { Button } from '../../ui/button.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import { focusOn } from './places.ts';

/** A narrower picture is an icon, which would be one more stop for Tab and no larger when enlarged. */
const MIN_ENLARGED_WIDTH = 120;

export interface PictureSource {
  /** Maps each loaded image's URL in the note to the URL that the page loaded it from. */
  loaded: Record<string, string>;
  /** The view's requests would not be private. */
  isPrivate: boolean;
  /** Whether the user has asked for the pictures that the page has not loaded. */
  loadsAll: boolean;
  loadAll(): void;
  /** Resolves to the `data:` URL of a picture that exists only inside the page. */
  fromPage(url: string): Promise<string>;
}

export const Pictures = createContext<PictureSource | undefined>(undefined);

/** As in the preview, a picture is requested only from where the page has loaded it, unless the user asks. */
export function Picture({ src, alt, isInLink }: { src: string; alt: string; isInLink: boolean }): VNode {
  const { loaded, isPrivate, loadsAll, loadAll, fromPage } = useContext(Pictures) as PictureSource;
  const [isWanted, setWanted] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const [isLarge, setLarge] = useState(false);
  const inPage = useAwaited(async () => (src.startsWith('blob:') ? fromPage(src).catch(() => '') : ''), [src]);
  const host = isPrivate ? undefined : webUrl(src)?.hostname;
  const onWeb = Object.hasOwn(loaded, escapeUrl(src)) ? loaded[escapeUrl(src)] : (isWanted || loadsAll) && src;
  const address = src.startsWith('data:image/') ? src : inPage || (host && onWeb);

  if (address && !hasFailed) {
    const enlarges = isLarge &&
      !isInLink && { tabIndex: 0, title: t('enlargeImage'), 'aria-haspopup': 'dialog' as const };
    return (
      <img
        loading="lazy"
        referrerPolicy="no-referrer"
        src={address}
        alt={alt}
        {...enlarges}
        onLoad={({ currentTarget }) => setLarge(currentTarget.naturalWidth >= MIN_ENLARGED_WIDTH)}
        onError={() => setFailed(true)}
      />
    );
  }

  // The button may be inside a link, and it is about to vanish with the focus.
  const pressing = (load: () => void) => (event: MouseEvent) => {
    event.preventDefault();
    focusOn((event.currentTarget as Element).closest<HTMLElement>('[data-blocks]') ?? undefined);
    load();
  };
  return (
    <span class="added unloaded">
      <span>{alt || t('image')}</span>
      {hasFailed && <small>{t('imageFailed')}</small>}
      {host && !hasFailed && (
        <small>
          <Button
            name="load-image"
            class="link"
            label={t('loadImage', displayHost(host))}
            onClick={pressing(() => setWanted(true))}
          />
          <Button name="load-images" class="link" label={t('loadAllImages')} onClick={pressing(loadAll)} />
        </small>
      )}
    </span>
  );
}
