"""E-mail: a message's own words, with what it quotes and its signature set apart."""

import mailbox
import re
from collections.abc import Iterator
from contextlib import closing
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr, parsedate_to_datetime
from itertools import groupby
from pathlib import Path

from summarizer.documents import BlockKind, Document
from summarizer.errors import InputError
from summarizer.readers.encoding import as_browsers_read
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_MESSAGE_BYTES, check_size
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row, read_record, read_rows
from summarizer.readers.structure.paragraphs import Paragraph, text_and_blocks
from summarizer.readers.web import markup

_QUOTE_MARKS = re.compile(r"^(?:> ?)+")
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)
# Outlook quotes the whole of an earlier message under its header, with no marks.
_EARLIER_MESSAGE = re.compile(r"-{3,} ?Original Message|From: .*\n(?:Sent|Date): ", re.IGNORECASE)
_FORWARD = re.compile(r"fwd?:", re.IGNORECASE)
# Thunderbird only flags a deleted message, until its folder is compacted.
_DELETED = re.compile(r"[0-9a-f]{3}[89a-f]", re.IGNORECASE)

# Each remark's places, in order and once each, since rows can be gone through twice.
_Remarks = dict[str, dict[str, None]]


def read_message(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    remarks: _Remarks = {}
    record = _record(_parse(Path(found.path).read_bytes()), options, "", remarks)
    yield from read_record(found, options, record | {"id": ""})
    yield from _problems(found, remarks)


def read_mailbox(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    remarks: _Remarks = {}

    def rows() -> Iterator[Row]:
        for number, key in enumerate(box.iterkeys(), 1):
            where, content = f"message {number}", box.get_bytes(key)
            try:
                check_size(len(content), MAX_MESSAGE_BYTES, "a message")
                message = _parse(_ESCAPED_FROM.sub(rb"\1", content))
                if not _DELETED.fullmatch(message.get("x-mozilla-status", "")):
                    yield where, _record(message, options, where, remarks)
            except InputError as error:
                yield where, error
            except Exception as error:  # One message that trips the parser costs only itself.
                yield where, InputError(f"is damaged: {type(error).__name__}")

    with closing(mailbox.mbox(found.path, create=False)) as box:
        if found.size and not box:
            raise InputError('is not a mailbox: no line starts with "From "')
        yield from read_rows(found, ReadOptions(), rows)
    yield from _problems(found, remarks)


def _parse(content: bytes) -> EmailMessage:
    message = message_from_bytes(content.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    if not any(name.lower() in ("from", "subject", "date") for name in message):
        raise InputError("is not an e-mail message: it has no From, Subject or Date")
    return message


def _problems(found: Found, remarks: _Remarks) -> Iterator[Problem]:
    for remark, places in remarks.items():
        others = f" ({len(places):,} messages are like this)" if len(places) > 1 else ""
        yield Problem(found.path, next(iter(places)), remark + others, skipped=False)


def _record(
    message: EmailMessage, options: ReadOptions, where: str, remarks: _Remarks
) -> dict[str, object]:
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise InputError("is encrypted; save a decrypted copy")
    subject = " ".join(message.get("subject", "").split())
    plain = _plain_paragraphs(_body(message, "plain", options))
    rich = _html_paragraphs(_body(message, "html", options))
    # A newsletter's plain part often only says where to find the real one.
    paragraphs = rich if _length(rich) > 2 * _length(plain) else plain
    _mark_quotations(paragraphs, is_forward=_FORWARD.match(subject) is not None)
    if any("\ufffd" in paragraph.text for paragraph in paragraphs):
        remark = "holds bytes that are not text in its charset; kept without them; try --encoding"
        remarks.setdefault(remark, {})[where] = None
    if any(part.is_attachment() for part in message.walk()):
        remark = "has attachments, which are not read; save them as files to index them"
        remarks.setdefault(remark, {})[where] = None
    name, address = parseaddr(message.get("from", ""))
    return text_and_blocks(paragraphs) | {
        "id": message.get("message-id", "").strip("<> \t"),
        "title": subject,
        "date": _date(message.get("date", "")),
        # The address itself is not for everyone who can search.
        "source": name if name and "@" not in name else address.partition("@")[2],
    }


def _date(header: str) -> str:
    try:
        return parsedate_to_datetime(header).isoformat()
    except ValueError:
        return header


def _length(paragraphs: list[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs)


def _body(message: EmailMessage, subtype: str, options: ReadOptions) -> str:
    part = message.get_body((subtype,))
    content = None if part is None else part.get_payload(decode=True)
    if part is None or not isinstance(content, bytes):
        return ""
    charset = part.get_content_charset() or options.encoding or "utf-8"
    try:
        text = content.decode(as_browsers_read(charset), "replace")
    except LookupError:
        raise InputError(f"is in the unknown charset {charset[:40]!r}") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")


def _plain_paragraphs(text: str) -> list[Paragraph]:
    own, _, signature = text.partition("\n-- \n")
    parts: list[tuple[str, BlockKind | None]] = [(own, None), (signature, "front")]
    paragraphs = []
    for part, kind in parts:
        for is_quoted, lines in groupby(part.split("\n"), lambda line: line.startswith(">")):
            unmarked = "\n".join(_QUOTE_MARKS.sub("", line).rstrip() for line in lines)
            texts = filter(None, map(str.strip, unmarked.split("\n\n")))
            paragraphs += [Paragraph(each, "references" if is_quoted else kind) for each in texts]
    return paragraphs


def _html_paragraphs(text: str) -> list[Paragraph]:
    page = markup.parse(text)
    for hidden in page.xpath(f"//body//*{markup.HIDDEN}"):
        hidden.drop_tree()
    for quotation in page.xpath("//blockquote[@type='cite' or contains(@class, 'quote')]"):
        quotation.set("role", "references")
    return markup.paragraphs_of(page)


def _mark_quotations(paragraphs: list[Paragraph], *, is_forward: bool) -> None:
    """A reply that quotes a message is no second source for what that one says."""
    is_earlier = False
    for index, paragraph in enumerate(paragraphs):
        is_earlier |= not is_forward and _EARLIER_MESSAGE.match(paragraph.text) is not None
        following = [each.kind for each in paragraphs[index + 1 : index + 2]]
        is_attribution = following == ["references"] and paragraph.text.endswith(":")
        if is_earlier or (is_attribution and paragraph.text.count("\n") < 2):
            paragraph.kind = "references"
