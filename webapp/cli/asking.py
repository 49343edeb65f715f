"""`hitgist ask`."""

import click

from summarizer.answers import Answer, Answers
from summarizer.backends.protocols import Search
from summarizer.engine import Engine
from summarizer.settings import Settings
from webapp.cli.json_output import print_json
from webapp.cli.paragraphs import print_paragraph
from webapp.cli.queries import with_search
from webapp.output.phrases import answer_title, counted, reference_text


@click.command()
@with_search
def ask(engine: Engine, search: Search, settings: Settings, as_json: bool) -> None:
    """Answer an English question, with the sentences that say so."""
    reply = engine.answer(search, settings)
    if as_json:
        print_json(reply)
    elif reply.type is None:
        click.echo('That is not a question. Try "When did ...?" or "What is ...?", or `search`.')
    elif not reply.answers:
        click.echo("No answer found.")
    else:
        _print_answers(reply, reply.sure(settings.answer_confidence))


def _print_answers(reply: Answers, sure: list[Answer]) -> None:
    if sure and sure[0].disputed:
        click.secho(answer_title(reply, sure), bold=True, fg="yellow")
    for found in sure:
        print_paragraph(_stated(reply, found), "", bold=True)
        if reply.kind == "factoid":
            print_paragraph(found.sentence.text, "  ")
        click.secho(f"  {_support(found)}", dim=True)
        for source in found.sources:
            print_paragraph(reference_text(source), "    ", dim=True)
    others = [found for found in reply.answers if found not in sure]
    if others:
        click.secho("\nOther candidates" if sure else "No sure answer. The candidates:", bold=True)
    for other in others:
        print_paragraph(_stated(reply, other), "  * ")
        print_paragraph(f"{_support(other)}: {reference_text(other.sources[0])}", "    ", dim=True)


def _stated(reply: Answers, found: Answer) -> str:
    return found.passage.text if reply.kind == "passage" else found.text


def _support(found: Answer) -> str:
    sources = counted(len(found.sources), "source")
    return f"{found.confidence:.0%} confidence, {sources}{', latest' * found.latest}"
