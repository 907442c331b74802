#include "hollowrun/bots/bot.hpp"
#include "hollowrun/physics/contact.hpp"
#include "trials/trials.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

constexpr int kLongestLeadInTicks = seconds(120);
constexpr int kLongestForkTicks = seconds(20);
constexpr int kForksPerLevel = 4;

// What follows is the trial's own reading of the rules. It shares no code with the senses, and
// never looks at a percept, so a leak cannot excuse itself.
constexpr int kGlanceBehind = tiles(3.5);
constexpr int kSniffRange = tiles(4.5);
constexpr int kFeltWithin = tiles(8);
constexpr int kChangeRange = tiles(13);
constexpr int kSlack = tiles(1);

bool rock_between(Vec from, Vec to, const physics::Terrain& terrain) {
  constexpr int kSamples = 128;
  for (int sample = 0; sample <= kSamples; ++sample) {
    const Vec at =
        from + Vec{(to.x - from.x) * sample / kSamples, (to.y - from.y) * sample / kSamples};
    const Box near = box_round(at, 2);  // A line that only grazes a corner may pass.
    if (is_solid(terrain.tile(tile_of({near.left, near.top}))) &&
        is_solid(terrain.tile(tile_of({near.right, near.bottom}))) &&
        is_solid(terrain.tile(tile_of({near.left, near.bottom}))) &&
        is_solid(terrain.tile(tile_of({near.right, near.top})))) {
      return true;
    }
  }
  return false;
}

bool might_see(const physics::Body& hunter, const ai::Kind& kind, const sim::Player& player,
               const physics::Terrain& terrain) {
  if (kind.feels_strokes)
    return player.body.stance == physics::Stance::swimming &&
           within(hunter.feet, player.body.feet, kFeltWithin + kSlack);
  if (is_submerged(player.body, {}, terrain) && player.dived_ticks < sim::kBreathTicks)
    return false;
  const Vec feet = player.body.feet;
  const int height = height_of(player.body, {});
  const Vec eye = hunter.feet - Vec{0, height_of(hunter, kind.tuning) * 3 / 4};
  if (within(hunter.feet, feet, kGlanceBehind + kSlack)) return true;
  if ((feet.x - eye.x) * hunter.facing < 0 || !within(eye, feet, kind.sight_range + 2 * kSlack))
    return false;
  return !rock_between(eye, feet - Vec{0, height * 7 / 8}, terrain) ||
         !rock_between(eye, feet - Vec{0, height / 3}, terrain);
}

/// Sneaking is silent, but these are not, or leave a mark on the level.
bool gives_away(const sim::Event& event) {
  using Kind = sim::Event::Kind;
  const bool drowns =
      event.kind == Kind::finished && event.amount == static_cast<int>(sim::Downfall::drowned);
  return drowns || event.kind == Kind::ledge_cracked || event.kind == Kind::stomped ||
         event.kind == Kind::tolled || event.kind == Kind::tripped || event.kind == Kind::gasped ||
         (event.who.is_player() &&
          (event.kind == Kind::bounced || event.kind == Kind::plunged || event.kind == Kind::slid ||
           event.kind == Kind::opened_door || event.kind == Kind::worked ||
           event.kind == Kind::took_thing || event.kind == Kind::snared ||
           event.kind == Kind::hurt || event.kind == Kind::fell_in_pit));
}

/// All that shows of one hunter's mind in a tick.
struct Conduct {
  physics::Buttons pressed;
  std::vector<ai::Lesson> lessons;
  std::vector<physics::Change> known_changes;

  friend bool operator==(const Conduct&, const Conduct&) = default;
};

/// One of two futures, in which the player creeps off to a place of their own.
class Future {
 public:
  Future(const support::Playground& game, nav::PlaceId goal, Leak leak)
      : world_(game.world), state_(game.state), leak_(leak) {
    follower_.head_for(goal);
  }

  /// Lifts every key, and springs the first piece of terrain that no hunter could perceive.
  void tamper() {
    state_.stray_keys.clear();
    const std::vector<level::Contraption>& contraptions = world_.layout().contraptions();
    for (int index = 0; index < std::ssize(contraptions); ++index) {
      const level::Contraption& contraption = contraptions[index];
      const bool alters =
          design_of(contraption.kind).at_rest || contraption.kind == level::ContraptionKind::lamp;
      const auto is_near = [&](const sim::Enemy& enemy) {
        return might_notice(enemy.body, contraption.area);
      };
      if (!alters || state_.workings[index].phase != sim::Working::Phase::ready ||
          std::ranges::any_of(state_.enemies, is_near))
        continue;
      sprung_ = contraption.area;
      state_.changes.push_back({index, state_.tick});
      state_.mishaps.push_back({feet_in(contraption.at()), contraption.kind});
      return;
    }
  }

