// Hexo's themes, with the licence boxes, donation buttons and share buttons that real blogs switch on.
import { PICTURE, type Site } from '../types.ts';
import { hexoSite, type Theme } from './hexo.ts';
import { COLOUR_BY_KIND, ICP_NUMBER, nameFor, note, QR_CODE, STYLE_BY_KIND, tabs, tag } from './hexo-tags.ts';
import { AUTHOR, htmlDetails, REPOSITORY } from './source.ts';

const LANDSCAPE: Theme = {
  name: 'landscape',
  language: 'en',
  title: 'Workbench',
  renderer: 'marked',
  syntax: { details: htmlDetails },
  config: { menu: { Home: '/', Archives: '/archives', About: '/about' } },
};

const NEXT: Theme = {
  name: 'next',
  language: 'zh',
  title: '小舟的博客',
  renderer: 'markdown-it',
  math: 'browser',
  syntax: { callout: note, details: (summary, body) => tag('note', `primary ${summary}`, body), tabs },
  config: {
    scheme: 'Gemini',
    menu: { home: '/ || fa fa-home', tags: '/tags/ || fa fa-tags', archives: '/archives/ || fa fa-archive' },
    social: { GitHub: `${REPOSITORY} || fab fa-github` },
    creative_commons: { post: true },
    reward_settings: { enable: true },
    reward: { wechatpay: QR_CODE, alipay: QR_CODE },
    follow_me: { RSS: '/atom.xml || fa fa-rss', Telegram: 'https://t.me/example || fab fa-telegram' },
    post_edit: { enable: true, url: `${REPOSITORY}/edit/main/source/` },
    footer: { beian: { enable: true, icp: ICP_NUMBER } },
    codeblock: { copy_button: { enable: true } },
    math: { every_page: true, mathjax: { enable: true } },
    // The opening animation hides the post for longer than a page is given to settle.
    motion: { enable: false },
    vendors: {
      fontawesome: '/npm/@fortawesome/fontawesome-free/css/all.min.css',
      animate_css: '/npm/animate.css/animate.min.css',
      mathjax: '/npm/mathjax/tex-mml-chtml.js',
    },
  },
  aliases: { '/npm/@mathjax/mathjax-newcm-font@4.1.3/': '@mathjax/mathjax-newcm-font' },
};

const BUTTERFLY: Theme = {
  name: 'butterfly',
  language: 'zh',
  title: '半亩方塘',
  renderer: 'markdown-it',
  math: 'katex',
  syntax: { callout: note, details: (summary, body) => tag('hideToggle', summary, body), tabs },
  config: {
    menu: { 首页: '/ || fas fa-home', 归档: '/archives/ || fas fa-archive', 友链: '/link/ || fas fa-link' },
    reward: { enable: true, QR_code: ['微信', '支付宝'].map((text) => ({ img: QR_CODE, text })) },
    aside: { card_announcement: { content: '欢迎来到我的博客，有问题请在文章下面留言。' } },
    wordcount: { enable: true },
    busuanzi: { site_uv: false, site_pv: false, page_pv: false },
    math: { use: 'katex', per_page: true },
    // biome-ignore lint/suspicious/noTemplateCurlyInString: The theme fills in this pattern.
    CDN: { third_party_provider: 'custom', custom_format: 'https://cdn.jsdelivr.net/npm/${name}/${file}' },
  },
};

const FLUID: Theme = {
  name: 'fluid',
  language: 'zh',
  title: '山间小记',
  renderer: 'markdown-it',
  math: 'browser',
  // The theme hides the caption of a code block.
  syntax: { callout: note, details: (summary, body) => tag('fold', `info @${summary}`, body), namedCode: undefined },
  config: {
    navbar: { blog_title: '山间小记' },
    // The typing animation writes the title for longer than a page is given to settle.
    fun_features: { typing: { enable: false }, progressbar: { enable: false } },
    post: { meta: { author: { enable: true } }, updated: { enable: true }, math: { enable: true } },
    footer: { beian: { enable: true, icp_text: ICP_NUMBER } },
    static_prefix: {
      anchor: '/npm/anchor-js/',
      bootstrap: '/npm/bootstrap/dist/',
      clipboard: '/npm/clipboard/dist/',
      fancybox: '/npm/@fancyapps/fancybox/dist/',
      hint: '/npm/hint.css/',
      jquery: '/npm/jquery/dist/',
      mathjax: '/npm/mathjax3/',
      tocbot: '/npm/tocbot/dist/',
    },
  },
  aliases: { '/github-markdown-css/4.0.0/github-markdown.min.css': 'github-markdown-css/github-markdown.css' },
};

