import { Model } from './model.ts';
import './popup.css';
import './preview.css';
import './slider.css';

// The page is read while the interface is still loading.
const model = new Model();
model.read();
import('./app.tsx').then(({ showPopup }) => showPopup(model));
