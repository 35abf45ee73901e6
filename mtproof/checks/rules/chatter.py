"""What a chat model says around its translation, or in place of it."""

import re
from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding

_TRANSLATION = re.compile(
    "translat|übersetz|tradu[cizçkt]|tradot|vertal|vertaal|översätt|overs[æea]t|käänn|tłumacz"
    "|p[řr]eklad|přelož|prijevod|prevod|fordít|tõl[kg]|çevir|terjemah|dịch|μετ[άα]φρ|перев[оеё][дс]"
    "|перекла|превод|ترجم|תרגו?ם|תרגם|अनुवाद|অনুবাদ|แปล|[译譯訳]|번역"
)
_MODEL = re.compile(
    r"language model|\bas an ai\b|sprachmodell|\bals ki\b|modèle de lang|modelo de l[ei]ng"
    "|modello linguistico|taalmodel|языков.. модел|语言模型|語言模型|言語モデル|언어 모델"
)
_CANNOT = re.compile(
    r"\bi(?: can(?:no|.)t| am (?:unable|not able)|.m (?:unable|not able)| won.t)"
    r"|\bich kann|kann ich|لا (?:يمكنني|أستطيع)"
    r"|je ne (?:peux|suis)|no puedo|não posso|non posso|ik kan|nie mogę|не могу|не можу"
    "|我?无法|我?無法|我不能|できません|수 없"
)
_REQUEST = re.compile(
    r"(?:assist|help|comply) with (?:that|this)|(?:fulfil+|with) (?:that|this|your) request"
    r"|dabei (?:leider )?nicht helfen|dieser anfrage"
)
_SORRY = re.compile(r"sorry|apolog|tut mir leid|désolé|lo siento|извин|抱歉|对不起|申し訳")
_ASSENT = re.compile(
    r"\W*(?:sure|certainly|of course|gerne?|natürlich|klar|bien sûr|claro|certo|конечно|好的|当然"
    r"|here(?:.s| is)|hier ist|voici|aquí (?:está|tienes)|aqui está|ecco|вот|以下)"
)
_OPENING = re.compile(r"[^:：\n]{1,120}[:：\n]")
_REMARK = re.compile(r"(?:\n|[(（\[*])\s*[^\W\d]{1,12} ?[:：][^\n]*\s*$|\n[^\n]+\s*$")
_FENCE = re.compile(r"^\s*```[a-z]*")


class ChatterRule(Rule):
    name = "chatter"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = (x.raw.replace("İ", "I").lower() for x in (pair.source, pair.mt))
        remove = "is not part of the translation. Remove it."
        if mt[:20].lstrip().startswith("```") and "```" not in source and (x := _FENCE.match(mt)):
            yield self.finding(pair.mt, x.span(), f"This code fence {remove}")
        elif _is_refusal(source, mt):
            message = "This is a chat model's answer, and no translation. Translate the source."
            yield self.finding(pair.mt, (0, len(mt)), message)
        elif _breaks(mt) > _breaks(source) and not _TRANSLATION.search(source):
            opening, remark = _OPENING.match(mt), _REMARK.search(mt, max(len(mt) - 500, 0))
            if opening and mt[opening.end() :].strip() and _is_preamble(opening[0], source):
                yield self.finding(pair.mt, opening.span(), f"This preamble {remove}")
            elif remark and _TRANSLATION.search(remark[0]):
                yield self.finding(pair.mt, remark.span(), f"This remark {remove}")


def _breaks(text: str) -> int:
    return text.count(":") + text.count("：") + text.count("\n")


def _is_preamble(opening: str, source: str) -> bool:
    if _TRANSLATION.search(opening):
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
    return bool(_REQUEST.search(start) and _SORRY.search(start)) and not _SORRY.search(source)
