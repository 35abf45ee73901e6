import pytest

from mtproof.text.identify import is_surely_in


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("<p>Der Zug nach Norden fällt\x01 leider aus.</p>", "de-CH", "nl"),
        ("请检查您的网络设置，然后重新登录。", "zh", "zh-TW"),
        ("請檢查您的網路設定，然後重新登入。", "zh-TW", "zh-CN"),
        ("出かける前に窓を閉めてください。", "ja", "zh"),
        ("הרכבת מאחרת היום בגלל הגשם.", "he", "ar"),
        ("Toget er forsinket, og vi kommer ikke frem før i kveld.", "nb", "tlh"),
    ],
)
def test_a_text_is_surely_in_its_own_locale_alone(text, right, wrong):
    assert is_surely_in(text, right)
    assert not is_surely_in(text, wrong)


@pytest.mark.parametrize("text", ["", "12 345", "\ufffe\x00"])
def test_what_has_no_words_is_in_no_language(text):
    assert not is_surely_in(text, "en")
