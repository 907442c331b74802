#include "hollowrun/render/art.hpp"

#include <gtest/gtest.h>

#include "art/figure.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/render/inventory.hpp"
#include "hollowrun/render/text.hpp"
#include "support/playground.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"

namespace hollowrun::render {
namespace {

using support::Refuses;

Figure shipped_figure(const std::string& name) { return {support::assets_dir() / "art", name}; }

/// A red arm, one tile long, with a blue hand; written as Inkscape writes groups.
class RigTest : public testing::Test {
 protected:
  Figure rigged(std::string_view rig) {
    formats::write_file(folder / "doll.svg", R"(<?xml version="1.0"?>
<!-- Was viewBox="0 0 1 1" -->
<svg viewBox = '-200,-200, 400 400'><g
   inkscape:groupid="decoy"
   id="arm"><rect x="0" y="-10" width="100" height="20" fill="#ff0000"/>
<g id='hand'><rect x="100" y="-10" width="20" height="20" fill="#0000ff"/></g></g></svg>)");
    formats::write_file(folder / "doll.toml", rig);
    return {folder.path(), "doll"};
  }

  static Colour colour_at(const Sprite& sprite, Point tiles) {
    const TilePos pixel{round_to_int(sprite.pivot.x + tiles.x * kPx),
                        round_to_int(sprite.pivot.y + tiles.y * kPx)};
    return sprite.image.bounds().contains(pixel) ? sprite.image.at(pixel.x, pixel.y) : kClear;
  }

