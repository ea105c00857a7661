// These patterns tell the controls that only disclose from those that act. Only the revealer loads them.
import { anyOf, pattern, words } from './pattern.ts';

/** Matches whole words in any alphabet, which `\b` does not. */
function wholeWords(byLanguage: Record<string, RegExp>): RegExp {
  return new RegExp(`(?<!\\p{L})${anyOf(byLanguage)}(?!\\p{L})`, 'iu');
}

/** Words that name an action wherever they stand in a label. */
export const ACTION_WORD = wholeWords({
  en: /delete|remove|erase|destroy|discard|trash|wipe|purge|buy|purchase|check ?out|pay|donate|send|resend|submit|publish|un(?:follow|like|friend|install|publish|block|pin|star|mute|link)|(?:up|down)?vote|(?:un)?subscribe|(?:log|sign)[ -]?(?:out|off|in|up)|execute|try it(?: out)?|authori[sz]e|mark\b.{0,30}\b(?:as|read|unread|done)|add to|(?:place|confirm|cancel|complete) (?:\w+ )?order|confirm|approve|revoke|deactivate|disconnect|terminate|reset|retweet|repost|(?:close|cancel) (?:\w+ )?(?:account|subscription|plan)/,
  de: /löschen|entfernen|kaufen|bestellen|bezahlen|(?:ab)?senden|(?:ab)?schicken|(?:ent)?folgen|gefällt mir|abstimmen|abonnieren|abbestellen|a[bn]melden|ausloggen|ausführen|ausprobieren|autorisieren|markieren|speichern|bestätigen|kündigen|zurücksetzen|veröffentlichen|in den warenkorb/,
  fr: /supprimer|effacer|retirer|acheter|commander|payer|envoyer|suivre|j['’]aime|voter|(?:dés)?abonner|déconne(?:xion|cter)|exécuter|essayer|autoriser|marquer|enregistrer|confirmer|valider|annuler|publier|ajouter au/,
  es: /eliminar|borrar|quitar|comprar|pagar|enviar|seguir|me gusta|votar|suscr[ií]b\p{L}*|(?:cerrar|iniciar) sesión|salir|ejecutar|probar|autorizar|marcar|guardar|confirmar|cancelar|publicar|añadir al?/u,
  pt: /excluir|apagar|remover|curtir|gostei|assinar|inscrever|subscrever|sair|terminar sessão|executar|salvar|adicionar ao/,
  it: /elimina(?:re)?|cancella|rimuovi|acquista|compra|paga|invia|segui|mi piace|vota|iscriviti|abbonati|esci|disconnetti|esegui|autorizza|segna come|salva|conferma|aggiungi al/,
  nl: /verwijder(?:en)?|wissen|ko(?:pen|op)|betalen|ver(?:zenden|sturen|stuur)|(?:ont)?volgen|vind ik leuk|stemmen|abonne(?:ren|er)|uitloggen|afmelden|uitvoeren|autoriseren|marke(?:ren|er)|opslaan|bevestigen/,
  pl: /usuń|skasuj|kup|zamów|zapłać|wyślij|obserwuj|lubię to|polub|(?:za)?głosuj|(?:za)?subskrybuj|wyloguj|wykonaj|autoryzuj|oznacz|zapisz|potwierdź/,
  cs: /smazat|odstranit|koupit|objednat|zaplatit|odeslat|sledovat|líbí se|hlasovat|odebírat|odhlásit|spustit|autorizovat|označit|uložit/,
  hr: /i?zbriši|obriši|ukloni|kupi|pošalji|prati|sviđa mi se|glasaj|pretplati|odjav[ai]|izvrši|označi|spremi/,
  da: /slet|fjern|køb|betal|følg|synes godt om|stem på|abonn[eé]r|log ud|udfør|godkend|markér/,
  sv: /radera|ta bort|köp|betala|skicka|följ|gilla|rösta|prenumerera|logga ut|kör|godkänn|markera|spara/,
  fi: /poista|osta|maksa|lähetä|seuraa|tykkää|äänestä|tilaa|kirjaudu|suorita|valtuuta|merkitse|tallenna/,
  hu: /törlés|eltávolítás|vásárlás|megveszem|fizetés|küldés|követés|tetszik|szavazás|(?:fel|le)iratkozás|kijelentkezés|futtatás|engedélyezés|megjelölés|mentés/,
  ro: /[șş]terge|elimină|cumpără|plătește|trimite|urmărește|îmi place|votează|(?:dez)?abon(?:ează|are)|deconect(?:are|ează)|execută|autorizează|marchează|salvează/,
  tr: /sil|kaldır|satın al|öde|gönder|takip et|beğen|oy ver|abone ol|çıkış|oturumu kapat|çalıştır|yetkilendir|işaretle|kaydet|onayla|sepete ekle/,
  id: /hapus|beli|bayar|kirim|ikuti|suka|beri suara|(?:ber)?langganan|keluar|jalankan|otorisasi|tandai|simpan/,
  vi: /xóa|xoá|gỡ bỏ|mua|thanh toán|gửi|theo dõi|(?<!giải |chú )thích|bình chọn|đăng (?:ký|xuất)|thực thi|ủy quyền|đánh dấu/,
  ru: /удалить|убрать|очистить|купить|заказать|оплатить|отправить|(?:под|от)писаться|нравится|(?:про)?голосовать|вы(?:йти|ход)|выполнить|запустить|авторизовать(?:ся)?|[оп][то]метить|сохранить|подтвердить|отменить|опубликовать|в корзину/,
  el: /διαγραφή|αφαίρεση|κατάργηση|αγορά|πληρωμή|αποστολή|ακολο[υύ]θ\p{L}*|μου αρέσει|ψήφισε|εγγραφή|αποσύνδεση|εκτέλεση|εξουσιοδότηση|σήμανση|αποθήκευση/u,
});

/** The same, in scripts whose words are not set apart or take affixes. */
export const ACTION_CHARACTERS = words({
  any: /🗑|👍|👎|❤|♥|♡|🛒|💳|🔔/,
  zh: /[删刪]除|移除|清[空除]|[购購][买買]|[购購]物[车車]|下[单單]|支付|付款|[结結][算帳账]|[发發][送布佈表]|[传傳]送|送出|提交|[关關]注|追[踪蹤]|[点點按][赞讚]|^[赞讚踩顶]|喜[欢歡]|收藏|投票|[订訂][阅閱]|退[出订訂款]|登[出录錄入]|[注註][销銷册冊]|[执執]行|^[运運]行|[试試]一?[下试試用]|授[权權]|已[读讀]|[标標][记記][为為]|保存|[储儲]存|[确確][认認定]|取消|重置|[举舉][报報]|屏蔽|拉黑|[转轉][发發账帳]|打[赏賞]/,
  ja: /削除|消去|購入|注文|支払|送信|投稿する|フォロー|いいね|購読|登録|解除|退会|ログ(?:アウト|イン)|サインアウト|実行|試す|[承認][認可]|既読|カートに/,
  ko: /삭제|제거|구매|주문|결제|보내기|전송|제출|팔로우|좋아요|투표|구독|로그아웃|실행|승인|읽음|저장|탈퇴/,
  ar: /حذف|إزالة|شراء|اشتر|ادفع|إرسال|أرسل|متابعة|إعجاب|أعجبني|تصويت|تسجيل الخروج|تنفيذ|تفويض|كمقروء|حفظ/,
  hi: /हटा|मिटा|खरीद|ख़रीद|भुगतान|भेज|फ़?ॉलो|पसंद|वोट|सदस्यता|लॉग ?आउट|चलाएँ|अधिकृत|चिह्नित|सहेज/,
});

const EVERYDAY_VERB = anyOf({
  en: /(?:dis)?like|follow|save|share|reply|edit|rename|add|create|update|upgrade|apply|accept|agree|allow|reject|decline|deny|dismiss|cancel|clear|empty|archive|restore|block|ban|mute|hide|flag|star|pin|bookmark|favou?rite|join|leave|invite|register|enrol+|install|enable|disable|activate|turn (?:on|off)|run|stop|restart|deploy|merge|transfer|withdraw|upload|download|renew|redeem|claim|sell|bid|rate|(?:order|book|post|report|watch|start|close)(?= (?:now|it|this|an?|the|my|user|abuse|spam|comment|reply|post|issue)\b|\W*$)/,
});

/** Words that are common in titles too. They name an action at the start of a label, or at the end of a short one. */
export const ACTION_PHRASE = pattern`^[^a-z]*(?:(?:yes|ok|please|click(?: here)? to|tap to|and|\w+ly)\W+)*${EVERYDAY_VERB}\b|^\W*(?:\w+\W+){1,3}(?:like|follow|save|run|join)\W*$|(?:\band|&) ${EVERYDAY_VERB}\b`;

/** A class, an id or an icon's name that says what a control does, after its words have been set apart. */
export const ACTION_NAME =
  /\b(?:delete|del|remove|destroy|destructive|danger|trash\w*|bin|buy|purchase|cart|checkout|pay|send|paper plane|submit|publish|(?:un)?follow|(?:un|dis)?like|heart|thumbs?|favou?rite|bookmark|star|(?:up|down)?vote|(?:un)?subscribe|(?:log|sign) ?(?:out|off)|execute|try out|authori[sz]\w+|mark (?:\w+ )?read|save|archive|approve|confirm)\b/i;

/** The start of a title that asks or explains, and so is about an action without being one. */
export const QUESTION = pattern`^[^a-z\u00c0-\uffff]*(?:q\d*[:.] ?)?¿?${anyOf({
  en: /(?:how|what|why|when|where|which|who|about)\b|(?:can|could|may|should|must|do|does|did|is|are|am|will|if) .*\?/,
  de: /(?:wie|warum|was|wann|wo|kann ich) /,
  fr: /(?:comment|pourquoi|que|quand|où|puis-je) .*\?/,
  es: /(?:cómo|por qué|qué|cuándo|dónde|puedo) /,
  pt: /(?:como|por que|o que|posso) /,
  it: /(?:come|perché|cosa) .*\?/,
  nl: /(?:hoe|waarom|wat|kan ik) /,
  pl: /(?:jak|dlaczego|czy mogę) /,
  ru: /(?:как|почему|что|можно ли) /,
})}|${anyOf({
  zh: /如何|怎[么麼样樣]|[为為]什[么麼]|什[么麼]是|能否|(?:可以|能).*[吗嗎]|^[关關][于於]/,
  ja: /方法|には.*[?？か]|できますか|について/,
  ko: /어떻게|방법/,
})}`;

/** A question that asks the reader to act. */
export const INVITATION = words({
  en: /are you (?:sure|ready)|^(?:do|would|did|will) you (?:really )?(?:want|wish|like|agree|accept|confirm)|should (?:we|it|this)|why not|how about|\?.*\w/,
  zh: /[确確][定认認]|是否要|[?？].*[\u4e00-\u9fff]/,
});

/** A control that adds entries to a list, in more languages than the warning knows. */
export const LOAD_LABEL = pattern`^[^a-z\u00c0-\uffff]*${anyOf({
  en: /(?:load|show|view|see) (?:\d+ )?(?:more|older|newer|earlier|previous)|more(?: results| items| posts)?\W*$/,
  de: /(?:mehr|weitere|ältere)(?: \S+)? (?:laden|anzeigen)/,
  fr: /(?:charger|afficher|voir) plus/,
  es: /(?:cargar|mostrar|ver) más/,
  pt: /(?:carregar|mostrar|ver) mais/,
  it: /(?:carica|mostra) altr/,
  nl: /meer (?:laden|tonen)/,
  ru: /(?:загрузить|показать) (?:ещ[её]|больше)/,
  zh: /(?:点击|點擊)?(?:加[载載]|載入|查看|显示|顯示)更[多早]/,
  ja: /もっと見る|さらに(?:表示|読み込)/,
  ko: /더 ?보기/,
})}`;

/** A row that stands in for one which has not arrived. */
export const PLACEHOLDER_NAME = /skeleton|shimmer|placeholder|spinner|(?<![a-z])(?<!lazy.)load(?:er|ing)(?![a-z])/i;

/** An age, which changes while its row stays the same. */
export const AGE =
  /\d+ ?(?:s|m|h|sec|second|min|minute|hour)s? ago|just now|\d+ ?(?:秒|分[钟鐘]|小[时時])前|[刚剛]{2}/gi;