  /// Every hunter's conduct, or nothing once any might have perceived the player or their work.
  std::optional<std::vector<Conduct>> advance() {
    const physics::Buttons buttons =
        follower_.follow(player().body, {world_.player_router(), terrain_of(state_, world_)});
    std::vector<physics::Body> hunters;
    for (const sim::Enemy& enemy : state_.enemies) hunters.push_back(enemy.body);
    std::vector<Conduct> conduct;
    const sim::Thinker think = [&](ai::Brain& brain, ai::Percepts percepts,
                                   const ai::Habitat& habitat) {
      let_slip(brain, percepts, habitat.kind);
      const physics::Buttons pressed = ai::think(brain, percepts, habitat);
      conduct.push_back({pressed, brain.lessons, brain.known_changes});
      return pressed;
    };
    sim::Events events;
    step(state_, world_, buttons.with(physics::Button::sneak), events, think);
    if (state_.outcome != sim::Outcome::playing || std::ranges::any_of(events, gives_away))
      return std::nullopt;
    for (const sim::Enemy& enemy : state_.enemies) {
      if (!enemy.is_finished() &&
          might_perceive(hunters[enemy.id.index], world_.kind_of(enemy.id.index)))
        return std::nullopt;
    }
    return conduct;
  }

 private:
  const sim::Player& player() const { return state_.players.front(); }

  static bool might_notice(const physics::Body& hunter, TileRect area) {
    return box_of(area).grown(kChangeRange + 2 * kSlack).overlaps(box_round(hunter.feet, 1));
  }

  bool might_perceive(const physics::Body& hunter, const ai::Kind& kind) const {
    const TilePos at = tile_of_feet(player().body.feet);
    // What they hold may be a torch.
    if ((sprung_ && might_notice(hunter, *sprung_)) ||
        (thing_held(state_, player()) && might_notice(hunter, {at.x, at.y})))
      return true;
    const auto is_scented = [&](const sim::Footprint& print) {
      return print.tick > fork_tick_ && within(print.feet, hunter.feet, kSniffRange + kSlack);
    };
    return might_see(hunter, kind, player(), terrain_of(state_, world_)) ||
           (kind.tracks && std::ranges::any_of(state_.footprints, is_scented));
  }

  void let_slip(ai::Brain& brain, ai::Percepts& percepts, const ai::Kind& kind) const {
    const physics::Body& body = player().body;
    const bool in_range = within(percepts.self.feet, body.feet, kind.sight_range);
    const bool ahead = (body.feet.x - percepts.self.feet.x) * percepts.self.facing >= 0;
    const Vec up{0, kUnitsPerTile};
    const bool in_line =
        !rock_between(percepts.self.feet - up, body.feet - up, terrain_of(state_, world_));
    if ((leak_ == Leak::sight_through_rock && in_range && ahead) ||
        (leak_ == Leak::eyes_behind && in_range && in_line)) {
      percepts.sighting = ai::Sighting{player().id, body.feet, body.velocity};
    } else if (leak_ == Leak::sneaking_heard && in_range && body.velocity.x != 0) {
      percepts.noise = ai::Noise{player().id, body.feet};
    } else if (leak_ == Leak::changes_known) {
      brain.known_changes = state_.changes;
    } else if (leak_ == Leak::mishaps_known && sprung_) {
      percepts.trick = level::ContraptionKind::trapdoor;
    } else if (leak_ == Leak::key_missed && world_.level().enemies[brain.index].carries &&
               state_.stray_keys.empty()) {
      percepts.noise = ai::Noise{player().id, percepts.self.feet};
    } else if (leak_ == Leak::peeking_brain &&
               (brain.mode == ai::Mode::search || brain.mode == ai::Mode::chase)) {
      brain.mode = ai::Mode::chase;
      brain.lead = {body.feet, 0, percepts.tick};
    }
  }

  const sim::World& world_;
  sim::State state_;
  int fork_tick_ = state_.tick;
  nav::Follower follower_;
  Leak leak_;
  std::optional<TileRect> sprung_;
};

void fork(const support::Playground& game, Random& random, Leak leak, Honesty& honesty) {
  const nav::Places& places = game.world.player_router().places();
  Future one(game, random_ground(places, game.world.layout(), random), leak);
  // Two far-off places are often the same way, so in half of the forks one player stays put.
  const nav::PlaceId elsewhere = random_ground(places, game.world.layout(), random);
  Future other(game, honesty.forks % 2 == 0 ? nav::kNowhere : elsewhere, leak);
  if (honesty.forks % 4 >= 2) other.tamper();
  ++honesty.forks;
  for (int tick = 0; tick < kLongestForkTicks; ++tick) {
    const auto ones = one.advance();
    const auto others = other.advance();
    if (!ones || !others) return;
    ++honesty.ticks_compared;
    if (*ones == *others) continue;
    ++honesty.forks_that_differed;
    return;
  }
}

}  // namespace

Honesty measure_honesty(std::string_view seed, int levels, Leak leak, int most_differences) {
  Honesty honesty;
  Random random(seed, "honest");
  for (int index = 0; index < levels && honesty.forks_that_differed < most_differences; ++index) {
    support::Playground game(level_for(recipe_for(seed, index)), {.invulnerable = true});
    bots::Bot bot(game.world, bots::Bot::Style::heedless);
    const int enough = honesty.forks + kForksPerLevel;
    while (honesty.forks < enough && game.state.tick < kLongestLeadInTicks &&
           game.state.outcome == sim::Outcome::playing) {
      const sim::Alarm before = alarm_of(game.state);
      game.play(bot.play(game.state));
      if (before == sim::Alarm::chase && alarm_of(game.state) == sim::Alarm::search)
        fork(game, random, leak, honesty);
    }
  }
  return honesty;
}

}  // namespace hollowrun::trials
