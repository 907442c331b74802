// measure_bots SEED COUNT [--difficulty N] [--mood NAME] [--goal NAME] [--only PART]... [--each]
// Prints the figures of docs/bots.md, from levels made from SEED in each zone by turns.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <ctime>
#include <functional>
#include <map>
#include <numeric>

#include "hollowrun/core/parallel.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "trials/outing.hpp"
#include "trials/venue.hpp"

namespace hollowrun::trials {
namespace {

using bots::Medal;
using Lack = bots::Bot::Lack;
using Style = bots::Bot::Style;
using Entrant = std::pair<Style, Lack>;

constexpr std::array kAnswers{Style::runner, Style::sneaker, Style::trapper};
constexpr std::array kAblations{
    Entrant{Style::sneaker, Lack::sneaking}, Entrant{Style::trapper, Lack::whistle},
    Entrant{Style::trapper, Lack::pebbles}, Entrant{Style::trapper, Lack::contraptions}};

struct Request {
  std::string seed;
  int count = 0;
  int difficulty = 5;
  std::string moods;               // If empty, by the seed.
  std::string goal;                // Likewise.
  std::vector<std::string> zones;  // If none, all.
  std::vector<std::string> parts;
  bool each = false;

  bool wants(std::string_view part) const {
    return parts.empty() || std::ranges::find(parts, part) != parts.end();
  }
};

struct Proof {
  bool found = false;
  std::optional<int> ticks;  // Of its replay, if that wins the medal.
  double cpu_seconds = 0;
};

/// All that was measured on one level.
struct Sheet {
  std::string name;
  bots::Targets targets;
  std::vector<std::string_view> patterns;
  std::map<Entrant, Outing> outings;
  std::map<Entrant, double> cpu_seconds;
  std::map<Medal, Proof> proofs;
  level::Goal goal{};
};
using Sheets = std::vector<Sheet>;

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

template <typename Enum, typename Names>
std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

std::string name_of(Entrant entrant) {
  std::string style(name_in(bots::kStyleNames, entrant.first));
  if (entrant.second == Lack::nothing) return style;
  return fmt::format("{}, no {}", style, name_in(bots::kLackNames, entrant.second));
}

std::vector<Entrant> entrants_of(const Request& request) {
  std::vector<Entrant> entrants;
  for (std::size_t style = 0; style < bots::kStyleNames.size(); ++style) {
    if (request.wants(bots::kStyleNames[style]))
      entrants.emplace_back(static_cast<Style>(style), Lack::nothing);
  }
  if (request.wants("ablations"))
    entrants.insert(entrants.end(), kAblations.begin(), kAblations.end());
  return entrants;
}

Sheet measure_level(const Request& request, int index) {
  gen::Recipe recipe = recipe_for(request.seed, index);
  if (!request.zones.empty()) recipe.zone = request.zones[index % request.zones.size()];
  recipe.difficulty = request.difficulty;
  recipe.moods = formats::parse_mood_list(request.moods);
  recipe.goal = level::goal_named(request.goal);
  const Venue venue(recipe);
  Sheet sheet{fmt::format("{} {} {}", recipe.zone, recipe.seed, name_of(venue.world.level().goal)),
              venue.targets};
  sheet.goal = venue.world.level().goal;
  for (const gen::Encounter& encounter : venue.encounters)
    sheet.patterns.push_back(encounter.pattern);
  for (const Entrant& entrant : entrants_of(request)) {
    const double start = thread_seconds();
    sheet.outings[entrant] = play_through(venue, entrant.first, entrant.second);
    sheet.cpu_seconds[entrant] = thread_seconds() - start;
  }
  for (const Medal medal : {Medal::unseen, Medal::trapper, Medal::swift}) {
    if (!request.wants("medals") &&
        !request.wants(fmt::format("{}-medal", name_in(bots::kMedalNames, medal))))
      continue;
    const double start = thread_seconds();
    const auto script = prove_medal(venue.world, medal, venue.targets);
    Proof& proof = sheet.proofs[medal] = {script.has_value(), {}, thread_seconds() - start};
    if (script) proof.ticks = ticks_to_win(*script, medal, venue.world);
  }
  return sheet;
}

double mean(const Sheets& sheets, const std::function<double(const Sheet&)>& figure) {
  double sum = 0;
  for (const Sheet& sheet : sheets) sum += figure(sheet);
  return sum / static_cast<double>(sheets.size());
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

int trapped_in(const Outing& outing) {
  return std::accumulate(outing.downfalls.begin() + static_cast<int>(sim::Downfall::pit),
                         outing.downfalls.begin() + static_cast<int>(sim::Downfall::drowned), 0);
}

void print_entrant(const Sheets& sheets, Entrant entrant) {
  const auto average = [&](auto figure) {
    return mean(sheets, [&](const Sheet& sheet) { return figure(sheet.outings.at(entrant)); });
  };
  const auto medal_percent = [&](Medal medal) {
    return 100 * average([&](const Outing& one) { return std::ranges::count(one.medals, medal); });
  };
  const double ticks = average([](const Outing& one) { return one.ticks; });
  fmt::print(
      "| {} | {:.0f}% | {:.0f}% | {:.2f} | {:.2f} | {:.0f} s | {:.1f} | {:.1f} | {:.0f}% | {:.1f}, "
      "{:.0f}% "
      "| {:.0f}%, {:.0f}%, {:.0f}% | {:.2f} s |\n",
      name_of(entrant), 100 * average([](const Outing& one) { return one.won; }),
      100 * average([](const Outing& one) { return one.is_deathless(); }),
      average([](const Outing& one) { return one.tally.deaths; }),
      average([](const Outing& one) { return one.tally.damage; }), ticks / kTicksPerSecond,
      average([](const Outing& one) { return one.gems; }),
      average([](const Outing& one) { return one.tally.chases; }),
      100 * average([](const Outing& one) { return one.tally.hunted_ticks; }) / ticks,
      average(trapped_in),
      100 * average(trapped_in) / average([](const Outing& one) { return one.hunters_met; }),
      medal_percent(Medal::unseen), medal_percent(Medal::trapper), medal_percent(Medal::swift),
      mean(sheets, [&](const Sheet& sheet) { return sheet.cpu_seconds.at(entrant); }));
}

void print_downfalls(const Sheets& sheets) {
  const Entrant trapper{Style::trapper, Lack::nothing};
  const double all =
      mean(sheets, [&](const Sheet& one) { return trapped_in(one.outings.at(trapper)); });
  fmt::print("\nThe trapper meets {:.1f} hunters a level, and the terrain finishes {:.1f}:",
             mean(sheets, [&](const Sheet& one) { return one.outings.at(trapper).hunters_met; }),
             all);
  for (auto kind = static_cast<std::size_t>(sim::Downfall::pit);
       kind < static_cast<std::size_t>(sim::Downfall::drowned); ++kind) {
    const double some =
        mean(sheets, [&](const Sheet& one) { return one.outings.at(trapper).downfalls[kind]; });
    fmt::print(" {} {:.0f}%", sim::kDownfallNames[kind], 100 * some / all);
  }
  fmt::print("\n");
}

void print_encounters(const Sheets& sheets) {
  std::map<std::string_view, std::pair<int, int>> passed_of_all;
  for (const Sheet& sheet : sheets) {
    for (std::size_t index = 0; index < sheet.patterns.size(); ++index) {
      const auto answers = std::ranges::count_if(kAnswers, [&](Style style) {
        return sheet.outings.at({style, Lack::nothing}).unhurt_in[index];
      });
      for (const std::string_view pattern : {std::string_view("all"), sheet.patterns[index]}) {
        passed_of_all[pattern].first += static_cast<int>(answers >= 2);
        ++passed_of_all[pattern].second;
      }
    }
  }
  fmt::print("\nEncounters that two of the three answers get through unhurt:\n");
  for (const auto& [pattern, counts] : passed_of_all) {
    fmt::print("  {}: {:.1f}% of {}\n", pattern, 100.0 * counts.first / counts.second,
               counts.second);
  }
}

void print_medals(const Sheets& sheets) {
  std::vector<double> totals(sheets.size());
  std::vector<double> room;
  fmt::print("\n");
  for (const auto& entry : sheets.front().proofs) {
    const Medal medal = entry.first;
    std::vector<double> costs;
    std::string missed;
    int found = 0;
    int replayed = 0;
    for (const Sheet& sheet : sheets) {
      const Proof& proof = sheet.proofs.at(medal);
      totals[costs.size()] += proof.cpu_seconds;
      costs.push_back(proof.cpu_seconds);
      found += static_cast<int>(proof.found);
      replayed += static_cast<int>(proof.ticks.has_value());
      if (!proof.ticks) missed += "  not offered: " + sheet.name + "\n";
      if (proof.ticks && medal == Medal::swift)
        room.push_back(100.0 * sheet.targets.par_ticks / *proof.ticks - 100);
    }
    fmt::print("{}: on offer in {} of {} levels, and {} replay; median {:.2f} s, most {:.2f} s\n{}",
               name_in(bots::kMedalNames, medal), found, sheets.size(), replayed, median(costs),
               std::ranges::max(costs), missed);
  }
  fmt::print("Proving a level's medals: a median of {:.2f} s of CPU\n", median(totals));
  fmt::print("Trapper asks for {:.1f} hunters\n",
             mean(sheets, [](const Sheet& sheet) { return sheet.targets.trapped; }));
  if (room.empty()) return;
  fmt::print("Par is a median of {:.0f}% over the proven run, and at least {:.0f}%\n", median(room),
             std::ranges::min(room));
}

void print_outings(const Sheets& sheets, bool each) {
  for (const Sheet& sheet : sheets) {
    for (const auto& [entrant, outing] : sheet.outings) {
      if (outing.won && !each) continue;
      fmt::print("  {} {} {}: {} s, damage {}, deaths {}, trapped {} of {}, CPU {:.1f} s\n",
                 name_of(entrant), outing.won ? "won" : "did not finish", outing.ending,
                 outing.ticks / kTicksPerSecond, outing.tally.damage, outing.tally.deaths,
                 trapped_in(outing), outing.hunters_met, sheet.cpu_seconds.at(entrant));
    }
  }
}

void print_goal(level::Goal goal, const Sheets& sheets) {
  const auto mean_for = [&](Style style, const auto& figure) {
    return mean(sheets, [&](const Sheet& one) {
      return figure(one.outings.at({style, Lack::nothing}));
    });
  };
  const auto lives = [&](Style style) {
    return mean_for(style, [](const Outing& one) { return one.is_deathless(); }) * 100;
  };
  const auto offered = [&](Medal medal) {
    return 100 *
           mean(sheets, [&](const Sheet& one) { return one.proofs.at(medal).ticks.has_value(); });
  };
  std::vector<double> costs;
  for (const Sheet& sheet : sheets) {
    costs.push_back(0);
    for (const auto& proof : sheet.proofs) costs.back() += proof.second.cpu_seconds;
  }
  fmt::print(
      "| {} | {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.1f} | {:.0f}% | {:.0f}%, {:.0f}%, {:.0f}% | "
      "{:.1f} s |\n",
      name_of(goal), sheets.size(), lives(Style::heedless),
      std::min({lives(Style::runner), lives(Style::sneaker), lives(Style::trapper)}),
      100 * mean_for(Style::trapper, trapped_in) /
          mean_for(Style::trapper, std::mem_fn(&Outing::hunters_met)),
      mean_for(Style::novice, [](const Outing& one) { return one.tally.deaths; }),
      mean_for(Style::novice,
               [](const Outing& one) { return 100.0 * one.tally.hunted_ticks / one.ticks; }),
      offered(Medal::unseen), offered(Medal::trapper), offered(Medal::swift), median(costs));
}

void print_goals(const Sheets& sheets) {
  std::map<level::Goal, Sheets> by_goal;
  for (const Sheet& sheet : sheets) by_goal[sheet.goal].push_back(sheet);
  fmt::print(
      "\n| Goal | Levels | heedless lives | The worst answer lives | Trapped | novice's deaths | "
      "Hunted | Medals on offer | Proving them |\n|---|---|---|---|---|---|---|---|---|\n");
  for (const auto& entry : by_goal) print_goal(entry.first, entry.second);
}

void measure(const Request& request) {
  Sheets sheets(request.count);
  parallel_for(request.count, core_count(),
               [&](int index) { sheets[index] = measure_level(request, index); });
  fmt::print(
      "{} levels at difficulty {}\n\n| Bot | Finishes | Without dying | Deaths | Damage | Time | "
      "Gems "
      "| Chases | Hunted | Trapped, of those met | Unseen, trapper, swift | CPU |\n|{}\n",
      request.count, request.difficulty, "---|---|---|---|---|---|---|---|---|---|---|---|");
  for (const Entrant& entrant : entrants_of(request)) print_entrant(sheets, entrant);
  print_outings(sheets, request.each);
  if (request.wants("trapper")) print_downfalls(sheets);
  if (request.wants("runner") && request.wants("sneaker") && request.wants("trapper"))
    print_encounters(sheets);
  if (!sheets.front().proofs.empty()) print_medals(sheets);
  if (request.wants("medals") &&
      std::ranges::all_of(bots::kStyleNames, [&](auto name) { return request.wants(name); }))
    print_goals(sheets);
}

}  // namespace
}  // namespace hollowrun::trials

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  using namespace hollowrun;
  trials::Request request;
  std::vector<std::string> parts(bots::kStyleNames.begin(), bots::kStyleNames.end());
  parts.insert(parts.end(),
               {"ablations", "medals", "unseen-medal", "trapper-medal", "swift-medal"});
  CLI::App program("Bot runs and medals on generated levels");
  program.add_option("seed", request.seed)->required();
  program.add_option("count", request.count, "Levels")->required()->check(CLI::PositiveNumber);
  program.add_option("--difficulty", request.difficulty)
      ->check(CLI::Range(gen::kEasiest, gen::kHardest));
  program.add_option("--mood", request.moods)->check([](const std::string& list) {
    return formats::parse_mood_list(list) ? "" : formats::mood_list_form();
  });
  program.add_option("--goal", request.goal)->check([](const std::string& name) {
    return level::goal_named(name) ? "" : "there is no such goal";
  });
  program.add_option("--zone", request.zones)->check([](const std::string& name) {
    return std::ranges::count(trials::zones(), name, &gen::Zone::name) > 0
               ? ""
               : "there is no such zone";
  });
  program.add_option("--only", request.parts)->check(CLI::IsMember(parts));
  program.add_flag("--each", request.each,
                   "List every run, and not only those that did not finish");
  CLI11_PARSE(program, argc, argv);
  trials::measure(request);
}
