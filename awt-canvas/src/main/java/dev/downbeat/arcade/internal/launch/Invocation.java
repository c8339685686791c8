package dev.downbeat.arcade.internal.launch;

import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.Locale;

/** How this process was started, so that the launcher can name the game and print a command that runs it again. */
public record Invocation(String mainClass) {
    /** A start script sets this to the words that run the game, as {@code ./play} does. */
    private static final String COMMAND_PROPERTY = "downbeat.command";

    /** Takes the first caller from outside the launcher's {@code entry} classes for the main class. */
    public static Invocation current(Class<?>... entry) {
        List<String> own = List.of(entry).map(Class::getName).append(Invocation.class.getName());
        return new Invocation(StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .filter(name -> !own.contains(name))
                        .findFirst())
                .orElse("Game"));
    }

    /** {@code MiniAsteroids} gives {@code mini-asteroids}. */
    public String gameName() {
        return mainClass
                .replaceAll(".*[.$]", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-")
                .toLowerCase(Locale.ROOT);
    }

    public String replaying(Path file, boolean headless) {
        if (System.getProperty("maven.home") != null && System.getProperty("classworlds.conf") != null) {
            // Under exec:java the class path is Maven's own.
            String arguments = "--replay \"" + file + "\"" + (headless ? " --headless" : "");
            return "mvn -q compile exec:java -Dexec.mainClass=" + mainClass + " " + quoted("-Dexec.args=" + arguments);
        }
        String java = "java -cp " + quoted(System.getProperty("java.class.path")) + " " + mainClass;
        return System.getProperty(COMMAND_PROPERTY, java) + " --replay " + quoted(file.toString())
                + (headless ? " --headless" : "");
    }

    private static String quoted(String word) {
        if (word.matches("[\\w./:=,+@-]+")) {
            return word;
        }
        return java.io.File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
