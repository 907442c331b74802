hollowrun_module(proof PUBLIC hollowrun_sim PRIVATE fmt::fmt)
