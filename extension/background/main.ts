import browser, { type Runtime } from 'webextension-polyfill';
import type { Request } from '../messaging/rpc.ts';
import { answerSender } from './api.ts';
import { createMenus } from './menus.ts';
import { runQuickAction } from './quick-actions.ts';

// The browser stops this script whenever it is idle, so it keeps no state.
browser.runtime.onMessage.addListener((request: unknown, sender: Runtime.MessageSender) =>
  answerSender(request as Request, sender),
);
browser.runtime.onInstalled.addListener(createMenus);
browser.runtime.onStartup.addListener(createMenus);
browser.commands.onCommand.addListener((command, tab) => tab && runQuickAction(command, tab));
browser.contextMenus.onClicked.addListener(({ menuItemId }, tab) => tab && runQuickAction(String(menuItemId), tab));