const ICARUS: Theme = {
  name: 'icarus',
  language: 'en',
  title: 'Field Notes',
  renderer: 'markdown-it',
  math: 'browser',
  syntax: {
    callout: (kind, title, body) => tag('message', `color:${STYLE_BY_KIND[kind]} "title:${title}"`, body),
    details: htmlDetails,
    tabs: (all) => {
      const name = nameFor(JSON.stringify(all));
      const items = all.map(
        ({ label, body }, index) =>
          `<!-- tab ${index === 0 ? 'active ' : ''}id:${name}-${index} title:${label} -->\n${body}\n<!-- endtab -->`,
      );
      return tag('tabs', 'style:boxed', items.join('\n'));
    },
  },
  config: {
    version: '5.1.0',
    logo: { text: 'Field Notes' },
    navbar: { menu: { Home: '/', Archives: '/archives', Tags: '/tags', About: '/about' } },
    article: {
      highlight: { theme: 'atom-one-light', clipboard: true, fold: 'unfolded' },
      readtime: true,
      licenses: { 'CC BY-NC 4.0': 'https://creativecommons.org/licenses/by-nc/4.0/' },
    },
    donates: [
      { type: 'buymeacoffee', url: 'https://www.buymeacoffee.com/example' },
      { type: 'alipay', qrcode: QR_CODE },
    ],
    share: { type: 'sharejs' },
    widgets: [
      { position: 'left', type: 'profile', author: AUTHOR.en, author_title: 'Engineer', follow_link: REPOSITORY },
      { position: 'left', type: 'toc', index: true },
      ...['recent_posts', 'categories', 'archives', 'tags'].map((type) => ({ position: 'right', type })),
    ],
    plugins: { katex: true, back_to_top: true },
    // biome-ignore lint/suspicious/noTemplateCurlyInString: The theme fills in this pattern.
    providers: { cdn: '/npm/${package}/${filename}', iconcdn: '/npm/@fortawesome/fontawesome-free/css/all.min.css' },
  },
};

const KEEP: Theme = {
  name: 'keep',
  language: 'zh',
  title: '拾光集',
  renderer: 'marked',
  syntax: {
    callout: (kind, title, body) => tag('note', `${STYLE_BY_KIND[kind]} "${title}"`, body),
    details: htmlDetails,
    tabs,
  },
  config: {
    base_info: { title: '拾光集', author: AUTHOR.zh },
    menu: { home: '/', archives: '/archives', tags: '/tags', about: '/about' },
    post: {
      word_count: { wordcount: true, min2read: true },
      copyright_info: true,
      share: true,
      reward: { enable: true, img_link: QR_CODE, text: '请作者喝杯咖啡' },
    },
    code_block: { tools: { enable: true, style: 'mac' } },
    toc: { enable: true, number: true },
    lazyload: { enable: true },
    footer: { word_count: true, record: { enable: true, list: [{ code: ICP_NUMBER }] } },
  },
};

const STELLAR: Theme = {
  name: 'stellar',
  language: 'zh',
  title: '星河手记',
  renderer: 'markdown-it',
  math: 'browser',
  syntax: {
    callout: (kind, title, body) => tag('box', `${title} color:${COLOUR_BY_KIND[kind]}`, body),
    details: (summary, body) => tag('folding', summary, body),
    tabs: (all) => tag('tabs', '', all.map(({ label, body }) => `<!-- tab ${label} -->\n${body}`).join('\n')),
  },
  config: {
    // The theme replaces a picture that fails with this one, and never stops if this one fails too.
    default: { image: `/${PICTURE}` },
    menubar: { items: [{ id: 'post', icon: 'default:documents', title: '博客', url: '/' }] },
    article: { share: ['wechat', 'weibo', 'email', 'link'], reading_time: true },
    dependencies: { lazyload: { js: '/npm/vanilla-lazyload/dist/lazyload.min.js', fix_ratio: false } },
    plugins: {
      mathjax: { enable: true, js: '/npm/mathjax2/MathJax.js?config=TeX-AMS-MML_HTMLorMML' },
      ...Object.fromEntries(['preload', 'fancybox', 'swiper', 'scrollreveal'].map((name) => [name, { enable: false }])),
    },
  },
};

export const HEXO_SITES: Site[] = [LANDSCAPE, NEXT, BUTTERFLY, FLUID, ICARUS, KEEP, STELLAR].map(hexoSite);
