import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually, type Scope, until } from './scope.ts';

export type Key = 'ArrowUp' | 'ArrowDown' | 'ArrowRight' | 'Enter' | 'Escape' | 'Tab' | 'Delete';

export interface Point {
  x: number;
  y: number;
}

export interface Described extends Point {
  text: string;
  hasFocus: boolean;
}

/** A browser with the built extension in it, driven as a user would. */
export abstract class Driver {
  abstract readonly name: 'chromium' | 'firefox';
  protected readonly folder = join(tmpdir(), `pith-e2e-${crypto.randomUUID()}`);
  protected readonly profile = join(this.folder, 'profile');
  readonly downloads = join(this.folder, 'downloads');
  /** The current tab. */
  page!: Scope;
  /** The options page stays open in a tab of its own, where the driver reaches the extension's APIs. */
  protected optionsTab!: Scope;
  #wereOptionsUsed = false;

  protected abstract launch(): Promise<void>;
  abstract quit(): Promise<void>;
  /** Opens a tab, which becomes the current one. With `isLoading`, it does not wait for the page's end. */
  abstract open(url: string, isLoading?: boolean): Promise<void>;
  /** Closes every tab but that of the options. */
  abstract closeTabs(): Promise<void>;
  protected abstract reloadOptions(): Promise<void>;
  abstract pressToolbarButton(): Promise<Scope>;
  /** Waits for a popup that something else has opened. */
  abstract openedPopup(): Promise<Scope>;
  abstract closePopup(): Promise<void>;
  /** Presses the toolbar button, and waits for no popup, since a side panel takes the press. */
  abstract pressButtonForPanel(): Promise<void>;
  abstract openedPanel(): Promise<Scope>;
  abstract hasPopup(): Promise<boolean>;
  abstract closePanel(): Promise<void>;
  /** Makes an open tab the current one. */
  abstract switchTo(page: Scope): Promise<void>;
  /** Waits for a tab of the extension's, by its folder. */
  abstract taskPage(folder?: 'task' | 'clips' | 'welcome' | 'reader'): Promise<Scope>;
  abstract movePointer(point: Point, click?: boolean): Promise<void>;
  /** Clicks, and holds the button down for that long. */
  abstract clickSlowly(point: Point, milliseconds: number): Promise<void>;
  abstract pressKey(key: Key): Promise<void>;
  /** Types with real key events into the focused element. */
  abstract type(text: string): Promise<void>;
  abstract drag(from: Point, to: Point): Promise<void>;
  abstract runCommand(name: string): Promise<void>;
  /** Picks an item of the context menu on the picture that has this address. */
  abstract pickMenuItem(name: string, srcUrl?: string): Promise<void>;
  abstract clipboard(): Promise<string>;
  /** Makes the browser say yes when the extension asks for these hosts. */
  abstract agreeToHosts(pattern: string): Promise<void>;
  /** Returns the current tab as a PNG in base 64. */
  protected abstract screenshot(): Promise<string>;
  abstract stopBackground(): Promise<void>;
  abstract updateExtension(): Promise<void>;
  /** Looks into the closed shadow root of the bar in the page, or of another `host`. */
  abstract inBar(selector: string, host?: string): Promise<Described>;

  /** The options page. Loading it is slow, so it is reloaded only after a test that has asked for it. */
  get options() {
    this.#wereOptionsUsed = true;
    return this.optionsTab;
  }

  async start() {
    for (const folder of [this.profile, this.downloads]) mkdirSync(folder, { recursive: true });
    await this.launch();
    await this.updateExtension();
  }

