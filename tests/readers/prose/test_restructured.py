import pytest

PROPOSAL = """\
Title: Night ferries
Author: Harbour Board
Created: 13-Jun-2011

Motive
======

The `old timetable <https://port.example/t>`_ and the Almanac_ end at
*nine* [1]_.  See :ref:`the fares <fares>`, :func:`~book` and |port|::

    sail(at=23)

.. _Almanac: https://port.example/a
.. |port| replace:: North Quay
.. A remark for editors.

=====  ===
Boat   Fee
=====  ===
Ferry  5
=====  ===

.. versionadded:: 2.0

   Boats of 10\\ :sup:`3` tonnes may sail.

.. [1] In winter, at eight.

Copyright
=========

This text is in the public domain.
"""


def test_markup_does_not_show_and_what_is_not_prose_is_marked(read):
    result = read("a.rst", PROPOSAL)
    assert result.outline == [
        "front: Title: Night ferries",
        "front: Author: Harbour Board",
        "front: Created: 13-Jun-2011",
        "heading: Motive",
        "The old timetable and the Almanac end at nine. See the fares, book and North Quay:",
        "code: sail(at=23)",
        "table: Boat | Fee",
        "table: Ferry | 5",
        "heading: 2.0",
        "Boats of 10³ tonnes may sail.",
        "note: In winter, at eight.",
        "heading: Copyright",
        "front: This text is in the public domain.",
    ]
    assert (result.document.title, result.document.date) == ("Night ferries", "2011-06-13")


def test_a_first_paragraph_with_a_colon_is_no_header(read):
    assert read("a.rst", "Note: it rains\nall day.\n").outline == ["Note: it rains all day."]


@pytest.mark.parametrize(
    "directive",
    [".. include:: {}", ".. raw:: html\n   :file: {}", ".. csv-table::\n   :file: {}"],
)
def test_no_other_file_is_pulled_in(read, tmp_path, directive):
    (tmp_path / "private").write_text("unpublished")
    source = f"Before.\n\n{directive.format(tmp_path / 'private')}\n\nAfter.\n"
    assert read("a.rst", source).document.text == "Before.\n\nAfter."


def test_faulty_markup_and_a_long_line_lose_no_text(read):
    long_line = "Word " * 3000 + "end."
    text = read("a.rst", f"An *open star.\n\n{long_line}\n\n.. note:: Mind the gap.").document.text
    assert text == f"An *open star.\n\n{long_line}\n\nMind the gap."


def test_a_paragraph_with_too_much_markup_is_refused(read):
    assert "inline markup" in read("a.rst", "*a `b " * 1001).refusal
