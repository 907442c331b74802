#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/script.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/render/pictures.hpp"
#include "hollowrun/sim/world.hpp"
#include "shell/problems.hpp"

namespace hollowrun::app::cli {
namespace {

constexpr std::size_t kMostProblemsSaid = 10;

struct Findings {
  proof::Verdict verdict;
  std::vector<std::string> problems;
};

void write_solution(const sim::World& world, const std::filesystem::path& file,
                    Findings& findings) {
  if (const std::optional<proof::Solution> solution = proof::solve(world)) {
    formats::write_file(file, formats::write_script(solution->buttons));
    return;
  }
  const TileRect exit = world.level().exit;
  findings.problems.push_back(
      fmt::format("the bot did not get to the exit at {},{} unhurt, so no solution was written",
                  exit.x, exit.y));
}

Findings examine(const CheckMap& request) {
  Progress progress("Reading, proving, then writing", 3);
  const Content content;
  const level::Level level = content.load_map(request.map);
  progress.advance();
  const auto graph =
      std::make_shared<const nav::MoveGraph>(physics::Layout(level), physics::player_tuning(level));
  Findings findings{proof::prove(level, content.bestiary, *graph)};
  progress.advance();
  std::vector<TilePos> faults;
  for (const proof::Problem& problem : findings.verdict.problems) {
    findings.problems.push_back(sentence_for(problem, level));
    faults.push_back(problem.at);
  }
  if (findings.verdict.solvable && !request.solution.empty()) {
    write_solution(sim::World(level, graph), request.solution, findings);
  }
  if (!request.picture.empty()) {
    formats::write_file(request.picture, render::level_png(level, faults));
  }
  return findings;
}

}  // namespace

Status carry_out(const CheckMap& request) {
  need_picture_name(request.picture);
  keep_inputs(request.solution, {request.map});
  keep_inputs(request.picture, {request.map});
  const auto [verdict, sentences] = examine(request);

  std::vector<std::string> problems;
  for (const std::string& sentence : sentences) {
    if (problems.size() < kMostProblemsSaid) say(sentence);
    problems.push_back(formats::json_quoted(sentence));
  }
  if (!verdict.solvable && !request.solution.empty()) say("so no solution was written");
  if (!problems.empty() && request.picture.empty()) say("--draw FILE.png shows where on the map");
  print(fmt::format(R"({{"solvable": {}, "stranded": {}, "problems": [{}]}})"
                    "\n",
                    verdict.solvable, verdict.stranded.size(), fmt::join(problems, ", ")));
  return problems.empty() ? Status::fine : Status::proof_failed;
}

}  // namespace hollowrun::app::cli
