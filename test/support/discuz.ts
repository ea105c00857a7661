// A thread as Discuz lays it out, with the settings in which its sites differ.

export interface Reply {
  author: string;
  text: string;
}

export const TITLE = '舷外机怠速熄火，求各位指点';
export const QUESTION = {
  author: '海边老周',
  text: '我的舷外机冷车启动很正常，热车以后一到怠速就熄火。火花塞和汽油都换过了，还是老样子，请问还应该查哪里？',
};
export const REPLIES: Record<string, Reply[]> = {
  'no reply': [],
  'one reply': [{ author: 'marlin88', text: '多半是怠速量孔堵了，拆下来用化油器清洗剂冲一下。' }],
  'short replies': [
    { author: '小鱼儿', text: '帮顶' },
    { author: '13805321234', text: '学习了，谢谢分享' },
    { author: 'marlin88', text: '同问' },
    { author: '风平浪静', text: '路过看看' },
  ],
  'a conversation': [
    { author: 'marlin88', text: '多半是怠速量孔堵了，拆下来用化油器清洗剂冲一下。' },
    {
      author: '修船的老李师傅在青岛',
      text: '也可能是油箱的透气阀没有打开，跑一会儿油路里就成了负压，先看看这个再拆化油器。',
    },
    { author: QUESTION.author, text: '谢谢两位，确实是量孔堵了。' },
    { author: 'Ada', text: '不错' },
  ],
};

/** The address of a member's page, under each setting for short addresses. */
export const PROFILES: Record<string, (uid: number) => string> = {
  plain: (uid) => `home.php?mod=space&amp;uid=${uid}`,
  rewritten: (uid) => `space-uid-${uid}.html`,
  'a bare number': (uid) => `/?${uid}`,
  'closed to guests': () => 'javascript:;',
};

export interface Settings {
  replies: Reply[];
  profile: (uid: number) => string;
  /** Whether the name stands over the portrait, or else before the date. */
  isNameLeft: boolean;
  isDateRelative: boolean;
  /** Whether posts have signatures, and the first one has ratings and a list of related threads. */
  hasExtras: boolean;
}

const FLOORS = ['楼主', '沙发', '板凳', '地板', '<em>5</em><sup>#</sup>'];
const RANKS = ['新手上路', '注册会员', '金牌会员'];
export const dayOf = (place: number) => `2024-05-1${place}`;

function post({ author, text }: Reply, place: number, settings: Settings) {
  const { profile, isNameLeft, isDateRelative, hasExtras } = settings;
  const [pid, uid] = [9100 + place, 300 + author.length * 7];
  const name = (className: string) => `<a href="${profile(uid)}" target="_blank" class="${className}">${author}</a>`;
  const count = (tag: string, number: number, label: string) =>
    `<${tag}><p><a href="home.php?mod=space&amp;uid=${uid}&amp;do=thread" class="xi2">${number}</a></p>${label}</${tag}>`;
  const time = `2024-5-1${place} 09:1${place}:00`;
  const date = isDateRelative ? `<span title="${time}">${6 - place}&nbsp;天前</span>` : time;
  const ratings = `<dl id="ratelog_${pid}" class="rate"><dd><table class="ratl"><tr><th class="xw1"><a href="forum.php?mod=misc&amp;action=viewratings">参与人数 <span class="xi1">2</span></a><th class="xw1">金钱 <i>+4</i><th><i class="txt_h">理由</i>
    <tbody class="ratl_l">${['船长阿明', '浪花一朵'].map((rater, at) => `<tr id="rate_${pid}_${at}"><td><a href="${profile(40 + at)}">${rater}</a><td class="xi1"> + 2<td class="xg1">很给力!`).join('')}</table></dd></dl>`;
  const related = `<div class="mtw mbw"><h3 class="pbm mbm bbda">相关帖子</h3><ul class="xl xl2 cl">${['二冲程机油比例到底多少合适', '出一台九成新的十五匹挂机'].map((title, at) => `<li>• <a href="thread-${at}-1-1.html">${title}</a></li>`).join('')}</ul></div>`;
  const isFirst = place === 0;
  return `<div id="post_${pid}"><table id="pid${pid}" class="plhin" summary="pid${pid}"><tr>
    <td class="pls" rowspan="2"><div id="favatar${pid}" class="pls favatar">
      ${isNameLeft ? `<div class="pi"><div class="authi">${name('xw1')}</div></div>` : ''}
      <div class="p_pop blk bui" id="userinfo${pid}" style="display: none"><div class="i y"><strong>${name('xi2')}</strong><em>当前离线</em></div></div>
      <div><div class="avatar"><a href="${profile(uid)}" class="avtm"><img src="/uc_server/avatar.php?uid=${uid}"></a></div></div>
      <div class="tns xg2"><table><tr>${count('th', uid % 17, '主题')}${count('th', uid, '帖子')}${count('td', uid * 3, '积分')}</table></div>
      <p><em><a href="home.php?mod=spacecp&amp;ac=usergroup&amp;gid=1${uid % 3}">${RANKS[uid % 3]}</a></em></p>
      <dl class="pil cl"><dt>积分</dt><dd><a href="home.php?mod=space&amp;uid=${uid}&amp;do=profile" class="xi2">${uid * 3}</a></dd><dt>注册时间</dt><dd>2019-3-${(uid % 27) + 1}</dd></dl>
      <ul class="xl xl2 o cl"><li class="pm2"><a href="home.php?mod=spacecp&amp;ac=pm&amp;touid=${uid}" class="xi2">发消息</a></li></ul>
    </div></td>
    <td class="plc"><div class="pi">
      ${isFirst ? '<div id="fj" class="y"><label class="z">电梯直达</label><input type="text" class="px p_fre z"></div>' : ''}
      <strong><a href="forum.php?mod=redirect&amp;goto=findpost&amp;ptid=7&amp;pid=${pid}" id="postnum${pid}">${FLOORS[place]}</a></strong>
      <div class="pti"><div class="pdbt"></div><div class="authi"><img class="authicn vm" src="static/image/common/online_member.gif">
        ${!isFirst && author === QUESTION.author ? '&nbsp;楼主<span class="pipe">|</span>' : ''}${isNameLeft ? '' : name('xi2')}
        <em id="authorposton${pid}">发表于 ${date}</em> ${place === 2 ? '<span class="xg1">来自手机</span>' : ''}<span class="pipe">|</span>
        <a href="forum.php?mod=viewthread&amp;tid=7&amp;page=1&amp;authorid=${uid}" rel="nofollow">只看该作者</a>
        ${isFirst ? '<span class="pipe show">|</span><a href="forum.php?mod=viewthread&amp;tid=7&amp;ordertype=1" class="show">倒序浏览</a>' : ''}
      </div></div></div>
      <div class="pct"><div class="pcb"><div class="t_fsz"><table><tr><td class="t_f" id="postmessage_${pid}">${text}</td></tr></table></div>
        <div id="comment_${pid}" class="cm"></div>${hasExtras && isFirst ? `<h3 class="psth xs1">评分</h3>${ratings}` : ''}</div></div></td></tr>
    <tr><td class="plc plm">${isFirst ? `<div id="p_btn" class="mtw mbm hm cl"><a href="home.php?mod=spacecp&amp;ac=favorite" id="k_favorite"><i>收藏<span>3</span></i></a></div>${hasExtras ? related : ''}` : ''}
      ${hasExtras && place % 2 ? '<div class="sign">出海不带救生衣，等于把命交给天。</div>' : ''}</td></tr>
    <tr><td class="pls"></td><td class="plc"><div class="po hin"><div class="pob cl"><em><a class="fastre" href="forum.php?mod=post&amp;action=reply&amp;repquote=${pid}">回复</a></em>
      <p><a href="javascript:;" class="showmenu">使用道具</a> <a href="javascript:;">举报</a></p></div></div></td></tr>
    <tr class="ad"><td class="pls"></td><td class="plc"></td></tr></table></div>`;
}

