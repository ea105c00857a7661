import browser from 'webextension-polyfill';
import type { ElementNode } from '../../src/snapshot/types.ts';
import { callBackground } from '../messaging/background-api.ts';
import { type FramePlace, type FrameResult, frameHost } from '../messaging/frames.ts';
import { urlOf, windowOf } from './frames.ts';

/** Has the background read the frames. `images` says whether the note may have pictures. */
export async function askFrames(frames: ElementNode[], images: boolean): Promise<FrameResult[]> {
  return callBackground('readFrames', frames.map(placeOf), images);
}

/** A frame works out the same path from its side, so neither has to post anything to the other's window. */
function placeOf(frame: ElementNode): FramePlace {
  const path: number[] = [];
  for (let view = windowOf(frame); view && view !== view.parent; view = view.parent) {
    let index = view.parent.length - 1;
    while (index >= 0 && view.parent[index] !== view) index--;
    path.unshift(index);
  }
  // The link to a frame is cleaned, and so may differ from the address that it has loaded.
  const { src } = frame.source as HTMLIFrameElement;
  const frameId = browser.runtime.getFrameId?.(frame.source);
  return { frameId, url: frameHost(src) === frameHost(urlOf(frame)) ? src : urlOf(frame), path };
}
