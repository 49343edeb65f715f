import pytest

from summarizer.documents import Document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_text_keeps_its_lines(read, encoding):
    text = "Café prices\n\nThe owner said “no”, and\nleft for Zürich.\n"
    document = read("a.txt", text.replace("\n", "\r\n").encode(encoding)).document
    assert document == Document("a.txt", text, "Café prices")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("The café’s owner said “no”, since it costs £5 now.", "cp1252"),
        ("It costs €5 – or so…", "cp1252"),
        ("Rząd ogłosił w środę, że podatki wzrosną.", "cp1250"),
        ("Hükümet çarşamba günü vergilerin artacağını açıkladı.", "cp1254"),
        ("Правительство повысит налоги.", "cp1251"),
        ("東京は日本の首都です。", "cp932"),
    ],
)
def test_a_code_page_is_detected_and_the_guess_is_reported(read, text, encoding):
    result = read("a.txt", text.encode(encoding))
    (problem,) = result.problems
    assert result.column("text") == [text]
    assert "--encoding" in problem.message
    assert not problem.skipped


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.rst", "a.html", "a.csv"])
@pytest.mark.parametrize("options", [{}, {"encoding": "utf-8"}])
def test_a_stray_byte_is_never_passed_over_in_silence(read, name, options):
    content = ("text\n" + "The café in Zürich is open.\n" * 3).encode() + b"It\x92s new.\n"
    (problem,) = read(name, content, **options).problems
    assert "--encoding" in problem.message


def test_text_without_a_heading_takes_the_files_name(read):
    assert read("notes.txt", "A sentence.\n\nAnother.").document.title == "notes"
    assert read("README", "Go.").document == Document("README", "Go.", "README")


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.rst", "a.html"])
def test_a_file_without_text_is_skipped_with_its_cause(read, name):
    assert read(name, "").refusal == "is empty"
    assert "no text" in read(name, " \n\n").refusal


def test_an_encoding_can_be_named(read):
    assert read("a.txt", "é".encode("cp850"), encoding="cp850").document.text == "é"
    polish = "Rząd ogłosił w środę, że podatki wzrosną."
    assert read("a.txt", polish.encode("cp1250"), encoding="cp1250").document.text == polish
    assert "--encoding" in read("a.txt", b"\xe9", encoding="utf-8").refusal


def test_binary_data_is_refused(read):
    assert "binary" in read("a.txt", bytes([0, 0, 0, 1, 2, 65] * 50)).refusal
