from dicecup.drop_dead import work
from dicecup.drop_dead.work import finish, in_slices, remembered


def test_in_slices_work_pauses_once_its_time_is_up(monkeypatch):
    clock = [0]
    monkeypatch.setattr(work, "perf_counter", lambda: clock[0])

    def ten_ticks():
        for _ in range(10):
            clock[0] += 1
            yield

    assert [clock[0] for _ in in_slices(ten_ticks(), 3)] == [3, 6, 9]


def test_only_the_latest_finished_answers_are_remembered():
    asked = []

    @remembered(2)
    def double(number):
        asked.append(number)
        yield
        return 2 * number

    next(double(1))
    assert [finish(double(number)) for number in (1, 2, 1, 3, 1, 2)] == [2, 4, 2, 6, 2, 4]
    assert asked == [1, 1, 2, 3, 2]
