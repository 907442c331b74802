hollowrun_module(campaign PUBLIC hollowrun_island hollowrun_sim hollowrun_gen PRIVATE fmt::fmt)
