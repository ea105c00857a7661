import { t } from '../i18n/translate.ts';
import { mount } from '../ui/page.tsx';
import { WelcomePage } from './welcome-page.tsx';
import './welcome.css';

document.title = t('welcomeTitle');
mount(<WelcomePage />);
