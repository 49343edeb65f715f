import csv
from datetime import date
from io import BytesIO, StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from summarizer.documents import Document

TABLE = [
    ["ID", "Headline", "Body", "Published"],
    [1, "Café prices", 'It costs £5, or more; "far more".\n\nZürich agrees.', date(2024, 2, 1)],
    ["007", "Rain", "", date(2024, 3, 25)],
]
DOCUMENTS = [Document(str(id), text, title, date=str(day)) for id, title, text, day in TABLE[1:]]
UNTIDY = [["Summary"], ["Source:", "Archive"], [], TABLE[0], TABLE[1], ["", "", ""], TABLE[2], []]


def as_csv(rows, separator=","):
    content = StringIO()
    csv.writer(content, delimiter=separator).writerows(rows)
    return content.getvalue()


def as_xlsx(**sheets):
    workbook, content = Workbook(), BytesIO()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(content)
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("rows", [TABLE, UNTIDY])
def test_csv_as_people_save_it(read, rows, separator, encoding):
    assert read("a.CSV", as_csv(rows, separator).encode(encoding)) == (DOCUMENTS, [])


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.lists(st.text('ab ,;|\t"\n'), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_a_csv_file(read, texts, separator):
    result = read("a.csv", as_csv([["id", "text"], *enumerate(texts)], separator))
    assert result.column("text") == [text.strip() for text in texts]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_can_come_late(read, encoding):
    last = "The café’s owner said “no”: it costs £5 now."
    content = "text\n" + "Plain words in a row.\n" * 15_000 + last
    assert read("a.csv", content.encode(encoding)).documents[-1].text == last


def test_a_stray_byte_does_not_stop_the_file(read):
    content = ("text\n" + "Café in a row of words.\n" * 9000).encode() + b"Caf\xe9.\nLast.\n"
    result = read("a.csv", content)
    assert result.column("text")[-2:] == ["Caf\ufffd.", "Last."]
    assert [(p.where, p.skipped) for p in result.problems] == [("line 9002", False)]


def test_one_column_of_unquoted_prose(read):
    assert read("a.csv", "text\nYes, it is.\nNo.\n").column("text") == ["Yes, it is.", "No."]


def test_a_long_cell(read):
    assert len(read("a.csv", "id,text\n1," + "x" * 500_000).document.text) == 500_000


def test_tsv_that_was_written_without_quoting(read):
    texts = ['"Never," she said.', '"It runs on', "Plain.", 'A 5" nail.']
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert read("a.tsv", content).column("text") == texts


def test_a_bad_row_costs_only_itself(read):
    result = read("a.csv", 'id,text\n1,"Open\n2,Fine.\n3,One, two\n4,Fine.\n')
    assert result.column("id") == ["2", "4"]
    assert [(p.where, p.message[:16]) for p in result.problems] == [
        ("line 2", "has a quote that"),
        ("line 4", "has 3 cells unde"),
    ]


def test_a_row_is_not_mistaken_for_the_header(read):
    refusal = read("a.csv", "ref,kind,prose\n1,note,One.\n2,story,Two.\n3,note,Three.\n").refusal
    assert "'ref', 'kind', 'prose'" in refusal


def test_a_later_date_settles_the_order(read):
    content = "text,date\nA,01/02/2024\nB,25/03/2024\n"
    assert read("a.csv", content).column("date") == ["2024-02-01", "2024-03-25"]
    assert read("a.csv", content, date_order="mdy").column("date")[0] == "2024-02-01"


@pytest.mark.parametrize("others", ["", "C,25/03/2024\nD,03/25/2024\n"])
def test_an_unsettled_order_is_reported_and_not_guessed(read, others):
    content = "text,date\nA,01/02/2024\nB,03/04/2024\n" + others
    result = read("a.csv", content)
    (problem,) = result.problems
    assert result.column("date")[:2] == ["", ""]
    assert (problem.where, problem.skipped) == ("line 2", False)
    assert all(part in problem.message for part in ("01/02/2024", "--date-order dmy|mdy", "2 rows"))
    assert read("a.csv", content, date_order="mdy").column("date")[0] == "2024-01-02"


@pytest.mark.parametrize("rows", [TABLE, UNTIDY, [[None, *row] for row in UNTIDY]])
def test_workbooks_as_people_save_them(read, rows):
    assert read("a.xlsx", as_xlsx(Data=rows)) == (DOCUMENTS, [])


def test_every_sheet_with_text_is_read(read):
    content = as_xlsx(Totals=[["n"], [3]], A=[["text"], ["One."]], B=[["Body"], ["Two."]])
    result = read("a.xlsx", content)
    assert result.documents == [Document("a.xlsx#1", "One."), Document("a.xlsx#2", "Two.")]
    assert [(p.where, p.skipped) for p in result.problems] == [("sheet 'Totals'", False)]


def test_quotes_that_happen_to_pair_up_do_not_merge_rows_of_a_tsv(read):
    texts = ["Open.", '"Bring boots, it began.', "Calm.", 'A gap of 5"', "Low."]
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert read("a.tsv", content).column("text") == texts


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Here it is:\n\n```csv\nid,text\n1,One.\n2,Two.\n```\n"),
        ("a.json", '```json\n[{"text": "One."},\n{"text": "Two."}]\n```\n'),
        ("a.jsonl", '```\n{"text": "One."}\n{"text": "Two."}\n```\n'),
    ],
)
def test_a_markdown_fence_is_no_row(read, name, content):
    result = read(name, content)
    assert (result.column("text"), result.problems) == (["One.", "Two."], [])


