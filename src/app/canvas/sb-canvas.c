#include "sb-canvas.h"

#include "sb-figure-still.h"
#include "sb-signal.h"
#include "sb-widgets.h"

#define LEGIBLE_WIDTH 600 /* for the labels of a tree from an exercise sheet */
#define GLIDE_MS 220
#define MOTION_MS 420
#define HASTY_STEP (70 * G_TIME_SPAN_MILLISECOND) /* steps that come faster just jump */

#define FOLLOWING_ZOOM 0.7

struct _SbCanvas {
  GtkWidget parent_instance;
  SbSession *session;
  SbInlineEntry *entry; /* NULL until it is first needed */
  GtkWidget *menu;

  gboolean fitted; /* the camera follows the figure's size */
  SbCamera camera;
  SbCamera camera_before;
  AdwAnimation *glide; /* of the camera */
  double glide_phase;
  SbTarget cursor;
  guint64 position;

  /* Leads to the scene that is shown, and at rest remembers it for the next change. NULL if that
   * one is not to be animated. */
  SbTransition *transition;
  AdwAnimation *motion;
  gboolean is_in_motion;
  gint64 last_step_time;

  double scale; /* from the figure's pixels to the widget's */
};

static guint paint_signal;

G_DEFINE_FINAL_TYPE(SbCanvas, sb_canvas, GTK_TYPE_WIDGET)

static const SbFigure *settled_frame(SbCanvas *self, SbFrame *frame)
{
  GtkWidget *widget = GTK_WIDGET(self);
  SbRect screen = {0, 0, gtk_widget_get_width(widget) / self->scale,
                   gtk_widget_get_height(widget) / self->scale};
  frame->moment = sb_session_moment(self->session);
  frame->interaction = *sb_session_interaction(self->session);
  frame->scene = sb_moment_scene(&frame->moment, &frame->interaction);
  frame->figure = sb_figure(&frame->scene, sb_session_view(self->session)->layout, screen,
                            self->fitted ? NULL : &self->camera);
  return &frame->figure;
}

const SbFigure *sb_canvas_frame(SbCanvas *self, SbFrame *frame)
{
  settled_frame(self, frame);
  if (self->glide_phase < 1) {
    SbCamera from = self->camera_before;
    SbCamera to = sb_figure_camera(&frame->figure);
    double share = self->glide_phase;
    /* Mixing the widths seen, not the zooms, keeps the point zoomed on in its place. */
    frame->figure = sb_figure(&frame->scene, frame->figure.tree.layout, frame->figure.screen,
                              &(SbCamera){sb_mix(from.x, to.x, share), sb_mix(from.y, to.y, share),
                                          1 / sb_mix(1 / from.zoom, 1 / to.zoom, share)});
  }
  sb_figure_set_transition(&frame->figure, self->transition);
  return &frame->figure;
}

static gboolean shows_entry(SbCanvas *self)
{
  return self->entry != NULL && gtk_widget_get_visible(GTK_WIDGET(self->entry));
}

