hollowrun_tests(app hollowrun_app)
