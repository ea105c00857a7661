import { Presenter } from './presenter.ts';
import './popup.css';
import './preview.css';
import './slider.css';

// The page is read while the interface is still loading.
const presenter = new Presenter();
presenter.read();
import('./app.tsx').then(({ showPopup }) => showPopup(presenter));