static void redraw(SbCanvas *self)
{
  gtk_widget_queue_draw(GTK_WIDGET(self));
  if (shows_entry(self))
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void on_glide(double value, gpointer data)
{
  SB_CANVAS(data)->glide_phase = value;
  redraw(data);
}

static void on_motion(double time, gpointer data)
{
  SbCanvas *self = data;
  self->is_in_motion = time < 1;
  if (self->transition != NULL)
    sb_transition_set_time(self->transition, time);
  redraw(self);
}

static void stop_motion(SbCanvas *self)
{
  g_clear_pointer(&self->transition, sb_transition_free);
  adw_animation_skip(self->motion);
}

static void start_motion(SbCanvas *self, const SbFigure *figure, SbWay way)
{
  if (self->transition == NULL)
    return;
  g_autoptr(SbStill) goal = sb_figure_still(figure);
  /* A pointer that moves about must not start again what is under way. */
  if (way == SB_WAY_ANY && sb_still_equal(goal, sb_transition_goal(self->transition)))
    return;
  SbTransition *next = sb_transition_new(self->transition, g_steal_pointer(&goal), way);
  sb_transition_free(self->transition);
  self->transition = next;
  self->is_in_motion = TRUE;
  adw_animation_play(self->motion);
}

static void glide_to(SbCanvas *self, const SbCamera *camera)
{
  SbFrame frame;
  self->camera_before = sb_figure_camera(sb_canvas_frame(self, &frame));
  self->fitted = camera == NULL;
  if (camera != NULL)
    self->camera = *camera;
  adw_animation_play(self->glide);
}

static void jump_to(SbCanvas *self, SbCamera camera)
{
  self->fitted = FALSE;
  self->camera = camera;
  adw_animation_skip(self->glide);
  stop_motion(self);
  redraw(self);
}

gboolean sb_canvas_is_moving(SbCanvas *self)
{
  return self->glide_phase < 1 || self->is_in_motion;
}

void sb_canvas_fit(SbCanvas *self)
{
  glide_to(self, NULL);
}

void sb_canvas_pan(SbCanvas *self, SbPoint by)
{
  SbFrame frame;
  jump_to(self, sb_figure_pan(sb_canvas_frame(self, &frame), by));
}

void sb_canvas_zoom(SbCanvas *self, double factor, const SbPoint *around)
{
  SbFrame frame;
  const SbFigure *figure = settled_frame(self, &frame);
  if (around != NULL) {
    jump_to(self, sb_figure_zoom(figure, factor, *around));
    return;
  }
  SbPoint centre = sb_rect_centre(figure->tree_leads ? figure->tree.area : figure->grids.area);
  if (self->cursor.part != SB_PART_NONE) {
    SbPoint cursor = sb_rect_centre(sb_figure_locate(figure, self->cursor));
    centre = sb_rect_contains(figure->screen, cursor) ? cursor : centre;
  }
  SbCamera camera = sb_figure_zoom(figure, factor, centre);
  glide_to(self, &camera);
}

static void follow(SbCanvas *self, const SbFigure *figure, SbTarget target, gboolean zoom_in)
{
  SbCamera now = sb_figure_camera(figure);
  zoom_in &= figure->tree_leads && now.zoom < SB_LABEL_ZOOM;
  if (!sb_scene_has(figure->scene, target) || figure->screen.width <= 0 ||
      (self->fitted && !zoom_in))
    return;
  SbCamera camera = sb_figure_reveal(figure, target, zoom_in ? FOLLOWING_ZOOM : 0);
  if (camera.x != now.x || camera.y != now.y || camera.zoom != now.zoom)
    glide_to(self, &camera);
}

static void on_stepped(SbCanvas *self, const SbFigure *figure, guint64 position)
{
  SbWay way = SB_WAY_ANY;
  if (position == self->position + 1)
    way = SB_WAY_STEP_FORWARD;
  else if (position + 1 == self->position)
    way = SB_WAY_STEP_BACK;

  gint64 now = g_get_monotonic_time();
  if (now - self->last_step_time < HASTY_STEP)
    stop_motion(self);
  self->last_step_time = now;
  start_motion(self, figure, way);

  SbTarget current = figure->scene->current;
  if (current.part == SB_PART_NONE && !self->fitted && figure->tree_leads)
    sb_canvas_fit(self);
  follow(self, figure, current, way != SB_WAY_ANY && self->fitted);
}

static void on_moved(SbCanvas *self)
{
  SbFrame frame;
  const SbFigure *figure = settled_frame(self, &frame);
  guint64 position = sb_playback_position(sb_session_playback(self->session));
  SbTarget cursor = sb_session_focus(self->session);
  if (position != self->position) {
    on_stepped(self, figure, position);
  } else {
    if (self->glide_phase >= 1)
      start_motion(self, figure, SB_WAY_ANY);
    if (!sb_target_equal(cursor, self->cursor))
      follow(self, figure, cursor, cursor.ask != 0);
  }
  self->position = position;
  self->cursor = cursor;
  redraw(self);
}

/* Keeps the cursor's node, or else the root, where it is on screen. */
static void carry_camera(SbCanvas *self, const SbTreeLayout *before, const SbTreeLayout *after)
{
  guint32 anchor =
      sb_target_is_in_tree(self->cursor) ? MIN(self->cursor.id, before->shape->n_nodes - 1) : 0;
  guint32 same = sb_shape_find_key(after->shape, before->shape->key[anchor]);
  if (!sb_target_is_in_tree(self->cursor) || same == SB_NO_NODE)
    self->camera.x *= after->width / before->width;
  else
    self->camera.x += after->x[sb_tree_layout_stand_in(after, same)] -
                      before->x[sb_tree_layout_stand_in(before, anchor)];
  self->camera.x = CLAMP(self->camera.x, 0, after->width);
  self->camera.y = MIN(self->camera.y, after->n_levels - 1);
}

static void on_changing(SbCanvas *self, const SbView *next)
{
  SbFrame frame;
  const SbFigure *figure = sb_canvas_frame(self, &frame);
  gboolean other_work = sb_session_last_change(self->session) >= SB_CHANGE_REPLACE;
  gboolean tree_stays = figure->tree.layout != NULL && next->layout != NULL;
  gboolean same_mode = sb_session_view(self->session)->mode == next->mode;
  SbMoment coming = sb_view_moment(next, 0);
  SbScene scene = sb_moment_scene(&coming, &next->seen_as);

  gboolean keeps_grids = figure->tree.layout == NULL && next->layout == NULL && same_mode &&
                         scene.grids[0].columns == frame.scene.grids[0].columns;
  self->fitted |=
      other_work || !(keeps_grids || (tree_stays && figure->tree_leads && scene.n_grids == 0));
  if (!self->fitted && tree_stays)
    carry_camera(self, figure->tree.layout, next->layout);

  self->cursor = SB_NO_TARGET;
  adw_animation_skip(self->glide);
  /* Things in two figures that have nothing to do with each other share keys only by chance. */
  if (other_work || (!same_mode && frame.scene.n_grids > 0))
    stop_motion(self);
}

static void on_changed(SbCanvas *self)
{
  self->position = sb_playback_position(sb_session_playback(self->session));
  on_moved(self);
}

SbPen sb_canvas_pen(SbCanvas *self, cairo_t *cr)
{
  gboolean is_projected = sb_session_interaction(self->session)->is_projected;
  cairo_scale(cr, self->scale, self->scale);
  return (SbPen){cr, sb_current_theme(), is_projected,
                 is_projected ? SB_LEAST_PROJECTED_TEXT / self->scale : 0};
}

static void sb_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SbCanvas *self = SB_CANVAS(widget);
  SbFrame frame;
  const SbFigure *figure = sb_canvas_frame(self, &frame);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  SbPen pen = sb_canvas_pen(self, gtk_snapshot_append_cairo(snapshot, &bounds));
  g_autoptr(GArray) badges = pen.badges = g_array_new(FALSE, FALSE, sizeof(SbRect));

  sb_figure_paint(figure, &pen);
  sb_figure_paint_ring(figure, &pen, sb_session_focus(self->session), SB_INK_ACCENT,
                       gtk_widget_is_focus(widget) ? 3 : 1.5);
  g_signal_emit(self, paint_signal, 0, figure, &pen);
  cairo_destroy(pen.cr);
  /* The next change starts from what is on screen, wherever that has been panned to. */
  if (!self->is_in_motion) {
    SbTransition *resting = sb_transition_new(NULL, sb_figure_still(figure), SB_WAY_ANY);
    g_clear_pointer(&self->transition, sb_transition_free);
    self->transition = resting;
  }
  if (shows_entry(self))
    gtk_widget_snapshot_child(widget, GTK_WIDGET(self->entry), snapshot);
}

