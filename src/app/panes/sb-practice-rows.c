#include "sb-practice-rows.h"

#include "sb-score.h"
#include "sb-widgets.h"

#include <string.h>

#define ROW_LETTERS 32 /* that fit beside each other, with each button's padding */
#define PADDING_LETTERS 4
#define KEYCAP_LETTERS 2

static GtkWidget *new_part_row(void)
{
  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *title = sb_label_new(NULL, NULL);
  gtk_widget_set_hexpand(title, TRUE);
  gtk_box_append(line, title);
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                    (const char *[]){"quiet", NULL}, NULL));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", line, "focus-on-click", FALSE,
                                   "has-frame", FALSE, NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "practice.part(uint32 0)");
  return button;
}

static char *describe_standing(const SbMarking *marking, guint part)
{
  SbScore score = sb_score_of_part(marking, part);
  gboolean is_marked =
      marking->shows_marks && (marking->next == NULL || marking->next->part > part);
  if (is_marked && score.points == score.max_points)
    return g_strdup_printf(_("✓ %u P."), score.max_points);
  if (is_marked)
    return g_strdup_printf(_("%s of %u P."), SB_SHOW(score.points), score.max_points);
  if (marking->style == SB_STYLE_EXAM && score.is_begun)
    return g_strdup_printf(score.open == 0 ? _("answered · %u P.") : _("begun · %u P."),
                           score.max_points);
  return g_strdup_printf(_("%u P."), score.max_points);
}

/* Were a title to wrap only when its part is begun, all buttons below would move. */
static void leave_room_for_standing(GtkWidget *label, const SbMarking *marking, guint part)
{
  int width = -1;
  if (marking->style == SB_STYLE_EXAM && !marking->shows_marks) {
    g_autofree char *longest =
        g_strdup_printf(_("answered · %u P."), sb_blank_part(marking->blank, part)->points);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(label, longest);
    pango_layout_get_pixel_size(layout, &width, NULL);
  }
  gtk_widget_set_size_request(label, width, -1);
}

void sb_part_rows_show(GtkBox *box, const SbMarking *marking, guint current, gboolean only_current)
{
  guint count = marking != NULL ? marking->blank->parts->len : 0;
  sb_box_resize(box, count, new_part_row);
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box));
  for (guint i = 0; i < count; i++, row = gtk_widget_get_next_sibling(row)) {
    GtkWidget *line = gtk_button_get_child(GTK_BUTTON(row));
    g_autofree char *title = g_strconcat(sb_blank_letter(marking->blank, i).text,
                                         sb_blank_part(marking->blank, i)->title, NULL);
    g_autofree char *standing = describe_standing(marking, i);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(line)), title);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(line)), standing);
    leave_room_for_standing(gtk_widget_get_last_child(line), marking, i);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", i);
    sb_widget_set_name(row, title);
    sb_widget_set_style(row, "current", i == current);
    gtk_widget_set_visible(row, i == current || !only_current);
  }
}

/* The key that types the offer's answer, or 0. Of letters, it is the one that starts the label,
 * which depends on the language. */
static char keycap_of(const SbOffer *offer, const SbMarking *marking, const SbAsk *ask)
{
  SbEntry entry = offer->response.entries[0];
  if (offer->key != 0 || offer->is_primary || entry.value.kind != SB_VALUE_CHOICE ||
      ask->kind != SB_VALUE_CHOICE || sb_marking_ask(marking, entry.at) != ask)
    return 0;
  const SbAnswerChoice *choice = &ask->choices[entry.value.choice];
  const char *label = sb_answer_choice_label(choice);
  if (choice->letters == NULL)
    return 0;
  gboolean starts_it = g_ascii_isalpha(choice->letters[0]) && g_ascii_isalpha(label[0]) &&
                       strchr(choice->letters, g_ascii_tolower(label[0])) != NULL;
  return g_ascii_toupper(starts_it ? label[0] : choice->letters[0]);
}

static void add_keycap(GtkButton *button, char key)
{
  g_autoptr(GtkWidget) label = g_object_ref(gtk_button_get_child(button));
  GtkBox *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_button_set_child(button, GTK_WIDGET(line));
  gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", (char[]){key, '\0'}, "valign",
                                    GTK_ALIGN_CENTER, "css-classes",
                                    (const char *[]){"typed-key", NULL}, NULL));
  gtk_box_append(line, label);
}

static GtkWidget *new_offer(const SbOffer *offer, guint index, char keycap)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
  sb_button_set_wrapping_label(GTK_BUTTON(button), offer->label);
  if (keycap != 0)
    add_keycap(GTK_BUTTON(button), keycap);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "practice.offer");
  sb_widget_set_style(button, "suggested-action", offer->is_primary);
  if (offer->key != 0 && offer->key < 0x80) {
    g_autofree char *tip = g_strdup_printf(_("Key: %c"), g_ascii_toupper((char)offer->key));
    gtk_widget_set_tooltip_text(button, tip);
  }
  return button;
}

/* Buttons that stay the same are kept, so that none vanishes under the pointer. */
gboolean sb_offer_rows_show(GtkBox *box, const SbOffers *offers, const SbMarking *marking,
                            const SbAsk *ask)
{
  g_autoptr(GString) labels = g_string_new(NULL);
  gboolean has_keycaps = FALSE;
  for (guint i = 0; i < offers->count; i++) {
    g_string_append_printf(labels, "%s\n", offers->items[i].label);
    has_keycaps |= keycap_of(&offers->items[i], marking, ask) != 0;
  }
  gtk_widget_set_visible(GTK_WIDGET(box), offers->count > 0);
  if (g_strcmp0(labels->str, g_object_get_data(G_OBJECT(box), "sb-labels")) == 0)
    return has_keycaps;
  g_object_set_data_full(G_OBJECT(box), "sb-labels", g_strdup(labels->str), g_free);

  sb_box_resize(box, 0, NULL);
  GtkBox *row = NULL;
  glong letters = 0;
  for (guint i = 0; i < offers->count; i++) {
    char keycap = keycap_of(&offers->items[i], marking, ask);
    glong own = g_utf8_strlen(offers->items[i].label, -1) + PADDING_LETTERS +
                (keycap != 0 ? KEYCAP_LETTERS : 0);
    if (row == NULL || letters + own > ROW_LETTERS || offers->items[i].is_primary) {
      row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
      gtk_box_append(box, GTK_WIDGET(row));
      letters = 0;
    }
    gtk_box_append(row, new_offer(&offers->items[i], i, keycap));
    letters += offers->items[i].is_primary ? ROW_LETTERS : own;
  }
  return has_keycaps;
}
