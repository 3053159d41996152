/* GCC's built-in functions that refloop uses, for MSVC. Every source file gets this first. */
#pragma once

/* A prefetch is only a hint. */
#define __builtin_prefetch(address, ...) ((void)(address))
