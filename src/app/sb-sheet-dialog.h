/* Puts a worksheet together, with a preview. Closing only hides it, so that nothing is lost. */
#pragma once

#include "sb-window.h"

#define SB_TYPE_SHEET_DIALOG (sb_sheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(SbSheetDialog, sb_sheet_dialog, SB, SHEET_DIALOG, AdwWindow)

GtkWindow *sb_sheet_dialog_new(SbWindow *window);
