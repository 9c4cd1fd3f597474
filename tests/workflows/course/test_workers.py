import os

from frm_workflows.course.workers import Failure, run_all


def test_a_job_that_ends_its_process_takes_no_other_with_it():
    assert dict(run_all(os._exit, [3, 4], 1)) == {
        3: Failure("the process that worked on it ended with status 3"),
        4: Failure("the process that worked on it ended with status 4"),
    }


def test_a_job_that_raises_takes_no_other_with_it():
    answers = dict(run_all(int, ["1", "x", "3"], 2))
    assert (answers["1"], answers["3"]) == (1, 3)
    assert "ValueError" in answers["x"].message
