#include "hollowrun/bots/bot.hpp"

#include "mind.hpp"

namespace hollowrun::bots {

Bot::Bot(const sim::World& world, Style style, int seat, Lack lack)
    : mind_(std::make_unique<Mind>(world, temper_of(style), seat, lack)) {}

Bot::~Bot() = default;

physics::Buttons Bot::play(const sim::State& state) { return mind_->play(state); }

}  // namespace hollowrun::bots
