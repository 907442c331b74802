hollowrun_module(sim PUBLIC hollowrun_ai PRIVATE Threads::Threads)
