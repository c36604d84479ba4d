// Prints every string in every language, each ended by a zero. A value serves as a number, as a
// count that picks a plural form, or as the key of a word.
#include <stdio.h>

#include "gf_strings.h"

int main(void) {
    static char buffer[4096];
    for(uint8_t language = 0; language < gf_language_count; language++) {
        for(GfKey key = 0; key <= GF_KEY_COUNT; key++) {
            for(int32_t value = -1; value < 26; value++) {
                GfPhrase phrase = gf_phrase(key);
                for(int i = 0; i < GF_MAX_VALUES; i++)
                    phrase.values[i] = value + i;
                printf("%s%c", gf_format(buffer, sizeof buffer, language, phrase), 0);
            }
        }
    }
    return 0;
}
