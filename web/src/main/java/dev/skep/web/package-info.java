/** The web page, as a service of the server. */
@NullMarked
package dev.skep.web;

import org.jspecify.annotations.NullMarked;
