import pytest

from mtproof import InputError
from mtproof.text.locales import agree, choose_pair, parse_locales


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("EN_de", "en-de"),
        ("en-US-en-GB", "en-US:en-GB"),
        ("en:zh_hant", "en:zh-Hant"),
        ("en-pt-BR", "en:pt-BR"),
        ("sr-Latn:sr-Cyrl", "sr-Latn:sr-Cyrl"),
    ],
)
def test_a_pair_keeps_its_scripts_and_regions_and_reads_back(text, shown):
    assert str(parse_locales(text)) == shown
    assert parse_locales(shown) == parse_locales(text)


@pytest.mark.parametrize(
    ("first", "second", "may_be", "are"),
    [
        ("de", "de-DE", True, True),
        ("zh", "zh-Hans", True, True),
        ("zh-Hant", "zh-TW", True, True),
        ("zh", "zh-TW", True, False),
        ("de", "de-CH", True, False),
        ("zh-CN", "zh-TW", False, False),
        ("zh-Hans", "zh-TW", False, False),
        ("pt-BR", "pt-PT", False, False),
        ("sr-Latn", "sr-Cyrl", False, False),
        ("de", "nl", False, False),
    ],
)
def test_which_locales_are_the_same(first, second, may_be, are):
    assert agree(first, second) == agree(second, first) == may_be
    assert parse_locales(f"en:{first}").is_same_as(parse_locales(f"en-US:{second}")) == are


def test_a_pair_chooses_among_a_files_regions():
    found = [parse_locales("en-US:pt-BR"), parse_locales("en-US:pt-PT")]
    assert choose_pair("a", found, parse_locales("en:pt-PT")) == found[1]
    with pytest.raises(InputError, match="several language pairs"):
        choose_pair("a", found, parse_locales("en-pt"))
    with pytest.raises(InputError, match="not en:pt-AO"):
        choose_pair("a", found, parse_locales("en:pt-AO"))
