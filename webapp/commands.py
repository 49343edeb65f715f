"""The command that fills this server's collection, for pages to show."""

import shlex
import shutil
import subprocess
import sys
import sysconfig

from summarizer.backends.location import Location


def index_command(location: Location) -> str:
    """It names local paths, so a server that others can reach shows it only to its admin."""
    words = [_program(), "index", "FOLDER", "--data", str(location.data)]
    if location.remote:
        words += [word for url in location.remote.urls for word in ("--solr", url)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _program() -> str:
    """`make run` starts Hitgist from an environment that is not on the PATH."""
    own = shutil.which("hitgist", path=sysconfig.get_path("scripts"))
    return own if own and own != shutil.which("hitgist") else "hitgist"
