"""The fonts, glyph by glyph, and the ways that a line breaks."""

from goldframe import scene

ASCII = "".join(map(chr, range(0x21, 0x7F)))
MKHEDRULI = "".join(map(chr, range(0x10D0, 0x10F1)))
OTHERS = "„“”‘’«»–—−…·×№ÄÖÜßàáäçèéëìíïñòóöùúü\ufffd"


def in_rows(characters, length):
    return "\n".join(characters[at : at + length] for at in range(0, len(characters), length))


@scene(specimen=True)
def text_ascii(table):
    return table.specimen(in_rows(ASCII, 9), align="left")


@scene(specimen=True)
def text_mtavruli(table):
    """Written in Mkhedruli, and then as the capitals that it is folded onto."""
    return table.specimen(
        in_rows(MKHEDRULI, 9) + "\n\n" + in_rows(MKHEDRULI.upper(), 9), align="left"
    )


@scene(specimen=True)
def text_others(table):
    return table.specimen(in_rows(OTHERS, 8) + "\n|\u00a0|\u202f| |", align="left")


@scene(specimen=True)
def small(table):
    return table.specimen("0123456789\n+-/.:() \ufffd", face="small")


@scene(specimen=True)
def large(table):
    return table.specimen('01234\n56789\n.,-"', face="large")


@scene(specimen=True, each={align: align for align in ("left", "center", "right")})
def breaks(table, align):
    """At a space, a hyphen, a soft hyphen and a newline; never at a no-break space."""
    word = "\u00ad".join(["in", "com", "pre", "hen", "sible"])
    text = f"Lines break at well-placed hyphens, or\nsoft: {word}. Not at 12\u00a0345."
    return table.specimen(text, width=44, align=align)


@scene(specimen=True)
def hyphen_or_minus(table):
    """A line may break after a hyphen, unless a digit stands beside it."""
    return table.specimen("mm -/m\nmm -0m\nmm -9m\nmm -:m\nmm 9-m", width=25, align="left")


@scene(specimen=True, each={"three_lines_fit": 25, "a_pixel_short": 24})
def scrolling(table, height):
    """Only whole lines are shown."""
    return table.specimen("one\ntwo\nthree\nfour\nfive", height=height, first_line=1)


@scene(specimen=True, each={"exactly": 38, "a_pixel_short": 37})
def line_fits(table, width):
    return table.specimen("MMM MMM MMM\u00adMMM\u00adMMM MM-MMM-MMM", width=width, align="left")


@scene(specimen=True)
def overflow(table):
    """What does not fit is cut at the box, on every side."""
    return table.specimen("HHH\nHHHHHH\nHHH\nHHH", width=26, height=29)


@scene(specimen=True)
def missing_glyph(table):
    return table.specimen("a\u0416b\u2660c\U0001f0cfd")
