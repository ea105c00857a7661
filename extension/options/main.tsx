import { t } from '../shared/i18n.ts';
import { mount } from '../shared/ui/mount.ts';
import { OptionsPage } from './options-page.tsx';
import './options.css';

document.title = t('optionsTitle');
mount(<OptionsPage />);
