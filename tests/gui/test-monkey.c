/* Seeded random actions, which do not wait for running jobs. SB_MONKEY_ACTIONS and SB_MONKEY_SEED
 * set a longer or another run. Input goes straight to the widgets, since the X server's would be
 * a hundred times slower. */
#include "sb-files.h"
#include "sb-pane.h"
#include "sb-robot.h"
#include "sb-topics.h"

#define USUAL_ACTIONS 1200
#define ACTIONS_PER_WINDOW 600

typedef struct {
  SbRobot *robot;
  SbRandom random;
} Monkey;

static guint below(Monkey *monkey, gsize count)
{
  return (guint)sb_random_between(&monkey->random, 0, (gint32)count - 1);
}

static const SbTopic *any_topic(Monkey *monkey)
{
  return sb_topics[below(monkey, g_strv_length((char **)sb_topics))];
}

static void collect(GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget) ||
      !gtk_widget_is_sensitive(widget)) {
    if (!GTK_IS_POPOVER(widget) || GTK_IS_POPOVER_MENU(widget))
      return;
  }
  if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type))
    g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    collect(child, type, found);
}

/* One of the workspace or of its closed popovers, or NULL. */
static gpointer any_widget(Monkey *monkey, GType type)
{
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  collect(GTK_WIDGET(sb_window_workspace(monkey->robot->window)), type, found);
  return found->len > 0 ? found->pdata[below(monkey, found->len)] : NULL;
}

static void press_a_button(Monkey *monkey)
{
  GtkWidget *button = any_widget(monkey, GTK_TYPE_BUTTON);
  if (!GTK_IS_MENU_BUTTON(gtk_widget_get_parent(button)))
    g_signal_emit_by_name(button, "clicked");
}

static void tick_a_box(Monkey *monkey)
{
  GtkCheckButton *box = any_widget(monkey, GTK_TYPE_CHECK_BUTTON);
  if (box != NULL)
    gtk_check_button_set_active(box, !gtk_check_button_get_active(box));
}

static void spin_a_number(Monkey *monkey)
{
  GtkSpinButton *spin = any_widget(monkey, GTK_TYPE_SPIN_BUTTON);
  if (spin != NULL)
    gtk_spin_button_set_value(spin, below(monkey, 9));
}

static void damage_the_notation(Monkey *monkey)
{
  static const char *const pieces[] = {"1", "7 ", "[", "]",  ",",  "-",
                                       ".", "#",  "X", "\n", "<&", "?"};
  GtkTextView *view = any_widget(monkey, GTK_TYPE_TEXT_VIEW);
  if (view == NULL)
    return;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  GtkTextIter at;
  gtk_text_buffer_get_iter_at_offset(
      buffer, &at, (int)below(monkey, (gsize)gtk_text_buffer_get_char_count(buffer) + 1));
  gtk_text_buffer_insert(buffer, &at, pieces[below(monkey, G_N_ELEMENTS(pieces))], -1);
}

static SbCanvas *canvas_of(const Monkey *monkey)
{
  return sb_workspace_canvas(sb_window_workspace(monkey->robot->window));
}

/* Emits a signal of the canvas's controllers of this type. */
#define TELL_CANVAS(monkey, TYPE, ...)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr(GListModel) controllers =                                                            \
        gtk_widget_observe_controllers(GTK_WIDGET(canvas_of(monkey)));                             \
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {                            \
      g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);                       \
      if (G_OBJECT_TYPE(controller) == (TYPE))                                                     \
        g_signal_emit_by_name(controller, __VA_ARGS__);                                            \
    }                                                                                              \
  }                                                                                                \
  G_STMT_END

static void use_the_mouse(Monkey *monkey)
{
  GtkWidget *canvas = GTK_WIDGET(canvas_of(monkey));
  double x = below(monkey, (gsize)gtk_widget_get_width(canvas) + 1);
  double y = below(monkey, (gsize)gtk_widget_get_height(canvas) + 1);
  TELL_CANVAS(monkey, GTK_TYPE_EVENT_CONTROLLER_MOTION, "motion", x, y);
  SbPane *pane = any_widget(monkey, SB_TYPE_PANE);
  SbPoint point = sb_canvas_point(canvas_of(monkey), x, y);
  SbFrame frame;
  const SbFigure *figure = sb_canvas_frame(canvas_of(monkey), &frame);
  if (SB_PANE_GET_CLASS(pane)->click == NULL ||
      !SB_PANE_GET_CLASS(pane)->click(pane, figure, point, 1))
    sb_session_select(sb_window_session(monkey->robot->window), sb_figure_hit(figure, point));
}

