/** Classes that take the place of those that a browser lacks. A page has one thread, so none needs a lock. Not part of the API. */
@NullMarked
package dev.downbeat.web.standins;

import org.jspecify.annotations.NullMarked;