  async dispose() {
    await this.quit();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async reset() {
    await this.closePopup();
    await this.closePanel();
    await this.closeTabs();
    if (this.#wereOptionsUsed) await this.reloadOptions();
    this.#wereOptionsUsed = false;
    await this.optionsTab.evaluate(async () => {
      await chrome.storage.local.clear();
      await chrome.storage.session.remove('clipsChanged');
      // Deleting the database would wait for every context that has it open.
      for (const { name } of await indexedDB.databases()) {
        if (name !== 'access' && name !== 'clips') continue;
        const opening = indexedDB.open(name);
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        const clearing = opening.result.transaction(name, 'readwrite').objectStore(name).clear();
        await new Promise((resolve) => clearing.addEventListener('success', resolve));
      }
    });
    for (const name of readdirSync(this.downloads))
      rmSync(join(this.downloads, name), { force: true, recursive: true });
  }

  /** Opens the popup, on a new tab if there is a URL, and waits for its preview. */
  async clip(url?: string) {
    if (url) await this.open(url);
    const popup = await this.pressToolbarButton();
    await popup.waitFor('.preview .rendered');
    return popup;
  }

  /** Moves from the popup to the side panel, and waits for its preview. */
  async keepOpen(popup: Scope) {
    await popup.click('[name=keep-open]');
    const panel = await this.openedPanel();
    await panel.waitFor('.preview .rendered');
    await until(async () => !(await this.hasPopup()));
    return panel;
  }

  async copy(popup: Scope) {
    await popup.waitForText('[name=copy]', 'Copied', false);
    await popup.click('[name=copy]');
    await popup.waitForText('[name=copy]', 'Copied');
    return this.clipboard();
  }

  /** Waits for a finished download, and takes it out of the folder. */
  async takeDownload() {
    const name = await until(() => {
      const names = readdirSync(this.downloads);
      const isDone = names.length === 1 && /^[^.].*\.(md|zip|json|epub|html)$/.test(names[0]);
      // Firefox starts with an empty file of a random name, which is gone a moment later.
      return isDone && statSync(join(this.downloads, names[0]), { throwIfNoEntry: false })?.size && names[0];
    });
    const bytes = readFileSync(join(this.downloads, name));
    rmSync(join(this.downloads, name));
    return { name, bytes, text: bytes.toString() };
  }

  /** The records cross as JSON, since Firefox stores members that are undefined and Marionette would make them null. */
  async storage(): Promise<Record<string, unknown>> {
    return JSON.parse(await this.optionsTab.evaluate(async () => JSON.stringify(await chrome.storage.local.get(null))));
  }

  /** Every clip in the history. */
  async clips() {
    const reading = async () => JSON.stringify(await chrome.runtime.sendMessage({ method: 'readClips', args: [] }));
    return JSON.parse(await this.optionsTab.evaluate(reading)).result.flatMap(({ clips }) => clips);
  }

  async store(records: Record<string, unknown>) {
    await this.optionsTab.evaluate((values) => chrome.storage.local.set(values), records);
  }

  /** Adds a destination in the options. */
  async addDestination(kind: string) {
    const count = async () => (await this.storage()).settings?.data.destinations.length ?? 0;
    const before = await count();
    await this.options.click('nav [name=destinations]');
    await this.options.click(`[name=add-${kind}]`);
    await until(async () => (await count()) > before);
  }

  /** The stored settings of the first destination of a kind. */
  async settingsOf(kind: string) {
    return (await this.storage()).settings?.data.destinations.find((each) => each.kind === kind)?.settings;
  }

  /** Picks a file with this content under Import in the options. */
  importOptions(content: string) {
    return this.pickFiles('backup-file', { 'options.json': content });
  }

  /** Gives files, by their names, to a file field of the options or of another page. */
  async pickFiles(field: string, files: Record<string, string>, page = this.options) {
    await page.waitFor(`[name=${field}]`);
    await page.evaluate(
      (name, entries) => {
        const transfer = new DataTransfer();
        for (const [fileName, content] of entries) transfer.items.add(new File([content], fileName));
        const input = document.querySelector(`[name=${name}]`);
        input.files = transfer.files;
        input.dispatchEvent(new Event('change'));
      },
      field,
      Object.entries(files),
    );
  }

  /** The text that is highlighted in the page. */
  highlighted(name = 'pith-kept'): Promise<string> {
    return this.page.evaluate(
      (layer) =>
        [...(CSS.highlights.get(layer) ?? [])]
          .map(({ startContainer, startOffset, endOffset }) => startContainer.data.slice(startOffset, endOffset))
          .join(' '),
      name,
    );
  }

  /** Counts the pixels on screen that have a colour, which is the highlight's green unless one is given. */
  async paintedPixels(color = [192, 237, 221]): Promise<number> {
    return this.optionsTab.evaluate(
      async (png, levels) => {
        const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        canvas.drawImage(picture, 0, 0);
        const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
        const isNear = (at, channel) => Math.abs(data[at + channel] - levels[channel]) < 4;
        let count = 0;
        for (let at = 0; at < data.length; at += 4) if (isNear(at, 0) && isNear(at, 1) && isNear(at, 2)) count++;
        return count;
      },
      await this.screenshot(),
      color,
    );
  }

  async pointAt(selector: string, click = false) {
    const point = await this.page.evaluate((query) => {
      const element = document.querySelector(query);
      element.scrollIntoView({ block: 'center' });
      const { x, y, height } = element.getBoundingClientRect();
      return { x: Math.round(x + 8), y: Math.round(y + height / 2) };
    }, selector);
    await this.movePointer(point, click);
  }

  /** Waits for the current tab's badge, and gives the button's tooltip. */
  badge(expected: string) {
    return until(() =>
      this.optionsTab.evaluate(async (text) => {
        const [{ id: tabId }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        return (await chrome.action.getBadgeText({ tabId })) === text && chrome.action.getTitle({ tabId });
      }, expected),
    );
  }

  /** Whether the script with this global has been injected into the current tab, which Pith must have access to. */
  hasScript(global: 'pithRest' | 'pithTranscript'): Promise<boolean> {
    return this.optionsTab.evaluate(async (name) => {
      const [{ id: tabId }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const [{ result }] = await chrome.scripting.executeScript({
        target: { tabId },
        func: (own) => own in globalThis,
        args: [name],
      });
      return result;
    }, global);
  }

  /** Opens the bar, on a new tab if there is a URL. */
  async adjust(url?: string) {
    await (await this.clip(url)).click('[name=adjust]');
    await this.page.waitFor('pith-adjust-bar');
    await this.closePopup();
  }

  /** Opens the reading view by its shortcut, on a new tab if there is a URL. The view becomes the current tab. */
  async read(url?: string) {
    if (url) await this.open(url);
    const source = this.page;
    await this.runCommand('read-page');
    this.page = await this.taskPage('reader');
    await this.page.waitFor('.article');
    return { source, reader: this.page };
  }

  /** Opens the popup and picks a command under More. */
  async pick(url: string, command: string) {
    const popup = await this.clip(url);
    await popup.click('[name=more]');
    await popup.click(`#more [name="${command}"]`);
    return popup;
  }

  /** Picks a command that runs in a tab of its own. */
  async startTask(url: string, command: string) {
    await this.pick(url, command);
    return this.taskPage();
  }

  /** Closes a task's tab by its own button. */
  async closeTask(task: Scope) {
    const count = async () => (await this.optionsTab.evaluate(() => chrome.tabs.query({}))).length;
    const before = await count();
    await task.click('footer :is([name=close], [name=cancel])');
    await until(async () => (await count()) < before);
  }

  async barSays(text: string, selector = '[role=status]') {
    await eventually(async () => expect((await this.inBar(selector)).text).toContain(text));
  }

  async isHighlighted(text: string, expected = true) {
    await until(async () => (await this.highlighted()).includes(text) === expected);
  }

  async clickInBar(name: string) {
    await this.movePointer(await this.inBar(`[name=${name}]`), true);
  }
}

/** Describes an element from inside the browser. The panel for marks is in an iframe within its root. */
export function describeInRoot(root: ShadowRoot, selector: string) {
  const frame = root.querySelector('iframe');
  const owner = frame?.contentDocument ?? root;
  const element = owner.querySelector(selector);
  const { x, y, width, height } = element.getBoundingClientRect();
  const { left = 0, top = 0 } = frame?.getBoundingClientRect() ?? {};
  return {
    x: Math.round(left + x + width / 2),
    y: Math.round(top + y + height / 2),
    text: element.localName === 'textarea' ? element.value : element.textContent,
    hasFocus: owner.activeElement === element && root.activeElement !== null,
  };
}