  static constexpr float kPx = 40;
  static constexpr Colour kArm = rgb(0xff0000);
  static constexpr Colour kHand = rgb(0x0000ff);
  support::ScratchFolder folder;
};

TEST_F(RigTest, APartCarriesThePartsInsideIt) {
  const Figure doll = rigged("pivots.hand = [100, 0]\n[clips.wave]\narm.turn = 90");
  const Sprite sprite = doll.rasterise({"wave"}, kPx);
  EXPECT_EQ(colour_at(sprite, {0, 0.5F}), kArm);
  EXPECT_EQ(colour_at(sprite, {0, 1.1F}), kHand);
  EXPECT_EQ(colour_at(sprite, {0.5F, 0}), kClear);
  EXPECT_NEAR(length(doll.pivot_of({"wave"}, "hand") - Point{0, 1}), 0, 0.001);
}

TEST_F(RigTest, FacingLeftMirrorsButLeaningStaysClockwise) {
  const Figure doll = rigged("");
  EXPECT_EQ(colour_at(doll.rasterise({.facing = -1}, kPx), {-1.1F, 0}), kHand);
  EXPECT_EQ(colour_at(doll.rasterise({.facing = -1, .lean_degrees = 90}, kPx), {0, -1.1F}), kHand);
}

TEST_F(RigTest, VariantsHideAndRecolour) {
  const Figure doll = rigged(
      R"(variants = [{ colours = ["#ff0000"] }, { hide = ["hand"], colours = ["#00ff00"] }])");
  const Sprite sprite = doll.rasterise({.variant = 7}, kPx);
  EXPECT_EQ(colour_at(sprite, {0.5F, 0}), rgb(0x00ff00));
  EXPECT_EQ(colour_at(sprite, {1.1F, 0}), kClear);
}

TEST_F(RigTest, ClipsPassThroughTheirKeysAndWrapOrHold) {
  const Figure doll = rigged(
      "[clips.loop]\nframes = 4\narm.x = [0, 10]\n[clips.once]\nlike = 'loop'\nloops = false");
  const auto shift = [&](std::string_view name, float phase) {
    const Clip& clip = doll.rig().clip(name);
    return clip.joint_at("arm", clip.frame_at(phase)).shift.x;
  };
  EXPECT_FLOAT_EQ(shift("loop", 0.25F), 5);
  EXPECT_FLOAT_EQ(shift("loop", 0.5F), 10);
  EXPECT_FLOAT_EQ(shift("loop", 3), 0);
  EXPECT_FLOAT_EQ(shift("once", 3), 10);
}

TEST_F(RigTest, ARigOverridesOnlyWhatItNames) {
  formats::write_file(folder / "base.toml", "[clips.wave]\narm.turn = 5\narm.x = 6\ntail.x = 1");
  const Figure doll = rigged("like = 'base'\n[clips.wave]\narm.turn = 9");
  const Joint arm = doll.rig().clip("wave").joint_at("arm", 0);
  EXPECT_FLOAT_EQ(arm.turn_degrees, 9);
  EXPECT_FLOAT_EQ(arm.shift.x, 6);
}

TEST_F(RigTest, SlipsAreRefusedByName) {
  EXPECT_THAT([&] { rigged("[clips.a]\nleg.turn = 1"); }, Refuses("\"leg\""));
  EXPECT_THAT([&] { rigged("[clips.a]\narm.spin = 1"); }, Refuses("spin"));
  EXPECT_THAT([&] { rigged("[clips.a]\nlike = 'b'"); }, Refuses("earlier clip"));
  EXPECT_THAT([&] { rigged("pivots.arm = [1]"); }, Refuses("[x, y]"));
  EXPECT_THAT([&] { rigged("like = 'doll'"); }, Refuses("circle"));
  EXPECT_THAT([&] { rigged("variants = [{ colours = ['red'] }]"); }, Refuses("#rrggbb"));
  EXPECT_THAT([&] { Figure(folder.path(), "nobody"); }, Refuses("nobody.svg"));
}

TEST(ShippedArt, NoFrameOfAnyFigureIsCutOffByItsViewBox) {
  const std::filesystem::path folder = support::assets_dir() / "art";
  int frames = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".svg") continue;
    const auto name = file.path().lexically_relative(folder).replace_extension().generic_string();
    if (name == "things/door") continue;  // A tile: it is meant to fill its box.
    constexpr float kPx = 20;
    const Rect box = Svg(formats::text_of(file.path())).bounds();
    const Figure figure(folder, name);
    for (const auto& [clip_name, clip] : figure.rig().clips) {
      for (int frame = 0; frame < clip.frames; frame += 2, ++frames) {
        const Sprite sprite = figure.rasterise({clip_name, (frame + 0.5F) / clip.frames}, kPx);
        const Point least = sprite.pivot * -1;
        const Point most =
            least + Point{1, 0} * sprite.image.width() + Point{0, 1} * sprite.image.height();
        const float margin = std::min({least.x - box.x * kPx, least.y - box.y * kPx,
                                       box.right() * kPx - most.x, box.bottom() * kPx - most.y});
        if (margin > 0) continue;
        ADD_FAILURE() << name << " " << clip_name << " " << frame;
        break;
      }
    }
  }
  EXPECT_GT(frames, 500);
}

TEST(ShippedArt, EveryEnemyHasEveryClipAndAWindUpThatChangesItsShape) {
  for (const ai::Kind& kind : support::bestiary()) {
    const Figure figure = shipped_figure("hunters/" + kind.name);
    for (const char* clip : {"idle", "peer", "walk", "run", "jump", "fall", "land", "hang", "climb",
                             "wind_up", "attack", "stunned", "finished", "crawl", "cling", "swing",
                             "paddle", "tread", "tumble"}) {
      EXPECT_TRUE(figure.rig().clips.contains(clip)) << kind.name << " " << clip;
    }
    EXPECT_NE(figure.rasterise({"wind_up", 1}, 20).image.bounds(),
              figure.rasterise({}, 20).image.bounds())
        << kind.name;
    EXPECT_GE(figure.rig().variants.size(), kind.weaknesses.size()) << kind.name;
  }
}

std::vector<std::string> figures_on_foot() {
  std::vector<std::string> names{"player"};
  for (const ai::Kind& kind : support::bestiary()) {
    if (!kind.tuning.flies) names.push_back("hunters/" + kind.name);
  }
  return names;
}

TEST(ShippedArt, WhoeverCrawlsOrSlidesFitsAGapOneTileHigh) {
  constexpr float kPx = 40;
  constexpr float kGrazePx = 3;  // A ceiling is drawn this uneven.
  for (const std::string& name : figures_on_foot()) {
    const Figure figure = shipped_figure(name);
    for (const float phase : {0.0F, 0.25F, 0.5F, 0.75F}) {
      EXPECT_LE(figure.rasterise({"crawl", phase}, kPx).pivot.y, kPx + kGrazePx) << name;
    }
  }
  EXPECT_LE(shipped_figure("player").rasterise({"slide"}, kPx).pivot.y, kPx + kGrazePx);
}

TEST(ShippedArt, NoFigureIsCutOffWhenPlayTiltsIt) {
  constexpr float kPx = 20;
  const auto expect_whole = [](const std::string& name, std::string_view clip, int degrees) {
    const Rect box =
        Svg(formats::text_of(support::assets_dir() / "art" / (name + ".svg"))).bounds();
    const Figure figure = shipped_figure(name);
    for (const int lean : {-degrees, degrees}) {
      const Sprite sprite =
          figure.rasterise({.clip = clip, .phase = 0.3F, .lean_degrees = lean}, kPx);
      const Point least = sprite.pivot * (-1 / kPx);
      const Point size = corner_of({sprite.image.width(), sprite.image.height()}) * (1 / kPx);
      const Rect inside = box.grown(-0.01F);
      EXPECT_TRUE(inside.contains(least) && inside.contains(least + size))
          << name << " " << clip << " " << lean;
    }
  };
  for (const std::string& name : figures_on_foot()) {
    expect_whole(name, "swing", 52);
    expect_whole(name, "crawl", 39);
  }
  expect_whole("player", "slide", 39);
  expect_whole("player", "stroke", 78);
}

TEST(ShippedArt, KeysDifferInOutlineAlone) {
  const Figure key = shipped_figure("things/key");
  std::vector<Image> shapes;
  for (int colour = 0; colour < level::kKeyColours; ++colour) {
    EXPECT_EQ(key.rig().variants.at(colour).name, level::kColourNames[colour]);
    const Sprite sprite = key.rasterise({.clip = "emblem", .variant = colour}, 40);
    shapes.emplace_back(40, 40).draw(sprite.image, round_to_int(20 - sprite.pivot.x),
                                     round_to_int(20 - sprite.pivot.y));
  }
  for (std::size_t one = 0; one < shapes.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      int differing = 0;
      int covered = 0;
      for_each_tile(shapes[one].bounds(), [&](TilePos at) {
        const bool first = shapes[one].at(at.x, at.y).a > 127;
        const bool second = shapes[other].at(at.x, at.y).a > 127;
        differing += static_cast<int>(first != second);
        covered += static_cast<int>(first || second);
      });
      EXPECT_GT(differing * 100, covered * 15) << one << " and " << other;
    }
  }
}

