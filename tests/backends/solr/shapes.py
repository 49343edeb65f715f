"""Cores in the shapes that real applications give them, filled with seeded text."""

import random
from typing import NamedTuple

from tests.backends.solr.fixtures import post

WORDS = (  # noqa: SIM905
    "river bridge ferry harbour market temple glacier orchard railway council festival library "
    "tunnel vineyard lighthouse quarry monastery canal archive windmill"
).split()
NAMES = ["Okafor", "Lindqvist", "Tanaka", "Moreau", "Haddad"]
GERMAN = ["Brücke", "Hafen", "Markt", "Gletscher", "Leuchtturm"]
QUERIES = [
    *WORDS[:6], "bridges", "Mona*", "okafor", "Tanaka", "Hafen", "Leuchtturm", "unicorn",
    "river bridge", "glacier orchard", "market Moreau", "ferry unicorn", "the canal", "Markt Hafen",
    "railway council festival", "quarry tunnel unicorn", "Haddad windmill archive library",
    "vineyard, lighthouse", "river-bridge", "temple market ferry canal orchard quarry",
    '"river bridge"', '"the harbour"', "monastery -canal", "lindqvist -river -ferry", "archive?",
]  # fmt: skip

_TYPES = """
<fieldType name="string" class="solr.StrField"/>
<fieldType name="bool" class="solr.BoolField"/>
<fieldType name="int" class="solr.IntPointField" docValues="true"/>
<fieldType name="long" class="solr.LongPointField" docValues="true"/>
<fieldType name="date" class="solr.DatePointField" docValues="true"/>
<fieldType name="nothing" class="solr.StrField" indexed="false" stored="false" multiValued="true"/>
<fieldType name="plain" class="solr.TextField" positionIncrementGap="100">
  <analyzer><tokenizer name="standard"/><filter name="lowercase"/></analyzer>
</fieldType>
<fieldType name="english" class="solr.TextField" positionIncrementGap="100">
  <analyzer>
    <charFilter name="htmlStrip"/><tokenizer name="standard"/><filter name="lowercase"/>
    <filter name="stop"/><filter name="porterStem"/>
  </analyzer>
</fieldType>
"""


class Shape(NamedTuple):
    # One field a line: its name or pattern, its type, and any attributes. Or "a -> b", a copy.
    fields: str
    rows: list
    # What the /select handler holds.
    handler: str = ""
    key: str = "id"
    version: str = "1.6"
    # What the application sends with each query, where the handler does not say how to search.
    sent: dict = {}  # noqa: RUF012

    def write(self, folder):
        lines = []
        for name, kind, *traits in map(str.split, self.fields.strip().splitlines()):
            if kind == "->":
                lines.append(f'<copyField source="{name}" dest="{traits[0]}"/>')
            else:
                tag = "dynamicField" if "*" in name else "field"
                rest = " ".join('{}="{}"'.format(*trait.split("=")) for trait in traits)
                lines.append(f'<{tag} name="{name}" type="{kind}" {rest}/>')
        (folder / "schema.xml").write_text(
            f'<schema name="theirs" version="{self.version}"><uniqueKey>{self.key}</uniqueKey>'
            f"{_TYPES}{''.join(lines)}</schema>"
        )
        (folder / "solrconfig.xml").write_text(
            "<config><luceneMatchVersion>9.0</luceneMatchVersion>"
            '<schemaFactory class="ClassicIndexSchemaFactory"/>'
            f"<updateHandler>{'<updateLog/>' * ('_version_' in self.fields)}</updateHandler>"
            f'<requestHandler name="/select" class="solr.SearchHandler">{self.handler}'
            "</requestHandler></config>"
        )
        return folder

    def create(self, solr, folder):
        return post(solr.create_core(self.write(folder)), self.rows)


def listing(kind="defaults", **params):
    items = (f'<str name="{k.replace("_", ".")}">{v}</str>' for k, v in params.items())
    return f'<lst name="{kind}">{"".join(items)}</lst>'


def title(n):
    return " ".join(random.Random(n).sample(WORDS, 2)).capitalize()


def prose(n, sentences=4):
    chance = random.Random(-n - 1)
    said = (chance.sample(WORDS, 3) for _ in range(chance.randint(2, sentences)))
    return " ".join("The {} {} stands by the {}.".format(*words) for words in said)


def name(n):
    return NAMES[n % len(NAMES)]


def day(n):
    return f"{2000 + n % 20}-{1 + n % 12:02}-{1 + n % 28:02}"


# As Blacklight: no running text, a place of publication, and a handler that names its fields.
CATALOGUE = Shape(
    """
    id string
    timestamp date default=NOW
    all_text_timv english stored=false multiValued=true
    *_tsim english multiValued=true
    *_ssim string multiValued=true
    *_si string stored=false
    *_ss string indexed=false
    *_tsim -> all_text_timv
    *_ssim -> all_text_timv
    """,
    [
        {
            "id": f"b{n:03}", "title_tsim": title(n), "author_tsim": name(n),
            "subject_tsim": title(n + 500).split(), "published_ssim": GERMAN[n % 5],
            "pub_date_ssim": str(1950 + n), "pub_date_si": str(1950 + n),
            "marc_ss": f'<?xml version="1.0"?><record>{prose(n)}</record>',
        }
        for n in range(60)
    ],
    listing(
        defType="edismax", qf="id title_tsim^3 author_tsim all_text_timv", pf="all_text_timv^10",
        mm="2&lt;-1", tie="0.01", facet="true", facet_field="published_ssim", q_alt="*:*",
    ),
)  # fmt: skip

