hollowrun_module(gen PUBLIC hollowrun_ai PRIVATE hollowrun_proof fmt::fmt)
