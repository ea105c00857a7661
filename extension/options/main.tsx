import { t } from '../i18n/translate.ts';
import { mount } from '../ui/page.tsx';
import { OptionsPage } from './options-page.tsx';
import './options.css';

document.title = t('optionsTitle');
mount(<OptionsPage />);
