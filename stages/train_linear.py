from mtproof.lab.models.linear.stage import train_model

train_model()
