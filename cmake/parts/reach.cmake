# The engine's shader.
embed_shader(shader_sweep src/reach/sweep.comp)
