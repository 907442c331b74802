#include "hollowrun/render/scenery.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/gen/piece.hpp"

#include <SDL_render.h>

#include <numeric>
#include <set>

#include "hollowrun/core/random.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/level/sketch.hpp"
#include "scenery/backdrop/backdrop.hpp"
#include "scenery/chunks/sheet.hpp"
#include "scenery/terrain/dressing.hpp"
#include "scenery/terrain/outline.hpp"
#include "scenery/terrain/parts.hpp"
#include "support/refuses.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_tree.hpp"

namespace hollowrun::render::scenery {
namespace {

std::string assets() { return formats::text_of(support::assets_dir()); }

std::vector<std::string> zones_with_folders() {
  std::vector<std::string> zones;
  for (const auto& entry : std::filesystem::directory_iterator(support::assets_dir() / "zones")) {
    if (entry.is_directory()) zones.push_back(formats::text_of(entry.path().filename()));
  }
  std::sort(zones.begin(), zones.end());
  return zones;
}

/// Every fixed tile, under the sky and in a cave.
level::Level showground(const std::string& zone) {
  level::Level level = level::read_sketch(R"(
      ................................
      ................................
      ..........................######
      .....................===..######
      .......................|...#####
      #####\...........=.....|....####
      ######34...............|....####
      #########\..............12######
      ##########II..===.####~~########
      ###########.......##############
      ###########...==..######....####
      ######..........................
      ####.................#..........
      ##..........==......#........:..
      .......................12####:##
      ........./####...############:##
      ###!!!########^^^###############
      ################################)");
  level.zone = zone;
  level.underground.fill({0, 9, 32, 9}, 1);
  level.decor.landmarks = {
      {"waterfall", {14, 2, 3, 14}}, {"bridge", {13, 6, 5, 3}}, {"statue", {1, 0, 4, 5}}};
  return level;
}

/// The greatest difference in any channel.
int difference(Pixel a, Pixel b) {
  int most = 0;
  for (const int shift : {0, 8, 16, 24}) {
    most = std::max(
        most, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
  }
  return most;
}

int difference(const Image& a, const Image& b) {
  return std::transform_reduce(
      a.pixels().begin(), a.pixels().end(), b.pixels().begin(), 0,
      [](int x, int y) { return std::max(x, y); },
      [](Pixel x, Pixel y) { return difference(x, y); });
}

constexpr int kRounding = 4;

void expect_no_seams(const Sheet::Paint& paint, PixelRect area, float scale) {
  constexpr int kSide = 48;
  Image whole(area.width * kSide, area.height * kSide);
  Painter at_once(whole, scale, {area.x * kSide, area.y * kSide});
  paint(at_once);
  for_each_tile(area, [&](TilePos at) {
    Image chunk(kSide, kSide);
    Painter painter(chunk, scale, {at.x * kSide, at.y * kSide});
    paint(painter);
    const Image same =
        whole.cropped({(at.x - area.x) * kSide, (at.y - area.y) * kSide, kSide, kSide});
    EXPECT_LE(difference(chunk, same), kRounding)
        << "at tile " << painter.area().x << ", " << painter.area().y;
  });
}

Image frame_of(Canvas& canvas, Scenery& scenery, Point centre, std::span<const Light> lights = {}) {
  const View view = view_of(canvas.width(), canvas.height(), centre);
  scenery.draw_behind(view, 2.5, lights);
  scenery.draw_in_front(view, 2.5);
  return canvas.snapshot();
}

Image frame_of(const level::Level& level, Point centre, std::span<const Light> lights = {}) {
  Canvas canvas(640, 360);
  Scenery scenery(canvas, level, assets());
  return frame_of(canvas, scenery, centre, lights);
}

class ZoneScenery : public testing::TestWithParam<std::string> {
 protected:
  level::Level level = showground(GetParam());
  Look look = load_look(assets(), GetParam());
  Landscape land{level};
  Stamps stamps{look};
  Scene scene{level, land, look, stamps, Luck(hash_text(GetParam()))};
};
INSTANTIATE_TEST_SUITE_P(Zones, ZoneScenery, testing::ValuesIn(zones_with_folders()),
                         [](const auto& zone) { return zone.param; });

TEST_P(ZoneScenery, HasLayersPropsWeatherAndCaveLight) {
  EXPECT_GE(look.layers.size(), 3U);
  EXPECT_FALSE(look.weather.empty());
  const auto own = [&](const Prop& prop) {
    return formats::path_of(prop.art->path()).parent_path().filename() != "scenery";
  };
  EXPECT_GE(std::ranges::count_if(look.props, own), 10);
  EXPECT_TRUE(std::ranges::any_of(
      look.props, [](const Prop& prop) { return prop.where == Where::cave && prop.glow.a > 0; }));
  for (const char* name : {"vault", "great_tree", "gem_room", "ruin", "statue", "camp", "arena"}) {
    EXPECT_TRUE(look.landmarks.contains(name)) << name;
  }
}

TEST_P(ZoneScenery, HasEveryLandmarkThatItsSetPiecesName) {
  const gen::Zones zones = formats::load_zones(support::assets_dir());
  for (const auto& piece : gen::zone_named(zones, GetParam()).pieces) {
    for (const level::Level& variant : piece->variants) {
      for (const level::Landmark& landmark : variant.decor.landmarks)
        EXPECT_TRUE(look.landmarks.contains(landmark.name)) << piece->name << " " << landmark.name;
    }
  }
}

TEST_P(ZoneScenery, DrawsSomethingForEveryProp) {
  for (const Prop& prop : look.props) {
    const Image image = prop.art->rasterise(12).image;
    EXPECT_GT(std::ranges::count_if(image.pixels(), [](Pixel pixel) { return pixel != 0; }), 8)
        << prop.art->path();
  }
}

TEST_P(ZoneScenery, HasNoSeamsInTheTerrain) {
  const Dressing dressing = dress(scene);
  expect_no_seams([&](Painter& painter) { paint_terrain(painter, scene, dressing); },
                  {-1, -1, 18, 11}, 23);
}

TEST_P(ZoneScenery, HasNoSeamsInTheBackdrop) {
  expect_no_seams([&](Painter& painter) { paint_sky(painter, look.sky, stamps); }, {-6, -4, 12, 6},
                  17);
  for (const Cave& cave : look.caves) {
    expect_no_seams([&](Painter& painter) { paint_caverns(painter, cave, scene.luck, stamps); },
                    {-6, -4, 12, 8}, 17);
  }
  for (const Layer& layer : look.layers) {
    expect_no_seams([&](Painter& painter) { paint_layer(painter, layer, scene.luck, stamps); },
                    {-8, -5, 16, 8}, 17);
  }
}

TEST_P(ZoneScenery, CoversEveryPixelInAnyWindowAroundASmallLevel) {
  for (const TilePos size : {TilePos{400, 300}, {1024, 288}, {333, 555}, {20, 10}}) {
    Canvas canvas(size.x, size.y);
    Scenery scenery(canvas, level, assets());
    canvas.clear(kBlack);
    const Image on_black = frame_of(canvas, scenery, {16.3F, 5.1F});
    canvas.clear(kWhite);
    EXPECT_EQ(difference(frame_of(canvas, scenery, {16.3F, 5.1F}), on_black), 0);
  }
}

TEST(Scenery, LooksTheSameHoweverTheCameraGotThereAndAfterALostDevice) {
  const level::Level level = showground("meadow");
  const Image fresh = frame_of(level, {16, 9});
  Canvas canvas(640, 360);
  Scenery scenery(canvas, level, assets());
  for (int step = 20; step > 0; --step)
    frame_of(canvas, scenery, {16 + step * 1.3F, 9 - step * 0.7F});
  EXPECT_EQ(difference(frame_of(canvas, scenery, {16, 9}), fresh), 0);
  canvas.drop_textures();
  EXPECT_EQ(difference(frame_of(canvas, scenery, {16, 9}), fresh), 0);
}

TEST(Scenery, LooksTheSameWhenSdlDoesTheBlending) {
  const level::Level level = showground("swamp");
  const std::array lamp{Light{{20, 13}}};
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, 640, 360, 32, SDL_PIXELFORMAT_BGR888), "test");
  const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "test");
  Canvas canvas(*renderer);
  Scenery scenery(canvas, level, assets());
  EXPECT_LE(difference(frame_of(canvas, scenery, {16, 9}, lamp), frame_of(level, {16, 9}, lamp)),
            2 * kRounding);
}

TEST(Scenery, IsLitByALampOnlyUnderground) {
  const level::Level level = showground("meadow");
  const Image unlit = frame_of(level, {16, 9});
  const Image lit = frame_of(level, {16, 9}, std::array{Light{{25, 12}}});
  EXPECT_GT(lit.at(25 * 20, 12 * 20).r, unlit.at(25 * 20, 12 * 20).r * 3 / 2);
  EXPECT_EQ(difference(frame_of(level, {16, 9}, std::array{Light{{10, 3}}}), unlit), 0);
}

TEST(Scenery, MovesTheCavernsMoreSlowlyThanTheWallBeforeThem) {
  level::Level level{.tiles = Grid<level::Tile>(80, 60),
                     .underground = Grid<std::uint8_t>(80, 60, 1)};
  const auto middle_from = [&](Point centre, int shift_pixels) {
    Canvas canvas(640, 360);
    Scenery(canvas, level, assets()).draw_behind(view_of(640, 360, centre), 0);
    return canvas.snapshot().cropped({300 - shift_pixels, 160, 40, 40});
  };
  // Four tiles are 80 pixels here, and the caverns move 55% as far.
  EXPECT_EQ(difference(middle_from({40, 30}, 0), middle_from({44, 30}, 44)), 0);
  EXPECT_GT(difference(middle_from({40, 30}, 0), middle_from({44, 30}, 80)), 0);
}

TEST(Scenery, DrawsAPitAsSpikes) {
  level::Level level = level::read_sketch("#....#\n#....#\n#^^^^#\n######");
  level.decor.props = {{{-1, -1}}};
  const Image spikes = frame_of(level, {3, 2});
  level.tiles.fill({1, 2, 4, 1}, level::Tile::air);
  EXPECT_GT(difference(frame_of(level, {3, 2}), spikes), 100);
  level.pits = {{1, 1, 4, 2}};
  EXPECT_EQ(difference(frame_of(level, {3, 2}), spikes), 0);
}

TEST(Outline, FollowsAnyTilesToWithinAQuarterOfOne) {
  constexpr int kScale = 8;
  Random random(7);
  for (int round = 0; round < 40; ++round) {
    level::Level level{.tiles = Grid<level::Tile>(12, 12)};
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      level.tiles[at] = random.percent(35)
                            ? level::Tile::solid
                            : static_cast<level::Tile>(random.below(level::kTileKinds));
    });
    const Landscape land(level);
    const Outline outline = trace_outline(land, level.tiles.bounds(), Matter::rock, Luck(round));
    Image image(12 * kScale, 12 * kScale);
    Painter(image, kScale).fill(outline.inside(), kWhite);
    for_each_tile(level.tiles.bounds(), [&](TilePos at) {
      if (level::is_slope(level.tiles[at])) return;
      const Image middle = image.cropped({at.x * kScale + 3, at.y * kScale + 3, 2, 2});
      EXPECT_EQ(middle, Image(2, 2, land.is_solid(at) ? kWhite : kClear));
    });
    for (const Floor& floor : outline.floors) {
      const Point on{floor.points[0].x + 0.5F, floor.y_at(floor.points[0].x + 0.5F)};
      const TilePos at = tile_at(on);
      const int height = level::height_at(level::profile_of(level.tiles[at]), kUnitsPerTile / 2);
      EXPECT_EQ(on.y * kUnitsPerTile, to_units(at.y + 1) - height);
    }
  }
}

