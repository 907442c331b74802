#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "hollowrun/formats/level_map.hpp"
#include "support/refuses.hpp"
#include "support/secrets.hpp"

namespace hollowrun::formats {
namespace {

using level::SecretKind;

void expect_map_refused(const std::string& map, const std::string& reason) {
  EXPECT_THAT([&] { parse_level(map, "a.tmj"); }, support::Refuses(reason));
}

/// The map of a false wall, after an edit.
template <typename Edit>
std::string false_wall_with(Edit edit) {
  level::Level level = support::behind_false_wall();
  edit(level, level.secrets.front());
  return write_level(level);
}

std::string renamed(const std::string& from, const std::string& to) {
  std::string map = write_level(support::behind_false_wall());
  return map.replace(map.find(from), from.size(), to);
}

TEST(SecretsInMaps, EachKindReadsBackAndMakesTheMapVersionFour) {
  for (const level::Level& level : {support::behind_false_wall(), support::behind_cracked_wall(),
                                    support::past_a_dive(), support::past_a_glide()}) {
    const std::string map = write_level(level);
    EXPECT_TRUE(parse_level(map, "a.tmj") == level) << name_of(level.secrets[0].kind);
    const nlohmann::json version = nlohmann::json::parse(map)["properties"][0];
    EXPECT_EQ(version["name"], "hollowrun");
    EXPECT_EQ(version["value"], 4);
  }
}

TEST(SecretsInMaps, OneWithTwoWaysInAndNoPrizeIsAShortcut) {
  const std::string map = false_wall_with([](level::Level& level, level::Secret& secret) {
    level.tiles.fill({22, 3, 1, 2}, level::Tile::air);
    secret.prize = nullptr;
  });
  const level::Secret read = parse_level(map, "a.tmj").secrets.at(0);
  EXPECT_EQ(read.prize, nullptr);
  EXPECT_EQ(read.heart, (TilePos{19, 4}));
}

TEST(SecretsInMaps, AnUnknownKindOrPrizeIsRefusedWithTheKnownOnes) {
  expect_map_refused(renamed("false_wall", "hole"), "false_wall, cracked_wall, dive, glide");
  expect_map_refused(renamed("jade_frog", "sword"), "a prize's name is one of golden_acorn");
}

TEST(SecretsInMaps, OneThatCannotWorkIsRefusedWithTheReason) {
  using Edit = void (*)(level::Level&, level::Secret&);
  const std::vector<std::pair<Edit, std::string>> cases{
      {[](auto&, auto& secret) { secret.prize = nullptr; }, "needs a prize in it"},
      {[](auto&, auto& secret) {
         secret.heart = {5, 4};
       },
       "must lie in the rectangle of a secret"},
      {[](auto&, auto& secret) {
         secret.heart = {16, 2};
       },
       "is inside a solid tile"},
      {[](auto&, auto& secret) {
         secret.area = {22, 1, 2, 1};
       },
       "has no way in"},
      {[](auto&, auto& secret) { secret.kind = SecretKind::dive; }, "must cover a deep_water"},
      {[](auto&, auto& secret) { secret.kind = SecretKind::cracked_wall; }, "solid_cracked tile"},
      {[](auto&, auto& secret) { secret.kind = SecretKind::glide; }, "must grant glide"},
      {[](auto& level, auto& secret) {
         level.moves.glide = true;
         secret.kind = SecretKind::glide;
       },
       "set its from_x and from_y"},
      {[](auto& level, auto& secret) { level.secrets.push_back(level::Secret(secret)); },
       "overlaps object"},
      {[](auto& level, auto&) {
         level.secrets.push_back(
             {SecretKind::false_wall, {5, 3, 2, 2}, level::prize_named("feather"), {19, 4}});
       },
       "has more than one prize"},
      {[](auto& level, auto&) {
         level.tiles[{18, 4}] = level::Tile::spikes;
       },
       "cannot hide the spikes at 18,4"},
      {[](auto& level, auto&) {
         level.lanterns.push_back({18, 4});
       },
       "cannot hide the lantern at 18,4"},
      {[](auto& level, auto&) {
         level.exit = {21, 3, 1, 2};
       },
       "cannot hide the exit"}};
  for (const auto& [edit, reason] : cases) expect_map_refused(false_wall_with(edit), reason);
}

}  // namespace
}  // namespace hollowrun::formats
