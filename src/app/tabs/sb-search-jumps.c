#include "sb-search-jumps.h"

#include "sb-template.h"

struct _SbSearchJumps {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(SbSearchJumps, sb_search_jumps, GTK_TYPE_BOX)

static void sb_search_jumps_class_init(SbSearchJumpsClass *class)
{
  sb_template_set(GTK_WIDGET_CLASS(class), "tabs/search-jumps.ui");
}

static void sb_search_jumps_init(SbSearchJumps *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
