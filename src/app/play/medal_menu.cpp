#include "play/overlays.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <utility>

#include "hollowrun/app/game.hpp"
#include "hollowrun/app/loading.hpp"
#include "hollowrun/replay/playback.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/level_screen.hpp"
#include "play/medal_cards.hpp"

namespace hollowrun::app {
namespace {

constexpr std::chrono::milliseconds kProofPollInterval{20};
constexpr int kProofPollsToHalfWay = 75;

std::optional<replay::Recording> recording_of(std::span<const physics::Buttons> script,
                                              const sim::World& world) {
  sim::Run run = begin_run(world);
  replay::Recorder recorder(run, world);
  for (sim::Events events; !replay::script_is_over(script, run);) {
    const sim::Input input = replay::scripted_input(script, run);
    step(run, world, input, events);
    recorder.note(input, run, world, events);
  }
  return std::move(recorder).finish(run);
}

/// Waits for the search, if it must.
void show_medal(Game& game, const PlaySetup& setup, bots::Medal medal, std::string title) {
  const auto found = std::make_shared<std::optional<replay::Recording>>();
  const auto work = [found, proof = setup.medal_search->proof(medal),
                     world = setup.world](const ReportProgress& report) {
    // Nobody knows how long a search has left, so the bar only creeps toward its end.
    for (int polls = 0; proof.wait_for(kProofPollInterval) != std::future_status::ready; ++polls)
      report(100 * polls / (polls + kProofPollsToHalfWay));
    if (proof.get()) *found = recording_of(*proof.get(), *world);
  };
  load(game, tr("Finding a way"), work,
       [&game, found, world = setup.world, title = std::move(title)] {
         if (!*found) return game.tell(tr("No way was found to win that medal here"));
         open_watch(game,
                    {.world = world,
                     .recording = std::make_shared<const replay::Recording>(std::move(**found)),
                     .title = title});
       });
}

MenuPage medals_page(LevelScreen& level) {
  MenuPage page{.title = tr("Show me"),
                .text = {tr("Watch a run that wins the medal, from the start of this level.")}};
  const render::Trophies trophies = level.trophies();
  for (const bots::Medal medal : kEveryMedal) {
    const render::MedalCard& card = trophies.medals[static_cast<std::size_t>(medal)];
    const bool is_on_offer = level.setup().medal_search->offer(medal) != MedalSearch::Offer::none;
    page.items.push_back(
        {.label = card.title,
         .choose = [&level, medal,
                    title = card.title] { show_medal(level.game(), level.setup(), medal, title); },
         .value = card.verdict,
         .help = is_on_offer ? card.asks : tr("No way was found to win that medal here"),
         .enabled = is_on_offer,
         .figure = card.figure});
  }
  page.items.push_back(back_item(level.game()));
  return page;
}

}  // namespace

void open_medals(LevelScreen& level) {
  open_menu(level.game(), "medals", [&level] { return medals_page(level); });
}

}  // namespace hollowrun::app
