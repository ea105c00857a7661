import { t } from '../i18n/translate.ts';
import { mount } from '../ui/page.tsx';
import { MarksPage } from './marks-page.tsx';
import './marks.css';

document.title = t('marksTitle');
mount(<MarksPage />);
