from mtproof.lab.pipeline.redecoder_metrics import redecode

redecode()
