find_package(Catch2 3 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

# Much of a file's compile time goes on templates that its neighbours use too, so a unity build
# compiles each folder as one text.
set_target_properties(icm_core PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(core_sources icm_core SOURCES)
foreach(source ${core_sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} TARGET_DIRECTORY icm_core PROPERTIES UNITY_GROUP ${group})
endforeach()

# One program for each folder, so that a topic builds and runs by itself.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM sources REPLACE "/.*" "" OUTPUT_VARIABLE topics)
list(REMOVE_DUPLICATES topics)

# These check millions of cases against slow references. The others run for less time than
# optimising them would take.
set(heavy_topics cards solver tournament)

foreach(topic ${topics})
  file(GLOB topic_sources CONFIGURE_DEPENDS ${topic}/*.cpp)
  add_executable(${topic}_tests ${topic_sources})
  target_include_directories(${topic}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/core/src)
  target_compile_definitions(${topic}_tests PRIVATE ICM_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  target_link_libraries(${topic}_tests PRIVATE
    icm::core Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
  add_test(NAME ${topic} COMMAND ${topic}_tests)
  if(topic IN_LIST heavy_topics OR NOT ICM_SANITIZE)
    continue()
  endif()

  # A precompiled header serves one optimisation level only.
  target_compile_options(${topic}_tests PRIVATE -O0)
  if(ICM_PRECOMPILED AND first_program)
    target_precompile_headers(${topic}_tests REUSE_FROM ${first_program})
  elseif(ICM_PRECOMPILED)
    set(first_program ${topic}_tests)
    target_precompile_headers(${topic}_tests PRIVATE ${ICM_PRECOMPILED} <random>
      <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
      <catch2/matchers/catch_matchers_floating_point.hpp> <nlohmann/json.hpp>)
  endif()
endforeach()
