#pragma once

#include <gmock/gmock.h>

#include <string>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::support {

/// Matches a function that throws an InputError with these words in its message.
inline auto Refuses(const std::string& words) {  // NOLINT(readability-identifier-naming)
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

}  // namespace hollowrun::support
