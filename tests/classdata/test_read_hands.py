import io
import zipfile

import openpyxl
import pandas as pd
import pytest

import chaseace as ca
from chaseace.course.classdata import read_hands
from chaseace.course.classdata.sheets import TEMPLATE, xlsx_template

CLEAN = "seat,card,lost\n1,A,yes\n2,10,no\n3,K,no\n"
EXPECTED = pd.DataFrame({"seat": [1, 2, 3], "card": [1, 10, 13], "lost": [True, False, False]})
ROWS = [["seat", "card", "lost"], [1, "A", True], [2, 10, False], [3, "K", False]]


@pytest.fixture
def read(tmp_path):
    def write_and_read(contents, **options):
        path = tmp_path / "hands.csv"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_hands(path, **options)

    return write_and_read


def workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def filled_template():
    book, stream = openpyxl.load_workbook(io.BytesIO(xlsx_template()[1])), io.BytesIO()
    for row in ROWS[1:]:
        book.active.append(row)
    book.save(stream)
    return stream.getvalue()


SEMICOLONS = "1;A;yes\n2;10;no\n3;K;no\n"
AS_SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "cp1252": ("Zoë\u2019s class\n" + CLEAN.replace("A", "\xa0A")).encode("cp1252"),
    "Shift JIS": ("一年生\n" + CLEAN).encode("cp932"),
    "case and spaces": ' Seat , CARD\xa0,"Lost?" \n 1 , ace ,Y\n2, 10,FALSE \n3,\u200bking,0',
    "title and empty rows": '\n"Year 12", set 1; Monday\n,,\n' + CLEAN.replace("\n", "\n\n,,\n"),
    "extra columns": 'lost,name,card,,seat\n1,"Li,\nMing",1,,1\n0,x,10,,2\n0,,13,,3\n,a note,,,',
    "decimals": "seat;card;lost\n1,0;1,00;WAHR\n2.0;1,00E+01;FALSCH\n03;13;0,0\n",
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "headings again": CLEAN.replace("3,K", "Seat,Card,Lost\n3,K"),
    "the template": TEMPLATE.read_text() + CLEAN.split("\n", 1)[1],
    "the template in a semicolon Excel": TEMPLATE.read_text().replace("\n", ";;\n") + SEMICOLONS,
    "only the rows have semicolons": "seat,card,lost\n" + SEMICOLONS,
    "the same, quoted": '"seat,card,lost";;;Notes\n' + SEMICOLONS.replace("yes", "yes;a, b, c"),
    "the same, with decimal commas": "seat,card,lost;;\n1,0;A;yes\n2,0;10,0;no\n3;K;0,0\n",
    "the same, with tabs": "seat,card,lost\t\t\n" + SEMICOLONS.replace(";", "\t"),
    "some rows typed in column A": "seat,card,lost;;\n1,A,yes;;\n2;10;no\n3,K,no;;\n",
    "semicolons in a comma Excel": "seat;card;lost,,\n1,A,yes\n2,10,no\n3;K;no,,\n",
    "the CSV template saved as xlsx": workbook(hands=[["seat,card,lost"], *ROWS[1:]]),
    "the xlsx template": filled_template(),
    "a Google Form": "Timestamp,Which seat were you in?,What card were you dealt?,"
    "Which card did you end with?,Did you lose?\n"
    "3/4/2026 10:01:02,Seat 1,A♠,2,Yes\n,2,10H,3,No\n,Dealer,King of clubs,4,No",
    "suits": "seat,card,lost\n1st,♥\ufe0fA,lost\n2,10 d,safe\n3 (dealer),KS,no",
    "a title like the headings": "Write your card, your seat, and if you lost\n" + CLEAN,
    "headings in a new order": CLEAN.replace("3,K,no", "lost,card,seat\nno,K,3"),
    "xlsx": workbook(hands=ROWS),
    "xlsx with a title": workbook(
        notes=[["Hi"]], hands=[["Monday"], [], *([None, *r] for r in ROWS)]
    ),
    "xlsx with a spare sheet": workbook(spare=ROWS[:1], hands=ROWS),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_files_as_teachers_save_them(read, way):
    pd.testing.assert_frame_equal(read(AS_SAVED[way]), EXPECTED)


@pytest.mark.parametrize("seats", ["1 2 D 1 2 D 1 D", "1 2 D 1 2 3 1 2 3"])
def test_the_dealer_has_the_last_seat_whether_or_not_others_give_its_number(read, seats):
    rows = "".join(f"{seat},5,no\n" for seat in seats.replace("D", "Dealer").split())
    assert " ".join(map(str, read("seat,card,lost\n" + rows)["seat"])) == seats.replace("D", "3")


def test_bottom_out_cards_keep_their_names(read):
    hands = read("seat,card,lost\n1,block,no\n2,7,yes\n", rules=ca.BottomOut())
    assert list(hands["card"]) == ["Block", 7]


REFUSED = {
    "in row 5, card is '14'": CLEAN + "4,14,no",
    "in row 7, card is '5.5'": "Title\n\n" + CLEAN + "4,5.5,no",
    "in row 5, card is 'z'": "seat,card,lost;;\n" + SEMICOLONS + "4;Z;no",
    "in row 5, seat is 'total'": CLEAN + "Total,,1",
    "in row 5, seat is '0'": CLEAN + "0,5,no",
    "which seat “Dealer” is": "seat,card,lost\n2,A,yes\nDealer,5,no",
    "in row 5, card is '10x'": CLEAN + "4,10X,no",
    "more than one lost column": "seat,card,Did you lose?,Who lost?\n1,A,yes,1",
    "no column called card": "seat,Which card did you end with?,lost\n1,A,yes",
    "no column called lost. ": "seat,card,Didn't lose\n1,A,yes",
    "in row 5, lost is 'x'": CLEAN + "4,5,x",
    "in row 5, lost is '2'": CLEAN + "4,5,2",
    "in row 5, lost is empty": CLEAN + "4,5",
    "in row 5, there are more cells": CLEAN + "4,5,0,yes",
    "in row 3, card is 'true'": workbook(hands=[*ROWS[:2], [2, True, False]]),
    "row 2 has a quotation mark": 'seat,card,lost,note\n1,A,yes,"oops\n2,5,no,\n',
    "in row 2, a quotation mark": 'seat,card,lost,note\n1,A,yes,"\n2,5,no,"\n3,6,no,\n',
    "row 1 has no column called lost": "seat;card;won\n1;A;yes",
    "more than one card column": "seat,card,Card,lost\n1,A,2,yes",
    "no row near the top": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "It needs the columns": "",
    "has no hands": TEMPLATE.read_text(),
    r"more than one sheet has hands \(a, b\)": workbook(a=ROWS, b=ROWS),
    "damaged": workbook(hands=ROWS)[:900],
    "old .xls": b"\xd0\xcf\x11\xe0" + bytes(100),
    "over 5 MB": CLEAN + " " * 5_000_000,
    "over 100,000 rows": CLEAN + "1,A,y\n" * 100_000,
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_doubtful_file_is_refused_with_the_row_and_the_cause(read, message):
    with pytest.raises(ValueError, match=f"hands.csv: .*{message}"):
        read(REFUSED[message])


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(read):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(41_000_000))
    with pytest.raises(ValueError, match="unpacks to over 40 MB"):
        read(stream.getvalue())


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"Can't open .*nowhere\.csv"):
        read_hands(tmp_path / "nowhere.csv")
    with pytest.raises(TypeError, match="must name a file"):
        read_hands(5)
