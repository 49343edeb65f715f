PICTURE = "q 99 0 0 99 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def line(height, text, size=10):
    return f"BT /F {size} Tf 72 {height} Td ({text}) Tj ET "


def lines(*texts):
    return "".join(line(700 - 12 * n, text) for n, text in enumerate(texts))


def pdf(*pages, trailer=""):
    """A file of pages that are given as drawing commands."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    font = "/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] >>",
        "<< /Title (Microsoft Word - draft.doc) /CreationDate (D:20240325101010) >>",
    ]
    for n, page in enumerate(pages):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /Resources << {font} >> /Contents {5 + 2 * n} 0 R >>",
            f"<< /Length {len(page)} >>\nstream\n{page}\nendstream",
        ]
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
