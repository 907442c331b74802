hollowrun_module(replay PUBLIC hollowrun_sim)
