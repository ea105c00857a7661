// Parts of a made-up site, for tests of what the smart method keeps and drops.

export const STORY = [
  'The old ferry made its last crossing on Sunday, after forty years of carrying cars, sheep and schoolchildren over the sound.',
  'Its engines had been failing since the spring, and the yard that built them closed long ago. Spare parts were made by hand, one at a time.',
  'A new boat arrives in March. It is quieter and takes twice as many cars, although the islanders say that its benches are harder.',
  'The council has offered the old hull to a museum, which must now find the money to tow it south before the winter storms.',
];

export const CHINESE_STORY = [
  '老渡轮在周日完成了最后一次航行。四十年来，它每天往返于海峡两岸，运送汽车、羊群和上学的孩子。',
  '从今年春天起，它的发动机就时常出故障，而当年的造船厂早已关闭，零件只能靠老师傅一件一件手工打造。',
  '新船将在三月投入使用，噪音更小，载车量也多了一倍，不过岛上的居民都说，新船的座椅没有原来的舒服。',
];

export const paragraphs = (texts: string[]) => texts.map((text) => `<p>${text}</p>`).join('');
const links = (names: string[]) =>
  `<ul>${names.map((name, index) => `<li><a href="/page/${index}">${name}</a></li>`).join('')}</ul>`;

/** `noise` lists text from around the article. Nothing is named in the markup unless the article names it. */
export const ENGLISH = {
  title: 'The last crossing of the old ferry',
  menu: ['Home', 'Harbour news', 'Weather', 'Contact'],
  teasers: [
    'Seals return to the north beach',
    'A new roof for the school',
    'Ten walks for wet days',
    'Lambing starts early',
  ],
  footer: '© 2025 The Sound Courier. All rights reserved.',
};

export const CHINESE = {
  title: '老渡轮的最后一次航行',
  menu: ['首页', '港口新闻', '天气预报', '联系方式'],
  teasers: ['海豹重返北部海滩', '小学换上了新屋顶', '雨天散步的十条路线', '今年的羊羔来得早'],
  footer: '© 2025 海峡信使报 版权所有',
};

export function sitePage(body: string, after = '', site = ENGLISH) {
  return `<!doctype html><title>${site.title}</title><div class="a">${links(site.menu)}</div>
    <div class="b"><div class="c"><article><h1>${site.title}</h1><div class="d">${body}</div></article>${after}</div>
    <div class="e">${links(site.teasers)}</div></div><div class="f">${site.footer}</div>`;
}
