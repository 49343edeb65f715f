from io import BytesIO
from zipfile import ZipFile

PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>Tides</dc:title>
<dc:date>1998-05</dc:date><dc:language>en-GB</dc:language></metadata><manifest>
<item id="a" href="text/part%20a.xhtml" media-type="application/xhtml+xml"/>
<item id="z" href="z.xhtml" media-type="application/xhtml+xml"/>
</manifest><spine><itemref idref="z"/><itemref idref="a"/></spine></package>"""
FILES = {
    "META-INF/container.xml": '<container><rootfile full-path="book/package.opf"/></container>',
    "book/package.opf": PACKAGE,
    "book/text/part a.xhtml": "<html><head><title/></head><p>The café shut.</p></html>",
    "book/z.xhtml": """<?xml version="1.0" encoding="UTF-8"?><html><body><h1>One</h1>
    <p>It cost $320<a epub:type="noteref" href="#n">1</a>.</p>
    <aside epub:type="footnote" id="n"><p>About.</p></aside></body></html>""",
}


def book(files):
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_chapters_come_in_reading_order(read):
    result = read("a.epub", book(FILES))
    assert result.outline == ["heading: One", "It cost $320.", "note: About.", "The café shut."]
    document = result.document
    assert (document.title, document.date, document.language) == ("Tides", "1998-05", "en")


def test_a_missing_chapter_is_reported(read):
    result = read("a.epub", book({name: FILES[name] for name in FILES if name != "book/z.xhtml"}))
    assert result.column("text") == ["The café shut."]
    assert [(p.where, p.skipped) for p in result.problems] == [("chapter 'book/z.xhtml'", True)]


def test_encrypted_chapters_are_refused_and_encrypted_fonts_are_not(read):
    def locked(path):
        return book(FILES | {"META-INF/encryption.xml": f'<a><CipherReference URI="{path}"/></a>'})

    assert "DRM" in read("a.epub", locked("book/z.xhtml")).refusal
    assert read("a.epub", locked("book/font.otf")).problems == []
