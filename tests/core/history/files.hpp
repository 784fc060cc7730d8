#pragma once

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

inline std::string fileNamed(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(ICM_TEST_DATA "/histories/" + name).rdbuf();
  return text.str();
}

/// The hands of each site's file, by the file's name. tests/data/README.md gives their source.
inline const nlohmann::json& expectedHands() {
  static const auto expected = nlohmann::json::parse(fileNamed("expected.json"));
  return expected;
}
