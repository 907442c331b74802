hollowrun_module(proof PUBLIC hollowrun_sim)
