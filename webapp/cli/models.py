"""`hitgist models`: what is installed for close reading, and fetching or removing it."""

from pathlib import Path

import click
from tqdm import tqdm

from summarizer.models.catalog import CATALOG
from summarizer.models.folder import missing_models, models_folder, remove_models

MEGABYTE = 1_000_000


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """Show, fetch or remove the models of close reading.

    They are kept in your cache folder, or in the folder that HITGIST_MODELS names.
    """
    if context.invoked_subcommand:
        return
    folder = models_folder()
    missing = missing_models(folder)
    click.echo(f"Models in {folder}:")
    for model in CATALOG:
        state = "missing" if model in missing else _size_text(folder / model.folder_name)
        click.echo(f"  {model.job:<11}{state:>7}  {model.repository} ({model.licence})")
    if missing:
        click.echo("Close reading needs them all. Get them with: hitgist models fetch")


@models.command()
def fetch() -> None:
    """Download the models from huggingface.co and convert them."""
    folder = models_folder()
    if missing := missing_models(folder):
        from summarizer.models.fetching import fetch_models

        size = sum(file.size for model in missing for file in model.files)
        click.echo(f"Fetching the models of close reading, {size / MEGABYTE:.0f} MB, once.")
        with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
            fetch_models(folder, bar.update)
    remove_models(folder, keeping=CATALOG)
    click.echo(f"The models are installed in {folder}.")


@models.command()
def remove() -> None:
    """Delete the models, and any unfinished download."""
    folder = models_folder()
    removed = remove_models(folder)
    click.echo(f"Removed the models from {folder}." if removed else f"{folder} holds no models.")


def _size_text(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.glob('*')) / MEGABYTE:.0f} MB"
