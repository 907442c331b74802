#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/campaign/wayside.hpp"
#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/island/walking.hpp"
#include "hollowrun/island/world.hpp"
#include "json.hpp"
#include "saves/hunt_rows.hpp"
#include "saves/save_fields.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kLongestSavedList = 100'000;
constexpr std::size_t kLongestPlaceName = 64;

/// Reads the members of one JSON object. A missing one keeps its default, so that saves from before
/// it was added still open.
class SaveReader {
 public:
  explicit SaveReader(Json object) : object_(std::move(object)) {}

  bool lacks(std::string_view key) const { return !object_[key].exists(); }

  template <typename Number>
  void operator()(std::string_view key, Number& value, std::int64_t least, std::int64_t most) {
    const Json json = object_[key];
    const double number = json.number_or(value);
    if (number < static_cast<double>(least) || number > static_cast<double>(most) ||
        number != std::floor(number)) {
      json.refuse(fmt::format("must be a whole number from {} to {}", least, most));
    }
    value = static_cast<Number>(number);
  }
  template <typename Value>
  void operator()(std::string_view key, Value& value) {
    if (object_[key].exists()) read(object_[key], value);
  }

  template <typename Value, typename Names>
  void named(std::string_view key, Value& value, const Names& names) {
    value = choice<Value>(object_[key], names);
  }
  template <typename Value, typename Names>
  void named(std::string_view key, std::vector<Value>& values, const Names& names) {
    for (const Json& item : object_[key].items(kMostCarried))
      values.push_back(choice<Value>(item, names));
  }

  template <typename Value>
  void rows(std::string_view key, Grid<Value>& grid, std::string_view digits, int width = 1) {
    const std::vector<Json> lines = object_[key].items(kLongestSavedList);
    if (lines.empty()) return;
    const std::size_t length = lines.front().text().size();
    for (const Json& line : lines) {
      if (line.text().size() != length ||
          line.text().find_first_not_of(digits) != std::string::npos) {
        line.refuse(fmt::format("must be {} of the letters {}", length, digits));
      }
    }
    grid = Grid<Value>(static_cast<int>(length) / width, static_cast<int>(lines.size()));
    for_each_tile(grid.bounds(), [&](TilePos at) {
      std::size_t value = 0;
      for (const char digit : std::string_view(lines[at.y].text()).substr(at.x * width, width)) {
        value = value * digits.size() + digits.find(digit);
      }
      grid[at] = static_cast<Value>(value);
    });
  }

 private:
  template <typename Value, typename Names>
  static Value choice(const Json& json, const Names& names) {
    const auto value = enum_named<Value>(names, json.text());
    if (!value) json.refuse("is not a known name");
    return *value;
  }

  static void read(const Json& json, bool& flag) { flag = json.flag(); }
  static void read(const Json& json, std::string& text) { text = json.text(); }
  static void read(const Json& json, sim::HuntSample& sample) { sample = parse_hunt_row(json); }
  static void read(const Json& json, std::vector<bool>& flags) {
    for (const char digit : json.text()) flags.push_back(digit == '1');
  }
  template <typename Item>
  static void read(const Json& json, std::vector<Item>& items) {
    for (const Json& item : json.items(kLongestSavedList)) read(item, items.emplace_back());
  }
  template <typename Record>
  static void read(const Json& json, Record& record) {
    SaveReader reader(json);
    fields(reader, record);
  }

  Json object_;
};

void require_of_save(bool holds, std::string_view what) {
  if (!holds) throw InputError(fmt::format("the save {}", what));
}

void check_saved_island(const island::Map& map) {
  constexpr TileRect kBlock = island::kFirstIsland;
  require_of_save(map.biomes.bounds() == kBlock && map.roads.bounds() == kBlock &&
                      map.heights.bounds() == kBlock,
                  "has an island of the wrong size");
  const auto is_sound = [&](const auto& place) {
    return kBlock.grown(-1).contains(place.at) && place.name.size() <= kLongestPlaceName;
  };
  require_of_save(!map.caves.empty() && std::all_of(map.caves.begin(), map.caves.end(), is_sound) &&
                      !map.cities.empty() &&
                      std::all_of(map.cities.begin(), map.cities.end(), is_sound) &&
                      map.summits.size() == 1 && kBlock.contains(map.summits.front()) &&
                      map.name.size() <= kLongestPlaceName && island::all_within_reach(map),
                  "has places that do not fit its island");
}