static SbPoint cursor_point(SbCanvas *self)
{
  SbFrame frame;
  const SbFigure *figure = sb_canvas_frame(self, &frame);
  SbTarget cursor = sb_session_focus(self->session);
  SbPoint point = sb_rect_centre(cursor.part != SB_PART_NONE ? sb_figure_locate(figure, cursor)
                                                             : figure->screen);
  return (SbPoint){CLAMP(point.x, 0, figure->screen.width) * self->scale,
                   CLAMP(point.y, 0, figure->screen.height) * self->scale};
}

static void sb_canvas_size_allocate(GtkWidget *widget, int width, int height,
                                    int baseline G_GNUC_UNUSED)
{
  SbCanvas *self = SB_CANVAS(widget);
  if (self->menu != NULL)
    gtk_popover_present(GTK_POPOVER(self->menu));
  if (!shows_entry(self))
    return;

  GtkRequisition size;
  gtk_widget_get_preferred_size(GTK_WIDGET(self->entry), NULL, &size);
  SbPoint at = cursor_point(self);
  int x = (int)at.x - size.width / 2;
  int y = (int)at.y - sb_inline_entry_field_height(self->entry) / 2;
  GtkAllocation place = {MAX(MIN(x, width - size.width), 0), MAX(MIN(y, height - size.height), 0),
                         size.width, size.height};
  gtk_widget_size_allocate(GTK_WIDGET(self->entry), &place, -1);
}

