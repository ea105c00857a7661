// A scripted player draws its own controls beside its `video` or `audio`, or waits for a click before it has either.
import { PLAY_NAME, PLAYER_ADDRESS, VIDEO_SITES, VIDEO_THUMBNAIL } from '../lexicon/pictures.ts';
import { safeElement } from '../shared/dom-clobbering.ts';
import type { Style } from './style.ts';
import type { Attributes, MutableAttributes } from './types.ts';

const WRAPPER_TAG = /^(?:div|span|figure|button)$|-/;
const MAX_WRAPPERS = 3;
const CLOCK = /\d:\d\d/;
const ONLY_CLOCKS = /^(?:[\s/|-]*(?:\d{1,2}:){1,2}\d\d){1,3}\s*$/;
const SLIDERS = '[role=slider],input[type=range],progress';
const BUTTONS = 'button,[role=button]';
/** The labels and menus of a player's controls come to less than this. */
const MAX_CONTROLS_LENGTH = 1000;
/** A notice that asks for consent to load a player is shorter than this. */
const MAX_NOTICE_LENGTH = 400;
const MAX_TITLE_LENGTH = 120;
const VIDEO_ID_ATTRIBUTE = /^(?:data-)?(?:(?:video|youtube|yt|vimeo)[-_]?)*id$|^data-(?:embed|youtube|vimeo|video)$/;

/** Finds the controls of the players in a document. */
export class Players {
  /** The elements that hold a `video` or `audio` closely enough to be its player. */
  readonly #boxes = new Set<Element>();

  constructor(root: Element) {
    for (const media of root.querySelectorAll('video,audio')) {
      let box = media.parentElement;
      for (let steps = 0; box && steps < MAX_WRAPPERS && WRAPPER_TAG.test(box.localName); steps++) {
        this.#boxes.add(box);
        box = box.parentElement;
      }
    }
  }

  /** Whether a child of `parent` holds only a player's clock, slider or buttons. A caption or a transcript does not. */
  isControls(element: Element, parent: Element, style: Style): boolean {
    if (!this.#boxes.has(parent) || this.#boxes.has(element) || !WRAPPER_TAG.test(element.localName)) return false;
    const text = element.textContent?.replace(/\s+/g, ' ').trim() ?? '';
    if (ONLY_CLOCKS.test(text)) return true;
    if (
      text.length > MAX_CONTROLS_LENGTH ||
      element.querySelector('p,h1,h2,h3,h4,figcaption,img,pre,table,video,audio')
    )
      return false;
    if (element.querySelector(SLIDERS)) return CLOCK.test(text) || style.position === 'absolute';
    if (style.position !== 'absolute') return false;
    return element.localName === 'button' || (CLOCK.test(text) && element.querySelector(BUTTONS) !== null);
  }

  /** Whether an `audio` that the browser does not draw has controls that the page draws. */
  hasControls(audio: Element): boolean {
    const box = audio.parentElement;
    if (!box || !this.#boxes.has(box)) return false;
    return Boolean(box.querySelector(SLIDERS) ?? (CLOCK.test(box.textContent ?? '') && box.querySelector(BUTTONS)));
  }
}

/** Returns the attributes of the `iframe` that a click on the element would load. The walk asks for every element. */
export function readUnloadedPlayer(element: Element, tag: string, own: Attributes): MutableAttributes | undefined {
  const src = tag === 'img' ? behindThumbnail(element, own) : WRAPPER_TAG.test(tag) && addressIn(tag, own);
  if (!src || element.querySelector('iframe,video,figcaption,h1,h2,h3,p + p')) return undefined;
  const text = element.textContent?.replace(/\s+/g, ' ').trim() ?? '';
  if (text.length > MAX_NOTICE_LENGTH) return undefined;
  const label = own.playlabel ?? own.videotitle ?? own['data-title'] ?? own.title ?? own.alt ?? own['aria-label'];
  return { src, title: label ?? (text.length <= MAX_TITLE_LENGTH ? text : undefined) };
}

function addressIn(tag: string, attributes: Attributes): string | undefined {
  let id: string | undefined;
  let names = '';
  for (const name in attributes) {
    if (name !== 'videoid' && !name.startsWith('data-')) continue;
    const value = attributes[name] as string;
    const address = value.includes('//') ? PLAYER_ADDRESS.exec(value)?.[0] : undefined;
    if (address) return address;
    if (VIDEO_ID_ATTRIBUTE.test(name)) id = value;
    if (id === value || /provider|service|type/.test(name)) names += ` ${name} ${value}`;
  }
  if (!id) return undefined;
  names += ` ${tag} ${attributes.class} ${attributes.style}`;
  const site = VIDEO_SITES.find((each) => each.name.test(names) && each.id.test(id));
  return site && site.player + id;
}

/** A thumbnail in a link already leads somewhere, and one with no button to play it is only a picture. */
function behindThumbnail(image: Element, attributes: Attributes): string | undefined {
  const id = VIDEO_THUMBNAIL.exec(attributes['data-src'] ?? attributes.src ?? '')?.[1];
  const box = id && image.parentElement && safeElement(image.parentElement);
  if (!box || box.localName === 'a' || box.parentElement?.localName === 'a') return undefined;
  const isButton = (near: Element | null): boolean =>
    near !== null && (near.localName === 'button' || PLAY_NAME.test(near.getAttribute('class') ?? ''));
  return [box, image.nextElementSibling, image.previousElementSibling].some(isButton)
    ? `${VIDEO_SITES[0]?.player}${id}`
    : undefined;
}
