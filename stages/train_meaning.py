from mtproof.lab.models.meaning.stage import train_model

train_model()
