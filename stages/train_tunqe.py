from mtproof.lab.models.tunqe.stage import train_model

train_model()
