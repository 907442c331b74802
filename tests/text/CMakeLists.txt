hollowrun_tests(text hollowrun_text)
