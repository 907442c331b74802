#include "quick/level_order.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::app {
namespace {

/// Roughly how much of the work lies behind at the start of each stage.
constexpr std::array<int, gen::kStageNames.size()> kPercentAtStage{0, 2, 4, 6, 8, 20, 25, 40, 70};
constexpr int kPercentOnceGenerated = 80;

}  // namespace

LevelOrder::LevelOrder(Game& game, const gen::Recipe& recipe,
                       std::optional<std::vector<gen::Sights>> earlier)
    : is_quick_(earlier.has_value()), made_(std::make_shared<Made>(Made{recipe})) {
  job_ = std::make_shared<Job>(game, [&zones = game.zones(), &bestiary = game.bestiary(),
                                      earlier = std::move(earlier),
                                      into = made_](const ReportProgress& report) {
    if (earlier) into->recipe = freshened(into->recipe, *earlier, zones, bestiary);
    gen::Generated made =
        gen::generate(into->recipe, zones, bestiary, gen::Stage::tiles,
                      [&](gen::Stage stage) { report(kPercentAtStage[static_cast<int>(stage)]); });
    report(kPercentOnceGenerated);
    into->sights = sights_of(made);
    into->world =
        std::make_shared<const sim::World>(std::move(made.level), bestiary, made.player_graph);
  });
}

}  // namespace hollowrun::app
