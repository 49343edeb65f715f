from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

from summarizer.backends.location import Location
from webapp.app import create_app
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
