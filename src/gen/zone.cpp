#include "hollowrun/gen/zone.hpp"

#include "hollowrun/core/names.hpp"

namespace hollowrun::gen {

const Zone& zone_named(const Zones& zones, std::string_view name) {
  return entry_named(zones, name, marked("there is no zone called \"{}\"; the zones are {}"));
}

const CaveShape& cave_named(const Zone& zone, std::string_view name) {
  return entry_named(zone.caves, name, marked("this zone has no cave called \"{}\"; it has {}"));
}

}  // namespace hollowrun::gen
