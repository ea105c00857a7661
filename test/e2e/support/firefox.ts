import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '../../../tools/build/extension.ts';
import { FIREFOX_ID } from '../../../tools/build/manifest.ts';
import { Driver, describeInRoot, type Key, type Point } from './driver.ts';
import { firefoxPath } from './firefox-path.ts';
import { Marionette } from './marionette.ts';
import { eventually, Scope, until } from './scope.ts';

/** Firefox uninstalls a temporary add-on on quitting. These preferences keep its data, as an installed one's is kept. */
const KEEP_ON_UNINSTALL = [
  'extensions.webextensions.keepStorageOnUninstall',
  'extensions.webextensions.keepUuidOnUninstall',
];

const PREFERENCES = {
  'marionette.port': 0,
  // Every name leads to this machine. Unlike `localhost`, such a name gets no exception from the rules for plain http.
  'network.dns.forceResolve': '127.0.0.1',
  'app.update.enabled': false,
  'toolkit.telemetry.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'intl.locale.requested': 'en-US',
  'browser.download.folderList': 2,
  'browser.download.alwaysOpenPanel': false,
  'extensions.webextOptionalPermissionPrompts': false,
  ...Object.fromEntries(KEEP_ON_UNINSTALL.map((name) => [name, true])),
  // The rest saves processor time: drawing, starting processes, and features of the browser that Pith never meets.
  'ui.prefersReducedMotion': 1,
  'ui.caretBlinkTime': 0,
  'layout.frame_rate': 30,
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.processReuse.unusedGraceMs': 30_000,
  'browser.startup.page': 0,
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'browser.sessionstore.max_tabs_undo': 0,
  'browser.chrome.site_icons': false,
  'places.history.enabled': false,
  'app.normandy.enabled': false,
};

const QUIT_DEADLINE_MS = 30_000;

const PRESS = { type: 'pointerDown', button: 0 };
const RELEASE = { type: 'pointerUp', button: 0 };
const KEYS = {
  ArrowUp: '\ue013',
  ArrowDown: '\ue015',
  ArrowRight: '\ue014',
  Enter: '\ue006',
  Escape: '\ue00c',
  Tab: '\ue004',
  Delete: '\ue017',
};

/** Names that every script in the browser's own window can use. */
const PRELUDE = `
  const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');
  const extension = WebExtensionPolicy.getByID('${FIREFOX_ID}')?.extension;
  const popup = document.querySelector('browser.webextension-popup-browser:not(.webextension-preload-browser)');
  const sidebar = SidebarController.browser.contentDocument?.getElementById('webext-panels-browser');
  const tabAt = (path) => gBrowser.tabs.find((tab) => tab.linkedBrowser.currentURI.spec.includes(path));
  const tabOf = (id) => gBrowser.tabs.find((tab) => tab.linkedBrowser.browserId === id);
  const actorOf = (browser) => browser.browsingContext.currentWindowGlobal.getActor('MarionetteCommands');
  const openTab = (url) => (gBrowser.selectedTab = gBrowser.addTrustedTab(url)).linkedBrowser.browserId;`;

class FirefoxScope extends Scope {
  readonly #driver: FirefoxDriver;

  /** `tab` is an expression in the browser's window. Without it, this is the `view`. */
  constructor(
    driver: FirefoxDriver,
    readonly tab?: string,
    readonly view: 'popup' | 'sidebar' = 'popup',
  ) {
    super();
    this.#driver = driver;
  }

  get #browser() {
    return this.tab ? `${this.tab}.linkedBrowser` : this.view;
  }

  evaluate(run, ...args) {
    return this.script(`return (${run})(...JSON.parse(arguments[0]))`, args);
  }

  script(body: string, args: unknown[], sandboxName?: string) {
    const code = `return actorOf(${this.#browser}).executeScript(args[0], [args[1]], { sandboxName: args[2], timeout: 30000 })`;
    return this.#driver.inWindow(code, body, JSON.stringify(args), sandboxName);
  }

  async pressEnterOn(selector: string) {
    await this.#driver.inWindow(
      `const actor = actorOf(${this.#browser});
      const element = await actor.findElement('css selector', args[0], {});
      await actor.sendKeysToElement(element, args[1], { toJSON: () => ({ 'moz:webdriverClick': true }) });`,
      selector,
      KEYS.Enter,
    );
  }

  protected async press(selector: string) {
    await this.#driver.inWindow(
      `${this.tab ? `gBrowser.selectedTab = ${this.tab};` : ''}
      const actor = actorOf(${this.#browser});
      const element = await actor.findElement('css selector', args[0], {});
      await actor.clickElement(element, { toJSON: () => ({ 'moz:webdriverClick': true }) }).catch((error) => {
        // Some buttons close the popup before the click is reported done.
        if (error.name !== 'AbortError') throw error;
      });`,
      selector,
    );
  }
}

