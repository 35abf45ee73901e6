"""Taking turns in batches, and outliving a process."""

import os
from contextlib import closing
from functools import partial
from queue import Queue
from threading import Semaphore

import psutil
import pytest

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.tasks.serving.answers import Answer, Fault, Unavailable
from mtproof.tasks.serving.batcher import BATCH_CHARACTERS, Batcher, Unscored
from mtproof.tasks.serving.lanes import ProcessLane


def units(name, count=1, size=1):
    return [Unit(f"{name}{number}", Segment("a" * size, "b")) for number in range(count)]


class SteppedLane:
    """It shows each batch, and answers it when told to."""

    def __init__(self):
        self.batches, self.steps = Queue(), Semaphore(0)

    def __call__(self, batch):
        self.batches.put([unit.id for unit in batch])
        self.steps.acquire()
        return [Answer(unit.id, ()) for unit in batch]

    def next_batch(self):
        return self.batches.get(timeout=60)


def test_small_requests_join_the_next_batch_of_a_big_one():
    lane = SteppedLane()
    with closing(Batcher([lane], 2000)) as batcher:
        big = batcher.submit(units("big", 1000, 200))
        assert len(lane.next_batch()) < 30
        small = [batcher.submit(units(name)) for name in "xy"]
        lane.steps.release()
        assert {"x0", "y0"} < set(lane.next_batch())
        lane.steps.release()
        assert [x.result(60)[0].json for x in small] == ["x0", "y0"]
        assert not big.done()
        lane.steps.release(1000)
        assert [x.json for x in big.result(60)] == [f"big{number}" for number in range(1000)]


def test_long_segments_go_alone_and_leave_a_lane_free():
    lane = SteppedLane()
    with closing(Batcher([lane, lane], 10)) as batcher:
        long = batcher.submit(units("long", 3, BATCH_CHARACTERS))
        assert lane.next_batch() == ["long0"]
        batcher.submit(units("short"))
        assert lane.next_batch() == ["short0"]
        lane.steps.release(4)
        assert len(long.result(60)) == 3


def test_it_says_when_no_model_can_be_started():
    def lane(batch):
        raise Unavailable("No model.")

    with closing(Batcher([lane], 10)) as batcher:
        with pytest.raises(Unscored):
            batcher.submit(units("x", 2)).result(60)
        assert not batcher.is_available


def test_a_process_that_ends_is_replaced(tmp_path):
    model = tmp_path / "model"
    model.write_text("lambda codes: [__import__('os')._exit(x) if x else 'fine' for x in codes]")
    with closing(ProcessLane(partial(eval, f"eval(open({os.fspath(model)!r}).read())"))) as lane:
        lane.wait_ready()
        psutil.Process(lane.pid).kill()
        assert lane([0]) == ["fine"]
        with pytest.raises(Fault, match="status 3"):
            lane([3])
        model.unlink()
        with pytest.raises(Unavailable):
            lane([0])