export function discuzPage(settings: Settings) {
  const posts = [QUESTION, ...settings.replies].map((reply, place) => post(reply, place, settings));
  return `<!doctype html><title>${TITLE} - 船机维修 - 海钓之家 - Powered by Discuz!</title>
    <meta name="generator" content="Discuz! X3.4"><meta name="author" content="Discuz! Team and Comsenz UI Team">
    <body id="nv_forum" class="pg_viewthread"><div id="toptb"><a href="javascript:;">设为首页</a><a href="/">收藏本站</a></div>
    <div id="hd"><div id="nv"><ul>${['门户', '论坛', '群组', '排行榜'].map((label, at) => `<li><a href="/${at}.php">${label}</a></li>`).join('')}</ul></div></div>
    <div id="wp" class="wp"><div id="pt" class="bm cl"><div class="z"><a href="./">海钓之家</a><em>»</em><a href="forum-2-1.html">船机维修</a> <em>›</em> <a href="thread-7-1-1.html">${TITLE}</a></div></div>
    <div id="ct" class="wp cl"><div id="pgt" class="pgs mbm cl"><span class="y pgb"><a href="forum-2-1.html">返回列表</a></span></div>
    <div id="postlist" class="pl bm"><table><tr><td class="pls ptn pbn"><div class="hm ptn"><span class="xg1">查看:</span> <span class="xi1">812</span>|<span class="xg1">回复:</span> <span class="xi1">${settings.replies.length}</span></div></td>
      <td class="plc ptm pbn vwthd"><h1 class="ts"><a href="forum.php?mod=forumdisplay&amp;typeid=3">[求助]</a> <span id="thread_subject">${TITLE}</span></h1><span class="xg1"><a href="thread-7-1-1.html">[复制链接]</a></span></td></tr></table>
      ${posts.join('')}</div>
    <div id="f_pst" class="pl bm bmw"><form id="fastpostform"><div class="pt hm">您需要登录后才可以回帖 <a href="member.php?mod=logging&amp;action=login">登录</a> | <a href="member.php?mod=register">立即注册</a></div><button>发表回复</button></form></div></div></div>
    <div id="ft" class="wp cl"><p class="xs0">GMT+8, 2024-5-20 10:02, Processed in 0.05 second(s), 21 queries.</p><p>Powered by <a href="https://www.discuz.vip">Discuz!</a> X3.4</p></div>`;
}
