"""Scratch copies of the tea timer of examples/."""

import re
import shutil

from tests.goldframe.support.kettle import EXAMPLE, Kettle


def whole_timer(root):
    """With its variants, `mono` and `colour`."""
    timer = Kettle(root, EXAMPLE.with_name("timer"))
    shutil.rmtree(timer / ".goldframe", ignore_errors=True)
    return timer


def plain_timer(root):
    """The 1-bit model alone, as a suite without variants."""
    timer = whole_timer(root)
    variants = r"(?s)# The timer's two models.*?(?=\[catalog\])"
    timer.write("goldframe.toml", re.sub(variants, "", timer.read("goldframe.toml")))
    timer.edit("goldframe.toml", "buffer =", 'layout = "pages"\nbuffer =')
    timer.edit("goldframe.toml", '"src/font.c"', '"src/gfx.c", "src/font.c"')
    shutil.rmtree(timer / "colour")
    (timer / "test/goldens/mono").rename(timer / "test/mono")
    shutil.rmtree(timer / "test/goldens")
    (timer / "test/mono").rename(timer / "test/goldens")
    return timer
