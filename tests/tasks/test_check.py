import json
import sys

import pytest
from typer.testing import CliRunner

from mtproof.cli.main import app
from tests.commands import ROOT, json_lines, mtproof, run
from tests.formats.test_catalogues import RUSSIAN, po, resources

DOSE = 'msgid "Take 5 pills"\nmsgstr "Nimm 7 Pillen"\n\n'
RIGHT = 'msgid "Save the file"\nmsgstr "Datei speichern"\n\n'
WRONG = 'msgid "Save it"\nmsgstr "Es WRONG"\n\n'


@pytest.fixture(autouse=True)
def _in_a_repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MTPROOF_CACHE", str(tmp_path / ".cache"))


def check(*arguments, model=False):
    arguments = ["check", *["--rules-only"] * (not model), *map(str, arguments)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def found(*arguments, model=False):
    result = check(*arguments, "--report", "json", model=model)
    assert result.exit_code != 2, result.stderr
    return [(x["file"], x["line"], x["id"], x["category"]) for x in json_lines(result.stdout)]


@pytest.fixture
def layouts(write):
    write("locale/de/LC_MESSAGES/django.po", po(RIGHT + DOSE))
    write("web/locales/en/common.json", '{"hi": "Hello {{name}}"}')
    write("web/locales/de/common.json", '{\n"hi": "Hallo {{Name}}"}')
    write("web/locales/fr/common.json", '{\n"hi": "Bonjour {{name}}"}')
    write("res/values/strings.xml", resources('<string name="hi">Hello %1$s</string>'))
    write("res/values-pt-rBR/strings.xml", resources('<string name="hi">Olá</string>'))
    write("res/values-night/colors.xml", resources('<color name="a">#000</color>'))
    write("res/values-ar/dimens.xml", resources('<dimen name="a">1dp</dimen>'))
    for other in ("package.json", "res/layout-de/a.xml", "ci.yml", "notes.txt", "env/pyvenv.cfg"):
        write(other, "{ not a catalogue")
    write("chart/templates/service-sa.yaml", "{{ not: [ YAML")
    for foreign in ("node_modules/a", ".tox", "env/lib"):
        write(f"{foreign}/de.po", po(DOSE))
    return [
        ("locale/de/LC_MESSAGES/django.po", 8, "Take 5 pills", "number"),
        ("res/values-pt-rBR/strings.xml", 2, "hi", "placeholder"),
        ("web/locales/de/common.json", 2, "hi", "placeholder"),
    ]


def test_a_repository_s_catalogues_are_found_and_never_written(layouts, tmp_path):
    before = {x: x.read_bytes() for x in tmp_path.rglob("*") if x.is_file()}
    assert sorted(set(found("."))) == layouts
    assert "Files: 5. Entries checked: 5. Findings" in check(".").stdout
    assert set(found(".", "-l", "en:pt-BR")) == {layouts[1]}
    assert before == {x: x.read_bytes() for x in tmp_path.rglob("*") if x.is_file()}


def test_a_commit_s_files_are_enough(layouts):
    assert set(found("package.json", "web/locales/de/common.json")) == {layouts[2]}
    assert set(found("res/values/strings.xml")) == {layouts[1]}
    changed = ["--changed", "ci.yml", "res/layout-de/a.xml", "notes.txt"]
    assert check(*changed).exit_code == 0
    assert set(found(*changed, "web/locales/en/common.json")) == {layouts[2]}


@pytest.mark.parametrize(
    ("source", "mt", "text", "is_found"),
    [
        ("values/a.xml", "values-fr/a.xml", "L'avis de %s", True),
        ("values/a.xml", "values-fr/a.xml", "L\\'avis de %s", False),
        ("values/a.xml", "values-fr/a.xml", '"L\'avis de %s"', False),
        ("a.properties", "a_fr.properties", "L'avis de {0}", True),
        ("a.properties", "a_fr.properties", "L''avis de {0}", False),
    ],
)
def test_an_apostrophe_needs_its_format_s_escape(write, source, mt, text, is_found):
    for name, own in ((source, f"Review by {'%s' if '%s' in text else '{0}'}"), (mt, text)):
        write(name, resources(f'<string name="a">{own}</string>') if "xml" in name else f"a={own}")
    assert [x[3] for x in found(mt)] == ["placeholder"] * is_found


def test_the_status_follows_the_severity(write):
    write("de.po", po(RIGHT))
    write("minor/de.po", po('msgid "Save the file"\nmsgstr "Datei Datei speichern "'))
    write("major/de.po", po(DOSE))
    assert [check(x).exit_code for x in ("de.po", "minor", "major")] == [0, 0, 1]
    assert check("minor", "--fail-on", "minor").exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Name the files"),
        ("absent.po", "does not exist"),
        ("empty", "No catalogue"),
        ("locales", "has no source in en"),
        ("nameless.json", "which locale"),
        ("de.po -l en-fr", "holds en-de"),
        ("de.po -l english", "not a language pair"),
        ("de.po --ignore typo", "typo"),
        ("de.po --baseline absent.json", "--update-baseline"),
        ("de.po --baseline locales/de.json --update-baseline", "no baseline"),
        ("locales/de.json --source nameless.json", "has no key of"),
        ("a.tsv", "-l en-de"),
    ],
)
def test_bad_input_is_2_and_says_what_is_needed(write, arguments, message):
    write("de.po", po(RIGHT))
    write("empty/package.json", "{}")
    write("locales/de.json", '{"a": "Hallo"}')
    write("nameless.json", '{"b": "Hallo"}')
    write("a.tsv", ["source\tmt", "Hello\tHallo"])
    result = check(*arguments.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_broken_file_does_not_stop_the_rest(write):
    write("da.po", po('msgid "a\nmsgstr "b"'))
    write("de.po", po(DOSE))
    result = check(".")
    assert result.exit_code == 2
    assert "da.po, line 4" in result.stderr
    assert "de.po:5: major" in result.stdout


def test_entries_that_no_user_sees_are_counted(write):
    body = f'#, fuzzy\n{DOSE}#, read-only\nmsgid "Acme Cloud Suite"\nmsgstr "Acme Cloud Suite"\n\n'
    write(
        "de.po",
        po(f'{body}msgid "Go"\nmsgstr ""\n\nmsgid "cart.pay_5"\nmsgstr "Zahlen"\n\n{RIGHT}'),
    )
    result = check("de.po")
    assert result.exit_code == 0
    assert "1 fuzzy, 1 do-not-translate, 1 untranslated, 1 with a key" in result.stdout


def test_keys_for_sources_are_noticed(write, fake_model):
    write("de.po", po('msgid "cart.pay_5"\nmsgstr "WRONG"\n\nmsgid "cart.title"\nmsgstr "Korb"'))
    with pytest.warns(UserWarning, match="key for a source"):
        assert "Entries checked: 0" in check("de.po", model=True).stdout
    with pytest.warns(UserWarning, match="keys for sources"):
        mtproof("score", "de.po")


def test_plural_forms_are_checked_against_their_own_source(write):
    def plural(locale, header, *forms):
        body = '#, c-format\nmsgid "One file"\nmsgid_plural "%d files"\n'
        body += "".join(f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
        return [x[1::2] for x in found(write(f"{locale}.po", po(body, Plural_Forms=header)))]

    two = "nplurals=2; plural=n != 1;"
    assert plural("de", two, "Eine Datei", "%d Dateien") == []
    assert plural("de", two, "%d Datei", "Dateien") == [(8, "placeholder")]
    assert plural("ja", "nplurals=1; plural=0;", "%d 個のファイル") == []
    assert plural("ru", RUSSIAN, "%d файл", "%d файла", "%d файлов") == []
    assert plural("ru", RUSSIAN, "Один файл", "%d файла", "%d файлов") == [(7, "placeholder")]
    assert plural("ru", RUSSIAN, "%d файл", "%d файла", "") == [(7, "plural")]


@pytest.mark.parametrize(
    ("comment", "findings"),
    [
        ("# mtproof: ignore number", 0),
        ("#. MTProof-ignore: unit, number (it is converted)", 0),
        ("#, ignore-number", 0),
        ("# mtproof: ignore", 0),
        ("# mtproof: ignore url", 1),
    ],
)
def test_a_comment_switches_a_check_off_for_one_entry(write, comment, findings):
    write("de.po", po(f'{comment}\n{DOSE}msgid "Wait 3 days"\nmsgstr "Warte 4 Tage"'))
    assert len({x[2] for x in found("de.po")}) == findings + 1


def test_a_baseline_survives_moved_lines_and_partial_updates(write, monkeypatch):
    write("po/de.po", po(DOSE))
    write("po/nl.po", po(DOSE.replace("Nimm", "Neem")))
    assert check("po", "--baseline", "known.json", "--update-baseline").exit_code == 0
    write("po/de.po", po(RIGHT + DOSE))
    assert check("po/de.po", "--baseline", "known.json", "--update-baseline").exit_code == 0
    write("po/de.po", po(DOSE + RIGHT))
    monkeypatch.chdir("po")
    assert found(".", "--baseline", "../known.json") == []
    write("po/de.po", po(DOSE.replace("7", "9")))
    assert {x[0] for x in found(".", "--baseline", "../known.json")} == {"de.po"}


@pytest.mark.parametrize(("name", "table"), [("mtproof", ""), ("pyproject", "[tool.mtproof]")])
def test_settings(write, monkeypatch, name, table):
    write("i18n/de.json", '{"a": "Nimm 5 Pillen"}')
    write("i18n/en.json", '{"a": "Take 7 pills"}')
    write("i18n/old/de.po", "broken")
    settings = [table, 'paths = ["i18n"]', 'exclude = ["i18n/old"]', 'source-locale = "de"']
    write(f"{name}.toml", settings)
    monkeypatch.chdir("i18n")
    assert {x[0] for x in found()} == {"../i18n/en.json"}
    write(f"{name}.toml", [*settings, 'ignore = ["number"]', 'report = "junit"'])
    assert (found(), "<testsuites" in check().stdout) == ([], True)
    for fault in ('fail_on = "big"', 'fail-of = "minor"', "= 3"):
        write(f"{name}.toml", [*settings, fault])
        assert check().exit_code == 2


def test_the_model_scores_an_entry_once(write, fake_model, tmp_path):
    seen = []
    fake_model.hter_of = lambda text: seen.append(text) or 0.1
    write("de.po", po(RIGHT + WRONG))
    assert found("de.po") == []
    assert found("de.po", model=True) == [("de.po", 8, "Save it", "accuracy")]
    write("de.po", po(WRONG + RIGHT + 'msgid "Open it"\nmsgstr "Öffne es"'))
    assert found("de.po", model=True) == [("de.po", 5, "Save it", "accuracy")]
    assert seen == ["Datei speichern", "Öffne es"]
    (cache,) = (tmp_path / ".cache/check").iterdir()
    cache.write_text("damaged" * 100)
    assert len(found("de.po", model=True)) == 1
    write("de.po", po(f"# mtproof: ignore model\n{WRONG}"))
    assert found("de.po", model=True) == []


def test_an_error_that_the_model_is_not_sure_of_is_minor(write, fake_model, monkeypatch):
    monkeypatch.setattr("mtproof.tasks.check.modelled._SURE_ENOUGH", 0.995)
    write("de.po", po(WRONG))
    assert check("de.po", model=True).exit_code == 0
    assert check("de.po", "--fail-on", "minor", model=True).exit_code == 1


def test_a_cache_that_cannot_be_written_only_costs_time(write, fake_model):
    write(".cache", "a file, where no folder can be made")
    assert check(write("de.po", po(WRONG)), model=True).exit_code == 1


def test_a_run_of_rules_keeps_the_model_s_baseline(write, fake_model):
    write("de.po", po(WRONG))
    for model in (True, False):
        check("de.po", "--baseline", "known.json", "--update-baseline", model=model)
    assert found("de.po", "--baseline", "known.json", model=True) == []


def test_tables_and_xliff_are_checked_too(write):
    write("a.csv", ["en,de", "Hello,Hallo", "Take 5 pills,Nimm 7 Pillen"])
    unit = '<trans-unit id="a"><source>Take 5 pills</source>\n<target>Nimm 7 Pillen</target>'
    file = f'<file source-language="en" target-language="de"><body>{unit}</trans-unit></body>'
    write("i18n/a.xlf", f'<xliff version="1.2">{file}</file></xliff>')
    assert {x[:3] for x in found("a.csv", "i18n")} == {("a.csv", 3, 2), ("i18n/a.xlf", 2, "a")}


def test_rules_import_no_model_code(write):
    script = (
        "import atexit, json, sys; from mtproof.cli.main import main;"
        "atexit.register(lambda: print(json.dumps([*sys.modules]))); main()"
    )
    path = write("de.po", po(RIGHT))
    result = run(sys.executable, "-c", script, "check", "--rules-only", path, cwd=ROOT)
    modules = set(json.loads(result.stdout.splitlines()[-1]))
    assert not modules & {"numpy", "sacrebleu", "huggingface_hub", "mtproof.engine", "mtproof.lab"}


def test_a_baseline_survives_reordered_plural_keys(write):
    write("en.json", '{"n_one": "{{count}} file", "n_other": "{{count}} files"}')
    forms = ['"n_one": "{{count}} файл"', '"n_few": "{{count}} файла"']
    write("ru.json", f"{{{', '.join(forms)}}}")
    assert [x[3] for x in found("ru.json")] == ["plural"]
    check("ru.json", "--baseline", "known.json", "--update-baseline")
    write("ru.json", f"{{{', '.join(reversed(forms))}}}")
    assert found("ru.json", "--baseline", "known.json") == []


@pytest.mark.parametrize(
    ("mt", "categories"),
    [
        ("Öffne <xliff:g>Night Owl</xliff:g>", []),
        ("Night Owl öffnen", []),
        ("Öffne <xliff:g>Nachteule</xliff:g>", ["placeholder"]),
        ("Nachteule öffnen", ["placeholder"]),
    ],
)
def test_android_s_xliff_g_is_not_translated(write, mt, categories):
    kept = '<string name="b"><xliff:g>beta build only</xliff:g></string>'
    source = '<string name="a">Open <xliff:g id="app">Night\n  Owl</xliff:g></string>'
    write("values/strings.xml", resources(source + kept))
    write("values-de/strings.xml", resources(f'<string name="a">{mt}</string>{kept}'))
    assert [x[3] for x in found(".")] == categories
