"""Scratch projects in git."""

import subprocess

_SETTINGS = ("user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false")


def git(folder, *arguments):
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    return subprocess.check_output(["git", *settings, *arguments], cwd=folder, encoding="utf-8")


def commit(folder):
    """All that is in the folder. It becomes a repository if it is not one."""
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"]):
        git(folder, *arguments)
