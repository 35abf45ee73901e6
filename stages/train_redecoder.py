from mtproof.lab.models.redecoder.stage import train_model

train_model()
