// The words that posts are made of. Some are those of menus and footers, because authors use them too.
import type { Language } from '../types.ts';

export interface Vocabulary {
  nouns: string[];
  verbs: string[];
  adjectives: string[];
  /** In these patterns, N stands for a noun, V for a verb, A for an adjective and D for a number. */
  sentences: string[];
  phrases: string[];
  titles: string[];
  /** Headings of real sections that a theme might also put over its own boxes. */
  headings: string[];
  /** The heading of a closing list of links. */
  links: string[];
  version: string[];
}

const split = (list: string): string[] => list.trim().split(/\s*[|\n]\s*/);

export const VOCABULARY: Record<Language, Vocabulary> = {
  en: {
    nouns:
      split(`server|cache|kettle|ladder|garden|sensor|report|bridge|window|thread|record|harbour|engine|parcel|recipe
      table|filter|signal|folder|branch|camera|letter|market|valley|battery|library|pattern|station|network|budget|comment
      menu|account|cookie|search|label|queue|index|module|plugin|request|answer|sample|method|journey|river|oven|schema|token
      backup|router|lesson|teacher|model|layer|buffer|socket|meadow|compass|invoice|archive|header|footer|tag|version|page`),
    verbs:
      split(`check|move|build|measure|open|close|replace|clean|load|store|share|follow|print|copy|sort|test|paint|carry
      update|remove|compare|connect|watch|split|join|count|start|stop|mend|read|write|send|keep|choose|install|export|edit`),
    adjectives:
      split(`small|large|new|old|empty|second|slow|quick|local|remote|wet|heavy|simple|hidden|shared|next|previous
      related|default|broken|spare|early|whole|narrow|quiet|public|private|latest|wooden|daily`),
    sentences: split(`The A N can V the N, but only after you V it.|You should V each N before you V the A N.
      Most people V a N once a week and never V the N.|If the N is A, V it and try again.|This takes about D minutes.
      We had to V the N twice, because the A N would not V.|There is no need to V the N.|V the N first.
      A A N is easier to V than a A one, and it will V more often.|I did not expect the N to be so A.
      When you V a N, the A N stays where it was.|That is why the N has D parts rather than one.|It works.
      In the end they chose to V the A N and to leave the N alone.|Why does the N V so slowly?|Thanks for reading.
      By default, every N will V its own N.|Nothing else in the N needs to change.|Here is the whole N:`),
    phrases: split(`A N|N|V the N|V a A N|N and N|The A N|A N for each N|How to V the N|D N|V it with the N`),
    titles: split(
      `How to V a A N|The A N|N and N|Notes on the N, part D|N: why we V it|V the N - a A guide|N|Why V a N?`,
    ),
    headings:
      split(`Comments|Sharing|Related work|Search|Navigation|Menu|Tags|Subscribe|Licence|Contents of the box|Next steps
      Cookies|Login|About|Contact|Feedback|Footer|Sidebar|Advertising|Newsletter|Archive|Categories|Installing|Summary|Credits`),
    links: split('See also|Further reading|References|Links|Resources|Related|Next steps'),
    version: split('Version D.D|vD.D.D|D.D.D|Release D.D'),
  },
  zh: {
    nouns:
      split(`服务器|缓存|水壶|梯子|花园|传感器|报告|窗口|线程|记录|引擎|包裹|菜谱|表格|信号|目录|分支|相机|市场|电池|模式|车站|网络
      预算|评论|菜单|账号|标签|队列|索引|模块|插件|请求|样本|方法|旅程|烤箱|令牌|备份|路由器|课程|模型|镜像|容器|数据库|页面|版本|阳台`),
    verbs:
      split(`检查|移动|构建|测量|打开|关闭|替换|清理|加载|保存|分享|关注|打印|复制|排序|测试|更新|删除|比较|连接|拆分|合并|启动
      修理|读取|发送|选择|安装|导出|编辑`),
    adjectives: split(
      '新的|旧的|空的|本地的|远程的|简单的|隐藏的|默认的|相关的|备用的|完整的|公开的|最新的|很慢的|常用的|损坏的',
    ),
    sentences:
      split(`AN可以VN，不过要先V一次。|在VAN之前，最好把每个N都V一遍。|大多数人每周VN，却从不VN。|整个过程大约需要D分钟。
      如果N有问题，就重新V再试。|因为AN没法V，我们只好把NV了两次。|不需要VN。|先VN。|没想到N会这么麻烦。|这样就可以了。
      VN的时候，AN不会受到影响。|所以N分成了D个部分，而不是一个。|最后还是决定VAN，其余的N保持不变。|为什么NV得这么慢？
      默认情况下，每个N都会V自己的N。|感谢阅读。|完整的N如下：`),
    phrases: split('AN|N|VN|VAN|N与N|每个N的N|如何VN|D个N|用N来V'),
    titles: split('如何VAN|AN|N与N|N笔记（D）|N：为什么要V|VN - 入门指南|记一次NV|N周报'),
    headings: split(
      '评论|分享|相关工作|搜索|导航|菜单|标签|订阅|版权|下一步|登录|关于|联系方式|反馈|广告|归档|分类|安装|总结|致谢|前言',
    ),
    links: split('参考|参考资料|延伸阅读|相关链接|另请参阅|推荐阅读'),
    version: split('版本 D.D|vD.D.D|D.D.D'),
  },
};

/** In these patterns, N and V stand for English words in either language. */
export const CODE: Record<string, string[]> = {
  sh: ['npm install N', 'N V --N D', 'cd N\nmake V', '# V the N\nN V N.txt | sort'],
  python: [
    'def V_N(N, limit=D):\n    """V the N."""\n    for item in range(limit):\n        N = item * D\n\n        yield N',
    'import N\n\nprint(N.V("N"))',
    'N = [D, D, D]',
  ],
  js: ["const N = V('N');\nif (N.length < D) {\n  V(N);\n}", "N.on('V', () => {\n  // V the N\n  return D;\n});"],
  json: ['{\n  "N": "N",\n  "N": [D, D]\n}'],
  yaml: ['N:\n  - N: D\n  - N: N'],
  '': ['N    D\nN    D', 'D N, D N'],
};

export const FORMULAS = [
  'y = a x + D',
  '\\frac{x + D}{n - 1}',
  's = \\sum_{k=1}^{n} x_k^D',
  '\\sqrt{a^2 + b^D}',
  '\\alpha + \\beta = D \\pi',
  'f(t) = \\int_0^t g(x) dx + D',
];
