import { anyOf, pattern } from './pattern.ts';

function named(lists: Parameters<typeof anyOf>[0]): RegExp {
  return pattern`^${anyOf(lists)}$`;
}

/** The names that people give a note's property, by what it holds. */
export const PROPERTY_NAMES = {
  title: named({ en: /title|name|headline|alias(?:es)?/, zh: /标题|標題/ }),
  author: named({ en: /authors?|by|byline|creators?|writers?/, zh: /作者/ }),
  source: named({ en: /source|url|link/, zh: /来源|來源|链接|連結|网址|網址/ }),
  site: named({ en: /site|website|publisher|publication|domain/, zh: /网站|網站|站点/ }),
  description: named({ en: /description|summary|abstract|excerpt/, zh: /描述|摘要|简介|簡介/ }),
  published: named({ en: /published|date|modified|updated/, zh: /(?:发布|發布|更新)?(?:日期|时间|時間)/ }),
  tags: named({ en: /tags|keywords|topics|categor(?:y|ies)/, zh: /标签|標籤|关键词|關鍵字|分类|分類/ }),
  image: named({ en: /image|cover|banner|thumbnail/, zh: /封面|图片|圖片/ }),
  language: named({ en: /language|lang/, zh: /语言|語言/ }),
};
