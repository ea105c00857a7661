import { t } from '../i18n/translate.ts';
import { mount } from '../ui/mount.ts';
import { OptionsPage } from './options-page.tsx';
import './options.css';

document.title = t('optionsTitle');
mount(<OptionsPage />);
