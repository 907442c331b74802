#pragma once

#include <cstdint>
#include <vector>

#include "json.hpp"

namespace hollowrun::formats {

/// A tile layer's `count` numbers, from an array or from base 64: plain, zlib, gzip or Zstandard.
std::vector<std::uint32_t> read_layer_data(const Json& layer, std::size_t count);

}  // namespace hollowrun::formats
