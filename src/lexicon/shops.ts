import { anyOf, lowerCasePattern, pattern, words } from './pattern.ts';

const CURRENCY = anyOf({
  any: /[$¢-¥฿\u20a0-\u20bf￥]|(?<![a-z])(?:usd|eur|gbp|chf|[cn][az]d|aud|sgd|hkd|twd|jpy|cny|rmb|inr|krw|[sn][eo]k|dkk|pln|czk|huf|ron|rub|uah|brl|mxn|ars|clp|cop|zar|aed|sar)(?![a-z])/,
  symbolsInLetters: /(?<![a-z])(?:kr|zł|kč|ft|lei|лв|kn|tl|rs|rp|rm)(?![a-z])|руб|грн/,
  zh: /[元円원]/,
});
/** An amount of money, in lower case. */
export const PRICE = lowerCasePattern`${CURRENCY}\.? ?\d|\d(?:[,.][-–])? ?${CURRENCY}`;

export const PRICE_NAME = /price|preis|prix|precio|prezzo|prijs|cena/i;
/** The name of an amount that the buyer does not pay for the product itself. */
export const OTHER_PRICE_NAME =
  /(?<![a-z])(?:del|s|old|was|rrp|msrp|strike\w*|compare|sav(?:e|ings?)|shipping|delivery|instal+ments?)(?![a-z])/i;

/** The box of a product's description or specifications, tested on the stems of its names, and the heading over it. */
export const DETAILS_NAME = /\b(?:descrip|specs|specifi|charact|caracte|beschre)\b/;
export const DETAILS_LABEL = pattern`^${anyOf({
  en: /(?:product |item |technical |key |full )?(?:description|details|spec(?:ification)?s?|specifics|features|information|overview)|tech specs|about (?:this|the) (?:item|product)/,
  de: /(?:produkt|artikel)-?(?:beschreibung|details|information(?:en)?|merkmale)|beschreibung|technische (?:daten|details)/,
  fr: /(?:descripti(?:on|f)|caractéristiques|détails)(?: (?:du produit|techniques?))?|fiche technique/,
  es: /(?:descripción|características|especificaciones|detalles)(?: (?:del producto|técnicas))?/,
  pt: /descrição(?: do produto)?|especificações/,
  it: /(?:descrizione|dettagli|specifiche|caratteristiche)(?: (?:del )?prodotto| tecniche)?/,
  nl: /(?:product)?(?:beschrijving|omschrijving|specificaties|informatie)/,
  pl: /opis(?: produktu)?|specyfikacja|parametry/,
  ru: /описание|характеристики/,
  zh: /(?:商品|[产產]品|宝贝)(?:[详詳]情|介[绍紹]|描述|[说說]明|特色|[规規]格|[参參][数數])|[规規]格(?:[参參][数數]|与包装)?/,
  ja: /商品(?:説明|詳細|情報)|仕様/,
})}[:：]?$`;

export const CART = words({
  en: /^(?:my |shopping |view )?(?:cart|basket)\b/,
  de: /warenkorb/,
  fr: /panier/,
  es: /carrito/,
  zh: /[购購]物[车車]/,
  ja: /カート/,
});

/** The label of the button that buys a product. */
export const BUY_BUTTON = words({
  en: /add to (?:\w+ )?(?:cart|bag|basket|trolley)|buy (?:it )?now|place (?:a )?bid/,
  de: /in den (?:warenkorb|einkaufswagen)|(?:jetzt|sofort).kaufen/,
  fr: /ajouter au panier/,
  es: /(?:añadir|agregar) a(?:l| la) (?:carr|cesta|bolsa)|^comprar\b/,
  pt: /adicionar ao (?:carrinho|cesto)/,
  it: /aggiungi al carrello/,
  nl: /in (?:het |de )?winkel(?:wagen|mand)/,
  da: /(?:læg|legg|lägg) i (?:\S*kurv|\S*korg)/,
  pl: /do koszyka/,
  cs: /do košík/,
  ro: /adaug[aă] [iî]n co[sșş]/,
  hr: /u košaricu/,
  tr: /sepete ekle/,
  ru: /в корзину|^купить/,
  zh: /[加放]入[购購]物[车車]|(?:立即|直接|马上)[购購][买買]|立即抢购/,
  ja: /カートに(?:入れる|追加)/,
  ko: /장바구니 ?담기|구매하기/,
});
