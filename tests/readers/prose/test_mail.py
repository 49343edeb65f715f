from email.message import EmailMessage

import pytest

from summarizer.documents import Document


def message(text, subject="Night ferry", **content):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Harbour Office <office@port.example>", subject
    mail["Date"], mail["Message-ID"] = "Mon, 25 Mar 2024 10:00:00 +0100", "<1@port.example>"
    mail.set_content(text, **content)
    return mail


def mailbox(*messages):
    return b"".join(b"From - Mon Mar 25 10:00:00 2024\n" + each + b"\n" for each in messages)


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-2"])
@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
def test_a_message_is_read_in_its_declared_charset(read, charset, cte):
    content = bytes(message("Most w Łodzi.", "Łódź", charset=charset, cte=cte))
    assert read("a.eml", content).document == Document(
        "a.eml", "Most w Łodzi.", "Łódź", date="2024-03-25T09:00:00Z", source="Harbour Office"
    )


def test_quotations_and_signatures_are_no_prose(read):
    text = "On Monday, the pilot wrote:\n> It sails at nine.\n\nNo, at ten.\n-- \nThe office\n"
    assert read("a.eml", bytes(message(text))).outline == [
        "references: On Monday, the pilot wrote:",
        "references: It sails at nine.",
        "No, at ten.",
        "front: The office",
    ]
    text = "No.\n\nFrom: Pilot\nSent: Monday\n\nIt sails at nine.\n"
    assert read("a.eml", bytes(message(text))).outline[-1] == "references: It sails at nine."
    assert read("a.eml", bytes(message(text, "Fwd: Ferry"))).outline[-1] == "It sails at nine."


def test_html_is_read_where_the_plain_part_is_a_stub_and_attachments_are_reported(read):
    mail = message("See online.")
    page = '<p style="display: none">Preview</p><p>The night ferry sails at ten from now on.</p>'
    mail.add_alternative(page, subtype="html")
    mail.add_attachment("Private.", filename="a.txt")
    result = read("a.eml", bytes(mail))
    assert result.outline == ["The night ferry sails at ten from now on."]
    assert "attachments" in result.problems[0].message


def test_a_mailbox_gives_a_document_for_each_message_that_was_not_deleted(read):
    first = bytes(message(">From Monday it sails."))
    deleted = b"X-Mozilla-Status: 0009\nSubject: Gone\n\nPrivate.\n"
    unknown = b"Subject: Odd\nContent-Type: text/plain; charset=klingon\n\nText.\n"
    result = read("a.mbox", mailbox(first, deleted, unknown, b"Subject: Last\n\nCalm.\n"))
    assert result.column("id") == ["1@port.example", "a.mbox#3"]
    assert result.column("text") == ["From Monday it sails.", "Calm."]
    assert [(p.where, p.skipped) for p in result.problems] == [("message 3", True)]


def test_what_is_not_mail_is_named(read):
    assert "not an e-mail" in read("a.eml", "Just a note.").refusal
    assert "not a mailbox" in read("a.mbox", "Just a note.").refusal
    assert "--encoding" in read("a.eml", b"Subject: A\n\nCaf\xe9.").problems[0].message
