import { create, raise } from '../in-page/elements.ts';
import styles from './sealed-box.css?inline';

const HOST_TAG = 'pith-marks';

/**
 * Shows content over the page, in a frame within a closed shadow root. The page cannot reach the frame, and keys that
 * are pressed in it never pass through the page. In a closed root alone, they would.
 */
export class SealedBox {
  readonly #host = create(HOST_TAG);
  readonly #root = this.#host.attachShadow({ mode: 'closed' });
  readonly #frame: HTMLIFrameElement;
  readonly #content: HTMLElement;

  /** `onShown` is called whenever the content has been put in place anew. */
  constructor(title: string, content: HTMLElement, contentStyles: string, onShown: () => void) {
    // An update of the extension can end the old script while its box is up.
    document.querySelector(HOST_TAG)?.remove();
    this.#content = content;
    this.#frame = create('iframe', { title }) as HTMLIFrameElement;
    // A frame loads anew whenever it is moved.
    this.#frame.addEventListener('load', () => {
      const body = this.#frame.contentDocument?.body;
      // A sandboxed page keeps even an empty frame from Pith.
      if (!body) this.#frame.remove();
      (body ?? this.#root).append(create('style', {}, contentStyles), content);
      this.fit();
      onShown();
    });
    this.#root.append(create('style', {}, styles), this.#frame);
  }

  /** Whether what is typed in it stays from the page's scripts. */
  get isSealed(): boolean {
    return this.#frame.isConnected;
  }

  get focused(): Element | null {
    return (this.#content.getRootNode() as Document | ShadowRoot).activeElement ?? null;
  }

  keepOnTop(): void {
    raise(this.#host);
    this.fit();
  }

  /** Gives the frame the height of its content. */
  fit(): void {
    this.#content.style.maxHeight = `${Math.min(innerHeight - 34, 520)}px`;
    this.#frame.style.height = `${this.#content.offsetHeight}px`;
  }

  remove(): void {
    this.#host.remove();
  }
}