TEST(Sheet, PaintsNothingThatIsHiddenAndNothingNewWhenItWasPaintedAhead) {
  Canvas canvas(640, 400);
  std::atomic<int> near_painted = 0;
  std::atomic<int> far_painted = 0;
  Sheet near(canvas, 20, [&](Painter& painter) {
    ++near_painted;
    painter.fill(Path().box(painter.area().grown(1)), kWhite);
  });
  Sheet far(canvas, 20, [&](Painter&) { ++far_painted; });
  for (int frame = 0; frame < 100; ++frame) {
    const PixelRect falling{frame * 3, frame * 9, 640, 400};
    Cover cover(640, 400, block_pixels_at(20), {-falling.x, -falling.y});
    near_painted = 0;
    near.plan(falling, cover);
    far.plan({frame, 5, 640, 400}, cover);
    EXPECT_TRUE(frame < 20 || near_painted == 0) << frame;
    near.paint_ahead();
  }
  EXPECT_EQ(far_painted, 0);
}

TEST(Look, NamesWhatIsWrong) {
  const support::ScratchFolder folder;
  const auto zone = folder / "zones" / "meadow";
  std::filesystem::create_directories(zone);
  std::filesystem::copy(support::assets_dir() / "zones" / "meadow", zone,
                        std::filesystem::copy_options::recursive);
  std::filesystem::copy(support::assets_dir() / "scenery", folder / "scenery",
                        std::filesystem::copy_options::recursive);
  const std::string clean = formats::read_file(zone / "look.toml", formats::kMebibyte);
  const auto load_with = [&](const std::string& from, const std::string& to) {
    formats::write_file(zone / "look.toml",
                        std::string(clean).replace(clean.find(from), from.size(), to));
    return [&] { load_look(formats::text_of(folder.path()), "meadow"); };
  };
  using support::Refuses;
  EXPECT_NO_THROW(load_with("#", "\xEF\xBB\xBF#\r\n#")());
  EXPECT_THAT(load_with("deep = \"#", "deep = \"#x"), Refuses("terrain.deep must be a colour"));
  EXPECT_THAT(load_with("\"oak\"", "\"elm\""), Refuses("props[0].art names a missing drawing"));
  EXPECT_THAT(load_with("fall_speed = ", "fall_speed = -"), Refuses("look.toml:2: fall_speed"));
  EXPECT_THAT(load_with("parallax", "paralax"), Refuses("layer[0].paralax is unknown"));
  EXPECT_THAT(load_with("#", "vine = 'ladder'\n#"), Refuses("vine names a missing drawing"));
  formats::write_file(zone / "caves/warren/facing.svg", "<svg viewBox='0 0 250 300'/>");
  EXPECT_THAT(load_with("#", "#"), Refuses("wall.facing must have a viewBox of whole tiles"));
  std::filesystem::remove_all(zone / "caves");
  EXPECT_THAT(load_with("#", "#"), Refuses("caves needs a folder for at least one cave"));
  formats::write_file(zone / "oak.svg", "<svg/>");
  EXPECT_THAT(load_with("#", "#"), Refuses("oak.svg needs a viewBox"));
  formats::write_file(zone / "oak.svg", "<svg viewBox='0 0 1 1'>\n<g></svg>");
  EXPECT_THAT(load_with("#", "#"), Refuses("oak.svg:2: the drawing is not well-formed XML"));
}

