#pragma once

#include "sb-keeper.h"
#include "sb-workspace.h"

#define SB_TYPE_WINDOW (sb_window_get_type())
G_DECLARE_FINAL_TYPE(SbWindow, sb_window, SB, WINDOW, AdwApplicationWindow)

SbWindow *sb_window_new(GtkApplication *application);

/* Of the topic that is shown. */
SbWorkspace *sb_window_workspace(SbWindow *self);
SbSession *sb_window_session(SbWindow *self);
SbKeeper *sb_window_keeper(SbWindow *self);

SbSession *sb_window_session_of(SbWindow *self, const SbTopic *topic);
void sb_window_show_topic(SbWindow *self, const SbTopic *topic);

/* Turns to the document's topic and puts the document there. */
void sb_window_show_document(SbWindow *self, const SbDocument *document);

/* An SbReceiver. */
void sb_window_receive(SbWindow *self, const SbDocument *document, const GError *error);

void sb_window_show_toast(SbWindow *self, AdwToast *toast);
void sb_window_say(SbWindow *self, const char *sentence);
void sb_window_show_error(SbWindow *self, const char *heading, const char *message);
