package dev.downbeat.web.standins;

import io.vavr.control.Try;
import java.io.IOException;
import java.io.Reader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** TeaVM's own loses its mark, and reads nothing at the end in place of saying that it is there. This holds the whole text. */
public class BufferedReader extends Reader {
    private final Reader source;
    private @Nullable String text;
    private int at;
    private int mark;

    public BufferedReader(Reader source) {
        this.source = source;
    }

    @Override
    public int read(char[] into, int from, int most) throws IOException {
        int count = Math.min(most, text().length() - at);
        text().getChars(at, at + count, into, from);
        at += count;
        return count == 0 && most > 0 ? -1 : count;
    }

    public @Nullable String readLine() throws IOException {
        int start = at;
        while (at < text().length() && text().charAt(at) != '\n' && text().charAt(at) != '\r') {
            at++;
        }
        String line = start == text().length() ? null : text().substring(start, at);
        at = Math.min(text().length(), at + (text().startsWith("\r\n", at) ? 2 : 1));
        return line;
    }

    public Stream<String> lines() {
        String rest = Try.of(this::text).get().substring(at);
        at += rest.length();
        return rest.lines();
    }

    @Override
    public void mark(int limit) {
        mark = at;
    }

    @Override
    public void reset() {
        at = mark;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private String text() throws IOException {
        if (text == null) {
            StringBuilder all = new StringBuilder();
            char[] some = new char[8192];
            for (int count = source.read(some); count >= 0; count = source.read(some)) {
                all.append(some, 0, count);
            }
            text = all.toString();
        }
        return text;
    }
}
