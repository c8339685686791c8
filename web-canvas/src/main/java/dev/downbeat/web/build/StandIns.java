package dev.downbeat.web.build;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Gives TeaVM the classes of the package {@code standins} in place of those with the same simple names. */
public final class StandIns extends SimpleSubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "java.io.BufferedReader",
            "java.lang.ClassValue",
            "java.text.BreakIterator",
            "java.text.Normalizer",
            "java.util.HexFormat",
            "java.util.concurrent.CompletableFuture",
            "java.util.concurrent.CompletionException",
            "java.util.concurrent.ConcurrentLinkedQueue",
            "java.util.concurrent.CountDownLatch",
            "java.util.concurrent.RejectedExecutionException",
            "java.util.concurrent.ThreadFactory",
            "java.util.concurrent.atomic.AtomicReferenceArray",
            "java.util.concurrent.locks.ReentrantLock",
            "java.util.StringJoiner",
            "javax.xml.stream.Location",
            "javax.xml.stream.XMLInputFactory",
            "javax.xml.stream.XMLStreamException",
            "javax.xml.stream.XMLStreamReader",
            "com.google.gson.Gson",
            "com.google.gson.GsonBuilder",
            "dev.downbeat.music.internal.decoding.PageFile");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(asked -> asked.equals(name) || asked.startsWith(name + "$"))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "dev.downbeat.web.standins");
        }
    }
}
