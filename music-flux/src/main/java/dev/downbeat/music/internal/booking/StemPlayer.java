package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Grid;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.automation.Automation;
import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.note.Route.BusId;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.StemPart;
import dev.downbeat.music.internal.stems.Lap;
import dev.downbeat.music.internal.stems.StemLoop;
import dev.downbeat.streams.Fraction;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Books a layer's stem: one note for its intro, and one for each time round its loop. */
final class StemPlayer<S> {
    static final String VOICE = "stem";

    /** A level with no fade of its own changes in 10 ms. */
    static final long QUICK_FADE_NANOS = 10_000_000;

    private final String name;
    private final Booking booking;
    private final Function<String, @Nullable Route> buses;
    private final ArrangementPlayer<S> arrangement;

    private boolean isEntering;
    private @Nullable Playing playing;

    /** A layer that is entering has only now come in, and so need not wait for a bar line. */
    StemPlayer(
            String name,
            Booking booking,
            Function<String, @Nullable Route> buses,
            ArrangementPlayer<S> arrangement,
            boolean isEntering) {
        this.name = name;
        this.booking = booking;
        this.buses = buses;
        this.arrangement = arrangement;
        this.isEntering = isEntering;
    }

    /** Books from one time up to another. If the state has chosen another layer, that takes over on a bar line. */
    void book(LayerSpec<? super S> layer, S state, long from, long to) {
        LayerOptions wanted = layer.options();
        if (playing == null ? wanted.stem != null : !isSame(playing.options, wanted)) {
            Fraction now = booking.positionAt(from).max(Fraction.ZERO);
            Fraction line = !isEntering
                    ? Grid.of("1m").lineAtOrAfter(now, booking.tempo)
                    : wanted.fromTop ? booking.tempo.positionOfBars(arrangement.topBars()) : arrangement.entryOr(now);
            if (booking.nanosOf(line) < to) {
                change(layer, state, line, line.max(now));
            }
        }
        if (playing != null
                && wanted.stem != null
                && playing.options.fromTop
                && !arrangement.topBars().equals(playing.topBars)) {
            Fraction top = booking.tempo.positionOfBars(arrangement.topBars());
            playing.leaveAt(booking.nanosOf(top));
            playing = new Playing(layer, wanted.stem, state, top, top);
        }
        if (playing != null) {
            playing.follow(layer, state, from);
            playing.bookBefore(to);
            if (arrangement.exit() < booking.to) {
                playing.leaveAt(arrangement.exit());
            }
        }
    }

    /** A run that starts from a chapter joins a stem whose entry is long past. */
    private void change(LayerSpec<? super S> layer, S state, Fraction entry, Fraction line) {
        LayerOptions wanted = layer.options();
        Fraction top = wanted.fromTop ? entry : Fraction.ZERO;
        if (playing != null) {
            playing.leaveAt(booking.nanosOf(line));
            top = isSameSound(playing.options, wanted) ? playing.top : top;
        }
        playing = wanted.stem == null ? null : new Playing(layer, wanted.stem, state, top, line);
        isEntering = false;
    }

    private static boolean isSameSound(LayerOptions a, LayerOptions b) {
        return Objects.equals(a.stem, b.stem) && Objects.equals(a.intro, b.intro) && a.fromTop == b.fromTop;
    }

    private static boolean isSame(LayerOptions a, LayerOptions b) {
        return isSameSound(a, b) && Objects.equals(a.bus, b.bus) && ownBus(a).equals(ownBus(b));
    }

    /** A stem has no steps to take its pan, accents and filters, so they act on a bus that it has to itself. */
    private static BusSpec<Object> ownBus(LayerOptions options) {
        Knob.Written pan = options.panning instanceof Knob.Patterned ? options.panning : new Knob.Fixed(options.pan);
        return new BusSpec<>(1, options.accents, pan, options.lowPass, options.highPass, BusEffects.NONE, null);
    }

    /** One stem, from the line on which it comes in. */
    private final class Playing {
        private final LayerOptions options;
        private final Fraction top;
        private final Fraction topBars = arrangement.topBars();
        private final StemLoop loop;
        private final List<StemLoop> intros;
        private final Automation level;
        private final @Nullable BusPlayer<S> bus;
        private Fraction next;
        private @Nullable Lap lap;

        Playing(LayerSpec<? super S> layer, StemPart stem, S state, Fraction top, Fraction line) {
            options = layer.options();
            this.top = top;
            next = line;
            long bar = booking.tempo.barAt(line);
            loop = stem.fit(booking.tempo, bar);
            intros = Stream.of(options.intro == null ? null : options.intro.fit(booking.tempo, bar), stem.fitLead())
                    .filter(Objects::nonNull)
                    .toList();
            level = Automation.at(options.gain * layer.level(state));
            BusSpec<Object> own = ownBus(options);
            bus = own.equals(BusSpec.plain())
                    ? null
                    : new BusPlayer<>(
                            BusId.ofLayer(name), own, booking, state, booking.nanosOf(line), booking.tempo.barsAt(top));
        }

        void follow(LayerSpec<? super S> layer, S state, long from) {
            // A layer that waits to take over must not set the level of the one that it replaces.
            if (isSameSound(options, layer.options())) {
                double target = layer.options().gain * layer.level(state);
                NoteValue fade = layer.options().fade;
                if (fade == null) {
                    level.moveTo(target, from, from + QUICK_FADE_NANOS);
                } else {
                    booking.fade(level, target, fade, from);
                }
            }
            if (bus != null) {
                bus.book(state);
            }
        }

        void bookBefore(long to) {
            while (booking.nanosOf(next) < to) {
                Lap earlier = lap;
                Lap started = lapAt(next, earlier == null);
                if (earlier != null) {
                    earlier.handOver();
                }
                booking.add(noteOf(started, booking.nanosOf(next)));
                lap = started;
                next = started.closingLine();
            }
        }

        void leaveAt(long nanos) {
            if (lap != null) {
                lap.leaveAt(nanos);
            }
        }

        private Lap lapAt(Fraction position, boolean isFirst) {
            Fraction loopTop = top;
            for (StemLoop intro : intros) {
                if (position.isBefore(loopTop.plus(intro.beats()))) {
                    return new Lap(
                            intro, loopTop, booking.tempo, booking.beats(), isFirst && loopTop.isBefore(position));
                }
                loopTop = loopTop.plus(intro.beats());
            }
            long laps =
                    Math.max(0, position.minus(loopTop).dividedBy(loop.beats()).floor());
            Fraction lapTop = loopTop.plus(loop.beats().times(laps));
            // A loop that is joined at its seam comes in from its own end, unless that end would be ringing too.
            boolean isUnderWay = lapTop.isBefore(position) || (loopTop.isBefore(position) && !loop.hasTail());
            return new Lap(loop, lapTop, booking.tempo, booking.beats(), isFirst && isUnderWay);
        }

        private NoteSpec noteOf(Lap started, long nanos) {
            Route named = buses.apply(options.bus == null ? BusSpec.MUSIC : options.bus);
            return new NoteSpec(VOICE).with(t -> {
                t.layer = name;
                t.time = Duration.ofNanos(nanos);
                t.pitch = 60.0;
                t.lap = started;
                t.fades = arrangement.fades().prepend(level.recent());
                t.bus = options.bus;
                t.route = bus == null ? named : bus.route(named);
            });
        }
    }
}
