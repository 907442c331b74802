#include "hollowrun/ai/kind.hpp"

#include "hollowrun/core/names.hpp"

namespace hollowrun::ai {

const Kind& kind_named(const Bestiary& bestiary, std::string_view name) {
  return entry_named(bestiary, name, marked("there is no enemy called \"{}\"; the kinds are {}"));
}

}  // namespace hollowrun::ai
