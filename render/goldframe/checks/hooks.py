"""A hook that nothing calls checks nothing, however green the run looks."""

from __future__ import annotations

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.config.model import FILE_NAME
from goldframe.model.findings import Finding, Kind


def check_hooks(evidence: Evidence) -> CheckResult:
    """A ready hook is many, for all the ways to use its library, and one of them is enough."""
    if not all(map(evidence.saw_whole, evidence.languages)):
        return CheckResult()
    reached = [hook for hook in evidence.hooks if hook.address in evidence.hooks_reached]
    warnings = [
        Finding(
            Kind.HOOK,
            f"no scene calls {hook.function}, so its hook checked nothing",
            file=hook.place.file,
            line=hook.place.line,
        )
        for hook in evidence.hooks
        if not hook.ready and hook not in reached
    ]
    warnings += [
        Finding(
            Kind.HOOK, f"no scene draws with {name}, so its hook checked nothing", file=FILE_NAME
        )
        for name in evidence.config.c.hooks
        if not any(hook.ready == name for hook in reached)
    ]
    return CheckResult(warnings=warnings)
