#include "scenery/terrain/back_props.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace hollowrun::render::scenery {
namespace {

constexpr int kTallestPillarTiles = 26;
constexpr int kShortestPillarTiles = 3;
constexpr int kPillarPartTiles = 2;  // Its head, its shaft and its foot.
constexpr int kMostSunkTiles = 2;
constexpr int kMostHiddenPercent = 30;
constexpr float kGapTiles = 4;         // Between large drawings,
constexpr float kTwinGapTiles = 20;    // and between two of the same.
constexpr float kLargeChance = 0.35F;  // At each tile of floor.
/// Nothing stands where its kind of cave has less of a share.
constexpr float kLeastCaveShare = 0.7F;

class Builder {
 public:
  Builder(const Scene& scene, Dressing& dressing)
      : scene_(scene),
        dressing_(dressing),
        taken_(scene.level.tiles.width(), scene.level.tiles.height()) {
    for (const level::Landmark& landmark : scene.level.decor.landmarks)
      taken_.fill(landmark.area, 1);
    for (const level::Door& door : scene.level.doors) taken_.fill(door.area.grown(1), 1);
    taken_.fill(scene.level.exit.grown(1), 1);
    // What can be used is seen against a plain wall.
    for (const level::Contraption& contraption : scene.level.contraptions)
      taken_.fill(contraption.area, 1);
    const auto take = [&](TilePos at) { taken_.fill({at.x, at.y, 1, 1}, 1); };
    for (const level::Thing& thing : scene.level.things) take(thing.at);
    for (const level::Item& item : scene.level.items) take(item.at);
    for (const level::Key& key : scene.level.keys) take(key.at);
  }

  void try_large(TilePos feet) {
    Dice dice(scene_.luck / for_the("behind"), feet.x, feet.y);
    if (taken_[feet] != 0 || !dice.chance(kLargeChance)) return;
    const Prop* prop = pick_by_weight(scene_.look.props, dice, [&](const Prop& each) {
      return each.fixing == Fixing::behind && belongs_at(scene_, each, feet);
    });
    if (prop == nullptr) return;
    Stamp stamp{prop->art.get(), corner_of(feet) + Point{0.5F, 1}, prop->size.at(0.5F),
                dice.chance(0.5F)};
    const TileRect above = cells_under(stamp.bounds().grown(-0.2F));
    const std::optional<int> sunk = furthest_rock(above.x, above.right(), feet.y, 1);
    if (!sunk || *sunk > 1) return;
    stamp.at.y += *sunk;
    const TileRect area{above.x, above.y + *sunk, above.width, feet.y + 1 - above.y};
    if (!is_free(area) || !fits(area) || is_crowded(stamp)) return;
    taken_.fill(area, 1);
    dressing_.props.add(stamp);
    add_glow(*prop, stamp.bounds().centre(), area);
  }

  void try_pillar(const Prop& prop, TilePos feet) {
    if (feet.x % prop.spacing != 0 || !belongs_at(scene_, prop, feet)) return;
    const int room = scene_.land.room(feet, {0, -1}, kTallestPillarTiles);
    if (room < kShortestPillarTiles || room == kTallestPillarTiles) return;
    const Point middle = corner_of(feet) + Point{0.5F, 0};
    const TileRect head = cells_under(Stamp{prop.art.get(), middle}.bounds().grown(-0.2F));
    const int roof = feet.y + 1 - room;
    const auto raised = furthest_rock(head.x, head.right(), roof, -1);
    const auto sunk = furthest_rock(feet.x - 1, feet.x + 2, feet.y, 1);
    if (!raised || !sunk) return;
    const TileRect shaft{feet.x, roof - *raised, 1, room + *raised + *sunk};
    if (!is_free(shaft) || !fits({head.x, shaft.y, head.width, *raised + 1}, 100)) return;
    add_pillar(prop, middle.x, shaft);
    add_glow(prop, rect_of(shaft).centre(), shaft);
  }

