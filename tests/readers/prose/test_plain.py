import pytest

from summarizer.documents import Document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_text_keeps_its_lines(read, encoding):
    text = "Café prices\n\nThe owner said “no”, and\nleft for Zürich.\n"
    document = read("a.txt", text.replace("\n", "\r\n").encode(encoding)).document
    assert document == Document("a.txt", text, "Café prices")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It costs £5 now.", "cp1252"),
        ("A naïve plan.", "cp1252"),
        ("Hükümet çarşamba günü vergilerin artacağını açıkladı.", "cp1254"),
        ("Правительство повысит налоги.", "cp1251"),
        ("東京は日本の首都です。", "cp932"),
    ],
)
def test_code_pages(read, text, encoding):
    assert read("a.txt", text.encode(encoding)).document.text == text


def test_text_without_a_heading_takes_the_files_name(read):
    assert read("notes.txt", "A sentence.\n\nAnother.").document.title == "notes"
    assert read("README", "").document == Document("README", "", "README")


def test_an_encoding_can_be_named(read):
    assert read("a.txt", "é".encode("cp850"), encoding="cp850").document.text == "é"
    polish = "Rząd ogłosił w środę, że podatki wzrosną."
    assert read("a.txt", polish.encode("cp1250"), encoding="cp1250").document.text == polish
    assert "--encoding" in read("a.txt", b"\xe9", encoding="utf-8").refusal


def test_binary_data_is_refused(read):
    assert "binary" in read("a.txt", bytes([0, 0, 0, 1, 2, 65] * 50)).refusal
