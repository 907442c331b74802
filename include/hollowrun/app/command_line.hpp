#pragma once

namespace hollowrun::app {

/// The whole program. Takes `main`'s arguments, in UTF-8, and gives its exit status.
int run_command_line(int count, const char* const* arguments);

}  // namespace hollowrun::app
