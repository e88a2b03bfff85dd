import pytest

from chaseace import cli
from chaseace.cli import lab, shipped

FORK = "https://github.com/ms-lee/chaseace"
START = "?urlpath=lab%2Ftree%2Fnotebooks%2Fstart.ipynb"


@pytest.fixture(autouse=True)
def notebooks(tmp_path, monkeypatch):
    folder = tmp_path / "notebooks"
    for name in (
        *("start.ipynb", "01-one.ipynb", "10-ten.ipynb", "teacher/class.ipynb"),
        *("solutions/01-one.ipynb", "my-work/mine.json", ".ipynb_checkpoints/start.ipynb"),
        *("worksheets/437-dice-key.html", "dice/lesson.ipynb", "dice/exercises.py"),
        *("../worksheets/01-one-key.html", "../worksheets/START-HERE.html"),
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    monkeypatch.setattr(shipped, "NOTEBOOKS", folder)
    monkeypatch.setattr(shipped, "WORKSHEETS", tmp_path / "worksheets")


def on(host):
    return f"git/https%3A%2F%2F{host}%2Fme%2Face"


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {
        shipped.LEDGER
    }


def test_only_a_teacher_gets_the_answers(tmp_path, capsys):
    folder = tmp_path / "new" / "Zoë's lessons"
    assert cli.main(["copy", str(folder)]) == 0
    students = files(folder)
    assert students == {
        *("start.ipynb", "01-one.ipynb", "10-ten.ipynb"),
        *("teacher/class.ipynb", "teacher/real-hands.csv"),
    }
    assert cli.main(["copy", str(folder), "--teacher"]) == 0
    assert files(folder) - students == {
        *("solutions/01-one.ipynb", "worksheets/01-one-key.html", "worksheets/437-dice-key.html"),
        *("dice/lesson.ipynb", "dice/exercises.py", "START-HERE.html"),
    }
    assert capsys.readouterr().out.endswith(f"Start with {folder / 'START-HERE.html'}\n")


def test_copying_again_keeps_work_and_brings_back_what_was_deleted(tmp_path, capsys):
    folder = tmp_path / "lessons"
    cli.main(["copy", str(folder)])
    (folder / "01-one.ipynb").write_text("my work")
    (folder / "10-ten.ipynb").unlink()
    cli.main(["copy", str(folder)])
    assert (folder / "01-one.ipynb").read_text() == "my work"
    assert (folder / "10-ten.ipynb").read_text() == "10-ten.ipynb"
    assert "copied: 1. Already there, and left as they are: 4." in capsys.readouterr().out


def test_a_folder_that_cannot_be_made_gets_a_message(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert cli.main(["copy", str(tmp_path / "file")]) == 1
    assert "choose another folder" in capsys.readouterr().err
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (FORK, "gh/ms-lee/chaseace/HEAD"),
        (f" {FORK}.git/ ", "gh/ms-lee/chaseace/HEAD"),
        (f"{FORK}?tab=readme-ov-file#top", "gh/ms-lee/chaseace/HEAD"),
        ("www.GitHub.com/ms-lee/chaseace", "gh/ms-lee/chaseace/HEAD"),
        ("git@github.com:ms-lee/chaseace.git", "gh/ms-lee/chaseace/HEAD"),
        (f"{FORK}/tree/year/12", "gh/ms-lee/chaseace/year%2F12"),
        ("https://gitlab.com/school/maths/ace/-/tree/main", "gl/school%2Fmaths%2Face/main"),
        (f"{FORK}/tree/main/notebooks", "gh/ms-lee/chaseace/main"),
        (f"{FORK}/tree/main/anything/else", "gh/ms-lee/chaseace/main"),
        (f"{FORK}/tree/year/12/docs/worksheets", "gh/ms-lee/chaseace/year%2F12"),
        (f"{FORK}/tree/caf%C3%A9", "gh/ms-lee/chaseace/caf%C3%A9"),
        (f"{FORK}/blob/spring/README.md", "gh/ms-lee/chaseace/spring"),
        (f"{FORK}/commit/0a1b2c3d", "gh/ms-lee/chaseace/0a1b2c3d"),
        (f"{FORK}/releases/tag/v2.0", "gh/ms-lee/chaseace/v2.0"),
        (f"{FORK}/issues/3", "gh/ms-lee/chaseace/HEAD"),
        ("ssh://git@github.com:22/ms-lee/chaseace.git", "gh/ms-lee/chaseace/HEAD"),
        ("gitlab.com/school/src/ace/-/blob/v2/README.md?x=1", "gl/school%2Fsrc%2Face/v2"),
        ("https://codeberg.org/me/ace/src/branch/main/notebooks", f"{on('codeberg.org')}/main"),
        ("https://codeberg.org/me/ace/src/tag/v2/README.md", f"{on('codeberg.org')}/v2"),
        ("https://me@bitbucket.org/me/ace/src/master/docs/", f"{on('bitbucket.org')}/master"),
        ("https://git.example.org:8443/me/ace", f"{on('git.example.org%3A8443')}/HEAD"),
        ("git.example.org:8443/me/ace/src/branch/v2", f"{on('git.example.org%3A8443')}/v2"),
        ("http://git.example.org/me/ace", "git/http%3A%2F%2Fgit.example.org%2Fme%2Face/HEAD"),
        ("https://git.example.org/me/ace.git", "git/https%3A%2F%2Fgit.example.org%2Fme%2Face/HEAD"),
    ],
)
def test_link(address, expected, capsys):
    assert cli.main(["link", address]) == 0
    link, _, badge, *colab = capsys.readouterr().out.splitlines()
    assert link == f"https://mybinder.org/v2/{expected}{START}"
    assert badge == f"[![Open in Binder](https://mybinder.org/badge_logo.svg)]({link})"
    assert bool(colab) == expected.startswith("gh/")


