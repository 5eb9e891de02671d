#pragma once

#include "core/doctor/finding.h"
#include "core/doctor/input.h"
#include "core/project/project.h"

namespace cw {

/// Whether the image that the project's Dockerfile starts from can run on this driver and these GPUs.
Findings findingsOnImages(const Project& project, const DoctorInput& machine);

} // namespace cw
