#pragma once

void engine_load(const unsigned char *bytes);
void engine_clear();
