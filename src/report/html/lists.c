// The sections beside the findings. Nothing here is cut short or filtered: a long list only starts folded.
#include "base/limits.h"
#include "report/html/parts.h"

static void write_novelties(Page *page, const char *heading, const Novelty *changes, uint32_t count,
                            NoveltyWords *describe) {
  if (!count) return;
  markup_print(page, "<section><h2>%s</h2><ul class=\"card entries\">\n", heading);
  for (const Novelty *change = changes; count--; change++) {
    g_autoptr(GString) words = g_string_new(NULL);
    describe(&(Terminal){words}, change);
    markup_print(page, "<li>");
    markup_place(page, change->span);
    markup_prose(page, words->str);
    markup_print(page, "</li>\n");
  }
  markup_print(page, "</ul></section>\n");
}

void html_write_changes(Page *page) {
  const Changes *changes = page->view->changes;
  if (!changes) return;
  write_novelties(page, "New install-time code", changes->install_code, changes->install_count,
                  changes_describe_install_code);
  write_novelties(page, "New capabilities", changes->capabilities, changes->capability_count,
                  changes_describe_capability);
}

static void write_gap_group(Page *page, const GPtrArray *group, bool is_open) {
  markup_print(page,
               "<details class=\"card gap\"%s><summary><span class=\"level warning\">%u gap%s</span> "
               "<span class=\"headline\"><b>Remedy:</b> ",
               is_open ? " open" : "", group->len, group->len == 1 ? "" : "s");
  markup_prose(page, ((const Gap *)group->pdata[0])->remedy);
  markup_print(page, "</span></summary><ul class=\"entries\">\n");
  for (guint i = 0; i < group->len; i++) {
    const Gap *gap = group->pdata[i];
    markup_print(page, "<li><span class=\"tag\">%s</span> ", report_scope_name(gap->scope));
    markup_place(page, gap->span);
    if (gap->function) markup_print(page, "in <code>%s</code>: ", gap->function);
    markup_prose(page, gap->cause);
    markup_print(page, "</li>\n");
  }
  markup_print(page, "</ul></details>\n");
}

void html_write_gaps(Page *page) {
  if (!page->view->contents.gap_count) return;
  g_autoptr(GPtrArray) groups = report_group_gaps(&page->view->contents);
  markup_print(page, "<section id=\"gaps\"><h2>Gaps</h2><p>This code was not analysed, so it may hold faults that the "
                     "report does not show.</p>\n");
  for (guint i = 0; i < groups->len; i++) {
    const GPtrArray *group = groups->pdata[i];
    write_gap_group(page, group, i < LIMIT_HTML_UNFOLDED && group->len <= LIMIT_HTML_UNFOLDED);
  }
  markup_print(page, "</section>\n");
}

static void open_list(Page *page, const char *heading, const char *noun, uint32_t count) {
  markup_print(page, "<section><h2>%s</h2><details class=\"card\"%s><summary>%u %s%s</summary><ul class=\"entries\">\n",
               heading, count <= LIMIT_HTML_UNFOLDED ? " open" : "", count, noun, count == 1 ? "" : "s");
}

static void write_headlines(Page *page, const char *heading, const Finding *findings, uint32_t count) {
  if (!count) return;
  open_list(page, heading, "finding", count);
  for (uint32_t i = 0; i < count; i++) {
    markup_print(page, "<li class=\"brief\">");
    html_write_headline(page, &findings[i]);
    markup_print(page, "</li>\n");
  }
  markup_print(page, "</ul></details></section>\n");
}

void html_write_remarks(Page *page) {
  const ReportView *view = page->view;
  if (view->changes) write_headlines(page, "Findings that are gone", view->changes->gone, view->changes->gone_count);
  if (view->baseline)
    write_headlines(page, "Accepted by the baseline", view->baseline->accepted, view->baseline->accepted_count);
  if (!view->contents.notice_count) return;
  open_list(page, "Notices", "notice", view->contents.notice_count);
  for (uint32_t i = 0; i < view->contents.notice_count; i++) {
    const Notice *notice = &view->contents.notices[i];
    markup_print(page, "<li><span class=\"tag\">%s</span> ", notice->kind);
    markup_place(page, notice->span);
    markup_prose(page, notice->message);
    markup_print(page, "</li>\n");
  }
  markup_print(page, "</ul></details></section>\n");
}
