"""All that needs torch or DVC: the pipeline, and the models that it trains."""

from mtproof.support.extras import require_extra

require_extra("train", "torch", "transformers", "dvc")
