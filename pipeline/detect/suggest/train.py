"""Trains the classifier: `make train`, or `python -m pipeline.detect.suggest.train FILE…`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from pipeline.core.signals import SIGNALS
from pipeline.core.text.folding import fold
from pipeline.detect.detector import Detector
from pipeline.detect.suggest.classifier import PROBE, WEIGHTS_FILE, Classifier
from pipeline.detect.suggest.encoder import DIMENSIONS, Encoder
from pipeline.detect.suggest.features import features_of
from pipeline.records.jsonl import LabelledRow, read_rows
from pipeline.rubric.builtin import builtin_rubric

# Both gave the best recall at a precision of 0.6, on batches that were not trained on.
_VECTOR_SCALE = 0.7
_INVERSE_REGULARISATION = 10


def train(rows: Sequence[LabelledRow], encoder: Encoder) -> Classifier:
    detector = Detector(builtin_rubric())
    vectors = encoder.encode([fold(row.text)[0] for row in rows])
    vectorizer = TfidfVectorizer(analyzer=lambda text: features_of(text, detector), min_df=2)
    inputs = hstack(
        [csr_matrix(vectors * _VECTOR_SCALE), vectorizer.fit_transform(row.text for row in rows)]
    ).tocsr()
    models = [
        LogisticRegression(C=_INVERSE_REGULARISATION, solver="liblinear", random_state=0).fit(
            inputs, [signal in row.signals for row in rows]
        )
        for signal in SIGNALS
    ]
    weights = np.column_stack([model.coef_[0] for model in models]).astype(np.float32)
    return Classifier(
        features=list(vectorizer.get_feature_names_out()),
        rarity=vectorizer.idf_.astype(np.float32),
        feature_weights=weights[DIMENSIONS:],
        vector_weights=weights[:DIMENSIONS] * _VECTOR_SCALE,
        bias=np.array([model.intercept_[0] for model in models], np.float32),
        mean_vector=vectors.mean(axis=0),
        probe_vector=encoder.encode([PROBE])[0],
    )


def main(files: Sequence[str]) -> None:
    rows = [
        row
        for file in sorted(files)
        for row in read_rows(Path(file).read_bytes(), file, LabelledRow)[0].values()
    ]
    train(rows, Encoder()).save()
    print(f"Trained on {len(rows):,} examples, and wrote {WEIGHTS_FILE.name}.")


if __name__ == "__main__":
    main(sys.argv[1:])
