from mtproof.lab.pipeline.translator_metrics import translate_dev

translate_dev()
