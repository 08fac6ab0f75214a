/* What a click on the figure, or a button in the pane, does to the answers. */
#pragma once

#include "sb-answers.h"
#include "sb-role.h"

#define SB_MAX_ENTRIES 16
#define SB_MAX_OFFERS 12

typedef struct {
  SbEntry entries[SB_MAX_ENTRIES]; /* SB_NO_VALUE clears a box */
  guint count;
  char refusal[240];   /* why nothing is entered; may be empty */
  gboolean is_partial; /* its one entry waits as if typed, and the refusal says what for */
  gboolean is_handle;  /* what was clicked can be dragged onto what it is to click */
} SbResponse;

static inline void sb_response_add(SbResponse *response, SbTarget at, SbValue value)
{
  g_assert(response->count < SB_MAX_ENTRIES);
  response->entries[response->count++] = (SbEntry){at, value};
}

/* A button. Its label is translated. */
typedef struct {
  char label[SB_LABEL_SIZE];
  SbResponse response;
  gunichar key;        /* that presses it at once, while nothing is typed; or 0 */
  gboolean is_primary; /* Enter presses it, while nothing is typed */
} SbOffer;

typedef struct {
  SbOffer items[SB_MAX_OFFERS];
  guint count;
} SbOffers;

static inline SbOffer *sb_offers_add(SbOffers *offers, const char *label, SbTarget at,
                                     SbValue value)
{
  g_assert(offers->count < SB_MAX_OFFERS);
  SbOffer *offer = &offers->items[offers->count++];
  *offer = (SbOffer){.response = {{{at, value}}, 1}};
  SB_SAY(offer->label, "%s", label);
  return offer;
}