level::Level lagoon(const std::string& zone) {
  level::Level level = level::read_sketch(R"(
      ...................#####
      ...................#####
      ........................
      ........................
      .........J...........J..
      .........J...........J..
      .........J...........J..
      ........................
      ####\WWWWWW##WWW########
      #####WWWWWW##WWW###WW###
      #####WW==WWWWWWW###WW###
      #####WWWWWWWWW/#########
      ########################)");
  level.zone = zone;
  return level;
}

TEST_P(ZoneScenery, DeepWaterAndWhatHoldsRopesJoinWithoutSeams) {
  const level::Level pool = lagoon(GetParam());
  const Look its_look = load_look(assets(), pool.zone);
  const Landscape its_land(pool);
  Stamps its_stamps(its_look);
  const Scene whole{pool, its_land, its_look, its_stamps, Luck(1)};
  const Dressing props = dress(whole);
  expect_no_seams([&](Painter& painter) { paint_terrain(painter, whole, props); }, {0, 0, 8, 5},
                  16);
}

TEST_P(ZoneScenery, DeepWaterDarkensWithDepthAndTintsWhatIsInIt) {
  const level::Level pool = lagoon(GetParam());
  Canvas canvas(640, 360);
  Scenery scenery(canvas, pool, assets());
  const View view = view_of(640, 360, {12, 7});
  const auto colour_at = [&](Point at) {
    const TilePos pixel = tile_at(view.to_screen(at));
    return canvas.snapshot().at(pixel.x, pixel.y);
  };
  const auto brightness_of_row = [&](float y) {
    int sum = 0;
    for (int x = 6; x < 11; ++x) sum += colour_at({x + 0.5F, y}).g;
    return sum;
  };
  scenery.draw_behind(view, 0);
  EXPECT_GT(brightness_of_row(8.6F), brightness_of_row(11.2F) * 11 / 10);
  canvas.clear(rgb(0xff0000));
  scenery.draw_in_front(view, 0);
  EXPECT_THAT(colour_at({7.5F, 10.7F}).r, testing::AllOf(testing::Gt(150), testing::Lt(230)));
  EXPECT_EQ(colour_at({14.9F, 11.9F}), rgb(0xff0000));  // The rock of a slope.
}

TEST_P(ZoneScenery, ADraughtStandsOutInGreyFromSkyAndCave) {
  for (int kind = -1; kind < std::ssize(look.caves); ++kind) {
    const std::uint8_t underground = kind >= 0 ? 1 : 0;
    level::Level air{.zone = GetParam()};
    if (kind >= 0) air.decor.caves = {{look.caves[kind].name, {0, 0, 32, 18}}};
    air.tiles = Grid<level::Tile>(32, 18);
    air.underground = Grid<std::uint8_t>(32, 18, underground);
    const Image still = frame_of(air, {16, 9});
    air.tiles.fill({15, 5, 3, 8}, level::Tile::updraught);
    const Image windy = frame_of(air, {16, 9});
    const auto grey = [](Colour colour) { return (3 * colour.r + 6 * colour.g + colour.b) / 10; };
    const TileRect column{15 * 20, 6 * 20, 3 * 20, 7 * 20};
    int changed = 0;
    for_each_tile(column, [&](TilePos at) {
      changed += int{std::abs(grey(windy.at(at.x, at.y)) - grey(still.at(at.x, at.y))) > 50};
    });
    EXPECT_GT(changed, column.width * column.height / 10) << kind;
  }
}

/// Two long passages, one over the other, all of one kind of cave.
level::Level galleries(const std::string& zone, const std::string& kind) {
  level::Level level{.zone = zone};
  level.tiles = Grid<level::Tile>(64, 18, level::Tile::solid);
  level.underground = Grid<std::uint8_t>(64, 18, 1);
  level.tiles.fill({1, 1, 62, 5}, level::Tile::air);
  level.tiles.fill({1, 8, 62, 9}, level::Tile::air);
  level.decor.caves = {{kind, level.tiles.bounds()}};
  return level;
}

constexpr PixelRect kLowerGallery{0, 8 * 20, 640, 9 * 20};

Colour mean_of(const Image& image) {
  std::array<int, 3> sum{};
  for (const Pixel pixel : image.pixels()) {
    const Colour colour = colour_of(pixel);
    sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
  }
  const auto mean = [&](int total) {
    return static_cast<std::uint8_t>(total / image.pixels().size());
  };
  return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

TEST_P(ZoneScenery, HasThreeKindsOfCaveThatAreDimAndNeitherRedNorPurple) {
  ASSERT_GE(look.caves.size(), 3U);
  std::vector<Colour> means;
  for (const Cave& cave : look.caves) {
    SCOPED_TRACE(cave.name);
    const Colour mean =
        mean_of(frame_of(galleries(GetParam(), cave.name), {32, 9}).cropped(kLowerGallery));
    EXPECT_LT((3 * mean.r + 6 * mean.g + mean.b) / 10, 100);
    // Hunters and their beams are red or purple: both have far less green than red.
    EXPECT_GT(mean.g, mean.r * 2 / 3);
    for (const Colour other : means) EXPECT_GT(difference(mean.argb(), other.argb()), 8);
    means.push_back(mean);
  }
}

TEST_P(ZoneScenery, BuildsEachCaveItsOwnPillarsAndLargeDrawings) {
  for (int kind = 0; kind < std::ssize(look.caves); ++kind) {
    const level::Level passages = galleries(GetParam(), look.caves[kind].name);
    const Landscape its_land(passages);
    const Dressing dressing = dress({passages, its_land, look, stamps, Luck(1)});
    std::set<Fixing> fixings;
    for (const Stamp& stamp : dressing.props.touching(rect_of(passages.tiles.bounds()))) {
      const auto is_it = [&](const Prop& prop) { return prop.art.get() == stamp.art; };
      const Prop& prop = *std::ranges::find_if(look.props, is_it);
      EXPECT_EQ(prop.cave.value_or(kind), kind) << stamp.art->path();
      fixings.insert(prop.fixing);
    }
    EXPECT_THAT(fixings, testing::IsSupersetOf({Fixing::floor, Fixing::behind, Fixing::pillar}))
        << look.caves[kind].name;
  }
}

TEST_P(ZoneScenery, HasNoSeamsWhereThreeCavesMeet) {
  level::Level passages = galleries(GetParam(), look.caves[0].name);
  passages.decor.caves.push_back({look.caves[1].name, {15, 0, 50, 11}});
  passages.decor.caves.push_back({look.caves[2].name, {15, 11, 50, 7}});
  const Landscape its_land(passages);
  const Scene whole{passages, its_land, look, stamps, Luck(1)};
  const Dressing props = dress(whole);
  expect_no_seams([&](Painter& painter) { paint_terrain(painter, whole, props); }, {0, 0, 11, 6},
                  16);
}

TEST_P(ZoneScenery, HidesBothDistancesAtABorderBetweenCaves) {
  level::Level air{.zone = GetParam()};
  air.tiles = Grid<level::Tile>(40, 48);
  air.underground = Grid<std::uint8_t>(40, 48, 1);
  const Landscape its_land(air);
  for (std::size_t kind = 0; kind < look.caves.size(); ++kind) {
    air.decor.caves = {{look.caves[kind].name, {0, 0, 20, 48}},
                       {look.caves[(kind + 1) % look.caves.size()].name, {20, 0, 20, 48}}};
    const Scene whole{air, its_land, look, stamps, Luck(kind)};
    Image border(16, 48 * 16);
    Painter painter(border, 16, {20 * 16 - 8, 0});
    paint_cave_wall(painter, whole);
    EXPECT_TRUE(std::ranges::all_of(border.pixels(), [](Pixel pixel) {
      return pixel >> 24 == 255;
    })) << kind;
  }
}

TEST(CaveMap, ShadesOneKindIntoTheNextAndFallsBackOnTheFirst) {
  const Look look = load_look(assets(), "meadow");
  level::Level level{.tiles = Grid<level::Tile>(90, 10)};
  level.decor.caves = {{"warren", {30, -5, 100, 30}}, {"withdrawn", {60, 0, 30, 10}}};
  const CaveMap caves(level, look);
  EXPECT_EQ(caves.at({5, 5}).name, "dripstone");
  EXPECT_EQ(caves.at({45, 5}).name, "warren");
  EXPECT_EQ(caves.at({80, 5}).name, "dripstone");
  EXPECT_EQ(caves.share_of(0, {20, 5}), 1);
  EXPECT_EQ(caves.share_of(0, {40, 5}), 0);
  for (int x = 20; x < 40; ++x) {
    const Point at = corner_of({x, 5});
    EXPECT_NEAR(caves.share_of(0, at) - caves.share_of(0, at + Point{1, 0}), 0.045, 0.05) << x;
  }
}

TEST(Waters, MeasuresDepthFromEachPoolsOwnSurfaceEvenUnderRock) {
  const Waters waters(lagoon("meadow"));
  EXPECT_EQ(waters.row_at({11, 10}), 3);
  EXPECT_EQ(waters.row_at({19, 10}), 2);
  EXPECT_EQ(waters.row_at({7, 10}), 3);  // A plank in it.
  EXPECT_TRUE(waters.holds({4, 8}));     // Its shore.
  EXPECT_FALSE(waters.holds({9, 7}));
}

}  // namespace
}  // namespace hollowrun::render::scenery
