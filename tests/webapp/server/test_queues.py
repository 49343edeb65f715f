from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

from summarizer.backends.location import Location
from webapp.app import create_app
from webapp.capacity import engine_queues
from webapp.site import Config


def posted(size):
    return {"documents": [{"text": "The storm passed." + " " * size}]}


def test_very_large_requests_queue_only_so_far_and_smaller_ones_pass(data):
    app = create_app(Config(Location(data)))

    def post(size):
        return app.test_client().post("/api/digest", json=posted(size))

    with ThreadPoolExecutor(4) as pool:
        with app.extensions["hitgist"].bodies.turn(2_000_000):
            replies = as_completed([pool.submit(post, 1_100_000) for _ in range(4)])
            for refused in (reply.result() for reply in islice(replies, 2)):
                assert refused.status_code == 429 and refused.headers["Retry-After"]
                assert "3 very large requests" in refused.json["error"]
            assert post(300_000).status_code == post(0).status_code == 200
        assert [reply.result().status_code for reply in replies] == [200, 200]


def test_close_readings_queue_while_searches_and_quick_digests_pass(
    data, models_installed, monkeypatch
):
    queues = engine_queues()
    monkeypatch.setattr("webapp.app.engine_queues", lambda: queues)
    app = create_app(Config(Location(data)))
    question = "/api/answer?q=Why+was+Napoleon+exiled"

    def get(url):
        return app.test_client().get(url)

    with ThreadPoolExecutor(15) as pool:
        with queues.close_reading.turn(), queues.close_reading.turn():
            replies = as_completed([pool.submit(get, question) for _ in range(15)])
            refused = next(replies).result()
            assert refused.status_code == 429 and "16 close readings" in refused.json["error"]
            for url in (
                "/health",
                "/api/search?q=napoleon",
                "/api/digest?q=napoleon&reading=quick",
            ):
                assert get(url).status_code == 200
            page = get("/?q=Why+was+Napoleon+exiled").text
            assert "Saint Helena" in page and "16 close readings" in page
        assert {reply.result().json["reading"] for reply in replies} == {"close"}
