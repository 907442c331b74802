hollowrun_module(core)
