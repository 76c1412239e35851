/** What the page calls: signing in, browsing, running scripts, downloads and history. */
@NullMarked
package dev.skep.web.api;

import org.jspecify.annotations.NullMarked;
