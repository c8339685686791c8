/** Compiles a game to WebAssembly, and writes its page. It runs on the JVM. Not part of the API. */
@NullMarked
package dev.downbeat.web.build;

import org.jspecify.annotations.NullMarked;
