#pragma once

#include <functional>

namespace hollowrun {

int core_count();

/// Calls `work` once with each number below `count`, on this thread and on more, up to
/// `most_threads` in all. It returns when they have all stopped, and throws what any of them threw.
/// Loops inside `work` share those threads, and so use the cores that this one leaves idle.
void parallel_for(int count, int most_threads, const std::function<void(int)>& work);

}  // namespace hollowrun