TEST(ShippedArt, AnyMissingDrawingIsNamedBeforePlayBegins) {
  namespace fs = std::filesystem;
  const support::ScratchFolder scratch;
  const fs::path assets = scratch / "assets";
  fs::copy(support::assets_dir(), assets, fs::copy_options::recursive);
  Canvas canvas(8, 8);
  const auto expect_missed = [&](const fs::path& file, const gen::Zones& zones) {
    fs::rename(file, scratch / "lost");
    Art art(canvas, assets);
    EXPECT_THAT([&] { load_all_art(art, assets, support::bestiary(), zones); },
                Refuses(file.filename().string()));
    fs::rename(scratch / "lost", file);
  };
  for (const char* folder : {"art", "island"}) {
    for (const auto& entry : fs::recursive_directory_iterator(support::assets_dir() / folder)) {
      const fs::path name = entry.path().lexically_relative(support::assets_dir());
      const bool is_optional = name.parent_path() == "art/hunters" && name.extension() == ".toml";
      if (entry.is_regular_file() && !is_optional) expect_missed(assets / name, {});
    }
  }
  expect_missed(assets / "zones/volcano/idol.svg", formats::load_zones(assets));
}

TEST(TextTest, CoversWhatItMeasuresAndAligns) {
  Canvas canvas(300, 100);
  Text text(canvas, support::font_file());
  canvas.clear(kBlack);
  const TextStyle style{.align = Align::right, .outlined = false};
  const PixelRect area = text.draw("Grüße, Привет", {290, 10}, style);
  EXPECT_EQ(area.right(), 290);
  EXPECT_EQ(area.width, text.measure("Grüße, Привет", style).x);
  const Image image = canvas.snapshot();
  int lit = 0;
  for_each_tile(image.bounds(), [&](TilePos at) {
    if (image.at(at.x, at.y) == kBlack) return;
    ++lit;
    ASSERT_TRUE(area.contains(at));
  });
  EXPECT_GT(lit, 500);
}

TEST(TextTest, WrapsAndTakesEmptyText) {
  Canvas canvas(10, 10);
  Text text(canvas, support::font_file());
  const Point wrapped = text.measure("one two three four", {.room_px = 120, .most_lines = 4});
  EXPECT_LE(wrapped.x, 120);
  EXPECT_GT(wrapped.y, 1.5F * text.measure("one").y);
  EXPECT_LE(text.draw("", {}).width, 1);
  EXPECT_THAT([&] { Text(canvas, "absent.ttf"); }, Refuses("absent.ttf"));
}

TEST(TextTest, StaysWithinItsRoomAndItsLinesWhateverItHolds) {
  Canvas canvas(400, 10);
  Text text(canvas, support::font_file());
  const float line = text.measure("one").y;
  for (const std::string_view piece : {"W", "a\n", "\r\t", "語", "word ", "\u0301", "\xff"}) {
    std::string words = "a";
    while (words.size() < 3000) words += piece;
    EXPECT_LE(text.measure(words).x, 400) << piece;
    for (const int lines : {1, 3}) {
      const Point size = text.measure(words, {.room_px = 150, .most_lines = lines});
      EXPECT_LE(size.x, 150) << piece;
      EXPECT_LE(size.y, (static_cast<float>(lines) + 0.6F) * line) << piece;
    }
  }
}

TEST(TextTest, GivesWayToAnEllipsisAtEitherEndAndShowsANewlineInALineAsASpace) {
  Canvas canvas(200, 40);
  Text text(canvas, support::font_file());
  const auto picture = [&](std::string_view words, const TextStyle& style = {}) {
    canvas.clear(kBlack);
    text.draw(words, {4, 4}, style);
    return canvas.snapshot();
  };
  const auto just_room_for = [&](std::string_view words) {
    return round_to_int(text.measure(words).x);
  };
  EXPECT_TRUE(picture("one\ntwo") == picture("one two"));
  EXPECT_TRUE(picture("ABCDEFGHIJ", {.room_px = just_room_for("ABC…")}) == picture("ABC…"));
  EXPECT_TRUE(picture("ABCDEFGHMW", {.room_px = just_room_for("…HMW"), .keeps_end = true}) ==
              picture("…HMW"));
}

}  // namespace
}  // namespace hollowrun::render
