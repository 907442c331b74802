#include <benchmark/benchmark.h>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <map>

#include "trials/venue.hpp"

// Our router beside Boost.Graph's A*, on the same move graph and the same pairs of places.
namespace hollowrun {
namespace {

constexpr int kQueries = 500;
constexpr nav::Permit kAllOpen{level::kEveryDoor, true};

struct Arc {
  int ticks = 0;
};
using Rows = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                boost::no_property, unsigned, unsigned>;

level::Level large_level(int zone) {
  gen::Recipe recipe = trials::recipe_for("far routes", zone);
  recipe.size = gen::Size{50, 32};
  return trials::level_for(recipe);
}

struct Course {
  explicit Course(int zone) : layout(large_level(zone)) {
    const nav::Places& places = router.places();
    std::vector<std::pair<unsigned, unsigned>> ends;
    std::vector<Arc> arcs;
    for (nav::PlaceId place = 0; place < places.size(); ++place) {
      router.graph().for_each_edge_from(place, [&](nav::EdgeId /*id*/, const nav::Edge& edge) {
        if (!kAllOpen.allows(edge)) return;
        ends.emplace_back(edge.from, edge.to);
        arcs.push_back({edge.ticks});
      });
    }
    rows = Rows(boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), places.size());
    for (Random random(1); pairs.size() < kQueries;) {
      const nav::PlaceId from = trials::random_ground(places, layout, random);
      const nav::PlaceId to = trials::random_ground(places, layout, random);
      if (router.route(from, to, kAllOpen)) pairs.emplace_back(from, to);
    }
  }

  physics::Layout layout;
  nav::Router router{layout, physics::Tuning{}};
  Rows rows;
  std::vector<std::pair<nav::PlaceId, nav::PlaceId>> pairs;
};

const Course& course_for(benchmark::State& bench) {
  static std::map<int, Course> courses;
  const auto zone = static_cast<int>(bench.range());
  bench.SetLabel(trials::zones()[zone].name);
  return courses.try_emplace(zone, zone).first->second;
}

class BoostSearch {
 public:
  explicit BoostSearch(const Course& course) : course_(course) {}

  int ticks(nav::PlaceId from, nav::PlaceId to) {
    const nav::Places& places = course_.router.places();
    const auto estimate = [&](unsigned place) {
      const Vec gap = places[static_cast<nav::PlaceId>(place)].feet - places[to].feet;
      return std::max(magnitude(gap.x) / physics::Tuning{}.run_speed,
                      magnitude(gap.y) / physics::kTopSpeed);
    };
    try {
      boost::astar_search(course_.rows, from, estimate,
                          boost::weight_map(get(&Arc::ticks, course_.rows))
                              .predecessor_map(before_.data())
                              .distance_map(ticks_.data())
                              .rank_map(ranks_.data())
                              .color_map(colours_.data())
                              .visitor(StopAt(to)));
    } catch (const Found&) {
      return ticks_[to];
    }
    return -1;
  }

 private:
  struct Found {};
  struct StopAt : boost::default_astar_visitor {
    explicit StopAt(unsigned place) : goal(place) {}
    void examine_vertex(unsigned place, const Rows& /*rows*/) const {
      if (place == goal) throw Found{};
    }
    unsigned goal;
  };

  const Course& course_;
  std::size_t size_ = num_vertices(course_.rows);
  std::vector<unsigned> before_ = std::vector<unsigned>(size_);
  std::vector<int> ticks_ = std::vector<int>(size_);
  std::vector<int> ranks_ = std::vector<int>(size_);
  std::vector<boost::default_color_type> colours_ = std::vector<boost::default_color_type>(size_);
};

void routes_by_boost(benchmark::State& bench) {
  const Course& course = course_for(bench);
  BoostSearch search(course);
  for ([[maybe_unused]] auto round : bench) {
    for (const auto& [from, to] : course.pairs) benchmark::DoNotOptimize(search.ticks(from, to));
  }
  bench.SetItemsProcessed(bench.iterations() * kQueries);
}
BENCHMARK(routes_by_boost)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

void routes_by_router(benchmark::State& bench) {
  const Course& course = course_for(bench);
  const nav::Router& router = course.router;
  for ([[maybe_unused]] auto round : bench) {
    for (const auto& [from, to] : course.pairs)
      benchmark::DoNotOptimize(router.route(from, to, kAllOpen));
  }
  bench.SetItemsProcessed(bench.iterations() * kQueries);
  BoostSearch search(course);
  double mean = 0;
  double worst = 0;
  for (const auto& [from, to] : course.pairs) {
    const int ours = route_ticks(router.route(from, to, kAllOpen).value(), router.graph());
    const double longer = 100.0 * ours / std::max(1, search.ticks(from, to)) - 100;
    mean += longer / kQueries;
    worst = std::max(worst, longer);
  }
  bench.counters["mean_percent_longer"] = mean;
  bench.counters["worst_percent_longer"] = worst;
}
BENCHMARK(routes_by_router)->DenseRange(0, 4)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hollowrun
