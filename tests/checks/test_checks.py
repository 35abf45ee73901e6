import pytest
from hypothesis import given
from hypothesis import strategies as st

from mtproof.checks.flags import FLAGS, flags
from tools.flag_rates import CORPORA, human_translations, rates

SENTENCE = "The engineer repaired the old bridge."


@pytest.mark.parametrize(
    ("source", "mt", "language"),
    [
        ("It costs 1,000.5 euros.", "Es kostet 1.000,5 Euro.", "de"),
        ("It costs 1,000.5 euros.", "Cela coûte 1\u202f000,5 euros.", "fr"),
        ("Room 204", "２０４号房间", "zh"),
        ("कोठा २०४ मा", "In room 204", "en"),
        ("收入为3.5亿元。", "Revenue was 350 million yuan.", "en"),
        ("It has 15,000 seats.", "它有一万五千个座位。", "zh"),
        ("3 to 5 million people", "300万至500万人", "zh"),
        ("他5月3日到达。", "He arrived on May 3.", "en"),
        ("Take 2 tablets.", "Nehmen Sie zwei Tabletten.", "de"),
        ("We open at 3 pm.", "Wir öffnen um 15 Uhr.", "de"),
        ("Due on 24.12.2026", "Fällig am 2026-12-24", "de"),
        ("Bank of America", "Bank of America", "zh"),
        ("iPhone 15", "iPhone 15", "ru"),
        ("https://example.org/a?b=1", "https://example.org/a?b=1", "zh"),
        ("See www.example.org.", "请访问www.example.org。", "zh"),
        ("Open Visual Studio Code now.", "现在打开 Visual Studio Code。", "zh"),
        ("Copy %s to %s", "Nach %2$s kopieren: %1$s", "de"),
        ("<b>{0}</b> files, 5% done", "<b>{0}</b> Dateien, 5 % fertig", "de"),
        ("No, no, no, no!", "Nein, nein, nein, nein!", "de"),
        ("Visit https://a.com/x now", "今すぐhttps://a.com/xにアクセス", "ja"),
        ("{n, plural, one {file} other {files}}", "{n, plural, one {Datei} other {Dateien}}", "de"),
        ("%dh %dm left", "Noch %d Std. %d Min.", "de"),
        ("readme.txt", "readme.txt", "zh"),
        ("Good morning", "Dobro jutro", "sr"),
    ],
)
def test_a_sound_translation_has_no_flag(source, mt, language):
    assert flags(source, mt, language) == ()


@pytest.mark.parametrize(
    ("source", "mt", "language", "expected"),
    [
        (SENTENCE, SENTENCE, "de", "copy"),
        (SENTENCE, "THE ENGINEER  REPAIRED THE OLDBRIDGE .", None, "copy"),
        ("工程师修好了旧桥。", "工程师 修好 了 旧 桥 。", None, "copy"),
        (SENTENCE, "Der Ingenieur reparierte die Brücke.", "zh", "script"),
        (SENTENCE, "Инженер починил мост.", "de", "script"),
        (SENTENCE, "Er hat die Brücke die Brücke die Brücke repariert.", "de", "loop"),
        (SENTENCE, "工程师修好了旧桥旧桥旧桥旧桥。", "zh", "loop"),
        ("Take 100 mg.", "Nehmen Sie 1000 mg.", "de", "number"),
        ("Take 1.5 mg.", "Nehmen Sie 15 mg.", "de", "number"),
        ("Take 40 mg.", "Nehmen Sie die Dosis.", "de", "number"),
        ("Take 2 tablets.", "Nehmen Sie drei Tabletten.", "de", "number"),
        ("收入为3.5亿元。", "Revenue was 35 million yuan.", "en", "number"),
        ("See https://example.org/a", "Siehe https://example.org/b", "de", "url"),
        ("Write to me@example.org", "Schreiben Sie mir", "de", "url"),
        ("Take 8 at night.", "Nehmen Sie nachts 3.", "de", "number"),
        ("Nimm 6 Tabletten.", "Take sixty tablets.", "en", "number"),
        ("Save 50%", "Sparen Sie 5 %", "de", "number"),
        ("Pay 50 euros.", "Zahlen Sie 1550 Euro.", "de", "number"),
        ("2 adults, 2 children", "2 Erwachsene, 3 Kinder", "de", "number"),
        ("Delete Your Account", "Delete Your Account", "de", "copy"),
        ("%s has %d files", "%d Dateien hat %s", "de", "placeholder"),
        ("%1$s and %2$s", "%1$s und %1$s", "de", "placeholder"),
        ("Hello, %s", "Hallo, % s", "de", "placeholder"),
        ("{0} files", "{1} Dateien", "de", "placeholder"),
        ("A <b>big</b> house", "Ein <b>großes Haus", "de", "placeholder"),
    ],
)
def test_each_fault_gets_its_own_flag(source, mt, language, expected):
    assert flags(source, mt, language) == (expected,)


@given(st.text("019.,: 万亿点十月%-az<>{}"), st.sampled_from([None, "zh", "de", "si", "tlh"]))
def test_any_text_keeps_its_own_numbers_and_placeholders(text, language):
    assert set(flags(text, text, language)) <= {"copy", "script"}


@pytest.mark.usefixtures("mirror")
def test_flags_spare_human_translations_where_comparing_digits_does_not(catalog):
    found = rates(list(human_translations(catalog, CORPORA["dev"]["WMT18 zh-en"])), "en")
    assert max(found[flag] for flag in FLAGS) < 0.02
    assert found["digits"] > 0.15
    assert found["found"] > 0.85
