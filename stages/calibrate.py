from mtproof.lab.pipeline.calibration import calibrate_model

calibrate_model()
