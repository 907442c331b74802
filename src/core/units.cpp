#include "hollowrun/core/units.hpp"

#include <cmath>

namespace hollowrun {

int square_root(std::int64_t value) {
  // The floating-point root is only a first guess, so its rounding cannot reach the result.
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
  while (root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return static_cast<int>(root);
}

}  // namespace hollowrun
