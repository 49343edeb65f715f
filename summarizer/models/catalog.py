"""Which models Hitgist runs, each pinned to a revision and to the checksums of its files."""

from typing import NamedTuple

# Raise it when conversion writes something else, so that old folders are not taken for new ones.
FORMAT = 1


class RemoteFile(NamedTuple):
    name: str
    size: int
    sha256: str


class PinnedModel(NamedTuple):
    job: str
    repository: str
    revision: str
    licence: str
    files: tuple[RemoteFile, ...]
    # Models that name the same one share a loaded tokenizer, which takes up to 40 MB.
    vocabulary: str

    @property
    def folder_name(self) -> str:
        return f"{self.job}-{self.revision[:12]}-v{FORMAT}"


ENTAILMENT_MODEL = PinnedModel(
    job="entailment",
    vocabulary="roberta",
    repository="cross-encoder/nli-MiniLM2-L6-H768",
    revision="b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    licence="Apache-2.0",
    files=(
        RemoteFile(
            "config.json", 875, "8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3"
        ),
        RemoteFile(
            "tokenizer.json",
            1_356_048,
            "82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6",
        ),
        RemoteFile(
            "model.safetensors",
            328_499_560,
            "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35",
        ),
    ),
)
READER_MODEL = PinnedModel(
    job="reader",
    vocabulary="roberta",
    repository="deepset/tinyroberta-squad2",
    revision="12b287c9df677e28b07f0a023850dba68c997dbf",
    licence="CC-BY-4.0",
    files=(
        RemoteFile(
            "config.json", 835, "7ce4cd7a367750fda5a31ac623632463a07f853fc65b1079c27ff4e8bb52ad67"
        ),
        RemoteFile(
            "tokenizer.json",
            1_355_881,
            "33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd",
        ),
        RemoteFile(
            "model.safetensors",
            326_133_904,
            "39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80",
        ),
    ),
)
RELEVANCE_MODEL = PinnedModel(
    job="relevance",
    vocabulary="bert",
    repository="cross-encoder/ms-marco-MiniLM-L6-v2",
    revision="233902d25c440f23af6f7d6e94d2946bac0bee0a",
    licence="Apache-2.0",
    files=(
        RemoteFile(
            "config.json", 794, "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc"
        ),
        RemoteFile(
            "tokenizer.json",
            711_396,
            "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
        ),
        RemoteFile(
            "model.safetensors",
            90_870_598,
            "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
        ),
    ),
)
CATALOG = (ENTAILMENT_MODEL, READER_MODEL, RELEVANCE_MODEL)