# As Solr's examples of products and films: a catch-all as `df`. And a fixed filter.
SHOP = Shape(
    """
    id string
    name plain
    manu plain
    features english multiValued=true
    inStock bool
    manufacturedate_dt date
    text english stored=false multiValued=true
    name -> text
    manu -> text
    features -> text
    """,
    [
        {
            "id": f"p{n:03}", "name": title(n), "manu": name(n), "inStock": n % 4 > 0,
            "features": prose(n).split(". "), "manufacturedate_dt": f"{day(n)}T00:00:00Z",
        }
        for n in range(60)
    ],
    listing(df="text") + listing("appends", fq="inStock:true"),
)  # fmt: skip

# As DSpace: communities come first, and items have fields that the application filters by.
REPOSITORY = Shape(
    """
    search.uniqueid string
    search.resourcetype string
    read string multiValued=true
    withdrawn string
    lastModified date default=NOW
    search_text english stored=false multiValued=true
    fulltext english multiValued=true
    *_dt date
    * english multiValued=true
    * -> search_text
    """,
    [
        {"search.uniqueid": f"Community-{n}", "search.resourcetype": "Community", "read": "g0"}
        | {"dc.title": f"Faculty of the {WORDS[n % 20]}"}
        for n in range(200)
    ]
    + [
        {
            "search.uniqueid": f"Item-{n:02}", "search.resourcetype": "Item", "dc.title": title(n),
            "dc.contributor.author": name(n), "dc.description.abstract": prose(n, 2),
            "dc.description.provenance": "Submitted by a clerk, whose address is private.",
            "dc.date.accessioned_dt": "2024-01-01T10:00:00Z", "dc.date.issued": day(n),
            "dc.date.issued_dt": f"{day(n)}T00:00:00Z", "withdrawn": str(n % 10 == 0).lower(),
            "dc.identifier.uri": f"https://hdl.example/{n}", "read": "g0" if n % 7 else "g9",
            "fulltext": prose(n + 100, 9) if n % 3 else None,
        }
        for n in range(50)
    ]
    + [{"search.uniqueid": f"Group-{n}", "search.resourcetype": "Group"} for n in range(400)],
    listing(df="search_text", q_op="AND"),
    "search.uniqueid",
)  # fmt: skip

# As Drupal: HTML in a field for each language, and a `df` that is not meant to be used.
SITE = Shape(
    """
    id string
    timestamp date default=NOW stored=false
    ds_* date stored=false
    ss_* string stored=false docValues=true
    tm_X3b_en_* english multiValued=true
    tm_* plain multiValued=true
    twm_* plain multiValued=true
    * nothing
    """,
    [
        {
            "id": f"node/{n:02}", "tm_X3b_en_title": title(n), "tm_X3b_en_field_byline": name(n),
            "tm_X3b_en_body": f"<h2>Notes &amp; news</h2><p>{prose(n)}</p>",
            "ds_created": f"{day(n)}T09:00:00Z", "ds_changed": "2025-01-01T00:00:00Z",
            "ss_url": f"/node/{n}", "twm_suggest": "unicorn",
        }
        if n not in (70, 71, 72)
        else {"id": f"node/{n}", "tm_X3b_de_body": f"<p>Der {GERMAN[n % 5]} liegt am Hafen.</p>"}
        for n in range(90)
    ],
    listing(df="id", omitHeader="true"),
    sent={"qf": "tm_X3b_en_title tm_X3b_en_field_byline tm_X3b_en_body tm_X3b_de_body"},
)  # fmt: skip

# As Nutch: fields for date and source are declared and empty, and the handler says nothing.
CRAWL = Shape(
    """
    id string
    url plain
    title english
    content english
    anchor english multiValued=true
    outlinks plain multiValued=true
    tstamp date indexed=false docValues=false
    date date
    publishedDate date
    domain string
    text english stored=false multiValued=true
    content -> text
    title -> text
    anchor -> text
    """,
    [
        {
            "id": f"https://s{n % 3}.example/{n}", "url": f"https://s{n % 3}.example/{n}",
            "title": title(n), "content": prose(n), "anchor": name(n), "outlinks": "unicorn",
            "tstamp": f"{day(n)}T10:00:00Z",
        }
        for n in range(60)
    ],
    sent={"qf": "text"},
)  # fmt: skip

# Children are stored before their parent, so the first documents are all comments.
THREADS = Shape(
    """
    id string
    _root_ string
    *_t english
    """,
    [
        {
            "id": f"t{n}", "headline_t": title(n), "story_t": prose(n, 9),
            "_childDocuments_": [
                {"id": f"t{n}c{c:02}", "remark_t": prose(n * 100 + c, 2), "by_t": name(c)}
                for c in range(45)
            ],
        }
        for n in range(4)
    ],
    listing(defType="dismax", qf="headline_t^2 story_t remark_t by_t", mm="1"),
)  # fmt: skip

# No positions in the title, nothing to sort the key by, and colons in names.
ODD = Shape(
    """
    id string docValues=false
    dc:title plain omitTermFreqAndPositions=true
    dc:description english
    dc:creator plain
    dc:date date
    dc:publisher string
    """,
    [
        {
            "id": f"o{n:02}", "dc:title": title(n), "dc:description": prose(n),
            "dc:creator": name(n), "dc:date": f"{day(n)}T00:00:00Z",
            "dc:publisher": f"{name(n + 1)}s",
        }
        for n in range(60)
    ],
    version="1.7",
    sent={"qf": "dc:title dc:description dc:creator"},
)  # fmt: skip

SHAPES = {
    "catalogue": CATALOGUE, "shop": SHOP, "repository": REPOSITORY, "site": SITE, "crawl": CRAWL,
    "threads": THREADS, "odd": ODD,
}  # fmt: skip
