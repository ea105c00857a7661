import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { answer, type Reply, type Request } from '../messaging/rpc.ts';
import { recordSave } from '../save/record-save.ts';
import { apiForContentScript } from './api.ts';
import { createMenus } from './menus.ts';
import { runQuickAction } from './quick-actions.ts';

// The browser stops this script whenever it is idle, so it keeps no state.
browser.runtime.onMessage.addListener(
  (request: unknown, { tab, url = '' }: Runtime.MessageSender): Promise<Reply> =>
    answer({ recordSave, ...apiForContentScript(tab as Tabs.Tab, url) }, request as Request),
);
browser.runtime.onInstalled.addListener(createMenus);
browser.runtime.onStartup.addListener(createMenus);
browser.commands.onCommand.addListener((command, tab) => tab && runQuickAction(command, tab));
browser.contextMenus.onClicked.addListener(({ menuItemId }, tab) => tab && runQuickAction(String(menuItemId), tab));
