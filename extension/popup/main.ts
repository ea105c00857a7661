import { Store } from './store.ts';
import './popup.css';
import './preview.css';
import './slider.css';

// The page is read while the interface is still loading.
const store = new Store();
store.read();
import('./app.tsx').then(({ showPopup }) => showPopup(store));
