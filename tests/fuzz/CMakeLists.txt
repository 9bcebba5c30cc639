add_library(fuzz_readers STATIC bench.cpp file_readers.cpp save_readers.cpp request_reader.cpp)
set_target_properties(fuzz_readers PROPERTIES UNITY_BUILD ON AUTOMOC OFF)
target_include_directories(fuzz_readers PUBLIC ..)
target_link_libraries(fuzz_readers PUBLIC es_server)

if(ECHOSPIRE_FUZZ)
  add_executable(fuzzer fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_readers -fsanitize=fuzzer)
endif()
