/* A button that shows only an icon. Its property `title` is its tooltip and its accessible name. */
#pragma once

#include <gtk/gtk.h>

#define SB_TYPE_ICON_BUTTON (sb_icon_button_get_type())
G_DECLARE_FINAL_TYPE(SbIconButton, sb_icon_button, SB, ICON_BUTTON, GtkButton)
