#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "hollowrun/formats/text.hpp"
#include "radix.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {
namespace {

constexpr std::size_t kBytesPerTile = 4;
constexpr std::string_view kCsvAdvice =
    "in Tiled's Map Properties, set Tile Layer Format to CSV and save again";

// These fill a buffer of the size that the map calls for, so a small file cannot unpack to a huge
// one.
bool inflate_exactly(std::string_view packed, std::string& bytes) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = packed.size();
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = bytes.size();
  const bool ended =
      inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return ended && stream.avail_out == 0;
}

bool unpack_zstd_exactly(std::string_view packed, std::string& bytes) {
  return ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size();
}

std::string layer_bytes(const Json& layer, std::size_t count) {
  std::string digits = layer["data"].text();
  std::erase_if(digits, [](char digit) { return digit == '=' || (digit >= 0 && digit <= ' '); });
  const std::optional<std::string> packed = from_digits(digits, kBase64Digits);
  if (!packed) layer["data"].refuse(fmt::format("is not base64; {}", kCsvAdvice));

  const std::string method = layer["compression"].text_or("");
  if (method.empty()) return *packed;
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    layer["compression"].refuse(
        fmt::format("is {}, which is not supported; {}", excerpt(method), kCsvAdvice));
  }
  std::string bytes(count * kBytesPerTile, '\0');
  if (!(method == "zstd" ? unpack_zstd_exactly : inflate_exactly)(*packed, bytes)) {
    layer["data"].refuse(fmt::format("does not unpack by {} to the map's {} tiles", method, count));
  }
  return bytes;
}

std::vector<std::uint32_t> little_endian_words(std::string_view bytes) {
  std::vector<std::uint32_t> words(bytes.size() / kBytesPerTile);
  for (std::size_t at = 0; at < words.size() * kBytesPerTile; ++at) {
    words[at / kBytesPerTile] |= std::uint32_t{static_cast<unsigned char>(bytes[at])}
                                 << 8 * (at % kBytesPerTile);
  }
  return words;
}

}  // namespace

std::vector<std::uint32_t> read_layer_data(const Json& layer, std::size_t count) {
  const Json data = layer["data"];
  std::vector<std::uint32_t> tiles =
      data.is_text() ? little_endian_words(layer_bytes(layer, count)) : data.tiles();
  if (tiles.size() != count) {
    data.refuse(fmt::format("has {} tiles, but the map's size calls for {}", tiles.size(), count));
  }
  return tiles;
}

}  // namespace hollowrun::formats
