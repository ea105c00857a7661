import browser, { type Runtime } from 'webextension-polyfill';
import type { BackgroundApi } from '../messaging/background-api.ts';
import { answer, type Reply, type Request } from '../messaging/rpc.ts';
import { composeNote } from '../save/compose.ts';
import { rememberSite } from '../storage/sites.ts';
import { createMenus } from './menus.ts';
import { runQuickAction } from './quick-actions.ts';
import { recordSave } from './record-save.ts';

// The browser stops this script whenever it is idle, so it keeps no state.
const api: BackgroundApi = { composeNote, recordSave, rememberSite };

browser.runtime.onMessage.addListener(
  (request: unknown, _sender: Runtime.MessageSender): Promise<Reply> => answer(api, request as Request),
);
browser.runtime.onInstalled.addListener(createMenus);
browser.runtime.onStartup.addListener(createMenus);
browser.commands.onCommand.addListener((command, tab) => tab && runQuickAction(command, tab));
browser.contextMenus.onClicked.addListener(({ menuItemId }, tab) => tab && runQuickAction(String(menuItemId), tab));
