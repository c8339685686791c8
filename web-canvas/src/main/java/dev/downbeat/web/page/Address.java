package dev.downbeat.web.page;

import dev.downbeat.arcade.internal.launch.FlagSpec;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.nio.file.Path;

/** The page's address is its command line: {@code ?bot&seed=7} is {@code --bot --seed=7}. */
public final class Address {
    private Address() {}

    /** A link may have gained parameters of other people's, so those that are no option are let be. */
    public static Options options(Seq<FlagSpec<?>> own, String[] arguments) {
        Map<String, Object> values = HashMap.empty();
        for (int i = 0; i < arguments.length; i++) {
            String[] parts = arguments[i].split("=", 2);
            for (FlagSpec<?> flag :
                    Flags.all().appendAll(own).filter(known -> known.name().equals(parts[0]))) {
                boolean apart = parts.length == 1 && flag.type() != Boolean.class && i + 1 < arguments.length;
                values = values.put(
                        flag.name(), valueOf(flag, apart ? arguments[++i] : parts.length == 1 ? "" : parts[1]));
            }
        }
        return new Options(values.filterValues(value -> !value.equals(false))).checked();
    }

    private static Object valueOf(FlagSpec<?> flag, String text) {
        Class<?> type = flag.type();
        try {
            if (type == Boolean.class) {
                return !text.equals("false");
            } else if (type == Long.class) {
                return Long.valueOf(text);
            } else if (type == Integer.class) {
                return Integer.valueOf(text);
            } else if (type == Double.class) {
                return Double.valueOf(text);
            } else if (type == String.class) {
                return text;
            } else if (type == Path.class
                    && Entry.isOwnFile(text)
                    && flag.name().matches("--record|--replay")) {
                return Path.of(text);
            }
        } catch (NumberFormatException bad) {
            throw new IllegalArgumentException(flag.name() + " takes a number, not " + UserText.quoted(text), bad);
        }
        throw new IllegalArgumentException(flag.name() + " works only on a desktop");
    }
}
