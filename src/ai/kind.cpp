#include "hollowrun/ai/kind.hpp"

#include "hollowrun/core/input_error.hpp"

namespace hollowrun::ai {

const Kind& kind_named(const Bestiary& bestiary, std::string_view name) {
  std::string known;
  for (const Kind& kind : bestiary) {
    if (kind.name == name) return kind;
    known += (known.empty() ? "" : ", ") + kind.name;
  }
  throw InputError("there is no enemy called \"" + std::string(name) + "\"; the kinds are " +
                   known);
}

}  // namespace hollowrun::ai
