from mtproof.lab.models.memory.stage import train_model

train_model()
