/* Open, Save and Save As. */
#pragma once

#include "sb-window.h"

void sb_files_add_actions(SbWindow *window);
void sb_files_open(SbWindow *window, GFile *file);

/* A name for a file made from the current work. */
char *sb_files_suggest_name(SbWindow *window, const char *ending);

/* The file's path; NULL, after telling the user, if it is not on this computer. */
char *sb_files_local_path(SbWindow *window, GFile *file);
