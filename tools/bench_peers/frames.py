"""Ready-made frames, by name. The benchmark copies this and one peer's test to a scratch folder."""

import json
from pathlib import Path

SIZE = (64, 128)
FRAMES: dict[str, str] = json.loads(Path("frames.json").read_bytes())