bool hunt_fits(const campaign::Visit& visit) {
  int tick = -1;
  for (const sim::HuntSample& sample : visit.hunt) {
    if (std::exchange(tick, sample.tick) >= sample.tick) return false;
    for (const sim::HuntSample::Hunter& hunter : sample.hunters) {
      if (hunter.index >= std::ssize(visit.bookmark.enemies)) return false;
    }
  }
  return tick <= visit.bookmark.tick && std::ssize(visit.hunt) <= sim::kMostHuntSamples;
}

void check_saved_progress(const campaign::Campaign& campaign) {
  const island::Map& map = *campaign.island;
  require_of_save(campaign.caves.size() == map.caves.size() &&
                      campaign.cities.size() == map.cities.size() &&
                      can_walk(map, tile_of(campaign.feet)),
                  "has progress that does not fit its island");
  for (const campaign::Visit& visit : campaign.visits) {
    require_of_save(visit.cave < std::ssize(map.caves) && can_enter(campaign, visit.cave) &&
                        visit_to(campaign, visit.cave) == &visit &&
                        (!visit.inside || &visit == &campaign.visits.back()),
                    "has a visit that does not fit its progress");
    require_of_save(hunt_fits(visit), "has a hunt that does not fit its visit");
  }
}

void check_saved_people(const campaign::Campaign& campaign) {
  const auto has_cave = [&](const auto& one) { return one.cave < std::ssize(campaign.caves); };
  const auto can_be_met = [&](const campaign::Request& request) {
    return has_cave(request) && request.city < std::ssize(campaign.cities) &&
           level::prize_named(request.relic) != nullptr;
  };
  const auto is_ashore = [&](const campaign::Curio& curio) {
    return campaign.island->biomes.bounds().contains(curio.at);
  };
  require_of_save(std::ranges::all_of(campaign.captives, has_cave) &&
                      std::ranges::all_of(campaign.requests, can_be_met) &&
                      std::ranges::all_of(campaign.curios, is_ashore),
                  "has people or things that do not fit its island");
}

/// Each visit has a line, and the last has all that is left: version 1 spread its map over many.
void deal_out_maps(std::string_view rest, std::vector<campaign::Visit>& visits) {
  for (campaign::Visit& visit : visits) {
    require_of_save(rest.size() > 1, "lacks the map of a cave");
    rest.remove_prefix(1);
    const std::string_view map = &visit == &visits.back() ? rest : rest.substr(0, rest.find('\n'));
    visit.map = std::make_shared<const std::string>(map);
    rest.remove_prefix(map.size());
  }
}

}  // namespace

campaign::Campaign parse_save(std::string_view text) {
  const std::optional<std::string> unsealed = unseal_save(text);
  if (!unsealed) throw InputError("the save does not match its checksum");
  const std::string_view body = *unsealed;
  const std::string_view first_line = body.substr(0, body.find('\n'));
  const Json json = Json::parse(first_line, "the save");
  if (json["version"].integer(1) > kSaveVersion) throw NewerSave();

  SaveReader reader(json);
  campaign::Campaign campaign;
  fields(reader, campaign);
  island::Map map;
  reader("island", map);
  check_saved_island(map);
  campaign.island = std::make_shared<const island::Map>(std::move(map));
  if (json["visit"].exists()) reader("visit", campaign.visits.emplace_back());  // Version 1.
  deal_out_maps(body.substr(first_line.size()), campaign.visits);
  check_saved_progress(campaign);
  check_saved_people(campaign);
  if (reader.lacks("captives")) scatter_people(campaign);
  if (reader.lacks("curios")) scatter_curios(campaign);
  return campaign;
}

}  // namespace hollowrun::formats
