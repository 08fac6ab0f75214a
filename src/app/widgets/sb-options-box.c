#include "sb-options-box.h"

#include "sb-changes.h"
#include "sb-i18n.h"
#include "sb-practice.h"
#include "sb-signal.h"
#include "sb-widgets.h"

#define PRESET_ROW G_MAXUINT
#define MOST_IN_A_LINE 60

typedef struct {
  SbOptionsBox *box;
  guint index;
  GtkWidget *label;
  GtkWidget *control; /* a box of buttons, a spin button or a check button */
  GtkLabel *refusal;
  int n_choices;
  glong n_characters;
} Row;

struct _SbOptionsBox {
  GtkBox parent_instance;
  const SbTopic *topic;
  const SbPreset *presets;
  GtkGrid *grid;
  int n_lines;
  GPtrArray *rows;
  gboolean showing;
};

enum { CHOSEN, PRESET_CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(SbOptionsBox, sb_options_box, GTK_TYPE_BOX)

static void choose(const Row *row, gint32 value)
{
  if (row->box->showing)
    return;
  if (row->index == PRESET_ROW)
    g_signal_emit(row->box, signals[PRESET_CHOSEN], 0, &row->box->presets[value]);
  else
    g_signal_emit(row->box, signals[CHOSEN], 0, row->index, value);
}

static void on_choice_toggled(Row *row, GtkToggleButton *button)
{
  gint32 value = 0;
  for (GtkWidget *before = GTK_WIDGET(button);
       (before = gtk_widget_get_prev_sibling(before)) != NULL;)
    value++;
  if (gtk_toggle_button_get_active(button))
    choose(row, value);
}

static void on_flag_toggled(Row *row, GtkCheckButton *button)
{
  choose(row, gtk_check_button_get_active(button));
}

static void on_number_changed(Row *row, GtkSpinButton *spin)
{
  choose(row, gtk_spin_button_get_value_as_int(spin));
}

static gboolean on_number_output(Row *row, GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value_as_int(spin) >= row->box->topic->options[row->index].min)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(spin), _("off"));
  return TRUE;
}

static int on_number_input(Row *row, double *value, GtkSpinButton *spin)
{
  if (sb_number_parse(gtk_editable_get_text(GTK_EDITABLE(spin)), value, NULL))
    return TRUE;
  *value = row->box->topic->options[row->index].fallback;
  return TRUE;
}

static void add_choice(Row *row, const char *label)
{
  if (row->control == NULL) {
    row->control = g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(row->control, "linked");
    gtk_widget_add_css_class(row->control, "choices");
  }
  GtkWidget *button = gtk_toggle_button_new_with_label(_(label));
  GtkWidget *first = gtk_widget_get_first_child(row->control);
  gtk_widget_set_hexpand(button, TRUE);
  gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button),
                              first != NULL ? GTK_TOGGLE_BUTTON(first) : NULL);
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_choice_toggled), row);
  gtk_grid_attach(GTK_GRID(row->control), button, row->n_choices++, 0, 1, 1);
  row->n_characters += g_utf8_strlen(_(label), -1);
}

/* Many long choices stand in two lines. */
static void wrap_choices(const Row *row)
{
  if (row->n_choices <= 3 || row->n_characters <= MOST_IN_A_LINE)
    return;
  GtkLayoutManager *layout = gtk_widget_get_layout_manager(row->control);
  int width = (row->n_choices + 1) / 2;
  int place = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(row->control); button != NULL;
       button = gtk_widget_get_next_sibling(button), place++)
    g_object_set(gtk_layout_manager_get_layout_child(layout, button), "column", place % width,
                 "row", place / width, NULL);
  gtk_widget_remove_css_class(row->control, "linked");
  g_object_set(row->control, "row-spacing", 2, "column-spacing", 2, NULL);
}

