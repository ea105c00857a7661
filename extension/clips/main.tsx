import { t } from '../i18n/translate.ts';
import { mount } from '../ui/page.tsx';
import { ClipsPage } from './clips-page.tsx';
import './clips.css';

document.title = t('clipsTitle');
mount(<ClipsPage />);
