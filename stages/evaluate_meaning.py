from mtproof.lab.models.meaning.stage import evaluate

evaluate()
