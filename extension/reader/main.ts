import { ReaderPresenter } from './reader-presenter.ts';
import './reader.css';

// The page is read while the interface is still loading.
const presenter = new ReaderPresenter(Number(new URLSearchParams(location.search).get('tab')));
presenter.read();
import('./app.tsx').then(({ showReader }) => showReader(presenter));
