import type { Browser, Extension, LaunchOptions, Page } from 'puppeteer-core';
import { loadExtension, pressToolbarButton } from '../../../tools/browser/extension.ts';
import { launchForTests } from '../../support/chromium.ts';
import { Driver, describeInRoot, type Key, type Point } from './driver.ts';
import { eventually, Scope, until } from './scope.ts';

export class ChromiumScope extends Scope {
  constructor(readonly tab: Page) {
    super();
  }

  evaluate(run, ...args) {
    return this.tab.evaluate(run, ...args);
  }

  async pressEnterOn(selector: string) {
    await this.tab.focus(selector);
    await this.tab.keyboard.press('Enter');
  }

  protected async press(selector: string) {
    if (!/\/(popup|side-panel)\//.test(this.tab.url())) await this.tab.bringToFront();
    await this.tab
      .locator(selector)
      .click()
      .catch((error) => {
        // Some buttons close their page before the click is reported done. The locator may then retry until it times out.
        if (!this.tab.isClosed() && !/closed|detached/i.test(error.message)) throw error;
      });
  }
}

export class ChromiumDriver extends Driver {
  readonly name = 'chromium';
  declare page: ChromiumScope;
  declare protected optionsTab: ChromiumScope;
  browser!: Browser;
  extension!: Extension;

  readonly #launchOptions: LaunchOptions;

  constructor(launchOptions: LaunchOptions = {}) {
    super();
    this.#launchOptions = launchOptions;
  }

  protected async launch() {
    this.browser = await launchForTests({
      networkEnabled: false,
      enableExtensions: true,
      defaultViewport: null,
      userDataDir: this.profile,
      downloadBehavior: { policy: 'allow', downloadPath: this.downloads },
      args: ['--window-size=1280,900', '--lang=en-US'],
      env: { ...process.env, LANGUAGE: 'en_US' },
      ...this.#launchOptions,
    });
  }

  quit() {
    return this.browser.close();
  }

  async updateExtension() {
    await this.optionsTab?.tab.close().catch(() => {});
    this.extension = await loadExtension(this.browser);
    this.optionsTab = new ChromiumScope(await this.browser.newPage());
    await this.optionsTab.tab.goto(this.#optionsUrl);
  }

  async open(url: string, isLoading = false) {
    const tab = await this.browser.newPage();
    this.page = new ChromiumScope(tab);
    if (!isLoading) await tab.goto(url);
    else
      await Promise.all([
        new Promise((resolve) => tab.once('framenavigated', resolve)),
        tab.evaluate((to) => location.assign(to), url),
      ]);
  }

  async openPrivately(url: string) {
    await this.optionsTab.evaluate((address) => chrome.windows.create({ incognito: true, url: address }), url);
    this.page = new ChromiumScope(await (await this.browser.waitForTarget((target) => target.url() === url)).page());
    await until(() => this.page.evaluate(() => document.readyState === 'complete'));
  }

  async closeTabs() {
    for (const tab of await this.browser.pages()) if (tab !== this.optionsTab.tab) await tab.close();
  }

  protected async reloadOptions() {
    await this.optionsTab.tab.goto(this.#optionsUrl);
  }

  async #showPage() {
    await this.closePopup();
    // Bringing a visible tab to the front would undo a selection of several tabs.
    if (await this.page.evaluate(() => document.hidden)) await this.page.tab.bringToFront();
  }

  async pressToolbarButton() {
    await this.#showPage();
    return new ChromiumScope(await pressToolbarButton(this.page.tab, this.extension));
  }

  async openedPopup() {
    return new ChromiumScope(
      await (await this.browser.waitForTarget((target) => target.url().includes('/popup/'))).asPage(),
    );
  }

  #find(folder: string) {
    return this.browser.targets().find((target) => target.url().includes(`/extension/${folder}/`));
  }

  async #close(folder: string) {
    await this.#find(folder)
      ?.asPage()
      .then((view) => view.evaluate(() => window.close()))
      .catch(() => {});
    await until(() => !this.#find(folder));
  }

  closePopup() {
    return this.#close('popup');
  }

  async hasPopup() {
    return this.#find('popup') !== undefined;
  }

  pressButtonForPanel() {
    return this.page.tab.triggerExtensionAction(this.extension);
  }

  openedPanel() {
    return this.taskPage('side-panel');
  }

  closePanel() {
    return this.#close('side-panel');
  }

  async switchTo(page: ChromiumScope) {
    this.page = page;
    await page.tab.bringToFront();
  }

  async taskPage(folder = 'task') {
    const target = await this.browser.waitForTarget((candidate) => candidate.url().includes(`/extension/${folder}/`));
    const tab = await target.asPage();
    // A new tab has its address before its document, and a script that runs in between is cut off.
    await tab.waitForFunction(() => location.protocol === 'chrome-extension:', { polling: 20 });
    return new ChromiumScope(tab);
  }

  async movePointer({ x, y }: Point, click = false) {
    await this.page.tab.mouse[click ? 'click' : 'move'](x, y);
  }

  clickSlowly({ x, y }: Point, delay: number) {
    return this.page.tab.mouse.click(x, y, { delay });
  }

  pressKey(key: Key) {
    return this.page.tab.keyboard.press(key);
  }

  type(text: string) {
    return this.page.tab.keyboard.type(text);
  }

