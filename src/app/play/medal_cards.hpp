#pragma once

#include <array>
#include <optional>

#include <vector>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/render/trophies.hpp"
#include "play/medal_search.hpp"

// A run's medals and beaten hunters, put into words.
namespace hollowrun::app {

inline constexpr std::array kEveryMedal{bots::Medal::unseen, bots::Medal::trapper,
                                        bots::Medal::swift};

/// Those that a run has won; none unless it has reached the exit.
std::vector<Award> awards_of(const sim::Run& run, const sim::World& world, bots::Targets targets);

/// How a medal stands in a run that is under way or won. One that is won counts, on offer or not.
render::MedalCard card_of(bots::Medal medal, const sim::Run& run, const sim::World& world,
                          std::optional<bots::Targets> targets, MedalSearch::Offer offer);

/// Those that the terrain finished come first.
std::vector<render::Beaten> hunters_beaten(const sim::State& state, const sim::World& world);

/// `setup` must have its medal search.
render::Trophies trophies_of(const sim::Run& run, const PlaySetup& setup);

}  // namespace hollowrun::app
