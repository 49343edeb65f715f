import pytest

LEFT = [
    "The harbour council met on Monday to",
    "discuss the cost of the new sea wall and",
    "agreed to borrow all the money from the",
]
RIGHT = [
    "regional bank over twenty years, unless",
    "the ministry pays for half of the work as",
    "it has promised.",
]
SENTENCE = " ".join(LEFT + RIGHT)
PICTURE = "q 99 0 0 99 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def line(height, text, size=10, left=72):
    return f"BT /F {size} Tf {left} {height} Td ({text}) Tj ET "


def lines(*texts, top=700, left=72):
    return "".join(line(top - 12 * n, text, left=left) for n, text in enumerate(texts))


def pdf(*pages, trailer="", title="Microsoft Word - draft.doc", characters=""):
    """A file of pages that are given as drawing commands."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    mapping = f"/ToUnicode {4 + 2 * len(pages)} 0 R" if characters else ""
    font = f"/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica {mapping} >> >>"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] >>",
        f"<< /Title ({title}) /CreationDate (D:20240325101010) >>",
    ]
    for n, page in enumerate(pages):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /Resources << {font} >> /Contents {5 + 2 * n} 0 R >>",
            f"<< /Length {len(page)} >>\nstream\n{page}\nendstream",
        ]
    objects.append(f"<< /Length {len(characters)} >>\nstream\n{characters}\nendstream")
    content, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        content += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    return (
        f"{content}xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R /Info 3 0 R "
        f"{trailer} >>\nstartxref\n{len(content)}\n%%EOF"
    )


def test_paragraphs_and_pages(read):
    first = line(740, "Harbour report", 18) + lines("The bridge", "opened.") + line(660, "It ran")
    document = read("a.pdf", pdf(first, lines("over budget."), "", lines("End."))).document
    assert document.text == "Harbour report\n\nThe bridge opened.\n\nIt ran over budget.\n\nEnd."
    assert (document.title, document.date) == ("Harbour report", "2024-03-25")
    pages = [document.page_at(document.text.index(word)) for word in ("ran", "over", "End")]
    assert pages == [1, 2, 4]


def test_broken_words_are_mended(read):
    page = lines("A year ago, or earlier, the govern-", "ment beat its year-", "earlier sum.")
    assert "the government beat its year-earlier sum" in read("a.pdf", pdf(page)).document.text


def test_running_headers_and_page_numbers_do_not_interrupt_sentences(read):
    pages = [
        line(760, "Annual report") + lines(*[f"words of {name}"] * 5) + line(30, f"Page {n} of 3")
        for n, name in enumerate("abc", 1)
    ]
    text = read("a.pdf", pdf(*pages)).document.text
    assert text == "Annual report\n\n" + " ".join(f"words of {name}" for name in "aaaaabbbbbccccc")


def test_short_pages_that_look_alike_are_kept(read):
    texts = [f"Slide {n}" for n in range(5)]
    assert read("a.pdf", pdf(*map(lines, texts))).document.text == "\n\n".join(texts)


def test_a_scan_is_named(read):
    assert "OCR" in read("a.pdf", pdf(PICTURE)).refusal
    result = read("a.pdf", pdf(lines("Typed."), PICTURE))
    assert result.column("text") == ["Typed."]
    assert [(p.where, p.skipped) for p in result.problems] == [("page 2", True)]


def test_encrypted_and_damaged_files_are_named(read):
    key = "<" + "ab" * 32 + ">"
    lock = f"/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O {key} /U {key} >>"
    assert "encrypted" in read("a.pdf", pdf(lines("Text."), trailer=lock)).refusal
    assert "damaged" in read("a.pdf", pdf(lines("Text."))[:60]).refusal


@pytest.mark.parametrize("drawn", ["by column", "right column first", "by row"])
def test_a_sentence_stays_whole_across_columns(read, drawn):
    left = [line(700 - 12 * n, text) for n, text in enumerate(LEFT)]
    right = [line(700 - 12 * n, text, left=320) for n, text in enumerate(RIGHT)]
    by_row = [each for row in zip(left, right, strict=True) for each in row]
    commands = {"by column": left + right, "right column first": right + left, "by row": by_row}
    assert read("a.pdf", pdf("".join(commands[drawn]))).outline == [SENTENCE]


def test_footnotes_stamps_and_figures_do_not_interrupt_a_sentence(read):
    stamp = "BT /F 14 Tf 0 1 -1 0 30 400 Tm (Preprint 17) Tj ET "
    first = lines(*LEFT) + line(60, "1 See the minutes.", 8) + stamp
    second = line(760, "High water") + line(730, "Figure 1: The wall.") + lines(*RIGHT)
    result = read("a.pdf", pdf(first, second))
    assert result.outline == [
        *("note: 1 See the minutes.", "note: Preprint 17", SENTENCE),
        *("caption: High water", "caption: Figure 1: The wall."),
    ]
    document = result.document
    words = ("minutes", "borrow", "regional", "Figure")
    assert [document.page_at(document.text.index(word)) for word in words] == [1, 1, 2, 2]


def test_marks_are_dropped_and_powers_kept(read):
    def raised(text):
        return f"/F 7 Tf 0 4 Td ({text}) Tj /F 10 Tf"

    page = f"BT /F 10 Tf 72 700 Td (For $320) Tj 40 0 Td {raised(1)} 4 -4 Td ( it holds 10) Tj"
    page += f" 47 0 Td {raised(6)} 4 -4 Td ( litres.) Tj ET"
    assert read("a.pdf", pdf(page)).outline == ["For $320 it holds 10⁶ litres."]


@pytest.mark.parametrize("stated", ["", "figure3.eps", "Proceedings Template - WORD", "Slides v2"])
def test_a_paper_has_its_title_and_its_parts(read, stated):
    page = (
        line(770, "Coastal Letters 12") + line(750, "Sea walls", 18) + line(725, "Tidal Institute")
    )
    page += lines(*LEFT, *RIGHT) + line(600, "Ferry") + line(600, "5 pounds", left=200)
    page += line(570, "x = y + 2", left=120) + line(540, "References", 13)
    page += line(520, "Vale, A. Tides. Hull, 1998.")
    result = read("a.pdf", pdf(page, title=stated))
    assert result.outline == [
        *("front: Coastal Letters 12", "heading: Sea walls", "front: Tidal Institute", SENTENCE),
        *("table: Ferry | 5 pounds", "formula: x = y + 2"),
        *("heading: References", "references: Vale, A. Tides. Hull, 1998."),
    ]
    assert result.document.title == "Sea walls"


def test_an_accent_that_is_drawn_by_itself_joins_its_letter(read):
    page = r"BT /F 10 Tf 72 700 Td [(The caf\302) 440 (e shut.)] TJ ET"
    assert read("a.pdf", pdf(page)).outline == ["The café shut."]


def test_lam_alef_keeps_its_order(read):
    characters = "3 beginbfchar <61> <0633> <62> <06440627> <63> <0645> endbfchar"
    assert read("a.pdf", pdf(lines("cba"), characters=characters)).outline == ["سلام"]


def test_a_font_that_names_no_letters_is_reported(read):
    assert "OCR" in read("a.pdf", pdf(lines(r"\001\003\004\005\006" * 9))).refusal


def test_a_footer_is_kept_once_and_a_lone_year_is_no_page_number(read):
    footer = line(40, "Printed at the town hall")
    cover = line(740, "Accounts", 18) + line(600, "2024")
    text = read("a.pdf", pdf(cover, *[lines(*LEFT, *RIGHT) + footer] * 3)).document.text
    assert (text.count("town hall"), text.count("2024"), text.count(SENTENCE)) == (1, 1, 3)


def test_a_file_that_breaks_no_words_keeps_its_hyphens(read):
    page = lines(*LEFT * 5, "bank for a one-", "off payment.")
    assert "a one-off payment." in read("a.pdf", pdf(page)).document.text


def test_a_drop_capital_and_a_fraction_stay_in_their_line(read):
    page = lines("he wall is built of", "granite for", left=96) + line(688, "T", 30)
    page += line(692, "1", 8, 150) + line(684, "2", 8, 150) + line(688, " a mile.", left=156)
    assert read("a.pdf", pdf(page)).outline == ["The wall is built of granite for 1/2 a mile."]
