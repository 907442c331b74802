#include "play/move_lessons.hpp"

#include <algorithm>

#include "hollowrun/level/sketch.hpp"
#include "hollowrun/physics/contact.hpp"
#include "hollowrun/sim/queries.hpp"

namespace hollowrun::app {
namespace {

using input::Action;
using physics::Body;
using physics::Button;
using physics::Buttons;
using physics::Stance;

constexpr int kDemonstrationRestTicks = 16;
constexpr int kTelltaleDiveTicks = seconds(1);  // Longer than a plunge lasts.

bool is_between(const Body& body, int left, int right) {
  return body.feet.x >= left && body.feet.x < right;
}

/// Presses jump on the ground between these, and holds it while rising.
bool leaps_between(const Body& body, int left, int right) {
  return body.stance == Stance::grounded ? is_between(body, left, right)
                                         : body.jump_held && body.velocity.y < 0;
}

constexpr std::string_view kSlideSketch = R"(
    .......####.....
    .......####.....
    .......####.....
    .......####.....
    .......####.....
    .S............X.
    ################)";

Buttons show_slide(const Body& body) {
  return Buttons::toward(1, int{is_between(body, tiles(5), tiles(11.4))});
}

constexpr std::string_view kKickSketch = R"(
    #######.........
    #######.........
    #######.......X.
    #######...######
    #######...######
    #######...######
    ..........######
    .S........######
    ################)";

Buttons show_kick(const Body& body) {
  constexpr int kTelltaleClingTicks = 4;
  const bool kicks = body.wall.cling_ticks >= kTelltaleClingTicks;
  const bool rises = body.wall.kicked_side != 0 || body.feet.y > tiles(5.8);
  return Buttons::toward(body.facing)
      .with(Button::jump, kicks || (rises && leaps_between(body, tiles(7.6), tiles(10))));
}

constexpr std::string_view kGlideSketch = R"(
    ................
    ................
    ................
    ................
    S...............
    ###.............
    ###.............
    ###............X
    ###...........##)";

Buttons show_glide(const Body& body) {
  constexpr int kTelltaleFallSpeed = tiles_per_second(4);
  const bool hops = body.feet.y > tiles(4) && leaps_between(body, tiles(2.2), tiles(4));
  const bool opens = body.glide_asked || body.velocity.y > kTelltaleFallSpeed;
  return Buttons::toward(1).with(Button::jump, hops || opens);
}

constexpr std::string_view kSwimSketch = R"(
    .......##.......
    .......##.......
    .......##.......
    S......##......X
    ###WWWW##WWWW###
    ###WWWW##WWWW###
    ###WWWWWWWWWW###
    ###WWWWWWWWWW###
    ################)";

Buttons show_swim(const Body& body) {
  if (body.feet.x < tiles(7)) return Buttons::toward(1, int{body.stance == Stance::swimming});
  if (body.feet.x < tiles(9.4)) return Buttons::toward(1);
  if (body.stance != Stance::swimming)
    return Buttons::toward(1).with(Button::jump, body.jump_held && body.feet.y > tiles(3.6));
  return Buttons::toward(1, -1).with(Button::jump);
}

constexpr std::string_view kSwingSketch = R"(
    .......J........
    .......J........
    .......J........
    .......J........
    .......J........
    .......J........
    S..............X
    ###..........###
    ###..........###)";

Buttons show_swing(const Body& body) {
  const bool lets_go = body.stance == Stance::swinging && body.feet.x > tiles(9.4);
  const bool hops = body.feet.y > tiles(4.3) && leaps_between(body, tiles(2.6), tiles(4));
  return Buttons::toward(1).with(Button::jump, lets_go || hops);
}

bool has_dived(const Moment& now) {
  return player_has<sim::Event::Kind::stroked>(now) ||
         (now.player.dived_ticks == kTelltaleDiveTicks &&
          is_submerged(now.player.body, now.world.player_tuning(),
                       terrain_of(now.state, now.world)));
}

bool has_caught_rope(const Moment& now) {
  return player_has<sim::Event::Kind::grabbed>(now) && now.player.body.stance == Stance::swinging;
}

constexpr auto kMoveLessons = std::to_array<MoveLesson>({
    {"slide",
     marked_in("move", "Slide"),
     &level::Moves::slide,
     kSlideSketch,
     {Action::right, Action::down},
     show_slide,
     player_has<sim::Event::Kind::slid>},
    {"kick",
     marked_in("move", "Wall kick"),
     &level::Moves::kick,
     kKickSketch,
     {Action::left, Action::right, Action::jump},
     show_kick,
     player_has<sim::Event::Kind::kicked>},
    {"glide",
     marked_in("move", "Glide"),
     &level::Moves::glide,
     kGlideSketch,
     {Action::right, Action::jump},
     show_glide,
     player_has<sim::Event::Kind::opened_scarf>},
    {"swim",
     marked_in("move", "Dive"),
     nullptr,
     kSwimSketch,
     {Action::right, Action::up, Action::down, Action::jump},
     show_swim,
     has_dived},
    {"swing",
     marked_in("move", "Swing"),
     nullptr,
     kSwingSketch,
     {Action::right, Action::jump},
     show_swing,
     has_caught_rope},
});

level::Level stage_of(const MoveLesson& lesson) {
  level::Level level = level::read_sketch(lesson.sketch);
  if (lesson.grant != nullptr) level.moves.*lesson.grant = true;
  return level;
}

}  // namespace

std::span<const MoveLesson> move_lessons() { return kMoveLessons; }

const MoveLesson* move_lesson_on(std::string_view topic) {
  const auto lesson = std::ranges::find(move_lessons(), topic, &MoveLesson::topic);
  return lesson == move_lessons().end() ? nullptr : &*lesson;
}

Demonstration::Demonstration(const MoveLesson& lesson)
    : lesson_(&lesson), level_(stage_of(lesson)), layout_(level_) {
  begin();
}

void Demonstration::begin() {
  body_ = physics::body_in(level_.start, physics::player_tuning(level_), terrain());
  resting_ticks_ = kDemonstrationRestTicks;
}

bool Demonstration::has_arrived() const {
  return body_.stance == Stance::grounded && level_.exit.contains(tile_of_feet(body_.feet));
}

void Demonstration::step() {
  const bool had_arrived = has_arrived();
  if (had_arrived && resting_ticks_ == 0) return begin();
  held_ = resting_ticks_ > 0 ? Buttons{} : lesson_->play(body_);
  resting_ticks_ = std::max(0, resting_ticks_ - 1);
  physics::step(body_, held_, physics::player_tuning(level_), terrain());
  if (has_arrived() && !had_arrived) resting_ticks_ = kDemonstrationRestTicks;
}

}  // namespace hollowrun::app
