/* The bones of every topic: modes, figure, side pane and playback, around one page. */
#pragma once

#include "sb-canvas.h"
#include "sb-design.h"
#include "sb-learn-pane.h"
#include "sb-page.h"

#define SB_TYPE_WORKSPACE (sb_workspace_get_type())
G_DECLARE_FINAL_TYPE(SbWorkspace, sb_workspace, SB, WORKSPACE, GtkBox)

/* The design has been attached to its page. The menus list the topics of its tab, and of all. */
SbWorkspace *sb_workspace_new(SbDesign *design, GMenuModel *topics, GMenuModel *all_topics);

SbSession *sb_workspace_session(SbWorkspace *self);
SbCanvas *sb_workspace_canvas(SbWorkspace *self);

void sb_workspace_show_lessons(SbWorkspace *self, gboolean shown);
void sb_workspace_focus_lessons(SbWorkspace *self);

/* While projected, an analysis starts hidden, and lessons are slides. */
void sb_workspace_project(SbWorkspace *self, gboolean is_projected);
SbLearnPane *sb_workspace_slides(SbWorkspace *self); /* NULL unless they are shown */

/* There it has room only for the step's words and counters. */
void sb_workspace_put_pane_below(SbWorkspace *self, gboolean below);

/* The "work." actions, for the window's menu and shortcuts. */
GActionGroup *sb_workspace_actions(SbWorkspace *self);

/* Playback keys, which work wherever the focus is. */
gboolean sb_workspace_handle_key(SbWorkspace *self, guint keyval);

/* Whether a lesson's example has been watched to its end. */
gboolean sb_workspace_has_played_lesson(SbWorkspace *self);
