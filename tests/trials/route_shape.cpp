#include <algorithm>

#include "hollowrun/sim/play.hpp"
#include "trials/routes.hpp"

namespace hollowrun::trials {
namespace {

using level::Tile;
using physics::Body;
using physics::Manoeuvre;
using physics::Stance;
using Happened = sim::Event::Kind;

// Less than these is a brush with the thing, and no use of it.
constexpr int kLeastHill = tiles(1.5);
constexpr int kLeastSwim = tiles(2);
constexpr int kLeastSoar = tiles(2);
constexpr int kLeastCrumblingTiles = 2;
constexpr int kLeastCrossingTiles = 8;
constexpr int kLeastManoeuvreTicks = 8;
constexpr int kSlideJumpTicks = 6;  // After a slide, within which a jump still belongs to it.

/// Ropes and ledges are only touched in passing, so a flight goes on through them.
bool is_in_flight(const Body& body) {
  return body.stance != Stance::grounded && body.stance != Stance::climbing &&
         body.stance != Stance::swimming;
}

class Observer {
 public:
  explicit Observer(const sim::World& world)
      : world_(world), in_lane_(world.level().tiles.width(), world.level().tiles.height()) {
    for (const level::Trap& trap : world.level().traps) in_lane_.fill(lane_of(trap), 1);
  }

  void watch(const Body& before, const Body& now, const sim::Events& events) {
    const auto happened = [&](Happened kind) {
      return std::ranges::count(events, kind, &sim::Event::kind) > 0;
    };
    ++shape_.ticks;
    manoeuvre_ticks_ = now.manoeuvre == before.manoeuvre ? manoeuvre_ticks_ + 1 : 1;
    const bool lasts = manoeuvre_ticks_ >= kLeastManoeuvreTicks;
    shape_.used.slide |= lasts && now.manoeuvre == Manoeuvre::sliding;
    shape_.used.glide |= lasts && now.manoeuvre == Manoeuvre::gliding;
    shape_.used.kick |= happened(Happened::kicked);

    if (!is_in_flight(before)) flight_ = {.from_y = before.feet.y};
    if (happened(Happened::bounced)) flight_.help = WayUp::bounce;
    if (happened(Happened::kicked)) flight_.help = flight_.help.value_or(WayUp::chimney);
    if (is_in_flight(now)) {
      fly(before, now);
    } else if (is_in_flight(before)) {
      land(now);
    } else if (now.stance != Stance::swimming) {
      climb(now.stance == Stance::grounded && now.riding == physics::kNoMover ? WayUp::slope
                                                                              : way_onto(now),
            before.feet.y - now.feet.y);
    }
    watch_slide(now, happened(Happened::jumped) || happened(Happened::launched));
    watch_swim(before, now);
    watch_crossings(before, now);
    watch_crumbling(now, happened(Happened::ledge_cracked));
  }

  const RouteShape& shape() const { return shape_; }

 private:
  struct Flight {
    int from_y = 0;
    std::optional<WayUp> help;
    int soared = 0;
    bool over_harm = false;
  };

  Tile tile(TilePos at) const { return world_.layout().square(at).tile; }
  void use(Idea idea) { ++shape_.idea_uses.at(static_cast<std::size_t>(idea)); }
  void climb(WayUp way, int height) {
    shape_.climbed.at(static_cast<std::size_t>(way)) += std::max(0, height);
  }

  bool is_over_harm(Vec feet) const {
    for (TilePos at = tile_of_feet(feet); !is_rock(tile(at)); ++at.y) {
      if (is_harmful(tile(at)) || in_lane_[at] != 0) return true;
    }
    return false;
  }

  /// By what holds the body now.
  WayUp way_onto(const Body& body) const {
    if (body.stance == Stance::climbing) return WayUp::vine;
    if (body.stance == Stance::swimming) return WayUp::swim;
    if (body.riding != physics::kNoMover) return WayUp::lift;
    const Box box = box_at(body.feet, world_.player_tuning());
    for (const int x : {body.feet.x, box.left, box.right - 1}) {
      const Tile under = tile(tile_of({x, body.feet.y}));
      if (under == Tile::platform) return WayUp::plank;
      if (under == Tile::crumbling) return WayUp::crumbling;
      if (is_rock(under)) break;
    }
    return WayUp::crag;
  }

