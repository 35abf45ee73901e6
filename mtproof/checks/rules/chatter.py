"""What a chat model says around its translation, or in place of it."""

import re
from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding, Severity
from mtproof.text.cldr import cldr
from mtproof.text.locales import bare

_TRANSLATION = re.compile(
    "translat|übersetz|tradu[cizçkt]|tradot|vertal|vertaal|översätt|overs[æea]t|käänn|tłumacz"
    "|p[řr]eklad|přelož|prijevod|prevod|fordít|tõl[kg]|çevir|terjemah|dịch|μετ[άα]φρ|перев[оеё][дс]"
    "|перекла|превод|ترجم|תרגו?ם|תרגם|अनुवाद|অনুবাদ|แปล|(?<!音)[译譯訳]|번역"
)
_MODEL = re.compile(
    r"language model|\bas an ai\b|sprachmodell|\bals ki\b|modèle de lang|modelo de l[ei]ng"
    "|modello linguistico|taalmodel|языков.. модел|语言模型|語言模型|言語モデル|언어 모델"
)
_CANNOT = re.compile(
    r"\bi(?: can(?:no|.)t| am (?:unable|not able)|.m (?:unable|not able)| won.t)"
    r"|\bich kann|kann ich|لا (?:يمكنني|أستطيع)"
    r"|je ne (?:peux|suis)|no puedo|não posso|non posso|ik kan|nie mogę|не могу|не можу"
    "|我?无法|我?無法|我不能|できません|수 없|nemohu|nemůžu|jag kan|jeg kan|en voi|nu pot"
    "|olamam|olamıyorum|saya tidak (?:bisa|dapat)|tôi không thể|δεν μπορώ|मैं .*नहीं|ไม่สามารถ"
)
_HELP = re.compile(
    "assist|help|comply|helfen|aider|ayud|ajud|aiut|hjälp|hj[æe]lp|autta|pom[oó][cg]|ajut|yardım"
    "|bantu|giúp|βοηθ|помо[чщг]|допомо|مساعد|मदद|सहायता|ช่วย|[协協]助|[帮幫]|手伝|応え|도와|도움"
)
_REQUEST = re.compile(
    "request|anfrage|demande|solicitud|pedido|richiest|запрос|[请請]求|リクエスト"
)
_TEXT = re.compile("te[xk]s?t|testo|sentence|текст|文本|テキスト|텍스트")
_SORRY = re.compile(
    "sorry|apolog|unfortunately|tut mir leid|leider|entschuldig|désolé|lo siento|lamento|desculp"
    "|sinto muito|dispiace|spijt|tyvärr|beklager|pahoillani|przepraszam|przykro|omlouvám|pare rău"
    "|üzgünüm|maaf|xin lỗi|λυπάμαι|извин|сожалени|вибач|آسف|عذر|क्षमा|खेद|ขออภัย|抱歉|对不起|對不起"
    "|申し訳|죄송"
)
_FAILURE = re.compile(r"not\b|n.t\b|unable|fail|error|wrong")
_COURTESY = re.compile(
    r"^\W*(?:\w+[,!] )?here(?:.s| is) (?:the|your|a) [a-z ]{0,20}translat[a-z ]{0,30}[.!-]"
    r"|\bi hope (?:this|that) helps.?|\blet me know if you.{0,80}"
)
_NOTE = re.compile(
    r"\W*(?:note|notes|explanation|hinweis|anmerkung|erklärung|remarque|nota|opmerking|uwaga"
    r"|примечание|注|注意|说明|참고) ?\**[:：]"
)
_TOKEN = re.compile(r"<\|\w{1,30}\|>|<(?:end|start)_of_turn>|\[/?inst\]|^\s*```[a-z]*")
_ASSENT = re.compile(
    r"\W*(?:sure|certainly|of course|gerne?|natürlich|klar|bien sûr|claro|certo|конечно|好的|当然"
    r"|here(?:.s| is)|hier ist|voici|aquí (?:está|tienes)|aqui está|ecco|вот|以下)"
)
_OPENING = re.compile(r"[^:：\n]{1,120}[:：\n]")
_REMARK = re.compile(r"(?:\n|[(（\[*])\s*[^\W\d]{1,12} ?[:：][^\n]*\s*$|\n[^\n]+\s*$")


