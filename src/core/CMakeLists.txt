hollowrun_module(core PUBLIC Threads::Threads)
