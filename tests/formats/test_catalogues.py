import json

import pytest

from mtproof import InputError
from mtproof.formats.catalogues.places import place_of
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.text.locales import parse_locales
from tests.commands import json_lines, mtproof

RUSSIAN = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;"


def read(path, pair=None):
    return list(Location(path, options=ReadOptions(pair and parse_locales(pair))).open().units())


def rows(path, pair=None):
    return [(x.id, x.line, x.source, x.mt) for x in read(path, pair)]


def po(body, **header):
    fields = "".join(f"{name.replace('_', '-')}: {value}\\n" for name, value in header.items())
    return f'msgid ""\nmsgstr "{fields}"\n\n{body}\n'


def resources(body):
    return f'<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">\n{body}\n</resources>'


@pytest.mark.parametrize(
    ("path", "source", "locale"),
    [
        ("locale/pt_BR/LC_MESSAGES/django.po", None, "pt-BR"),
        ("po/sr@latin.po", None, "sr-Latn"),
        ("i18n/de.json", "i18n/en.json", "de"),
        ("i18n/zh-hant.json", "i18n/en-us.json", "zh-Hant"),
        ("i18n/en-GB.json", "i18n/en.json", "en-GB"),
        ("locales/de/sign_in.json", "locales/en/sign_in.json", "de"),
        ("locales/de/my.json", "locales/en/my.json", "de"),
        ("locales/fil/admin/nav.json", "locales/en_US/admin/nav.json", "fil"),
        ("config/locales/de/models.de.yml", "config/locales/en/models.en.yml", "de"),
        ("config/locales/devise.pt-BR.yml", "config/locales/devise.en.yml", "pt-BR"),
        ("res/values-pt-rBR/strings.xml", "res/values/strings.xml", "pt-BR"),
        ("res/values-b+sr+Latn/strings.xml", "res/values/strings.xml", "sr-Latn"),
        ("res/values-mcc310-iw-night/strings.xml", "res/values/all.xml", "he"),
        ("res/values-night/strings.xml", None, None),
        ("res/values-sw600dp/strings.xml", None, None),
        ("zh-Hans.lproj/Localizable.strings", "Base.lproj/Localizable.strings", "zh-Hans"),
        ("l10n/app_de_CH.arb", "l10n/app_en.arb", "de-CH"),
        ("messages_de.properties", "messages.properties", "de"),
        ("src/res/app.json", None, None),
    ],
)
def test_a_path_gives_the_locale_and_the_source(write, path, source, locale):
    sources = (write(source, ""),) if source else ()
    place = place_of(write(path, ""), "en")
    assert (place.locale, place.sources, place.is_source) == (locale, sources, False)


def test_po_gives_the_line_of_each_msgstr_and_obeys_its_flags(write):
    body = """#. A button
#, python-format, max-length:12, ignore-number
msgctxt "menu"
msgid ""
"Open %s"
msgstr ""
"Öffne\u2028 \\"%s\\""

#~ msgid "Old"
#~ msgstr "Alt"

#, fuzzy
msgid "Save"
msgstr "Löschen"
"""
    first, second = read(write("a.po", po(body, Language="de").replace("\n", "\r\n")))
    assert (first.id, first.line, first.mt) == ("menu|Open %s", 9, 'Öffne\u2028 "%s"')
    assert (first.max_length, first.ignored_checks, first.syntaxes) == (12, {"number"}, {"printf"})
    assert (second.line, second.state, str(second.locales)) == (17, "fuzzy", "en-de")


def test_po_is_read_in_its_charset_and_its_folder_overrules_a_copied_header(write):
    text = po('msgid "Yes"\nmsgstr "Да"', Language="en", Content_Type="text/plain; charset=CP1251")
    (unit,) = read(write("ru/LC_MESSAGES/a.po", text.encode("cp1251")))
    assert (unit.mt, unit.locales.target) == ("Да", "ru")


def test_po_with_keys_takes_its_text_from_the_source_s_file(write):
    write("en.po", po('msgid "cart.pay.now"\nmsgstr "Pay"'))
    assert rows(write("de.po", po('msgid "cart.pay.now"\nmsgstr "Zahlen"'))) == [
        ("cart.pay.now", 5, "Pay", "Zahlen")
    ]


