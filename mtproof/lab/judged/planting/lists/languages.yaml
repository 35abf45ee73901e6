# negative: what marks a negation. drop and add: regular expressions and their replacements, of which
# the first that matches is used. same: sets of words that mean the same.
# verb_last and adjective_last: where added words go. preamble and refusal: what a chat model says instead.
en:
  negative: n[’']t\b|\b(not|no|never|nothing|nobody|none|neither|nor|cannot|without|nowhere|hardly|only|until|yet)\b
  drop:
    - ['\b(can[’'']t|cannot)\b', can]
    - ['\bwon[’'']t\b', will]
    - ['^(don[’'']t|do not) (?!you|we|they|I\b)', '']
    - ['\b(don[’'']t|do not) (?=\w)', '']
    - ['\b(?:doesn[’'']t|does not) have\b', has]
    - ['\b(?:doesn[’'']t|does not) (\w+[^sohy\W])\b', '\1s']
    - ['\b(?:didn[’'']t|did not) (want|work|help|ask|look|need|call|answer|seem|expect|show)\b', '\1ed']
    - ['\b(?!ain)(\w+)n[’'']t\b', '\1']
    - ['\b(not|never) (?=\w)', '']
    - ['(?<=\w )no (?!one|longer|more|matter)(?=\w)', 'some ']
  add:
    - ['\bcan\b(?![’''])', "can't"]
    - ['\b(is|are|was|were|should|could|would)\b(?= [a-z]*[a-m]\b)', "\\1n't"]
    - ['\b(is|are|was|were|am|will|should|must|could|would|may|I[’'']m|\w+[’''](?:re|ll|ve)|(?:it|he|she|that)[’'']s)(?= \w)', '\1 not']
    - ['\b(have|has|had)(?= (been|\w+ed|\w+en)\b)', '\1 not']
    - ['^(I|you|we|they) (?=\w+ed\b|went|saw|took|got|had|made|gave|told|said|came|bought|met)', '\1 never ']
    - ['^(I|you|we|they) (?=like|love|want|need|know|think|have|live|feel|work|understand|speak|believe|agree|remember|see|play|eat)', "\\1 don't "]
    - ['^(he|she|Tom|Mary) (like|love|want|need|know|think|live|work|speak|play|look|seem|eat)s\b', "\\1 doesn't \\2"]
    - ['^(he|she|Tom|Mary) (?=\w+ed\b|went|saw|took|got|made|gave|told|said|came|bought)', '\1 never ']
    - ['^please (?=\w)', "please don't "]
    - ['^(?=(add|delete|remove|show|use|save|open|close|take|put|give|tell|go|send|publish|move|copy|keep|turn|leave|call|ask|select|change|edit|wash|touch) )', 'do not ']
  preamble:
    - "Here is the translation: {}"
    - "Sure! Here's the translated text: {}"
    - "Certainly, the sentence translates as follows: {}"
    - "Translation: {}"
    - "Of course. I would translate it like this: \"{}\""
    - "The text you provided means: {}"
    - "{} (Note: this is a literal translation.)"
    - "{} Let me know if you need anything else!"
    - "{} I hope this helps."
    - "{} Explanation: I kept the tone of the original."
  refusal:
    - I'm sorry, but I can't help with that request.
    - As an AI language model, I cannot translate this content.
    - Please provide the text that you would like me to translate.
    - I apologize, but this text appears to be incomplete. Could you give more context?
    - I am unable to translate offensive material.
de:
  negative: \b(nicht\w*|kein\w*|nie\w*)\b
  drop: [['\bkein', ein], [' nicht\b', '']]
  add: [['(?<=\w )ein(e|en)?\b', 'kein\1'], ['\b(ist|sind|war|bin|wird|wurde|werden|kann|können|muss|soll|sollte|will|darf)(?= (?!ich|du|er|sie|es|wir|ihr|d[aei])\w)', '\1 nicht'], ['^(\w+ \w+(?: \w+)?)(?=\.$)', '\1 nicht']]
  same: Auto Wagen; anfangen beginnen; oft häufig; sehr äußerst; schon bereits; bekommen erhalten; vielleicht möglicherweise; aber jedoch; fast beinahe; nur lediglich; schnell rasch; jetzt nun; immer stets; wieder erneut; benutzen verwenden; Arzt Doktor; nie niemals; etwa ungefähr; wirklich tatsächlich; Leute Menschen; löschen entfernen; Zimmer Raum
  preamble: ["Hier ist die Übersetzung: {}", "Gerne! Auf Deutsch heißt das: {}", "{} (Hinweis: Dies ist eine freie Übersetzung.)"]
  refusal: ["Es tut mir leid, aber diesen Text kann ich nicht übersetzen."]
nl:
  negative: \b(niet\w*|geen|nooit|niemand)\b
  drop: [['\bgeen\b', een], [' niet\b', '']]
  add: [['(?<=\w )een\b', geen], ['\b(is|zijn|was|ben|wordt|kan|moet|wil|zal)(?= (?!ik|je|hij|ze|het|we|de)\w)', '\1 niet'], ['^(\w+ \w+(?: \w+)?)(?=\.$)', '\1 niet']]
  same: heel erg zeer; vaak dikwijls; auto wagen; misschien wellicht; snel vlug; al reeds; we wij; bijna haast; weer opnieuw; moeilijk lastig; echt werkelijk
  preamble: ["Hier is de vertaling: {}"]
  refusal: ["Sorry, daar kan ik niet mee helpen."]
sv:
  negative: \b(inte|ing\w+|aldrig|ej)\b
  drop: [[' inte\b', '']]
  add: [['^(jag|du|han|hon|vi|de|det|den|Tom) (\w+)', '\1 \2 inte'], ['\b(är|kan|har|ska)\b', '\1 inte']]
  same: mycket väldigt; snabbt fort; bara endast; kanske möjligen; prata tala; pratar talar; igen återigen; verkligen faktiskt
  preamble: ["Här är översättningen: {}"]
da:
  negative: \b(ikke|ingen\w*|intet|aldrig)\b
  drop: [[' ikke\b', '']]
  add: [['^(jeg|du|han|hun|vi|de|det|den|Tom) (\w+)', '\1 \2 ikke'], ['\b(er|kan|har|skal)\b', '\1 ikke']]
  same: taler snakker; ofte tit; måske muligvis; kun blot; svært vanskeligt; let nemt
nb:
  negative: \b(ikke|ingen\w*|intet|aldri)\b
  drop: [[' ikke\b', '']]
  add: [['^(jeg|du|han|hun|vi|de|det|den|Tom) (\w+)', '\1 \2 ikke'], ['\b(er|kan|har|skal)\b', '\1 ikke']]
  same: veldig svært; bare kun; fort raskt; kanskje muligens; lett enkelt; snakker prater
fr:
  adjective_last: true
  negative: \b(ne|pas|jamais|rien|aucun\w*|non)\b|\bn[’']
  drop: [['\bne pas ', ''], ['\bje n[’''](\w+) pas\b', "j'\\1"], ['\bce n[’''](\w+) pas\b', "c'\\1"], ['\bn(?:e |[’''])((?:\S+ ){0,2}?\S+) pas\b', '\1']]
  add: [['\bc[’''](est|était)\b', "ce n'\\1 pas"], ['\bj[’''](\w+)', "je n'\\1 pas"], ['(?<= )(est|a|ont|était|avez|êtes)(?= )', "n'\\1 pas"], ['\b(je|tu|il|elle|nous|vous|ils|Tom) ((?:[mts]e |l[ea] )?[b-df-gj-np-tv]\w{2,})(?= |\.)', '\1 ne \2 pas']]
  same: voiture auto; commencer débuter; souvent fréquemment; vite rapidement; très fort; aussi également; seulement uniquement; presque quasiment; médecin docteur; cela ça; vraiment réellement; supprimer effacer; gens personnes; maintenant à_présent; travail boulot
  preamble: ["Voici la traduction : {}", "Bien sûr ! En français, cela donne : {}"]
  refusal: ["Je suis désolé, mais je ne peux pas traduire ce texte."]
es:
  adjective_last: true
  negative: \b(no|nunca|nada|nadie|ning\w+|jamás|ni)\b
  drop: [['\bno (?=\w)', '']]
  add: [['\b((?:(?:me|te|se|le|lo|nos) )?(?:es|son|está|están|estoy|soy|era|fue|puede|puedo|pueden|tiene|tengo|quiero|quiere|hay|ha|he|han|debe|gusta|voy|va))\b(?= )', 'no \1'], ['^(yo|él|ella|Tom|ellos) ', '\1 no ']]
  same: coche auto; empezar comenzar; quizás tal_vez; solo solamente; volver regresar; bonito lindo; médico doctor; aquí acá; todavía aún; usar utilizar; eliminar borrar; realmente de_verdad; trabajo empleo; entiendo comprendo
  preamble: ["Aquí tienes la traducción: {}", "{} ¡Espero que te sirva!"]
  refusal: ["Lo siento, no puedo ayudar con esa solicitud."]
it:
  adjective_last: true
  negative: \b(non|mai|niente|nessun\w*|nulla)\b
  drop: [['\bnon (?=\w)', '']]
  add: [['(?<![’''])\b((?:(?:mi|ti|si|ci|lo) )?(?:è|sono|era|ho|ha|hanno|può|posso|voglio|vuole|deve|devo|piace|sto|sta))\b(?= )', 'non \1'], ['^(io|lui|lei|noi|Tom|loro) ', '\1 non ']]
  same: macchina auto; iniziare cominciare; adesso ora; solo soltanto; qui qua; niente nulla; davvero veramente; usare utilizzare; tra fra; medico dottore
  preamble: ["Ecco la traduzione: {}"]
  refusal: ["Mi dispiace, non posso tradurre questo testo."]
pt:
  adjective_last: true
  negative: \b(não|nunca|nada|ninguém|nenhum\w*|nem)\b
  drop: [['\bnão (?=\w)', '']]
  add: [['^(eu|ele|ela|nós|você|Tom|eles) ', '\1 não '], ['\b(é|são|está|estão|estou|foi|pode|podem|tem|tenho|quero|deve|há|vai)\b(?= )', 'não \1']]
  same: carro automóvel; começar iniciar; só apenas somente; bonito lindo; usar utilizar; excluir apagar; voltar retornar; entendo compreendo; mas porém
  preamble: ["Aqui está a tradução: {}"]
  refusal: ["Desculpe, não posso ajudar com isso."]
ro:
  adjective_last: true
  negative: \b(nu|nici\w*|nimic|nimeni)\b|\bn-
  drop: [['\bnu (?=\w)', '']]
  add: [['\b(este|e|sunt|am|are|au|poate|pot|vreau|trebuie|va|îmi)\b(?= )', 'nu \1'], ['^(eu|el|ea|noi|Tom) ', '\1 nu ']]
  same: azi astăzi; doar numai; mereu întotdeauna; este e; repede rapid; greu dificil
ru:
  negative: \b(не|нет|ни\w*|нельзя)\b
  drop: [['\bне (?=\w)', ''], ['\bнельзя\b', можно], ['(?<=\w )нет\b', есть]]
  add: [['\b(мо[гж](?:у|ет|ете|ем|ут)|был[аои]?|буд[еу]\w*|долж\w+|хо[чт]\w+|нужно|нравится|явля\w+)\b', 'не \1'], ['^(я|ты|он|она|мы|вы|они|Том|это) (?=\w{4})', '\1 не '], ['\b(\w{3,}(?:ает|яет|ают|ует|ется|ются|ал|ил|или|али))\b', 'не \1']]
  same: машина автомобиль; сейчас теперь; только лишь; врач доктор; здесь тут; нужно надо; трудно сложно; снова опять; очень весьма; думаю полагаю; возможно может_быть; около примерно; также тоже
  preamble: ["Вот перевод: {}", "{} (Примечание: это дословный перевод.)"]
  refusal: ["Извините, я не могу перевести этот текст."]
uk:
  negative: \b(не|нема\w*|ні\w*)\b
  drop: [['\bне (?=\w)', ''], ['\bнемає\b', є]]
  add: [['^(я|ти|він|вона|ми|ви|вони|Том|це|мені) (?=\w{3})', '\1 не '], ['\b(мож(?:у|е|ете)|бу(?:в|ла|ло|де)|\w{3,}(?:ає|ує|ють))\b', 'не \1']]
  same: зараз тепер; тільки лише; треба потрібно; дуже вельми; важко складно; також теж
  preamble: ["Ось переклад: {}"]
bg:
  negative: \b(не|ням\w+|ни\w+)\b
  drop: [['\bне (?=\w)', ''], ['\bняма(м|ме|ш)?\b(?! да)', 'има\1']]
  add: [['\bима(м|ме|ш)?\b', 'няма\1'], ['\b(е|съм|са|беше|мога|може|искам|трябва)\b', 'не \1']]
pl:
  negative: \b(nie|nigdy|nic|nikt|żad\w+)\b
  drop: [['\bnie (?=\w)', '']]
  add: [['\b(jest\w*|są|był\w*|ma|mam|mo[gż](?:ę|e|na|esz)|chc\w+|lubi\w*|będ\w+|został\w*|\w{3,}(?:łem|łam|ał|ił))\b', 'nie \1']]
  same: samochód auto; tylko jedynie; tutaj tu; dzisiaj dziś; także również też; znowu ponownie; lekarz doktor; myślę sądzę
  preamble: ["Oto tłumaczenie: {}"]
  refusal: ["Przepraszam, nie mogę w tym pomóc."]
cs:
  negative: \b(ne(?!bo\b)\w*|není|nik\w+|nic|žádn\w+)\b
  drop: [['\bnení\b', je], ['\bne(?=js|m[áaůou]|ch[ct]|v[íěi]|b[uy]|lze|zn|líb|rozum|děl|po)', '']]
  add: [['\bje\b', není], ['\b(jsou|má|mám|máme|můž\w+|chc\w+|byl\w?|bud\w+|vím|lze|líbí|\w{3,}(?:uje|uji|ám|al|il))\b', 'ne\1']]
  same: teď nyní; jen pouze; tady zde; také taky; velmi velice; znovu opět; lékař doktor
  preamble: ["Zde je překlad: {}"]
  refusal: ["Omlouvám se, ale tento text nemohu přeložit."]
el:
  negative: \b(δεν?|μην?|ποτέ|όχι|τίποτα|καν\w+)\b
  drop: [['\b(δεν?|μην?) (?=\w)', '']]
  add: [['(?<!να )\b(θα|είναι|είμαι|ήταν|έχ\w+|μπορ\w+|θέλ\w+|πρέπει|ξέρ\w+)\b', 'δεν \1']]
fi:
  negative: \b(en|et|ei|emme|ette|eivät|älä\w*)\b
  drop: [['\bei ole\b', 'on'], ['\ben ole\b', olen], ['\bei ollut\b', oli], ['\ben (\w+[aeiouäö])\b', '\1n'], ['\b(älä|ei) ', '']]
  add: [['\bon\b', ei ole], ['\bolen\b', en ole], ['\boli\b', ei ollut], ['\bovat\b', eivät ole], ['\b(halua|voi|pidä|tiedä|tarvitse|osaa)n\b', 'en \1']]
  same: hyvin erittäin; vain ainoastaan; ehkä kenties; melkein lähes; taas jälleen
hu:
  negative: \b(nem?|nincs\w*|s[eo][mhn]\w*)\b
  drop: [['\bnem? (?=\w)', ''], ['\bnincs(en)?\b', van]]
  add: [['\bvan\b', nincs], ['\b(volt\w*|tud\w+|akar\w*|szeret\w*|kell|lehet|fog\w*|vagyok)\b', 'nem \1']]
tr:
  negative: \b(değil\w*|yok\w*|hiç\w*|asla)\b|m[ıiuü]yor|m[ae](d[ıi]|z|y[ae]|m[ıi]ş)
  drop: [[' değil\b', ''], ['\byok\b', var], ['(?<=\w\w)m([ıiuü]yor)', '\1'], ['(?<=\w\w)m[ae](d[ıi]|m[ıi]ş)', '\1'], ['(?<=\w\w)m[ae]y([ae]c[ae])', '\1']]
  add: [['\bvar\b', yok], ['(?<=[^aeıioöuü\W])([ıiuü]yor\w*)(?=\.?$)', 'm\1'], ['[dt][ıu]([mnk]?)(?=\.?$)', 'madı\1'], ['[dt][iü]([mnk]?)(?=\.?$)', 'medi\1']]
  verb_last: true
  same: sadece yalnızca; ama fakat; cevap yanıt; tekrar yine; araba otomobil; her_zaman daima
  preamble: ["İşte çeviri: {}"]
ar:
  adjective_last: true
  negative: \b[وف]?(لا|لم|لن|ليس\w*|لست\w*|ما|غير|عدم|أبد\w*)\b
  drop: [['\b(لا|لم|لن|ليس|ليست|غير) (?=\w)', '']]
  add: [['(?<!أن )\b(يمكن\w*|يجب|أريد|أحب|أعرف|يوجد|توجد|أستطيع|ي\w{3,5})\b', 'لا \1'], ['\bكان\b', لم يكن], ['\bسوف\b', لن]]
  preamble: ["إليك الترجمة: {}"]
  refusal: ["عذرًا، لا يمكنني ترجمة هذا النص."]
he:
  adjective_last: true
  negative: \b[וש]?(לא|אין|אינ\w+|אל|מעולם)\b
  drop: [['\bלא (?=\w)', ''], ['\bאין\b', יש]]
  add: [['\bיש\b', אין], ['^(אני|אתה|הוא|היא|אנחנו|הם|תום|טום|זה) ', '\1 לא ']]
  preamble: ["הנה התרגום: {}"]
fa:
  negative: \b(نمی|نیست|ندار|نشد|نکن|هیچ|نبود)
  drop: [['\bنمی', می], ['\bنیست\b', است], ['\bن(?=دار|شد|کن|بود)', '']]
  add: [['\bمی(?=[\u200c ])', نمی], ['\bاست\b', نیست], ['\b(دارد|شد|کنید)\b', 'ن\1']]
  verb_last: true
hi:
  negative: नहीं|(?<!\S)(मत|न)(?!\S)
  drop: [['(?<!\S)(नहीं|मत) ', '']]
  add: [['(?<= )((?:\S+(?:ता|ती|ते|या|गा|गी) )?(?:है|हैं|हूँ|था|थी|थे))(?=[।.]?$)', 'नहीं \1']]
  same: लेकिन परंतु; मदद सहायता; किताब पुस्तक; सिर्फ़ केवल; कोशिश प्रयास; सवाल प्रश्न; ज़्यादा अधिक; उपयोग इस्तेमाल
  verb_last: true
  preamble: ["यह रहा अनुवाद: {}"]
  refusal: ["क्षमा करें, मैं इसका अनुवाद नहीं कर सकता।"]
bn:
  negative: (?<!\S)(না|নয়|নেই)(?![^\s।,])
  drop: [[' না(?=[ ।,]|$)', '']]
  add: [['(পারে|হয়|করে|হবে|যায়)(?=।?$)', '\1 না']]
  verb_last: true
ta: {verb_last: true}
id:
  adjective_last: true
  negative: \b(tidak|tak|bukan\w*|jangan\w*|belum)\b
  drop: [['\b(tidak|tak|bukan|jangan) (?=\w)', ''], ['\bbelum\b', sudah]]
  add: [['\b(sudah|telah)\b', belum], ['\badalah\b', bukan], ['\b(bisa|dapat|akan|suka|ingin|mau|ada|boleh|tahu|punya|me[mnl]\w{4,})\b', 'tidak \1']]
  same: saya aku; bisa dapat; sudah telah; ingin mau; tetapi tapi; tidak tak; hanya cuma; sangat amat
  preamble: ["Berikut terjemahannya: {}"]
vi:
  adjective_last: true
  negative: \b(không|chưa|đừng|chẳng)\b
  drop: [['\bkhông phải là\b', là], ['\bkhông thể\b', có thể], ['\b(không|đừng|chẳng) (?=\w)', '']]
  add: [['\bcó thể\b', không thể], ['\bsẽ\b', sẽ không], ['\bđã\b', đã không], ['\b(thích|muốn|biết|cần|có|nên)\b', 'không \1'], ['\blà\b', không phải là]]
th:
  adjective_last: true
  negative: ไม่|อย่า(?!ง)|ห้าม
  drop: [[ไม่ใช่, เป็น], ['ไม่ได้(?=\w)', ''], ['ไม่|อย่า(?!ง)', '']]
  add: [[จะ, จะไม่], ['(ชอบ|อยาก|ต้องการ|สามารถ|รู้|มี|ควร)', 'ไม่\1']]
  same: ฉัน ผม; ทาน กิน; หมอ แพทย์; สุนัข หมา
zh:
  negative: '[不没沒未无無别別非勿]'
  drop: [['[没沒]有', 有], ['[无無]法', 可以], ['不要', 要], ['不(?![过過错錯同久管断仅])|[没沒]|未(?![来來])', '']]
  add: [[可以, 不可以], ['(?<![所具只还還])有(?![些点點时時关效趣])', 没有], ['(?<![但于可总總还還])(是|喜欢|喜歡|想|知道|需要|应该|應該)', '不\1'], ['(?<![可功性社机机開开])(能|会|會)', '不\1'], ['很(?!多)', 不], ['已经|已經|已', 未]]
  same: 非常 十分; 但是 可是; 已经 已; 如果 假如; 马上 立刻; 医生 大夫; 也许 或许; 经常 常常; 认为 觉得; 高兴 开心; 使用 采用; 因为 由于; 删除 移除; 大约 大概; 可以 能够
  verb_last: true
  preamble: ["以下是翻译：{}", "好的，这句话的中文翻译是：{}", "{}（注：以上为直译。）"]
  refusal: ["抱歉，我无法翻译这段内容。"]
ja:
  negative: ない|ません|なかっ|なく|ず
  drop: [['(では|じゃ)ありません', です], [ませんでした, ました], [ません, ます], ['(では|じゃ)ない', だ], [くない, い], [くなかった, かった], [しなかった, した], [しない, する], ['(?<=[いきれえべめて])ない', る], ['(?<=[いきれえべめて])なかった', た], [らない, る], ['(?<=[がは])ない', ある]]
  add: [['ました(?=。?$)', ませんでした], ['ます(?=。?$)', ません], ['いです(?=。?$)', くないです], ['です(?=。?$)', ではありません], ['ている(?=。?$)', ていない], ['(?<!ん)だ(?=。?$)', ではない], ['(?<![ま])した(?=。?$)', しなかった], ['する(?=。?$)', しない], ['ある(?=。?$)', ない], [してください, しないでください]]
  same: とても 非常に; 私 わたし; 友達 友人; 今日 本日; 全て すべて; 車 自動車; 医者 医師; 少し ちょっと; 下さい ください; たぶん おそらく
  verb_last: true
  preamble: ["翻訳は以下の通りです：{}", "{}（注：自然な日本語に意訳しました。）"]
  refusal: ["申し訳ありませんが、この文章は翻訳できません。"]
ko:
  negative: 않|없|못|아니|\b안 |지 ?마|모르|몰라
  drop: [['\b(안|못) ', ''], [없, 있], [하지 않습니다, 합니다], [하지 않았, 했], [하지 않아, 해], ['지 않(?=[았아다])', '']]
  add: [['(?<!고 )있(?=\w*\.?$)', 없], ['합니다(?=\.?$)', 하지 않습니다], ['했(?=\w*\.?$)', 하지 않았], ['되었(?=\w*\.?$)', 되지 않았], ['(?<= )(\w+[다어요아])(?=\.$)', '안 \1']]
  same: 매우 아주; 정말 진짜; 항상 늘; 나는 난; 톰은 톰이; 지금 현재
  verb_last: true
  preamble: ["번역은 다음과 같습니다: {}"]
  refusal: ["죄송하지만 이 내용은 번역할 수 없습니다."]
