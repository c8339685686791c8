package dev.downbeat.web.patches;

import dev.downbeat.web.page.Entry;
import dev.downbeat.web.page.Page;
import dev.downbeat.web.patches.Patches.Added;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** What TeaVM's class library lacks. */
public final class JdkPatches {
    private JdkPatches() {}

    @Patches("java.lang.System")
    static final class OfSystem {
        @Added(isStatic = true)
        static void exit(int status) {
            Entry.exit(status);
        }

        @Added(isStatic = true)
        static Map<String, String> getenv() {
            return Map.of();
        }
    }

    @Patches("java.lang.Runtime")
    static final class OfRuntime {
        static int availableProcessors(Runtime self) {
            return 1;
        }

        @Added
        static long maxMemory(Runtime self) {
            return 1 << 30;
        }

        @Added
        static void addShutdownHook(Runtime self, Thread hook) {}

        @Added
        static boolean removeShutdownHook(Runtime self, Thread hook) {
            return true;
        }
    }

    @Patches("java.lang.Thread")
    static final class OfThread {
        /** In TeaVM it would make every caller a coroutine. */
        @SuppressWarnings("NamedLikeContextualKeyword")
        static void yield() {}
    }

    @Patches("org.teavm.backend.wasm.runtime.WasmGCResources")
    static final class OfResources {
        static @Nullable InputStream getResource(String name) {
            Int8Array bytes = Page.get().asset(name);
            return bytes == null ? null : new ByteArrayInputStream(bytes.copyToJavaArray());
        }
    }

    @Patches("java.lang.String")
    static final class OfString {
        @Added
        static Stream<String> lines(String text) {
            String[] lines = text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
            return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
        }
    }

    @Patches("java.lang.Character")
    static final class OfCharacter {
        @Added(isStatic = true)
        static String toString(int letter) {
            return String.valueOf(Character.toChars(letter));
        }

        @Added(isStatic = true)
        static boolean isIdeographic(int letter) {
            return matches("^\\p{Ideographic}$", toString(letter));
        }

        @JSBody(
                params = {"pattern", "text"},
                script = "return new RegExp(pattern, 'u').test(text);")
        private static native boolean matches(String pattern, String text);
    }

    @Patches("java.util.regex.Pattern")
    static final class OfPattern {
        private static final String SPACES = " \t\\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000";

        static Pattern compile(String regex) {
            return Pattern.compile(regex.indexOf('\\') < 0 ? regex : inOlderWords(regex), 0);
        }

        @Added
        static Predicate<String> asPredicate(Pattern pattern) {
            return text -> pattern.matcher(text).find();
        }

        /** TeaVM's patterns are those of Java 5. */
        private static String inOlderWords(String regex) {
            StringBuilder older = new StringBuilder();
            int depth = 0;
            for (int at = 0; at < regex.length(); ) {
                String word = regex.substring(at, Math.min(regex.length(), at + (regex.charAt(at) == '\\' ? 2 : 1)));
                at += word.length();
                depth = Math.max(0, depth + (word.equals("[") ? 1 : word.equals("]") ? -1 : 0));
                older.append(
                        switch (word) {
                            case "\\h" -> depth > 0 ? SPACES : "[" + SPACES + "]";
                            case "\\R" -> "(?:\r\n|[\n-\r\\u0085\\u2028\\u2029])";
                            case "\\X" -> "(?s:.\\p{IsM}*)";
                            default -> word;
                        });
            }
            return older.toString()
                    .replace("\\p{N}", "\\p{Nd}")
                    .replace("\\p{IsThai}", "\\p{InThai}")
                    .replace("(?iU)", "(?iu)");
        }
    }

    @Patches("java.util.regex.Matcher")
    static final class OfMatcher {
        @Added
        static Stream<MatchResult> results(Matcher matcher) {
            List<MatchResult> found = new ArrayList<>();
            while (matcher.find()) {
                found.add(matcher.toMatchResult());
            }
            return found.stream();
        }