def test_the_links_for_colab_and_for_a_hub(capsys):
    cli.main(["link", FORK])
    colab = "https://colab.research.google.com/github/ms-lee/chaseace/blob/main/notebooks"
    assert capsys.readouterr().out.split()[-1] == f"{colab}/01-one.ipynb"
    for hub in ("https://hub.test/maths", "https://hub.test/maths/user/ms-lee/lab"):
        cli.main(["link", f"{FORK}/tree/main", "10", "--hub", hub])
        assert capsys.readouterr().out == (
            "https://hub.test/maths/hub/user-redirect/git-pull"
            "?repo=https%3A%2F%2Fgithub.com%2Fms-lee%2Fchaseace&branch=students"
            "&urlpath=lab%2Ftree%2Fchaseace%2F10-ten.ipynb\n"
        )
    assert cli.main(["link", FORK, "--hub", "our hub"]) == 1


@pytest.mark.parametrize(
    ("lesson", "page"),
    [
        *((typed, "01-one.ipynb") for typed in ("1", "01", "01-one", "01-one.ipynb")),
        ("10", "10-ten.ipynb"),
        ("437-dice", "437-dice.ipynb"),
        ("Teacher", "teacher%2Fclass.ipynb"),
    ],
)
def test_link_to_a_lesson_on_a_tag(lesson, page, capsys):
    cli.main(["link", FORK, lesson, "--ref", "v1"])
    assert (
        capsys.readouterr().out.split()[0].endswith(f"/v1?urlpath=lab%2Ftree%2Fnotebooks%2F{page}")
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([FORK, "11"], "Choose from start, teacher, 1, 10"),
        (["chaseace"], "not the address"),
        (["https://github.com/ms-lee"], "not the address"),
        ([f"{FORK}/pull/3"], "Which branch"),
        (["https://ms-lee.github.io/chaseace/notebooks"], "not the address"),
        (["https://mybinder.org/v2/gh/ms-lee/chaseace/HEAD"], "not the address"),
        (["https://git.example.org/projects/X/repos/ace/browse"], "not the address"),
        (["https://git.example.org:port/me/ace"], "not the address"),
        (["ssh://git@git.example.org:2222/me/ace.git"], "address in a browser"),
        (["http://192.168.1.5:3000/me/ace"], "can't reach"),
        (["https://me:hunter2@github.com/ms-lee/chaseace"], "not the address"),
    ],
)
def test_a_link_that_would_be_dead_is_refused(arguments, message, capsys):
    assert cli.main(["link", *arguments]) == 1
    printed = capsys.readouterr()
    assert (printed.out, message in printed.err, "hunter2" in printed.err) == ("", True, False)


def test_the_address_of_a_notebook_links_to_the_students_copy(capsys):
    cli.main(["link", f"{FORK}/blob/main/notebooks/solutions/10-ten.ipynb"])
    assert capsys.readouterr().out.split()[0].endswith("notebooks%2F10-ten.ipynb")


def test_an_own_lesson_is_found_by_its_number(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "437-dice.ipynb").touch()
    cli.main(["link", FORK, "437"])
    assert capsys.readouterr().out.split()[0].endswith("notebooks%2F437-dice.ipynb")


@pytest.mark.parametrize(
    ("arguments", "asks"),
    [(["tree/dev/mine"], True), (["tree/dev/mine", "--ref=dev"], False), (["tree/main/x"], False)],
)
def test_it_asks_when_the_branch_is_a_guess(arguments, asks, capsys):
    cli.main(["link", f"{FORK}/{arguments[0]}", *arguments[1:]])
    assert ("Is the branch called dev/mine?" in capsys.readouterr().err) == asks


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The command that would start JupyterLab."""
    command = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(lab, "open_lessons", lambda *how: command.extend(lab.jupyter_command(*how)))
    return command


@pytest.mark.parametrize(
    "options",
    [
        "--ip 127.0.0.1",
        "--no-browser --ip=127.0.0.1 --port-retries 0 -y",
        "--ServerApp.base_url site",
        "--LabApp.default_url /lab --allow-root",
    ],
)
def test_other_options_go_to_jupyterlab_and_none_is_given_twice(options, opened):
    cli.main(["--teacher", *options.split()])
    assert " ".join(opened).endswith(options)
    names = [word.partition("=")[0] for word in opened if word.startswith("--")]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("option", ["--dir", "--notebook-dir", "--ServerApp.root_dir"])
def test_the_folder_that_jupyterlab_opens_is_the_one_with_the_lessons(option, opened, tmp_path):
    cli.main([option, "copy", "--port", "9"])
    assert f"--ServerApp.root_dir={tmp_path.resolve() / 'copy'}" in opened
    assert opened[-1] == "--port=9"
    assert "start.ipynb" in files(tmp_path / "copy")


@pytest.mark.parametrize("words", ["cpoy here", "--no-browser copy here", "copy here --ip 1"])
def test_a_mistyped_subcommand_starts_nothing(words, opened, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        cli.main(words.split())
    assert opened == []
    assert not (tmp_path / "here").exists()
