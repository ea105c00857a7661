import { PopupPresenter } from './popup-presenter.ts';
import './popup.css';
import './preview.css';

/** The screen height that a browser's tabs and toolbar take, in pixels. */
const TOOLBAR_HEIGHT = 130;

// Firefox would let the popup run off a small screen.
document.body.style.setProperty('--room', `${screen.availHeight - TOOLBAR_HEIGHT}px`);

// The interface loads while the page is read. Its requests would hold up the injection, so they come after that.
const presenter = new PopupPresenter();
new Promise<void>((resolve) => {
  presenter.onInjecting = resolve;
  presenter.read().then(resolve);
}).then(async () => (await import('./app.tsx')).showPopup(presenter));
