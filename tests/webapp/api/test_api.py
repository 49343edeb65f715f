import csv
import io

import jsonschema
import pytest

HITS = [
    {"id": n, "text": f"The storm destroyed the railway bridge. {own}"}
    for n, own in enumerate(
        ["Cats nap in warm kitchens all day.", "Taxes will rise sharply next spring."]
    )
]


def get(client, path, **arguments):
    reply = client.get(path, query_string=arguments)
    assert reply.status_code == 200, reply.text
    return reply.json


def test_the_napoleon_demo_disputes_the_army(client):
    digest = get(client, "/api/digest", q="napoleon")
    assert len(digest["hits"]) == 10
    (conflict,) = [c for point in digest["points"] for c in point["conflicts"]]
    assert [variant["text"] for variant in conflict["variants"]] == [
        "600,000",
        "450,000",
        "685,000",
    ]


def test_the_spider_man_demo_folds_the_reprint_and_finds_the_wrong_price(client):
    digest = get(client, "/api/digest", q="spider-man")
    assert sum(len(hit["reprints"]) for hit in digest["hits"]) == 1
    (conflict,) = [c for point in digest["points"] for c in point["conflicts"]]
    assert [variant["text"] for variant in conflict["variants"]] == ["$160", "$260"]


@pytest.mark.parametrize(
    "spellings", [("spiderman", "spider man", "Spider-Man"), ("Napoleon", "Napoléon")]
)
def test_spellings_give_the_same_top_hits(client, spellings):
    tops = {
        frozenset(hit["id"] for hit in get(client, "/api/search", q=q)["hits"]) for q in spellings
    }
    assert len(tops) == 1


def test_chosen_ids_are_digested_with_commas_or_repeated(client):
    ids = [hit["id"] for hit in get(client, "/api/search", q="napoleon", rows=3)["hits"]]
    for chosen in (ids, ",".join(ids)):
        assert [
            hit["id"] for hit in get(client, "/api/digest", q="napoleon", ids=chosen)["hits"]
        ] == ids
    assert len(get(client, "/api/digest", ids="a,b/<i>&x=1")["hits"]) == 1


def test_the_digest_follows_filters_and_topics(client):
    hits = get(
        client, "/api/digest", q="spider-man", since="2009-05-05", until="2009-05", sort="oldest"
    )["hits"]
    dates = [hit["date"] for hit in hits]
    assert dates == sorted(dates) and set(dates) == {"2009-05-05", "2009-05-06"}
    topic = get(client, "/api/topics", q="napoleon")["topics"][1]
    assert [
        hit["id"] for hit in get(client, "/api/digest", q="napoleon", topic=topic["label"])["hits"]
    ] == topic["ids"]


def test_points_can_be_ordered_by_date(client):
    points = get(client, "/api/digest", q="spider-man", points="date")["points"]
    dates = [point["first"]["date"] for point in points if point["first"]]
    assert dates == sorted(dates) and len(set(dates)) > 1


def test_settings_can_be_overridden_for_one_request(client):
    assert len(get(client, "/api/digest", q="napoleon", hits=3)["hits"]) == 3
    assert client.post("/api/digest", json={"documents": HITS}).json["points"]
    assert not client.post(
        "/api/digest", json={"documents": HITS, "settings": {"min_sources": 3}}
    ).json["points"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ({"q": "word " * 5000}, 400, "100 words"),
        ({"page": "-1"}, 400, "page must be"),
        ({"rows": "1e9"}, 400, "from 1 to 100"),
        ({"page": "500"}, 400, "max_depth_hits"),
        ({"since": "soon"}, 400, "since must be a date"),
        ({"since": "2010", "until": "2009"}, 400, "is after"),
        ({"sort": "up"}, 400, "sort must be"),
        ({"hits": "9999"}, 400, "hits must be"),
        ({"max_documents": "9"}, 400, "limit of the server"),
        ({"format": "doc"}, 400, "format must be"),
        ({"ids": "nope"}, 404, "'nope'"),
        ({"topic": "nope"}, 404, "no topic"),
    ],
)
def test_bad_parameters_name_their_cause(client, arguments, status, cause):
    reply = client.get("/api/digest", query_string={"q": "napoleon"} | arguments)
    assert reply.status_code == status
    assert cause in reply.json["error"]


@pytest.mark.parametrize("path", ["/api/digest", "/api/topics"])
@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "JSON"),
        (b'{"query": "x"}', 400, "documents"),
        (b'{"documents": [3]}', 400, "documents[0]"),
        (b'{"documents": [{"id": 1}]}', 400, "Document 1"),
        (b'{"documents": [{"text": "\xff"}]}', 400, "JSON"),
        (b'{"documents": [{"id": 1, "text": ""}, {"id": "1", "text": ""}]}', 400, "id '1'"),
        (b'{"documents": [{"text": ' + b"[" * 100_000, 400, "JSON"),
        (b'{"documents": [' + b'{"text": ""},' * 500 + b'{"text": ""}]}', 400, "max_documents"),
        (b" " * 12_000_001, 413, "max_request_bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_bodies_name_their_cause(client, path, body, status, cause):
    reply = client.post(path, data=body, content_type="application/json")
    assert reply.status_code == status
    assert cause in reply.json["error"]


def test_foreign_hosts_are_refused(client):
    assert client.get("/health", headers={"Host": "localhost:8000"}).status_code == 200
    for host in ("rebound.example", "localhost.rebound.example", "192.0.2.1"):
        reply = client.get("/health", headers={"Host": host})
        assert reply.status_code == 400 and "--allow-host" in reply.json["error"]


def test_csv_cells_are_never_formulas(client):
    reply = client.get("/api/digest?q=zeppelin&format=csv")
    rows = list(csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig"))))
    assert "'=HYPERLINK(1)" in {row["source"] for row in rows}
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row.values())
    assert {row["section"] for row in rows} >= {"point", "summary", "passage"}


def test_markdown_cites_and_stays_text(client):
    from markdown_it import MarkdownIt

    html = MarkdownIt().render(client.get("/api/digest?q=zeppelin&format=markdown").text)
    assert "&lt;b&gt;frozen&lt;/b&gt; strait at dawn. [1, 2] (2 sources say this)" in html
    assert "<script>" not in html
    assert html.count("<a ") == 1 and 'href="https://news.example/a%20b%29"' in html


def test_openapi_describes_every_route_and_its_real_replies(client):
    spec = get(client, "/api/openapi.json")
    rules = client.application.url_map.iter_rules()
    served = {
        (r.rule, m.lower())
        for r in rules
        if r.endpoint.startswith("api.")
        for m in r.methods & {"GET", "POST"}
    }
    described = {(path, method) for path, methods in spec["paths"].items() for method in methods}
    assert described == served - {("/api/openapi.json", "get")}
    for path, method in sorted(described):
        for query in ("spider-man", "When did Napoleon die?", "napo", "x " * 500):
            body = {"json": {"documents": HITS, "query": query}} if method == "post" else {}
            reply = client.open(path, method=method, query_string={"q": query}, **body)
            content = spec["paths"][path][method]["responses"][str(reply.status_code)]["content"]
            jsonschema.validate(
                reply.json, content[reply.mimetype]["schema"] | {"components": spec["components"]}
            )
