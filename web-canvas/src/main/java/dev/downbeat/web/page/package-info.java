/** The launcher's drivers in a browser. Not part of the API. */
@NullMarked
package dev.downbeat.web.page;

import org.jspecify.annotations.NullMarked;