  void fly(const Body& before, const Body& now) {
    flight_.over_harm = flight_.over_harm || is_over_harm(now.feet);
    if (now.stance == Stance::swinging && before.stance != Stance::swinging) {
      use(Idea::swing);
      flight_.help = WayUp::rope;
    }
    if (tile(tile_of_feet(now.feet)) == Tile::updraught)
      flight_.soared += std::max(0, before.feet.y - now.feet.y);
  }

  void land(const Body& body) {
    if (flight_.soared >= kLeastSoar) {
      use(Idea::soar);
      flight_.help = WayUp::updraught;
    }
    climb(flight_.help.value_or(way_onto(body)), flight_.from_y - body.feet.y);
    shape_.flights_over_harm += int{flight_.over_harm};
    shape_.landings += int{body.stance == Stance::grounded};
    shape_.plank_landings += int{way_onto(body) == WayUp::plank};
  }

  void watch_slide(const Body& body, bool took_off) {
    if (took_off && slid_down_ >= kLeastHill) use(Idea::hill_launch);
    const bool slides = body.manoeuvre == Manoeuvre::sliding && body.stance == Stance::grounded;
    ticks_since_slide_ = slides ? 0 : ticks_since_slide_ + 1;
    if (took_off || ticks_since_slide_ > kSlideJumpTicks) slid_down_ = 0;
    slide_top_ = slides ? std::min(slide_top_, body.feet.y) : body.feet.y;
    slid_down_ = std::max(slid_down_, body.feet.y - slide_top_);
  }

  void watch_swim(const Body& before, const Body& now) {
    if (before.stance != Stance::swimming) swum_from_ = now.feet;
    if (before.stance != Stance::swimming || now.stance == Stance::swimming) return;
    climb(WayUp::swim, swum_from_.y - before.feet.y);
    if (!within(swum_from_, before.feet, kLeastSwim)) use(Idea::swim);
  }

  void watch_crossings(const Body& before, const Body& now) {
    if (now.riding != physics::kNoMover && before.riding != now.riding &&
        world_.level().movers[now.riding].travel.y == 0)
      use(Idea::ride);
    const TilePos at = tile_of_feet(now.feet);
    if (at.x == tile_of_feet(before.feet).x) return;
    const physics::Layout& layout = world_.layout();
    if (layout.square(at).shifts &&
        layout.contraptions()[layout.contraption_in(at)].kind == level::ContraptionKind::gate)
      use(Idea::gateway);
    TilePos below = at;
    while (!is_rock(tile(below)) && !layout.square(below).wet) ++below.y;
    columns_over_water_ = layout.square(below).wet ? columns_over_water_ + 1 : 0;
    if (columns_over_water_ == kLeastCrossingTiles) use(Idea::crossing);
  }

  /// A run lasts until the next firm ground.
  void watch_crumbling(const Body& body, bool cracked_one) {
    if (cracked_one) {
      if (++cracked_tiles_ == kLeastCrumblingTiles) use(Idea::crumbling_run);
    } else if (!is_in_flight(body) && way_onto(body) != WayUp::crumbling) {
      cracked_tiles_ = 0;
    }
  }

  const sim::World& world_;
  Grid<std::uint8_t> in_lane_;
  RouteShape shape_;
  Flight flight_;
  int manoeuvre_ticks_ = 0;
  int slide_top_ = 0;
  int slid_down_ = 0;
  int ticks_since_slide_ = 0;
  Vec swum_from_;
  int cracked_tiles_ = 0;
  int columns_over_water_ = 0;
};

}  // namespace

int RouteShape::uses_of_idea(std::string_view zone) const {
  const auto* const found = std::ranges::find(kIdeaZones, zone);
  return found == kIdeaZones.end() ? 0 : idea_uses.at(found - kIdeaZones.begin());
}

RouteShape shape_of_route(const sim::World& world, std::span<const physics::Buttons> buttons) {
  Observer observer(world);
  sim::State state = begin(world);
  sim::Events events;
  for (const physics::Buttons held : buttons) {
    const Body before = state.players.front().body;
    step(state, world, held, events);
    observer.watch(before, state.players.front().body, events);
  }
  return observer.shape();
}

}  // namespace hollowrun::trials
