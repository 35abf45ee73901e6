from mtproof.lab.models.translator.stage import train_model

train_model()
