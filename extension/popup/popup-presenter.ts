import browser, { type Tabs } from 'webextension-polyfill';
import type { Draft } from '../messaging/draft.ts';
import { insertHighlightStyle, SHADING_CSS } from '../messaging/highlight-style.ts';
import type { Opened, PageConfig, Preview } from '../messaging/page-api.ts';
import { linkToMarker } from '../messaging/page-link.ts';
import type { PageLink } from '../messaging/page-port.ts';
import { passToPanel } from '../messaging/side-panel.ts';
import { type ConnectedTab, type OpenTab, Presenter } from './presenter.ts';

/** The popup shades the active tab, and leaves its draft there for the next opening. */
export class PopupPresenter extends Presenter {
  leave(): void {
    window.close();
  }

  openMarks(method: 'startMarking' | 'editMarks'): Promise<void> {
    return this.run(async () => {
      const call = await linkToMarker((this.state.openTab as OpenTab).tab);
      await call(method);
      this.leave();
    });
  }

  protected async findTab(): Promise<Tabs.Tab> {
    const finding = browser.tabs.query({ active: true, currentWindow: true });
    // The views are listed while the browser answers, so that they do not delay the click.
    const views = browser.extension.getViews();
    const tab = (await finding)[0] as Tabs.Tab;
    if (!passToPanel(views, tab.windowId)) return tab;
    this.leave();
    // The panel reads the page, so the closing popup must not.
    return new Promise(() => {});
  }

  protected override connect(tab: Tabs.Tab): Promise<ConnectedTab> {
    const connecting = super.connect(tab);
    insertHighlightStyle(tab.id as number, SHADING_CSS);
    return connecting;
  }

  protected open(page: PageLink, config: PageConfig): Promise<Opened> {
    return page.call('open', config, { isShown: true });
  }

  protected fetchPreview(page: PageLink): Promise<Preview> {
    return page.call('preview');
  }

  protected saveDraft(draft: Draft): void {
    void this.change((page) => page.call('saveDraft', draft));
  }
}