@pytest.mark.parametrize(
    ("locale", "header", "forms", "sources", "missing"),
    [
        ("de", "nplurals=2; plural=n != 1;", 2, ["One file", "%d files"], ()),
        ("ja", "nplurals=1; plural=0;", 1, ["%d files"], ()),
        ("ja", "nplurals=INTEGER; plural=EXPRESSION;", 1, ["%d files"], ()),
        ("tr", "nplurals=1; plural=0;", 1, ["%d files"], ()),
        ("he", "nplurals=2; plural=n != 1;", 2, ["One file", "%d files"], ()),
        ("ru", RUSSIAN, 3, ["%d files"] * 3, ()),
        ("ru", RUSSIAN, 2, ["%d files"] * 2, ("many, as msgstr[2] (for 0, 5, 6)",)),
        (
            "ru",
            "nplurals=2; plural=n!=1;",
            2,
            ["%d files"] * 2,
            ("many, as msgstr[2] (for 0, 5, 6)",),
        ),
    ],
)
def test_po_plurals_follow_the_header(write, locale, header, forms, sources, missing):
    body = 'msgid "One file"\nmsgid_plural "%d files"\n'
    body += "".join(f'msgstr[{index}] "x"\n' for index in range(forms))
    units = read(write(f"{locale}.po", po(body, Plural_Forms=header)))
    assert [(x.source, x.line) for x in units] == [(x, i) for i, x in enumerate(sources, 6)]
    assert units[0].missing_forms == missing


@pytest.mark.parametrize(
    ("locale", "keys", "missing"),
    [
        ("ja", "n_other", ()),
        ("fr", "n_one n_other", ()),
        ("cs", "n_one n_few n_other", ()),
        ("pl", "n_one n_few n_many", ()),
        ("pl", "n", ()),
        ("de", "n n_other", ()),
        ("pl", "n_one n_other", ("n_few (for 2, 3, 4)", "n_many (for 0, 5, 6)")),
        ("de", "n_other", ("n_one (for 1)",)),
    ],
)
def test_i18next_needs_the_forms_that_usual_counts_choose(write, locale, keys, missing):
    write("en.json", json.dumps({"n_one": "A file", "n_other": "{{count}} files"}))
    units = read(write(f"{locale}.json", json.dumps(dict.fromkeys(keys.split(), "x"))))
    assert ([x.id for x in units], units[0].missing_forms) == (keys.split(), missing)
    assert units[-1].source == "{{count}} files"


def test_json_is_paired_by_key(write):
    source = {
        "cart": {"steps": ["Pay", "Go"], "size": 3, "title": 'The "cart"'},
        "friend": "A friend",
        "kind_other": "Other",
        "day": "A day",
        "day_plural": "{{count}} days",
        "new": "New",
    }
    write("en.json", json.dumps(source))
    text = """{"kind_other": "Andere", "friend_female": "Eine Freundin", "friend": "Ein Freund",
      "cart": {"title": "Der \\"Korb\\"\\n", "size": 3, "steps": [
        "Zahlen",
        "Los"]},
      "day": "Ein Tag", "day_plural": "{{count}} Tage",
      "old": "Alt"}"""
    assert rows(write("de.json", "\ufeff" + text)) == [
        ("kind_other", 1, "Other", "Andere"),
        ("friend_female", 1, "A friend", "Eine Freundin"),
        ("friend", 1, "A friend", "Ein Freund"),
        ("cart.title", 2, 'The "cart"', 'Der "Korb"\n'),
        ("cart.steps[0]", 3, "Pay", "Zahlen"),
        ("cart.steps[1]", 4, "Go", "Los"),
        ("day", 5, "A day", "Ein Tag"),
        ("day_plural", 5, "{{count}} days", "{{count}} Tage"),
        ("old", 6, "", "Alt"),
        ("new", None, "New", ""),
    ]


def test_json_whose_keys_are_text_needs_no_source(write):
    assert rows(write("de.json", '{"Save it": "Speichern", "Go": "Los"}')) == [
        ("Save it", 1, "Save it", "Speichern"),
        ("Go", 1, "Go", "Los"),
    ]


