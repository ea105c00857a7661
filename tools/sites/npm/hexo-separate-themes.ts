// More of Hexo's themes, each installed apart from the others.
import type { Site } from '../types.ts';
import { hexoSite, type Theme } from './hexo.ts';
import { COLOUR_BY_KIND, note, QR_CODE, tabs, tag } from './hexo-tags.ts';
import { AUTHOR, htmlDetails, REPOSITORY } from './source.ts';

const VOLANTIS: Theme = {
  name: 'volantis',
  language: 'zh',
  title: '云边小站',
  renderer: 'markdown-it',
  packages: { 'hexo-theme-volantis': '6.8.3', '@fortawesome/fontawesome-free': '7.0.0', 'vanilla-lazyload': '17.8.3' },
  syntax: {
    callout: (kind, title, body) => tag('box', `${title} color:${COLOUR_BY_KIND[kind]}`, body),
    details: (summary, body) => tag('folding', summary, body),
    tabs,
  },
  config: {
    debug: false,
    cdn_system: {
      system_config: {
        custom: {
          fontawesome: '/npm/@fortawesome/fontawesome-free/css/all.min.css',
          'vanilla-lazyload': '/npm/vanilla-lazyload/dist/lazyload.min.js',
        },
      },
    },
    navbar: { logo: { img: '', title: '云边小站' } },
    article: {
      body: {
        footer_widget: {
          copyright: { enable: true },
          donate: { enable: true, images: [QR_CODE, QR_CODE] },
        },
        meta_library: { author: { name: AUTHOR.zh, avatar: QR_CODE } },
      },
    },
    comments: { service: '' },
    plugins: { preload: { enable: false }, pjax: { enable: false } },
  },
};

const ANZHIYU: Theme = {
  name: 'anzhiyu',
  language: 'zh',
  title: '知鱼小筑',
  renderer: 'markdown-it',
  math: 'katex',
  packages: {
    'hexo-theme-anzhiyu': '1.7.0',
    '@fancyapps/ui': '6.1.6',
    'anzhiyu-theme-static': '1.1.10',
    'node-snackbar': '0.1.16',
    'butterfly-extsrc': '1.1.6',
    pjax: '0.2.8',
    qrcodejs: '1.0.0',
    'vanilla-lazyload': '19.1.3',
  },
  syntax: { callout: note, details: (summary, body) => tag('folding', summary, body), tabs },
  config: {
    menu: { 文章: { 归档: '/archives/ || anzhiyu-icon-box-archive', 标签: '/tags/ || anzhiyu-icon-tags' } },
    avatar: { img: QR_CODE },
    cover: { default_cover: [QR_CODE] },
    reward: { enable: true, QR_code: ['微信', '支付宝'].map((text) => ({ img: QR_CODE, text })) },
    wordcount: { enable: true },
    katex: { enable: true, per_page: true },
    // The opening animation hides the post, and the player needs a service on the network.
    preloader: { enable: false },
    nav_music: { enable: false },
    // The waves under the title never stop moving.
    dynamicEffect: { postTopWave: false },
    // biome-ignore lint/suspicious/noTemplateCurlyInString: The theme fills in this pattern.
    CDN: { third_party_provider: 'custom', custom_format: 'https://cdn.jsdelivr.net/npm/${name}/${file}' },
  },
  aliases: { '/qrcodejs@1.0.0/': 'qrcodejs' },
};

const YUN: Theme = {
  name: 'yun',
  language: 'zh',
  title: '小舟的小站',
  renderer: 'markdown-it',
  math: 'katex',
  packages: {
    'hexo-theme-yun': '1.10.11',
    'crypto-js': '4.2.0',
    'prism-theme-vars': '0.2.4',
    'star-markdown-css': '0.4.2',
  },
  settings: { syntax_highlighter: 'prismjs', prismjs: { line_number: false } },
  syntax: { details: htmlDetails, namedCode: undefined },
  config: {
    reward: {
      comment: '请作者喝杯咖啡',
      methods: ['微信支付', '支付宝'].map((name) => ({ name, path: QR_CODE, icon: 'ri:qr-code-line' })),
    },
    post_edit: { enable: true, url: `${REPOSITORY}/edit/main/source/` },
    post_meta: { item_text: true },
    wordcount: { enable: true },
    katex: { global: true },
    fireworks: { enable: false },
    scrollreveal: { enable: false },
  },
  aliases: { '/npm/katex@latest/': 'katex', '/npm/star-markdown-css@0.4.1/': 'star-markdown-css' },
};

export const SEPARATE_HEXO_SITES: Site[] = [VOLANTIS, ANZHIYU, YUN].map(hexoSite);
