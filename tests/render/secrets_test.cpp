#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "hollowrun/render/scenery.hpp"
#include "play/darkness.hpp"
#include "play/secrets.hpp"
#include "render/showing.hpp"
#include "support/secrets.hpp"

namespace hollowrun::render {
namespace {

std::vector<level::Level> each_way_in() {
  return {support::behind_false_wall(), support::behind_cracked_wall(), support::past_a_dive(),
          support::past_a_glide()};
}

level::Level with_true_rock(level::Level level) {
  level.tiles.fill(level.secrets[0].area, level::Tile::solid);
  level.secrets.clear();
  level.gems.clear();
  level.items.clear();
  return level;
}

/// The scenery alone, round the secret.
struct SceneryOf {
  explicit SceneryOf(level::Level shown) : level(std::move(shown)) {}

  Image frame(double seconds = 0) {
    const View view = view_of(canvas.width(), canvas.height(), {16, 5});
    scenery.draw_behind(view, seconds);
    scenery.draw_in_front(view, seconds);
    return canvas.snapshot();
  }

  level::Level level;
  Canvas canvas{512, 288};
  Scenery scenery{canvas, level, support::assets_dir().string()};
};

TEST(SecretsShown, UntilOneIsFoundItsSceneryAndItsMapAreThoseOfTrueRock) {
  for (level::Level level : each_way_in()) {
    SCOPED_TRACE(name_of(level.secrets[0].kind));
    level.gems = {level.secrets[0].heart - TilePos{0, 1}};
    EXPECT_TRUE(SceneryOf(level).frame() == SceneryOf(with_true_rock(level)).frame());
    Showing showing(level);
    const Image uncharted = showing.map();
    EXPECT_TRUE(uncharted == Showing(with_true_rock(level)).map());
    showing.play.state.secrets[0] = sim::Discovery::found;
    EXPECT_FALSE(showing.map() == uncharted);
  }
}

TEST(SecretsShown, NothingInOneShowsInPlayUntilItIsFound) {
  level::Level stocked = support::behind_false_wall("sun_mask");
  stocked.gems = {{19, 3}};
  stocked.items = {{level::ItemKind::heart, {21, 4}}};
  Showing full(stocked);
  Showing bare(support::behind_false_wall("feather"));
  EXPECT_TRUE(full.frame() == bare.frame());
  full.play.state.secrets[0] = bare.play.state.secrets[0] = sim::Discovery::found;
  EXPECT_FALSE(full.frame() == bare.frame());
}

TEST(SecretsShown, TheDarkDoesNotTraceTheHollowOfOne) {
  level::Level level = support::behind_false_wall();
  level.darks = {level.tiles.bounds()};
  level.contraptions = {{level::ContraptionKind::lamp, {14, 3}}};
  const auto darkness_of = [](const level::Level& shown) {
    Showing showing(shown);
    showing.canvas.clear(kWhite);
    Darkness().draw(showing.scene({14, 4}), {12, 4}, 5);
    return showing.canvas.snapshot();
  };
  EXPECT_TRUE(darkness_of(level) == darkness_of(with_true_rock(level)));
}

TEST(SecretsShown, TheRockFadesAwayAndComesBackIfARunIsRewound) {
  SceneryOf played(support::behind_false_wall());
  const Image hidden = played.frame();
  SceneryOf resumed(support::behind_false_wall());
  resumed.scenery.show_secret(0, true);
  played.scenery.show_secret(0, true);
  const TilePos inside{256 + 4 * 16, 144 - 16 - 8};
  EXPECT_EQ(played.frame().at(inside.x, inside.y).argb(), hidden.at(inside.x, inside.y).argb());
  EXPECT_FALSE(played.frame(0.2) == resumed.frame(0.2));
  EXPECT_TRUE(played.frame(1) == resumed.frame(1));
  played.scenery.show_secret(0, false);
  EXPECT_TRUE(played.frame() == hidden);
}

TEST(SecretsShown, EachHasATellThatMovesUntilItIsFound) {
  for (const level::Level& level : each_way_in()) {
    SCOPED_TRACE(name_of(level.secrets[0].kind));
    Showing showing(level);
    const auto tell = [&] {
      for (int tick = 0; tick < 20; ++tick) showing.recent.note(showing.play.state, {});
      showing.canvas.clear(kBlack);
      draw_tells(showing.scene({14, 5}));
      return showing.canvas.snapshot();
    };
    EXPECT_FALSE(tell() == tell());
    showing.play.state.secrets[0] = sim::Discovery::found;
    EXPECT_TRUE(tell() == Image(showing.canvas.width(), showing.canvas.height(), kBlack));
  }
}

TEST(SecretsShown, FindingOneAndTakingItsPrizeArePutIntoWords) {
  Showing showing(support::behind_false_wall("jade_frog"));
  const auto words_after = [&](std::string_view buttons, int ticks) {
    std::vector<std::string> words;
    showing.hold(buttons, ticks);
    showing.text.watch([&](std::string_view text) { words.emplace_back(text); });
    showing.frame();
    showing.text.watch({});
    return words;
  };
  EXPECT_THAT(words_after("right", 32), testing::IsSupersetOf({"A secret!", "1 of 1 found"}));
  EXPECT_THAT(words_after("right", 40),
              testing::IsSupersetOf({"The Jade Frog", "A relic, worth 12 gems"}));
  EXPECT_THAT(words_after("", seconds(5)), testing::Not(testing::Contains("The Jade Frog")));
}

}  // namespace
}  // namespace hollowrun::render
