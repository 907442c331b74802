#include "hollowrun/gen/zone.hpp"

#include <fmt/core.h>

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::gen {

const Zone& zone_named(const Zones& zones, std::string_view name) {
  std::string known;
  for (const Zone& zone : zones) {
    if (zone.name == name) return zone;
    known += (known.empty() ? "" : ", ") + zone.name;
  }
  throw InputError(fmt::format("there is no zone '{}'; the zones are {}", name, known));
}

}  // namespace hollowrun::gen
