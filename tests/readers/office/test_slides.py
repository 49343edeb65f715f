from io import BytesIO

import pptx

TITLE_AND_CONTENT = 1


def add_slide(package, title, text):
    slide = package.slides.add_slide(package.slide_layouts[TITLE_AND_CONTENT])
    slide.shapes.title.text, slide.placeholders[1].text = title, text
    return slide


def saved(package):
    content = BytesIO()
    package.save(content)
    return content.getvalue()


def test_each_slide_is_a_page(read):
    package = pptx.Presentation()
    first = add_slide(package, "Tides", "They turn.\nThe basin holds 10")
    power = first.placeholders[1].text_frame.paragraphs[1].add_run()
    power.text = "6"
    power.font._element.set("baseline", "30000")
    second = add_slide(package, "Fees", "")
    table = second.shapes.add_table(1, 2, 0, 0, 99, 99).table
    table.cell(0, 0).text, table.cell(0, 1).text = "Ferry", "5"
    second.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Grouped."
    result = read("a.pptx", saved(package))
    assert result.outline == [
        *("heading: Tides", "They turn.", "The basin holds 10⁶"),
        *("heading: Fees", "table: Ferry | 5", "Grouped."),
    ]
    document = result.document
    assert (document.title, document.pages) == ("Tides", (0, document.text.index("Fees")))


def test_what_an_audience_does_not_see_is_left_out_and_reported(read):
    package = pptx.Presentation()
    add_slide(package, "Private", "Private.").element.set("show", "0")
    shown = add_slide(package, "Tides", "Private.")
    shown.placeholders[1].element.nvSpPr.cNvPr.set("hidden", "1")
    shown.notes_slide.notes_text_frame.text = "Private."
    result = read("a.pptx", saved(package))
    assert result.column("text") == ["Tides"]
    assert result.documents[0].page_at(0) == 2
    assert [problem.where for problem in result.problems] == ["slide 1", "slide 2", "slide 2"]
