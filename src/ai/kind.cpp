#include "hollowrun/ai/kind.hpp"

#include "hollowrun/core/names.hpp"

namespace hollowrun::ai {

Kind keeping_up_with(level::Moves moves, Kind kind) {
  constexpr int kTallestCrawler = tiles(1.5);  // A low tunnel still stops the tall ones.
  if (kind.roaming != Roaming::hunts || kind.tuning.flies || kind.is_boss()) return kind;
  kind.tuning.moves = {.slide = moves.slide && kind.tuning.height <= kTallestCrawler,
                       .kick = moves.kick};
  return kind;
}

const Kind& kind_named(const Bestiary& bestiary, std::string_view name) {
  return entry_named(bestiary, name, marked("there is no enemy called \"{}\"; the kinds are {}"));
}

}  // namespace hollowrun::ai
