import { PopupPresenter } from './popup-presenter.ts';
import './popup.css';
import './preview.css';

/** The screen height that a browser's tabs and toolbar take, in pixels. */
const TOOLBAR_HEIGHT = 130;

// Firefox would let the popup run off a small screen.
document.body.style.setProperty('--room', `${screen.availHeight - TOOLBAR_HEIGHT}px`);

// The page is read while the interface is still loading.
const presenter = new PopupPresenter();
presenter.read();
import('./app.tsx').then(({ showPopup }) => showPopup(presenter));
