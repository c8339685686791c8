package dev.downbeat.web.build;

import java.util.regex.Pattern;

/** Whose a class is, by its name. */
final class Owners {
    private static final Pattern ENGINE =
            Pattern.compile("dev\\.downbeat\\.(streams|clock|world|music|arcade|canvas)\\..*");
    private static final Pattern LIBRARY = Pattern.compile(
            "(javax?|jdk|(com\\.)?sun|io\\.vavr|reactor|org\\.reactivestreams"
                    + "|org\\.teavm|org\\.threeten|com\\.google\\.gson|com\\.jcraft|io\\.github\\.jaredmdobson|dev\\.downbeat\\.web)\\..*");

    private Owners() {}

    static boolean isEngine(String name) {
        return ENGINE.matcher(name).matches();
    }

    static boolean isGame(String name) {
        return !isEngine(name) && !LIBRARY.matcher(name).matches();
    }
}
