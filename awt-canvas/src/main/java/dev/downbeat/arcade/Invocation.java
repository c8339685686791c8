package dev.downbeat.arcade;

import java.nio.file.Path;
import java.util.Locale;

/** How this process was started, so that the launcher can name the game and print a command that runs it again. */
record Invocation(String mainClass) {
    /** A start script sets this to the words that run the game, as {@code ./play} does. */
    private static final String COMMAND_PROPERTY = "downbeat.command";

    static Invocation current() {
        return new Invocation(StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .filter(name ->
                                !name.equals(Arcade.class.getName()) && !name.equals(Invocation.class.getName()))
                        .findFirst())
                .orElse("Game"));
    }

    /** {@code MiniAsteroids} gives {@code mini-asteroids}. */
    String gameName() {
        return mainClass
                .replaceAll(".*[.$]", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-")
                .toLowerCase(Locale.ROOT);
    }

    String replaying(Path file, boolean headless) {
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
