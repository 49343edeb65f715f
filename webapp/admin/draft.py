"""The tuning form: settings that are not saved yet, and the saved ones that they started from."""

from typing import Any

import msgspec
from flask import request
from msgspec import Struct

from summarizer.errors import InputError
from summarizer.settings import DEFAULTS, Settings, changed, declared
from summarizer.settings.edits import differences, merged
from summarizer.settings.store import Saved
from webapp.admin.wording import changes_text


class Draft(Struct):
    query: str
    # With a bad value left as it is in `base`.
    settings: Settings
    base: Settings
    revision: str
    # For each setting with a bad value: the message, and the value as it was typed.
    faults: dict[str, tuple[str, str]] = {}
    # The changes that others saved after it was begun, which it has now taken in.
    theirs: list[str] = []

    @classmethod
    def of(cls, saved: Saved, query: str) -> "Draft":
        return cls(query, saved.settings, saved.settings, saved.revision)

    @classmethod
    def posted(cls, saved: Saved) -> "Draft":
        """A field that is left out keeps its saved value. A pressed `apply` button wins."""
        form = request.form
        base = changed(DEFAULTS, _object("base")) if "base" in form else saved.settings
        draft = cls(form.get("q", "").strip(), base, base, form.get("revision", ""))
        # A checkbox follows a hidden "false", so the last value is the one meant.
        typed = {name: form.getlist(name)[-1] for name in declared() if name in form}
        for name, value in (typed | _object("apply")).items():
            try:
                draft.settings = changed(draft.settings, {name: _tidied(value)})
            except InputError as error:
                if name not in declared():
                    raise
                draft.faults[name] = str(error).replace(name, declared()[name].label, 1), value
        return draft

    @property
    def unsaved(self) -> dict[str, Any]:
        return differences(self.settings, self.base)

    @property
    def base_json(self) -> str:
        return msgspec.json.encode(differences(self.base)).decode()

    def onto(self, saved: Saved) -> "Draft":
        """The same edits, made to what someone else has saved meanwhile."""
        settings = merged(self.base, self.settings, saved.settings)
        theirs = changes_text(self.base, saved.settings)
        return Draft(self.query, settings, saved.settings, saved.revision, self.faults, theirs)

    @property
    def texts(self) -> dict[str, str]:
        return {name: self.text(name) for name in declared()}

    def text(self, name: str) -> str:
        """What the setting's control holds."""
        if name in self.faults:
            return self.faults[name][1]
        value = getattr(self.settings, name)
        return "\n".join(value) if isinstance(value, tuple) else str(value)


def _tidied(value: object) -> object:
    """Browsers send a number as it was typed, such as .5, which JSON's rules would refuse."""
    if not isinstance(value, str):
        return value
    value = value.strip()
    return f"0{value}" if value[:1] == "." and value[1:].isdecimal() else value


def _object(field: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(request.form.get(field) or "{}", type=dict[str, Any])
    except (ValueError, RecursionError):
        raise InputError(f"The field {field} must be a JSON object of settings.") from None
