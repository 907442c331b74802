hollowrun_module(level PUBLIC hollowrun_core)
