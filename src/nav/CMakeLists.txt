hollowrun_module(nav PUBLIC hollowrun_physics)