static void make_control(Row *row, const SbOption *option)
{
  if (option->kind == SB_OPTION_CHOICE) {
    for (const SbChoice *choice = option->choices; choice->key != NULL; choice++)
      add_choice(row, choice->label);
  } else if (option->kind == SB_OPTION_FLAG) {
    row->control = gtk_check_button_new_with_label(_(option->label));
    g_signal_connect_swapped(row->control, "toggled", G_CALLBACK(on_flag_toggled), row);
  } else {
    row->control =
        gtk_spin_button_new_with_range(MIN(option->min, option->fallback), option->max, 1);
    gtk_editable_set_width_chars(GTK_EDITABLE(row->control), 7);
    gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(row->control), FALSE);
    g_signal_connect_swapped(row->control, "value-changed", G_CALLBACK(on_number_changed), row);
    g_signal_connect_swapped(row->control, "output", G_CALLBACK(on_number_output), row);
    g_signal_connect_swapped(row->control, "input", G_CALLBACK(on_number_input), row);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(row->control)), "activate",
                     G_CALLBACK(gtk_widget_activate_default), NULL);
  }
}

static void place_row(SbOptionsBox *self, Row *row, const char *title)
{
  wrap_choices(row);
  if (GTK_IS_CHECK_BUTTON(row->control)) {
    gtk_grid_attach(self->grid, row->control, 0, self->n_lines++, 2, 1);
  } else {
    row->label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    gtk_grid_attach(self->grid, row->label, 0, self->n_lines, 1, 1);
    gtk_grid_attach(self->grid, row->control, 1, self->n_lines++, 1, 1);
  }
  sb_widget_set_name(row->control, title);
  row->refusal = GTK_LABEL(sb_label_new(NULL, "hint"));
  gtk_label_set_max_width_chars(row->refusal, 30);
  gtk_widget_set_visible(GTK_WIDGET(row->refusal), FALSE);
  gtk_grid_attach(self->grid, GTK_WIDGET(row->refusal), 0, self->n_lines++, 2, 1);
}

static Row *add_row(SbOptionsBox *self, guint index)
{
  Row *row = g_memdup2(&(Row){.box = self, .index = index}, sizeof(Row));
  g_ptr_array_add(self->rows, row);
  return row;
}

static gboolean build(SbOptionsBox *self, const SbTopic *topic, SbOptionGroup group,
                      const char *const *keys)
{
  if (self->grid != NULL)
    gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->grid));
  self->grid =
      g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 16, "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
  self->topic = topic;
  self->n_lines = 0;
  g_ptr_array_set_size(self->rows, 0);

  self->presets = group == SB_GROUP_CONVENTION ? topic->presets
                  : group == SB_GROUP_GENERATOR
                      ? sb_practice_generator(topic, SB_NEWEST_GENERATOR)->difficulties
                      : NULL;
  if (self->presets != NULL) {
    Row *row = add_row(self, PRESET_ROW);
    for (const SbPreset *preset = self->presets; preset->key != NULL; preset++)
      add_choice(row, preset->label);
    place_row(self, row, group == SB_GROUP_CONVENTION ? _("Course") : _("Difficulty"));
    gtk_grid_attach(self->grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, self->n_lines++,
                    2, 1);
  }
  for (guint i = 0; topic->options[i].key != NULL; i++) {
    const SbOption *option = &topic->options[i];
    if (keys != NULL ? !g_strv_contains(keys, option->key) : !(option->group & group))
      continue;
    Row *row = add_row(self, i);
    make_control(row, option);
    place_row(self, row, _(option->label));
  }
  return self->n_lines > 0;
}

gboolean sb_options_box_build(SbOptionsBox *self, const SbTopic *topic, SbOptionGroup group)
{
  return build(self, topic, group, NULL);
}

gboolean sb_options_box_build_some(SbOptionsBox *self, const SbTopic *topic,
                                   const char *const *keys)
{
  return build(self, topic, 0, keys);
}

static const char *refusal_of(const Row *row, const SbOptions *options, const SbProblem *problem,
                              gint32 value)
{
  const SbTopic *topic = row->box->topic;
  if (problem == NULL || topic->refuse_option == NULL || row->index == PRESET_ROW)
    return NULL;
  return topic->refuse_option(problem, options, row->index, value);
}

