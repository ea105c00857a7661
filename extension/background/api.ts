import type { Tabs } from 'webextension-polyfill';
import type { ApiForContentScripts } from '../messaging/background-api.ts';
import { connectToPage, withLink } from '../messaging/page-link.ts';
import { MAIN_DESTINATIONS } from '../save/main-destinations.ts';
import { backgroundOutlet } from '../save/outlets.ts';
import { save } from '../save/save.ts';
import { rememberSite, siteOf } from '../storage/sites.ts';

export function apiForContentScript(tab: Tabs.Tab, url: string): ApiForContentScripts {
  return {
    save: (destination, capture) =>
      withLink(connectToPage(tab.id as number), (page) =>
        save(MAIN_DESTINATIONS[destination], backgroundOutlet(page), capture),
      ),
    rememberSite: (rule) => rememberSite(siteOf(url), rule),
  };
}
