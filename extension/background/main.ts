import browser, { type Runtime } from 'webextension-polyfill';
import type { Request } from '../messaging/rpc.ts';
import { adoptDestinations } from '../storage/destinations.ts';
import { closeStorageToPages } from '../storage/record.ts';
import { settingsRecord } from '../storage/settings.ts';
import { listenForSync } from '../sync/schedule.ts';
import { answerSender, isOwnPage } from './api.ts';
import { registerMarker } from './mark-sites.ts';
import { createMenus } from './menus.ts';
import { runQuickAction } from './quick-actions.ts';
import { recoverSaves, serveSavePort } from './saves.ts';

// The browser stops this script whenever it is idle, so it keeps nothing for long.
recoverSaves();
listenForSync();
browser.runtime.onMessage.addListener((request: unknown, sender: Runtime.MessageSender) =>
  answerSender(request as Request, sender),
);
browser.runtime.onConnect.addListener((port) => (isOwnPage(port.sender) ? serveSavePort(port) : port.disconnect()));
for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup])
  for (const listener of [createMenus, registerMarker, closeStorageToPages, adoptDestinations])
    event.addListener(listener);
browser.runtime.onInstalled.addListener(
  ({ reason }) => reason === 'install' && browser.tabs.create({ url: '/extension/welcome/index.html' }),
);
browser.storage.local.onChanged.addListener((changes) => settingsRecord.key in changes && createMenus());
browser.permissions.onAdded.addListener(registerMarker);
browser.permissions.onRemoved.addListener(registerMarker);
browser.commands.onCommand.addListener((command, tab) => tab && runQuickAction(command, tab));
browser.contextMenus.onClicked.addListener(
  ({ menuItemId, srcUrl }, tab) => tab && runQuickAction(String(menuItemId), tab, srcUrl),
);
