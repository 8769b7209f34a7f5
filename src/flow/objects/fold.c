// Operators that only move their operands about keep the holes in them. The others need the whole text.
#include "flow/objects/fold.h"

#include "flow/objects/texts.h"

static void join(const char *const *parts, uint32_t count, const char *separator, GString *out) {
  for (uint32_t i = 0; i < count && out->len < LIMIT_TEXT_BYTES; i++)
    g_string_append(g_string_append(out, i ? separator : ""), parts[i]);
}

// The length of the `%s` or `{}` that `text` starts with, or 0.
static size_t placeholder_size(const char *text) {
  size_t size = 1 + strspn(text + 1, *text == '%' ? "0123456789.+-#" : "0123456789abcdefghijklmnopqrstuvwxyz_:!?");
  return (*text == '%' && g_ascii_isalpha(text[size])) || (*text == '{' && text[size] == '}') ? size + 1 : 0;
}

static bool format(const char *const *operands, uint32_t count, GString *out) {
  uint32_t used = 1;
  for (const char *text = operands[0]; *text;) {
    size_t size = used < count ? placeholder_size(text) : 0;
    if (size)
      g_string_append(out, operands[used++]);
    else
      g_string_append_c(out, *text);
    text += MAX(size, 1);
  }
  return used > 1 || !text_has_hole(operands[0]);
}

static bool decode_hex(const char *text, GString *out) {
  for (; g_ascii_isxdigit(text[0]) && g_ascii_isxdigit(text[1]); text += 2)
    g_string_append_c(out, (char)(g_ascii_xdigit_value(text[0]) * 16 + g_ascii_xdigit_value(text[1])));
  return !text[strspn(text, " \n")];
}

static void decode_base64(const char *text, GString *out) {
  // Padding may be missing, and the alphabet may be that of URLs.
  g_autofree char *padded = g_strdelimit(g_strdelimit(g_strconcat(text, "==", NULL), "-", '+'), "_", '/');
  size_t size = 0;
  g_autofree unsigned char *bytes = g_base64_decode(padded, &size);
  g_string_append_len(out, (const char *)bytes, (gssize)size);
}

// A list of codes has been lowered to the text that it spells.
static void decode_codes(const char *const *codes, uint32_t count, GString *out) {
  for (uint32_t i = 0; i < count; i++) {
    guint64 code = 0;
    if (g_ascii_string_to_unsigned(codes[i], 10, 1, UINT16_MAX, &code, NULL))
      g_string_append_unichar(out, (gunichar)code);
    else
      g_string_append(out, codes[i]);
  }
}

static bool decode(Fold fold, const char *const *operands, uint32_t count, GString *out) {
  for (uint32_t i = 0; i < count; i++)
    if (text_has_hole(operands[i])) return false;
  if (fold == FOLD_HEX && !decode_hex(operands[0], out)) return false;
  if (fold == FOLD_BASE64) decode_base64(operands[0], out);
  if (fold == FOLD_CODES) decode_codes(operands, count, out);
  if (fold == FOLD_REVERSE) g_strreverse(g_string_append(out, operands[0])->str);
  return strcspn(out->str, (char[]){TEXT_HOLE_OPEN, TEXT_HOLE_CLOSE, 0}) == out->len;
}

bool fold_texts(Fold fold, const char *const *operands, uint32_t count, GString *out) {
  switch (fold) {
  case FOLD_SAME:
  case FOLD_WORDS: g_string_append(out, operands[0]); return true;
  case FOLD_LOWER: g_string_ascii_down(g_string_append(out, operands[0])); return true;
  case FOLD_CONCAT: join(operands, count, "", out); return true;
  case FOLD_PATH: join(operands, count, "/", out); return true;
  case FOLD_JOIN: join(operands, count - 1, operands[count - 1], out); return true;
  case FOLD_FORMAT: return format(operands, count, out);
  case FOLD_FOLDER: g_string_append(g_string_append(out, operands[0]), "/.."); return true;
  case FOLD_REPLACE:
    if (count != 3 || text_has_hole(operands[0]) || !*operands[1] ||
        strlen(operands[0]) * strlen(operands[2]) > LIMIT_TEXT_BYTES * 8)
      return false;
    g_string_replace(g_string_append(out, operands[0]), operands[1], operands[2], 0);
    return true;
  default: return decode(fold, operands, count, out);
  }
}
