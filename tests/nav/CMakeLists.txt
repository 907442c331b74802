hollowrun_tests(nav hollowrun_nav)
