#include "play/lessons.hpp"

namespace hollowrun::app {
namespace {

using input::Action;

constexpr Vec kPlainViewUnits{tiles(13), tiles(7)};
constexpr int kMapLessonTick = seconds(25);

bool has_just_taken_door_key(const Moment& now) {
  return std::ranges::any_of(now.events, [&](const sim::Event& event) {
    return event.kind == sim::Event::Kind::took_key &&
           !now.world.level().is_objective(event.amount);
  });
}

bool is_always(const Moment& /*now*/) { return true; }
bool has_wandered(const Moment& now) { return now.state.tick > kMapLessonTick; }

bool stands_on_platform(const Moment& now) {
  const physics::Body& body = now.player.body;
  return body.stance == physics::Stance::grounded &&
         now.world.level().tile(tile_of(body.feet)) == level::Tile::platform;
}

bool stands_in_bush(const Moment& now) {
  return now.world.level().tile(tile_of_feet(now.player.body.feet)) == level::Tile::bush;
}

template <auto ai::Kind::*Trait>
bool sees_one_with(const Moment& now) {
  return enemy_in_view(now,
                       [](const ai::Kind& kind, const sim::Enemy&) { return kind.*Trait != 0; })
      .has_value();
}

bool has_held_a_jump(const Moment& now) {
  const physics::Body& body = now.player.body;
  return body.stance == physics::Stance::airborne && body.jump_held && body.velocity.y >= 0;
}

bool asks_to_drop(const Moment& now) {
  return now.player.held.upright() > 0 && now.player.held.has(physics::Button::jump);
}

using Happening = sim::Event::Kind;
constexpr auto kBasicLessons = std::to_array<Lesson>({
    {.topic = "run",
     .phrases = {{{{Action::left, Action::right}, marked("Run")},
                  {{Action::jump}, marked("Jump")}}},
     .is_done = player_has<Happening::jumped>,
     .is_timely = is_always},
    {.topic = "goal", .phrases = {{{{}, marked("Find the keys, open the doors, reach the exit")}}}},
    {.topic = "door",
     .phrases = {{{{}, marked("Find the key of the same colour and shape")},
                  {{Action::hint}, marked("Show the way")}}},
     .is_done = has_just<Happening::opened_door>,
     .is_timely = has_just<Happening::rattled_door>},
    {.topic = "key",
     .phrases = {{{{}, marked("A key opens the door of its colour and shape")}}},
     .is_done = has_just<Happening::opened_door>,
     .is_timely = has_just_taken_door_key},
    {.topic = "sight",
     .phrases = {{{{}, marked("A hunter sees all that its violet beam covers")}}},
     .is_timely = sees_one_with<&ai::Kind::sight_range>},
    {.topic = "stomp",
     .phrases = {{{{Action::jump}, marked("Land on its head to stun it")}}},
     .is_done = has_just<Happening::stomped>,
     .is_timely = sees_one_with<&ai::Kind::stompable>},
    {.topic = "throw",
     .phrases = {{{{Action::toss}, marked("Throw a pebble to stun or distract")},
                  {{Action::up, Action::down}, marked("Aim")}}},
     .is_done = player_has<Happening::threw>,
     .is_timely = sees_one_with<&ai::Kind::hearing_percent>},
    {.topic = "sneak",
     .phrases = {{{{Action::sneak}, marked("Hold to sneak in silence, and to hide in a bush")},
                  {{}, marked("Violet ground is watched")}}},
     .is_done = player_has<Happening::hid>,
     .is_timely = stands_in_bush},
    {.topic = "lure",
     .phrases = {{{{Action::whistle},
                   marked("Whistle to lure a hunter past you, or into a trap")}}},
     .is_done = player_has<Happening::whistled>,
     .is_timely = sees_one_with<&ai::Kind::hearing_percent>},
    {.topic = "chimney",
     .title = marked("Escape upward"),
     .phrases = {{{{}, marked("Hounds are quicker on the flat")},
                  {{Action::jump}, marked("Kick from wall to wall")}}},
     .is_done = player_has<Happening::kicked>},
    {.topic = "jump",
     .phrases = {{{{Action::jump}, marked("Hold to jump higher")}}},
     .is_done = has_held_a_jump,
     .is_timely = player_has<Happening::jumped>},
    {.topic = "lantern",
     .phrases = {{{{}, marked("A lantern banks your gems. Out of hearts, you wake at the last")}}},
     .is_timely = has_just<Happening::lit_lantern>},
    {.topic = "drop",
     .phrases = {{{{Action::down, Action::jump}, marked("Drop through a platform")}}},
     .is_done = asks_to_drop,
     .is_timely = stands_on_platform},
    {.topic = "map",
     .phrases = {{{{Action::map}, marked("Map")},
                  {{Action::hint}, marked("A firefly shows the way")}}},
     .is_timely = has_wandered},
});

}  // namespace

bool is_in_plain_view(const Moment& now, Vec at) {
  const Vec away = at - now.player.body.feet;
  return magnitude(away.x) <= kPlainViewUnits.x && magnitude(away.y) <= kPlainViewUnits.y;
}

std::span<const Lesson> basic_lessons() { return kBasicLessons; }

const Lesson* lesson_on(std::string_view topic) {
  for (const std::span<const Lesson> lessons : {basic_lessons(), novelties()}) {
    const auto found = std::ranges::find(lessons, topic, &Lesson::topic);
    if (found != lessons.end()) return &*found;
  }
  return nullptr;
}

}  // namespace hollowrun::app
