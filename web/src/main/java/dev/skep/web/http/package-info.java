/** Requests and answers, the checks that all of them pass, and the files of the page. */
@NullMarked
package dev.skep.web.http;

import org.jspecify.annotations.NullMarked;
