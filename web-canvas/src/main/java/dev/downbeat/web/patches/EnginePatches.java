package dev.downbeat.web.patches;

import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.launch.FlagSpec;
import dev.downbeat.arcade.internal.launch.Invocation;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.font.Typeface;
import dev.downbeat.music.internal.device.Playback;
import dev.downbeat.music.internal.device.Tuner;
import dev.downbeat.streams.internal.AssetCache;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.web.page.Address;
import dev.downbeat.web.page.BakedImage;
import dev.downbeat.web.page.BakedTypeface;
import dev.downbeat.web.page.Browser;
import dev.downbeat.web.page.Storage;
import dev.downbeat.web.page.Timers;
import dev.downbeat.web.page.Worklet;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import reactor.core.publisher.Mono;

/** Where the engine meets the machine other than through its {@link Platform}. */
public final class EnginePatches {
    private EnginePatches() {}

    @Patches("dev.downbeat.arcade.internal.drivers.Platform")
    static final class OfPlatform {
        static Platform find() {
            return new Browser();
        }
    }

    @Patches("dev.downbeat.arcade.internal.drivers.Background")
    static final class OfThreads {
        static Executor named(String name) {
            return Runnable::run;
        }
    }

    /** The clock and the sound get their turns between bands, so that a slow frame leaves no gap. */
    @Patches("dev.downbeat.canvas.internal.paint.PaintThreads")
    static final class OfPaintThreads {
        static void paint(Object workspaces, int count, ObjIntConsumer<Object> painting) {
            for (int band = 0; band < count; band++) {
                Timers.runWhatIsDue();
                painting.accept(((Object[]) workspaces)[0], band);
            }
        }
    }

    /** Copies of the loop help only a JVM's compiler. */
    @Patches("dev.downbeat.world.Loop$1")
    static final class OfLoops {
        static Object computeValue(Object self, Class<?> update) throws ReflectiveOperationException {
            return Class.forName("dev.downbeat.world.FastLoop")
                    .getDeclaredConstructor()
                    .newInstance();
        }
    }

    @Patches("dev.downbeat.arcade.internal.launch.Options")
    static final class OfOptions {
        static Option<Options> parse(String game, Seq<FlagSpec<?>> own, String[] args) {
            return Option.some(Address.options(own, args));
        }
    }

    @Patches("dev.downbeat.arcade.internal.launch.Invocation")
    static final class OfInvocation {
        static Invocation ofCaller(String[] arguments) {
            return new Invocation(ReflectionPatches.caller(), List.of(arguments));
        }

        static String command(Invocation self, Seq<String> words) {
            return "save the replay, and give it to the game on a desktop with --replay";
        }
    }

    /** A replay holds its song's beats, and plays without its sound. */
    @Patches("dev.downbeat.arcade.internal.launch.Songs")
    static final class OfSongs {
        static Option<?> asked(Options options) {
            return Option.none();
        }

        static Option<?> replayed(Object song, Options options) {
            return Option.none();
        }
    }

    @Patches("dev.downbeat.arcade.internal.files.RecordedPass")
    static final class OfWavFiles {
        static Mono<Void> listen(Object self, Object sound) {
            return Mono.empty();
        }
    }

    @Patches("dev.downbeat.music.internal.device.Playback")
    static final class OfPlayback {
        static Playback open(Duration offset, Tuner tuner, Consumer<String> warnings) {
            return new Playback(offset, tuner, warnings, Worklet::open, System::nanoTime, Worklet::feed);
        }
    }

    /** The browser's storage takes a value whole or not at all, and needs no draft. */
    @Patches("dev.downbeat.streams.internal.WholeFile")
    static final class OfFiles {
        @SuppressWarnings("DoNotCallSuggester")
        static WholeFile begin(Path target) throws IOException {
            throw new IOException("a browser cannot write " + target);
        }

        static void write(Path target, byte[] bytes) throws IOException {
            Storage.write(target.toAbsolutePath().toString(), bytes);
        }

        static void writeDurably(Path target, byte[] bytes) throws IOException {
            write(target, bytes);
        }

        static Closeable lock(Path file) {
            return () -> {};
        }

        static boolean isReadOnly(Path file) {
            return false;
        }
    }

    @Patches("dev.downbeat.streams.internal.Resources")
    static final class OfResources {
        static Optional<InputStream> inModule(Class<?> beside, String name) {
            return Optional.empty();
        }
    }

    /** It keeps nothing unless a game is being watched. */
    @Patches("dev.downbeat.streams.internal.AssetCache")
    static final class OfAssetCache {
        static Object resource(Class<?> type, Class<?> beside, String name, AssetCache.Decoder<?, ?> decoder)
                throws Exception {
            return decoder.decode();
        }
    }

    @Patches("dev.downbeat.canvas.internal.assets.ImageFiles")
    static final class OfImages {
        static Sprite decode(InputStream file, String name, Object budget) throws IOException {
            return BakedImage.read(file, name);
        }
    }

    @Patches("dev.downbeat.canvas.internal.font.Typeface")
    static final class OfFonts {
        static Typeface read(Asset asset) throws IOException {
            return BakedTypeface.read(asset);
        }
    }

    @Patches("dev.downbeat.arcade.internal.drivers.Shutdown")
    static final class OfShutdown {
        static void hold(Object self) {}
    }

    @Patches("dev.downbeat.music.internal.decoding.AudioFile")
    static final class OfAudio {
        static void readClassPath() {}
    }

    /** {@link Worklet} polls it. */
    @Patches("dev.downbeat.music.internal.device.Connection")
    static final class OfConnection {
        static void run(Object self) {}
    }
}
