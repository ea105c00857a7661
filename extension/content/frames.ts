import type { DocumentNode } from '../../src/document/nodes.ts';
import { embedLink } from '../../src/recognize/embed.ts';
import type { ElementNode } from '../../src/snapshot/types.ts';
import { type FrameContent, type FrameResult, frameHost } from '../messaging/frames.ts';
import type { Clipping } from './clipping.ts';

type State = FrameResult | 'reading';
type Ask = (frames: ElementNode[]) => Promise<FrameResult[]>;

/** Gets the content of the frames of other sites in a page's body, and keeps it across the page's snapshots. */
export class Frames {
  readonly #known = new Map<Element, { url: string; state: State }>();
  #reading: Promise<unknown> | undefined;

  get contents(): FrameContent[] {
    return [...this.#known.values()].flatMap(({ state }) => (typeof state === 'string' ? [] : [state]));
  }

  /** The state is `due` for a frame that `read` has yet to ask for. */
  stateOf(frame: ElementNode): State | 'due' {
    const known = this.#known.get(frame.source);
    if (known?.url === urlOf(frame)) return known.state;
    // A box that would load a frame on a click has no window.
    return windowOf(frame) && frameHost(urlOf(frame)) ? 'due' : 'failed';
  }

  readonly nodesOf = (frame: ElementNode): DocumentNode[] | undefined => {
    const state = this.#known.size > 0 ? this.stateOf(frame) : 'due';
    return typeof state === 'string' ? undefined : state.nodes;
  };

  /** Returns the frames in the body that have one of the states. */
  find(page: Clipping, ...states: Extract<State | 'due', string>[]): ElementNode[] {
    return framesInBody(page).filter((frame) => states.some((state) => state === this.stateOf(frame)));
  }

  /** Returns the first host whose permission would let a frame be read. */
  hostToAllow(page: Clipping): string | undefined {
    const [frame] = this.find(page, 'not-allowed');
    return frame && frameHost(urlOf(frame));
  }

  /** Asks for the frames, and settles once these and all earlier ones have an answer. `onAnswer` is called first. */
  async read(frames: ElementNode[], ask: Ask, onAnswer: () => void): Promise<void> {
    if (frames.length > 0) this.#reading = Promise.all([this.#reading, this.#ask(frames, ask).then(onAnswer)]);
    await this.#reading;
  }

  async #ask(frames: ElementNode[], ask: Ask): Promise<void> {
    const set = (frame: ElementNode, state: State): unknown =>
      this.#known.set(frame.source, { url: urlOf(frame), state });
    for (const frame of frames) set(frame, 'reading');
    const results = await ask(frames).catch(() => []);
    for (const [index, frame] of frames.entries()) set(frame, results[index] ?? 'failed');
  }
}

function framesInBody({ snapshot, unread }: Clipping): ElementNode[] {
  const parts = unread.find(({ reason }) => reason === 'frame')?.parts ?? [];
  return parts.map(({ element }) => snapshot.elements[element] as ElementNode);
}

export function urlOf(frame: ElementNode): string {
  return embedLink(frame)?.url ?? '';
}

export function windowOf({ source }: ElementNode): Window | null | undefined {
  return (source as HTMLIFrameElement).contentWindow;
}
