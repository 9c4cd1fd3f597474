"""How well a classifier tells the words apart (§7.1.2)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Quality:
    """A rate is None where the words have no case for it.

    What the thesis calls PPV and NPV are, by its own matrices, `sensitivity` and `specificity`. What it calls
    ROC AUC is their mean, `balanced_accuracy`: it drew the curve from the classes, not from the probabilities.
    """

    roc_auc: float | None
    pr_auc: float | None
    precision: float | None
    sensitivity: float | None
    specificity: float | None
    balanced_accuracy: float | None
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int


def measure(labels: Sequence[bool], chances: Sequence[float]) -> Quality:
    from sklearn.metrics import average_precision_score, roc_auc_score

    cells = Counter(zip(labels, (chance > 0.5 for chance in chances), strict=True))
    hits, false_alarms, misses, rest = cells[True, True], cells[False, True], cells[True, False], cells[False, False]
    both = len(set(labels)) == 2
    return Quality(
        roc_auc=float(roc_auc_score(labels, chances)) if both else None,
        pr_auc=float(average_precision_score(labels, chances)) if both else None,
        precision=share(hits, hits + false_alarms),
        sensitivity=share(hits, hits + misses),
        specificity=share(rest, rest + false_alarms),
        balanced_accuracy=(hits / (hits + misses) + rest / (rest + false_alarms)) / 2 if both else None,
        true_positives=hits,
        false_positives=false_alarms,
        false_negatives=misses,
        true_negatives=rest,
    )


def share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
