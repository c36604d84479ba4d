"""However a scene's process ends, that scene is named and the others run."""

import os

import pytest

from tests.goldframe.support.kettle import FRAMES

INCLUDES = "\n".join(f"#include <{name}.h>" for name in ("pthread", "signal", "stdlib", "unistd"))
ENDINGS = {
    "fork": ("fork();", "called fork()"),
    "fork_twice": ("fork(); fork();", "called fork()"),
    "daemon": ("if(fork()) _exit(0); setsid();", "status 0"),
    "child_keeps_the_pipe": ("if(!fork()) pause(); _exit(3);", "status 3"),
    "exec": ('execlp("true", "true", (char*)0);', "status 0"),
    "exec_that_stays": ('signal(SIGALRM, SIG_IGN); execlp("cat", "cat", "fifo", NULL);', "exec"),
    "close_all": ("for(int fd = 0; fd < 1024; fd++) close(fd);", "closed goldframe's file"),
    "write_to_all": ('for(int fd = 3; fd < 1024; fd++) (void)!write(fd, "junk", 4);', "wrote to"),
    "interrupt": ("raise(SIGINT);", "SIGINT"),
    "kill_group": ("kill(0, SIGKILL);", "SIGKILL"),
    "terminate": ("raise(SIGTERM);", "SIGTERM"),
    "end_thread": ("pthread_exit(NULL);", "status 0"),
}
LEAVE_A_THREAD = """
import os, threading, time
from .home import draw

def end_when_told():
    while not os.path.exists("go"):
        time.sleep(0.001)
    os.remove("go")
    os._exit(5)

@scene
def a_guilty(app):
    threading.Thread(target=end_when_told).start()
    return draw(app)

@scene
def b_innocent(app):
    if threading.active_count() > 1:
        open("go", "w").close()
        time.sleep(60)
    return draw(app)
"""


def crashes(report):
    return {f.get("frame"): f["message"] for f in report["findings"] if f["kind"] == "crash"}


def test_each_ending_in_c_is_laid_at_its_own_scene(kettle):
    os.mkfifo(kettle / "fifo")
    cases = " ".join(f"if(n == {n}) {{ {body} }}" for n, (body, _) in enumerate(ENDINGS.values()))
    kettle.add_c("void end(int n)", cases, INCLUDES)
    numbers = {name: number for number, name in enumerate(ENDINGS)}
    kettle.add_scenes(
        "late", f"@scene(each={numbers})\ndef by(app, n):\n app.lib.end(n)\n return bytes(1024)"
    )
    report = kettle.run("check", "--lang", "en", "--json").json
    said = crashes(report)
    assert list(said) == [f"en/late/by_{name}" for name in ENDINGS]
    assert [n for n, (_, cause) in ENDINGS.items() if cause not in said[f"en/late/by_{n}"]] == []
    assert len(report["findings"]) == len(ENDINGS)
    assert report["frames"] == len(list(kettle.root.glob("goldens/en/*/*.png")))


@pytest.mark.parametrize(
    "body",
    [
        "if not os.fork(): raise SystemExit",
        "raise KeyboardInterrupt",
        "threading.Thread(target=os._exit, args=[4]).start()",
        "os.kill(os.getpid(), signal.SIGRTMIN + 1 if hasattr(signal, 'SIGRTMIN') else 9)",
    ],
)
def test_ending_in_python_is_laid_at_its_own_scene(kettle, body):
    source = f"import os, signal, threading\n@scene\ndef one(app):\n {body}\n return bytes(1024)"
    kettle.add_scenes("late", source)
    report = kettle.run("check", "--json").json
    assert [f["frame"] for f in report["findings"]] == ["en/late/one", "de/late/one"]
    assert report["frames"] == FRAMES


@pytest.mark.parametrize(
    "body",
    [
        "if not os.fork(): os._exit(0)",
        "subprocess.Popen(['sleep', '60'])",
        "print('x'); os.close(1); os.close(2)",
        "os.chdir('/')",
    ],
)
def test_scene_that_leaves_its_process_alive_is_no_fault(kettle, body):
    kettle.add_scenes(
        "late", f"import os, subprocess\n@scene\ndef one(app):\n {body}\n return bytes(1024)"
    )
    assert kettle.run("update").status == 0
    assert kettle.findings() == []


def test_thread_that_ends_the_process_later_is_laid_at_the_scene_that_left_it(kettle):
    kettle.add_scenes("late", LEAVE_A_THREAD)
    report = kettle.run("check", "en/late", "--json").json
    [(frame, message)] = crashes(report).items()
    assert (frame, report["frames"]) == ("en/late/a_guilty", 2)
    assert "during en/late/b_innocent" in message


def test_crash_that_does_not_come_again_still_fails_the_run(kettle):
    kettle.add_scenes(
        "late",
        "import os\n@scene\ndef one(app):\n"
        " if not os.path.exists('once'): os.mkdir('once'); os.abort()\n return bytes(1024)",
    )
    [message] = crashes(kettle.run("check", "--json").json).values()
    assert "during en/late/one" in message
    assert "SIGABRT" in message


def test_unfinished_line_is_quoted_without_pythons_stack(kettle):
    kettle.add_scenes("late", "import os\n@scene\ndef one(app):\n os.write(1, b'oh'); os.abort()")
    assert kettle.only("crash", "check", "en/late")["message"].endswith("it printed:\noh")


def test_module_that_ends_the_process_as_it_is_imported_is_named(kettle):
    kettle.add_scenes("late", "import os; os._exit(0)")
    assert "scenes/late.py: while the scenes were imported" in kettle.refusal()


def test_explore_names_a_fork_and_shrinks_its_game(kettle):
    kettle.make_playable("if(key == OK) { extern int fork(void); fork(); }")
    finding = kettle.only("crash", "explore", "--games", "1", "--lang", "de")
    assert "called fork()" in finding["message"]
    assert finding["scene"].splitlines()[2:] == ["    app.press('ok')"]


@pytest.mark.slow
def test_stopped_process_is_a_hang(kettle):
    kettle.add_c("void stop(void)", "raise(SIGSTOP);", INCLUDES)
    kettle.add_scenes("late", "@scene\ndef one(app): app.lib.stop()")
    kettle.append("goldframe.toml", "[scenes]\ntimeout = 0.5\n")
    [finding] = kettle.findings("check", "--lang", "en")
    assert (finding["kind"], finding["frame"]) == ("hang", "en/late/one")