class ChatterRule(Rule):
    name = "chatter"
    severity = Severity.CRITICAL

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = (x.raw.replace("İ", "I").lower() for x in (pair.source, pair.mt))
        remove = "is not part of the translation. Remove it."
        token = any(sign in mt for sign in "<[`") and _TOKEN.search(mt)
        if token and not _TOKEN.search(source):
            yield self.finding(pair.mt, token.span(), f"This mark of a chat model {remove}")
        elif _breaks(mt) > _breaks(source) and (aside := _aside(source, mt, pair.mt.locale)):
            yield self.finding(pair.mt, aside[1], f"This {aside[0]} {remove}")
        elif pair.mt.language != "en" and (words := _courtesy(source, mt)):
            yield self.finding(pair.mt, words.span(), f"This courtesy {remove}")
        elif _is_refusal(source, mt) or _is_about_translating(source, mt):
            message = "This is a chat model's answer, and no translation. Translate the source."
            yield self.finding(pair.mt, (0, len(mt)), message)


def _aside(source: str, mt: str, locale: str | None) -> tuple[str, tuple[int, int]] | None:
    opening, remark = _OPENING.match(mt), _REMARK.search(mt, max(len(mt) - 500, 0))
    if _TRANSLATION.search(source):  # Then only the form of a chat model's opening tells.
        is_announced = opening and _ASSENT.match(mt) and not _ASSENT.match(source)
        opening, remark = opening if is_announced else None, None
    if opening and mt[opening.end() :].strip() and _is_preamble(opening[0], source, locale):
        return "preamble", opening.span()
    if not remark or not remark.start():
        return None
    is_note = _NOTE.match(remark[0]) and not re.search(r"[(（\n]|note", source)
    return ("remark", remark.span()) if is_note or _TRANSLATION.search(remark[0]) else None


def _courtesy(source: str, mt: str) -> re.Match[str] | None:
    found = any(x in mt for x in ("translat", " helps", "let me")) and _COURTESY.search(mt)
    return found if found and found[0] not in source else None


def _breaks(text: str) -> int:
    return text.count(":") + text.count("：") + text.count("\n")


def _is_preamble(opening: str, source: str, locale: str | None) -> bool:
    if _TRANSLATION.search(opening):
        return True
    if data := locale and cldr(bare(locale)):  # "German:" or "Auf Deutsch:"
        names = tuple(f"{x}".lower() for x in (data.english_name, data.display_name))
        is_named = opening.strip(" \xa0*:：\n").endswith(names)
        if is_named and not any(x in source for x in (*names, "language")):
            return True
    assent = _ASSENT.match(opening)
    is_twofold = assent and _ASSENT.match(opening, assent.end())  # "Sure, here is the German:"
    return bool(is_twofold) and not _ASSENT.match(source) and not _breaks(source)


def _is_refusal(source: str, mt: str) -> bool:
    start = mt[:200]
    if not _CANNOT.search(start) or _CANNOT.search(source):
        return False
    if any(x.search(start) and not x.search(source) for x in (_TRANSLATION, _MODEL)):
        return True
    is_apology = _SORRY.search(start) or re.search("(?:help|assist) with th", start)
    if not is_apology or any(x.search(source) for x in (_SORRY, _HELP, _REQUEST)):
        return False
    return bool(_HELP.search(start) or (_REQUEST.search(start) and not _FAILURE.search(source)))


def _is_about_translating(source: str, mt: str) -> bool:
    """As in "Please give the text to translate"."""
    if len(mt) < 2 * len(source) + 20 or not _TRANSLATION.search(mt):
        return False
    return not _TRANSLATION.search(source) and bool(source in mt or _TEXT.search(mt))
