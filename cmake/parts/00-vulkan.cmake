# Vulkan, which is loaded at run time. The name puts this part before those that call embed_shader.
find_program(SEEP_GLSLANG glslangValidator REQUIRED)
target_link_libraries(seep_core PUBLIC ${CMAKE_DL_LIBS})

# Compiles a GLSL compute shader into `const VulkanShader name` (vulkan/device.h). `source` is relative to the project's
# root, and further arguments go to glslang: -DNAME=VALUE, for one.
function(embed_shader name source)
  set(words ${PROJECT_BINARY_DIR}/shaders/${name}.words)
  add_custom_command(
    OUTPUT ${words}
    COMMAND ${SEEP_GLSLANG} --quiet --target-env vulkan1.1 -S comp -x ${ARGN} -o ${words} ${PROJECT_SOURCE_DIR}/${source}
    DEPENDS ${PROJECT_SOURCE_DIR}/${source}
    VERBATIM)
  file(CONFIGURE OUTPUT shaders/${name}.c CONTENT [[
#include "vulkan/device.h"
static const uint32_t WORDS[] = {
#include "${name}.words"
};
const VulkanShader ${name} = {WORDS, sizeof WORDS};
]])
  target_sources(seep_core PRIVATE ${PROJECT_BINARY_DIR}/shaders/${name}.c ${words})
endfunction()
