from mtproof.lab.pipeline.labels import add_labels

add_labels()
