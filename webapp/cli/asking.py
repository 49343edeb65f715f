"""`hitgist ask`."""

import click

from summarizer.answers import Answer, Answers
from summarizer.backends.protocols import Search
from summarizer.engine import Engine
from summarizer.settings import Settings
from webapp.cli.json_output import print_json
from webapp.cli.paragraphs import print_paragraph
from webapp.cli.queries import with_search
from webapp.phrases import counted, reference_text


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
        _print_answers(reply, settings.answer_confidence)


def _print_answers(reply: Answers, least_confidence: float) -> None:
    best, *others = reply.answers
    if best.confidence >= least_confidence:
        print_paragraph(best.text, "", bold=True)
        if reply.kind == "factoid":
            print_paragraph(best.sentence.text, "  ")
        click.secho(f"  {_support(best)}", dim=True)
        for source in best.sources:
            print_paragraph(reference_text(source), "    ", dim=True)
        heading = "\nOther candidates"
    else:
        heading, others = "No sure answer. The candidates:", reply.answers
    if others:
        click.secho(heading, bold=True)
    for other in others:
        print_paragraph(other.text, "  * ")
        print_paragraph(f"{_support(other)}: {reference_text(other.sources[0])}", "    ", dim=True)


def _support(found: Answer) -> str:
    return f"{found.confidence:.0%} confidence, {counted(len(found.sources), 'source')}"
