// The release. A test keeps it in step with CMakeLists.txt.
#pragma once

/// 10000 times the major number, 100 times the minor, and the patch.
#define CHERYL_VERSION 10100