def test_descriptions_are_notes_in_arb_and_extensions(write):
    write("app_en.arb", '{"a": "Hi", "@a": {"description": "mtproof: ignore copy, url"}}')
    (unit,) = read(write("app_de.arb", '{"@@locale": "de_AT",\n"a": "Hi"}'))
    assert (unit.line, unit.locales.target, unit.ignored_checks) == (2, "de-AT", {"copy", "url"})
    write("_locales/en/messages.json", '{"a": {"message": "Hi", "description": "A greeting"}}')
    (unit,) = read(write("_locales/de/messages.json", '{"a": {"message": "Hallo"}}'))
    assert (unit.id, unit.source, unit.notes) == ("a", "Hi", ("A greeting",))


def test_android_is_decoded_as_the_build_does(write):
    source = """<string name="a">Hi <xliff:g id="n">%1$s</xliff:g></string>
      <string name="brand" translatable="false">Acme</string>
      <string-array name="days"><item>Monday</item><item>@string/brand</item></string-array>"""
    write("values/strings.xml", resources(source))
    forms = '<item quantity="one">%d file</item><item quantity="other">%d files</item>'
    write("values/plurals.xml", resources(f'<plurals name="n">{forms}</plurals>'))
    text = r"""<string name="a">L\'ami   "  " <a href="x"><xliff:g>%1$s</xliff:g></a>\n\u00e9 &amp;
      </string> <!-- mtproof: ignore -->
      <string-array name="days">
        <item><![CDATA[<b>Lundi</b>]]></item></string-array>
      <plurals name="n">
        <item quantity="other">%d fichiers</item></plurals>"""
    units = read(write("values-fr/strings.xml", resources(text)))
    assert [(x.id, x.line, x.source, x.mt, x.ignored_checks) for x in units] == [
        ("a", 2, "Hi %1$s", 'L\'ami    <a href="x">%1$s</a>\né &', {"all"}),
        ("days[0]", 5, "Monday", "<b>Lundi</b>", set()),
        ("n[other]", 7, "%d files", "%d fichiers", set()),
    ]
    assert units[-1].missing_forms == ("one (for 0, 1)",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_apple_strings(write, encoding):
    write("en.lproj/A.strings", '"a" = "Say \\"hi\\"";\nb = "Two";')
    text = '/* A\n note */\n"a" = "Sag \\"\\UD83D\\UDE00\\" // x";\r\n// c\nb="Zwei\nZeilen";'
    assert rows(write("de.lproj/A.strings", text.encode(encoding))) == [
        ("a", 3, 'Say "hi"', 'Sag "😀" // x'),
        ("b", 5, "Two", "Zwei\nZeilen"),
    ]
    text = '/* Class = "UILabel"; text = "Hi"; ObjectID = "x"; */\n"x.text" = "Hallo";'
    assert rows(write("de.lproj/Main.strings", text)) == [("x.text", 2, "Hi", "Hallo")]


def test_xcstrings_hold_several_locales(write):
    def unit(text):
        return {"stringUnit": {"state": "translated", "value": text}}

    def plural(**forms):
        return {"variations": {"plural": {name: unit(text) for name, text in forms.items()}}}

    varied = {"n": {"formatSpecifier": "lld", **plural(one="%arg Tag", other="%arg Tage")}}
    strings = {
        "%lld days left": {"localizations": {"de": unit("Noch %#@n@") | {"substitutions": varied}}},
        "files": {
            "localizations": {"en": plural(one="A file", other="%d files"), "ja": unit("%d 件")}
        },
        "Acme": {"shouldTranslate": False},
    }
    path = write("L.xcstrings", json.dumps({"sourceLanguage": "en", "strings": strings}, indent=1))
    assert [(x.id, x.source, x.mt) for x in read(path, "en-de")] == [
        ("%lld days left[n][one]", "%lld days left", "Noch %lld Tag"),
        ("%lld days left[n][other]", "%lld days left", "Noch %lld Tage"),
        ("files", "%d files", ""),
    ]
    japanese = read(path, "en-ja")[1]
    assert (japanese.source, japanese.missing_forms) == ("%d files", ())
    assert "%d \\u4ef6" in path.read_text().splitlines()[japanese.line - 1]
    with pytest.raises(InputError, match=r"en-de, en-ja\. Choose one with -l"):
        read(path)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_properties(write, encoding):
    write("m.properties", "a=One\nb=Size {0}")
    text = "# note\na = Ei\\\n   ns\n\nb: Gr\\u00f6ße {0}\n"
    assert rows(write("m_de.properties", text.encode(encoding))) == [
        ("a", 2, "One", "Eins"),
        ("b", 5, "Size {0}", "Größe {0}"),
    ]


def test_rails_yaml(write):
    write("en.yml", 'en:\n  "no": "No"\n  n:\n    one: A file\n    other: "%{count} files"')
    text = 'no:\n  no: Nei\n  order: [:day]\n  n:\n    # mtproof: ignore term\n    other: "Filer"'
    first, second = read(write("no.yml", text))
    assert (first.id, first.line, first.source, first.mt) == ("no", 2, "No", "Nei")
    assert (second.id, second.line, second.ignored_checks) == ("n.other", 6, {"term"})
    assert second.missing_forms == ("n.one (for 1)",)


def test_fluent(write):
    write("en-US/a.ftl", "-brand = Acme\nhi = Hi { $name }\n    .title = Open { -brand }\n")
    text = "-brand = { $case ->\n *[nom] Acme\n [gen] Acmes\n}\n    .gender = n\n# note\n"
    text += "hi = Hallo {$name}\n    .title = { -brand } auf"
    assert rows(write("de/a.ftl", text)) == [
        ("-brand", 1, "Acme", "Acme"),
        ("hi", 7, "Hi { $name }", "Hallo { $name }"),
        ("hi.title", 8, "Open { -brand }", "{ -brand } auf"),
    ]


ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("de.po", po('msgid "a"\nmsgstr "b'), 5),
        ("de.po", po('msgid "a"\n\nmsgid "b"\nmsgstr "c"'), 4),
        ("de.po", po('msgid "a"\n<<<<<<< HEAD\nmsgstr "c"'), 5),
        ("de.po", po('msgid "a"\nmsgstr "b"\nmsgstr "c"'), 6),
        ("de.po", po("", Plural_Forms="nplurals=2; plural=import os;"), 2),
        ("de.po", b'msgid "a"\nmsgstr "\xff"', 2),
        ("de.json", '{"a": "b",\n"c": "d"\n"e": "f"}', 3),
        ("de.json", '{\n"a": "\\ud83d"}', 2),
        ("de.json", '{"a":' * 5000, 1),
        ("de.yml", "de:\n  a: b\n c: d", 3),
        ("de.yml", "a0: &a0 x\n" + ALIASES, 1),
        ("values-de/a.xml", resources("<string>a & b</string>"), 2),
        ("de.lproj/a.strings", '"a" = "b";\n"c" = "d"\n"e" = "f";', 2),
        ("a_de.properties", "a=b\nc=\\u12", 2),
        ("de/a.ftl", "a = b\nc = { $d\n", 2),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_broken_catalogue_is_refused_with_its_line(write, name, text, line):
    write("en.json", "{}")
    with pytest.raises(InputError, match=f"{name}, line {line}: "):
        read(write(name, text))


def test_score_pairs_catalogues_by_key_and_never_writes_over_the_source(write, fake_model):
    source = write("en.json", '{"source": "Origin", "target": "Goal", "c": "Three"}')
    path = write("de.json", '{"target": "WRONG", "source": "Quelle"}')
    results = json_lines(mtproof("score", path))
    assert [(x["id"], x["status"], x["score"] < 50) for x in results] == [
        ("target", "ok", True),
        ("source", "ok", False),
        ("c", "empty_mt", True),
    ]
    unnamed = write("bot/out.json", path.read_text())
    assert json_lines(mtproof("score", "-l", "en-de", "-s", source, "-t", unnamed)) == results
    with pytest.raises(InputError, match="also an input"):
        mtproof("score", path, "-o", source)


@pytest.mark.parametrize("form", ["{0}", "{0}\n{0}\n", "[{0}]"])
def test_json_records_are_still_a_table(write, form):
    path = write("out.de.json", form.format('{"source": "Hi", "mt": "Hallo"}'))
    assert {(x.source, x.mt) for x in read(path)} == {("Hi", "Hallo")}