        @Added
        @SuppressWarnings("JdkObsolete") // TeaVM has it for no other.
        static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
            StringBuffer text = new StringBuffer();
            while (matcher.find()) {
                matcher.appendReplacement(text, replacement.apply(matcher));
            }
            return matcher.appendTail(text).toString();
        }
    }

    @Patches("java.time.Duration")
    static final class OfDuration {
        private static final Pattern ISO = Pattern.compile(
                "([-+]?)P(?=.)(?:([-+]?\\d+)D)?(?:T(?=.)(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?"
                        + "(?:([-+]?\\d+)(?:[.,](\\d{0,9}))?S)?)?",
                Pattern.CASE_INSENSITIVE);

        /** TeaVM's refuses any fraction of a second, and the digit 9. */
        static Duration parse(CharSequence text) {
            Matcher parts = ISO.matcher(text);
            if (!parts.matches()) {
                throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
            }
            Function<Integer, String> part = group -> Objects.requireNonNullElse(parts.group(group), "0");
            long nanos = Long.parseLong((part.apply(6) + "000000000").substring(0, 9));
            Duration sum = Duration.ofDays(Long.parseLong(part.apply(2)))
                    .plusHours(Long.parseLong(part.apply(3)))
                    .plusMinutes(Long.parseLong(part.apply(4)))
                    .plusSeconds(Long.parseLong(part.apply(5)))
                    .plusNanos(part.apply(5).startsWith("-") ? -nanos : nanos);
            return part.apply(1).equals("-") ? sum.negated() : sum;
        }

        @Added
        @SuppressWarnings("JavaDurationGetSecondsToToSeconds")
        static long toSeconds(Duration time) {
            return time.getSeconds();
        }

        @Added
        @SuppressWarnings("JavaDurationGetSecondsGetNano")
        static int toNanosPart(Duration time) {
            return time.getNano();
        }
    }

    @Patches("java.util.concurrent.TimeUnit")
    static final class OfTimeUnit {
        @Added
        static long convert(TimeUnit unit, Duration time) {
            return Math.abs(time.toSeconds()) < Long.MAX_VALUE / 1_000_000_000
                    ? time.toNanos() / unit.toNanos(1)
                    : unit.convert(time.toSeconds(), TimeUnit.SECONDS);
        }
    }

    @Patches("java.lang.Long")
    static final class OfLong {
        @Added(isStatic = true)
        static long parseUnsignedLong(String digits, int radix) {
            return unsigned(digits, radix, Long.SIZE);
        }
    }

    @Patches("java.lang.Integer")
    static final class OfInteger {
        @Added(isStatic = true)
        static int parseUnsignedInt(String digits, int radix) {
            return (int) unsigned(digits, radix, Integer.SIZE);
        }

        @Added(isStatic = true)
        static int parseUnsignedInt(CharSequence text, int from, int to, int radix) {
            return parseUnsignedInt(text.subSequence(from, to).toString(), radix);
        }
    }

    @Patches("java.nio.ByteBuffer")
    static final class OfByteBuffer {
        @Added
        static ByteBuffer slice(ByteBuffer bytes, int from, int length) {
            Objects.checkFromIndexSize(from, length, bytes.limit());
            return bytes.duplicate().limit(from + length).position(from).slice();
        }
    }

    @Patches("java.util.stream.IntStream")
    static final class OfIntStream {
        @Added
        static IntStream parallel(IntStream numbers) {
            return numbers;
        }
    }

    @Patches("java.util.Locale")
    static final class OfLocale {
        @Added(isStatic = true)
        @SuppressWarnings("deprecation") // Since JDK 19.
        static Locale forLanguageTag(String tag) {
            String[] parts = (tag + "-").split("-", -1);
            return new Locale(parts[0], parts[1]);
        }
    }

    /** TeaVM's neither moves on past what it has read, nor knows when it has read enough. */
    @Patches("java.io.ByteArrayInputStream")
    static final class OfByteArrayInput {
        static byte[] readAllBytes(ByteArrayInputStream in) {
            return readNBytes(in, in.available());
        }

        static byte[] readNBytes(ByteArrayInputStream in, int most) {
            byte[] bytes = new byte[Math.min(most, in.available())];
            int unused = in.read(bytes, 0, bytes.length);
            return bytes;
        }
    }

    @Patches("java.io.InputStream")
    static final class OfInput {
        static int readNBytes(InputStream in, byte[] into, int from, int most) throws IOException {
            int count = 0;
            for (int more; count < most && (more = in.read(into, from + count, most - count)) >= 0; ) {
                count += more;
            }
            return count;
        }

        static void skipNBytes(InputStream in, long count) throws IOException {
            for (long left = count; left > 0; ) {
                long skipped = in.skip(left);
                if (skipped <= 0 && in.read() < 0) {
                    throw new EOFException();
                }
                left -= Math.max(1, skipped);
            }
        }
    }

    private static long unsigned(String digits, int radix, int bits) {
        BigInteger number = digits.length() < 12
                ? BigInteger.valueOf(Long.parseLong(digits, radix))
                : new BigInteger(digits, radix);
        if (number.signum() < 0 || number.bitLength() > bits) {
            throw new NumberFormatException("For input string: \"" + digits + "\"");
        }
        return number.longValue();
    }
}