 private:
  /// Over these columns, the most open tiles that lie beyond `row` going `way`; none if that is
  /// more than can be hidden.
  std::optional<int> furthest_rock(int left, int right, int row, int way) const {
    int most = 0;
    for (int x = left; x < right; ++x) {
      if (scene_.land.is_solid({x, row})) continue;
      int open = 0;
      while (open <= kMostSunkTiles && !scene_.land.is_solid({x, row + way * (open + 1)})) ++open;
      most = std::max(most, open);
    }
    return most <= kMostSunkTiles ? std::optional(most) : std::nullopt;
  }

  bool is_crowded(const Stamp& stamp) const {
    const Rect box = stamp.bounds();
    const Rect row{box.x - kTwinGapTiles, box.y - kGapTiles, box.width + 2 * kTwinGapTiles,
                   box.height + 2 * kGapTiles};
    return std::ranges::any_of(dressing_.props.touching(row), [&](const Stamp& other) {
      return other.art == stamp.art || other.bounds().grown(kGapTiles).overlaps(box);
    });
  }

  bool is_free(TileRect area) const {
    const int kind = scene_.caves.kind_at(rect_of(area).centre());
    bool free = true;
    for_each_tile(area, [&](TilePos at) {
      free = free && taken_.value_or(at, 1) == 0 && !is_harmful(scene_.land.tile(at)) &&
             scene_.caves.share_of(kind, corner_of(at)) > kLeastCaveShare;
    });
    return free;
  }

  /// It is all in one passage of a cave, and enough of it shows.
  bool fits(TileRect area, int most_hidden_percent = kMostHiddenPercent) const {
    int hidden = 0;
    for (int x = area.x; x < area.right(); ++x) {
      int passages = 0;
      for (int y = area.y; y < area.bottom(); ++y) {
        if (scene_.land.is_solid({x, y})) {
          ++hidden;
          continue;
        }
        passages += int{y == area.y || scene_.land.is_solid({x, y - 1})};
        if (passages > 1 || !scene_.land.is_deep_cave({x, y})) return false;
      }
    }
    return 100 * hidden <= most_hidden_percent * area.width * area.height;
  }

  void add_pillar(const Prop& prop, float x, TileRect shaft) {
    const Rect box = prop.art->bounds();
    const auto add_rows = [&](float top, float bottom, int part_top, int part) {
      dressing_.props.add({.art = prop.art.get(),
                           .at = {x, static_cast<float>(part_top - part * kPillarPartTiles)},
                           .only_within = Rect{x + box.x, top, box.width, bottom - top}});
    };
    const int neck = shaft.y + kPillarPartTiles;
    const int foot = shaft.bottom() - kPillarPartTiles;
    add_rows(shaft.y + box.y, neck, shaft.y, 0);
    for (int y = neck; y < foot; y += kPillarPartTiles)
      add_rows(y, std::min(y + kPillarPartTiles, foot), y, 1);
    add_rows(std::max(neck, foot), shaft.bottom() + 0.5F, foot, 2);
  }

  /// In a dark, whatever shines is a lamp or a torch.
  void add_glow(const Prop& prop, Point at, TileRect area) {
    const auto is_in = [&](TileRect dark) { return rect_of(dark).overlaps(rect_of(area)); };
    if (prop.glow.a > 0 && std::ranges::none_of(scene_.level.darks, is_in))
      dressing_.glows.add({at, prop.glow_radius, prop.glow});
  }

  const Scene& scene_;
  Dressing& dressing_;
  Grid<std::uint8_t> taken_;
};

}  // namespace

void add_back_props(const Scene& scene, Dressing& dressing) {
  std::vector<TilePos> floors;
  for_each_tile(scene.level.tiles.bounds(), [&](TilePos at) {
    if (!scene.land.is_solid(at) && scene.land.is_solid(at + TilePos{0, 1}) &&
        scene.land.is_cave(at))
      floors.push_back(at);
  });
  Builder builder(scene, dressing);
  for (const TilePos feet : floors) builder.try_large(feet);
  for (const Prop& prop : scene.look.props) {
    if (prop.fixing != Fixing::pillar) continue;
    for (const TilePos feet : floors) builder.try_pillar(prop, feet);
  }
}

}  // namespace hollowrun::render::scenery