  async drag(from: Point, to: Point) {
    const { mouse } = this.page.tab;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await mouse.up();
  }

  pickMenuItem(name: string, srcUrl?: string) {
    return this.runCommand(name, 'menu', srcUrl);
  }

  /** No key reaches a headless browser's shortcuts, so the button, with its popup taken off, grants the tab instead. */
  async runCommand(name: string, event = 'command', picture?: string) {
    await this.#showPage();
    const worker = await this.#worker();
    await worker.evaluate(async () => {
      const popup = await chrome.action.getPopup({});
      globalThis.buttonPressed = new Promise((resolve) => chrome.action.onClicked.addListener(resolve)).then(() =>
        chrome.action.setPopup({ popup }),
      );
      await chrome.action.setPopup({ popup: '' });
    });
    await this.page.tab.triggerExtensionAction(this.extension);
    await worker.evaluate(
      async (command, kind, srcUrl) => {
        await globalThis.buttonPressed;
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        if (kind === 'command') chrome.commands.onCommand.dispatch(command, tab);
        else chrome.contextMenus.onClicked.dispatch({ menuItemId: command, srcUrl }, tab);
      },
      name,
      event,
      picture,
    );
  }

  async clipboard() {
    const { tab } = this.optionsTab;
    const session = await tab.createCDPSession();
    // Reading takes the focus, and really moving it would close the popup.
    await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await session.send('Browser.grantPermissions', {
      permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'],
      origin: `chrome-extension://${this.extension.id}`,
    });
    const text = await tab.evaluate(() => navigator.clipboard.readText());
    await session.detach();
    return text.replaceAll('\r\n', '\n');
  }

  /** No test can answer the browser's own dialog. It is not shown for a host once allowed on the extensions page. */
  async agreeToHosts(pattern: string) {
    const tab = await this.browser.newPage();
    await tab.goto('chrome://extensions');
    await tab.evaluate((id, host) => chrome.developerPrivate.addHostPermission(id, host), this.extension.id, pattern);
    await tab.close();
  }

  /** Sets a switch on the extensions page, which reloads the extension. */
  async configureExtension(switches: { fileAccess?: boolean; incognitoAccess?: boolean }) {
    const tab = await this.browser.newPage();
    await tab.goto('chrome://extensions');
    await tab.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
    const update = { extensionId: this.extension.id, ...switches };
    await tab.evaluate((change) => chrome.developerPrivate.updateExtensionConfiguration(change), update);
    await tab.close();
    this.optionsTab = new ChromiumScope(await this.browser.newPage());
    await eventually(() => this.optionsTab.tab.goto(this.#optionsUrl));
  }

  /** Makes the background's writes fail as on a full disk, until the function that this gives is called. */
  async fillStorage() {
    const worker = await this.#worker();
    await worker.evaluate(() => {
      globalThis.realSet = chrome.storage.local.set;
      chrome.storage.local.set = () => {
        throw new Error('Quota exceeded');
      };
    });
    return () => worker.evaluate(() => void Object.assign(chrome.storage.local, { set: globalThis.realSet }));
  }

  /** Keeps the background from opening its next tab. The function that this gives waits for that tab's address. */
  async catchNewTab() {
    const worker = await this.#worker();
    await worker.evaluate(() => {
      const { create } = chrome.tabs;
      globalThis.caught = new Promise((resolve) => {
        chrome.tabs.create = async ({ url }, done) => {
          chrome.tabs.create = create;
          resolve(url);
          done?.();
        };
      });
    });
    return () => worker.evaluate(() => globalThis.caught);
  }

  /** Leaves the options, so that no tab of Pith's keeps a folder's permission, and waits until that has lapsed. */
  async letFolderLapse() {
    const worker = await this.#worker();
    await this.options.tab.goto('about:blank');
    await until(() =>
      worker.evaluate(async () => {
        const resultOf = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await resultOf(indexedDB.open('access'));
        const handle = await resultOf(database.transaction('access').objectStore('access').get('folder'));
        return (await handle.queryPermission({ mode: 'readwrite' })) === 'prompt';
      }),
    );
  }

  async stopBackground() {
    const worker = await this.#worker();
    const target = this.browser.targets().find((each) => each.type() === 'service_worker');
    await worker.close();
    await until(() => !this.browser.targets().includes(target));
  }

  async inBar(selector: string, tag = 'pith-adjust-bar') {
    const host = await this.page.tab.waitForSelector(tag);
    const session = await this.page.tab.createCDPSession();
    const { node } = await session.send('DOM.describeNode', {
      backendNodeId: await host.backendNodeId(),
      pierce: true,
    });
    const { object } = await session.send('DOM.resolveNode', { backendNodeId: node.shadowRoots[0].backendNodeId });
    const { result } = await session.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: String(describeInRoot),
      arguments: [{ objectId: object.objectId }, { value: selector }],
      returnByValue: true,
    });
    await session.detach();
    return result.value;
  }

  protected screenshot() {
    return this.page.tab.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  }

  get #optionsUrl() {
    return `chrome-extension://${this.extension.id}/extension/options/index.html`;
  }

  async #worker() {
    // Any message wakes it.
    await this.optionsTab.evaluate(() => chrome.runtime?.sendMessage({}));
    return (await this.browser.waitForTarget((target) => target.type() === 'service_worker')).worker();
  }
}
