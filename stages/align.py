from mtproof.lab.pipeline.labels import align

align()
