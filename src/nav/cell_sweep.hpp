#pragma once

#include "hollowrun/nav/cells.hpp"
#include "hollowrun/nav/sweep.hpp"

namespace hollowrun::nav {

/// Searches the cells best first until `stop(cell)`. The frontier's `via` is the cell before.
template <typename Estimate, typename Stop>
bool sweep_cells(const Cells& cells, CellId from, Permit permit, Frontier& frontier,
                 Estimate estimate, Stop stop) {
  frontier.restart(cells.size());
  frontier.open(from, 0, kNowhere);
  for (CellId cell = frontier.close_next(); cell != Frontier::kNone; cell = frontier.close_next()) {
    if (stop(cell)) return true;
    for (const Passage& passage : cells.passages_from(cell)) {
      const int more = cost_under(permit, passage);
      const int ticks = frontier.cost(cell) + more;
      if (more != Sweep::kBarred && frontier.improves(passage.to, ticks)) {
        frontier.open(passage.to, ticks, cell, estimate(passage.to));
      }
    }
  }
  return false;
}

}  // namespace hollowrun::nav
