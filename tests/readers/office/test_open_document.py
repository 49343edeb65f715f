from io import BytesIO

import odfdo


def saved(body, styles=()):
    package, content = odfdo.Document("text"), BytesIO()
    package.meta.title = "Harbour report"
    package.body.clear()
    for style in styles:
        package.insert_style(odfdo.Element.from_tag(style), automatic=True)
    for element in body:
        package.body.append(odfdo.Element.from_tag(element))
    package.save(content)
    return content.getvalue()


def style(name, setting):
    properties = f"<style:text-properties {setting}/>"
    return f'<style:style style:name="{name}" style:family="text">{properties}</style:style>'


def test_headings_tables_powers_and_notes(read):
    note = "<text:note-citation>1</text:note-citation>"
    note += "<text:note-body><text:p>About.</text:p></text:note-body>"
    power = '<text:span text:style-name="Up">6</text:span>'
    cell = "<table:table-cell><text:p>a</text:p></table:table-cell>"
    body = [
        "<text:h>Tides</text:h>",
        f"<text:p>$320<text:note>{note}</text:note> buys<text:s/>10{power}.</text:p>",
        f"<table:table><table:table-row>{cell * 2}</table:table-row></table:table>",
    ]
    result = read("a.odt", saved(body, [style("Up", 'style:text-position="super 58%"')]))
    assert result.outline == ["heading: Tides", "$320 buys 10⁶.", "table: a | a", "note: About."]
    assert result.document.title == "Harbour report"


def test_deletions_comments_and_hidden_text_are_left_out(read):
    private = "<text:p>Private.</text:p>"
    body = [
        f"<text:tracked-changes>{private}</text:tracked-changes>",
        f"<text:p>Open<office:annotation>{private}</office:annotation>.</text:p>",
        '<text:p><text:span text:style-name="Gone">Private.</text:span></text:p>',
        f'<text:section text:display="none">{private}</text:section>',
    ]
    result = read("a.odt", saved(body, [style("Gone", 'text:display="none"')]))
    assert result.outline == ["Open."]
    assert "hidden text" in result.problems[0].message
