// Writes the inputs that each fuzzer starts from into FOLDER/READER/.

#include <algorithm>

#include "hollowrun/formats/best_times.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/formats/save.hpp"
#include "hollowrun/formats/settings.hpp"
#include "hollowrun/formats/share_code.hpp"
#include "hollowrun/level/sketch.hpp"
#include "playing.hpp"

namespace hollowrun::fuzz {
namespace {

/// Its layer is compressed, and its objects are as people draw them.
constexpr std::string_view kHandMadeMap = R"({
  "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "infinite": false,
  "tilesets": [{"firstgid": 1, "objectalignment": "top", "tiles": [{"id": 0, "class": "solid"}]}],
  "layers": [{"type": "group", "name": "all", "offsetx": 1, "layers": [
    {"type": "tilelayer", "name": "collision", "compression": "zlib", "data": "eJxjYMAPGNEwAABYAAU="},
    {"type": "objectgroup", "name": "objects", "objects": [
      {"id": 1, "class": "start", "x": 3, "y": 32, "point": true},
      {"id": 2, "class": "key", "name": "Gold", "gid": 1, "x": 20, "y": 9, "width": 9, "height": 9},
      {"id": 4, "class": "Lever", "x": 8, "y": 32, "point": true},
      {"id": 5, "class": "gate", "x": 35, "y": 2, "width": 9, "height": 44},
      {"id": 3, "name": "exit", "x": 64, "y": 16, "width": 16, "height": 16, "rotation": 90}]}]}]})";

level::Level level_with_everything() {
  level::Level level = level::read_sketch(R"(
    .O..i..C.l.*..v.A.R.
    >FnL+oPZ56789Q@%%HR.
    .S..h.s.r.u.V.f..<RX
    #/\1234I-TM|~:!&=^##
    ##__""#,,###########)");
  level.darks.push_back({6, 0, 5, 3});
  level.enemies[0].asleep = true;
  level.enemies[1].carries = 0;
  level.enemies[1].patrol_tiles = 2;
  level.pits.push_back({16, 2, 2, 2});
  level.movers.push_back({{4, 1}, 2, {3, 1}});
  level.movers.push_back({.at = {12, 0}, .travel = {0, 1}, .name = "a"});
  level.maze = level::Maze(2, 1);
  level.decor = {.props = {{{2, 1}}},
                 .landmarks = {{"ruin", {2, 0, 9, 3}}},
                 .signposts = {{{8, 2}, {{level::Pointer::To::key, 0, {0, -1}}}}},
                 .prompts = {{"jump", {1, 1, 4, 2}}}};
  return level;
}

campaign::Campaign campaign_in_a_cave(const level::Level& level) {
  campaign::Campaign campaign = campaign::begin_campaign("fuzz");
  const auto first = std::ranges::find(campaign.caves, campaign::Standing::marked);
  const sim::World world(level, bestiary());
  sim::State state = begin(world);
  for (sim::Events events; state.tick < seconds(1);)
    step(state, world, physics::Buttons::toward(1, state.tick % 2 - 1), events);
  campaign::Visit visit{static_cast<int>(first - campaign.caves.begin()),
                        std::make_shared<const std::string>(formats::write_level(level)),
                        bookmark_of(state, world), level.underground};
  note_hunt(visit.hunt, begin(world), world);
  campaign.visits = {visit};
  return campaign;
}

void write_samples(const std::filesystem::path& folder) {
  const auto write = [&](const char* reader, const char* name, std::string_view bytes) {
    create_directories(folder / reader);
    formats::write_file(folder / reader / name, bytes);
  };
  const level::Level level = level_with_everything();
  const std::string save = formats::write_save(campaign_in_a_cave(level));
  // A sample that is refused would leave most of its reader unexplored.
  formats::parse_level(kHandMadeMap, "the sample");
  formats::parse_save(save);

  write("map", "export", formats::write_level(level));
  write("map", "hand-made", kHandMadeMap);
  write("script", "typed", "\ufeff# go\r\n30\tRight, jump\n12 left up down throw sneak whistle\n6");
  const std::vector<sim::Input> inputs(40, {physics::Buttons::toward(1, -1), {.slowed = true}});
  const std::string run =
      formats::write_run(level, replay::record(inputs, sim::World(level, bestiary())));
  write("run", "packed", run);
  write("run", "text", formats::unpack_run(run, "the sample"));
  write("save", "in-a-cave", save.substr(save.find('\n') + 1));
  write("settings", "defaults", formats::settings_text({}));
  write("settings", "times", formats::best_times_text({{{"2027-01-31"}, 5210}}));
  write("code", "full",
        formats::share_code({.seed = "é",
                             .size = gen::Size{4, 3},
                             .doors = 1,
                             .traps = {{level::TrapKind::gas, 2}},
                             .enemies = {{"bat", 1}}}));
  write("code", "fields", "\2\x1f\1a\6meadow\3\4\3\1\2\1\1\1\2\3bat\1");
}

}  // namespace
}  // namespace hollowrun::fuzz

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 2) return 2;
  hollowrun::fuzz::write_samples(argv[1]);
}
