from mtproof.lab.models.stack.stage import train_model

train_model()
