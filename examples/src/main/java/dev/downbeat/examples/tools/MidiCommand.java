package dev.downbeat.examples.tools;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Moment;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Midi;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.SoundFont;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.music.output.WavWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** {@code ./play midi FILE --soundfont BANK}: plays a MIDI file as a score, with no game. */
@Command(name = "midi", description = "Play a MIDI file on the instruments of a SoundFont.")
@SuppressWarnings("NullAway.Init")
public final class MidiCommand implements Callable<Integer> {
    /** FluidSynth's usual level, which leaves room for the loudest files. */
    private static final double GAIN = 0.5;

    /** About FluidSynth's usual room, for a file with the usual sends. */
    private static final Bus<Object> ROOM = Bus.plain().reverb(0.15, Duration.ofSeconds(1));

    /** How long the last notes may ring after the file's end. */
    private static final Duration LONGEST_TAIL = Duration.ofSeconds(15);

    @Parameters(paramLabel = "FILE", description = "A MIDI file of type 0 or 1.")
    private Path file;

    @Option(names = "--soundfont", paramLabel = "BANK", required = true, description = "An SF2 file.")
    private Path bank;

    @Option(names = "--dry", description = "Leave out the reverb.")
    private boolean dry;

    @Option(
            names = "--wav",
            paramLabel = "OUT",
            description = "Write it to a WAV file at full speed, and play nothing.")
    private @Nullable Path wav;

    @Mixin
    HelpOption help = new HelpOption();

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        try {
            Midi song = Midi.read(file, SoundFont.read(bank)).once();
            if (song.channels().isEmpty()) {
                throw new IllegalArgumentException(file + " has no notes that " + bank + " can play");
            }
            if (wav == null) {
                play(song, err);
            } else {
                render(song, wav);
            }
            return ExitCode.OK;
        } catch (IllegalArgumentException | UncheckedIOException e) {
            err.println(e.getMessage());
        } catch (IOException e) {
            err.println("cannot read " + e.getMessage());
        } finally {
            err.flush();
        }
        return ExitCode.USAGE;
    }

    private void play(Midi song, PrintWriter err) {
        try (Speaker speaker = Speaker.open(
                Duration.ZERO, warning -> err.printf("%s%n", warning).flush())) {
            ClockSettings settings = ClockSettings.of(song.tempo()).latency(speaker.latency());
            BeatClock.run(settings, speaker, clock -> speaker.play(clock, notes(song, clock)))
                    .blockLast();
        }
    }

    private void render(Midi song, Path out) throws IOException {
        if (Files.exists(out) && (Files.isSameFile(out, file) || Files.isSameFile(out, bank))) {
            throw new IllegalArgumentException(out + " is being read; give --wav another name");
        }
        BeatClock clock = BeatClock.manual(song.tempo());
        Mono<Void> written = WavWriter.to(out).play(clock, notes(song, clock)).cache();
        written.onErrorComplete().subscribe();
        clock.step(song.duration().plus(LONGEST_TAIL).plusSeconds(2));
        written.block();
    }

    /** Ends a second after the last note has died away. */
    private Flux<Note> notes(Midi song, BeatClock clock) {
        Score<String> score = Score.<String>in("c:major").midi(song, (channel, layer) -> layer.gain(GAIN));
        AtomicReference<Duration> end = new AtomicReference<>(song.duration());
        Duration latest = song.duration().plus(LONGEST_TAIL);
        return (dry ? score : score.bus("music", ROOM))
                .notes(clock, Flux.just(Moment.of("")).concatWith(Flux.never()))
                .doOnNext(note -> end.accumulateAndGet(note.end(), BinaryOperator.maxBy(Duration::compareTo)))
                .takeUntilOther(clock.ticks()
                        .map(tick -> clock.time().minusSeconds(1))
                        .filter(time -> time.compareTo(end.get()) > 0 || time.compareTo(latest) > 0));
    }
}
