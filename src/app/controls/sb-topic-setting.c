#include "sb-topic-setting.h"

#include "sb-changes.h"
#include "sb-editing.h"
#include "sb-i18n.h"
#include "sb-signal.h"

typedef enum { KIND_DIAL, KIND_PARAMETER, KIND_OPTION } Kind;

struct _SbTopicSetting {
  GObject parent_instance;
  SbSession *session;
  const char *key;
  Kind kind;
  guint index;

  /* While a change waits its turn, `text` is what was asked for and not what the document has.
   * Otherwise a spin button would fall back between two quick clicks, and lose the second. */
  char *text;
  gboolean is_awaited;
};

enum { PROP_TEXT = 1, PROP_IS_ON, PROP_APPLIES, PROP_DESCRIPTION, PROP_FAULT, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(SbTopicSetting, sb_topic_setting, G_TYPE_OBJECT)

static const SbTopic *topic_of(SbTopicSetting *self)
{
  return sb_session_topic(self->session);
}

const SbOption *sb_topic_setting_option(SbTopicSetting *self)
{
  g_return_val_if_fail(SB_IS_TOPIC_SETTING(self), NULL);
  return self->kind == KIND_OPTION ? &topic_of(self)->options[self->index] : NULL;
}

/* The projector hides an analysis whatever its option says, until the teacher switches it on. */
static gboolean is_overruled(SbTopicSetting *self)
{
  const SbEditing *editing = topic_of(self)->editing;
  return self->kind == KIND_OPTION && editing != NULL && editing->analysis != 0 &&
         self->index == editing->analysis &&
         sb_session_interaction(self->session)->secrecy != SB_RESULTS_AS_CHOSEN;
}

/* NULL if there is none. */
static char *read_value(SbTopicSetting *self)
{
  const SbDocument *document = sb_session_document(self->session);
  const SbTopic *topic = topic_of(self);
  if (is_overruled(self))
    return g_strdup("no");
  if (self->kind == KIND_OPTION)
    return sb_options_get_text(&document->options, self->index);

  const SbRefusal *refusal = sb_session_refusal(self->session, self->key);
  if (refusal != NULL)
    return g_strdup(refusal->text);
  if (self->kind == KIND_PARAMETER)
    return topic->get_parameter(document->problem, self->index);
  const SbDial *dial = &topic->dials[self->index];
  return dial->get != NULL ? dial->get(document->problem) : NULL;
}

static void show_text(SbTopicSetting *self, const char *text)
{
  if (g_strcmp0(text, self->text) == 0)
    return;
  g_free(self->text);
  self->text = g_strdup(text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TEXT]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_ON]);
}

static void follow_session(SbTopicSetting *self)
{
  g_autofree char *value = read_value(self);
  const char *text = value != NULL ? value : "";
  if (self->is_awaited && sb_session_is_busy(self->session) && !g_str_equal(text, self->text))
    return;
  self->is_awaited = FALSE;
  show_text(self, text);
}

