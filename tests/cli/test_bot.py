import json
import subprocess
import sys

BOT = [sys.executable, "-m", "rummikub", "bot"]
LINE = {"table": [["r4", "r5", "r6"]], "rack": ["r7"], "pool": 9, "opponents": [{"tiles": 9, "opened": True}]}
OUT = [["r4", "r5", "r6", "r7"]]


def test_each_line_is_answered_before_the_next_and_bad_ones_do_not_stop_the_run():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*BOT, "--level", "master", "--think", "5"], text=True, **pipes) as process:

        def ask(**changes):
            print(json.dumps(LINE | changes), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert ask(id=1) == {"id": 1, "table": OUT}
        assert ask(pool="many")["error"] == "bad_position"
        assert ask(rack=["k1"], passes=0, history=[])["table"] is None
        assert ask(history="unreadable")["table"] == ask(history=[3])["table"] == OUT
        assert process.communicate()[1].count("Playing without the history") == 1
    assert process.returncode == 1


def test_a_seed_repeats_the_choices():
    def answers(seed):
        lines = (json.dumps(LINE | {"rack": ["r7", "k1"]}) + "\n") * 40
        return subprocess.check_output([*BOT, "--level", "beginner", "--seed", seed], input=lines, text=True)

    assert answers("1") == answers("1") != answers("2")


def test_an_unknown_level_is_refused_with_the_choices():
    done = subprocess.run([*BOT, "--level", "wizard"], input="", capture_output=True, text=True)
    assert done.returncode == 2
    assert "'wizard'. Choose from beginner" in done.stderr
