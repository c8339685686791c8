package dev.downbeat.music.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.device.Connection;
import dev.downbeat.music.internal.device.Playback;
import dev.downbeat.music.internal.device.SoundDevice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.reactivestreams.Publisher;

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

    private Duration allowed = Duration.ZERO;

    /** With no line, there is no device. */
    SpeakerRig(FakeDevice first, Duration offset) {
        line = first;
        speaker = new Speaker(new Playback(
                offset,
                warnings::add,
                () -> Optional.<SoundDevice>ofNullable(line).filter(unused -> !line.dead && !line.frozen),
                wall::get,
                fresh -> connection = fresh));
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
        if (line != null) {
            line.playOneMilli();
        }
        if (lineIsFed) {
            connection.poll();
        }
        if (clockRuns) {
            Duration next = speaker.allowed(clock);
            if (next.compareTo(allowed) < 0 || next.compareTo(clock.horizon()) > 0) {
                assertThat(next).as("never back, nor past the horizon").isBetween(allowed, clock.horizon());
            }
            allowed = next;
            if (next.compareTo(clock.time()) > 0) {
                clock.step(next.minus(clock.time()));
            }
        }
    }
}
