import pytest
from openpyxl import Workbook

from mtproof.checks.checker import Checker
from mtproof.checks.glossary import Glossary
from mtproof.support.errors import InputError
from tests.checks import findings

ROWS = [
    ("en", "de", "Status"),
    ("account", "Konto", ""),
    ("account", "Account", "forbidden"),
    ("shopping cart", "Warenkorb", "required"),
    ("sign in", "anmelden", ""),
    ("Acme Cloud", "", "do not translate"),
]
CASES = {
    ("Open your accounts.", "Öffnen Sie Ihre Konten."): [],
    ("The account is locked.", "Das Benutzerkonto ist gesperrt."): [],
    ("In the shopping carts", "In den Warenkörben"): [],
    ("In the shopping carts", "In den Warenko\u0308rben"): [],
    ("Sign in to go on.", "Melden Sie sich an, um fortzufahren."): [],
    ("You are signed in.", "Sie sind angemeldet."): [],
    ("Acme Cloud", "Acme Cloud"): [],
    ("Sign in to go on.", "Melden Sie sich ab, um fortzufahren."): ["Sign in"],
    ("Delete the account.", "Löschen Sie den Account."): ["Account"],
    ("Empty the shopping cart.", "Leeren Sie den Einkaufswagen."): ["shopping cart"],
    ("Try Acme Cloud today.", "Testen Sie heute die Acme-Wolke."): ["Acme Cloud"],
}


def write_table(path, separator=",", encoding="utf-8"):
    path.write_text("\n".join(map(separator.join, ROWS)), encoding)


def write_workbook(path):
    book = Workbook()
    for row in [("Our terms",), (), *ROWS]:
        book.active.append(row)
    book.save(path)


def write_tbx(path):
    notes = {"forbidden": "deprecatedTerm-admn-sts", "do not translate": "do not translate"}
    entries = "".join(
        f'<termEntry><langSet xml:lang="en-US"><tig><term>{source}</term></tig></langSet>'
        f'<langSet xml:lang="de"><tig><term>{target}</term><termNote type="administrativeStatus">'
        f"{notes.get(status, 'preferredTerm-admn-sts')}</termNote></tig></langSet></termEntry>"
        for source, target, status in ROWS[1:]
    )
    path.write_text(f"<martif><text><body>{entries}</body></text></martif>")


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.csv", write_table),
        ("a.csv", lambda path: write_table(path, ";", "utf-8-sig")),
        ("a.tsv", lambda path: write_table(path, "\t", "utf-16")),
        ("a.xlsx", write_workbook),
        ("a.tbx", write_tbx),
    ],
)
def test_each_format_gives_the_same_findings(tmp_path, name, write):
    write(tmp_path / name)
    checker = Checker(Glossary.read(tmp_path / name))
    assert {x: [y.text for y in findings(*x, checker=checker)] for x in CASES} == CASES


@pytest.mark.parametrize(
    ("text", "message"),
    [("account,Konto\ncart,Korb", "no header"), ("en,de,status\na,b,maybe", "line 2: 'maybe'")],
)
def test_an_unclear_glossary_is_refused(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        Glossary.read(tmp_path / "a.csv")