static void on_changed(SbTopicSetting *self)
{
  follow_session(self);
  for (guint id = PROP_APPLIES; id <= PROP_FAULT; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void on_moved(SbTopicSetting *self)
{
  if (self->is_awaited || self->kind == KIND_OPTION)
    follow_session(self);
}

const char *sb_topic_setting_text(SbTopicSetting *self)
{
  g_return_val_if_fail(SB_IS_TOPIC_SETTING(self), "");
  return self->text;
}

static void change_option(SbTopicSetting *self, const char *text)
{
  SbOptions options = sb_session_document(self->session)->options;
  g_autoptr(GError) error = NULL;
  if (sb_options_set(&options, self->key, text, &error))
    sb_session_change(self->session,
                      sb_change_option(topic_of(self), self->index, options.values[self->index]));
  else
    sb_session_notice(self->session, error->message);
  if (is_overruled(self))
    sb_cursor_set_secrecy(sb_session_cursor(self->session), SB_RESULTS_AS_CHOSEN);
}

void sb_topic_setting_set_text(SbTopicSetting *self, const char *text)
{
  g_return_if_fail(SB_IS_TOPIC_SETTING(self) && text != NULL);
  gboolean only_takes_in =
      self->kind == KIND_DIAL && topic_of(self)->dials[self->index].get == NULL;
  if (!only_takes_in && g_str_equal(text, self->text))
    return;

  g_autofree char *wanted = g_strdup(text);
  self->is_awaited = TRUE;
  show_text(self, wanted);
  if (self->kind == KIND_OPTION)
    change_option(self, wanted);
  else if (self->kind == KIND_PARAMETER)
    sb_session_change(self->session, sb_change_parameter(topic_of(self), self->index, wanted));
  else
    sb_session_change(self->session, sb_change_dial(topic_of(self), self->index, wanted));
}

static char *describe(SbTopicSetting *self)
{
  const SbDial *dial = self->kind == KIND_DIAL ? &topic_of(self)->dials[self->index] : NULL;
  if (dial != NULL && dial->describe != NULL)
    return dial->describe(sb_session_document(self->session)->problem);
  const SbOption *option = sb_topic_setting_option(self);
  if (option != NULL && option->describe != NULL)
    return g_strdup(option->describe(&sb_session_document(self->session)->options, self->index));
  return g_strdup(self->text);
}

static gboolean is_found(SbTopicSetting *self, const char *wanted, const char *key, Kind kind,
                         guint index)
{
  self->key = key;
  self->kind = kind;
  self->index = index;
  return g_str_equal(key, wanted);
}

static void find(SbTopicSetting *self, const char *key)
{
  const SbTopic *topic = topic_of(self);
  for (guint i = 0; topic->dials != NULL && topic->dials[i].key != NULL; i++) {
    if (is_found(self, key, topic->dials[i].key, KIND_DIAL, i))
      return;
  }
  for (guint i = 0; topic->parameters != NULL && topic->parameters[i].key != NULL; i++) {
    if (is_found(self, key, topic->parameters[i].key, KIND_PARAMETER, i))
      return;
  }
  for (guint i = 0; topic->options[i].key != NULL; i++) {
    if (is_found(self, key, topic->options[i].key, KIND_OPTION, i))
      return;
  }
  g_error("The topic %s has no setting %s", topic->name, key);
}

SbTopicSetting *sb_topic_setting_new(SbSession *session, const char *key)
{
  g_return_val_if_fail(SB_IS_SESSION(session) && key != NULL, NULL);
  SbTopicSetting *self = g_object_new(SB_TYPE_TOPIC_SETTING, NULL);
  self->session = g_object_ref(session);
  find(self, key);
  follow_session(self);
  SB_LISTEN(session, "changed", on_changed, self);
  SB_LISTEN(session, "moved", on_moved, self);
  return self;
}

guint sb_topic_setting_most(SbTopicSetting *self)
{
  g_return_val_if_fail(SB_IS_TOPIC_SETTING(self), 0);
  if (self->kind != KIND_DIAL || topic_of(self)->dials[self->index].most == NULL)
    return G_MAXUINT;
  return topic_of(self)->dials[self->index].most(sb_session_document(self->session)->problem);
}

static gboolean applies(SbTopicSetting *self)
{
  const SbTopic *topic = topic_of(self);
  const SbDocument *document = sb_session_document(self->session);
  if (self->kind == KIND_OPTION)
    return sb_options_applies(&document->options, self->index) &&
           (topic->offers_option == NULL || topic->offers_option(document->problem, self->index));
  if (self->kind == KIND_PARAMETER)
    return topic->offers_parameter == NULL ||
           topic->offers_parameter(document->problem, self->index);
  return sb_topic_setting_most(self) > 0;
}

static void sb_topic_setting_get_property(GObject *object, guint id, GValue *value,
                                          GParamSpec *spec)
{
  SbTopicSetting *self = SB_TOPIC_SETTING(object);
  const SbRefusal *refusal = sb_session_refusal(self->session, self->key);
  switch (id) {
  case PROP_TEXT:
    g_value_set_string(value, self->text);
    break;
  case PROP_IS_ON:
    g_value_set_boolean(value, g_str_equal(self->text, "yes"));
    break;
  case PROP_APPLIES:
    g_value_set_boolean(value, applies(self));
    break;
  case PROP_DESCRIPTION:
    g_value_take_string(value, describe(self));
    break;
  case PROP_FAULT:
    g_value_set_string(value, refusal != NULL ? refusal->error->message : "");
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void sb_topic_setting_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *spec)
{
  if (id == PROP_TEXT)
    sb_topic_setting_set_text(SB_TOPIC_SETTING(object), g_value_get_string(value));
  else if (id == PROP_IS_ON)
    sb_topic_setting_set_text(SB_TOPIC_SETTING(object), g_value_get_boolean(value) ? "yes" : "no");
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void sb_topic_setting_finalize(GObject *object)
{
  SbTopicSetting *self = SB_TOPIC_SETTING(object);
  g_object_unref(self->session);
  g_free(self->text);
  G_OBJECT_CLASS(sb_topic_setting_parent_class)->finalize(object);
}

static void sb_topic_setting_class_init(SbTopicSettingClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = sb_topic_setting_get_property;
  object_class->set_property = sb_topic_setting_set_property;
  object_class->finalize = sb_topic_setting_finalize;
  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, "", SB_WRITABLE);
  properties[PROP_IS_ON] = g_param_spec_boolean("is-on", NULL, NULL, FALSE, SB_WRITABLE);
  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, TRUE, SB_READABLE);
  properties[PROP_DESCRIPTION] = g_param_spec_string("description", NULL, NULL, "", SB_READABLE);
  properties[PROP_FAULT] = g_param_spec_string("fault", NULL, NULL, "", SB_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void sb_topic_setting_init(SbTopicSetting *self G_GNUC_UNUSED)
{
}
