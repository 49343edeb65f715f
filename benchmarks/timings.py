"""The speed benchmark's results as tables, ratios and a plot."""

from pathlib import Path
from statistics import median

import numpy as np
from msgspec import Struct

# Each is a name, then two timings as "collection, what, interface" on the embedded index.
_RATIOS = (
    ("tfidf peer / digest", "news, digest, tfidf", "news, digest, api"),
    ("stock peer / digest", "news, digest, stock", "news, digest, api"),
    ("tfidf peer / digest, long", "long, digest, tfidf", "long, digest, api"),
    ("tfidf process / hitgist digest", "news, digest, tfidf process", "news, digest, command"),
    ("cluster page / API", "news, digest, page", "news, digest, api"),
    ("100 hits / 10", "news, digest of 100, api", "news, digest, api"),
    ("10 times longer", "long, digest, api", "news, digest, api"),
    ("large collection / news", "large, digest, api", "news, digest, api"),
    ("answer / digest", "news, answer, api", "news, digest, api"),
    ("admin redraw / cluster page", "news, admin preview, page", "news, digest, page"),
)
_PLOTTED = {
    "news, search, api": "Hitgist search",
    "news, digest, api": "Hitgist search and digest",
    "news, digest, page": "The same as a page",
    "large, digest, api": "Search and digest, large collection",
    "news, digest, tfidf": "TF-IDF script, digest alone",
    "news, digest, stock": "Stock recipe, digest alone",
}


class Timing(Struct):
    collection: str
    backend: str
    what: str
    interface: str
    cold_ms: list[float]
    cached_ms: list[float]
    peak_mb: float


def print_table(timings: list[Timing]) -> None:
    print("\n| Collection | Back end | What | Through | Cold ms | p99 | Cached ms | Peak MB |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    for t in sorted(timings, key=lambda t: (t.backend, t.what)):
        cold = f"{median(t.cold_ms):,.1f} | {np.percentile(t.cold_ms, 99):,.1f}"
        cached = f"{median(t.cached_ms):,.1f}" if t.cached_ms else ""
        memory = f"{t.peak_mb:.0f}" if t.peak_mb else ""
        names = " | ".join((t.collection, t.backend, t.what, t.interface))
        print(f"| {names} | {cold} | {cached} | {memory} |", flush=True)


def print_ratios(timings: list[Timing]) -> None:
    named = _by_name(timings)
    print("\n| Ratio | Time | Memory |\n|---|--:|--:|")
    for name, above, below in _RATIOS:
        if above in named and below in named:
            a, b = named[above], named[below]
            memory = f"{a.peak_mb / b.peak_mb:.1f}" if a.peak_mb else ""
            print(f"| {name} | {median(a.cold_ms) / median(b.cold_ms):.1f} | {memory} |")


def save_plot(timings: list[Timing], path: Path) -> None:
    from matplotlib.figure import Figure

    named = _by_name(timings)
    shown = {label: named[name] for name, label in _PLOTTED.items() if name in named}
    figure = Figure(figsize=(7.5, 2.9), layout="constrained")
    axes = figure.subplots()
    for row, timing in enumerate(shown.values()):
        middle, worst = np.percentile(timing.cold_ms, (50, 99))
        colour = "#0f6b62" if timing.interface in ("api", "page") else "#7d878b"
        axes.plot([middle, worst], [row, row], "o-", color=colour, markevery=[0])
        axes.annotate(
            f"{middle:.1f}", (middle, row), (-8, -3), textcoords="offset points", ha="right"
        )
    axes.set_yticks(range(len(shown)), list(shown))
    axes.set(xscale="log", xlabel="Milliseconds for ten news articles: median to 99th percentile")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.margins(0.1, 0.12)
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def _by_name(timings: list[Timing]) -> dict[str, Timing]:
    return {
        f"{t.collection}, {t.what}, {t.interface}": t for t in timings if t.backend == "embedded"
    }