static void use_the_keys(Monkey *monkey)
{
  static const guint keys[] = {GDK_KEY_Left,   GDK_KEY_Right,  GDK_KEY_Up,    GDK_KEY_Down,
                               GDK_KEY_Return, GDK_KEY_Return, GDK_KEY_Tab,   GDK_KEY_space,
                               GDK_KEY_Delete, GDK_KEY_Insert, GDK_KEY_End,   GDK_KEY_Home,
                               GDK_KEY_1,      GDK_KEY_4,      GDK_KEY_minus, GDK_KEY_i,
                               GDK_KEY_n,      GDK_KEY_F2,     GDK_KEY_Escape};
  guint key = keys[below(monkey, G_N_ELEMENTS(keys))];
  GdkModifierType modifiers = below(monkey, 8) == 0 ? GDK_CONTROL_MASK : 0;
  gboolean handled = FALSE;
  if (!sb_workspace_handle_key(sb_window_workspace(monkey->robot->window), key))
    TELL_CANVAS(monkey, GTK_TYPE_EVENT_CONTROLLER_KEY, "key-pressed", key, 0, modifiers, &handled);
  if (below(monkey, 2) == 0)
    sb_inline_entry_commit(sb_canvas_entry(canvas_of(monkey)));
}

static void use_an_action(Monkey *monkey)
{
  static const char *const names[] = {"work.undo", "work.undo", "work.redo", "work.cancel",
                                      "work.fold"};
  GtkWidget *window = GTK_WIDGET(monkey->robot->window);
  guint choice = below(monkey, G_N_ELEMENTS(names) + SB_N_MODES + 1);
  if (choice < G_N_ELEMENTS(names))
    gtk_widget_activate_action(window, names[choice], NULL);
  else if (choice < G_N_ELEMENTS(names) + SB_N_MODES)
    gtk_widget_activate_action(window, "work.mode", "s",
                               sb_mode_name(choice - G_N_ELEMENTS(names)));
  else
    gtk_widget_activate_action(window, "work.example", "u", below(monkey, 4));
}

static void switch_topic(Monkey *monkey)
{
  sb_window_show_topic(monkey->robot->window, any_topic(monkey));
}

static void open_a_file(Monkey *monkey)
{
  g_autofree char *path = sb_robot_scratch_path("monkey.txt");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_assert_true(g_file_set_contents(
      path, below(monkey, 4) == 0 ? "[1, <" : any_topic(monkey)->examples->text, -1, NULL));
  sb_files_open(monkey->robot->window, file);
}

static void close_dialogs(Monkey *monkey)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *each = windows; each != NULL; each = each->next) {
    if (gtk_window_get_transient_for(each->data) == GTK_WINDOW(monkey->robot->window)) {
      gtk_window_close(each->data);
      return;
    }
  }
}

static guint64 number_from(const char *variable, guint64 usual)
{
  return g_getenv(variable) != NULL ? g_ascii_strtoull(g_getenv(variable), NULL, 10) : usual;
}

static void check_every_topic_can_be_saved(SbRobot *robot)
{
  for (const SbTopic *const *topic = sb_topics; *topic != NULL; topic++) {
    g_autofree char *text =
        sb_document_write(sb_session_document(sb_window_session_of(robot->window, *topic)));
    g_autoptr(SbDocument) read = sb_test_read_document(text);
    g_assert_true(read->problem->topic == *topic);
  }
}

static void test_monkey(SbRobot *robot)
{
  static const struct {
    void (*act)(Monkey *monkey);
    guint share;
  } habits[] = {{use_the_keys, 26},  {use_the_mouse, 20}, {press_a_button, 20},
                {use_an_action, 14}, {close_dialogs, 6},  {tick_a_box, 4},
                {switch_topic, 4},   {spin_a_number, 2},  {damage_the_notation, 3},
                {open_a_file, 1}};
  Monkey monkey = {robot, {number_from("SB_MONKEY_SEED", 1)}};
  guint64 count = number_from("SB_MONKEY_ACTIONS", USUAL_ACTIONS);
  for (guint64 done = 1; done <= count; done++) {
    guint habit = 0;
    for (guint roll = below(&monkey, 100); roll >= habits[habit].share; habit++)
      roll -= habits[habit].share;
    habits[habit].act(&monkey);
    for (guint turns = below(&monkey, 6); turns > 0; turns--) {
      if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(300);
    }
    if (done % ACTIONS_PER_WINDOW != 0)
      continue;
    check_every_topic_can_be_saved(robot);
    sb_robot_reopen(robot);
    g_autofree char *memory = NULL;
    g_file_get_contents("/proc/self/statm", &memory, NULL, NULL);
    g_test_message("%" G_GUINT64_FORMAT " actions; pages of memory: %s", done, memory);
  }
}

static void add_tests(void)
{
  sb_robot_add("/monkey", test_monkey);
}

int main(int argc, char **argv)
{
  return sb_robot_main(argc, argv, SB_LANGUAGE_ENGLISH, add_tests);
}
