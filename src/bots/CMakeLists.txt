hollowrun_module(bots PUBLIC hollowrun_proof)
