hollowrun_module(sim PUBLIC hollowrun_ai)
