"""Prints what SciPy and statsmodels make of a few made-up samples, for test/lab/statistics.test.ts to check against.

pip install scipy statsmodels
python scripts/lab-reference.py > test/lab/statistics-reference.json && npm run format
"""

import json

import numpy as np
import scipy
import statsmodels
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint


def by_seed(y, x, seeds):
    """Regression on single cases, with the jackknife's error: it is fitted again without each seed."""
    slope = lambda kept: sm.OLS(y[kept], x[kept]).fit().params[-1]
    without = [slope(seeds != seed) for seed in np.unique(seeds)]
    freedom = len(without) - 1
    return slope(seeds >= 0), np.sqrt(freedom * np.var(without)), freedom


def cases(parts, wholes):
    hits = np.concatenate([[1.0] * part + [0.0] * (whole - part) for part, whole in zip(parts, wholes)])
    return hits, np.repeat(np.arange(len(wholes)), wholes)


def tested(value, error, freedom):
    return {"value": value, "interval": stats.t.interval(0.95, freedom, value, error), "p": 2 * stats.t.sf(abs(value / error), freedom)}


rng = np.random.default_rng(8)
before = rng.normal(10, 3, 9).round(1)
after = (before + rng.normal(1, 1.5, 9)).round(1)
paired = stats.ttest_rel(after, before)

parts, wholes = [0, 9, 1, 14, 2, 0, 11, 3], [12, 10, 15, 20, 9, 4, 13, 17]
hits, seeds = cases(parts, wholes)
rate, error, freedom = by_seed(hits, np.ones(len(hits)), seeds)
effective = rate * (1 - rate) / error**2
alpha = 2 * stats.norm.sf(stats.t.ppf(0.975, freedom))

parts2, wholes2 = [10, 2, 12, 9, 8, 7, 3, 15], [11, 14, 13, 18, 8, 9, 12, 16]
hits2, seeds2 = cases(parts2, wholes2)
side = np.r_[np.zeros(len(hits)), np.ones(len(hits2))]

x = rng.random((8, 4)).round(2)
y = (x * rng.normal(2, 3, (8, 1)) + rng.normal(0, 0.5, (8, 4))).round(2)
pearson = stats.pearsonr(x.ravel(), y.ravel())
left_out = [np.arctanh(stats.pearsonr(np.delete(x, i, 0).ravel(), np.delete(y, i, 0).ravel())[0]) for i in range(8)]
jackknife = tested(np.arctanh(pearson[0]), max(np.sqrt(7 * np.var(left_out)), 1 / np.sqrt(29)), 7)

ps = [0.04, 0.001, 0.03, 0.5, 0.012, 0.012, 0.9]

reference = {
    "versions": {"scipy": scipy.__version__, "statsmodels": statsmodels.__version__},
    "student": [{"freedom": n, "reach": stats.t.ppf(0.975, n), "t": t, "p": 2 * stats.t.sf(t, n)} for n, t in [(1, 0.5), (5, 2.6), (29, 9), (9999, 3)]],
    "wilson": [{"hits": k, "n": n, "interval": tuple(stats.binomtest(k, n).proportion_ci(method="wilson"))} for k, n in [(0, 20), (7, 20), (3, 3)]],
    "mean": {"values": before, "value": before.mean(), "sd": stats.tstd(before), "interval": tuple(stats.ttest_1samp(before, 0).confidence_interval())},
    "paired": {"after": after, "value": (after - before).mean(), "interval": tuple(paired.confidence_interval()), "p": paired.pvalue},
    "sign": {"n": 9, "p": stats.binomtest(9, 9).pvalue},
    "rate": {"parts": parts, "wholes": wholes, "value": rate, "interval": proportion_confint(rate * effective, effective, alpha, "wilson")},
    "rates": {"parts": parts2, "wholes": wholes2, **tested(*by_seed(np.r_[hits, hits2], sm.add_constant(side), np.r_[seeds, seeds2]))},
    "pearson": {"x": x, "y": y, "value": pearson[0], "interval": tuple(pearson.confidence_interval())},
    "jackknife": {"value": pearson[0], "interval": np.tanh(jackknife["interval"]), "p": jackknife["p"]},
    "holm": {"ps": ps, "adjusted": multipletests(ps, method="holm")[1]},
}
print(json.dumps(reference, default=lambda value: value.tolist()))
