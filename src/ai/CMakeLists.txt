hollowrun_module(ai PUBLIC hollowrun_nav hollowrun_sense)
