import { create, raiseToTop } from '../in-page/controls.ts';
import styles from './sealed-box.css?inline';

const HOST_TAG = 'pith-marks';

/**
 * Shows content over the page, in an iframe inside a closed shadow root. The page cannot reach the iframe or hear the
 * keys pressed in it, whereas key events would bubble out of a shadow root alone.
 */
export class SealedBox {
  readonly #host = create(HOST_TAG);
  readonly #root = this.#host.attachShadow({ mode: 'closed' });
  readonly #frame: HTMLIFrameElement;
  readonly #content: HTMLElement;

  /** `onShown` is called each time that the content has been attached. */
  constructor(title: string, content: HTMLElement, contentStyles: string, onShown: () => void) {
    // An update of the extension can end the old script while its box is up.
    document.querySelector(HOST_TAG)?.remove();
    this.#content = content;
    this.#frame = create('iframe', { title }) as HTMLIFrameElement;
    // An iframe reloads whenever it is moved in the DOM.
    this.#frame.addEventListener('load', () => {
      const body = this.#frame.contentDocument?.body;
      // On a sandboxed page even an empty iframe is cross-origin, so the content goes into the shadow root.
      if (!body) this.#frame.remove();
      (body ?? this.#root).append(create('style', {}, contentStyles), content);
      this.fit();
      onShown();
    });
    this.#root.append(create('style', {}, styles), this.#frame);
  }

  /** Whether typing in the box is hidden from the page's scripts. */
  get isSealed(): boolean {
    return this.#frame.isConnected;
  }

  get focused(): Element | null {
    return (this.#content.getRootNode() as Document | ShadowRoot).activeElement ?? null;
  }

  keepOnTop(): void {
    raiseToTop(this.#host);
    this.fit();
  }

  /** Sets the iframe's height to that of its content. */
  fit(): void {
    this.#content.style.maxHeight = `${Math.min(innerHeight - 34, 520)}px`;
    this.#frame.style.height = `${this.#content.offsetHeight}px`;
  }

  remove(): void {
    this.#host.remove();
  }
}
