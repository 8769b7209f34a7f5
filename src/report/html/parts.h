// The parts of the HTML report. page.c puts them together, and assets/ has their style and the filters' script.
#pragma once

#include "report/byte_map.h"
#include "report/html/markup.h"

// In finding.c. `number` names the finding in links.
void html_write_finding(Page *page, const Finding *finding, uint32_t number, bool is_open);
// Its level, rule, message and place, as one entry of a list.
void html_write_headline(Page *page, const Finding *finding);
// Its package and version as one text, which the caller frees; NULL if it is in none.
char *html_package_of(const Finding *finding);

// In picture.c.
void html_write_picture(Page *page, const ByteMap *map);
// In patch.c.
void html_write_patch(Page *page, const Finding *finding);

// In lists.c. Each writes whole sections, or nothing if there is nothing to list.
void html_write_changes(Page *page);
void html_write_gaps(Page *page);
void html_write_remarks(Page *page);
