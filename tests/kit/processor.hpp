// Only on x86-64 does mazegrade rewind a compiled program, or count its work.
#pragma once

namespace mazegrade::testing {

#ifdef __x86_64__
inline constexpr bool is_x86_64 = true;
#else
inline constexpr bool is_x86_64 = false;
#endif

}  // namespace mazegrade::testing
