package dev.downbeat.music.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.internal.device.Connection;
import dev.downbeat.music.internal.device.Playback;
import dev.downbeat.music.internal.device.SoundDevice;
import dev.downbeat.music.internal.device.Tuner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/** A speaker whose threads, device and system clock are all moved by hand, a millisecond at a time. */
final class SpeakerRig {
    final List<String> warnings = new ArrayList<>();
    final Speaker speaker;

    FakeDevice line;
    Connection connection;
    BeatClock clock;
    boolean clockRuns = true;
    boolean lineIsFed = true;
    final AtomicLong wall = new AtomicLong(123_456_789);

    /** Threads wake only this often. */
    double timerMillis = 1;

    /** The most milliseconds for which the speaker has held a started game still. */
    long longestFreeze;

    private final List<FakeDevice> opened = new ArrayList<>();
    private final List<Connection> connections = new ArrayList<>();
    private Duration allowed = Duration.ZERO;
    private double sinceWake;
    private long stillFor;

    /** A fixed speaker on whatever {@link #line} is. With none, there is no device. */
    SpeakerRig(FakeDevice first, Duration offset) {
        this(null, Tuner.fixed(), offset);
        line = first;
    }

    SpeakerRig(IntFunction<FakeDevice> devices, Tuner tuner) {
        this(devices, tuner, Duration.ZERO);
    }

    /** A speaker that gets a new device for each size of buffer, of which {@link #line} is the latest. */
    SpeakerRig(IntFunction<FakeDevice> devices, Tuner tuner, Duration offset) {
        SoundDevice.Opener opener = frames -> open(devices == null ? line : devices.apply(frames), frames);
        Playback playback = new Playback(offset, tuner, warnings::add, opener, wall::get, fresh -> {
            connection = fresh;
            connections.add(fresh);
        });
        speaker = new Speaker(playback, () -> {});
    }

    static Flux<Note> clicks(BeatClock clock) {
        return Score.<String>in("c:major")
                .layer("clicks", "x*4")
                .notes(clock, clock.horizons().map(horizon -> Moment.of("")));
    }

    static Flux<Note> hitOnEveryTick(BeatClock clock) {
        return clock.ticks().map(tick -> Note.of("click").at(clock.time().plus(clock.latency())));
    }

    private Optional<SoundDevice> open(FakeDevice device, int frames) {
        if (device == null || device.dead || device.frozen) {
            return Optional.empty();
        }
        line = device;
        line.size = frames;
        opened.add(line);
        return Optional.of(line);
    }

    /** Holds up the speaker's thread. */
    SpeakerRig starve(long millis) {
        lineIsFed = false;
        pass(millis).lineIsFed = true;
        return this;
    }

    ClockSettings settings() {
        return ClockSettings.of(Tempo.of(120)).latency(speaker.latency());
    }

    SpeakerRig play(Function<BeatClock, Publisher<Note>> notes) {
        return play(settings(), notes);
    }

    SpeakerRig play(ClockSettings settings, Function<BeatClock, Publisher<Note>> notes) {
        clock = BeatClock.manual(settings);
        allowed = settings.startAt();
        speaker.play(clock, notes.apply(clock)).subscribe();
        clock.step(Duration.ZERO);
        return this;
    }

    /** Goes back to a clock that was played before. */
    SpeakerRig turnTo(BeatClock earlier) {
        clock = earlier;
        allowed = earlier.time();
        return this;
    }

    SpeakerRig pass(long millis) {
        for (long i = 0; i < millis; i++) {
            passOneMilli();
        }
        return this;
    }

    /** Returns how many milliseconds it took. */
    long passUntil(BooleanSupplier done) {
        long millis = 0;
        for (; !done.getAsBoolean(); millis++) {
            if (millis > 20_000) {
                throw new AssertionError("still waiting at " + clock.time());
            }
            passOneMilli();
        }
        return millis;
    }

    long passUntilGameTime(long millis) {
        return passUntil(() -> millis() >= millis);
    }

    double millis() {
        return (double) clock.time().toNanos() / 1e6;
    }

    private void passOneMilli() {
        wall.addAndGet(1_000_000);
        opened.forEach(FakeDevice::playOneMilli);
        stillFor++;
        if (++sinceWake < timerMillis) {
            return;
        }
        sinceWake -= timerMillis;
        if (lineIsFed) {
            connections.removeIf(each -> !each.poll());
        }
        if (clockRuns) {
            Duration next = speaker.allowed(clock);
            if (next.compareTo(allowed) < 0 || next.compareTo(clock.horizon()) > 0) {
                assertThat(next).as("never back, nor past the horizon").isBetween(allowed, clock.horizon());
            }
            if (!next.equals(allowed)) {
                longestFreeze = allowed.isZero() ? 0 : Math.max(longestFreeze, stillFor);
                stillFor = 0;
            }
            allowed = next;
            if (next.compareTo(clock.time()) > 0) {
                clock.step(next.minus(clock.time()));
            }
        }
    }
}
