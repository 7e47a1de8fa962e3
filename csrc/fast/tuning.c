#include "fast/tuning.h"

#include <stdlib.h>
#include <string.h>

#include "engine.h"
#include "fast/cpu.h"

static bool is(const char *setting, size_t length, const char *name) {
  return strlen(name) == length && memcmp(setting, name, length) == 0;
}

static bool hand_over_after(fut_tuning *tuning, uint64_t nodes) {
  tuning->automatic = false;
  tuning->hand_over = nodes;
  return true;
}

static bool apply(const char *setting, size_t length, fut_tuning *tuning) {
  if (is(setting, length, "stress=1")) return tuning->stress = true;
  if (is(setting, length, "engine=probing")) return tuning->probing = true;
  if (is(setting, length, "engine=dives")) return tuning->dives = true;
  if (is(setting, length, "engine=learning")) return hand_over_after(tuning, 0);
  if (is(setting, length, "engine=vector")) return hand_over_after(tuning, UINT64_MAX);
  size_t name = strlen("hand-over=");
  if (length <= name || !is(setting, name, "hand-over=")) return false;
  return strspn(setting + name, "0123456789") == length - name &&
         hand_over_after(tuning, strtoull(setting + name, NULL, 10));
}

bool fut_read_tuning(const fut_options *options, fut_tuning *tuning, fut_error *error) {
  *tuning = (fut_tuning){.vectors = !options->portable && has_avx2(), .automatic = true};
  for (const char *setting = options->tuning; setting && *setting;) {
    size_t length = strcspn(setting, ",");
    if (!apply(setting, length, tuning))
      return fut_fail(error, FUT_BAD_OPTION,
                      "unknown setting in FUTOSHIKI_TUNING; choose from engine=vector, "
                      "engine=dives, engine=probing, engine=learning, hand-over=NODES, stress=1");
    setting += length + (setting[length] == ',');
  }
  return true;
}
