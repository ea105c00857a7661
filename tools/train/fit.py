"""Fits one model on the rows in a folder, once for each fold left out and once on all rows.

The rows come from the engine's own feature code, and the results go back as JSON: see learner.ts.
"""

import json
import sys
from pathlib import Path

import lightgbm
import numpy as np
from scipy import optimize, sparse, special

folder = Path(sys.argv[1])
job = json.loads((folder / "job.json").read_text())


def column(name, dtype=np.float32):
    return np.fromfile(folder / name, dtype=dtype)


labels, weights, folds = column("labels"), column("weights"), column("folds")
subsets = [np.flatnonzero(folds != fold) for fold in range(job["folds"])] + [np.arange(len(labels))]


def fit_words(rows, label, weight):
    """Logistic regression. The intercept is fitted and dropped, so an unknown word counts for nothing."""

    def loss(parameters):
        coefficients = parameters[1:]
        logits = rows @ coefficients + parameters[0]
        errors = weight * (special.expit(logits) - label)
        value = weight @ (np.logaddexp(0, logits) - label * logits) + job["penalty"] * coefficients @ coefficients / 2
        return value, np.concatenate([[errors.sum()], rows.T @ errors + job["penalty"] * coefficients])

    start = np.zeros(rows.shape[1] + 1)
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 25}).x[1:]


def fit_best_words(rows, label, weight):
    """Fits all words, then only those that mattered most, since every word costs time when the engine starts."""
    effect = np.abs(fit_words(rows, label, weight)) * np.sqrt(rows.power(2).T @ weight)
    best = np.sort(np.argsort(-effect, kind="stable")[: job["most"]])
    coefficients = np.zeros(rows.shape[1])
    coefficients[best] = fit_words(rows[:, best], label, weight)
    return coefficients.tolist()


def fit_trees(data):
    booster = lightgbm.train(parameters, data)
    return [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]]


if job["kind"] == "words":
    parts = (column("values").astype(float), column("columns", np.int32), np.append(0, column("ends", np.int32)))
    matrix = sparse.csr_matrix(parts, shape=(len(labels), job["width"]))
    results = [fit_best_words(matrix[subset], labels[subset], weights[subset]) for subset in subsets]
else:
    parameters = {
        "objective": "cross_entropy",
        "max_bin": 63,
        "use_missing": False,
        "seed": 7,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbose": -1,
        **job["parameters"],
    }
    data = lightgbm.Dataset(column("values").reshape(len(labels), -1), labels, weight=weights, init_score=column("starts"), params=parameters)
    results = [fit_trees(data.subset(subset)) for subset in subsets]

(folder / "results.json").write_text(json.dumps(results))
