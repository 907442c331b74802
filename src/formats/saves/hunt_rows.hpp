#pragma once

#include <string>

#include "hollowrun/sim/hunt_record.hpp"
#include "json.hpp"

// A run has thousands of samples, so a save holds each as a bare row of numbers.
namespace hollowrun::formats {

std::string hunt_row(const sim::HuntSample& sample);
sim::HuntSample parse_hunt_row(const Json& row);

}  // namespace hollowrun::formats
