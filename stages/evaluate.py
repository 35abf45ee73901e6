from mtproof.lab.pipeline.evaluation import evaluate

evaluate()
