#pragma once

#include <stdexcept>

namespace hollowrun {

/// Input that is refused, or an output that cannot be written. The message is one line for the
/// user: it names the cause and, where there is one, the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace hollowrun
