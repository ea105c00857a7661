// Fetches what a player would fetch, so that the player itself is never told to load a track.
import { WebVTTParser } from 'webvtt-parser';
import type { RawCue } from '../../src/transcript/tracks/cues.ts';

const MAX_BYTES = 20 * 2 ** 20;

export interface Requests {
  /** The player, whose `crossorigin` says whether another site gets the user's cookies. */
  media: Element;
  signal: AbortSignal;
}

/** Returns a file's text, and its address after redirects. Throws if it cannot be had. */
export async function fetchText(url: string, { media, signal }: Requests): Promise<{ text: string; url: string }> {
  const credentials = media.getAttribute('crossorigin') === 'use-credentials' ? 'include' : 'same-origin';
  const response = await fetch(url, { credentials, signal });
  if (!response.ok || Number(response.headers.get('content-length')) > MAX_BYTES) throw new Error(response.statusText);
  return { text: await response.text(), url: response.url || url };
}

/** Throws if the text is not WebVTT, as a page that asks for a login is not. */
export function parseTrack(text: string): RawCue[] {
  if (!/^\s*WEBVTT/.test(text)) throw new Error('The file is not WebVTT.');
  return new WebVTTParser().parse(text.trimStart(), 'metadata').cues;
}

/** Returns the cues of a track's file. Throws if they cannot be had. */
export async function fetchTrack(url: string, requests: Requests): Promise<RawCue[]> {
  const file = await fetchText(url, requests).catch(() => undefined);
  // In Firefox, a page's security policy may bar the fetch and still allow a track.
  return file ? parseTrack(file.text) : loadAsTrack(url, requests);
}

/** Lets the browser load the file for a player that is not in the page. */
function loadAsTrack(url: string, { media, signal }: Requests): Promise<RawCue[]> {
  const player = media.ownerDocument.createElement('video');
  const element = player.appendChild(media.ownerDocument.createElement('track'));
  player.crossOrigin = (media as HTMLMediaElement).crossOrigin;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', reject);
    element.addEventListener('error', reject);
    element.addEventListener('load', () => resolve(Array.from(element.track.cues ?? []) as VTTCue[]));
    element.src = url;
    element.track.mode = 'hidden';
  });
}
