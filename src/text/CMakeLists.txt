hollowrun_module(text PUBLIC hollowrun_core fmt::fmt PRIVATE Intl::Intl)
