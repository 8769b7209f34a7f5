// Splits identifiers into words, and finds them in the word lists of models/secrets.yaml.
#pragma once

#include <stdint.h>

// One bit for each list. models/secrets.yaml says what each means.
enum {
  WORD_SECRET = 1 << 0,
  WORD_SHORT_SECRET = 1 << 1,
  WORD_CRYPTO_SECRET = 1 << 2,
  WORD_KEY = 1 << 3,
  WORD_SECRET_KIND = 1 << 4,
  WORD_PUBLIC_KIND = 1 << 5,
  WORD_ORDINARY_KIND = 1 << 6,
  WORD_ORDINARY_OWNER = 1 << 7,
  WORD_PROTECTED = 1 << 8,
  WORD_PUBLIC = 1 << 9,
  WORD_CRYPTO_PUBLIC = 1 << 10,
  WORD_ABOUT = 1 << 11,
  WORD_SIZE = 1 << 12,
  WORD_COUNT = 1 << 13,
  WORD_INDEX = 1 << 14,
  WORD_QUESTION = 1 << 15,
  WORD_STORAGE = 1 << 16, // Also any single letter or number.
  WORD_PRIMITIVE = 1 << 17,
  WORD_STEM = 1 << 18,
  WORD_OPERATION = 1 << 19,
  WORD_ARITHMETIC = 1 << 20,
  WORD_HINT = 1 << 21,
  WORD_PRODUCER = 1 << 22,
  WORD_STATE = 1 << 23,
  WORD_LONE_SECRET = 1 << 24,
  WORD_CONTENT = 1 << 25,
  WORD_ATTENTION = 1 << 26,
  WORD_LETTER = 1 << 27, // No list: a letter that stands by itself.
};

typedef struct {
  uint32_t count;
  const uint32_t *lists; // For each word, the lists that hold it.
  uint32_t any;          // The lists that hold any word.
  uint64_t hints;        // One bit for each different word of WORD_HINT.
} Words;

typedef struct Lexicon Lexicon;

Lexicon *lexicon_new(void);
void lexicon_free(Lexicon *lexicon);
// The words of a name; none for NULL. The result is remembered, and owned by the lexicon.
const Words *lexicon_split(Lexicon *lexicon, const char *name);
