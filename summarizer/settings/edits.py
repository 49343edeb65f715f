"""What differs between two sets of settings, and the same edits made to a third."""

from typing import Any

from summarizer.settings.declarations import DEFAULTS, Settings, changed, declared


def differences(settings: Settings, base: Settings = DEFAULTS) -> dict[str, Any]:
    return {n: getattr(settings, n) for n in declared() if getattr(settings, n) != getattr(base, n)}


def merged(base: Settings, edited: Settings, onto: Settings) -> Settings:
    """`onto`, with the edits that made `edited` from `base`. A list is edited line by line, so
    lines that only `onto` has gained or lost stay that way."""
    edits = differences(edited, base)
    for name, ours in edits.items():
        before, theirs = getattr(base, name), getattr(onto, name)
        if isinstance(ours, tuple) and theirs != before:
            kept = [line for line in theirs if line in ours or line not in before]
            edits[name] = kept + [line for line in ours if line not in (*before, *theirs)]
    return changed(onto, edits)


def overwritten(base: Settings, edited: Settings, now: Settings) -> dict[str, Any]:
    """Of the single values that were edited, those that have since been set to yet another."""
    return {
        name: value
        for name in differences(edited, base)
        if not isinstance(value := getattr(now, name), tuple)
        and value not in (getattr(base, name), getattr(edited, name))
    }
