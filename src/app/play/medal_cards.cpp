#include "play/medal_cards.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "hollowrun/sim/queries.hpp"
#include "hollowrun/text/translate.hpp"
#include "play/secret_cards.hpp"
#include "shell/words.hpp"

namespace hollowrun::app {
namespace {

using CardStanding = render::MedalCard::Standing;

struct Attempt {
  const sim::Run& run;
  const sim::World& world;
  bots::Targets targets;

  bool is_over() const { return run.state.outcome == sim::Outcome::won; }
};

/// What a medal asks, and how an attempt measures up to that.
struct Reckoning {
  std::string asks;
  std::string verdict;
  // Either may be so before the exit.
  bool is_lost = false;
  bool is_reached = false;
};

Reckoning reckon_unseen(const Attempt& attempt) {
  const int chases = attempt.run.state.tally.chases;
  std::string verdict = attempt.is_over() ? tr("Never chased") : tr("Not chased yet");
  if (chases > 0) verdict = tr_plural("Chased once", "Chased {0} times", chases);
  return {tr("Let no hunter chase you"), verdict, chases > 0};
}

Reckoning reckon_trapper(const Attempt& attempt) {
  const int target = attempt.targets.trapped;
  if (target == 0) return {tr("Finish hunters by the terrain")};
  const int trapped = trapped_count(attempt.run.state, attempt.world);
  std::string verdict = tally_text(trapped, target);
  if (trapped > target) verdict = tr_plural("{} finished", "{} finished", trapped);
  if (trapped < target && attempt.is_over())
    verdict = tr_plural("{} short", "{} short", target - trapped);
  return {tr_plural("Finish {} hunter by the terrain", "Finish {} hunters by the terrain", target),
          verdict, false, trapped >= target};
}

Reckoning reckon_swift(const Attempt& attempt) {
  const int par_ticks = attempt.targets.par_ticks;
  if (par_ticks == 0) return {tr("Beat par")};
  const int spare_ticks = par_ticks - attempt.run.timed_ticks();
  const std::string gap = gap_of_time(magnitude(spare_ticks));
  std::string verdict = attempt.is_over() ? tr("{} under par", gap) : tr("{} left", gap);
  if (spare_ticks < 0) verdict = tr("{} over par", gap);
  return {tr("Get out within {}", clock_text(par_ticks)), verdict, spare_ticks < 0};
}

struct MedalDesign {
  std::string_view figure;
  Message title;
  Reckoning (*reckon)(const Attempt&);
};

/// In the order of bots::Medal.
constexpr std::array<MedalDesign, kEveryMedal.size()> kMedalDesigns{{
    {"medals/unseen", marked_in("medal", "Unseen"), reckon_unseen},
    {"medals/trapper", marked_in("medal", "Trapper"), reckon_trapper},
    {"medals/swift", marked_in("medal", "Swift"), reckon_swift},
}};

/// In the order of sim::Downfall.
constexpr std::array<Message, sim::kDownfallNames.size()> kDownfallWords{
    marked_in("downfall", "Finished"),     marked_in("downfall", "Stomped"),
    marked_in("downfall", "Eaten"),        marked_in("downfall", "Into a pit"),
    marked_in("downfall", "Into a trap"),  marked_in("downfall", "Trampled"),
    marked_in("downfall", "Under a rock"), marked_in("downfall", "Down a trapdoor"),
    marked_in("downfall", "Under a gate"), marked_in("downfall", "Off a bridge"),
    marked_in("downfall", "Bowled over"),  marked_in("downfall", "Blown up"),
    marked_in("downfall", "Lost a fight"), marked_in("downfall", "Swept away")};

/// Hunters eat and tread on whatever only paces, with no help from the player.
bool was_prey(const sim::Enemy& enemy, const ai::Kind& kind) {
  return kind.roaming == ai::Roaming::paces &&
         (enemy.downfall == sim::Downfall::eaten || enemy.downfall == sim::Downfall::trampled);
}

/// Adds what was won in this level before. Where no medal can be won, that is all there is to say.
void recall_earlier_award(render::MedalCard& card, bots::Medal medal, const PlaySetup& setup) {
  const auto held = std::ranges::find(setup.medals_held, medal, &Award::medal);
  const bool is_held = held != setup.medals_held.end();
  if (setup.awards_medals) {
    if (is_held && card.standing != CardStanding::won) card.remark = tr("Won before");
    return;
  }
  card.remark = is_held && held->assisted ? tr("With assists") : "";
  if (!is_held && setup.medal_search->offer(medal) == MedalSearch::Offer::none) {
    card.standing = CardStanding::not_on_offer;
    card.verdict = tr("Not on offer here");
    return;
  }
  card.standing = is_held ? CardStanding::won : CardStanding::missed;
  card.verdict = is_held ? tr("Won before") : tr("Needs a fresh start");
}

}  // namespace

std::vector<Award> awards_of(const sim::Run& run, const sim::World& world, bots::Targets targets) {
  std::vector<Award> awards;
  for (const bots::Medal medal : medals_won(run.state, run.timed_ticks(), world, targets))
    awards.push_back({medal, run.assisted});
  return awards;
}

render::MedalCard card_of(bots::Medal medal, const sim::Run& run, const sim::World& world,
                          std::optional<bots::Targets> targets, MedalSearch::Offer offer) {
  const MedalDesign& design = kMedalDesigns[static_cast<std::size_t>(medal)];
  const Attempt attempt{run, world, targets.value_or(bots::Targets{})};
  const Reckoning reckoning = design.reckon(attempt);
  render::MedalCard card{design.figure, tr(design.title), reckoning.asks, CardStanding::open,
                         reckoning.verdict};
  if (std::ranges::count(awards_of(run, world, attempt.targets), medal, &Award::medal) > 0) {
    card.standing = CardStanding::won;
  } else if ((offer == MedalSearch::Offer::none && !reckoning.is_reached) ||
             (targets && card.verdict.empty())) {
    card.standing = CardStanding::not_on_offer;
    card.verdict = tr("Not on offer here");
    return card;
  } else if (reckoning.is_lost || attempt.is_over()) {
    card.standing = CardStanding::missed;
    return card;
  }
  if (run.assisted) card.remark = tr("With assists");
  return card;
}

std::vector<render::Beaten> hunters_beaten(const sim::State& state, const sim::World& world) {
  std::vector<render::Beaten> beaten;
  for (int index = 0; index < world.enemy_count(); ++index) {
    const sim::Enemy& enemy = state.enemies[index];
    const ai::Kind& kind = world.kind_of(index);
    if (!enemy.is_finished() || was_prey(enemy, kind)) continue;
    const std::string how = tr(kDownfallWords[static_cast<std::size_t>(enemy.downfall)]);
    const auto same = std::ranges::find_if(beaten, [&](const render::Beaten& other) {
      return other.kind == kind.name && other.how == how;
    });
    if (same != beaten.end()) {
      ++same->count;
    } else {
      beaten.push_back({kind.name, title_of(kind), how, is_by_terrain(enemy.downfall)});
    }
  }
  std::stable_partition(beaten.begin(), beaten.end(),
                        [](const render::Beaten& one) { return one.by_terrain; });
  return beaten;
}

render::Trophies trophies_of(const sim::Run& run, const PlaySetup& setup) {
  const sim::Player& player = run.state.players.front();
  render::Trophies trophies{.time = clock_text(run.timed_ticks()),
                            .gems_banked = player.banked_gems,
                            .gems_at_risk = player.gems - player.banked_gems,
                            .beaten = hunters_beaten(run.state, *setup.world),
                            .secrets = secret_cards(run.state, setup.world->level())};
  const std::optional<bots::Targets> targets = setup.medal_search->targets();
  if (targets && targets->par_ticks > 0 && setup.awards_medals) {
    trophies.par = tr("Par {}", clock_text(targets->par_ticks));
    trophies.share_of_par =
        static_cast<float>(run.timed_ticks()) / static_cast<float>(targets->par_ticks);
  }
  for (const bots::Medal medal : kEveryMedal) {
    trophies.medals.push_back(
        card_of(medal, run, *setup.world, targets, setup.medal_search->offer(medal)));
    recall_earlier_award(trophies.medals.back(), medal, setup);
  }
  return trophies;
}

}  // namespace hollowrun::app