static void show_row(Row *row, const SbOptions *options, const SbProblem *problem, gint32 value)
{
  const char *reason = NULL;
  gboolean applies = row->index == PRESET_ROW || sb_options_applies(options, row->index);
  if (GTK_IS_CHECK_BUTTON(row->control)) {
    reason = applies ? refusal_of(row, options, problem, TRUE) : NULL;
    applies &= reason == NULL;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->control), value != 0 && applies);
  } else if (GTK_IS_SPIN_BUTTON(row->control)) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->control), value);
  } else {
    gint32 each = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(row->control); button != NULL;
         button = gtk_widget_get_next_sibling(button), each++) {
      const char *refusal = refusal_of(row, options, problem, each);
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), each == value);
      gtk_widget_set_sensitive(button, refusal == NULL);
      reason = refusal != NULL ? refusal : reason;
    }
  }
  gtk_widget_set_sensitive(row->control, applies);
  if (row->label != NULL)
    gtk_widget_set_sensitive(row->label, applies);
  const SbTopic *topic = row->box->topic;
  gboolean is_offered = problem == NULL || row->index == PRESET_ROW ||
                        topic->offers_option == NULL || topic->offers_option(problem, row->index);
  gtk_widget_set_visible(row->control, is_offered);
  if (row->label != NULL)
    gtk_widget_set_visible(row->label, is_offered);
  sb_label_show(row->refusal, is_offered ? reason : NULL);
}

void sb_options_box_show(SbOptionsBox *self, const SbOptions *options, const SbProblem *problem)
{
  self->showing = TRUE;
  for (guint i = 0; i < self->rows->len; i++) {
    Row *row = self->rows->pdata[i];
    if (row->index != PRESET_ROW) {
      show_row(row, options, problem, options->values[row->index]);
      continue;
    }
    const SbPreset *preset = sb_options_find_preset(options, self->presets);
    show_row(row, options, NULL, preset != NULL ? (gint32)(preset - self->presets) : -1);
  }
  self->showing = FALSE;
}

void sb_options_box_commit(SbOptionsBox *self)
{
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = self->rows->pdata[i];
    if (GTK_IS_SPIN_BUTTON(row->control))
      gtk_spin_button_update(GTK_SPIN_BUTTON(row->control));
  }
}

static void on_chosen(SbSession *session, guint index, gint value)
{
  sb_session_change(session, sb_change_option(sb_session_topic(session), index, value));
}

static void on_preset_chosen(SbSession *session, const SbPreset *preset)
{
  sb_session_change(session, sb_change_preset(preset));
}

static void on_session_changed(SbOptionsBox *self, SbSession *session)
{
  const SbDocument *document = sb_session_document(session);
  sb_options_box_show(self, &document->options, document->problem);
}

gboolean sb_options_box_bind(SbOptionsBox *self, SbSession *session, SbOptionGroup group)
{
  gboolean any = sb_options_box_build(self, sb_session_topic(session), group);
  SB_LISTEN(self, "chosen", on_chosen, session);
  SB_LISTEN(self, "preset-chosen", on_preset_chosen, session);
  SB_LISTEN(session, "changed", on_session_changed, self);
  SB_LISTEN(session, "collect", sb_options_box_commit, self);
  on_session_changed(self, session);
  return any;
}

static void sb_options_box_finalize(GObject *object)
{
  g_ptr_array_unref(SB_OPTIONS_BOX(object)->rows);
  G_OBJECT_CLASS(sb_options_box_parent_class)->finalize(object);
}

static void sb_options_box_class_init(SbOptionsBoxClass *class)
{
  G_OBJECT_CLASS(class)->finalize = sb_options_box_finalize;
  /* An open popover keeps the window's shortcuts from it. */
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_s, GDK_CONTROL_MASK,
                                      "win.save", NULL);
  signals[CHOSEN] = g_signal_new("chosen", SB_TYPE_OPTIONS_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_INT);
  signals[PRESET_CHOSEN] = sb_signal_new(SB_TYPE_OPTIONS_BOX, "preset-chosen", G_TYPE_POINTER);
}

static void sb_options_box_init(SbOptionsBox *self)
{
  self->rows = g_ptr_array_new_with_free_func(g_free);
}
