from mtproof.lab.models.multitask.stage import train_model

train_model()
