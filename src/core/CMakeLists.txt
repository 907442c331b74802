hollowrun_module(core PUBLIC Threads::Threads PRIVATE fmt::fmt)
