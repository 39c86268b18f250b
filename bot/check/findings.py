"""One line of the report."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    text: str
    """For a failure, what is wrong and then how to fix it."""
    failed: bool = False

    def __str__(self) -> str:
        return f"{'FAIL' if self.failed else 'ok':<5}{self.subject}: {self.text}"


def failure(subject: str, text: str) -> Finding:
    return Finding(subject, text, failed=True)
