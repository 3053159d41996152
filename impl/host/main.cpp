#include "core/program.hpp"

int main(int argc, char** argv) { return loopcheck::host::run_program(argc, argv); }
