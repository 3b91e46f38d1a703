import unittest

from heist_client import Engine, EngineError


class ClientTest(unittest.TestCase):
    def setUp(self):
        self.engine = self.enterContext(Engine())
        self.match = self.engine.new("legocity", seed=2**63 + 1)

    def test_a_watcher_follows_an_undo(self):
        seen = self.match.play(0, "place D1")["revision"]
        self.match.undo(seen)
        self.match.play(0, "place A4")
        news = self.match.events(revision=seen)
        self.assertEqual(news["since"], 1)
        self.assertIn("A4", news["events"][0]["text"])
        with self.assertRaises(EngineError) as refused:
            self.match.play(0, "place H4", revision=seen)
        self.assertEqual(refused.exception.code, "stale")

    def test_a_search_looks_ahead_on_a_sample(self):
        for _ in range(3):
            self.match.play(0, self.match.moves(0)[0]["json"])
        sample = self.match.sample(0)
        self.assertEqual(sample.position(), self.match.position())
        bricks = sample.outcomes(0, sample.moves(0)[0]["text"])
        self.assertEqual([outcome["odds"] for outcome in bricks], ["1/7"] * 7)
        sample.close()

    def test_a_record_loads(self):
        step = self.match.step(0, "place D1", omit="text", explain=True)
        self.assertNotIn("text", step["view"])
        self.assertEqual(self.engine.load(self.match.save()).status()["turn"], 1)

    def test_a_batch_gives_results_and_errors(self):
        status, error = self.engine.batch([{"call": "status", "match": self.match.number}, {"call": "fly"}])
        self.assertEqual((status["turn"], error.code), (0, "unknown-call"))
        self.assertIn("STEAL-4", self.engine.guide("legocity", "steal-4")["text"])
