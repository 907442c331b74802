#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/script.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/proof/proof.hpp"
#include "hollowrun/proof/solution.hpp"
#include "hollowrun/render/pictures.hpp"

namespace hollowrun::app::cli {
namespace {

constexpr std::size_t kMostProblemsSaid = 10;

void write_solution(const level::Level& level, const std::filesystem::path& file,
                    proof::Verdict& verdict) {
  if (const std::optional<proof::Solution> solution = proof::solve(level)) {
    formats::write_file(file, formats::write_script(solution->buttons));
    return;
  }
  verdict.problems.push_back(
      {proof::Problem::Kind::exit_unreachable,
       {level.exit.x, level.exit.y},
       fmt::format("the bot did not get to the exit at {},{} unhurt, so no solution was written",
                   level.exit.x, level.exit.y)});
}

proof::Verdict examine(const CheckMap& request) {
  Progress progress("Reading, proving, then writing", 3);
  const level::Level level = Content().load_map(request.map);
  progress.advance();
  proof::Verdict verdict = proof::prove(level);
  progress.advance();
  if (verdict.solvable && !request.solution.empty()) {
    write_solution(level, request.solution, verdict);
  }
  if (!request.picture.empty()) {
    std::vector<TilePos> faults;
    for (const proof::Problem& problem : verdict.problems) faults.push_back(problem.at);
    formats::write_file(request.picture, render::level_png(level, faults));
  }
  return verdict;
}

}  // namespace

Status carry_out(const CheckMap& request) {
  need_picture_name(request.picture);
  keep_inputs(request.solution, {request.map});
  keep_inputs(request.picture, {request.map});
  const proof::Verdict verdict = examine(request);

  std::vector<std::string> problems;
  for (const proof::Problem& problem : verdict.problems) {
    if (problems.size() < kMostProblemsSaid) say(problem.message);
    problems.push_back(formats::json_quoted(problem.message));
  }
  if (!verdict.solvable && !request.solution.empty()) say("so no solution was written");
  if (!verdict.passed() && request.picture.empty()) say("--draw FILE.png shows where on the map");
  print(fmt::format(R"({{"solvable": {}, "stranded": {}, "problems": [{}]}})"
                    "\n",
                    verdict.solvable, verdict.stranded.size(), fmt::join(problems, ", ")));
  return verdict.passed() ? Status::fine : Status::proof_failed;
}

}  // namespace hollowrun::app::cli
