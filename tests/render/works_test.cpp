#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "hollowrun/physics/contact.hpp"
#include "hollowrun/proof/guide.hpp"
#include "play/darkness.hpp"
#include "play/things.hpp"
#include "showing.hpp"
#include "works/links.hpp"
#include "works/rigging.hpp"
#include "works/works.hpp"

namespace hollowrun::render {
namespace {

using level::ContraptionKind;
using Stage = sim::Working::Phase;

constexpr Colour kPaper = rgb(0x808080);

int grey_of(Colour colour) { return (3 * colour.r + 6 * colour.g + colour.b) / 10; }

/// One part of a frame, alone on grey.
template <typename Draw>
Image drawn_alone(Showing& showing, const Scene& scene, Draw draw) {
  showing.canvas.clear(kPaper);
  draw(scene);
  return showing.canvas.snapshot();
}

Colour colour_in(const Image& frame, const Scene& scene, Point place) {
  const TilePos pixel = tile_at(scene.view.to_screen(place));
  return frame.at(pixel.x, pixel.y);
}

bool is_blank(const Image& frame) { return frame == Image(frame.width(), frame.height(), kPaper); }

level::Level yard_with(char letter) {
  return level::read_sketch(support::room("S.........." + std::string(1, letter), 24) + "\n" +
                            std::string(24, '#'));
}

constexpr std::string_view kEveryContraption = "O_H\"Q,lA@FnPZ%";

TEST(WorksTest, EveryContraptionStandsOutInGreyAndLooksDifferentOnceSprung) {
  for (const char letter : kEveryContraption) {
    Showing showing(yard_with(letter));
    const Scene scene = showing.scene({12, 4});
    const Image ready = drawn_alone(showing, scene, draw_works);
    const auto [darkest, lightest] = std::ranges::minmax(
        ready.pixels(), {}, [](Pixel pixel) { return grey_of(colour_of(pixel)); });
    EXPECT_GT(grey_of(colour_of(lightest)) - grey_of(colour_of(darkest)), 110) << letter;
    showing.play.state.workings[0].phase = Stage::sprung;
    showing.play.state.tick = seconds(0.25);
    const Image sprung = drawn_alone(showing, scene, draw_works);
    EXPECT_FALSE(sprung == ready) << letter;
    EXPECT_EQ(is_blank(sprung), letter == 'O' || letter == '%') << letter;
  }
}

TEST(WorksTest, EachZoneBuildsInItsOwnMaterials) {
  Canvas canvas(8, 8);
  Art art(canvas, support::assets_dir());
  const std::array zones{"meadow",  "forest", "swamp", "snow",
                         "volcano", "coast",  "mine",  "catacombs"};
  std::set<std::uint32_t> woods;
  for (const char* zone : zones)
    woods.insert(art.colour_of("works/post", art.variant_named("works/post", zone)).argb());
  EXPECT_EQ(woods.size(), zones.size());
}

TEST(WorksTest, ABrokenWallLeavesNothingInTheScenery) {
  level::Level walled = yard_with('%');
  level::Level open = yard_with('.');
  walled.decor.props = open.decor.props = {{.at = {2, 5}}};
  Showing broken(walled);
  Showing plain(open);
  for (Showing* showing : {&broken, &plain}) showing->view.set_options({.show_hud = false});
  EXPECT_FALSE(broken.frame() == plain.frame());
  const Image charted = broken.map();
  broken.play.state.workings[0].phase = Stage::sprung;
  broken.play.state.changes.push_back({});
  EXPECT_TRUE(broken.frame() == plain.frame());
  EXPECT_FALSE(broken.map() == charted);
}

TEST(WorksTest, EveryControlAndAllThatItWorksAreLinkedToTheNearestOfTheirName) {
  const std::vector<level::Contraption> all{
      {ContraptionKind::lever, {0, 0}, "a"}, {ContraptionKind::gate, {3, 0}, "a"},
      {ContraptionKind::gate, {20, 0}, "a"}, {ContraptionKind::plate, {24, 0}, "a"},
      {ContraptionKind::rock, {1, 0}, "b"},  {ContraptionKind::lever, {40, 0}, "b"},
      {ContraptionKind::lever, {2, 0}, ""},  {ContraptionKind::bell, {4, 0}, ""},
      {ContraptionKind::lamp, {8, 0}, "a"}};
  EXPECT_THAT(links_among(all),
              testing::ElementsAre(Link{0, 1}, Link{0, 8}, Link{3, 2}, Link{5, 4}));
}

TEST(WorksTest, AChainRunsUnbrokenFromALeverToItsGateAndAGibbetReachesTheGround) {
  Showing showing(R"(
    ........................
    ........................
    ............H.......A...
    ............H...........
    .S..F.......H..........X
    ########################)");
  const Scene scene = showing.scene({12, 4});
  const Rigging rigging(showing.play.world.layout());
  const Image frame = drawn_alone(showing, scene, [&](const Scene& on) { rigging.draw(on); });
  for (int step = 0; step <= 10; ++step) {
    const float share = step / 10.0F;
    EXPECT_NE(colour_in(frame, scene, mix(Point{4.86F, 4.9F}, {4.86F, 2.05F}, share)), kPaper);
    EXPECT_NE(colour_in(frame, scene, mix(Point{4.86F, 2.05F}, {12.4F, 2.05F}, share)), kPaper);
    EXPECT_NE(colour_in(frame, scene, mix(Point{19.2F, 1.4F}, {19.2F, 4.9F}, share)), kPaper);
  }
}

TEST(WorksTest, CuesShowJustWhenUpOrAThrowWouldDoSomething) {
  for (const char letter : {'F', '5'}) {
    Showing showing(yard_with(letter));
    const Scene scene = showing.scene({12, 4});
    EXPECT_TRUE(is_blank(drawn_alone(showing, scene, draw_cues)));
    showing.play.put_player({11, 5});
    EXPECT_FALSE(is_blank(drawn_alone(showing, scene, draw_cues)));
  }
  Showing showing(yard_with('A'));
  const Scene scene = showing.scene({12, 4});
  const Image faint = drawn_alone(showing, scene, draw_cues);
  EXPECT_FALSE(is_blank(faint));
  showing.play.hold("up");
  EXPECT_FALSE(drawn_alone(showing, scene, draw_cues) == faint);
  showing.play.player().pebbles = 0;
  EXPECT_TRUE(is_blank(drawn_alone(showing, scene, draw_cues)));
}

TEST(WorksTest, SmokeCoversTheAirWithinItsRadiusAndNothingElse) {
  Showing showing(yard_with('.'));
  const Point centre{12.3F, 4.6F};
  showing.play.state.hazes.push_back({in_units(centre), true});
  const Scene scene = showing.scene({12, 4});
  const Image frame = drawn_alone(showing, scene, draw_smoke);
  for_each_tile({32, 2, 36, 26}, [&](TilePos quarter) {
    const Point at = middle_of(quarter) * 0.25F;
    const float out = length(at - centre) - in_tiles({physics::Haze::kSmokeRadius, 0}).x;
    if (std::abs(out) < 0.15F) return;
    EXPECT_EQ(colour_in(frame, scene, at) != kPaper, out < 0 && at.y < 6) << at.x << "," << at.y;
  });
}

constexpr std::string_view kLampRoom = R"(
  ################################
  #..............................#
  #..........l...................#
  #..............................#
  #.............##...............#
  #......====...##...............#
  #..............................#
  #..............................#
  #..............................#
  #S.........##./\..............X#
  ################################)";

TEST(DarknessTest, IsDrawnJustWhereHuntersFindItPitchDark) {
  level::Level level = level::read_sketch(kLampRoom);
  level.darks.push_back({4, 1, 24, 9});
  Showing showing(level);
  sim::State& state = showing.play.state;
  const Scene scene = showing.scene({16.3F, 5.4F});
  Darkness darkness;
  std::array<int, 2> checked{};
  for (int round = 0; round < 4; ++round) {
    state.changes.assign(round % 2, {});
    state.hazes.assign(round / 2, {centre_of({20, 8}), false});
    const physics::Terrain terrain = terrain_of(state, showing.play.world);
    const Image frame = drawn_alone(showing, scene, [&](const Scene& on) {
      darkness.draw(on, {-20, -20}, 5);
    });
    for_each_tile({6, 6, 148, 44}, [&](TilePos fifth) {
      const Point at = middle_of(fifth) * 0.2F;
      const bool is_dark = sense::is_pitch_dark(in_units(at), terrain);
      bool is_plain = true;
      for_each_tile({-2, -2, 5, 5}, [&](TilePos way) {
        const Vec beside = in_units(at + corner_of(way) * 0.2F);
        is_plain = is_plain && sense::is_pitch_dark(beside, terrain) == is_dark &&
                   !in_rock(beside, terrain);
      });
      if (!is_plain) return;
      ++checked[int{is_dark}];
      EXPECT_EQ(grey_of(colour_in(frame, scene, at)) < 70, is_dark)
          << round << ": " << at.x << "," << at.y;
    });
  }
  EXPECT_THAT(checked, testing::Each(testing::Gt(2000)));
}

TEST(DarknessTest, ThinsRoundThePlayerYetNeverLooksLit) {
  level::Level level = level::read_sketch(kLampRoom);
  level.darks.push_back({4, 1, 24, 9});
  Showing showing(level);
  const Scene scene = showing.scene({16, 5});
  const Image frame = drawn_alone(showing, scene, [](const Scene& on) {
    Darkness().draw(on, {23, 9}, 5);
  });
  const int beside = grey_of(colour_in(frame, scene, {25, 9.5F}));
  EXPECT_GT(beside, 2 * grey_of(colour_in(frame, scene, {25, 2})));
  EXPECT_LT(beside, grey_of(colour_in(frame, scene, {5.5F, 3})) * 3 / 4);
}

TEST(StakesTest, AStrayKeyIsShownAndLedToWhereItIsAndNotInItsPlace) {
  level::Level level =
      level::read_sketch(support::room("S.......h.......r", 24) + "\n" + std::string(24, '#'));
  level.doors.push_back({0, {20, 0, 1, 6}});
  level.exit = {22, 5};
  level.enemies[0].carries = 0;
  Showing showing(level);
  const Scene scene = showing.scene({12, 4});
  sim::StrayKey& key = showing.play.state.stray_keys.at(0);
  EXPECT_TRUE(is_blank(drawn_alone(showing, scene, draw_pickups)));
  showing.play.run.explored.reveal(level.tiles.bounds());
  const Image charted = showing.map();

  key = {.phase = sim::StrayKey::Phase::loose, .at = centre_of({4, 5})};
  const Image frame = drawn_alone(showing, scene, draw_pickups);
  EXPECT_NE(colour_in(frame, scene, middle_of({4, 5})), kPaper);
  EXPECT_EQ(colour_in(frame, scene, middle_of({16, 5})), kPaper);
  EXPECT_FALSE(showing.map() == charted);
  const proof::Guide guide(showing.play.world);
  EXPECT_EQ(guide.way_on(feet_in(level.start), showing.play.state).back(), feet_in({4, 5}));
}

TEST(StakesTest, TheHudTellsBankedGemsFromThoseAtRiskAndTheMapShowsThePurse) {
  Showing showing(yard_with('.'));
  showing.play.player().gems = 7;
  const Image at_risk = showing.frame();
  showing.play.player().banked_gems = 7;
  EXPECT_FALSE(showing.frame() == at_risk);
  const Image charted = showing.map();
  showing.play.state.loose_gems.push_back({centre_of({9, 5}), true, 7});
  EXPECT_FALSE(showing.map() == charted);
}

}  // namespace
}  // namespace hollowrun::render
