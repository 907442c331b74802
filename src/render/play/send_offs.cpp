#include "play/send_offs.hpp"

#include <array>

namespace hollowrun::render {
namespace {

constexpr float kFadeSeconds = 0.3F;

constexpr SendOff kToppled{"finished", 0.9F, {1.5F, -12}, 34};
constexpr SendOff kFlattened{"flattened", 1.8F};
constexpr SendOff kGulped{"gulped", 0.4F};
constexpr SendOff kSunk{"flail", 0.8F, {0, -7}, 26};
constexpr SendOff kTossed{"blown", 0.9F, {5, -14}, 32, kWhite, true};
constexpr SendOff kBlownAway{"blown", 1.2F, {10, -17}, 22, rgb(0x8a7a78), true};

/// In the order of sim::Downfall.
constexpr std::array kSendOffs{
    &kToppled,    // none
    &kFlattened,  // stomp
    &kGulped,     // eaten
    &kSunk,       // pit
    &kToppled,    // trap
    &kTossed,     // trampled
    &kFlattened,  // rock
    &kSunk,       // trapdoor
    &kFlattened,  // gate
    &kSunk,       // rope_bridge
    &kFlattened,  // boulder
    &kBlownAway,  // blast
    &kTossed,     // fight
    &kSunk,       // drowned
};
static_assert(kSendOffs.size() == sim::kDownfallNames.size());

}  // namespace

Point SendOff::offset_at(float elapsed, int way) const {
  return Point{launch.x * way, launch.y + gravity * elapsed / 2} * elapsed;
}

Colour SendOff::tint_at(float elapsed) const {
  return tint.faded((seconds - elapsed) / kFadeSeconds);
}

const SendOff& send_off_of(const sim::Enemy& enemy) {
  const SendOff* send_off = kSendOffs.at(static_cast<std::size_t>(enemy.downfall));
  // Nothing is flattened against thin air.
  const bool is_aloft = enemy.body.stance != physics::Stance::grounded;
  return send_off == &kFlattened && is_aloft ? kToppled : *send_off;
}

}  // namespace hollowrun::render
