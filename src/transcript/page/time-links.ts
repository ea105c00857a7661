// Finds the form in which an address names a moment of the recording.
import { embedLink } from '../../recognize/embed.ts';
import { type AddressParts, addressParts, compareAddresses } from '../../shared/address/compare.ts';
import { linkUrl } from '../../shared/address/resolve.ts';
import { textOf } from '../../snapshot/text.ts';
import { contains } from '../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import { clockOf, secondsOf } from '../clock.ts';
import { leadingTime } from '../panel/lines.ts';
import type { LinkTo } from '../text/write.ts';
import type { DeclaredRecording } from './declared.ts';

const PARAMETER = /([?&#][\w-]+=)([\d.:hms]+)(?=[&#]|$)/g;
const OWN_TIME = /(?<=[?&#])(?:t|start|time)=[\d.:hms]+/;
/** A playlist does not play in a browser's tab. */
const PLAYLIST = /\.(?:m3u8|mpd)\b/i;
const MAX_CLOCK_LINK_LENGTH = 120;

/** Returns the address at which a player's recording plays by itself, or '' if it has none. */
export function playableAddress(player: ElementNode | undefined): string {
  const url = (player && embedLink(player)?.url) ?? '';
  return PLAYLIST.test(url) ? '' : url;
}

interface Known {
  snapshot: Snapshot;
  pageUrl: string;
  player: ElementNode | undefined;
  declared: DeclaredRecording;
  /** The box of the transcript's rows, whose links are to this recording wherever they lead. */
  panel: ElementNode | undefined;
}

/** The page's own links come first, since they are known to work. A media fragment works on any file. */
export function timeLinksOf({ snapshot, pageUrl, player, declared, panel }: Known): LinkTo {
  const playable = playableAddress(player);
  // The page may itself have been opened at a moment.
  const homes = [pageUrl, snapshot.url, playable].filter(Boolean).map((url) => addressParts(url.replace(OWN_TIME, '')));
  for (const link of snapshot.elements) {
    const { tag, attributes, baseUrl, textLength } = link;
    if (tag !== 'a' || textLength > MAX_CLOCK_LINK_LENGTH || !attributes.href?.includes('=')) continue;
    const url = linkUrl(attributes.href, baseUrl);
    const linkTo = learnedFrom(url, leadingTime(textOf(link))?.start);
    const isHome = (home: AddressParts): boolean => compareAddresses(home, addressParts(url)) !== 'different';
    if (linkTo && ((panel && contains(panel, link)) || homes.some(isHome))) return linkTo;
  }
  const { seekAddress, clips, file } = declared;
  const seekTo: LinkTo = (seconds) =>
    linkUrl(seekAddress.replace(/\{\w+\}/, String(Math.floor(seconds))), snapshot.root.baseUrl);
  if (seekAddress.includes('{') && seekTo(0)) return seekTo;
  return (
    clips.map(({ url, start }) => learnedFrom(url, start)).find(Boolean) ??
    withFragment(playable || (PLAYLIST.test(file) ? '' : file) || pageUrl)
  );
}

/** Links to a moment by the standard media fragment. An app's route takes it as a parameter. */
export function withFragment(url: string): LinkTo {
  const base = url.replace(/#(?![/!]).*/s, '');
  const separator = base.includes('#') ? (/#.*\?/.test(base) ? '&' : '?') : '#';
  return (seconds) => base && `${base}${separator}t=${Math.floor(seconds)}`;
}

/** Learns from an address that is known to lead to `seconds`. At 0, any parameter could be the time. */
function learnedFrom(url: string, seconds: number | undefined): LinkTo | undefined {
  for (const { 0: pair, 1: name = '', 2: value = '', index } of seconds ? url.matchAll(PARAMETER) : []) {
    const perSecond = [1, 1000].find(
      (each) => Math.abs((secondsOf(value) ?? Number.NaN) / each - (seconds as number)) < 1,
    );
    if (!perSecond) continue;
    const write = (time: number): string => {
      if (value.includes(':')) return clockOf(time);
      return `${Math.floor(time) * perSecond}${/[hms]/.test(value) ? 's' : ''}`;
    };
    return (time) => url.slice(0, index) + name + write(time) + url.slice(index + pair.length);
  }
  return undefined;
}
