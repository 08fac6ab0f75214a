<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/spielbaum/Spielbaum">
    <file preprocess="xml-stripblanks">canvas/inline-entry.ui</file>
    <file preprocess="xml-stripblanks">dialogs/experiment-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/export-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/reading-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/record-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/slides-dialog.ui</file>
    <file preprocess="xml-stripblanks">exam/answer-dialog.ui</file>
    <file preprocess="xml-stripblanks">exam/answer-view.ui</file>
    <file preprocess="xml-stripblanks">exam/compose-page.ui</file>
    <file preprocess="xml-stripblanks">exam/exam-row.ui</file>
    <file preprocess="xml-stripblanks">exam/exam-window.ui</file>
    <file preprocess="xml-stripblanks">exam/marking-page.ui</file>
    <file preprocess="xml-stripblanks">exam/marks-table.ui</file>
    <file preprocess="xml-stripblanks">exam/mock-dialog.ui</file>
    <file preprocess="xml-stripblanks">exam/paper-page.ui</file>
    <file preprocess="xml-stripblanks">exam/paper-preview.ui</file>
    <file preprocess="xml-stripblanks">exam/taking-window.ui</file>
    <file preprocess="xml-stripblanks">exam/writing-view.ui</file>
    <file preprocess="xml-stripblanks">panes/edit-pane.ui</file>
    <file preprocess="xml-stripblanks">panes/learn-pane.ui</file>
    <file preprocess="xml-stripblanks">panes/practice-pane.ui</file>
    <file preprocess="xml-stripblanks">panes/watch-pane.ui</file>
    <file preprocess="xml-stripblanks">shell/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">shell/window.ui</file>
    <file preprocess="xml-stripblanks">shell/workspace.ui</file>
    <file preprocess="xml-stripblanks">tabs/nim.ui</file>
    <file preprocess="xml-stripblanks">tabs/key-settings.ui</file>
    <file preprocess="xml-stripblanks">tabs/search-jumps.ui</file>
    <file preprocess="xml-stripblanks">tabs/puzzles.ui</file>
    <file preprocess="xml-stripblanks">tabs/queens.ui</file>
    <file preprocess="xml-stripblanks">tabs/searching.ui</file>
    <file preprocess="xml-stripblanks">tabs/sorting.ui</file>
    <file preprocess="xml-stripblanks">tabs/tictactoe.ui</file>
    <file preprocess="xml-stripblanks">tabs/tree-editor.ui</file>
    <file preprocess="xml-stripblanks">tabs/tree.ui</file>
    <file preprocess="xml-stripblanks">widgets/exercise-button.ui</file>
    <file preprocess="xml-stripblanks">widgets/exercise-form.ui</file>
    <file preprocess="xml-stripblanks">widgets/explanation-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/message-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/notation-view.ui</file>
    <file preprocess="xml-stripblanks">widgets/playback-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/spielbaum/Spielbaum/icons/scalable/actions">
    <file>org.spielbaum.Spielbaum.svg</file>
    <file>sb-learn-symbolic.svg</file>
    <file>sb-nim-symbolic.svg</file>
    <file>sb-puzzles-symbolic.svg</file>
    <file>sb-queens-symbolic.svg</file>
    <file>sb-search-symbolic.svg</file>
    <file>sb-sort-symbolic.svg</file>
    <file>sb-tictactoe-symbolic.svg</file>
    <file>sb-tree-symbolic.svg</file>
  </gresource>
</gresources>