def test_what_follows_a_closing_fence_is_reported(read):
    result = read("a.csv", "```\ntext\nOne.\n```\nAnything else?\n")
    assert result.column("text") == ["One."]
    assert [problem.where for problem in result.problems] == ["line 5"]


def test_a_librarys_export(read):
    header = "Document Title,Publication Title,Publication Year,Abstract,PDF Link"
    result = read("a.csv", f"{header}\nTides,Sea Letters,2019,They turn.,https://a.example/1")
    assert result.document == Document(
        "a.csv#1", "They turn.", "Tides", "https://a.example/1", "2019", "a.example"
    )


def test_a_column_that_looks_like_a_title_or_a_date_and_is_not_used_is_reported(read):
    content = "text,Talk Title,firstSeenAt,candidate\nOne.,Tides,2024-03-25,x\n"
    titles, dates = (problem.message for problem in read("a.csv", content).problems)
    assert titles.endswith("'Talk Title', give --title-column")
    assert dates.endswith("is 'firstSeenAt', give --date-column")
    named = read("a.csv", content, title_column="talk title", date_column="firstSeenAt")
    assert (named.document.title, named.document.date) == ("Tides", "2024-03-25")


def test_only_dates_of_the_same_spelling_settle_where_the_year_stands(read):
    result = read("a.csv", "text,date\nA,24-03-25\nB,25/03/2024\n")
    assert result.column("date") == ["", "2024-03-25"]
    assert "--date-order ymd" in result.problems[0].message
    assert read("a.csv", "text,date\nA,24-03-25\nB,99-12-31\n").column("date")[0] == "2024-03-25"


def test_hidden_sheets_rows_and_columns_are_left_out_and_reported(read):
    workbook, content = Workbook(), BytesIO()
    for row in [["title", "text"], ["Private", "Shown."], ["Private", "Private."]]:
        workbook.active.append(row)
    workbook.active.row_dimensions[3].hidden = True
    workbook.active.column_dimensions["A"].hidden = True
    for state in ("hidden", "veryHidden"):
        sheet = workbook.create_sheet(state)
        sheet["A1"], sheet["A2"], sheet.sheet_state = "text", "Private.", state
    workbook.save(content)
    result = read("a.xlsx", content.getvalue())
    assert result.documents == [Document("a.xlsx#1", "Shown.")]
    assert ["left out" in problem.message for problem in result.problems] == [True] * 3


def test_the_nul_that_pads_a_fixed_width_export_is_dropped(read):
    assert read("a.csv", "title,text\nRain\0,Wet.\0\n").document == Document(
        "a.csv#1", "Wet.", "Rain"
    )