export class FirefoxDriver extends Driver {
  readonly name = 'firefox';
  declare page: FirefoxScope;
  declare protected optionsTab: FirefoxScope;
  #process!: ChildProcess;
  #exit!: Promise<unknown>;
  #client!: Marionette;
  readonly #hasWindow: boolean;

  constructor(hasWindow = false) {
    super();
    this.#hasWindow = hasWindow;
  }

  protected async launch() {
    if (!firefoxPath) throw new Error('Install Firefox, or set FIREFOX to its path.');
    const preferences = Object.entries({
      ...PREFERENCES,
      'browser.download.dir': this.downloads,
      // Marionette feigns the focus, which keeps real keys from the popup.
      'focusmanager.testmode': !this.#hasWindow,
    });
    const lines = preferences.map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`);
    writeFileSync(join(this.profile, 'user.js'), lines.join('\n'));
    const portFile = join(this.profile, 'MarionetteActivePort');
    rmSync(portFile, { force: true });
    const args = ['--marionette', '--remote-allow-system-access', '--no-remote', '--profile', this.profile];
    this.#process = spawn(firefoxPath, this.#hasWindow ? args : [...args, '--headless'], { stdio: 'ignore' });
    this.#exit = once(this.#process, 'exit');
    this.#client = await eventually(() => Marionette.connect(Number.parseInt(readFileSync(portFile, 'utf8'), 10)));
    await this.#client.send('WebDriver:NewSession');
    await this.#client.send('Marionette:SetContext', { value: 'chrome' });
  }

  async quit() {
    // Forced, since a plain quit waits for an answer while a download runs or a page guards its tab.
    this.#client.send('Marionette:Quit', { flags: ['eForceQuit'] }).catch(() => this.#process.kill());
    const deadline = setTimeout(() => this.#process.kill('SIGKILL'), QUIT_DEADLINE_MS);
    await this.#exit;
    clearTimeout(deadline);
  }

  /** Runs the body of an async function in the browser's own window. */
  async inWindow(body: string, ...args: unknown[]) {
    const script = `const args = [...arguments]; return (async () => { ${PRELUDE} ${body} })()`;
    return (await this.#client.send('WebDriver:ExecuteScript', { script, args, sandbox: 'system', newSandbox: false }))
      .value;
  }

  async updateExtension() {
    const isFirst = await this.inWindow('return !extension');
    await this.#client.send('Addon:Install', { path: outputOf('firefox'), temporary: true });
    if (isFirst) await this.taskPage('welcome');
    const url = await until(() => this.inWindow("return extension?.baseURI.resolve('extension/options/index.html')"));
    this.optionsTab = await this.#openTab(url, false);
  }

  async #openTab(url: string, isLoading: boolean) {
    const scope = new FirefoxScope(this, `tabOf(${await this.inWindow('return openTab(args[0])', url)})`);
    const isReady = (early) => location.href !== 'about:blank' && (early || document.readyState === 'complete');
    await until(() => scope.evaluate(isReady, isLoading).catch(() => false));
    return scope;
  }

  async open(url: string, isLoading = false) {
    this.page = await this.#openTab(url, isLoading);
  }

  async closeTabs() {
    await this.#closeTabsBut(this.optionsTab.tab);
  }

  #closeTabsBut(keptTab: string) {
    return this.inWindow(`const kept = ${keptTab};
      for (const tab of [...gBrowser.tabs]) if (tab !== kept) gBrowser.removeTab(tab, { skipPermitUnload: true });`);
  }

  protected async reloadOptions() {
    this.optionsTab = await this.#openTab(await this.optionsTab.evaluate(() => location.href.split('#')[0]), false);
    await this.closeTabs();
  }

  /** Removes the extension with its data and permissions, so that the next installation is a first one. */
  async uninstallExtension() {
    const keepData = (isKept: boolean) =>
      this.inWindow('for (const name of args[0]) Services.prefs.setBoolPref(name, args[1])', KEEP_ON_UNINSTALL, isKept);
    await this.closePopup();
    await this.closePanel();
    await this.#closeTabsBut("gBrowser.addTrustedTab('about:blank')");
    await keepData(false);
    await this.#client.send('Addon:Uninstall', { id: FIREFOX_ID });
    await keepData(true);
    await this.inWindow('Services.clipboard.emptyClipboard(Services.clipboard.kGlobalClipboard)');
  }

  async pressToolbarButton() {
    await this.closePopup();
    await this.pressButtonForPanel();
    return this.openedPopup();
  }

  async pressButtonForPanel() {
    await this.inWindow(`gBrowser.selectedTab = ${this.page.tab};
      ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window);`);
  }

  async openedPanel() {
    const scope = new FirefoxScope(this, undefined, 'sidebar');
    await until(() => scope.has('main').catch(() => false));
    return scope;
  }

  hasPopup() {
    return this.inWindow('return Boolean(popup)');
  }

  async closePanel() {
    await this.inWindow('if (SidebarController.isOpen) SidebarController.hide()');
  }

  async switchTo(page: FirefoxScope) {
    this.page = page;
    await this.inWindow(`gBrowser.selectedTab = ${page.tab}`);
  }

  async openedPopup() {
    await until(() => this.inWindow("return popup?.closest('panel').state === 'open'"));
    const scope = new FirefoxScope(this);
    await until(() => scope.has('main').catch(() => false));
    return scope;
  }

  async closePopup() {
    await until(() => this.inWindow("popup?.closest('panel').hidePopup(); return !popup"));
  }

  async taskPage(folder = 'task') {
    const scope = new FirefoxScope(this, `tabAt('/extension/${folder}/')`);
    await until(() => scope.has('main').catch(() => false));
    return scope;
  }

  #point(...actions: object[]) {
    return this.#perform({ type: 'pointer', id: 'mouse', actions });
  }

  async #perform(source: object) {
    const handle = await this.inWindow(`
      const { NavigableManager } = ChromeUtils.importESModule('chrome://remote/content/shared/NavigableManager.sys.mjs');
      return NavigableManager.getIdForBrowser(${this.page.tab}.linkedBrowser);`);
    await this.#client.send('Marionette:SetContext', { value: 'content' });
    await this.#client.send('WebDriver:SwitchToWindow', { handle });
    await this.#client.send('WebDriver:PerformActions', { actions: [source] });
    await this.#client.send('Marionette:SetContext', { value: 'chrome' });
  }

  movePointer({ x, y }: Point, click = false) {
    return this.#point({ type: 'pointerMove', x, y }, ...(click ? [PRESS, RELEASE] : []));
  }

  clickSlowly({ x, y }: Point, duration: number) {
    return this.#point({ type: 'pointerMove', x, y }, PRESS, { type: 'pause', duration }, RELEASE);
  }

  drag(from: Point, to: Point) {
    const move = ({ x, y }: Point) => ({ type: 'pointerMove', x, y, duration: 50 });
    return this.#point(move(from), PRESS, move(to), RELEASE);
  }

  pressKey(key: Key) {
    return this.type(KEYS[key]);
  }

  type(text: string) {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.#perform({ type: 'key', id: 'keys', actions });
  }

  /** Sends what the menu's item sends. */
  async pickMenuItem(name: string, srcUrl?: string) {
    await this.inWindow(
      `gBrowser.selectedTab = ${this.page.tab};
      extension.tabManager.addActiveTabPermission();
      extension.emit('webext-menu-menuitem-click', { menuItemId: args[0], srcUrl: args[1] }, gBrowser.selectedTab);`,
      name,
      srcUrl,
    );
  }

  /** Does what the shortcut's key does. */
  async runCommand(name: string) {
    await this.inWindow(
      `gBrowser.selectedTab = ${this.page.tab};
      extension.tabManager.addActiveTabPermission();
      extension.shortcuts.onCommand(args[0]);`,
      name,
    );
  }

  async clipboard() {
    return (await this.inWindow('return navigator.clipboard.readText()')).replaceAll('\r\n', '\n');
  }

  protected screenshot() {
    return this.inWindow(`
      const picture = await ${this.page.tab}.linkedBrowser.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, 'white');
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d').drawImage(picture, 0, 0);
      return canvas.toDataURL().split(',')[1];`);
  }

  /** A preference agrees to everything. */
  async agreeToHosts() {}

  async stopBackground() {
    await this.inWindow('await extension.terminateBackground({ disableResetIdleForTest: true })');
  }

  async inBar(selector: string, tag = 'pith-adjust-bar') {
    await this.page.waitFor(tag);
    const root = `document.querySelector('${tag}').openOrClosedShadowRoot`;
    return this.page.script(`return (${describeInRoot})(${root}, ...JSON.parse(arguments[0]))`, [selector], 'system');
  }
}
