import browser from 'webextension-polyfill';
import { showPanel } from './app.tsx';
import { listenToBrowser } from './events.ts';
import { Panel } from './panel.ts';
import './side-panel.css';

const windowId = (await browser.windows.getCurrent()).id as number;
const panel = new Panel(windowId);
showPanel(panel);
listenToBrowser(panel, windowId);
void panel.follow('opening');
