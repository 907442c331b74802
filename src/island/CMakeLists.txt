hollowrun_module(island PUBLIC hollowrun_core PRIVATE fmt::fmt)
