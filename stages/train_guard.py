from mtproof.lab.models.guard.stage import train_model

train_model()
