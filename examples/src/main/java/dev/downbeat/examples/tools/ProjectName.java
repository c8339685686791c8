package dev.downbeat.examples.tools;

import io.vavr.collection.Array;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import javax.lang.model.SourceVersion;

/** The Java names of a project, made from its folder's: {@code space-bees} has the class {@code spacebees.SpaceBees}. */
record ProjectName(String className) {
    /** A name that Java would refuse, or that the game's code already has a use for, begins with "My". */
    static ProjectName of(String folder, Predicate<String> isTaken) {
        String plain = Normalizer.normalize(folder, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        String joined = Array.of(plain.split("[^A-Za-z0-9]+", -1))
                .reject(String::isEmpty)
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .mkString();
        ProjectName name = new ProjectName(joined.isEmpty() ? "Game" : joined);
        boolean usable = SourceVersion.isName(name.packageName())
                && !name.packageName().equals("java")
                && !isTaken.test(name.className);
        return usable ? name : new ProjectName("My" + name.className);
    }

    String packageName() {
        return className.toLowerCase(Locale.ROOT);
    }
}
