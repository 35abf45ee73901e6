from mtproof.lab.pipeline.own_system import translate_systems

translate_systems()
