from mtproof.lab.models.tagger.stage import train_model

train_model()
