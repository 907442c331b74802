#include "hollowrun/formats/assets.hpp"

#include <algorithm>
#include <array>

#include "hollowrun/formats/toml.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::array<std::string_view, 3> kRoamingNames{"hunts", "paces", "stays"};
constexpr auto kAttackNames = [] {
  std::array<std::string_view, ai::kAttacks.size()> names;
  std::ranges::transform(ai::kAttacks, names.begin(), &ai::Attack::name);
  return names;
}();
constexpr std::array<std::string_view, 3> kWeaknessNames{"wall", "pit", "trap"};
constexpr std::array<std::string_view, 3> kHauntNames{"air", "water", "roofs"};
constexpr std::array<std::string_view, 2> kDreadNames{"fire", "light"};
constexpr int kPaddlingPercent = 55;
constexpr double kFastestTilesPerSecond = 28;

int fixed_point_or(const Toml& value, int fallback, double least, double most, double factor) {
  if (!value.exists()) return fallback;
  value.number(least, most);
  return value.scaled(factor);
}

int speed_or(const Toml& value, int fallback) {
  return fixed_point_or(value, fallback, 1, kFastestTilesPerSecond,
                        double{kUnitsPerTile} / kTicksPerSecond);
}

int ticks_or_none(const Toml& value) { return fixed_point_or(value, 0, 0, 60, kTicksPerSecond); }

void read_size(const Toml& value, double widest, int& half_width, int& height) {
  if (!value.exists()) return;
  const std::vector<Toml> sides = value.items();
  if (sides.size() != 2) value.refuse("must be [width, height]");
  half_width = fixed_point_or(sides[0], 0, 0.5, widest, kUnitsPerTile / 2.0);
  height = fixed_point_or(sides[1], 0, 0.5, 2.9, kUnitsPerTile);
}

physics::Tuning read_tuning(const Toml& row, ai::Roaming roaming) {
  physics::Tuning tuning{.nimble = false};
  read_size(row["body"], 0.98, tuning.half_width, tuning.height);
  tuning.run_speed = speed_or(row["run"], tuning.run_speed);
  tuning.air_speed = speed_or(row["air"], tuning.air_speed);
  tuning.jump_speed = speed_or(row["jump"], tuning.jump_speed);
  tuning.sneak_speed = std::min(tuning.sneak_speed, tuning.run_speed);
  tuning.swim_speed = std::max(1, tuning.run_speed * kPaddlingPercent / 100);
  tuning.flies = row["flies"].flag_or(false);
  if (row["haunt"].exists()) {
    tuning.haunt = row["haunt"].choice<physics::Haunt>(kHauntNames);
    if (!tuning.flies) row["haunt"].refuse("is only for a kind that flies");
  }
  if (tuning.flies && tuning.height >= kUnitsPerTile)
    row["body"].refuse("of a flier must be under 1 high");
  if (roaming != ai::Roaming::hunts) tuning.jump_speed = 0;
  if (roaming == ai::Roaming::stays) tuning.run_speed = 1;
  return tuning;
}

