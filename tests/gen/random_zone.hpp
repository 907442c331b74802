#pragma once

#include "hollowrun/core/random.hpp"
#include "hollowrun/gen/zone.hpp"

namespace hollowrun::gen {

/// Makes up zones within the limits of docs/zones.md. Half of all values are at a limit.
class ZoneDice {
 public:
  explicit ZoneDice(int seed) : random_(seed) {}

  // Braces fix the order of the draws.
  Zone zone() {
    Zone zone{.name = "odd",
              .maze = {number(1, 100), number(1, 100), percent(), percent(), percent()},
              .spaces = {percent(), range(2, 8), range(2, 6), percent(), percent()},
              .cells = {number(11, 16), number(8, 14), number(10, 30), range(3, 9), range(4, 12),
                        range(2, 30), wave(), wave(), wave(), percent(), number(1, 100), percent(),
                        percent(), percent(), percent()},
              .ledges = {range(2, 8), percent(), percent(), percent(), percent(), percent(),
                         percent(), percent()},
              .cover = {percent(), percent(), percent()},
              .pits = stock("pit"),
              .pit_tile = random_.percent(50) ? level::Tile::lava : level::Tile::spikes,
              .pit_width = range(2, 16),
              .traps = {stock("dart"), stock("gas"), stock("icicle"), stock("fireball"),
                        stock("crusher")},
              .enemies = {stock("hound"), stock("bat"), stock("sentry"), stock("beetle")}};
    zone.ledges.rope_percent = percent();
    for (int& share : zone.aid_percent) share = number(0, 100 / kAidNames.size());
    zone.beats.idea = static_cast<Feature>(random_.below(kFeatureNames.size()));
    for (int& weight : zone.beats.weights) weight = percent();
    for (int& most : zone.set_pieces) most = percent();
    zone.caves = {cave("one"), cave("other")};
    return zone;
  }

 private:
  int number(int least, int most) {
    if (random_.percent(50)) return random_.between(least, most);
    return random_.percent(50) ? least : most;
  }
  int percent() { return number(0, 100); }
  Range range(int least, int most) {
    const int low = number(least, most);
    return {low, number(low, most)};
  }
  Wave wave() { return {number(0, 30), number(4, 200)}; }
  CaveShape cave(const std::string& name) {
    return {name,         {number(0, 4), number(0, 4), number(0, 4)},
            number(0, 4), number(1, 16),
            percent(),    percent(),
            range(2, 30)};
  }
  Stock stock(const std::string& kind) { return {kind, number(0, 400)}; }

  Random random_;
};

}  // namespace hollowrun::gen
