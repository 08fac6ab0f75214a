/* count and check: both compute a few figures and print them. */
#include "sb-cli.h"

#include "sb-error.h"
#include "sb-i18n.h"
#include "sb-self-check.h"
#include "sb-terminal-progress.h"

#define MAX_THREADS 1024

static gboolean as_json;
static gint threads = -1;

static const GOptionEntry entries[] = {
    {"threads", 0, 0, G_OPTION_ARG_INT, &threads,
     N_("How many threads count; all cores unless given"), "N"},
    {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Write JSON"), NULL},
    {0},
};

static void print_tallies(const SbTally *tallies, const gboolean *ok)
{
  SbJson json = {.out = stdout};
  sb_json_begin_object(&json, NULL);
  if (ok != NULL)
    sb_json_boolean(&json, "ok", *ok);
  for (; tallies->key != NULL; tallies++)
    sb_json_count(&json, tallies->key, tallies->count);
  sb_json_end_object(&json);
  putchar('\n');
}

static gboolean count(SbCall *call, GError **error)
{
  const SbTopic *topic = call->topics->pdata[0];
  if (topic->count == NULL) {
    g_set_error(error, SB_ERROR, SB_ERROR_USAGE, _("The topic “%s” has nothing to count."),
                topic->name);
    return FALSE;
  }
  if (threads == -1)
    threads = (gint)MIN(g_get_num_processors(), MAX_THREADS);
  g_autoptr(SbDocument) document = sb_cli_check_range("threads", threads, MAX_THREADS, error)
                                       ? sb_call_read_input(call, error)
                                       : NULL;
  SbTally tallies[SB_MAX_TALLIES + 1] = {{0}};
  sb_progress_stage(call->progress, 0, 1);
  if (document == NULL ||
      !topic->count(document->problem, (guint)threads, tallies, call->progress, error))
    return FALSE;
  sb_call_end_progress(call);
  if (as_json)
    print_tallies(tallies, NULL);
  for (const SbTally *tally = tallies; !as_json && tally->key != NULL; tally++)
    printf("%s: %s\n", tally->label, SB_COUNT(tally->count));
  return TRUE;
}

static gboolean check(SbCall *call, GError **error)
{
  if (call->arguments[0] != NULL) {
    g_set_error_literal(error, SB_ERROR, SB_ERROR_USAGE, _("The self-check takes no input."));
    return FALSE;
  }
  g_autofree SbReport *report = g_new0(SbReport, 1);
  SbTally tallies[SB_MAX_TALLIES + 1] = {{0}};
  if (!sb_self_check(sb_nim_formula_says_lost, report, tallies, NULL, error))
    return FALSE;
  if (as_json)
    print_tallies(tallies, &(gboolean){!report->failed});
  for (guint row = 1; !as_json && row < report->n_rows; row++)
    printf("%s %s: %s (%s: %s)\n", report->cells[row][3], report->cells[row][0],
           report->cells[row][1], report->cells[0][2], report->cells[row][2]);
  if (report->failed)
    g_set_error_literal(error, SB_ERROR, SB_ERROR_INPUT, report->headline);
  else if (!as_json)
    puts(report->headline);
  return !report->failed;
}

const SbCommand sb_count_command = {
    .name = "count",
    .parameters = N_("TOPIC INPUT"),
    .summary = N_("Count exhaustively: the solutions of queens, or the games of tictactoe."),
    .entries = entries,
    .groups = SB_GROUP_METHOD,
    .takes_input = TRUE,
    .run = count,
};

const SbCommand sb_check_command = {
    .name = "check",
    .parameters = "[--json]",
    .summary = N_("Compute the known facts about Nim and tic-tac-toe afresh."),
    .entries = entries + 1,
    .run = check,
};