ai::Kind read_kind(const std::string& name, const Toml& row) {
  row.allow_only(
      {"title",         "body",       "touch",      "run",        "air",           "jump",
       "flies",         "roaming",    "attack",     "charge",     "wind_up",       "sight",
       "hearing",       "calls",      "tracks",     "stompable",  "squashable",    "stun",
       "search",        "gems",       "weaknesses", "light",      "gallop",        "hands",
       "roams",         "takes_bait", "shuns",      "fears",      "eats",          "follows",
       "tramples",      "flees",      "watchful",   "plates",     "haunt",         "dark_sight",
       "feels_strokes", "mimics",     "petrifies",  "bears_lamp", "springs_traps", "sets_snares"});
  ai::Kind kind{.name = name, .title = row["title"].text_or(name)};
  if (row["roaming"].exists()) kind.roaming = row["roaming"].choice<ai::Roaming>(kRoamingNames);
  if (row["attack"].exists())
    kind.attack = ai::kAttacks.at(row["attack"].choice<std::size_t>(kAttackNames));
  kind.tuning = read_tuning(row, kind.roaming);
  kind.touch_half_width = kind.tuning.half_width;
  kind.touch_height = kind.tuning.height;
  read_size(row["touch"], 4, kind.touch_half_width, kind.touch_height);
  kind.wind_up_ticks = ticks_or_none(row["wind_up"]);
  if (kind.attack.winds_up() && kind.wind_up_ticks == 0) {
    row["wind_up"].refuse("is needed: every attack but touch has one");
  }
  kind.charge_speed = speed_or(row["charge"], 2 * kind.tuning.run_speed);
  kind.gallop_speed = speed_or(row["gallop"], 0);
  kind.sight_range = fixed_point_or(row["sight"], 0, 0, 60, kUnitsPerTile);
  kind.dark_sight_range = fixed_point_or(row["dark_sight"], 0, 0, 60, kUnitsPerTile);
  kind.hearing_percent = row["hearing"].integer_or(0, 0, 300);
  kind.calls = row["calls"].flag_or(false);
  kind.tracks = row["tracks"].flag_or(false);
  kind.stompable = row["stompable"].flag_or(true);
  kind.squashable = row["squashable"].flag_or(false);
  kind.light = row["light"].flag_or(false);
  kind.hands = row["hands"].flag_or(false);
  kind.roams = row["roams"].flag_or(false);
  kind.flees = row["flees"].flag_or(false);
  kind.watchful = row["watchful"].flag_or(false);
  kind.plates = row["plates"].integer_or(0, 0, 8);
  kind.feels_strokes = row["feels_strokes"].flag_or(false);
  kind.mimics = row["mimics"].flag_or(false);
  kind.petrifies = row["petrifies"].flag_or(false);
  kind.bears_lamp = row["bears_lamp"].flag_or(false);
  kind.springs_traps = row["springs_traps"].flag_or(false);
  kind.sets_snares = row["sets_snares"].flag_or(false);
  if (kind.springs_traps && !kind.hands) row["springs_traps"].refuse("needs hands");
  kind.takes_bait = row["takes_bait"].flag_or(false);
  for (const Toml& dread : row["shuns"].items())
    (dread.choice<int>(kDreadNames) == 0 ? kind.shuns_fire : kind.shuns_light) = true;
  kind.stun_ticks = ticks_or_none(row["stun"]);
  kind.search_ticks = ticks_or_none(row["search"]);
  kind.gems = row["gems"].integer_or(0, 0, 50);
  for (const Toml& weakness : row["weaknesses"].items()) {
    kind.weaknesses.push_back(weakness.choice<ai::Weakness>(kWeaknessNames));
  }
  if (kind.is_boss() && kind.is_quarry())
    row["weaknesses"].refuse("cannot go with plates or flees");
  return kind;
}

void read_relations(ai::Kind& kind, const Toml& row, const std::vector<std::string>& kinds) {
  for (std::size_t relation = 1; relation < ai::kRelationNames.size(); ++relation) {
    for (const Toml& other : row[ai::kRelationNames.at(relation)].items()) {
      const std::string name = other.text();
      if (std::ranges::count(kinds, name) == 0) other.refuse("names no kind in this file");
      kind.relations[name] = static_cast<ai::Relation>(relation);
    }
  }
}

}  // namespace

ai::Bestiary load_bestiary(const std::filesystem::path& assets) {
  const Toml table = Toml::read(assets / "enemies.toml");
  ai::Bestiary bestiary;
  for (const std::string& name : table.keys()) bestiary.push_back(read_kind(name, table[name]));
  for (ai::Kind& kind : bestiary) read_relations(kind, table[kind.name], table.keys());
  if (bestiary.empty()) table.refuse("has no enemies");
  return bestiary;
}

}  // namespace hollowrun::formats
