#include <algorithm>

#include "hollowrun/sim/secrets.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/secrets.hpp"
#include "play/sprays.hpp"

namespace hollowrun::render {
namespace {

constexpr float kPrizeSize = 1.25F;
constexpr float kPrizeAppearsSeconds = 0.45F;
constexpr float kFoundWordsSeconds = 2.5F;
constexpr float kPrizeWordsSeconds = 4.5F;
constexpr float kWordsFadeSeconds = 0.3F;
constexpr float kHeldUpSeconds = 1.6F;
constexpr float kRaisingSeconds = 0.25F;
constexpr float kHeldUpTiles = 2.3F;  // Above the feet.
constexpr float kWordsBelowHudTiles = 4;

void draw_prize(const Scene& scene, const level::Prize& prize, Point at, float opacity) {
  scene.glow(at, 1.7F, kSparkGold.faded(0.6F * opacity));
  scene.put(prize.figure, {}, at, kWhite.faded(opacity), kPrizeSize);
  for (const float turns : {0.0F, 0.33F, 0.67F}) {
    const Point out{scene.wave(0.25F, turns), scene.wave(0.25F, turns + 0.25F)};
    scene.put("effects/particle", {"spark", 0.6F + 0.35F * scene.wave(0.9F, turns)},
              at + out * 0.85F, kSparkGold.faded(opacity));
  }
}

std::string remark_on(const level::Prize& prize, sim::Discovery discovery) {
  if (prize.is_relic() || discovery != sim::Discovery::spent) return worth_of(prize);
  return tr_plural("You have your own, so it is worth {} gem",
                   "You have your own, so it is worth {} gems", prize.worth_gems);
}

}  // namespace

std::string worth_of(const level::Prize& prize) {
  if (prize.is_relic())
    return tr_plural("A relic, worth {} gem", "A relic, worth {} gems", prize.worth_gems);
  // TRANSLATORS: {} is the sentence that says what a charm does.
  return tr("A charm, for this level. {}", tr(prize.effect));
}

void draw_prizes(const Scene& scene) {
  const std::vector<level::Secret>& secrets = scene.level().secrets;
  for (int index = 0; index < std::ssize(secrets); ++index) {
    const level::Secret& secret = secrets[index];
    const Point place = middle_of(secret.heart) - Point{0, 0.2F};
    if (secret.prize == nullptr || scene.state.secrets[index] != sim::Discovery::found ||
        !scene.shows(place, 2))
      continue;
    const float since = scene.recent.since_with(EventKind::found_secret, index);
    draw_prize(scene, *secret.prize, place + Point{0, 0.08F * scene.wave(0.5F)},
               std::min(1.0F, since / kPrizeAppearsSeconds));
  }
}

void Finds::observe(const Scene& scene, const sim::Events& events) {
  for (const sim::Event& event : events) {
    if (event.kind != EventKind::found_secret && event.kind != EventKind::took_prize) continue;
    const level::Prize* prize = scene.level().secrets[event.amount].prize;
    Find& find = latest_.emplace(Find{event.amount, scene.recent.clock()});
    if (event.kind == EventKind::took_prize) {
      find.is_prize = true;
      find.heading = tr(prize->title);
      find.remark = remark_on(*prize, scene.state.secrets[event.amount]);
    } else {
      find.heading = prize == nullptr ? tr("A secret shortcut!") : tr("A secret!");
      // TRANSLATORS: How many of the level's secrets have been found.
      find.remark =
          tr("{} of {} found", sim::secrets_found(scene.state.secrets), scene.state.secrets.size());
    }
  }
}

void Finds::draw(const Scene& scene) const {
  if (!latest_) return;
  const auto age =
      static_cast<float>(scene.seconds() - double{1} * latest_->clock / kTicksPerSecond);
  const float left = (latest_->is_prize ? kPrizeWordsSeconds : kFoundWordsSeconds) - age;
  if (left <= 0) return;
  const level::Secret& secret = scene.level().secrets[latest_->secret];
  if (latest_->is_prize && age < kHeldUpSeconds) {
    const physics::Body& body = scene.player.body;
    const Point overhead = scene.between_ticks(body.feet, body.velocity) - Point{0, kHeldUpTiles};
    draw_prize(scene, *secret.prize,
               mix(middle_of(secret.heart), overhead, std::min(1.0F, age / kRaisingSeconds)),
               std::min(1.0F, (kHeldUpSeconds - age) / kWordsFadeSeconds));
  }

  // The words are over the rock above it, where they hide nobody.
  const float unit = scene.hud_px();
  const float opacity = std::min(1.0F, left / kWordsFadeSeconds);
  const TextStyle large{round_to_int(unit * 0.7F), kSparkGold.faded(opacity), Align::centre};
  const TextStyle small{round_to_int(unit * 0.45F), kWhite.faded(opacity), Align::centre};
  const Point heading = scene.text.measure(latest_->heading, large);
  const Point remark = scene.text.measure(latest_->remark, small);
  const Point screen{static_cast<float>(scene.view.width), static_cast<float>(scene.view.height)};
  const float margin = std::min(screen.x, std::max(heading.x, remark.x) + unit) / 2;
  const float roof = std::min(rect_of(secret.area).y, middle_of(secret.heart).y - kHeldUpTiles);
  Point at = scene.view.to_screen({rect_of(secret.area).centre().x, roof - 0.4F});
  at.x = std::clamp(at.x, margin, screen.x - margin);
  at.y = std::min(std::max(at.y - heading.y - remark.y, kWordsBelowHudTiles * unit),
                  screen.y - heading.y - remark.y);
  scene.text.draw(latest_->heading, at, large);
  scene.text.draw(latest_->remark, at + Point{0, heading.y}, small);
}

}  // namespace hollowrun::render
