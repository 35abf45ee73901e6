import pytest

from tests.checks import flags

SENTENCE = "The engineer repaired the old bridge."


@pytest.mark.parametrize(
    ("source", "mt", "pair"),
    [
        ("It costs 1,000.5 euros.", "Es kostet 1.000,5 Euro.", "en:de"),
        ("It costs 1,000.5 euros.", "Cela coûte 1\u202f000,5 euros.", "en:fr"),
        ("Room 204", "２０４号房间", "en:zh"),
        ("कोठा २०४ मा", "In room 204", "ne:en"),
        ("收入为3.5亿元。", "Revenue was 350 million yuan.", "zh:en"),
        ("It has 15,000 seats.", "它有一万五千个座位。", "en:zh"),
        ("3 to 5 million people", "300万至500万人", "en:zh"),
        ("他5月3日到达。", "He arrived on May 3.", "zh:en"),
        ("Take 2 tablets.", "Nehmen Sie zwei Tabletten.", "en:de"),
        ("We open at 3 pm.", "Wir öffnen um 15 Uhr.", "en:de"),
        ("Due on 24.12.2026", "Fällig am 2026-12-24", "en:de"),
        ("Bank of America", "Bank of America", "en:zh"),
        ("iPhone 15", "iPhone 15", "en:ru"),
        ("https://example.org/a?b=1", "https://example.org/a?b=1", "en:zh"),
        ("See www.example.org.", "请访问www.example.org。", "en:zh"),
        ("Open Visual Studio Code now.", "现在打开 Visual Studio Code。", "en:zh"),
        ("Copy %s to %s", "Nach %2$s kopieren: %1$s", "en:de"),
        ("<b>{0}</b> files, 5% done", "<b>{0}</b> Dateien, 5 % fertig", "en:de"),
        ("No, no, no, no!", "Nein, nein, nein, nein!", "en:de"),
        ("Visit https://a.com/x now", "今すぐhttps://a.com/xにアクセス", "en:ja"),
        (
            "{n, plural, one {file} other {files}}",
            "{n, plural, one {Datei} other {Dateien}}",
            "en:de",
        ),
        ("%dh %dm left", "Noch %d Std. %d Min.", "en:de"),
        ("readme.txt", "readme.txt", "en:zh"),
        ("Good morning", "Dobro jutro", "en:sr"),
    ],
)
def test_a_sound_translation_has_no_flag(source, mt, pair):
    assert flags(source, mt, pair) == ()


@pytest.mark.parametrize(
    ("source", "mt", "pair", "expected"),
    [
        (SENTENCE, SENTENCE, "en:de", "copy"),
        (SENTENCE, "THE ENGINEER  REPAIRED THE OLDBRIDGE .", None, "copy"),
        ("工程师修好了旧桥。", "工程师 修好 了 旧 桥 。", None, "copy"),
        (SENTENCE, "Der Ingenieur reparierte die Brücke.", "en:zh", "script"),
        (SENTENCE, "Инженер починил мост.", "en:de", "script"),
        (SENTENCE, "Er hat die Brücke die Brücke die Brücke repariert.", "en:de", "loop"),
        (SENTENCE, "工程师修好了旧桥旧桥旧桥旧桥。", "en:zh", "loop"),
        ("Take 100 mg.", "Nehmen Sie 1000 mg.", "en:de", "number"),
        ("Take 1.5 mg.", "Nehmen Sie 15 mg.", "en:de", "number"),
        ("Take 40 mg.", "Nehmen Sie die Dosis.", "en:de", "number"),
        ("Take 2 tablets.", "Nehmen Sie drei Tabletten.", "en:de", "number"),
        ("收入为3.5亿元。", "Revenue was 35 million yuan.", "zh:en", "number"),
        ("See https://example.org/a", "Siehe https://example.org/b", "en:de", "url"),
        ("Write to me@example.org", "Schreiben Sie mir", "en:de", "url"),
        ("Take 8 at night.", "Nehmen Sie nachts 3.", "en:de", "number"),
        ("Nimm 6 Tabletten.", "Take sixty tablets.", "de:en", "number"),
        ("Save 50%", "Sparen Sie 5 %", "en:de", "number"),
        ("Pay 50 euros.", "Zahlen Sie 1550 Euro.", "en:de", "number"),
        ("2 adults, 2 children", "2 Erwachsene, 3 Kinder", "en:de", "number"),
        ("Delete Your Account", "Delete Your Account", "en:de", "copy"),
        ("%s has %d files", "%d Dateien hat %s", "en:de", "placeholder"),
        ("%1$s and %2$s", "%1$s und %1$s", "en:de", "placeholder"),
        ("Hello, %s", "Hallo, % s", "en:de", "placeholder"),
        ("{0} files", "{1} Dateien", "en:de", "placeholder"),
        ("A <b>big</b> house", "Ein <b>großes Haus", "en:de", "placeholder"),
    ],
)
def test_each_fault_gets_its_own_flag(source, mt, pair, expected):
    assert flags(source, mt, pair) == (expected,)
