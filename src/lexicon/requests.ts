// These are the words in which a site addresses its reader from the middle of a text. They are tested in lower case.
import { anyOf, lowerCasePattern } from './pattern.ts';

/** A request to subscribe, to sign in or to give. */
const PITCH = anyOf({
  en: /subscri(?:be\b|ber|ption)|newsletter|\b(?:sign|log) ?(?:up|in)\b|(?:create|have) an? (?:free )?account|(?:unlimited|full) (?:\w+ )?access|become a (?:member|supporter)|support (?:our|independent|local) |your inbox|download (?:our|the) (?:\S+ ){0,3}app|to (?:continue|keep) reading/,
  de: /abonn|\babo\b|jetzt (?:\S+ )?(?:anmelden|registrieren|testen|weiterlesen|unterstützen)|ihr postfach/,
  fr: /inscrivez-vous|connectez-vous|il vous reste \d/,
  es: /suscr[ií](?:b|p)|regístrate|hazte (?:socio|premium)|inicia sesión/,
  pt: /\bassin(?:e|ante)|cadastre-se/,
  it: /abbona(?:ti|ment)|iscriviti/,
  nl: /nieuwsbrief/,
  da: /ny(?:heds|hets)brev|prenumer/,
  pl: /subskryb|zaloguj się/,
  ru: /подпи(?:сывайтесь|шитесь|саться)/,
  zh: /[订訂][阅閱]|(?:开通|開通|加入|成[为為])(?:会员|會員|vip)|下[载載].{0,8}(?:app|客户端)|打开.{0,6}app|[请請]先?登[录錄入]/,
  ja: /会員(?:限定|登録)|有料会員|購読/,
  ko: /구독/,
});

/** The placeholder of an embed, which asks for consent to load it. */
const CONSENT = anyOf({
  en: /(?:external|third.party|embedded) content|content (?:is )?(?:provided|hosted) by|to (?:view|see|display|watch) this (?:\w+ )?(?:content|video|embed|post)|(?:accept|allow|enable) (?:\S+ ){0,3}cookies|(?:privacy|cookie|consent) (?:settings|preferences)|your (?:consent|permission)/,
  de: /externe[nrm]? inhalt|inhalte? (?:von|aus) (?:dritt|youtube|x\b|twitter|instagram)|an dieser stelle finde|damit einverstanden|(?:datenschutz|privatsphäre|cookie)-?einstellungen|(?:ihre|deine) (?:zustimmung|einwilligung)|personenbezogene daten an/,
  fr: /contenus? (?:externe|tiers)|(?:afficher|visualiser|voir) ce contenu|accepter les cookies|votre consentement/,
  es: /ver este contenido|acept\w+ (?:las )?cookies/,
  it: /visualizzare questo contenuto|accett\w+ i cookie/,
  nl: /deze (?:inhoud|content) te (?:bekijken|zien)|cookie.?(?:voorkeuren|instellingen)/,
  da: /(?:eksternt?|externt) in[dn]e?h[oå]l/,
});

/** What a player says while it loads, or when it cannot. */
const PLAYER_STATE = anyOf({
  en: /(?:failed|unable) to (?:load|play)|(?:video|audio|media|player)s? (?:\w+ ){0,2}(?:not (?:be )?(?:available|loaded|supported|played)|unavailable|loading)|your (?:\w+ )?(?:browser|device) (?:does ?n|can.?n?o?t|is (?:not|un|out))|refresh\w* your browser|this is a modal window/,
  de: /player wird geladen|(?:ihr|dein) browser (?:unterstützt|kann)|(?:video|audio) (?:\S+ ){0,2}nicht (?:verfügbar|abgespielt|geladen)/,
  fr: /votre navigateur ne/,
  es: /[ts]u navegador no/,
  zh: /[您你]的?[浏瀏][览覽]器.{0,4}不支[持援]|(?:视频|播放器)(?:加载|播放)(?:中|失败)/,
  ja: /お使いのブラウザ/,
});

export const EMBED_NOTICE = lowerCasePattern`${CONSENT}|${PLAYER_STATE}`;
export const REQUEST = lowerCasePattern`${PITCH}|${EMBED_NOTICE.source}`;
