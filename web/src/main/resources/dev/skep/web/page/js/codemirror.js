// CodeMirror and its add-ons are classic scripts, which leave a global behind.
import "../codemirror/lib/codemirror.js";
import "../codemirror/addon/comment/comment.js";
import "../codemirror/addon/display/placeholder.js";
import "../codemirror/addon/edit/closebrackets.js";
import "../codemirror/addon/edit/matchbrackets.js";
import "../codemirror/addon/hint/show-hint.js";

export const { CodeMirror } = globalThis;
