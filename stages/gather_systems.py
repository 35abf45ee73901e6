from mtproof.lab.pipeline.systems import gather_systems

gather_systems()