SbPoint sb_canvas_point(SbCanvas *self, double x, double y)
{
  return (SbPoint){x / self->scale, y / self->scale};
}

void sb_canvas_magnify(SbCanvas *self, double scale)
{
  self->scale = scale;
  stop_motion(self);
  redraw(self);
}

SbInlineEntry *sb_canvas_entry(SbCanvas *self)
{
  if (self->entry == NULL) {
    self->entry = g_object_new(SB_TYPE_INLINE_ENTRY, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->entry), GTK_WIDGET(self));
  }
  return self->entry;
}

void sb_canvas_pop_up(SbCanvas *self, GMenuModel *menu, const SbPoint *at)
{
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model(menu);
  gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
  SbPoint point =
      at != NULL ? (SbPoint){at->x * self->scale, at->y * self->scale} : cursor_point(self);
  gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
  gtk_popover_set_position(GTK_POPOVER(self->menu), GTK_POS_RIGHT);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                              &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_collect(SbCanvas *self, gboolean *is_refused)
{
  *is_refused |= shows_entry(self) && !sb_inline_entry_commit(self->entry);
}

void sb_canvas_set_session(SbCanvas *self, SbSession *session)
{
  self->session = g_object_ref(session);
  SB_LISTEN(session, "collect", on_collect, self);
  SB_LISTEN(session, "changing", on_changing, self);
  SB_LISTEN(session, "changed", on_changed, self);
  SB_LISTEN(session, "moved", on_moved, self);
}

static void sb_canvas_dispose(GObject *object)
{
  SbCanvas *self = SB_CANVAS(object);
  g_clear_object(&self->glide);
  g_clear_object(&self->motion);
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  if (self->entry != NULL)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->entry)));
  g_clear_pointer(&self->transition, sb_transition_free);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(sb_canvas_parent_class)->dispose(object);
}

static void sb_canvas_measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation,
                              int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                              int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEGIBLE_WIDTH : 0;
  *minimum_baseline = *natural_baseline = -1;
}

static void sb_canvas_class_init(SbCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = sb_canvas_dispose;
  widget_class->measure = sb_canvas_measure;
  widget_class->snapshot = sb_canvas_snapshot;
  widget_class->size_allocate = sb_canvas_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  paint_signal = g_signal_new("paint", SB_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void sb_canvas_init(SbCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  self->fitted = TRUE;
  self->scale = 1;
  self->glide_phase = 1;
  self->glide = adw_timed_animation_new(widget, 0, 1, GLIDE_MS,
                                        adw_callback_animation_target_new(on_glide, self, NULL));
  self->motion = adw_timed_animation_new(widget, 0, 1, MOTION_MS,
                                         adw_callback_animation_target_new(on_motion, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->motion), ADW_LINEAR);

  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
  SB_LISTEN(adw_style_manager_get_default(), "notify", gtk_widget_queue_draw, self);
}
